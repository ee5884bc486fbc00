"""What is remembered of each session file, kept in a cache outside the chronicle.

There is a file for each session, so a new night adds one and rewrites none. Any can be deleted at
any time. What the players may know is kept apart, and is made from the public view alone.
"""

import os
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from sftui.chronicle.index import Stamp, stamp_of
from sftui.chronicle.memory.lines import Lines, Told, told_of
from sftui.chronicle.memory.moments import Moments, moments_of
from sftui.rules.basics.errors import InputError
from sftui.rules.views.table_view import Viewer
from sftui.session.play.corruption import expecting_all_there
from sftui.session.telling.replay import load_timeline
from sftui.store.disk.files import write_whole
from sftui.store.disk.ids import digest
from sftui.version import __version__
from sftui.words.language import language

_EDITION = f"{__version__}.4"
"""Raise it when what is gathered from a session changes."""


class Remembered(Struct):
    moments: Moments
    log: Told


class Archive:
    def __init__(self, chronicle: Path, viewer: Viewer) -> None:
        from platformdirs import user_cache_path

        name = f"memory-{digest([os.fsencode(chronicle), viewer.role, language()])}"
        self._folder = user_cache_path("sftui", appauthor=False) / name
        self.viewer = viewer
        self._known: dict[Path, tuple[Stamp, Remembered]] = {}

    def is_at_hand(self, path: Path) -> bool:
        return path in self._known and self._known[path][0] == stamp_of(path)

    def has(self, path: Path) -> bool:
        """Whether `of` has no need to read the session."""
        if not self.is_at_hand(path):
            stamp = stamp_of(path)
            if (found := _cached(self._file(path, stamp))) is None:
                return False
            self._known[path] = stamp, found
        return True

    def of(self, path: Path) -> Remembered:
        if not self.has(path):
            stamp = stamp_of(path)  # first, so that a write meanwhile makes it stale
            self._known[path] = stamp, self._read(path, self._file(path, stamp))
        return self._known[path][1]

    def keep_only(self, paths: Iterable[Path]) -> None:
        """Delete what is kept of other sessions, and of these as they once were."""
        wanted = {self._file(path, stamp_of(path)) for path in paths}
        with suppress(OSError):
            for file in set(self._folder.glob("[!.]*")) - wanted:
                file.unlink()

    def _file(self, path: Path, stamp: Stamp) -> Path:
        return self._folder / digest([os.fsencode(path), stamp, _EDITION], 10)

    def _read(self, path: Path, file: Path) -> Remembered:
        try:
            with expecting_all_there():
                timeline = load_timeline(path)[0]
                found = Remembered(
                    moments_of(timeline, self.viewer), told_of(timeline, self.viewer)
                )
        except InputError:  # the ledger's index has the cause
            found = Remembered(Moments(), Told(Lines(), Lines()))
        with suppress(InputError):  # it is only a cache
            write_whole(file, zlib.compress(msgspec.msgpack.encode(found), 1))
        return found


def _cached(file: Path) -> Remembered | None:
    """zlib's checksum finds any damage."""
    with suppress(OSError, zlib.error, msgspec.DecodeError):
        return msgspec.msgpack.decode(zlib.decompress(file.read_bytes()), type=Remembered)
    return None
