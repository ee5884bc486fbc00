"""A terminal session manager for Street Fighter: The Storytelling Game.

The public API is what this module exports. It is loaded on first use, so that commands start fast.
"""

from typing import TYPE_CHECKING, Any

from sftui.version import __version__ as __version__

if TYPE_CHECKING:
    from sftui.api import InputError, combat_cards, replay_session, roll_dice, run_fight, tournament

__all__ = ["InputError", "combat_cards", "replay_session", "roll_dice", "run_fight", "tournament"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'sftui' has no attribute {name!r}")  # not prose
    from sftui import api

    return getattr(api, name)
