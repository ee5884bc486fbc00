"""Keeping a fan maneuver, a fan style, or another name for one of ours, in a chronicle's pack."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

import tomlkit
from msgspec import to_builtins

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.store.chronicle import Chronicle
from sftui.store.disk.documents import Document, entries_in, put, remove_entry, rewriting
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import read_bytes, toml_files, write_whole
from sftui.store.pack_writer import inline
from sftui.store.packs import Packs, ruleset_of
from sftui.words.message import msg, sentences

_STEM = "homebrew"


def keep(
    chronicle: Chronicle, packs: Packs, ruleset: str, typed: str, record: Maneuver | Style
) -> Path:
    """Say what `typed` is, in place of whatever the pack said of it. Returns the pack.

    A `record` of that name is written out. One of another name gains `typed` as a further name.
    """
    table = "style" if isinstance(record, Style) else "maneuver"
    chronicle.make()
    _read_again(chronicle, packs)  # they may have been edited since they were read
    path = _pack_for(chronicle, packs, ruleset, table, typed)
    defining = [p for p in packs.homebrew if _has_entry(packs.homebrew[p], ruleset, table, typed)]
    if others := [p for p in defining if p != path]:  # they would go on having their say
        raise InputError(
            msg("{file} has {name} too. Change it there.", file=str(others[0]), name=typed)
        )
    with _only_if_sound(chronicle, packs, path), rewriting(path) as document:
        if not path.exists():
            put(document, "ruleset", ruleset)
        _drop_other_name(document, table, typed)
        if key(record.name) == key(typed):
            _put_entry(document, table, record)
        else:
            _drop_entry(document, table, typed)
            _add_other_name(document, table, typed, record.name)
    return path


def _read_again(chronicle: Chronicle, packs: Packs) -> None:
    """In the order of a fresh start: the chronicle's, and then those given with --pack."""
    folder = chronicle.folder / "packs"
    outside = [p for p in packs.homebrew if p.parent.resolve() != folder.resolve() and p.exists()]
    packs.read([*toml_files(folder), *outside])


def _pack_for(chronicle: Chronicle, packs: Packs, ruleset: str, table: str, typed: str) -> Path:
    """The one that already has an entry of that name, or else the first usual one that fits."""
    folder = chronicle.folder / "packs"
    own = {path: pack for path, pack in packs.homebrew.items() if path.parent == folder}
    fitting = {path: pack for path, pack in own.items() if ruleset_of(pack).name == ruleset}
    for path, pack in own.items():
        if _has_entry(pack, ruleset, table, typed):
            return path
    second = f"{_STEM}-{ruleset}"
    stems = chain([_STEM, second], (f"{second}-{number}" for number in count(2)))
    paths = (folder / f"{stem}.toml" for stem in stems)
    return next(path for path in paths if path in fitting or path not in own)


def _has_entry(pack: Fields, ruleset: str, table: str, name: str) -> bool:
    names = (entry.name("name") for entry in pack.tables(table))
    return ruleset_of(pack).name == ruleset and match(name, names) is not None


@contextmanager
def _only_if_sound(chronicle: Chronicle, packs: Packs, path: Path) -> Iterator[None]:
    """A pack with a mistake would stop every command, so it is put back as it was."""
    before = read_bytes(path) if path.exists() else None
    yield
    try:
        _read_again(chronicle, packs)
    except InputError as error:
        if before is None:
            path.unlink()
        else:
            write_whole(path, before)
        raise InputError(sentences(msg("Nothing was saved."), error.words)) from None


def _is_called(entry: Document, name: str) -> bool:
    return key(str(entry[match("name", entry) or "name"])) == key(name)


def _put_entry(document: Document, table: str, record: Maneuver | Style) -> None:
    """One that is there keeps its place and its comments."""
    keys = {field: value for field, value in to_builtins(record).items() if field != "ruleset"}
    entries = entries_in(document, table)
    entry = next((each for each in reversed(entries) if _is_called(each, record.name)), None)
    if entry is None:
        is_inline = entries and isinstance(entries, tomlkit.items.Array)
        entry = tomlkit.inline_table() if is_inline else _table()
        if not entries:
            put(document, table, entries := tomlkit.aot())
        entries.append(entry)
    for field in record.__struct_fields__:
        put(entry, field, tomlkit.value(inline(keys[field])) if field in keys else None)


def _table() -> tomlkit.items.Table:
    """With an empty line above it."""
    table = tomlkit.table()
    table.trivia.indent = "\n"
    return table


def _drop_entry(document: Document, table: str, name: str) -> None:
    entries = entries_in(document, table)
    for place in reversed(range(len(entries))):
        if _is_called(entries[place], name):
            remove_entry(document, entries, place)


def _other_names(document: Document, table: str) -> Document:
    names = document.get(match("names", document) or "names", {})
    found: Document = names.get(match(f"{table}s", names) or "", {})
    return found


def _listed(names: object) -> list[str]:
    return [str(name) for name in names] if isinstance(names, list) else [str(names)]


def _drop_other_name(document: Document, table: str, typed: str) -> None:
    things = _other_names(document, table)
    for thing, names in list(things.items()):
        if match(typed, _listed(names)):
            put(things, thing, [n for n in _listed(names) if key(n) != key(typed)] or None)


def _add_other_name(document: Document, table: str, typed: str, thing: str) -> None:
    names = document.setdefault(match("names", document) or "names", tomlkit.table())
    things = names.setdefault(match(f"{table}s", names) or f"{table}s", tomlkit.table())
    put(things, thing, [*_listed(things.get(match(thing, things) or thing, [])), typed])
