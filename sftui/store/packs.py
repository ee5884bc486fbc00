"""Packs: maneuvers, weapons, styles and Traits as TOML, both bundled and homebrew."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from sftui.rules.basics.names import did_you_mean, key
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.fan import with_shared_prices
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.other_names import OtherNames
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.store.disk.fields import Fields, at
from sftui.store.disk.files import bundled, in_file
from sftui.store.disk.kinds import expect
from sftui.store.pack_entries import (
    LIKE,
    Game,
    Mistakes,
    Proofread,
    maneuver_of,
    noting,
    style_of,
    weapon_of,
)
from sftui.store.pack_names import bundled_names, names_in
from sftui.store.pack_traits import trait_of
from sftui.words.message import Words, keyword, msg, sentences

Record = TypeVar("Record", Maneuver, Style)
READ_LATER = ("opponent", "roll", "rule", "hook", "checklist", "country", "fixture")
"""The tables that the roster and `pack_tables` read, when they are wanted."""


class Packs:
    """The bundled packs, then a table's own. Each ruleset is loaded when first asked for."""

    def __init__(self, homebrew: Sequence[Path] = ()) -> None:
        self.house_rules: tuple[str, ...] = ()
        """The table's. They decide what its libraries offer."""
        self.read(homebrew)

    def read(self, homebrew: Sequence[Path]) -> None:
        """Take these as the table's own packs. After a mistake, those it had still stand."""
        files = [(path, expect(Fields.of_file(path), "pack")) for path in homebrew]
        extended: dict[str, Library] = {}
        for rules in dict.fromkeys(ruleset_of(pack) for _, pack in files):
            own = [pack for _, pack in files if ruleset_of(pack) is rules]
            # Read now, so that a mistake does not wait for the middle of a fight.
            extended[rules.name] = extend(_bundled_library(rules.name), own, rules)
        self.homebrew, self._extended = dict(files), extended
        self._libraries: dict[tuple[str, tuple[str, ...]], Library] = {}

    def library(self, ruleset: str = DEFAULT) -> Library:
        rules = ruleset_named(ruleset)
        wanted = rules.name, self.house_rules
        if wanted not in self._libraries:
            found = self._extended.get(rules.name) or _bundled_library(rules.name)
            if in_force := rules.in_force(self.house_rules):
                found = Library(
                    found.records,
                    found.styles,
                    found.help,
                    in_force,
                    found.other_names,
                    found.traits,
                )
            self._libraries[wanted] = found
        return self._libraries[wanted]


def ruleset_of(file: Fields) -> Ruleset:
    name = file.text("ruleset", DEFAULT)
    with at(file.where):
        return ruleset_named(name)


def inherited(ruleset: Ruleset) -> Library:
    """What a ruleset's own packs start from."""
    found = Library(())
    if ruleset.builds_on:
        found = ruleset.cards.adopted(_bundled_library(ruleset.builds_on))
    found.other_names = bundled_names(ruleset)
    return found


def bundled_packs(ruleset: Ruleset) -> list[Path]:
    folders = (bundled("content") / folder for folder in (ruleset.name, *ruleset.house_packs))
    return [path for folder in folders for path in sorted(folder.glob("*.toml"))]


@cache
def _bundled_library(name: str) -> Library:
    ruleset = ruleset_named(name)
    packs = [Proofread.of_file(path) for path in bundled_packs(ruleset)]
    return extend(inherited(ruleset), packs, ruleset)


def extend(base: Library, packs: Sequence[Fields], ruleset: Ruleset) -> Library:
    """An entry with a name that is already known changes only the keys that it gives."""
    maneuvers = {key(maneuver.name): maneuver for maneuver in base.records}
    styles = {key(style.name): style for style in base.styles}
    help_lines, traits = dict(base.help), dict(base.traits)
    names = base.other_names
    mistakes: list[Words] = []
    for pack in packs:
        with noting(mistakes):
            if "names" in pack:
                names = names.extended(names_in(pack))
        with noting(mistakes):
            ruleset_of(pack)
            pack.text("name", "")
            for table in READ_LATER:
                pack.tables(table)
            help_table = pack.table("help")
            help_lines |= {typed: help_table.text(typed) for typed in help_table}
            for entry in pack.tables("trait"):
                with noting(mistakes):
                    trait, also, help_line = trait_of(entry, ruleset, traits.values())
                    traits |= {trait.key: trait} if trait.is_free else {}
                    names = names.extended([("traits", trait.key, also)]) if also else names
                    help_lines |= {trait.key: help_line} if help_line else {}
            game = Game(ruleset, traits.values(), names)
            for entry in pack.tables("style"):
                with noting(mistakes):
                    style = style_of(entry, _starts_as(entry, styles, names), game)
                    styles[key(style.name)] = style
            for table, read in (("maneuver", maneuver_of), ("weapon", weapon_of)):
                for entry in pack.tables(table):
                    with noting(mistakes):
                        record = read(
                            entry, _starts_as(entry, maneuvers, names), game, maneuvers.values()
                        )
                        maneuvers[key(record.name)] = record
            mistakes += [in_file(pack.where, message) for message in pack.unknown()]
    if mistakes:
        raise Mistakes(*mistakes)
    typed = Library(
        maneuvers.values(), styles.values(), help_lines, other_names=names, traits=traits
    )
    if all(isinstance(pack, Proofread) for pack in packs):
        return typed
    return Library(
        with_shared_prices((with_proper_names(m, typed) for m in typed.records), typed),
        (_with_proper_maneuvers(style, typed) for style in typed.styles),
        help_lines,
        other_names=names,
        traits=traits,
    )


def _starts_as(entry: Fields, known: Mapping[str, Record], names: OtherNames) -> Record | None:
    """The record that an entry changes, or a copy of the one that it is `like`."""
    name = entry.name("name")
    if LIKE not in entry:
        return known.get(key(name))
    typed = entry.text(LIKE)
    by_other_name = (record for record in known.values() if key(typed) in map(key, record.also))
    tables = ("maneuvers", "weapons", "styles")
    listed = (known.get(key(thing)) for table in tables for thing in names.named(table, typed))
    model = known.get(key(typed)) or next(by_other_name, None) or next(filter(None, listed), None)
    if model is None:
        hint = did_you_mean(typed, [record.name for record in known.values()])
        problem = msg('nothing so far is called "{name}".', name=typed)
        raise entry.mistake(sentences(problem, hint), under=LIKE)
    return copy_of(model, name)


def copy_of(model: Record, name: str) -> Record:
    """Under a new name, and from no book. An effect that names the model names the copy."""
    copy = structs.replace(model, name=name, also=(), book="")
    if isinstance(copy, Maneuver):
        effects = _renamed(copy.effects, model.name, name)
        return structs.replace(copy, effects=effects, barred_by="", spared_by="")
    return copy


def _renamed(value: object, old: str, new: str) -> object:
    if isinstance(value, dict):
        return {k: each if k == "use" else _renamed(each, old, new) for k, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_renamed(each, old, new) for each in value)
    return new if value == old else value


def with_proper_names(maneuver: Maneuver, library: Library) -> Maneuver:
    """A name that nothing defines stays as typed: a price may be for a Background."""

    def style(typed: str) -> str:
        if found := library.style(typed):
            return found.name
        return keyword("Any") if key(typed) == "any" else typed

    def cards(typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(library.card_name(name) or name for name in typed)

    return structs.replace(
        maneuver,
        power_points={style(typed): price for typed, price in maneuver.power_points.items()},
        requires_maneuvers=cards(maneuver.requires_maneuvers),
        goes_with=cards(maneuver.goes_with),
        style=style(maneuver.style) if maneuver.style else "",
    )


def _with_proper_maneuvers(style: Style, library: Library) -> Style:
    return structs.replace(
        style,
        grants=tuple(library.card_name(name) or name for name in style.grants),
        signatures=tuple(library.card_name(name) or name for name in style.signatures),
    )
