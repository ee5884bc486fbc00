"""A character's prelude."""

from sftui.tui.table.table import Table


def prelude(table: Table) -> None:
    raise NotImplementedError
