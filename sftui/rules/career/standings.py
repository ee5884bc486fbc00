"""The order of the fighters in each division, as their sheets have it."""

from collections.abc import Sequence

from msgspec import Struct, structs

from sftui.rules.basics.names import key
from sftui.rules.career.rank import DIVISIONS, home_division, rank_in, with_matches
from sftui.rules.model.sheet import Record, Sheet
from sftui.rules.model.state import State


class Placing(Struct, frozen=True):
    sheet: Sheet
    division: str
    rank: int
    record: Record
    place: int = 0
    """From 1. Those who are level share it, and the retired have none."""


def standings(sheets: Sequence[Sheet]) -> dict[str, list[Placing]]:
    """By Rank, then most wins, then fewest losses.

    Where there is a circuit, its rivals and the party are listed before their first match.
    """
    has_circuit = any(sheet.rival for sheet in sheets)
    listed: dict[str, list[Sheet]] = {division: [] for division in DIVISIONS}
    for sheet in sheets:
        is_on_it = sheet.rival or (has_circuit and sheet.is_played)
        for division in {*sheet.records, *([home_division(sheet)] if is_on_it else [])}:
            listed.setdefault(division, []).append(sheet)
    return {division: _placed(division, own) for division, own in listed.items() if own}


def with_tonights(sheet: Sheet, state: State) -> Sheet:
    """With the matches that a session has yet to write back."""
    for name, gains in state.gains.items():
        if sheet.id and state.fighters[name].character == sheet.id:
            sheet = with_matches(sheet, gains.records, gains.standings)
    return sheet


def _placed(division: str, sheets: list[Sheet]) -> list[Placing]:
    def merit(each: Placing) -> tuple[int, int, int]:
        return -each.rank, -each.record.wins, each.record.losses

    rows = [
        Placing(sheet, division, rank_in(sheet, division), sheet.records.get(division, Record()))
        for sheet in sheets
    ]
    rows.sort(key=lambda each: (each.sheet.retired, merit(each), key(each.sheet.name)))
    places: dict[tuple[int, int, int], int] = {}
    return [
        structs.replace(each, place=0 if each.sheet.retired else places.setdefault(merit(each), n))
        for n, each in enumerate(rows, 1)
    ]
