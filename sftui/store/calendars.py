"""A chronicle's `calendar.toml`, and the `[[fixture]]` entries of the packs."""

from collections.abc import Callable, MutableMapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.names import key, match
from sftui.rules.career.calendar import Calendar, Fixture, Series
from sftui.rules.career.classes import PURSES
from sftui.rules.career.dates import LAST_DAY
from sftui.rules.career.tournament import Prize
from sftui.store.disk.fields import Fields
from sftui.store.pack_entries import noting
from sftui.store.pack_tables import story_tables
from sftui.store.packs import Packs
from sftui.store.tournaments import terms_in, terms_table
from sftui.words.message import Words, msg


def load_calendar(path: Path) -> Calendar:
    file = Fields.of_file(path)
    sent = Fields(file.raw("sent"), file.table("sent").where)
    calendar = Calendar(
        day=file.number("day", 1, 1, LAST_DAY),
        seed=file.number("seed", 0, high=2**63 - 1),
        circuit=file.flag("circuit"),
        own=tuple(map(_own, file.tables("fixture"))),
        struck=file.ids("struck"),
        sent={fixture: sent.ids(fixture) for fixture in sent},
        id=file.name("id", ""),
        applied=file.ids("applied"),
    )
    file.refuse_unknown()
    if len({fixture.id for fixture in calendar.own}) < len(calendar.own):
        raise file.mistake(msg("two fixtures have one id, or one name and day."))
    return calendar


def change_calendar(path: Path, change: Callable[[Calendar], Calendar]) -> None:
    """As it now stands, or a new one. Only what differs is written, so comments stay."""
    from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

    was = load_calendar(path) if path.exists() else None
    now = change(was or Calendar())
    before, after = _table(was) if was else {}, _table(now)
    own = was.own if was else ()
    if before != after or own != now.own:
        with rewriting(path) as document:
            for name, value in after.items():
                if before.get(name) != value:
                    put(document, name, value)
            if own != now.own:
                _put_fixtures(document, own, now.own)


def _put_fixtures(
    document: MutableMapping[str, Any], before: Sequence[Fixture], after: Sequence[Fixture]
) -> None:
    """Each stays where it was typed, and only its keys that differ are written."""
    from sftui.store.disk.documents import append, put, remove_entry

    new = {fixture.id: _fixture_table(fixture) for fixture in after}
    typed = document.get(match("fixture", document) or "fixture", [])
    entries = [typed] if isinstance(typed, dict) else typed  # [fixture], for [[fixture]]
    for place, fixture in reversed([*enumerate(before)]):
        was = _fixture_table(fixture)
        if (now := new.pop(fixture.id, None)) is None:
            remove_entry(document, entries, place)
        elif now != was:
            # A key that is left out follows others: the id, the purse and the size of a team.
            unsaid = {name for name in ("id", "prize", "team") if not match(name, entries[place])}
            for name in was | now:
                if name in unsaid or was.get(name) != now.get(name):
                    put(entries[place], name, now.get(name))
    if not entries:
        put(document, "fixture", None)
    for table in new.values():
        append(document, "fixture", table)


def series_of(packs: Packs, ruleset: str) -> list[Series]:
    """An entry that cannot be read is left out, and `check` names it."""
    found: dict[str, Series] = {}
    for entry in story_tables(packs, ruleset, "fixture"):
        with noting([]):
            series = _series(entry)
            found[key(series.usual.terms.name)] = series
    return list(found.values())


def series_problems(pack: Fields) -> list[Words]:
    mistakes: list[Words] = []
    for entry in pack.tables("fixture"):
        with noting(mistakes):
            _series(entry)
    return mistakes


def _series(entry: Fields) -> Series:
    every, month = entry.number("every", 1, high=1200), entry.number("month", 1, 1, 1200)
    series = Series(_fixture(entry), every, month, entry.texts("places"))
    entry.refuse_unknown()
    return series


def _own(entry: Fields) -> Fixture:
    fixture, day = _fixture(entry), entry.number("day", None, 1, LAST_DAY)
    its_id = entry.text("id", "") or f"{key(fixture.terms.name)}-day-{day}"
    entry.refuse_unknown()
    terms = structs.replace(fixture.terms, fixture=its_id)
    return structs.replace(fixture, id=its_id, day=day, terms=terms)


def _fixture(entry: Fields) -> Fixture:
    """With no prize named, it pays the purse of its class."""
    terms = terms_in(entry)
    if "prize" not in entry:
        terms = structs.replace(terms, prize=Prize(PURSES[terms.grade]))
    size = entry.number("size", 8, 2, limits.ENTRIES)
    team = entry.number("team", 2 if terms.teams_only else 1, 1, limits.FIGHTERS // 2)
    return Fixture("", 0, terms, size, team)


def _fixture_table(fixture: Fixture) -> dict[str, object]:
    own = {"id": fixture.id, "day": fixture.day, "size": fixture.size, "team": fixture.team}
    terms = {name: value for name, value in terms_table(fixture.terms).items() if value is not None}
    return own | terms | {"prize": terms.get("prize", {})}


def _table(calendar: Calendar) -> dict[str, object]:
    return {
        "day": calendar.day,
        "seed": calendar.seed,
        "circuit": calendar.circuit or None,
        "struck": list(calendar.struck) or None,
        "id": calendar.id or None,
        "applied": list(calendar.applied) or None,
        "sent": {fixture: list(ids) for fixture, ids in calendar.sent.items() if ids} or None,
    }
