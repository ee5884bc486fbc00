"""The chronicle's memory for a screen, which goes on answering keys while sessions are read."""

from functools import cache
from pathlib import Path
from threading import Lock, Thread

from sftui.chronicle.index import Index, stamp_of
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.chronicle.memory.archive import Archive
from sftui.exchange.text.chances import bar
from sftui.rules.views.table_view import STORYTELLER, Viewer
from sftui.tui.kit.controller import Controller
from sftui.words.message import msg
from sftui.words.styled import Line, styled

BYTES_AT_ONCE = 250_000
"""So little is read on the spot, sooner than a bar could be seen."""
_ONE_READER = Lock()
_archive_of = cache(Archive)
"""Screens share it, so that none reads what another has."""


class Recall:
    """Make one when a screen opens, and ask it for `memory` at each redraw.

        if memory := recall.memory:
            lines = history_lines(memory.history_of(sheet))
        else:
            lines = [recall.progress]

    The controller is redrawn as the reading goes on, and once more when it is done.
    """

    def __init__(
        self, controller: Controller, ledger: Ledger, viewer: Viewer = STORYTELLER
    ) -> None:
        self._memory = Memory(ledger, viewer, _archive_of(ledger.chronicle.folder, viewer))
        self._last_step = self._step_of(ledger)
        self._unread, self._done = self._memory.unread(), 0
        self._thread: Thread | None = None
        if sum(stamp_of(path)[0] for path in self._unread) > BYTES_AT_ONCE:
            self._index = Index(ledger.chronicle.folder)  # the table may be using its own
            self._thread = Thread(target=self._read, args=[self._unread], daemon=True)
            self._thread.start()
            controller.errands.append(self._thread.is_alive)

    @property
    def memory(self) -> Memory | None:
        """None while sessions are being read. It follows the open session, through undo too."""
        old = self._memory
        if self._thread:
            if self._thread.is_alive():
                return None
            old.ledger.index, self._thread = self._index, None
        if (step := self._step_of(old.ledger)) is not self._last_step:
            self._memory, self._last_step = Memory(old.ledger, old.viewer, old.archive), step
        return self._memory

    @property
    def progress(self) -> Line:
        """A bar, for as long as there is no `memory`."""
        done, total = self._done, len(self._unread)
        told = msg("Reading the sessions: {done} of {all}", done=done, all=total)
        return [(bar(done / max(1, total), 20), "health"), ("▏", "faint"), *styled(told, "muted")]

    def _read(self, paths: list[Path]) -> None:
        for path in paths:
            with _ONE_READER:
                self._memory.read(path, self._index)
            self._done += 1
        with _ONE_READER:
            self._index.save()

    @staticmethod
    def _step_of(ledger: Ledger) -> object:
        steps = ledger.session.timeline.steps if ledger.session else []
        return steps[-1] if steps else None
