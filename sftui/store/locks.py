"""One writer to a file at a time."""

from contextlib import suppress
from pathlib import Path

from sftui.rules.errors import InputError
from sftui.store.files import cause_of


class InUse(InputError):
    """Another window has the file open."""


class Lock:
    """Held from when it is made until `release`, or until the process ends, however it ends."""

    def __init__(self, path: Path, instead: str = "") -> None:
        from filelock import FileLock, Timeout  # slow to import, and the demo needs no lock

        real = path.resolve()
        self._file = real.parent / f".{real.name}.lock"
        self._lock = FileLock(self._file, thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            raise InUse(f"{path}: it is open in another window. Close that one{instead}.") from None
        except OSError as error:
            raise InputError(f"{path}: cannot be written: {cause_of(error)}.") from None

    def release(self) -> None:
        if self._lock.is_locked:
            # Removed while still held: filelock does not take a lock on a file that is gone.
            with suppress(OSError):
                self._file.unlink()
            self._lock.release()
