"""Files that are read in the background, while the screen goes on answering keys."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from sftui.chronicle.index import stamp_of
from sftui.exchange.text.chances import bar
from sftui.tui.kit.controller import Controller
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

_SECONDS_A_TURN = 0.001
"""A key waits for the interpreter many times on its way to the screen, by default 5 ms each."""


def size_of(paths: Iterable[Path]) -> int:
    return sum(stamp_of(path)[0] for path in paths)


class Errand:
    """The controller is redrawn as it goes on, and once more when it is done."""

    def __init__(
        self, controller: Controller, jobs: Sequence[Callable[[], object]], *, is_short: bool
    ) -> None:
        """One that is short is done on the spot, sooner than a bar could be seen."""
        self._jobs, self._done = jobs, 0
        self._thread = Thread(target=self._run_behind, daemon=True)
        if is_short:
            self._run()
        else:
            self._thread.start()
            controller.errands.append(lambda: not self.is_done)

    @property
    def is_done(self) -> bool:
        return self._done == len(self._jobs)

    def progress(self, what: Words) -> Line:
        done, total = self._done, len(self._jobs)
        told = msg("{what}: {done} of {all}", what=what, done=done, all=total)
        return [(bar(done / max(1, total), 20), "health"), ("▏", "faint"), *styled(told, "muted")]

    def wait(self) -> None:
        if not self.is_done:
            self._thread.join()

    def _run_behind(self) -> None:
        sys.setswitchinterval(_SECONDS_A_TURN)
        self._run()

    def _run(self) -> None:
        for job in self._jobs:
            # A job only fills a cache. What fails here fails again when it is wanted, and is told.
            with suppress(Exception):
                job()
            self._done += 1
