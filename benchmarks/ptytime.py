"""Time a terminal program on a 120x36 pseudo-terminal (POSIX, standard library).

    with Terminal([sys.executable, "bare_app.py"]) as terminal:
        terminal.wait_for("keys:")   # seconds since launch
        terminal.press("x")          # seconds to repaint

The terminal answers no query and draws nothing, so the figures are the program's own.
"""

import contextlib
import fcntl
import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self

COLUMNS, ROWS = 120, 36
TIMEOUT = 120.0
QUIET = 0.08
"""Output has ended once so many seconds pass without any. That wait is not counted."""
BETWEEN_FRAMES = 0.015
_CSI = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")
_SETTINGS = {
    "TERM": "xterm-256color",
    "COLORTERM": "truecolor",
    "COLUMNS": str(COLUMNS),
    "LINES": str(ROWS),
}


class Terminal:
    """A program on a pseudo-terminal of its own. It is killed at the end of a `with` block."""

    def __init__(self, argv: Sequence[str]) -> None:
        self.peak_bytes = 0
        """Its greatest resident memory, once it has ended. Never less than this process's own."""
        self._master, slave = os.openpty()
        try:
            termios.tcsetwinsize(slave, (ROWS, COLUMNS))
            self._started = time.perf_counter()
            self._child = subprocess.Popen(
                argv,
                stdin=slave,
                stdout=slave,
                stderr=slave,
                env=os.environ | _SETTINGS,
                start_new_session=True,
                # Makes the pty its controlling terminal; not safe among threads.
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )
        finally:
            os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._child.returncode is None:
            os.killpg(self._child.pid, signal.SIGKILL)  # with any workers that it started
            self._reap()
        os.close(self._master)

    def wait_for(self, marker: str) -> float:
        """Seconds from launch until `marker`, which is text on one line, has been written."""
        seen = b""
        while marker.encode() not in (text := _CSI.sub(b"", seen)):
            try:
                seen += self._read_some()
            except (EOFError, TimeoutError) as error:
                raise type(error)(f"{error} before {marker!r}: {text[-600:]!r}") from None
        return time.perf_counter() - self._started

    def wait_for_end(self) -> float:
        """Seconds from launch until the program has ended, which it must do without an error."""
        seen = b""
        with contextlib.suppress(EOFError):
            while True:
                seen += self._read_some()
        self._reap()
        if self._child.returncode:
            raise RuntimeError(f"exit status {self._child.returncode}: {seen[-600:]!r}")
        return time.perf_counter() - self._started

    def press(self, key: str) -> float:
        """Seconds until the last output that follows a key, such as "j", "\\r" or "\\x1b[B"."""
        sent = time.perf_counter()
        os.write(self._master, key.encode())
        self._read_some()
        return self.settle(QUIET) - sent

    def press_to_first_frame(self, key: str) -> float:
        """Seconds until the frame that follows a key is whole. Any more are left to play out."""
        sent = time.perf_counter()
        os.write(self._master, key.encode())
        self._read_some()
        seconds = self.settle(BETWEEN_FRAMES) - sent
        self.settle(0.25)
        return seconds

    def processor_time(self, seconds: float) -> float:
        """How much of so many seconds, with no key pressed, it spends working. Only on Linux."""

        def so_far() -> float:
            threads = Path(f"/proc/{self._child.pid}/task").glob("*/schedstat")
            return sum(int(thread.read_text("utf-8").split()[0]) for thread in threads) / 1e9

        before = so_far()
        self.settle(seconds)
        return so_far() - before

    def press_for(self, key: str, marker: str) -> float:
        """Seconds until `marker` follows a key, on a screen that is never quiet."""
        sent = time.perf_counter()
        os.write(self._master, key.encode())
        return self.wait_for(marker) + self._started - sent

    def settle(self, quiet: float = 0.5) -> float:
        """Read until so many seconds pass in silence. Returns when the output ended."""
        began = last = time.perf_counter()
        while self._read(quiet):
            last = time.perf_counter()
            if last - began > TIMEOUT:
                raise TimeoutError("the output does not end")
        return last

    def _read_some(self) -> bytes:
        if data := self._read(TIMEOUT):
            return data
        raise TimeoutError("the program fell silent")

    def _read(self, wait: float) -> bytes:
        """The next output, or nothing if none comes within `wait` seconds."""
        if not select.select([self._master], [], [], wait)[0]:
            return b""
        with contextlib.suppress(OSError):  # Linux reports a closed pty as EIO
            if data := os.read(self._master, 65536):
                return data
        raise EOFError("the program ended")

    def _reap(self) -> None:
        _, status, usage = os.wait4(self._child.pid, 0)
        self._child.returncode = os.waitstatus_to_exitcode(status)
        self.peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
