"""Days passing at the table, whatever the reason."""

from collections.abc import Callable

from sftui.chronicle.days import due, has_a_circuit, passing
from sftui.rules.basics.errors import InputError
from sftui.rules.career import time
from sftui.tui.kit.dialogs import Meanwhile, NumberField
from sftui.tui.kit.digits import TWO_DIGITS
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg


def between_fights(table: Table) -> None:
    if table.fight.state.phase != "idle":
        raise InputError(msg("A fight is on. {key} can end it.", key=table.keymap["overrule"]))


def ask_days(table: Table, *, doctor: bool) -> None:
    def passed(days: int) -> None:
        pass_days(table, days, doctor=doctor)

    question = msg("How many days?")
    table.ask(NumberField(table, keyword("TIME"), question, passed, 1, usual=TWO_DIGITS))


def pass_days(
    table: Table, days: int, *, doctor: bool = False, then: Callable[[], object] | None = None
) -> None:
    """`then` follows once they have passed."""

    def passed() -> None:
        if table.timeline.last_passing():
            tell_what_waits(table)
        if then:
            then()

    def plainly() -> None:
        table.override(passing(table.ledger, table.roster, days, doctor=doctor))
        passed()

    def by_the_circuit() -> None:
        from sftui.tui.chronicle.circuit.passing import propose  # the generator is slow to load

        propose(table, days, passed, plainly, doctor, leads_on=bool(then))

    time.days(table.fight, days)  # it refuses too many, before any is worked out
    is_on = table.roster.home and table.session.journal and has_a_circuit(table.chronicle)
    if is_on and due(table.ledger, table.roster, days):
        table.ask(Meanwhile(table, keyword("CIRCUIT"), msg("Reading the sheets."), by_the_circuit))
    else:
        plainly()
