"""The one line of news with which a session opens."""

from sftui.chronicle.ledger import Ledger
from sftui.tui.kit.errand import Errand
from sftui.tui.table.table import Table
from sftui.words.message import Words


class FreshNews:
    """It is read behind the screen, from the files alone, so that no key waits for it."""

    def __init__(self, table: Table) -> None:
        self.headline: Words = ""
        self._ledger = Ledger(table.chronicle, table.roster.packs)
        self._ledger.index = table.ledger.index
        self._sheets = [file.sheet for file in table.roster.own()]
        self.errand = Errand(table, [self._read], is_short=False)

    def _read(self) -> None:
        from sftui.chronicle.memory import Memory  # home opens sooner without these
        from sftui.chronicle.news import front_page

        memory = Memory(self._ledger)
        for path in memory.not_at_hand():
            memory.read(path)
        self.headline = next((each.words for each in front_page(self._sheets, memory).fresh), "")
