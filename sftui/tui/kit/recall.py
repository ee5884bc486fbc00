"""The chronicle's memory for a screen, which goes on answering keys while sessions are read."""

from functools import cache, partial
from pathlib import Path
from weakref import WeakKeyDictionary

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.chronicle.memory.archive import Archive
from sftui.exchange.text import history
from sftui.rules.model.sheet import Sheet
from sftui.rules.views.table_view import STORYTELLER, Viewer
from sftui.store.disk.files import toml_files
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.errand import Errand, size_of
from sftui.words.language import language
from sftui.words.message import Words, msg
from sftui.words.styled import Line

BYTES_AT_ONCE = 250_000


def _archive_of(chronicle: Path, viewer: Viewer) -> Archive:
    return _shared_archive(chronicle, viewer, language())


@cache
def _shared_archive(chronicle: Path, viewer: Viewer, _language: str) -> Archive:
    """Screens share it, so that none reads what another has."""
    return Archive(chronicle, viewer)


class Recall:
    """Make one when a screen opens, and ask it for `memory` at each redraw.

    if memory := recall.memory:
        lines = history_lines(memory.history_of(sheet))
    else:
        lines = [recall.progress]
    """

    def __init__(
        self, controller: Controller, ledger: Ledger, viewer: Viewer = STORYTELLER
    ) -> None:
        memory = self._memory = Memory(ledger, viewer, _archive_of(ledger.chronicle.folder, viewer))
        self._last_step = _step_of(ledger)
        paths = memory.not_at_hand()
        jobs = [partial(memory.read, path) for path in paths]
        self._errand = Errand(controller, jobs, is_short=size_of(paths) <= BYTES_AT_ONCE)

    @property
    def memory(self) -> Memory | None:
        """None while sessions are being read. It follows the open session, through undo too."""
        old = self._memory
        if not self._errand.is_done:
            return None
        if (step := _step_of(old.ledger)) is not self._last_step:
            self._memory, self._last_step = Memory(old.ledger, old.viewer, old.archive), step
        return self._memory

    @property
    def progress(self) -> Line:
        """A bar, for as long as there is no `memory`."""
        return self._errand.progress(msg("Reading the sessions"))


def _step_of(ledger: Ledger) -> object:
    steps = ledger.session.timeline.steps if ledger.session else []
    return steps[-1] if steps else None


def last_seen(controller: Controller, ledger: Ledger, sheet: Sheet) -> Words:
    """Where they were before tonight, as "Last seen in session 4, The quay". Ask at each redraw.

    It is empty for someone new, and until the sessions have been read.
    """
    if ledger.open_path() is None:
        return ""
    if ledger not in _before_tonight:
        _before_tonight[ledger] = _BeforeTonight(controller, ledger)
    return _before_tonight[ledger].last_seen(sheet)


class _BeforeTonight:
    """It is gathered once, from the files alone, so that play can go on meanwhile."""

    def __init__(self, controller: Controller, ledger: Ledger) -> None:
        own = Ledger(ledger.chronicle, ledger.packs)
        own.index, self._path = ledger.index, ledger.open_path()
        memory = self._memory = Memory(own, archive=_archive_of(own.chronicle.folder, STORYTELLER))
        paths = own.session_paths()
        is_short = size_of([*paths, *toml_files(own.chronicle.characters)]) <= BYTES_AT_ONCE
        jobs = [partial(memory.read, path) for path in paths]
        self._errand = Errand(controller, [*jobs, lambda: memory.persons], is_short=is_short)

    def last_seen(self, sheet: Sheet) -> Words:
        memory = self._memory
        if not (self._errand.is_done and (person := memory.persons.named(sheet.name, sheet.id))):
            return ""
        tonight = next((night for night in memory.nights if night.path == self._path), None)
        return history.last_seen(memory.lately(person), before=tonight)


_before_tonight: WeakKeyDictionary[Ledger, _BeforeTonight] = WeakKeyDictionary()
