"""Finding a fighter to bring in: by name, or by the path of a sheet."""

from collections.abc import Callable
from functools import partial

from sftui.exchange.sheet_text import sheet_lines
from sftui.rules.lineup import Entrant
from sftui.store.sheets import SheetFile
from sftui.tui.prompts.dialogs import Finder, Item
from sftui.tui.table import Table


class Recruit(Finder):
    def __init__(self, table: Table, done: Callable[[Entrant], None]) -> None:
        self.table, self.done = table, done
        sheets, errors = table.roster.everyone()
        items = [
            Item(
                file.sheet.name,
                partial(self._take, file),
                detail=file.sheet.style,
                more=sheet_lines(file.sheet, 60)[:6],
            )
            for file in sheets
        ]
        super().__init__(table, "ADD", "A name, or a sheet's path:", items, self._from_path)
        if errors:
            table.say(errors[0])

    def _take(self, file: SheetFile) -> None:
        self.done(file.entrant)
        if file.warnings:
            self.table.say(" ".join(file.warnings))

    def _from_path(self, text: str) -> list[Item]:
        if not text.strip("'\"").lower().endswith(".toml"):
            return []
        return [Item(f"Open {text}", lambda: self._take(self.table.roster.find(text.strip("'\""))))]
