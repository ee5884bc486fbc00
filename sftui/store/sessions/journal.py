"""A session file that is only appended to, and synced before anything is shown."""

import os
from collections.abc import Iterable
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import (
    free_name,
    in_file,
    read_bytes,
    refuse_taken,
    relative,
    sync,
    write_whole,
    writing,
)
from sftui.store.disk.locks import InUse, Lock
from sftui.store.sessions import entries
from sftui.store.sessions.entries import Entry, Reading
from sftui.words.message import Words, msg


def read_session(path: Path, sound: int | None = None) -> Reading:
    """For readers, who take no lock and ignore a torn tail."""
    return entries.read(path, read_bytes(path), sound)


def holds_a_session(path: Path) -> bool:
    """Judged by its first lines, since a long one takes a second to parse."""
    try:
        return entries.is_session(read_bytes(path, first=entries.KIND_WITHIN))
    except InputError:
        return False


class Journal:
    """The one writer of a session file. The file is made when there is something to put in it.

    Nothing is written but by `append`, so a session opens on a full or a read-only disk too.
    """

    def __init__(self, path: Path, folder: Path | None = None) -> None:
        self.path = path
        self.folder = folder or path.resolve().parent
        """Where the paths of its fighters' sheets start from: where the session began."""
        self.trouble: Words = ""
        """Why the last write failed. What it held is written with the next."""
        self._length = 0
        self._unsaved = b""
        self._torn: tuple[Path, bytes] | None = None
        """A half-written entry that is still to be cut off, and where it will be kept."""
        self._lock: Lock | None = None
        try:
            self._hold()
        except InUse:
            raise
        except InputError as error:
            self.trouble = error.words

    @classmethod
    def open(
        cls, path: Path, sound: int | None = None
    ) -> tuple["Journal", list[Entry], list[Words]]:
        """The journal, what it holds, and anything that the storyteller should be told.

        `sound` is how many entries make sense, if the caller has found that not all do.
        """
        if path.exists():
            start = read_bytes(path, first=entries.KIND_WITHIN)
            entries.check_session(path, start)  # before a lock file is left beside it
        journal = cls(path)
        try:
            data = read_bytes(path) if path.exists() else b""
            reading = entries.read(path, data, sound)
        except InputError:
            journal.close()
            raise
        if reading.sheets_from and (began := journal.folder / reading.sheets_from).is_dir():
            journal.folder = began.resolve()  # if there is none, the file has been moved back
        if reading.damage:
            journal.close()
            return journal._recover(data[: reading.length], reading)
        return journal, reading.entries, journal._take_up(data, reading.length)

    @classmethod
    def create(cls, path: Path, folder: Path | None = None) -> "Journal":
        refuse_taken(path)
        return cls(path, folder)

    def append(self, new: Iterable[Entry]) -> None:
        """Write and sync. A failure is kept in `trouble`, so that play can go on."""
        self._unsaved += b"".join(map(entries.encode, new))
        if not (self._unsaved or self._torn):
            return
        try:
            self._hold()
            self._cut_tail()
            if self._unsaved:
                self._length += self._write_at_end() if self._length else self._write_first()
        except InputError as error:
            self.trouble = error.words
        else:
            self._unsaved, self.trouble = b"", ""

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _hold(self) -> None:
        self._lock = self._lock or Lock(self.path, can_replay=True)

    def _write_first(self) -> int:
        sheets_from = relative(str(self.folder), self.path.resolve().parent)
        data = entries.header("" if sheets_from == "." else sheets_from) + self._unsaved
        with writing(self.path):
            if self.path.is_file() and not data.startswith(read_bytes(self.path)):
                raise self._changed()
        write_whole(self.path, data)
        return len(data)

    def _write_at_end(self) -> int:
        """Opened afresh each time, in case a sync service has swapped the file under its name."""
        with writing(self.path), self.path.open("r+b") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(self._length)
            if size < self._length or not self._unsaved.startswith(file.read()):
                raise self._changed()
            file.seek(self._length)  # over what a failed write left of these same bytes
            file.write(self._unsaved)
            sync(file)
        return len(self._unsaved)

    def _take_up(self, data: bytes, length: int) -> list[Words]:
        """Carry on after the first `length` bytes of what the file holds."""
        self._length, tail = length, data[length:]
        if length and not data[:length].endswith(b"\n"):
            self._unsaved = b"\n"
        if not tail:
            return []
        aside = free_name(self.path.with_name(f"{self.path.name}.torn"))
        self._torn = aside, tail
        notice = msg("The last entry was only half written. It goes to {file}.", file=aside.name)
        return [notice] if tail.strip() else []

    def _cut_tail(self) -> None:
        """Copy a torn tail aside, and only then cut it off."""
        if self._torn is None:
            return
        aside, tail = self._torn
        with writing(self.path), self.path.open("r+b") as file:
            file.seek(self._length)
            if file.read() != tail:
                raise self._changed()
            if tail.strip():
                write_whole(aside, tail)
            file.truncate(self._length)
        self._torn = None

    def _recover(
        self, sound: bytes, reading: Reading
    ) -> tuple["Journal", list[Entry], list[Words]]:
        """Go on in a copy of what precedes the damage: the same copy each time."""

        def told(copy: Path) -> Words:
            notice = msg(
                "{damage}. Play goes on from before that, in {file}.",
                damage=reading.damage,
                file=copy.name,
            )
            return in_file(self.path.name, notice)

        first = self.path.with_stem(f"{self.path.stem}-recovered")
        whole = sound[entries.header_length(sound) :]
        if first.is_file() and whole in read_bytes(first):
            journal, found, notices = self.open(first)
            return journal, found, [told(first), *notices]
        journal = Journal(free_name(first), self.folder)
        journal._unsaved = whole
        return journal, reading.entries, [told(journal.path)]

    def _changed(self) -> InputError:
        return InputError(in_file(self.path, msg("another program has changed it.")))
