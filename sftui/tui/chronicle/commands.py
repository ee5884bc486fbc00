"""The table's commands that keep the chronicle."""

from collections.abc import Callable

from sftui.tui.chronicle import encounters, night, notes, roster, tournaments, waiting
from sftui.tui.fight import results
from sftui.tui.table.table import Table


def _notes(table: Table) -> None:
    table.need_a_chronicle()
    notes.notes(table, table.ledger, table.roster)


COMMANDS: dict[str, Callable[[Table], None]] = {
    "results": results.results,
    "time": night.pass_time,
    "end_night": night.end_night,
    "encounter": encounters.start_encounter,
    "tournament": tournaments.tournaments,
    "notes": _notes,
    "waiting": lambda table: waiting.show_waiting(table, table.ledger),
    "standings": lambda table: roster.show_standings(table, table.roster),
}
