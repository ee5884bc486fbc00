"""The seam between the shared turn and one game's rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar

from msgspec import Struct

from sftui.rules.basics.dice import Dice
from sftui.rules.basics.names import match
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.core.spending import Spending
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Style
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import RankedBout, Sheet, Standing
from sftui.rules.model.state import Fighter

if TYPE_CHECKING:
    from sftui.rules.core.budgets import Creation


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
    mark: str = ""
    """What stands for it in a card's cost, if not its first letter."""


def by_group(traits: tuple[Trait, ...]) -> dict[str, tuple[str, ...]]:
    groups = dict.fromkeys(trait.group for trait in traits)
    return {group: tuple(t.key for t in traits if t.group == group) for group in groups}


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
    renamed: ClassVar[Mapping[str, str]] = {}
    """The Traits that stand in for those of the game that it builds on."""
    quick_fight: ClassVar[tuple[str, str]]
    """The two bundled fighters who meet when nothing has been set up."""
    traits: ClassVar[tuple[Trait, ...]]
    free_form: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The sections in which players name their own Traits, with names to suggest."""
    lists: ClassVar[tuple[SheetList, ...]] = ()
    details: ClassVar[tuple[str, ...]] = ()
    """Keys of a sheet that hold text, besides those of every game."""
    pools: ClassVar[tuple[Pool, ...]]
    spare_pools: ClassVar[tuple[Pool, ...]] = ()
    """Those that it uses under other house rules. Sheets and fighters carry them, unseen."""
    spending: Spending = Spending()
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
    short_rests: ClassVar[Mapping[str, str]] = {}
    """The units of time under a day that mean anything, with what they give back."""
    conditions: ClassVar[Mapping[str, tuple[EffectRecord, ...]]] = {}
    """What the storyteller can put on a fighter by name."""
    builds_on: ClassVar[str] = ""
    """The ruleset whose packs it starts from, by way of `adopted`."""
    weapons_take_a_card: ClassVar[bool] = True
    """Whether drawing a weapon or picking one up takes the Movement card."""
    section_words: ClassVar[Mapping[str, str]] = {}
    """Its own name for any section of a sheet."""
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
        self._labels |= {pool.key: pool.label for pool in self.every_pool} | dict(self.tallies)

    @property
    def every_pool(self) -> tuple[Pool, ...]:
        return *self.pools, *self.spare_pools

    def under(self, house_rules: frozenset[str]) -> "Ruleset":
        """Itself, or a variant if these house rules change what is declared here."""
        return self

    def adopted(self, library: Library) -> Library:
        """The records of the game that it `builds_on`, in its own terms."""
        return library

    def heading(self, section: str) -> str:
        return self.section_words.get(section, section.title())

    def in_force(self, chosen: tuple[str, ...]) -> frozenset[str]:
        """The house rules that were chosen, with all that they switch on."""
        return frozenset(chosen).union(*(self.bundles.get(rule, ()) for rule in chosen))

    def role(self, name: str) -> str:
        return self.roles.get(name, name)

    def label(self, name: str) -> str:
        key = self.role(name)
        return self._labels.get(key) or key.split(":", 1)[-1]

    def worded(self, note: str) -> str:
        """One of the program's own notes, which use SF20's words, in this game's."""
        words = dict(zip(Ruleset.figure_words, self.figure_words, strict=True))
        words["Health"] = self.label("vitality")
        return re.sub("|".join(words), lambda found: words[found[0]], note)

    def named_trait(self, section: str, typed: str) -> Trait:
        """A free-form Trait. One that the rules read is spelt as they spell it."""
        known = [self.label(role) for role, key in self.roles.items() if ":" in key]
        return free_trait(section, match(typed, known) or typed)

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
        return {pool.key: sheet.pools.get(pool.key, pool.default or 0) for pool in self.every_pool}

    def pools_under(self, fighter: Fighter, sheet: Sheet) -> dict[str, int]:
        """A fighter's pools with another sheet. What is lost stays lost, and none is emptied."""
        was, now = self.full_pools(fighter.sheet), self.full_pools(sheet)
        return {
            pool: max(min(left, 1), left + now.get(pool, 0) - was.get(pool, 0))
            for pool, left in fighter.pools.items()
        }

    def usual_pools(self, sheet: Sheet, style: Style | None) -> dict[str, int]:
        """The ratings of the pools that a sheet leaves out, where they are not the defaults."""
        if style is None:
            return {}
        return {self.role("energy"): style.chi, self.role("effort"): style.willpower}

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

    def wielded(self, weapon: Maneuver, sheet: Sheet) -> tuple[Maneuver, list[EffectRecord]]:
        """A weapon as it is in this fighter's hands, and the effects of having it."""
        return weapon, []

    def handle_weapon(self, fight: Fight, name: str, handled: Iterable[Maneuver]) -> Steps[None]:
        """The price of drawing, stowing or swapping weapons, where that takes no card."""
        yield from ()

    def difficulty(self, fight: Fight, name: str, attack: Attack | None = None) -> int:
        """Of a fighter's ordinary roll, or of the damage roll of their `attack`."""
        if attack is None:
            return self.dice.difficulty
        ease = sum([effect.ease(fight, attack) for _, effect in fight.offence(name, attack.card)])
        return self.dice.bounded(self.dice.difficulty - ease)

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

    def rested(self, fighter: Fighter) -> dict[str, int]:
        """A fighter's tracks after a short rest."""
        track = self.role("vitality")
        return {track: fighter.sheet.pools[track]}

    def healed(self, fighter: Fighter, levels: int) -> dict[str, int]:
        """The tracks that count lasting damage up from 0, with so many levels gone."""
        lasting = [pool.key for pool in self.pools if pool.default is None]
        return {track: max(0, fighter.pools[track] - levels) for track in lasting}

    def after_short_rest(self, fighter: Fighter, span: str, number: int) -> dict[str, int]:
        """A fighter's pools and tracks after so many of one of `short_rests`."""
        return self.rested(fighter)

    def standing_after(
        self, standing: Standing, bout: RankedBout, *, advances: bool
    ) -> Standing | None:
        """None in a game whose Rank follows the whole record."""
        return None

    def untrained_penalty(self, trait: str) -> int | None:
        """How much harder a roll is with no dots in a Trait. None if there is no roll at all."""
        group = next((each.group for each in self.traits if each.key == trait), "")
        return {"Skills": 1, "Knowledges": None}.get(group, 0)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Whatever the game asks of a fighter before cards are chosen."""
        yield from ()

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        """Whatever it gives or asks once the fighter's own effects have had their say."""
        yield from ()

    def knocked_out(self, fight: Fight, name: str) -> Steps[None]:
        """What else follows when damage puts a fighter out."""
        yield from ()

    @abstractmethod
    def creation(self) -> "Creation": ...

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
