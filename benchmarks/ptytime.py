"""Time a terminal program on a 120x36 pseudo-terminal (POSIX, standard library).

    argv = [sys.executable, "bare_app.py"]
    first_frame(argv, "keys:")             # seconds
    key_latency(argv, "keys:", "x" * 30)   # seconds, one figure a key

The terminal answers no query and draws nothing, so the figures are the
program's own. Discard one warm-up run, take medians, and compare with
bare_app.py measured in the same run.
"""

import contextlib
import fcntl
import os
import re
import select
import subprocess
import termios
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence

COLUMNS, ROWS = 120, 36
_CSI = re.compile(rb"\x1b\[[0-?]*[ -/]*[@-~]")


def first_frame(
    argv: Sequence[str],
    marker: str,
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    *,
    timeout: float = 30.0,
) -> float:
    """Return the seconds from launch until `marker` has been written.

    `marker` is text on one line of the screen; changes of style inside it are
    ignored. `env` is added to this process's environment. Raises TimeoutError
    if the marker does not come, and EOFError if the program ends first.
    """
    with _spawn(argv, env, cwd) as (fd, started):
        _await_marker(fd, marker, timeout)
        return time.perf_counter() - started


def key_latency(
    argv: Sequence[str],
    marker: str,
    keys: Iterable[str],
    env: Mapping[str, str] | None = None,
    cwd: str | os.PathLike[str] | None = None,
    *,
    quiet: float = 0.15,
    settle: float = 1.0,
    timeout: float = 30.0,
) -> list[float]:
    """Return, for each key, the seconds until the last output that follows it.

    A key is what a terminal sends for it: "j", "\\r", "\\x1b[B". The first is
    sent `settle` seconds after the first frame. Output has ended once `quiet`
    seconds pass without any; that wait is not counted. Turn off clocks and
    blinking cursors, whose output cannot be told from a key's. Raises
    TimeoutError if a key draws nothing or the output never ends.
    """
    with _spawn(argv, env, cwd) as (fd, _):
        _await_marker(fd, marker, timeout)
        time.sleep(settle)
        _drain(fd, quiet, timeout)
        latencies = []
        for key in keys:
            sent = time.perf_counter()
            os.write(fd, key.encode())
            if not _read(fd, timeout):
                raise TimeoutError(f"no output after key {key!r}")
            latencies.append(_drain(fd, quiet, timeout) - sent)
        return latencies


@contextlib.contextmanager
def _spawn(
    argv: Sequence[str],
    env: Mapping[str, str] | None,
    cwd: str | os.PathLike[str] | None,
) -> Iterator[tuple[int, float]]:
    """Run `argv` on a new pty; yield its master end and the time of launch."""
    terminal = {
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "COLUMNS": str(COLUMNS),
        "LINES": str(ROWS),
    }
    master, slave = os.openpty()
    try:
        try:
            termios.tcsetwinsize(slave, (ROWS, COLUMNS))
            started = time.perf_counter()
            child = subprocess.Popen(
                argv,
                stdin=slave,
                stdout=slave,
                stderr=slave,
                env={**os.environ, **terminal, **(env or {})},
                cwd=cwd,
                start_new_session=True,
                # Makes the pty its controlling terminal; not safe among threads.
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )
        finally:
            os.close(slave)
        try:
            yield master, started
        finally:
            child.kill()
            child.wait()
    finally:
        os.close(master)


def _read(fd: int, wait: float) -> bytes:
    """Return the next output, or nothing if none comes within `wait` seconds."""
    if not select.select([fd], [], [], wait)[0]:
        return b""
    with contextlib.suppress(OSError):  # Linux reports a closed pty as EIO
        if data := os.read(fd, 65536):
            return data
    raise EOFError("the program ended")


def _await_marker(fd: int, marker: str, timeout: float) -> None:
    deadline = time.perf_counter() + timeout
    seen = b""
    while marker.encode() not in (text := _CSI.sub(b"", seen)):
        left = deadline - time.perf_counter()
        if left <= 0:
            raise TimeoutError(f"no {marker!r} in {timeout} s: {text[-300:]!r}")
        try:
            seen += _read(fd, left)
        except EOFError:
            raise EOFError(f"ended before {marker!r}: {text[-300:]!r}") from None


def _drain(fd: int, quiet: float, timeout: float) -> float:
    """Read until `quiet` seconds pass in silence; return when output ended."""
    began = last = time.perf_counter()
    while _read(fd, quiet):
        last = time.perf_counter()
        if last - began > timeout:
            raise TimeoutError(f"output did not end in {timeout} s")
    return last
