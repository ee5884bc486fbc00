"""A season that is worked out in a thread of its own, while the screen answers keys."""

from collections.abc import Callable
from threading import Thread

from sftui.analysis.season import Progress
from sftui.rules.basics.errors import InputError
from sftui.rules.model.season import Season
from sftui.words.message import Words


class _Cancelled(Exception):
    pass


class Proposal:
    """It touches no file, so it can be dropped at any time."""

    def __init__(self, work: Callable[[Progress], Season]) -> None:
        self.done, self.total = 0, 0
        self.error: Words = ""
        """Why there is no season, once it is over."""
        self._season: Season | None = None
        self._fault: Exception | None = None
        self._is_cancelled = False
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def is_over(self) -> bool:
        return not self._thread.is_alive()

    @property
    def season(self) -> Season | None:
        """None until it is ready, and once it is cancelled."""
        if self._fault:  # a bug, which would otherwise be printed over the screen
            raise self._fault
        return None if self._is_cancelled else self._season

    def wait(self, seconds: float | None = None) -> Season | None:
        self._thread.join(seconds)
        return self.season

    def cancel(self) -> None:
        self._is_cancelled = True

    def _run(self, work: Callable[[Progress], Season]) -> None:
        try:
            self._season = work(self._progress)
        except _Cancelled:
            pass
        except InputError as error:
            self.error = error.words
        except Exception as fault:
            self._fault = fault

    def _progress(self, done: int, total: int) -> None:
        if self._is_cancelled:
            raise _Cancelled
        self.done, self.total = done, total
