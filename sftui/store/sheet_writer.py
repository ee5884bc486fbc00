"""Writing a sheet. Only what changed is touched, so comments and edits by hand survive."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec
import tomlkit
from tomlkit.items import Array

from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import key, match
from sftui.rules.core.creation import Offer
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import AWARDS, CASH, Sheet
from sftui.rules.model.trait import SECTIONS, Trait
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.store.disk.documents import Document, put, rewriting
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import FORMAT, free_name, refuse_taken, rewrite
from sftui.store.disk.layout import laid_out
from sftui.store.disk.locks import Lock
from sftui.store.packs import Packs
from sftui.store.sheet_combos import proper_combo, proper_team_combo
from sftui.store.sheet_lists import entry_of, written
from sftui.store.sheet_names import UnderOwnKeys, group_tables, record_keys
from sftui.store.sheet_teachers import teacher_line
from sftui.store.sheet_traits import GROUPS, by_trait, section_table, trait_lines
from sftui.store.sheets import load_sheet
from sftui.words.message import msg

T = TypeVar("T")
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)")  # names that Windows keeps for devices


def file_for(folder: Path, name: str) -> Path:
    """A free file name in `folder`, whatever the character is called."""
    return free_name(folder / f"{stem_for(name)}.toml")


def stem_for(name: str) -> str:
    stem = "-".join(filter(str.isalnum, map(key, name.split())))[:40] or "fighter"
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def create_sheet(path: Path, sheet: Sheet, library: Library) -> None:
    refuse_taken(path)
    with rewriting(path, layout=laid_out) as document:
        _apply(document, Sheet("", DEFAULT), sheet, library)


def update_sheet(path: Path, before: Sheet, after: Sheet, library: Library) -> None:
    """Make the changes from `before` to `after` in the file as it now stands."""
    _write_changes(path, path, before, after, library)


def change_sheet(path: Path, packs: Packs, change: Callable[[Sheet], Sheet]) -> None:
    """Refused while the sheet is open for editing, which would write its own figures back."""
    lock = Lock(path)
    try:
        before = load_sheet(path, packs).sheet
        if (after := change(before)) != before:
            update_sheet(path, before, after, packs.library(before.ruleset))
    finally:
        lock.release()


def copy_sheet(source: Path, path: Path, before: Sheet, after: Sheet, library: Library) -> None:
    """As `update_sheet`, into a new file. If the old one cannot be read, the sheet alone goes."""
    refuse_taken(path)
    try:
        _write_changes(source, path, before, after, library)
    except Unreadable:
        create_sheet(path, after, library)


def _write_changes(source: Path, path: Path, before: Sheet, after: Sheet, library: Library) -> None:
    if after.ruleset != before.ruleset and not (before.has_stats or before.draft):
        before = msgspec.structs.replace(before, traits={}, pools={})  # the file spells none out
    elif after.ruleset != before.ruleset:  # a draft that starts again, in another game
        Fields.of_file(source)  # one that cannot be read is never overwritten
        document = tomlkit.parse(f"format = {FORMAT}\n")
        _apply(document, Sheet("", DEFAULT), after, library)
        rewrite(path, tomlkit.dumps(document), source)
        return
    with rewriting(path, source, laid_out) as edited:
        _apply(edited, before, after, library)


def _apply(document: Document, before: Sheet, after: Sheet, library: Library) -> None:
    ruleset = ruleset_named(after.ruleset, library.house_rules)
    document = UnderOwnKeys(document, ruleset, library)
    for field in ("name", "id", "ruleset", "style", "draft", "dice", "retired", "rival", "pinned"):
        if getattr(after, field) != getattr(before, field):
            put(document, field, getattr(after, field) or None)
    for name in after.details | before.details:
        if after.details.get(name) != before.details.get(name):
            put(document, name, after.details.get(name))
    follows = (after.style, after.details.get("role")) != (before.style, before.details.get("role"))
    derived = {pool.key for pool in ruleset.pools.every_pool if pool.is_derived}
    spare = {pool.key for pool in ruleset.pools.spare_pools}
    for name, rating in (each for each in after.pools.items() if each[0] not in derived | spare):
        # A pool that the file leaves out follows the style and role, so new ones spell them out.
        if rating != before.pools.get(name) or follows:
            put(document, name, rating)
    for name in after.tallies | before.tallies:
        # To have $0 is not to have no cash.
        if after.tallies.get(name) != before.tallies.get(name, None if name == CASH else 0):
            put(document, name, after.tallies.get(name))

    def maneuver(typed: str) -> str:
        return found.name if (found := library.maneuver(typed)) else typed.strip()

    def combo(proper: Callable[[str], object], typed: str) -> str:
        try:
            return str(proper(typed))
        except InputError:
            return typed

    if after.maneuvers != before.maneuvers or after.style != before.style:
        # What the style grants may be missing from the file. Spelt out, it keeps its place.
        style = library.style(before.style)
        unsaid = [name for name in (style.grants if style else ()) if name in after.maneuvers]
        said = [name for name in before.maneuvers if name not in unsaid]
        _put_list(document, "maneuvers", said, [*after.maneuvers], maneuver)
    readers: dict[str, Callable[[str], object]] = {
        "combos": partial(proper_combo, library=library, own=before.maneuvers),
        "team_combos": partial(proper_team_combo, library=library),
    }
    for field, proper in readers.items():
        was, now = ([*map(str, getattr(sheet, field))] for sheet in (before, after))
        _put_list(document, field, was, now, partial(combo, proper))
    _put_lists(document, before, after, library)
    _put_lines(document, "ledger", before.ledger, after.ledger)
    for name in ("teachers", "lessons"):
        # A list with a mistake in it is read as empty, and must not be written over.
        is_new = getattr(after, name) and not getattr(before, name)
        if is_new and document.get(match(name, document) or name):
            raise InputError(msg("The sheet's {key} could not be read. Mend them first.", key=name))
    _put_lines(document, "teachers", before.teachers, after.teachers, teacher_line)
    _put_lines(document, "lessons", before.lessons, after.lessons)
    _put_traits(document, before, after, library)
    _put_career(document, before, after, library)
    if after.prelude != before.prelude:
        _put_prelude(document, before.prelude, after.prelude)


def _put_prelude(document: Document, before: dict[str, str], after: dict[str, str]) -> None:
    typed = match("prelude", document) or "prelude"
    if isinstance(document.get(typed), str):  # one piece of text, which becomes a topic
        del document[typed]
        before = {}
    table = document.setdefault(typed, tomlkit.table())
    for topic in after | before:
        if after.get(topic) != before.get(topic):
            put(table, topic, after.get(topic))


def _put_lists(document: Document, before: Sheet, after: Sheet, library: Library) -> None:
    def proper(offers: list[Offer], typed: str) -> str:
        return written(dict([entry_of(typed, offers, library)]))[0]

    for kind in after.lists | before.lists:
        offers = ruleset_named(after.ruleset).creation.offers(kind, after, library)
        was, now = (written(sheet.entries(kind)) for sheet in (before, after))
        _put_list(document, kind, was, now, partial(proper, offers))


def _put_career(document: Document, before: Sheet, after: Sheet, library: Library) -> None:
    def put_line(name: str, division: str, figures: dict[str, object]) -> None:
        table = document.setdefault(match(name, document) or name, tomlkit.table())
        was = table.get(match(division, table) or division, {})
        own = record_keys(was, ruleset_named(after.ruleset), library)
        typed = {field: as_typed for as_typed, field in own.items()}
        line = tomlkit.inline_table()
        line.update({typed.get(field, field): value for field, value in figures.items()})
        put(table, division, line)

    for field in ("ripening", "applied", "also", *AWARDS):
        if getattr(after, field) != getattr(before, field):
            put(document, field, list(getattr(after, field)) or None)
    if after.spent != before.spent:
        put(document, "spent", None)
        put(document, "spent", after.spent or None)
    for name, gone in (
        ("record", before.records.keys() - after.records.keys()),
        ("standing", before.standings.keys() - after.standings.keys()),
    ):
        for division in gone:
            put(lines := document.get(match(name, document) or name, {}), division, None)
            if not lines:
                put(document, name, None)
    for division, record in after.records.items():
        if record != before.records.get(division):
            put_line("record", division, msgspec.structs.asdict(record))
    for division, standing in after.standings.items():
        if standing != before.standings.get(division):
            fights = [f"{bout.result} {bout.against}" for bout in standing.bouts]
            put_line("standing", division, {"rank": standing.rank, "fights": fights})


def _put_lines(
    document: Document,
    name: str,
    before: tuple[T, ...],
    after: tuple[T, ...],
    line_of: Callable[[T], dict[str, object]] = msgspec.to_builtins,
) -> None:
    """The lines that stay are left alone, with their comments."""
    if before == after:
        return
    lines = document.get(match(name, document) or name)
    if not (isinstance(lines, Array) or type(lines) is list) or len(lines) != len(before):
        put(document, name, None)
        document[name] = tomlkit.array().multiline(True)
        lines, before = document[name], ()
    kept = 0
    for record in before:
        if after[kept : kept + 1] == (record,):
            kept += 1
        else:
            del lines[kept]
    for record in after[kept:]:
        line = tomlkit.inline_table()
        line.update(line_of(record))
        lines.append(line)
    if not after:
        put(document, name, None)


def _put_traits(document: Document, before: Sheet, after: Sheet, library: Library) -> None:
    ruleset = ruleset_named(after.ruleset)
    traits = {t.key: t for sheet in (before, after) for t in ruleset.traits.traits_of(sheet)}
    for trait in sorted(traits.values(), key=lambda trait: SECTIONS.index(trait.section)):
        if (rating := after.rating(trait.key)) != before.rating(trait.key):
            _put_rating(trait, rating, document, ruleset, library)
    for trait in traits.values():
        if (group := after.trait_groups.get(trait.key)) != before.trait_groups.get(trait.key):
            typed = match(GROUPS, document) or GROUPS
            put(document.setdefault(typed, tomlkit.table()), trait.label, group)
            if not document[typed]:
                del document[typed]


def _put_rating(
    trait: Trait, rating: int, document: Document, ruleset: Ruleset, library: Library
) -> None:
    """Where it stands, under whatever name. Or else where it belongs."""
    lines = by_trait(trait_lines(document, ruleset, library)).get(key(trait.key), [])
    # Without the line that counts, its duplicate would.
    value = rating if rating or trait.section == "attributes" or lines[1:] else None
    if lines:
        put(document[lines[0].table], lines[0].typed, value)
        return
    groups = group_tables(document, ruleset, library).items()
    fitting = (t for t, h in groups if (h.section, h.group) == (trait.section, trait.group))
    heading = next(fitting, None) or section_table(trait.section, document, ruleset)
    heading = heading or ruleset.traits.heading(trait.section).lower().replace(" ", "_")
    name = trait.label if trait.is_free else trait.key if " " in trait.label else key(trait.label)
    if key(name) == "format" and not match("format", document):
        put(document, "format", FORMAT)  # or the Trait would be taken for that line, out of place
    put(document.setdefault(heading, {}), name, value)


def _put_list(
    document: Document, name: str, before: list[str], after: list[str], proper: Callable[[str], str]
) -> None:
    if before == after:
        return
    typed = match(name, document) or name
    if not isinstance(document.get(typed), list):
        document[typed] = [document[typed]] if typed in document else []
    items = document[typed]
    for place in reversed(range(len(items))):
        if proper(str(items[place])) in set(before) - set(after):
            del items[place]
    # The order gives the cards their keys, so what an undo brings back goes where it was.
    there = [proper(str(item)) for item in items]
    for place, item in enumerate(after):
        if item not in there and item not in before:
            at = min((there.index(n) for n in after[place:] if n in there), default=len(there))
            items.insert(at, item)
            there.insert(at, item)
    ours = [place for place, item in enumerate(there) if item in after]
    in_order = sorted(ours, key=lambda place: after.index(there[place]))
    for place, typed_item in zip(ours, [str(items[place]) for place in in_order], strict=True):
        if items[place] != typed_item:
            items[place] = typed_item
