"""The Traits in a sheet's file: which each key names, and what is doubtful about it."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match, plain
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.vocabulary import vocabulary_of
from sftui.rules.model.library import Library
from sftui.rules.model.trait import OPEN_SECTIONS, OTHER, SECTIONS, Trait
from sftui.store.disk.fields import Fields, whole_number
from sftui.store.disk.files import in_file
from sftui.words.message import Words, either, msg, named, sentences

GROUPS = "trait_groups"
"""The table that says which group each Trait of the table's own is in."""
_KEPT = msg("It stays as a Trait of your own. If that is right, declare it in a pack.")


@lru_cache(maxsize=1024)  # a roster is hundreds of sheets with the same keys
def trait_at(section: str, typed: str, ruleset: Ruleset, library: Library) -> Trait | None:
    """The Trait of that name in its section, or in the only other that has it, or a new one."""
    called = _called(section, typed, ruleset, library)
    if own := next((trait for trait in called if trait.section == section), None):
        return own
    if len(called) == 1 and section not in ruleset.traits.free_form:
        return called[0]
    name = " ".join(plain(typed).split())[: limits.NAME].strip()
    return ruleset.traits.named_trait(section, name) if name and section in OPEN_SECTIONS else None


def trait_to_add(section: str, typed: str, ruleset: Ruleset, library: Library) -> Trait:
    """As `trait_at`, but a name that a sheet could not hold in this section is refused."""
    trait = trait_at(section, typed, ruleset, library)
    figure = vocabulary_of(ruleset, library).key_of(typed, "pool", "tally") or typed
    if trait is None or (_is_doubtful(trait, ruleset, library) and _is_a_figure(figure, ruleset)):
        raise InputError(msg('"{name}" cannot be a Trait. Give it another name.', name=typed))
    if trait.section != section:
        heading = named(ruleset.traits.heading(trait.section))
        raise InputError(
            msg("{trait} is under {section}.", trait=named(trait.label), section=heading)
        )
    return trait


def _is_doubtful(trait: Trait, ruleset: Ruleset, library: Library) -> bool:
    """Whether nothing but the sheet vouches for it."""
    is_expected = trait.section in ruleset.traits.free_form
    return trait.is_free and not is_expected and trait.key not in library.traits


def _is_a_figure(typed: str, ruleset: Ruleset) -> bool:
    """Whether it is a key that holds a number above a sheet's first table."""
    pools = (pool.key for pool in ruleset.pools)
    return bool(match(typed, (*pools, *ruleset.career.tallies, "dice", "format")))


def _called(section: str, typed: str, ruleset: Ruleset, library: Library) -> list[Trait]:
    """Other names take time to load, so they are asked only where a label does not settle it."""
    known = [*ruleset.traits, *library.traits.values()]
    labelled = [trait for trait in known if key(trait.label) == key(typed)]
    is_anyones = section in ruleset.traits.free_form and not library.traits
    if is_anyones or any(trait.section == section for trait in labelled):
        return labelled
    meant = vocabulary_of(ruleset, library).meanings(typed, "trait")
    keys = {each.key for each in meant if each.section == section or not each.is_short}
    return [trait for trait in known if trait in labelled or trait.key in keys]


class TraitReader(NamedTuple):
    file: Fields
    ruleset: Ruleset
    library: Library
    details: Collection[str]
    """The keys of a sheet that hold text."""

    def read(self, problems: list[Words]) -> tuple[dict[str, int], dict[str, str]]:
        """The ratings, and the groups of those that are the table's own."""
        traits = self.ruleset.traits
        ratings = {trait.key: 1 for trait in traits if trait.section == "attributes"}
        given: dict[str, tuple[Trait, str, str]] = {}
        for section in SECTIONS:
            own_name = traits.heading(section).lower()
            table = self.file.table(own_name if own_name in self.file else section)
            for typed in table:
                trait = trait_at(section, typed, self.ruleset, self.library)
                if trait is None or self._is_stray(trait, table.get(typed)):
                    problems.append(_unknown(section, typed, self._hint(typed)))
                    continue
                if trait.key in given:
                    raise table.mistake(_given_twice(*given[trait.key], section))
                given[trait.key] = trait, section, typed
                ratings[trait.key] = table.number(typed)
                if _is_doubtful(trait, self.ruleset, self.library) and (
                    hint := self._near_name(typed)
                ):
                    problems.append(_unknown(section, typed, sentences(hint, _KEPT)))
        own = [trait for trait, _, _ in given.values() if trait.is_free]
        return ratings, self._groups(own, problems)

    def misplaced(self) -> list[Words]:
        """Traits that are written above the first table."""
        return [
            msg(
                "{trait} is ignored here. Move it under [{section}].",
                trait=named(trait.label),
                section=trait.section,
            )
            for typed in self.file
            if whole_number(self.file.peek(typed)) is not None
            and not self._is_top_level(typed)
            and (trait := trait_at("", typed, self.ruleset, self.library))
            and typed in self.file  # so that it is not an unknown key as well
        ]

    def _groups(self, own: list[Trait], problems: list[Words]) -> dict[str, str]:
        """A pack's word stands over the sheet's, since it is the whole table's."""
        stated = self.file.get(GROUPS, {})
        stated = stated if isinstance(stated, dict) else {}
        groups = {}
        for trait in own:
            group, choices = trait.group, [*self.ruleset.traits.groups(trait.section), OTHER]
            if group == OTHER and (typed := match(trait.label, stated)):
                group = match(str(stated[typed]), choices) or OTHER
                if not match(str(stated[typed]), choices):
                    unknown = msg('unknown group "{name}".', name=plain(str(stated[typed])))
                    hint = did_you_mean(str(stated[typed]), choices)
                    problems.append(in_file(GROUPS, sentences(unknown, hint)))
            if group != OTHER:
                groups[trait.key] = group
        return groups

    def _is_stray(self, trait: Trait, value: object) -> bool:
        """Whether the line is no Trait at all, but has slipped under the table's heading."""
        rating = whole_number(value)
        if not _is_doubtful(trait, self.ruleset, self.library):
            return trait.is_free and rating is None and self._is_top_level(trait.label)
        is_a_rating = rating is not None and 0 <= rating <= limits.RATING
        return not is_a_rating or _is_a_figure(self._own_key(trait.label), self.ruleset)

    def _own_key(self, typed: str) -> str:
        """The program's key, if this is another name for one above the first table."""
        words = vocabulary_of(self.ruleset, self.library)
        return words.key_of(typed, "pool", "tally", "header", "heading") or typed

    def _is_top_level(self, typed: str) -> bool:
        traits = self.ruleset.traits
        names = ["maneuvers", "combos", "team_combos", "style", *self.details, *traits.details]
        names += [each.key for each in traits.lists]
        return bool(match(typed, names)) or _is_a_figure(typed, self.ruleset)

    def _hint(self, typed: str) -> Words:
        if self._is_top_level(self._own_key(typed)) and not match(
            typed, self.ruleset.traits.renamed
        ):
            return msg("Move that line above the first [table].")
        return self._near_name(typed)

    def _near_name(self, typed: str) -> Words:
        traits = self.ruleset.traits
        words = vocabulary_of(self.ruleset, self.library)
        if own := words.key_of(typed, "replaced"):
            return msg("This game has {trait} in its place.", trait=named(traits.label(own)))
        if len(called := words.traits(typed)) > 1:
            sections = either(f"[{trait.section}]" for trait in called)
            return msg("It names more than one: move it under {sections}.", sections=sections)
        labels = (trait.label for trait in (*traits, *self.library.traits.values()))
        return did_you_mean(typed, [label for label in labels if key(label) != key(typed)])


def _unknown(section: str, typed: str, hint: Words) -> Words:
    return in_file(section, sentences(msg('unknown Trait "{name}".', name=typed), hint))


def _given_twice(trait: Trait, section: str, typed: str, again_under: str) -> Words:
    if section == again_under:
        return msg('{trait} is also there as "{name}".', trait=named(trait.label), name=typed)
    return msg("{trait} is also under {section}.", trait=named(trait.label), section=section)
