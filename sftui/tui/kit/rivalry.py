"""The record between the two fighters of a duel, for their versus card."""

from functools import partial

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.rules.model.sheet import Record
from sftui.rules.views.table_view import FighterView, TableView, Viewer
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.errand import Errand


class Rivalry:
    """It is read behind the screen, from the files alone, so that no key waits for it."""

    def __init__(
        self, controller: Controller, ledger: Ledger, viewer: Viewer, view: TableView
    ) -> None:
        self.record: Record | None = None
        """The first side's. None until it is read, and for any fight but a duel."""
        pair = sorted((view.fighters[name] for name in view.ladder), key=lambda f: f.colour)
        if len(pair) == 2:
            own = Ledger(ledger.chronicle, ledger.packs)
            own.index = ledger.index
            memory = Memory(own, viewer)
            self.errand = Errand(controller, [partial(self._read, memory, pair)], is_short=False)

    def _read(self, memory: Memory, pair: list[FighterView]) -> None:
        for path in memory.not_at_hand():
            memory.read(path)
        first, second = (memory.persons.named(f.name, f.sheet.id if f.sheet else "") for f in pair)
        records = memory.history(first).records if first else {}
        self.record = records.get(second, Record()) if second else Record()
