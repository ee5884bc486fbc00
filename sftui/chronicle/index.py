"""What each session file claims, kept in a cache outside the chronicle.

The cache can be deleted at any time. A file's date only tells that it has to be read again.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from threading import Lock

import msgspec
from msgspec import Struct

from sftui.chronicle.claims import Claims
from sftui.chronicle.gathering import claims_of
from sftui.chronicle.played import Played, played_in
from sftui.chronicle.secrets import Revealed, revealed_in
from sftui.rules.basics.errors import InputError
from sftui.rules.model.events import Scouted
from sftui.rules.rulings.scouting import scouted_in
from sftui.session.play.corruption import sound_entries
from sftui.session.play.timeline import Timeline
from sftui.store.disk.files import read_bytes, without_file, write_whole
from sftui.store.disk.ids import digest
from sftui.store.sessions import entries
from sftui.version import __version__
from sftui.words.message import Words, msg

_EDITION = f"{__version__}.8"
"""Raise it when what is gathered from a session changes."""
Stamp = tuple[int, int, int, int]


class Indexed(Struct, frozen=True, omit_defaults=True):
    claims: Claims = Claims()
    opening: str = ""
    """The digest of its first step, which every copy of it shares."""
    sheets_from: str = ""
    moved_to: str = ""
    damage: Words = ""
    """Why part of the file, or all of it, cannot be read, as a sentence."""
    length: int = 0
    contents: str = ""
    """The length and the digest of its whole entries, to know an earlier copy of another file."""
    revealed: tuple[Revealed, ...] = ()
    scouted: tuple[Scouted, ...] = ()
    played: tuple[Played, ...] = ()


class Index:
    """Another thread may fill it while it is in use."""

    def __init__(self, folder: Path) -> None:
        from platformdirs import user_cache_path

        name = f"ledger-{digest([os.fsencode(folder), _EDITION])}.msgpack"
        self._path = user_cache_path("sftui", appauthor=False) / name
        self._known: dict[bytes, tuple[Stamp, Indexed]] = {}
        self._is_changed, self._changing = False, Lock()
        self.being_filled = Lock()
        """Held by a thread that is going through the sessions, to which `read_some` leaves them."""
        with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
            kind = dict[bytes, tuple[Stamp, Indexed]]
            self._known = msgspec.msgpack.decode(self._path.read_bytes(), type=kind)

    def read_some(self, paths: Iterable[Path], most_bytes: int) -> int:
        """Read on, for a screen that must not freeze. Returns how many are still to be read."""
        left, most_bytes = 0, 0 if self.being_filled.locked() else most_bytes
        for path in paths:
            stamp = stamp_of(path)
            if not self._has(path, stamp):
                left += most_bytes <= 0
                if most_bytes > 0:
                    self.of(path)
                    most_bytes -= stamp[0]
        return left

    def of(self, path: Path) -> Indexed:
        stamp = stamp_of(path)  # first, so that a write meanwhile makes it stale
        known = self._known.get(os.fsencode(path))
        if known is None or known[0] != stamp:
            known = stamp, _read(path)
            with self._changing:
                self._known[os.fsencode(path)], self._is_changed = known, True
        return known[1]

    def has(self, path: Path) -> bool:
        return self._has(path, stamp_of(path))

    def save(self) -> None:
        with self._changing:
            if self._is_changed:
                self._known = {path: each for path, each in self._known.items() if _exists(path)}
                with suppress(InputError):  # it is only a cache
                    write_whole(self._path, msgspec.msgpack.encode(self._known))
                self._is_changed = False

    def _has(self, path: Path, stamp: Stamp) -> bool:
        known = self._known.get(os.fsencode(path))
        return known is not None and known[0] == stamp


def begins_with(path: Path, other: Indexed) -> bool:
    """Whether a session file has all that the other has."""
    try:
        data = read_bytes(path)
    except InputError:
        return False
    start = entries.header_length(data)
    return _digest(data[start : start + other.length]) == other.contents


def opening_of(timeline: Timeline) -> str:
    return digest(timeline.opening) if timeline.opening else ""


def _read(path: Path) -> Indexed:
    try:
        data = read_bytes(path)
        reading = entries.read(path, data)
        try:
            claims = claims_of(timeline := Timeline(reading.entries))
        except (InputError, LookupError, ValueError):
            reading = entries.read(path, data, sound_entries(reading.entries))
            claims = claims_of(timeline := Timeline(reading.entries))
    except (InputError, LookupError, ValueError) as error:
        if isinstance(error, InputError):
            return Indexed(damage=without_file(error.words, path))
        return Indexed(damage=msg("its entries do not fit together."))
    whole = data[entries.header_length(data) : reading.length]
    moved_to = reading.entries[-1].moved_to if reading.entries else ""
    if moved_to:  # what the new file was given, by which it is known under any name
        whole = b"".join(map(entries.encode, timeline.steps))
        timeline = Timeline(timeline.steps[:1])
    damage = reading.damage and msg("{reason}.", reason=reading.damage)
    if not damage and reading.length and data[reading.length :].strip():
        damage = msg("its last entry was only half written.")
    return Indexed(
        claims,
        opening_of(timeline),
        reading.sheets_from,
        moved_to,
        damage,
        len(whole),
        _digest(whole),
        revealed_in(timeline.events),
        scouted_in(timeline.events),
        played_in(timeline.events),
    )


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def stamp_of(path: Path) -> Stamp:
    try:
        stat = path.stat()
    except OSError:
        return 0, 0, 0, 0
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns, stat.st_ino % 2**63


def _exists(path: bytes) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (unlike Path's, it never raises)
