"""Reading and writing files, however people have saved them."""

import codecs
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

from sftui.rules import limits
from sftui.rules.errors import InputError, Unreadable
from sftui.rules.names import did_you_mean
from sftui.store import lenient_toml

FORMAT = 1


@cache
def bundled(folder: str) -> Path:
    """`content` or `themes`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return ((package if (package / folder).is_dir() else package.parent) / folder).resolve()


def toml_files(folder: Path) -> list[Path]:
    """In order of name. Hidden ones are editors' and macOS's own, such as `._ann.toml`."""
    return sorted(path for path in folder.glob("[!.]*.[tT][oO][mM][lL]") if not path.is_dir())


def read_bytes(path: Path, most: int = limits.SESSION_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = b"" if size > most else file.read(-1 if size else most + 1)
    except FileNotFoundError:
        beside = [other.name for other in toml_files(path.parent)]
        raise Unreadable(f"{path}: no such file.{did_you_mean(path.name, beside)}") from None
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(path) else cause_of(error)  # noqa: PTH112
        raise Unreadable(f"{path}: cannot be read: {cause}.") from None
    if max(size, len(data)) > most:
        raise Unreadable(f"{path}: larger than {most // 1_000_000} MB, the limit for such a file.")
    return data


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_toml(path: Path) -> dict[str, Any]:
    """A file that a person may have written."""
    return _parse(path)[0]


def toml_text(path: Path) -> str:
    """The text of such a file, put right as far as it takes to be valid TOML."""
    return _parse(path)[1]


def _parse(path: Path) -> tuple[dict[str, Any], str]:
    text = decode(read_bytes(path, limits.FILE_BYTES))
    try:
        return lenient_toml.parse(text)
    except ValueError as error:
        raise Unreadable(f"{path}: {error}") from None


def check_format(path: Path, stated: object, newest: int = FORMAT) -> None:
    known = [str(number) for number in range(1, newest + 1)]
    if str(stated).strip().isdecimal() and int(str(stated).strip()[:9]) > newest:
        raise Unreadable(
            f"{path}: it is in format {stated}, and this sftui reads up to {newest}. Upgrade sftui."
        )
    if str(stated).strip() not in known:
        raise Unreadable(f"{path}: format must be {' or '.join(known)}, not {stated!r}.")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {cause_of(error)}.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Write under a temporary name and rename, so that a crash leaves the old file or the new."""
    real = Path(os.path.realpath(path))  # a link stays a link
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    with writing(path):
        if real.exists() and not os.access(real, os.W_OK):  # a rename would not ask
            raise PermissionError("it is read-only")
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                with suppress(OSError):  # there is no old file, or the disk keeps no modes
                    draft.chmod(real.stat().st_mode)
                file.write(data)
                sync(file)
            _rename(draft, real)
        finally:
            with suppress(OSError):
                draft.unlink()
    _sync_folder(real.parent)


def sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # where fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # not every disk offers it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def free_name(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 … that does not exist."""
    free, number = path, 1
    while os.path.lexists(free):
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    return free


def at_home(path: Path) -> Path:
    """With a leading ~ spelt out, if it stands for anyone's home."""
    try:
        return path.expanduser()
    except RuntimeError:
        return path


def cause_of(error: OSError) -> str:
    if isinstance(error, FileExistsError):  # only ever met when making a folder
        return f"{error.filename} is a file, not a folder"
    return (error.strerror or str(error)).lower()


def said_of(error: OSError) -> str:
    return f"{error.filename}: {cause_of(error)}." if error.filename else f"{cause_of(error)}."


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while anything has either file open, as a virus scanner briefly does."""
    for pause in (0.02, 0.1, 0.4):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut. Windows and some shared disks cannot sync a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def relative(origin: str, folder: Path) -> str:
    """A sheet's path as a file in `folder` gives it, so that a chronicle can be moved whole.

    A bundled fighter's origin is just a name, and stays as it is.
    """
    if not Path(origin).is_absolute():
        return origin
    try:
        return Path(os.path.relpath(origin, folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return origin


def line_end_of(path: Path) -> str:
    """A file that is rewritten keeps its own."""
    return "\r\n" if "\r\n" in decode(read_bytes(path)) else "\n"
