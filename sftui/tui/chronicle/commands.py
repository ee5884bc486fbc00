"""The table's commands that keep the chronicle."""

from collections.abc import Callable

from sftui.tui.chronicle import encounters, night, notes, results, roster, tournaments
from sftui.tui.table import Table

COMMANDS: dict[str, Callable[[Table], None]] = {
    "results": results.results,
    "time": night.pass_time,
    "end_night": night.end_night,
    "encounter": encounters.start_encounter,
    "tournament": tournaments.tournaments,
    "notes": lambda table: notes.notes(table, table.chronicle, table.roster),
    "standings": lambda table: roster.show_standings(table, table.roster),
}
