"""The keys of a sheet under the community's names: `nome`, `saude`, `[atributos]`."""

from collections.abc import Iterator, Mapping, MutableMapping
from functools import cache
from typing import Any

from sftui.rules.basics.names import key, match
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.vocabulary import Kind, Meaning, Vocabulary, vocabulary_of
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Record, Sheet
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.store.disk.fields import Fields, whole_number
from sftui.store.pack_names import bundled_names
from sftui.words.message import Words, msg

_TABLES = ("attributes", "abilities", "backgrounds", "techniques", "record", "standing")
_LISTS = ("maneuvers", "combos")
_BY_DIVISION = ("record", "standing")
_USUAL = (
    *("format", "role", "part", "temperament", "element", "companion", "faction", "attitude"),
    *("player", "concept", "signature", "school", "team", "stable", "chronicle", "notes"),
    *("weapon", "division", "natural_abilities", "cash", *_TABLES, *Sheet.__struct_fields__),
)
"""A sheet with no other keys is read without loading any names."""


def adopt_name(file: Fields) -> Fields:
    """Only the bundled words for `name` count, since a file is known by it where no pack is."""
    if "name" not in file:
        words = bundled_names(ruleset_named(DEFAULT)).of("header", "name")
        texts = (each for each in file if isinstance(file.peek(each), str))
        typed = next((each for each in texts if match(each, words)), None)
        file.rename({typed: "name"} if typed else {})
    return file


def adopt_keys(file: Fields, ruleset: Ruleset, library: Library) -> list[Words]:
    """From now on the file answers to the program's own keys. Says which are there twice."""
    meant = _meant_keys({typed: file.peek(typed) for typed in file}, ruleset, library)
    own = _free(meant, file)
    counts = {name: typed for typed, name in own.items()}
    twice = [
        given_twice(counts.get(name) or match(name, file) or name, typed)
        for typed, name in meant.items()
        if name and key(name) != key(typed) and typed not in own and typed in file  # now known
    ]
    file.rename(own)
    for name in _BY_DIVISION:
        if isinstance(table := file.peek(name), dict):
            lines = _renamed(table, _divisions(table, ruleset, library))
            file.replace(name, {d: _tally(line, ruleset, library) for d, line in lines.items()})
    return twice


def given_twice(counts: str, ignored: str) -> Words:
    return msg(
        '"{ignored}" is a duplicate of "{counts}", and is ignored. Keep one.',
        ignored=ignored,
        counts=counts,
    )


def group_tables(
    table: Mapping[str, Any], ruleset: Ruleset, library: Library
) -> dict[str, Meaning]:
    """Those that hold one group of a section's Traits: `[talents]`, `[fisicos]`."""
    return {
        typed: heading
        for typed in table
        if key(typed) not in _usual(ruleset) and isinstance(table[typed], Mapping)
        for heading in vocabulary_of(ruleset, library).meanings(typed, "heading")
        if heading.group
    }


def record_keys(line: Mapping[str, Any], ruleset: Ruleset, library: Library) -> dict[str, str]:
    """The program's key for each that was typed under another name in a division's line."""
    return _among(line, (*Record.__struct_fields__, "rank", "fights"), "record", ruleset, library)


def adopt_pools(entry: Fields, ruleset: Ruleset, library: Library) -> None:
    """For a fighter of a fight file, who may start with less than a full pool."""
    numbers = [typed for typed in entry if whole_number(entry.peek(typed)) is not None]
    unusual = [t for t in numbers if key(t) not in {*_usual(ruleset), "count", "arrives"}]
    if unusual:
        words = vocabulary_of(ruleset, library)
        entry.rename(_free({typed: words.key_of(typed, "pool") for typed in unusual}, entry))


def division_in(file: Fields, default: str | None = None, *, has_own: bool = False) -> str:
    """The `division` of a fight file or a tournament, by any of its bundled names.

    Where a table `has_own` divisions, any other name is one of those (B39).
    """
    typed = file.peek("division")
    if isinstance(typed, str) and not match(typed, DIVISIONS):
        for division in bundled_names(ruleset_named(DEFAULT)).named("divisions", typed):
            if division in DIVISIONS:
                file.replace("division", division)
    if has_own and (name := file.name("division", "")) and not match(name, DIVISIONS):
        return name.lower()
    return file.word("division", DIVISIONS, default)


def proper_details(details: dict[str, str], library: Library) -> dict[str, str]:
    """A session knows a weapon and a division only by the names that they have of their own."""
    proper = dict(details)
    typed = details.get("weapon", "")
    if (weapon := library.weapon(typed)) and not match(typed, (weapon.name, *weapon.also)):
        proper["weapon"] = weapon.name
    if (typed := details.get("division", "")) and not match(typed, DIVISIONS):
        named = library.other_names.named("divisions", typed)
        proper["division"] = named[0].title() if named else typed
    return proper


class UnderOwnKeys(MutableMapping[str, Any]):
    """A sheet's document that is changed by the program's keys, and keeps those that were typed."""

    def __init__(
        self,
        table: MutableMapping[str, Any],
        ruleset: Ruleset,
        library: Library,
        own: Mapping[str, str] | None = None,
    ) -> None:
        self._table, self._game = table, (ruleset, library)
        self._own = _free(_meant_keys(table, ruleset, library), table) if own is None else own
        self._typed = {name: typed for typed, name in self._own.items()}

    def __getitem__(self, name: str) -> Any:
        value = self._table[self._typed.get(name, name)]
        if key(name) in _BY_DIVISION and isinstance(value, MutableMapping):
            return UnderOwnKeys(value, *self._game, _divisions(value, *self._game))
        return value

    def __setitem__(self, name: str, value: Any) -> None:
        self._table[self._typed.get(name, name)] = value

    def setdefault(self, name: str, default: Any = None, /) -> Any:
        """What comes back is the document's own table, which may be a copy of the one given."""
        super().setdefault(name, default)
        return self[name]

    def __delitem__(self, name: str) -> None:
        del self._table[self._typed.get(name, name)]

    def __iter__(self) -> Iterator[str]:
        return (self._own.get(typed, typed) for typed in self._table)

    def __len__(self) -> int:
        return len(self._table)


def _meant_keys(
    table: Mapping[str, Any], ruleset: Ruleset, library: Library
) -> dict[str, str | None]:
    """The program's key for each that was typed under another name."""
    unusual = [typed for typed in table if key(typed) not in _usual(ruleset)]
    if not unusual:
        return {}
    words = vocabulary_of(ruleset, library)
    return {typed: _own_key(typed, table[typed], words) for typed in unusual}


def _own_key(typed: str, value: object, words: Vocabulary) -> str | None:
    """A key that holds the wrong kind of value stays unknown, so that the sheet still opens."""
    heading = words.key_of(typed, "heading")
    if isinstance(value, Mapping):
        return heading if heading in _TABLES else None
    if heading in _LISTS:
        is_text = isinstance(value, list) and all(isinstance(each, str) for each in value)
        return heading if is_text or isinstance(value, str) else None
    if whole_number(value) is not None and (rated := words.key_of(typed, "pool", "tally")):
        return rated
    return words.key_of(typed, "header") if isinstance(value, str) else None


def _divisions(table: Mapping[str, Any], ruleset: Ruleset, library: Library) -> dict[str, str]:
    return _among(table, DIVISIONS, "division", ruleset, library)


def _tally(line: object, ruleset: Ruleset, library: Library) -> object:
    if not isinstance(line, dict):
        return line
    return _renamed(line, record_keys(line, ruleset, library))


def _among(
    table: Mapping[str, Any], known: tuple[str, ...], kind: Kind, ruleset: Ruleset, library: Library
) -> dict[str, str]:
    others = (typed for typed in table if not match(typed, known))
    own = {typed: vocabulary_of(ruleset, library).key_of(typed, kind) for typed in others}
    return _free({typed: name for typed, name in own.items() if name in known}, table)


def _free(own: Mapping[str, str | None], table: Mapping[str, Any] | Fields) -> dict[str, str]:
    """Of two keys for one thing, the program's or else the first counts."""
    taken, found = set(map(key, table)), {}
    for typed, name in own.items():
        if name and key(name) not in taken:
            taken.add(key(name))
            found[typed] = name
    return found


def _renamed(table: Mapping[str, Any], own: Mapping[str, str]) -> dict[str, Any]:
    return {own.get(typed, typed): value for typed, value in table.items()}


@cache
def _usual(ruleset: Ruleset) -> frozenset[str]:
    traits = ruleset.traits
    names = (
        *(*_USUAL, *ruleset.career.tallies, *traits.details, *traits.section_words.values()),
        *(each.key for each in ruleset.pools.every_pool),
        *(each.key for each in traits.lists),
    )
    return frozenset(map(key, names))
