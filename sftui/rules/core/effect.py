"""The hooks that a maneuver's effects hang on, and how a record becomes an effect."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import StrEnum
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar, Literal

import msgspec

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, match
from sftui.rules.core.effect_mistakes import in_plain_words, mistake_in
from sftui.rules.model.maneuver import EffectRecord
from sftui.words.message import Words, msg, sentences

if TYPE_CHECKING:
    from sftui.rules.basics.hexes import Hex
    from sftui.rules.basics.sums import Sum
    from sftui.rules.core.cards import Card
    from sftui.rules.core.fight import Attack, Fight
    from sftui.rules.model.questions import Steps
    from sftui.rules.model.sheet import Sheet
    from sftui.rules.model.state import Zone

Figure = Literal["speed", "damage", "move"]
Rating = Callable[[str], int]
"""Gives a fighter's rating in a Trait or a role."""


class Mark(StrEnum):
    """The engine's own mechanisms, which effects switch on.

    Effects may also mark a card with any other word, for one another to read.
    """

    ABORT = "abort"
    ACTS_LAST = "acts-last"
    AERIAL = "aerial"
    AREA = "area"
    BLOCK = "block"
    CROUCHING = "crouching"
    DODGES = "dodges"
    EVADES = "evades"
    FLOATS = "floats"
    FREE_ABORT = "free-abort"
    FRIENDLY = "friendly"
    HEALS = "heals"
    HITS_CROUCHING = "hits-crouching"
    HOLD = "hold"
    IGNORES_BLOCK = "ignores-block"
    JUMPING_BASICS = "jumping-basics"
    LETHAL = "lethal"
    MINDS_POSTURE = "minds-posture"
    NO_DIZZY_COMBO = "no-dizzy-combo"
    OWN_ACTION = "own-action"
    PROJECTILE = "projectile"
    SPARES_SHOOTER = "spares-shooter"
    STRAIGHT_MOVE = "straight-move"
    TARGETS = "targets"
    UNGUARDED = "unguarded"
    WHILE_HELD = "while-held"


Mishap = Literal["dizzy", "knockdown", "pushed", "thrown"]


class Effect(msgspec.Struct, frozen=True, tag_field="use", forbid_unknown_fields=True):
    """A named rule with parameters, shared by every maneuver that needs it.

    An effect is on a fighter through the card in play, what is played with it, a passive, or a
    lasting effect, and hooks run in that order. Its "owner" is that fighter. Hooks that return
    plain values are pure. The rest are generators, and may ask.
    """

    switches: ClassVar[frozenset[str]] = frozenset()

    def expand(self) -> tuple[Effect, ...]:
        """What comes into play for it."""
        return (self,)

    # The card

    def marks(self) -> frozenset[str]:
        return self.switches

    def note(self) -> Words:
        """A word or two for the card's row in the hand, or for a lasting effect on the sheet."""
        return ""

    def reach(self, rating: Rating) -> int | None:
        """How many hexes away the card lands, if this effect decides it."""
        return None

    def figure(self, figure: Figure, card: Card) -> int:
        """What this adds to a figure of one of its owner's cards. Not asked of a card's own."""
        return 0

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        """Any other change to one of its owner's cards, as it stands this turn."""
        return card

    def reshape_sheet(self, sheet: Sheet) -> Sheet:
        """Its owner's sheet, while this is a lasting effect."""
        return sheet

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        """Why its owner may not play a card, or nothing."""
        return ""

    # The turn

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Before cards are chosen."""
        yield from ()

    def sits_out(self) -> str:
        """The condition that leaves its owner with no card, such as "frozen", or nothing."""
        return ""

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        """When Speeds are announced, or else when a paper card is shown."""
        yield from ()

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        """The whole action, in place of move and attack, for an effect that marks OWN_ACTION."""
        yield from ()

    def activate(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        """Once its own card is shown, while the action can still be given up at no cost."""
        yield from ()

    def attempt(self, fight: Fight, name: str) -> Steps[bool]:
        """Before a card that is aimed at nobody is carried out. False if it comes to nothing."""
        yield from ()
        return True

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        """When its owner's card has been paid for, before any roll is settled."""
        yield from ()

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        """Once its owner's card has been performed, and every attack settled."""
        yield from ()

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        """After escapes from holds (C13)."""
        yield from ()

    # Its owner attacks

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        """Why its owner's card cannot be aimed at someone, or nothing."""
        return ""

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        """The hexes that an AREA can be aimed at. None, if it needs no aim."""
        return ()

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        """The hexes of an AREA."""
        return frozenset()

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """It may ask and roll. It must change no state before a roll, since it can be run again."""
        yield from ()

    def damage(self, fight: Fight, attack: Attack) -> int:
        """What this adds to the Damage of one hit."""
        return 0

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        """The target's Soak, as this attack meets it. Toughness is its first term."""
        return soak

    def ease(self, fight: Fight, attack: Attack) -> int:
        """What this takes off the difficulty of a damage roll."""
        return 0

    def dizzy_total(self, fight: Fight, attack: Attack) -> int:
        """Earlier damage that adds up with this hit for a dizzy."""
        return 0

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        """Do something with a hit's successes. True if they then cost no Health."""
        yield from ()
        return False

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield from ()

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """Once every damage roll against one target is made."""
        yield from ()

    # Its owner is attacked

    def hides(self, fight: Fight, name: str, attacker: str) -> Words:
        """Why an attacker cannot name its owner, or nothing."""
        return ""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        """Why the attack does nothing to its owner, as in "passes through Ana", or nothing."""
        yield from ()
        return ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        """What this adds to its owner's Soak."""
        return 0

    def cushion(self, fight: Fight, attack: Attack, amount: int) -> Steps[int]:
        """What is left of a hit's damage."""
        yield from ()
        return amount

    def bars_abort(self, fight: Fight, name: str) -> Words:
        """Why its owner cannot abort just now, while this is a lasting effect, or nothing."""
        return ""

    def resists(self, fight: Fight, mishap: Mishap, attack: Attack | None) -> bool:
        return False

    def rise(self) -> int:
        """What this takes off its owner's Speed penalty for a knockdown."""
        return 0

    def wounded(self, fight: Fight, name: str, amount: int) -> Steps[None]:
        """Its owner has lost Health, by any means, and is still fighting."""
        yield from ()

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        """An attack on its owner is over: the moment for a counter."""
        yield from ()

    # It lies on the map

    def entered(self, fight: Fight, name: str, zone: Zone) -> Steps[None]:
        yield from ()

    def stood(self, fight: Fight, name: str, zone: Zone) -> Steps[None]:
        """A fighter is in the zone at the end of the turn."""
        yield from ()


class Alias(Effect, frozen=True):
    """A name for a use of the verbs. Packs and events keep it, and only `expand` and `note` count.

    One with a note stays beside its verbs, to give it. Theirs must be the same, or none.
    """


Source = tuple[str, Effect]
"""An effect, with the name that its terms go by in a sum."""


_FAMILIES = "sftui.rules.effects"
_EVERYDAY = (
    *("verbs.mark", "verbs.reach", "verbs.block", "verbs.knockdown", "verbs.hits"),
    *("verbs.modifier", "powers.stunts", "verbs.push", "verbs.fails", "verbs.damage", "verbs.soak"),
    *("verbs.afflict", "verbs.change", "defence.falls", "holds.throws", "damage.impairments"),
)
"""Looked in first, so that a plain duel imports little else."""
_KINDS: dict[str, type[Effect]] = {}


def effect_types(until: str | None = None) -> dict[str, type[Effect]]:
    """Every effect by its name, or as many as it takes to find one: a fight uses few."""
    for family in _families() if until not in _KINDS else ():
        for kind in vars(family).values():
            if _is_named_effect(kind):
                use = str(kind.__struct_config__.tag)
                assert _KINDS.setdefault(use, kind) is kind, f"two effects are called {use}"
        if until in _KINDS:
            break
    return _KINDS


def _families() -> Iterator[ModuleType]:
    """Each is imported only when it is reached. They are built on this module."""
    for name in _EVERYDAY:
        yield import_module(f"{_FAMILIES}.{name}")
    for found in walk_packages(import_module(_FAMILIES).__path__, f"{_FAMILIES}."):
        yield import_module(found.name)


def _is_named_effect(kind: object) -> bool:
    """One with no `tag` of its own is only for others to build on."""
    if isinstance(kind, type) and issubclass(kind, Effect):
        return kind.__struct_config__.tag != kind.__name__
    return False


def effect_of(record: EffectRecord) -> Effect:
    """An effect as it is written, to check it or to read its note. The rules use `effects_of`."""
    typed = str(record.get("use", ""))
    kinds = effect_types(until=typed)
    use = typed if typed in kinds else match(typed, kinds)
    if use is None:
        unknown = msg('There is no effect "{name}".', name=typed)
        raise InputError(sentences(unknown, did_you_mean(typed, kinds)))
    try:
        return msgspec.convert({**record, "use": use}, kinds[use])
    except msgspec.ValidationError as error:
        raise mistake_in(use, in_plain_words(str(error))) from None


def effects_of(*records: EffectRecord) -> tuple[Effect, ...]:
    """The effects that some records bring into play."""
    effects: list[Effect] = []
    for written in map(effect_of, records):
        effects += written.expand()
        if isinstance(written, Alias) and written.note():
            effects.append(written)
    return tuple(effects)
