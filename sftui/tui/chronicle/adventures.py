"""Opening an adventure."""

from sftui.tui.table.table import Table


def pick(table: Table) -> None:
    raise NotImplementedError


def edit(table: Table) -> None:
    raise NotImplementedError
