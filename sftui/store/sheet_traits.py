"""The Traits in a sheet's file: which each key names, and what is doubtful about it."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, if_a_slip, key, match, plain
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.vocabulary import vocabulary_of
from sftui.rules.model.library import Library
from sftui.rules.model.trait import OPEN_SECTIONS, OTHER, SECTIONS, Trait
from sftui.store.disk.fields import Fields, whole_number
from sftui.store.disk.files import in_file
from sftui.store.sheet_names import given_twice, group_tables
from sftui.words.message import Words, either, msg, named, sentences

GROUPS = "trait_groups"
"""The table that says which group each Trait of the table's own is in."""
_KEPT = msg("It stays as a Trait of your own. If that is right, declare it in a pack.")


@lru_cache(maxsize=1024)  # a roster is hundreds of sheets with the same keys
def trait_at(section: str, typed: str, ruleset: Ruleset, library: Library) -> Trait | None:
    """The Trait of that name in its section, or in the only other that has it, or a new one.

    Only its proper name finds one in another section: a Background "Bow" is not Bows.
    """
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
    is_taken = _is_a_figure(figure, ruleset) and key(typed) != "format"  # a file can have both
    if trait is None or (is_taken and _is_doubtful(trait, ruleset, library)):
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
    keys = {each.key for each in meant if each.section == section or not (section or each.is_short)}
    return [trait for trait in known if trait in labelled or trait.key in keys]


class TraitLine(NamedTuple):
    """One key in one of a sheet's tables of Traits."""

    table: str
    section: str
    group: str
    """That of its table, if the table is a group's."""
    typed: str
    trait: Trait | None

    @property
    def is_proper(self) -> bool:
        """Whether it has the Trait's proper name, in a section's table."""
        return not self.group and self.has_proper_name

    @property
    def has_proper_name(self) -> bool:
        return self.trait is not None and key(self.typed) == key(self.trait.label)


def section_table(section: str, sheet: Mapping[str, Any], ruleset: Ruleset) -> str | None:
    return match(ruleset.traits.heading(section), sheet) or match(section, sheet)


def trait_lines(sheet: Mapping[str, Any], ruleset: Ruleset, library: Library) -> list[TraitLine]:
    """Those of the sections' tables, and then those of the groups'."""
    tables = [(section_table(section, sheet, ruleset), section, "") for section in SECTIONS]
    tables += [(t, h.section, h.group) for t, h in group_tables(sheet, ruleset, library).items()]
    return [
        TraitLine(table, section, group, typed, trait_at(section, typed, ruleset, library))
        for table, section, group in tables
        if table
        for typed in sheet[table]
    ]


def by_trait(lines: list[TraitLine]) -> dict[str, list[TraitLine]]:
    """The lines of each Trait, under the `key` of its key. The one that counts is first."""
    found: dict[str, list[TraitLine]] = {}
    for line in sorted(lines, key=lambda line: not line.has_proper_name):
        if line.trait:
            found.setdefault(key(line.trait.key), []).append(line)
    return found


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
        sheet = {typed: self.file.peek(typed) for typed in self.file}
        tables = {
            name: self.file.table(name)
            for section in SECTIONS
            for name in [section_table(section, sheet, self.ruleset) or section]
        }
        lines = trait_lines(sheet, self.ruleset, self.library)
        rivals = by_trait(lines)
        own = []
        for line in lines:
            trait, typed, value = line.trait, line.typed, sheet[line.table][line.typed]
            where = line.table if line.group else line.section
            if trait is None or self._is_stray(trait, value):
                problems.append(_unknown(where, typed, self._hint(line)))
            elif (first := rivals[key(trait.key)][0]) is not line:
                if first.is_proper and line.is_proper and first.table != line.table:
                    raise tables[line.table].mistake(_also_under(trait, first.section))
                counts = (
                    first.typed if first.table == line.table else f"{first.table}.{first.typed}"
                )
                problems.append(in_file(where, given_twice(counts, typed)))
            else:
                table = tables[line.table] if line.is_proper else Fields({typed: value}, where)
                try:
                    ratings[trait.key] = table.number(typed)
                except InputError as error:
                    if line.is_proper:
                        raise
                    problems.append(error.words)  # it was once an unknown key, and such sheets open
                    continue
                own += [(trait, line.group)] if trait.is_free else []
                if _is_doubtful(trait, self.ruleset, self.library) and (
                    hint := self._near_name(line)
                ):
                    problems.append(_unknown(where, typed, sentences(hint, _KEPT)))
        self.file.know(*group_tables(sheet, self.ruleset, self.library))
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

    def _groups(self, own: list[tuple[Trait, str]], problems: list[Words]) -> dict[str, str]:
        """A pack's word stands over the sheet's, since it is the whole table's."""
        stated = self.file.get(GROUPS, {})
        stated = stated if isinstance(stated, dict) else {}
        groups = {}
        for trait, of_its_table in own:
            group, choices = trait.group, [*self.ruleset.traits.groups(trait.section), OTHER]
            if group == OTHER and (typed := match(trait.label, stated)):
                group = match(str(stated[typed]), choices) or OTHER
                if not match(str(stated[typed]), choices):
                    unknown = msg('unknown group "{name}".', name=plain(str(stated[typed])))
                    hint = did_you_mean(str(stated[typed]), choices)
                    problems.append(in_file(GROUPS, sentences(unknown, hint)))
            elif group == OTHER and of_its_table in choices:
                group = of_its_table
            if group != OTHER:
                groups[trait.key] = group
        return groups

    def _is_stray(self, trait: Trait, value: object) -> bool:
        """Whether the line is no Trait at all, but has slipped under the table's heading."""
        rating = whole_number(value)
        if not _is_doubtful(trait, self.ruleset, self.library):
            return trait.is_free and rating is None and self._is_top_level(trait.label)
        is_a_rating = rating is not None and 0 <= rating <= limits.RATING
        if key(trait.label) == "format" and "format" in self.file:  # the file's own is in its place
            return not is_a_rating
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

    def _hint(self, line: TraitLine) -> Words:
        typed = line.typed
        if self._is_top_level(self._own_key(typed)) and not match(
            typed, self.ruleset.traits.renamed
        ):
            return msg("Move that line above the first [table].")
        return self._near_name(line)

    def _near_name(self, line: TraitLine) -> Words:
        typed, traits = line.typed, self.ruleset.traits
        words = vocabulary_of(self.ruleset, self.library)
        if own := words.key_of(typed, "replaced"):
            return msg("This game has {trait} in its place.", trait=named(traits.label(own)))
        if len(called := words.traits(typed)) > 1:
            sections = either(f"[{trait.section}]" for trait in called)
            return msg("It names more than one: move it under {sections}.", sections=sections)
        is_whole = not any(each.is_short for each in words.meanings(typed, "trait"))
        if called and called[0].section != line.section and is_whole:
            return msg(
                "If it is {trait}, move it under [{section}].",
                trait=named(called[0].label),
                section=called[0].section,
            )
        others = (
            n for n, m in words.spellings("trait") if m.section == line.section and not m.is_short
        )
        known = (*traits, *self.library.traits.values())
        labels = [trait.label for trait in known if key(trait.label) != key(typed)]
        if line.trait:  # it may well be the table's own: Cooking is no slip for Backing
            labels = [x for x in labels if if_a_slip(typed, [x]) or _share_a_stem(typed, x)]
        return if_a_slip(typed, others) or did_you_mean(typed, labels)


def _share_a_stem(one: str, other: str) -> bool:
    """As Intimidate and Intimidation do: all of the shorter but its last letter, and five."""
    short, long = sorted((key(one), key(other)), key=len)
    return len(short) >= 5 and long.startswith(short[: max(5, len(short) - 1)])


def _unknown(section: str, typed: str, hint: Words) -> Words:
    return in_file(section, sentences(msg('unknown Trait "{name}".', name=typed), hint))


def _also_under(trait: Trait, section: str) -> Words:
    return msg("{trait} is also under {section}.", trait=named(trait.label), section=section)
