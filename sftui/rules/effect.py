"""The hooks that a maneuver's effects hang on, and how a record becomes an effect."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, ClassVar, Literal

import msgspec

from sftui.rules.errors import InputError
from sftui.rules.maneuver import EffectRecord
from sftui.rules.names import did_you_mean, match

if TYPE_CHECKING:
    from sftui.rules.cards import Card
    from sftui.rules.combat.fight import Attack, Fight
    from sftui.rules.questions import Steps

Figure = Literal["speed", "damage", "move"]
Rating = Callable[[str], int]
"""Gives a fighter's rating in a Trait or a role."""


class Mark(StrEnum):
    """The engine's own mechanisms, which effects switch on."""

    ABORT = "abort"
    AERIAL = "aerial"
    BLOCK = "block"
    CROUCHING = "crouching"
    DODGES = "dodges"
    EVADES = "evades"
    HITS_CROUCHING = "hits-crouching"
    HOLD = "hold"
    IGNORES_BLOCK = "ignores-block"
    JUMPING_BASICS = "jumping-basics"
    LETHAL = "lethal"
    MINDS_POSTURE = "minds-posture"
    PROJECTILE = "projectile"
    SPARES_SHOOTER = "spares-shooter"


class Effect(msgspec.Struct, frozen=True, tag_field="use", forbid_unknown_fields=True):
    """A named rule with parameters, shared by every maneuver that needs it.

    Hooks run in this order: the card's effects as listed, those of maneuvers played with it,
    passives, and lasting effects, oldest first. Hooks that return numbers are pure. The rest
    are generators, and may ask.
    """

    switches: ClassVar[frozenset[Mark]] = frozenset()

    def marks(self) -> frozenset[Mark]:
        return self.switches

    def note(self) -> str:
        """A word or two for the card's row in the hand."""
        return ""

    def reach(self, rating: Rating) -> int | None:
        """How many hexes away the attack lands, if this effect decides it."""
        return None

    def figure(self, figure: Figure, card: Card) -> int:
        """What this adds to a figure of one of its owner's cards."""
        return 0

    def soak(self, fight: Fight, attack: Attack) -> int:
        """What this adds to its owner's Soak."""
        return 0

    def rise(self) -> int:
        """What this takes off its owner's Speed penalty for a knockdown."""
        return 0

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        """When the card has been paid for, before any attack."""
        yield from ()

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield from ()

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """Once every damage roll against one target is made."""
        yield from ()


Source = tuple[str, Effect]
"""An effect, with the name that its terms go by in a sum."""


@cache
def effect_types() -> dict[str, type[Effect]]:
    # The effects are built on the engine, which is built on this module.
    import sftui.rules.combat.effects  # noqa: F401

    found: dict[str, type[Effect]] = {}
    pending = Effect.__subclasses__()
    for kind in pending:
        pending.extend(kind.__subclasses__())
        if not kind.__name__.startswith("_"):
            found[str(kind.__struct_config__.tag)] = kind
    return found


def effect_of(record: EffectRecord) -> Effect:
    kinds = effect_types()
    typed = str(record.get("use", ""))
    use = typed if typed in kinds else match(typed, kinds)
    if use is None:
        raise InputError(f'There is no effect "{typed}".{did_you_mean(typed, kinds)}')
    try:
        return msgspec.convert({**record, "use": use}, kinds[use])
    except msgspec.ValidationError as error:
        raise InputError(f'Effect "{use}": {str(error).replace("$.", "")}.') from None
