"""Following a session file as another program appends to it."""

from pathlib import Path

from sftui.store import entries
from sftui.store.entries import Entry
from sftui.store.files import read_bytes

_OVERLAP = 64
"""Bytes read again each time, to notice a file that has been swapped for another."""


class Follower:
    """Takes no lock, ignores a torn tail, and parses only what is new."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._length = 0
        self._last = b""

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
        return reading.entries, afresh
