"""The screens that were left for home, and wait there as they were."""

from pathlib import Path

from sftui.tui.kit.controller import Controller
from sftui.tui.table.table import Table


class LeftOpen:
    def __init__(self) -> None:
        self.screen: Controller | None = None
        """The one that was on show."""
        self.tables: list[Table] = []
        """The latest is last. Each holds its file's lock, or is the only copy of its session."""

    @property
    def latest(self) -> Controller | None:
        return self.screen or next(reversed(self.tables), None)

    def add(self, screen: Controller) -> None:
        self.put_away()
        self.screen = screen
        self.tables += [each for each in screen.trail if type(each) is Table]

    def take(self, screen: Controller) -> Controller:
        """To go back to it."""
        if screen is self.screen:
            self.screen = None
        self.put_away()
        self.tables = [table for table in self.tables if table not in screen.trail]
        return screen

    def table_at(self, path: Path) -> Table | None:
        journals = ((table, table.session.journal) for table in self.tables)
        return next((t for t, j in journals if j and j.path.resolve() == path.resolve()), None)

    def put_away(self) -> None:
        """All but the tables. A draft is kept in its file, and its lock is let go."""
        for each in self.screen.trail if self.screen else ():
            each.put_away()
        self.screen = None

    def close_the_saved(self) -> None:
        """Before another session is played. One that is in no file goes on waiting."""
        self.put_away()
        for table in filter(is_saved, self.tables):
            table.prompt.close()
            table.close()
        self.tables = [table for table in self.tables if not is_saved(table)]


def is_saved(table: Table) -> bool:
    return table.session.saved_in is not None
