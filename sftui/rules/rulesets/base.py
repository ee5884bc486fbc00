"""The seam between the shared turn and one game's rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.creation.charter import Creation
from sftui.rules.dice import Dice
from sftui.rules.errors import InputError
from sftui.rules.library import Library
from sftui.rules.maneuver import EffectRecord, Maneuver
from sftui.rules.questions import Steps
from sftui.rules.sheet import Sheet
from sftui.rules.state import Fighter
from sftui.rules.sums import Sum, Term


class Trait(Struct, frozen=True):
    key: str
    label: str
    section: str
    """The table of a sheet that holds it: attributes, abilities, techniques or backgrounds."""
    group: str = ""
    is_supplement: bool = False
    house_rule: str = ""
    """Creation offers it only at a table that has this house rule."""


class SheetList(Struct, frozen=True):
    """A list that a sheet may have besides its maneuvers. `Ruleset.offers` says what goes in it."""

    key: str
    label: str
    help: str = ""
    step: str = ""
    """The step of creation that it shares with other lists. With none, it has its own."""
    house_rule: str = ""


class Offer(Struct, frozen=True):
    name: str
    points: tuple[int, ...] = (0,)
    """Each figure that it can be taken at."""
    help: str = ""


class Pool(Struct, frozen=True):
    """Something that is spent, or a damage track."""

    key: str
    label: str
    default: int | None = 0
    """Its rating on a sheet that gives none. None for a track that only counts up from 0."""
    is_track: bool = False
    is_derived: bool = False
    """`Ruleset.completed` works its rating out, so it is neither typed, bought nor saved."""


def traits(section: str, group: str, labels: str, supplements: str = "") -> tuple[Trait, ...]:
    """Traits from lists of their labels, "Punch, Kick"."""
    return tuple(
        Trait(
            label.lower().replace(" ", "_").replace("/", "_"), label, section, group, is_supplement
        )
        for is_supplement, listed in ((False, labels), (True, supplements))
        for label in filter(None, listed.split(", "))
    )


def free_trait(section: str, name: str) -> Trait:
    """One that a player has named. Its key carries the name, so it can clash with no other."""
    return Trait(f"{section}:{name}", name, section, section.title())


class Ruleset(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    dice: ClassVar[Dice]
    traits: ClassVar[tuple[Trait, ...]]
    free_form: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The sections in which players name their own Traits, with names to suggest."""
    lists: ClassVar[tuple[SheetList, ...]] = ()
    details: ClassVar[tuple[str, ...]] = ()
    """Keys of a sheet that hold text, besides those of every game."""
    pools: ClassVar[tuple[Pool, ...]]
    tallies: ClassVar[Mapping[str, str]] = {}
    """What a sheet counts besides its ratings, with labels."""
    lethal_word: ClassVar[str] = "aggravated"
    """What its graver kind of damage is called."""
    victory_experience: ClassVar[int] = 0
    """What the results of a fight give each winner."""
    recovery_words: ClassVar[tuple[str, str]] = (
        "Health, but for aggravated damage",
        "a level of that heals each day",
    )
    """What a rest gives back, and what a day does."""
    has_combos: ClassVar[bool] = True
    honor_restores: ClassVar[bool] = False
    """Whether an Honor roll after a fight wins back energy and effort."""
    roles: ClassVar[Mapping[str, str]]
    """The Trait or pool that plays each part that the turn and shared effects name:
    might, agility, toughness, energy, effort and vitality."""
    rolls_once_a_hit: ClassVar[bool] = True
    """Whether a hit is nothing but one roll of `damage_pool`, whose odds are quick to work out."""
    tie_traits: ClassVar[tuple[str, ...]] = ("wits", "perception")
    technique_effects: ClassVar[Mapping[str, tuple[EffectRecord, ...]]] = {
        "grab": ({"use": "reach", "hexes": 0}, {"use": "ignores-block"}),
    }
    figure_words: ClassVar[tuple[str, str, str]] = ("Speed", "Damage", "Move")
    house_rules: ClassVar[Mapping[str, str]] = {
        "trained-basics": "A basic maneuver needs a dot in its Technique.",
        "any-block-aborts": "Every Block maneuver is an Abort.",
        "light-dizzy": "A dizzy costs one action: this turn's if it is left, or else the next.",
        "aggravated-guns": "All damage from guns is aggravated.",
    }
    bundles: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The house rules that switch others on."""
    house_packs: ClassVar[tuple[str, ...]] = ()
    """The folders of `content/` that hold its house rules' records."""

    def __init__(self) -> None:
        self._labels = {trait.key: trait.label for trait in self.traits}
        self._labels |= {pool.key: pool.label for pool in self.pools} | dict(self.tallies)

    def in_force(self, chosen: tuple[str, ...]) -> frozenset[str]:
        """The house rules that were chosen, with all that they switch on."""
        return frozenset(chosen).union(*(self.bundles.get(rule, ()) for rule in chosen))

    def role(self, name: str) -> str:
        return self.roles.get(name, name)

    def label(self, name: str) -> str:
        return self._labels.get(self.role(name)) or name.split(":", 1)[-1]

    def worded(self, note: str) -> str:
        """One of the program's own notes, which use SF20's words, in this game's."""
        words = dict(zip(Ruleset.figure_words, self.figure_words, strict=True))
        words["Health"] = self.label("vitality")
        return re.sub("|".join(words), lambda found: words[found[0]], note)

    def traits_of(self, sheet: Sheet) -> tuple[Trait, ...]:
        """The game's Traits, and then those that this sheet has named for itself."""
        own = (key.split(":", 1) for key in sheet.traits if ":" in key)
        return (*self.traits, *(free_trait(section, name) for section, name in own))

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        """All that one of `lists` can hold. Whether a sheet may have it is for the audit to say."""
        return []

    def is_trait(self, name: str) -> bool:
        return self.role(name) in self._labels

    def rating(self, sheet: Sheet, trait: str) -> int:
        """A Trait, or else a permanent pool or a tally: some rolls are of Willpower or Honor."""
        key = self.roles.get(trait, trait)
        return sheet.traits.get(key) or sheet.pools.get(key) or max(0, sheet.tallies.get(key, 0))

    def terms(self, sheet: Sheet, *traits: str) -> Sum:
        return tuple([Term(self.label(trait), self.rating(sheet, trait)) for trait in traits])

    def full_pools(self, sheet: Sheet) -> dict[str, int]:
        """A rested fighter's pools and tracks."""
        return {pool.key: sheet.pools.get(pool.key, pool.default or 0) for pool in self.pools}

    def health(self, fighter: Fighter) -> tuple[int, int]:
        """What is left of the track that a fight is won on, and its full length."""
        track = self.role("vitality")
        return fighter.pools[track], fighter.sheet.pools[track]

    def completed(self, sheet: Sheet) -> Sheet:
        """The sheet with its derived pools worked out, whenever it is read or changed."""
        return sheet

    def fitted(self, maneuver: Maneuver, sheet: Sheet) -> Maneuver:
        """A maneuver as this fighter performs it, before its card is worked out."""
        return maneuver

    def soak_pool(self, fight: Fight, attack: Attack) -> Sum:
        """The dice that a target rolls against each hit, in a game where Soak is rolled."""
        return ()

    def endures(self, fighter: Fighter, *, lethal: bool) -> int:
        """How much damage it takes to put a fighter out."""
        return self.health(fighter)[0]

    def accuracy_traits(self, maneuver: Maneuver) -> tuple[str, ...]:
        """The Traits that a maneuver's Accuracy starts from, in a game that rolls to hit."""
        return ()

    def mended(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """A fighter's tracks after a healing power."""
        track = self.role("vitality")
        return {track: min(self.rested(fighter)[track], fighter.pools[track] + levels)}

    def creation(self) -> Creation:
        raise InputError(f"{self.title} has no rules for creation yet. Write the sheet by hand.")

    def rested(self, fighter: Fighter) -> dict[str, int]:
        """A fighter's tracks after a short rest."""
        track = self.role("vitality")
        return {track: fighter.sheet.pools[track]}

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """The tracks that count lasting damage up from 0, with so many levels gone."""
        lasting = [pool.key for pool in self.pools if pool.default is None]
        return {track: max(0, fighter.pools[track] - levels) for track in lasting}

    def untrained_penalty(self, trait: str) -> int | None:
        """How much harder a roll is with no dots in a Trait. None if there is no roll at all."""
        group = next((each.group for each in self.traits if each.key == trait), "")
        return {"Skills": 1, "Knowledges": None}.get(group, 0)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Whatever the game asks of a fighter before cards are chosen."""
        yield from ()

    @abstractmethod
    def figure_traits(self, maneuver: Maneuver, sheet: Sheet) -> tuple[str, tuple[str, ...], str]:
        """The Traits that a maneuver's Speed, Damage and Move start from."""

    @abstractmethod
    def damage_pool(self, fight: Fight, attack: Attack) -> Sum:
        """The dice that an attack would roll for damage."""

    @abstractmethod
    def strike(self, fight: Fight, attack: Attack) -> Steps[int]:
        """Turn one hit into damage, asking either side for rolls. Returns the damage."""

    @abstractmethod
    def wound(self, fighter: Fighter, amount: int, *, lethal: bool) -> dict[str, int]:
        """A fighter's tracks after taking damage."""

    @abstractmethod
    def is_out(self, fighter: Fighter) -> bool: ...
