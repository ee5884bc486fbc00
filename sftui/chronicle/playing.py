"""Noticing which session is being played, from another program."""

from collections.abc import Sequence
from pathlib import Path

from sftui.chronicle.index import Stamp, stamp_of
from sftui.chronicle.ledger import Ledger
from sftui.store.chronicle import Chronicle
from sftui.store.disk.locks import is_left_by_a_crash, lock_of, locked_in
from sftui.store.packs import Packs


class Lookout:
    """A session is being played if it is open at a table, and is the last that counts or grows.

    So one that is opened only to be read is not, and nor is a what-if.
    """

    def __init__(self, chronicles: Sequence[Chronicle]) -> None:
        self._ledgers = [Ledger(chronicle, Packs()) for chronicle in chronicles]
        self._elsewhere: dict[Ledger, tuple[Stamp, list[Path]]] = {}
        self._open: dict[Path, tuple[Stamp, int]] | None = None
        """Each open session's lock and length, as last seen."""

    def look(self, followed: Path | None = None) -> Path | None:
        """Another session, if play has gone to it since the last look. A new one has no file yet.

        No session is read unless one has been opened or has grown.
        """
        ledgers = {path: ledger for ledger in self._ledgers for path in self._open_in(ledger)}
        is_first, before = self._open is None, self._open or {}
        self._open = now = {path: (stamp_of(lock_of(path)), stamp_of(path)[0]) for path in ledgers}
        changed = [path for path in now if now[path] != before.get(path) and path != followed]
        for path in sorted(changed, key=lambda path: -now[path][0][1]):  # the last opened first
            has_grown = path in before and now[path][1] > before[path][1]
            if _is_played(path, ledgers[path], has_grown) and not (
                is_first and is_left_by_a_crash(path)
            ):
                return path
        return None

    def _open_in(self, ledger: Ledger) -> list[Path]:
        stamp = stamp_of(ledger.chronicle.ledger)
        if ledger not in self._elsewhere or self._elsewhere[ledger][0] != stamp:
            self._elsewhere[ledger] = stamp, ledger.elsewhere()
        own = [path.resolve() for path in locked_in(ledger.chronicle.sessions_folder)]
        return own + [path for path in self._elsewhere[ledger][1] if any(stamp_of(lock_of(path)))]


def _is_played(path: Path, ledger: Ledger, has_grown: bool) -> bool:
    if not path.exists():
        return True
    counting = [each.path for each in ledger.sessions() if each.counts]
    return path in (counting if has_grown else counting[-1:])
