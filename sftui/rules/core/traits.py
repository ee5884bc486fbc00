"""What a game's sheets hold, what it calls each thing, and how a rating is read."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from msgspec import Struct

from sftui.rules.basics.names import match
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.model.maneuver import NO_TECHNIQUE
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import OTHER, free_section, free_traits, namesake
from sftui.rules.model.trait import Trait as Trait
from sftui.rules.model.trait import free_trait as free_trait
from sftui.words.message import Msg, Words, keyword, named

SF20_FIGURES = (keyword("Speed"), keyword("Damage"), keyword("Move"))
_SF20_WORD = re.compile("|".join((*SF20_FIGURES, "Health")))


class SheetList(Struct, frozen=True):
    """A list that a sheet may have besides its maneuvers. `Creation.offers` says what it takes."""

    key: str
    label: str
    help: Words = ""
    step: str = ""
    """The step of creation that it shares with other lists. With none, it has its own."""
    house_rule: str = ""


class Traits:
    """Iterating over it gives the game's Traits."""

    declared: ClassVar[tuple[Trait, ...]]
    roles: Mapping[str, str]
    """The Trait or pool that plays each part that the turn and shared effects name:
    might, agility, toughness, energy, effort and vitality."""
    renamed: ClassVar[Mapping[str, str]] = {}
    """The Traits that stand in for those of the game that it builds on."""
    free_form: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The sections in which the game has no Traits, since players name them all, with names to
    suggest. Any of `OPEN_SECTIONS` takes Traits of the table's own besides the game's."""
    lists: ClassVar[tuple[SheetList, ...]] = ()
    details: ClassVar[tuple[str, ...]] = ()
    """Keys of a sheet that hold text, besides those of every game."""
    tie_traits: ClassVar[tuple[str, ...]] = ("wits", "perception")
    free_retries: ClassVar[tuple[str, ...]] = ("alertness", "blind_fighting")
    """A roll of one of these is no harder for an earlier failure (B4)."""
    figure_words: ClassVar[tuple[str, str, str]] = SF20_FIGURES
    section_words: ClassVar[Mapping[str, str]] = {}
    """Its own name for any section of a sheet."""

    def __init__(self, other_labels: Mapping[str, str]) -> None:
        """`other_labels` are those of all else that has a rating, such as pools and tallies."""
        self._labels = {**{trait.key: trait.label for trait in self}, **other_labels}

    def __iter__(self) -> Iterator[Trait]:
        return iter(self.declared)

    def role(self, name: str) -> str:
        return self.roles.get(name, name)

    def label(self, name: str) -> str:
        key = self.role(name)
        return self._labels.get(key) or (OTHER if key == NO_TECHNIQUE else key.split(":", 1)[-1])

    def heading(self, section: str) -> str:
        return self.section_words.get(section, section.title())

    def worded(self, words: Words) -> Words:
        """One of the program's own phrases, or a pack's text, in this game's words for SF20's.

        A template is left alone, since the catalogue knows it as it is. So a phrase passes a word
        such as Speed as a `named` argument.
        """
        if not isinstance(words, Msg):
            return self._reworded(words)
        if not words.args:
            return named(self._reworded(words.say))
        args = {
            name: self.worded(value) if isinstance(value, Msg) else value
            for name, value in words.args.items()
        }
        return Msg(words.say, args, words.plural)

    def _reworded(self, text: str) -> str:
        own = dict(zip(SF20_FIGURES, self.figure_words, strict=True))
        own["Health"] = self.label("vitality")
        return _SF20_WORD.sub(lambda found: own[found[0]], text)

    def word_for(self, sf20_word: str) -> Words:
        """Speed, Damage or Move as this game calls it, to be an argument of a phrase."""
        return named(self.figure_words[SF20_FIGURES.index(sf20_word)])

    def keywords(self) -> set[str]:
        """For the catalogue: every key that it gives out, with those that are made by code."""
        sections = {trait.section for trait in self} | set(self.free_form)
        return {
            *self._labels.values(),
            *map(self.label, self.roles),
            *(trait.group for trait in self),
            *map(self.heading, sections),
            *(section.title() for section in sections),
            *self.figure_words,
            OTHER,
        }

    def named_trait(self, section: str, typed: str) -> Trait:
        """A Trait of the table's own. One that the rules read is spelt as they spell it."""
        known = [self.label(key) for key in self.roles.values() if free_section(key) == section]
        return free_trait(section, match(typed, known) or typed)

    def traits_of(self, sheet: Sheet) -> tuple[Trait, ...]:
        """The game's Traits, and then those that this sheet has named for itself."""
        return (*self.declared, *free_traits(sheet))

    def groups(self, section: str) -> list[str]:
        """Those that a Trait of the table's own may join."""
        return [*by_group(tuple(t for t in self if t.section == section and not t.house_rule))]

    def is_trait(self, name: str) -> bool:
        return self.role(name) in self._labels

    def wants_background(self, trait: str) -> bool:
        """Whether any fitting Background may be rolled in its place (B39)."""
        return bool(self.free_form) and not self.is_trait(trait)

    def rating(self, sheet: Sheet, trait: str) -> int:
        """A Trait, or else a permanent pool or a tally: some rolls are of Willpower or Honor."""
        key = self.roles.get(trait, trait)
        if ":" in key and (own := namesake(sheet, key)):
            key = own.key
        return sheet.traits.get(key) or sheet.pools.get(key) or max(0, sheet.tallies.get(key, 0))

    def terms(self, sheet: Sheet, *traits: str) -> Sum:
        return tuple([Term(self.label(trait), self.rating(sheet, trait)) for trait in traits])

    def untrained_penalty(self, trait: str, company: Iterable[Sheet] = ()) -> int | None:
        """How much harder a roll is with no dots in a Trait. None if there is no roll at all.

        The group of one of the table's own is known from those in the `company` who have it.
        """
        if free_section(trait):
            others = (own for sheet in company if (own := namesake(sheet, trait)))
            group = next((own.group for own in others if own.group != OTHER), "")
        else:
            group = next((each.group for each in self.declared if each.key == trait), "")
        return {"Skills": 1, "Knowledges": None}.get(group, 0)


def trait_group(
    section: str, group: str, *labels: str, is_supplement: bool = False, house_rule: str = ""
) -> tuple[Trait, ...]:
    """Traits whose keys are made from their labels."""
    keys = (label.lower().replace(" ", "_").replace("/", "_") for label in labels)
    return tuple(
        Trait(key, label, section, group, is_supplement, house_rule)
        for key, label in zip(keys, labels, strict=True)
    )


def keys_of(*traits: Trait) -> tuple[str, ...]:
    return tuple(trait.key for trait in traits)


def by_group(traits: tuple[Trait, ...]) -> dict[str, tuple[str, ...]]:
    groups = dict.fromkeys(trait.group for trait in traits)
    return {group: tuple(t.key for t in traits if t.group == group) for group in groups}


def abilities_of(
    sheet: Sheet, games: tuple[Trait, ...]
) -> tuple[dict[str, tuple[str, ...]], list[str]]:
    """The game's Abilities and a sheet's own by group, and then those that are in no group."""
    groups = by_group((*games, *free_traits(sheet, "abilities")))
    return {g: keys for g, keys in groups.items() if g != OTHER}, [*groups.get(OTHER, ())]
