"""The session as a whole: replaying it, and carrying on in another file."""

from pathlib import Path

from sftui.tui.kit.destinations import OpenReplay, Source
from sftui.tui.kit.saving import ask_file
from sftui.tui.table.table import Table


def replay(table: Table) -> None:
    path = table.session.saved_in
    source = Source(path, lambda: table.roster) if path else None
    table.go_to(OpenReplay(table.timeline, source))


def save_as(table: Table) -> None:
    def save_in(path: Path) -> None:
        from sftui.tui.table.delivery import catch_up  # a fight starts sooner without these

        table.session.save_as(path)
        catch_up(table)

    ask_file(table, "session", save_in)
