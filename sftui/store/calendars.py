"""A chronicle's `calendar.toml`, and the `[[fixture]]` entries of the packs."""

from collections.abc import Callable
from pathlib import Path

from sftui.rules.career.calendar import Calendar, Series
from sftui.rules.career.dates import LAST_DAY
from sftui.store.disk.fields import Fields
from sftui.store.packs import Packs


def load_calendar(path: Path) -> Calendar:
    file = Fields.of_file(path)
    sent = Fields(file.raw("sent"), file.table("sent").where)
    calendar = Calendar(
        day=file.number("day", 1, 1, LAST_DAY),
        seed=file.number("seed", 0, high=2**63 - 1),
        circuit=file.flag("circuit"),
        struck=file.ids("struck"),
        sent={fixture: sent.ids(fixture) for fixture in sent},
        id=file.name("id", ""),
        applied=file.ids("applied"),
    )
    file.refuse_unknown()
    return calendar


def change_calendar(path: Path, change: Callable[[Calendar], Calendar]) -> None:
    """As it now stands, or a new one. Only what differs is written, so comments stay."""
    from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

    was = load_calendar(path) if path.exists() else None
    before, after = _table(was) if was else {}, _table(change(was or Calendar()))
    if before != after:
        with rewriting(path) as document:
            for name, value in after.items():
                if before.get(name) != value:
                    put(document, name, value)


def series_of(packs: Packs, ruleset: str) -> list[Series]:
    return []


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
