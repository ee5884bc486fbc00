"""Reading and writing files, however people have saved them."""

import math
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import did_you_mean
from sftui.store.disk import lenient_toml
from sftui.words.message import PLACEHOLDER, Msg, Words, either, msg, sentences

FORMAT = 1
UTF_8 = "UTF-8"
_ENCODINGS = {
    "ascii": UTF_8,  # with this listed, the library takes any likely UTF-8 and looks no further
    "utf_8": UTF_8,
    "utf_16": "UTF-16",
    "utf_16_be": "UTF-16",
    "utf_16_le": "UTF-16",
    "cp1252": "Windows-1252",
}
_notices: list[Words] = []


class Decoded(NamedTuple):
    text: str
    encoding: str


def in_file(where: Path | Words, problem: Words) -> Msg:
    """A problem after the file that has it, or after a place in that file."""
    place = str(where) if isinstance(where, Path) else where
    return msg("{where}: {problem}", where=place, problem=problem)


def without_file(words: Words, where: Path | str) -> Words:
    """What `in_file` was given, if the words start with that file. Otherwise, the same words."""
    if not isinstance(words, Msg) or not (opening := PLACEHOLDER.match(words.say)):
        return words
    first, problem = words.args.get(opening[1]), words.args.get("problem")
    if isinstance(problem, str | Msg) and words == in_file(str(where), problem):
        return problem
    if isinstance(first, Msg):  # a place within the file, or the first of some sentences
        return Msg(words.say, {**words.args, opening[1]: without_file(first, where)}, words.plural)
    return words


@cache
def bundled(folder: str) -> Path:
    """`content` or `themes`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[2]
    return ((package if (package / folder).is_dir() else package.parent) / folder).resolve()


def toml_files(folder: Path) -> list[Path]:
    """In order of name. Hidden ones are editors' and macOS's own, such as `._ann.toml`."""
    if not os.path.isdir(folder):  # noqa: PTH112 (unlike Path's, it never raises)
        return []
    return sorted(path for path in folder.glob("[!.]*.[tT][oO][mM][lL]") if not path.is_dir())


def read_bytes(path: Path, most: int = limits.SESSION_BYTES, *, first: int = -1) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = b"" if size > most else file.read(first if size else most + 1)
    except FileNotFoundError:
        beside = [other.name for other in toml_files(path.parent)]
        problem = sentences(msg("no such file."), did_you_mean(path.name, beside))
        raise Unreadable(in_file(path, problem)) from None
    except OSError as error:
        cause = msg("it is a folder") if os.path.isdir(path) else cause_of(error)  # noqa: PTH112
        raise Unreadable(in_file(path, msg("cannot be read: {cause}.", cause=cause))) from None
    if max(size, len(data)) > most:
        problem = msg("larger than {most} MB, the limit for such a file.", most=most // 1_000_000)
        raise Unreadable(in_file(path, problem))
    return data


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are in no encoding that users' files come in."""
    from charset_normalizer import from_bytes  # slow to load, and bundled files do without it

    best = from_bytes(
        data,
        cp_isolation=list(_ENCODINGS),
        threshold=math.inf,  # rows of dots and signs are no reason to rule an encoding out
        preemptive_behaviour=False,  # a "coding:" comment outlives the encoding that it names
    ).best()
    return None if best is None else Decoded(str(best), _ENCODINGS[best.encoding])


def read_text(path: Path, most: int = limits.FILE_BYTES) -> Decoded:
    """A file that a person may have written."""
    data = read_bytes(path, most)
    if path.is_relative_to(bundled("content")) or path.is_relative_to(bundled("themes")):
        return Decoded(data.decode(errors="replace"), UTF_8)
    if (decoded := decode(data)) is None:
        problem = msg("it is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
        raise Unreadable(in_file(path, problem))
    return decoded


def read_toml(path: Path) -> dict[str, Any]:
    return _parse(path)[0]


def toml_text(path: Path) -> str:
    """The text of a file, put right as far as it takes to be valid TOML."""
    return _parse(path)[1]


def _parse(path: Path) -> tuple[dict[str, Any], str]:
    text, encoding = read_text(path)
    try:
        return lenient_toml.parse(text)
    except (Unreadable, ValueError) as error:
        problem = error.words if isinstance(error, Unreadable) else str(error)
        raise Unreadable(in_file(path, sentences(problem, doubt_about(encoding)))) from None


def doubt_about(encoding: str) -> Words:
    """To follow a mistake in a file, which a wrong guess at its encoding may have made."""
    return "" if encoding == UTF_8 else msg("The file was read as {encoding}.", encoding=encoding)


def encoding_warning(path: Path) -> Words:
    """Nothing for a file in UTF-8, or for one that cannot be read, which its reader names."""
    try:
        encoding = read_text(path).encoding
    except Unreadable:
        return ""
    if encoding == UTF_8:
        return ""
    warning = msg("it is not UTF-8, and is read as {encoding}.", encoding=encoding)
    return in_file(path, sentences(warning, msg("If its letters look wrong, save it as UTF-8.")))


def check_format(path: Path, stated: object, newest: int = FORMAT) -> None:
    known = [str(number) for number in range(1, newest + 1)]
    if str(stated).strip().isdecimal() and int(str(stated).strip()[:9]) > newest:
        problem = msg(
            "it is in format {stated}, and this sftui reads up to {newest}. Upgrade sftui.",
            stated=str(stated),
            newest=newest,
        )
        raise Unreadable(in_file(path, problem))
    if str(stated).strip() not in known:
        problem = msg(
            "{key} must be {expected}, not {value}.",
            key="format",
            expected=either(known),
            value=repr(stated),
        )
        raise Unreadable(in_file(path, problem))


def refuse_taken(path: Path) -> None:
    if os.path.lexists(path):
        problem = msg("it already exists, and is left as it is. Pick another name.")
        raise InputError(in_file(path, problem))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, cause_of(error)) from None


def _unwritable(path: Path, cause: Words) -> InputError:
    return InputError(in_file(path, msg("cannot be written: {cause}.", cause=cause)))


def write_whole(path: Path, data: bytes, mode_of: Path | None = None) -> None:
    """Write under a temporary name and rename, so that a crash leaves the old file or the new."""
    real = Path(os.path.realpath(path))  # a link stays a link
    draft = real.with_name(f".{real.name}.{os.getpid()}.tmp")
    with writing(path):
        if real.exists() and not os.access(real, os.W_OK):  # a rename would not ask
            raise _unwritable(path, msg("it is read-only"))
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                with suppress(OSError):  # there is no old file, or the disk keeps no modes
                    draft.chmod((mode_of or real).stat().st_mode)
                file.write(data)
                sync(file)
            _rename(draft, real)
        finally:
            with suppress(OSError):
                draft.unlink()
    _sync_folder(real.parent)


def rewrite(path: Path, text: str, source: Path | None = None, loss: Words = "") -> None:
    """Put `text` in place of a file that a person may have written, as UTF-8 with its line ends.

    `source` is the file that the text came from, if that is another. `loss` says what the text
    lacks. With that, or with another encoding, the old bytes are kept and the user is told.
    """
    source = source or path
    if not source.exists():
        write_whole(path, _encoded(text))
        return
    old, encoding = read_text(source)
    data = _encoded(text.replace("\n", "\r\n" if "\r\n" in old else "\n"))
    changes = [loss] if loss else []
    if encoding != UTF_8:
        changes.append(
            msg(
                "It was not UTF-8, and was read as {encoding}: check its letters.",
                encoding=encoding,
            )
        )
    if not changes:
        write_whole(path, data)
        return
    copy = free_name(path.with_name(f"{path.name}.original"))
    write_whole(copy, read_bytes(source), mode_of=source)
    try:
        write_whole(path, data)
    except InputError:  # the original still stands, and each new try would leave another copy
        with suppress(OSError):
            copy.unlink()
        raise
    rewritten = msg("{file} is rewritten.", file=str(path))
    _notices.append(sentences(rewritten, *changes, msg("The old file is {file}.", file=copy.name)))


def _encoded(text: str) -> bytes:
    """A few words with odd signs in them can pass for another encoding, unless they are marked."""
    data = text.encode()
    return data if decode(data) == (text, UTF_8) else text.encode("utf-8-sig")


def take_notices() -> list[Words]:
    """What the user has yet to be told about files that were rewritten."""
    taken = _notices[:]
    del _notices[: len(taken)]
    return taken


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


def cause_of(error: OSError) -> Words:
    """In the operating system's own words, where they will do."""
    if isinstance(error, FileExistsError):  # only ever met when making a folder
        return msg("{path} is a file, not a folder", path=str(error.filename))
    return (error.strerror or str(error)).lower()


def said_of(error: OSError) -> Words:
    problem = msg("{reason}.", reason=cause_of(error))
    return in_file(str(error.filename), problem) if error.filename else problem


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
