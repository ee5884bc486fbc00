"""Following a session file as another program appends to it."""

import glob
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Branched
from sftui.store.disk.files import read_bytes
from sftui.store.sessions import entries
from sftui.store.sessions.entries import Entry
from sftui.store.sessions.journal import read_session
from sftui.words.message import msg

_OVERLAP = 64
"""Bytes read again each time, to notice a file that has been swapped for another."""
_COARSEST_CLOCK = 2.0
"""Seconds. Within so long of a change, another may leave a file's time as it was."""


class Follower:
    """Takes no lock, ignores a torn tail, and parses only what is new.

    While nothing is written, all that it does is look at the times of the file and its folder.
    """

    def __init__(self, path: Path, *, into_what_ifs: bool = True) -> None:
        self._into_what_ifs = into_what_ifs
        self._start_on(path)

    def _start_on(self, path: Path) -> None:
        self.path = path
        self._length = 0
        self._last = b""
        self._moved_to = ""
        self._old_offshoots = set(self._offshoots())
        self._file, self._folder = _Stillness(path), _Stillness(path.parent)

    def poll(self) -> tuple[list[Entry], bool]:
        """The entries written since the last poll, and whether they start the file afresh."""
        if self._file.holds():
            return [], False
        try:
            with self.path.open("rb") as file:
                file.seek(self._length - len(self._last))
                data = file.read()
        except OSError:  # not made yet, or in the middle of being replaced
            return [], False
        afresh = not self._length or not data.startswith(self._last)
        if afresh:
            data = read_bytes(self.path)
            reading, start = entries.read(self.path, data), 0
            self._length = 0
        else:
            start = len(self._last)
            reading = entries.read_more(data[start:])
        self._length += reading.length
        self._last = data[: start + reading.length][-_OVERLAP:]
        if reading.entries or afresh:
            self._moved_to = reading.entries[-1].moved_to if reading.entries else ""
        self._file.begin()
        return reading.entries, afresh

    def follow_a_move(self) -> None:
        """On to the file that play has moved to, or that has been made out of this one."""
        if self._moved_to:
            path = self.path.resolve().parent / self._moved_to
            if not os.path.isfile(path):  # noqa: PTH113 (unlike Path's, it never raises)
                raise InputError(
                    msg("Play has moved to {file}, which cannot be found.", file=path.name)
                )
            self._start_on(path)
        if self._folder.holds():
            return
        self._folder.begin()
        for path in set(self._offshoots()) - self._old_offshoots:
            self._old_offshoots.add(path)
            with suppress(InputError):
                first = [e for entry in read_session(path).entries[:1] for e in entry.override[:1]]
                is_a_branch = any(
                    isinstance(e, Branched)
                    and e.parent == self.path.name
                    and (self._into_what_ifs or not e.what_if)
                    for e in first
                )
                if is_a_branch or path.stem.startswith(f"{self.path.stem}-recovered"):
                    self._start_on(path)

    def _offshoots(self) -> Iterator[Path]:
        stem = glob.escape(self.path.stem.partition("-branch")[0])
        return self.path.parent.glob(f"{stem}-*.toml")


class _Stillness:
    """Tells that a file or a folder is as it was when last dealt with."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: tuple[object, ...] | None = None
        self._dealt_with: tuple[object, ...] | None = None

    def holds(self) -> bool:
        try:
            stat = self._path.stat()
        except OSError:
            self._seen = None
            return False
        is_recent = abs(time.time() - stat.st_mtime) < _COARSEST_CLOCK
        self._seen = None if is_recent else (stat.st_size, stat.st_mtime_ns, stat.st_ino)
        return self._seen is not None and self._seen == self._dealt_with

    def begin(self) -> None:
        """What `holds` last saw has been dealt with."""
        self._dealt_with = self._seen
