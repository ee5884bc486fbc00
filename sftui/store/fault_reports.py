"""What is left behind after an error that is the program's own fault."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from platformdirs import user_log_path

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import free_name, write_whole
from sftui.version import __version__


def write_report(error: BaseException) -> Path | None:
    """The traceback and the versions. It has no variables, so it gives away no table's secrets.

    It is for the maintainers, so it is always in English.
    """
    python = platform.python_version()
    lines = [
        f"sftui {__version__}, Python {python}, {platform.platform()}\n",  # not prose
        f"Arguments: {sys.argv[1:]}\n\n",  # not prose
        *traceback.format_exception(error),
    ]
    text = "".join(lines).encode(errors="backslashreplace")
    return keep("error", ".txt", lambda path: write_whole(path, text))


def keep(name: str, suffix: str, save_in: Callable[[Path], object]) -> Path | None:
    """Save in the user's log folder, or failing that the temporary one. None if neither will do."""
    file = f"sftui-{name}-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}"
    for folder in (lambda: user_log_path("sftui", appauthor=False), tempfile.gettempdir):
        with suppress(InputError, OSError):
            save_in(path := free_name(Path(folder()) / file))
            return path
    return None
