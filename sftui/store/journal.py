"""A session file that is only appended to, and synced before anything is shown."""

import os
from collections.abc import Iterable
from pathlib import Path

from sftui.rules.errors import InputError
from sftui.store import entries
from sftui.store.entries import HEADER, Entry, Reading
from sftui.store.files import cause_of, free_name, read_bytes, write_whole
from sftui.store.locks import Lock


def read_session(path: Path) -> Reading:
    """For readers, who take no lock and ignore a torn tail."""
    return entries.read(path, read_bytes(path))


class Journal:
    """The one writer of a session file. The file is made when there is something to put in it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        """Why the last write failed. What it held is written with the next."""
        self._length = 0
        self._unsaved = b""
        self._lock = Lock(path, ", or use `sftui replay`")

    @classmethod
    def open(cls, path: Path) -> tuple["Journal", list[Entry], list[str]]:
        """The journal, what it holds, and anything that the storyteller should be told."""
        if path.exists():
            entries.check_session(path, read_bytes(path))  # before a lock file is left beside it
        journal = cls(path)
        try:
            data = read_bytes(path) if path.exists() else b""
            reading = entries.read(path, data)
            if reading.damage:
                journal.close()
                return cls._recover(path, data[: reading.length], reading)
            return journal, reading.entries, journal._cut_tail(data, reading.length)
        except InputError:
            journal.close()
            raise

    @classmethod
    def create(cls, path: Path) -> "Journal":
        if path.exists():
            raise InputError(f"{path}: it already exists, and is left as it is. Pick another name.")
        return cls(path)

    def append(self, new: Iterable[Entry]) -> None:
        """Write and sync. A failure is kept in `trouble`, so that play can go on."""
        self._unsaved += b"".join(map(entries.encode, new))
        if not self._unsaved:
            return
        try:
            if self._length:
                self._write_at_end(self._unsaved)
            else:
                self._write_first(HEADER + self._unsaved)
                self._length = len(HEADER)
        except InputError as error:
            self.trouble = str(error)
        else:
            self._length += len(self._unsaved)
            self._unsaved, self.trouble = b"", ""

    def close(self) -> None:
        self._lock.release()

    def _write_first(self, data: bytes) -> None:
        if self.path.is_file() and not data.startswith(read_bytes(self.path)):
            raise InputError(f"{self.path}: another program has changed it.")
        write_whole(self.path, data)

    def _write_at_end(self, data: bytes) -> None:
        """Opened afresh each time, in case a sync service has swapped the file under its name."""
        try:
            with self.path.open("r+b") as file:
                size = file.seek(0, os.SEEK_END)
                file.seek(self._length)
                if size < self._length or not data.startswith(file.read()):
                    raise InputError(f"{self.path}: another program has changed it.")
                file.seek(self._length)  # over what a failed write left of these same bytes
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise InputError(f"{self.path}: cannot be written: {cause_of(error)}.") from None

    def _cut_tail(self, data: bytes, length: int) -> list[str]:
        """Copy a torn tail aside, and only then cut it off."""
        self._length = length
        if length and not data[:length].endswith(b"\n"):
            self._unsaved = b"\n"
        if not length or length == len(data):
            return []
        notices = []
        if data[length:].strip():
            aside = free_name(self.path.with_name(f"{self.path.name}.torn"))
            write_whole(aside, data[length:])
            notices.append(f"The last entry was only half written. It is kept in {aside.name}.")
        try:
            os.truncate(self.path, length)
        except OSError as error:
            raise InputError(f"{self.path}: cannot be written: {cause_of(error)}.") from None
        return notices

    @classmethod
    def _recover(
        cls, path: Path, sound: bytes, reading: Reading
    ) -> tuple["Journal", list[Entry], list[str]]:
        copy = free_name(path.with_stem(f"{path.stem}-recovered"))
        write_whole(copy, sound)
        journal, found, _ = cls.open(copy)
        notice = f"{path.name}: {reading.damage}. Play goes on from before that, in {copy.name}."
        return journal, found, [notice]
