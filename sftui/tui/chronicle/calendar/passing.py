"""Days passing at the table, whatever the reason."""

from collections.abc import Callable

from sftui.chronicle.days import passing
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.table import Table


def pass_days(
    table: Table, days: int, *, doctor: bool = False, then: Callable[[], object] | None = None
) -> None:
    """`then` follows once they have passed."""
    table.override(passing(table.ledger, table.roster, days, doctor=doctor))
    if table.timeline.last_passing():
        tell_what_waits(table)
    if then:
        then()
