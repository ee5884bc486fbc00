"""The opponents of a table's packs. Each `[[opponent]]` has the keys of a sheet."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.trait import SECTIONS
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import in_file
from sftui.store.pack_entries import LIKE
from sftui.store.packs import Packs, ruleset_of
from sftui.store.sheet_names import adopt_keys, adopt_name
from sftui.store.sheet_traits import trait_at
from sftui.store.sheets import SheetFile, read_sheet
from sftui.words.message import Words, msg, sentences

Table = dict[str, Any]
Opponents = tuple[dict[str, SheetFile], list[tuple[str, Words]]]
"""Each one that opens, by the key of its name; and the name and error of each that does not."""


def opponents_of(packs: Packs, bundled: Sequence[Path]) -> Opponents:
    """One named like a bundled sheet, or an earlier entry, changes only the keys that it gives."""
    entries = [(path, e) for path, pack in packs.homebrew.items() for e in pack.tables("opponent")]
    models = (_plain(Fields.of_file(path)) for path in (bundled if entries else ()))
    tables = {key(table["name"]): table for table in models}
    found: dict[str, SheetFile] = {}
    errors: list[tuple[str, Words]] = []
    for path, entry in entries:
        try:
            name, ruleset = adopt_name(entry).name("name"), ruleset_of(packs.homebrew[path])
            library = packs.library(ruleset.name)
            adopt_keys(entry, ruleset, library)
            _adopt_traits(entry, ruleset, library)
            new = {"role": "Opponent", "ruleset": ruleset.name}
            table = _merged(_starts_as(entry, tables) or new, _plain(entry))
            table = {typed: value for typed, value in table.items() if key(typed) != LIKE}
            sheet = Fields(table, entry.where)
            sheet.get("format")
            file = read_sheet(sheet, path, packs)
            # Like a bundled fighter, it is found again by its name, and no results are written.
            entrant = structs.replace(file.entrant, origin=name)
            where = f'opponent "{name}"'  # not prose: the table, as the file has it
            problems = tuple(in_file(where, problem) for problem in file.problems)
            found[key(name)] = structs.replace(file, entrant=entrant, problems=problems)
            tables[key(name)] = table
        except InputError as error:
            errors.append((str(entry.get("name", "")), error.words))
    return found, errors


def _adopt_traits(entry: Fields, ruleset: Ruleset, library: Library) -> None:
    """Under their labels, so that `forca` changes the `strength` of the sheet that it is like."""
    for section in SECTIONS:
        if isinstance(table := entry.peek(section), dict):
            traits = {typed: trait_at(section, typed, ruleset, library) for typed in table}
            labelled = {(t.label if t else typed): table[typed] for typed, t in traits.items()}
            if len(labelled) == len(table):  # or else the sheet says what is there twice
                entry.replace(section, labelled)


def _starts_as(entry: Fields, tables: Mapping[str, Table]) -> Table | None:
    if LIKE not in entry:
        return tables.get(key(entry.name("name")))
    typed = entry.text(LIKE)
    if key(typed) not in tables:
        hint = did_you_mean(typed, [table["name"] for table in tables.values()])
        problem = msg('nobody so far is called "{name}".', name=typed)
        raise entry.mistake(sentences(problem, hint), under=LIKE)
    return tables[key(typed)]


def _plain(fields: Fields) -> Table:
    return {key(typed) if key(typed) == "name" else typed: fields.get(typed) for typed in fields}


def _merged(old: Table, new: Table) -> Table:
    """A table of ratings changes rating by rating. Anything else is replaced whole."""
    merged = dict(old)
    for typed, value in new.items():
        known = match(typed, old) or typed
        are_tables = isinstance(value, dict) and isinstance(old.get(known), dict)
        merged[known] = _merged(old[known], value) if are_tables else value
    return merged
