"""One writer to a file at a time."""

import os
from contextlib import suppress
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import in_file, writing
from sftui.words.message import msg

_CLOSE = msg("it is open in another window. Close that one.")
_CLOSE_OR_REPLAY = msg("it is open in another window. Close that one, or use `sftui replay`.")


class InUse(InputError):
    """Another window has the file open."""


def lock_of(path: Path) -> Path:
    return path.parent / f".{path.name}.lock"


def locked_in(folder: Path) -> list[Path]:
    """The files with a lock beside them, whether or not they have been made yet."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (far quicker, and this is polled)
    except OSError:
        return []
    return [folder / name[1:-5] for name in names if name[0] == "." and name.endswith(".lock")]


def is_left_by_a_crash(path: Path) -> bool:
    """Whether nobody holds a file's lock. Finding that out clears it away."""
    try:
        Lock(path).release()
    except InputError:
        return False
    return True


class Lock:
    """Held from when it is made until `release`, or until the process ends, however it ends."""

    def __init__(self, path: Path, *, can_replay: bool = False) -> None:
        from filelock import FileLock, Timeout  # slow to import, and the demo needs no lock

        self._file = lock_of(path.resolve())
        self._lock = FileLock(self._file, thread_local=False)
        with writing(path):
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise InUse(in_file(path, _CLOSE_OR_REPLAY if can_replay else _CLOSE)) from None

    def release(self) -> None:
        if self._lock.is_locked:
            # Removed while still held: filelock does not take a lock on a file that is gone.
            # Windows refuses, and there filelock removes it.
            with suppress(OSError):
                self._file.unlink()
            self._lock.release()
