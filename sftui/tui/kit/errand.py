"""Files that are read in the background, while the screen goes on answering keys."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from sftui.chronicle.index import stamp_of
from sftui.exchange.text.chances import bar
from sftui.tui.kit.controller import Controller
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

_ONE_AT_A_TIME = Lock()
"""Two errands may want the same file, and the second then finds it read."""


def size_of(paths: Iterable[Path]) -> int:
    return sum(stamp_of(path)[0] for path in paths)


class Errand:
    """The controller is redrawn as it goes on, and once more when it is done."""

    def __init__(
        self, controller: Controller, jobs: Sequence[Callable[[], object]], *, is_short: bool
    ) -> None:
        """One that is short is done on the spot, sooner than a bar could be seen."""
        self._jobs, self._done = jobs, 0
        if is_short:
            self._run()
        else:
            Thread(target=self._run, daemon=True).start()
            controller.errands.append(lambda: not self.is_done)

    @property
    def is_done(self) -> bool:
        return self._done == len(self._jobs)

    def progress(self, what: Words) -> Line:
        done, total = self._done, len(self._jobs)
        told = msg("{what}: {done} of {all}", what=what, done=done, all=total)
        return [(bar(done / max(1, total), 20), "health"), ("▏", "faint"), *styled(told, "muted")]

    def _run(self) -> None:
        for job in self._jobs:
            # A job only fills a cache. What fails here fails again when it is wanted, and is told.
            with _ONE_AT_A_TIME, suppress(Exception):
                job()
            self._done += 1
