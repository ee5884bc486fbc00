"""Keeping a walk-on."""

from sftui.tui.table.table import Table


def keep(table: Table) -> None:
    raise NotImplementedError
