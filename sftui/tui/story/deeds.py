"""Honor or Glory for a deed, at any moment."""

from sftui.tui.table.table import Table


def deed(table: Table) -> None:
    raise NotImplementedError
