"""The chronicle's one search."""

from sftui.tui.table.table import Table


def search_from(table: Table) -> None:
    raise NotImplementedError
