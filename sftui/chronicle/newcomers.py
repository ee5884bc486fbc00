"""The sheets that a season makes.

A result is told from its file's `applied`, and a deleted file has none. So `ledger.toml` lists
the newcomers who have been made, and nobody on that list is made again.
"""

from collections.abc import Collection
from pathlib import Path

from msgspec import structs

from sftui.chronicle.bin import folder_of, put_back, throw_away
from sftui.chronicle.books import Balance, Books, Line
from sftui.chronicle.claims import occasion_of
from sftui.chronicle.identity import Shelf
from sftui.rules.basics.errors import InputError
from sftui.rules.model.sheet import Sheet
from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs
from sftui.words.message import Words


def arriving(balance: Balance, made: Collection[str]) -> Line | None:
    """The line of a newcomer whose sheet is yet to be made."""
    if balance.search.found or balance.search.rivals:
        return None
    return next((x for x in balance.give if x.posting.newcomer and x.posting.id not in made), None)


def leaving(balance: Balance, made: Collection[str]) -> Line | None:
    """The line of a newcomer whose season is taken back. One with other results stays."""
    line = next((x for x in balance.take_back if x.posting.newcomer and x.posting.id in made), None)
    others = (x for x in balance.account.lines.values() if not x.posting.newcomer)
    return line if line and not any(x.is_wanted for x in others) else None


def sheet_of(line: Line) -> Sheet:
    assert line.posting.newcomer
    return structs.replace(line.posting.newcomer, applied=(line.posting.id,))


class Newcomers:
    """Makes and bins them in one delivery. Save `made` before and after: a kill is mended."""

    def __init__(self, chronicle: Chronicle, packs: Packs, books: Books) -> None:
        self.chronicle, self.packs, self.books = chronicle, packs, books
        lines = (line for account in books.accounts.values() for line in account.lines.values())
        seasons = (occasion_of(line.posting.id) for line in lines if line.posting.newcomer)
        self.made = dict.fromkeys((*books.newcomers, *seasons))
        self._binned: dict[str, Path] | None = None

    def settle(self, failures: dict[Path, Words]) -> None:
        """Those who leave go first, since another may want the name of the file."""
        books = self.books
        accounts = [
            account
            for account in books.accounts.values()
            if any(x.posting.newcomer and self._is_unsettled(x) for x in account.lines.values())
        ]
        for step in (self._leave, self._arrive):
            for account in accounts:
                where = account.folder / Path(account.owner.source).name
                try:
                    if path := step(books.balance(account)):
                        books.shelf(path.parent, "sheet").read_again(path)
                        failures.pop(where, None)
                except InputError as error:
                    failures[where] = error.words

    def _is_unsettled(self, line: Line) -> bool:
        return line.is_wanted != (line.posting.id in self.made)

    def _leave(self, balance: Balance) -> Path | None:
        found, gone = balance.search.found, None
        if found and leaving(balance, self.made):
            throw_away(self.chronicle, gone := found.path)
        for result, line in balance.account.lines.items():
            # One whom the storyteller has deleted stays on the list, and redo leaves them out.
            if result in self.made and not line.is_wanted and (found or self._in_the_bin(result)):
                del self.made[result]
        return gone

    def _arrive(self, balance: Balance) -> Path | None:
        new = arriving(balance, self.made)
        path = self._make(new) if new else None
        for result, line in balance.account.lines.items():
            is_there = path or balance.search.found or result in balance.search.mentioned
            if line.posting.newcomer and line.is_wanted and is_there:
                self.made[result] = None
        return path

    def _make(self, line: Line) -> Path:
        from sftui.store.sheet_writer import create_sheet, file_for  # tomlkit is slow to load

        if path := self._in_the_bin(line.posting.id):  # with whatever was edited before the undo
            return put_back(self.chronicle, path).resolve()
        sheet = sheet_of(line)
        path = file_for(self.chronicle.characters.resolve(), sheet.name)
        create_sheet(path, sheet, self.packs.library(sheet.ruleset))
        return path

    def _in_the_bin(self, result: str) -> Path | None:
        if self._binned is None:
            labels = Shelf(folder_of(self.chronicle), "sheet", {}).labels.values()
            self._binned = {each: label.path for label in labels for each in label.applied}
        return self._binned.get(result)
