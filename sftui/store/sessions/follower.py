"""Following a session file as another program appends to it."""

import glob
import os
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


class Follower:
    """Takes no lock, ignores a torn tail, and parses only what is new."""

    def __init__(self, path: Path) -> None:
        self._start_on(path)

    def _start_on(self, path: Path) -> None:
        self.path = path
        self._length = 0
        self._last = b""
        self._moved_to = ""
        self._old_offshoots = set(self._offshoots())

    def poll(self) -> tuple[list[Entry], bool]:
        """The entries written since the last poll, and whether they start the file afresh."""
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
        for path in set(self._offshoots()) - self._old_offshoots:
            self._old_offshoots.add(path)
            with suppress(InputError):
                first = [e for entry in read_session(path).entries[:1] for e in entry.override[:1]]
                is_a_branch = any(
                    isinstance(e, Branched) and e.parent == self.path.name for e in first
                )
                if is_a_branch or path.stem.startswith(f"{self.path.stem}-recovered"):
                    self._start_on(path)

    def _offshoots(self) -> Iterator[Path]:
        stem = glob.escape(self.path.stem.partition("-branch")[0])
        return self.path.parent.glob(f"{stem}-*.toml")
