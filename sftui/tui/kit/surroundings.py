"""The chronicle that a screen belongs to, whichever way it was opened."""

from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller
from sftui.words.message import msg


def roster_of(controller: Controller) -> Roster:
    """A screen that a command opened by itself has that of the chronicle that `sftui` opens."""
    rosters = (getattr(each, "roster", None) for each in controller.trail)
    return next(filter(None, rosters), None) or Chronicle.find().roster()


def chronicle_of(controller: Controller) -> Chronicle:
    if (characters := roster_of(controller).home) is None:
        refusal = msg(
            "The demo keeps no chronicle. {key} goes home, to yours.", key=controller.keymap["home"]
        )
        raise InputError(refusal)
    return Chronicle(characters.parent)


def packs_from_outside(controller: Controller) -> list[Path]:
    """Those that were given with --pack."""
    own = (chronicle_of(controller).folder / "packs").resolve()
    return [path for path in roster_of(controller).packs.homebrew if path.parent.resolve() != own]
