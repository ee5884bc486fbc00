"""Story prompts, drawn from the party's own Backgrounds."""

from sftui.tui.table.table import Table


def draw(table: Table) -> None:
    raise NotImplementedError
