"""The table's commands that keep the chronicle."""

from collections.abc import Callable

from sftui.tui.chronicle import (
    adventures,
    encounters,
    night,
    notes,
    preludes,
    roster,
    search,
    standings,
    story_prompts,
    tournaments,
    waiting,
)
from sftui.tui.fight import results
from sftui.tui.kit import rulebook
from sftui.tui.table.table import Table


def _notes(table: Table) -> None:
    table.need_a_chronicle()
    notes.notes(table, table.ledger, table.roster)


def _rules(table: Table) -> None:
    state = table.fight.state
    ruleset = state.terms.ruleset if state.fighters else ""
    house_rules = None if state.phase == "idle" else state.terms.house_rules
    rulebook.look_up_rule(table, table.roster, ruleset, house_rules)


def _calendar(table: Table, *, for_the_circuit: bool = False) -> None:
    from sftui.tui.chronicle.calendar.screen import show_calendar  # seldom needed

    table.need_a_chronicle()
    show_calendar(table, lambda: table, for_the_circuit=for_the_circuit)


COMMANDS: dict[str, Callable[[Table], None]] = {
    "results": results.results,
    "time": night.pass_time,
    "calendar": _calendar,
    "circuit": lambda table: _calendar(table, for_the_circuit=True),
    "end_night": night.end_night,
    "encounter": encounters.start_encounter,
    "tournament": tournaments.tournaments,
    "notes": _notes,
    "adventure": adventures.pick,
    "editor": adventures.edit,
    "find": search.search_from,
    "people": roster.show_roster,
    "rules": _rules,
    "prelude": preludes.prelude,
    "story_prompt": story_prompts.draw,
    "waiting": lambda table: waiting.show_waiting(table, table.ledger),
    "standings": lambda table: standings.show_standings(table, table.roster),
}
