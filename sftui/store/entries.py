"""The format of a session file: a header, then entries that each show that they are whole."""

import operator
import re
from functools import lru_cache, reduce
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import rtoml

from sftui.rules.answers import Answer, Call
from sftui.rules.errors import Unreadable
from sftui.rules.events import Event
from sftui.rules.names import plain
from sftui.store.files import check_format, decode

if TYPE_CHECKING:
    AnyAnswer = Answer
    AnyEvent = Event
else:
    AnyAnswer = reduce(operator.or_, Answer.__subclasses__() + Call.__subclasses__())
    AnyEvent = reduce(operator.or_, Event.__subclasses__())

SESSION_FORMAT = 2
"""Format 1 reads the same. It has no ids for its characters, and no sittings."""
# The kind comes first, or else a file of just `format = 1` would pass for a torn header.
_START = f'kind = "sftui session"\nformat = {SESSION_FORMAT}\n'.encode()
_HEADERS = [
    f'kind = "sftui session"\nformat = {number}\nwhole = true\n'.encode()
    for number in range(1, SESSION_FORMAT + 1)
]
HEADER = _START + b"whole = true\n"
_KIND = re.compile(rb'^(?:\xef\xbb\xbf)?kind = "sftui session"', re.MULTILINE)
_WHOLE = re.compile(rb"\nwhole = true(?:\r?\n|\r?\Z)")
_BATCH = 100
"""Entries parsed at a time. A whole long file at once is slower, and takes far more memory."""


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """An answer or an override, with the events it caused; or an undo or redo of so many."""

    answer: AnyAnswer | None = None
    automatic: bool = False
    """No person gave it, so undo goes on past it."""
    override: tuple[AnyEvent, ...] = ()
    events: tuple[AnyEvent, ...] = ()
    undo: int = 0
    redo: int = 0
    sitting: int = 0
    """Counts the times that the chronicle's play has been taken up, so no order rests on a date."""
    moved_to: str = ""
    """The file that play went on in, from this one's folder. Such an entry is no step."""


_KEYS = {*Entry.__struct_fields__, "whole"}


class Reading(msgspec.Struct, frozen=True):
    entries: list[Entry]
    length: int
    """The bytes that they take up. What follows is a torn tail, or damage."""
    damage: str = ""
    sheets_from: str = ""
    """The way to the folder that the session began in, if it has been saved elsewhere since."""


def header(sheets_from: str) -> bytes:
    if not sheets_from:
        return HEADER
    return _START + f"sheets_from = {_string(plain(sheets_from))}\nwhole = true\n".encode()


def header_length(data: bytes) -> int:
    return found.end() if (found := _WHOLE.search(data)) else 0


def encode(entry: Entry) -> bytes:
    lines = ["", "[[entry]]"]
    for name, value in msgspec.to_builtins(entry).items():
        if name in ("override", "events"):
            lines += [f"{name} = [", *(f"  {_inline(event)}," for event in value), "]"]
        else:
            lines.append(f"{name} = {_inline(value)}")
    return "\n".join([*lines, "whole = true", ""]).encode()


def is_session(data: bytes) -> bool:
    return bool(_KIND.search(data[:400])) or _is_torn_header(data) or _is_in_utf16(data)


def _is_torn_header(data: bytes) -> bool:
    return any(header.startswith(data) for header in _HEADERS)


def _is_in_utf16(data: bytes) -> bool:
    return b"\0" in data[:8] and bool(_KIND.search(decode(data[:800]).encode()))


def check_session(path: Path, data: bytes) -> None:
    if _is_in_utf16(data):
        raise Unreadable(f"{path}: this session has been saved as UTF-16. Save it as UTF-8.")
    if not is_session(data):
        raise Unreadable(f"{path}: not a session file. `sftui play` and `run --save` make those.")


def read(path: Path, data: bytes, sound: int | None = None) -> Reading:
    """Every whole entry of a session file, up to any damage, or else the first `sound` of them."""
    check_session(path, data)
    start = header_length(data)
    if not start and _is_torn_header(data[: len(_START)]) and b"[[entry]]" not in data:
        return Reading([], 0)
    try:
        stated = rtoml.loads(data[: start or 400].decode("utf-8-sig"))
    except ValueError:
        stated = {}
    if not start or "format" not in stated or "entry" in stated:
        lines = ", then ".join(f"`{line}`" for line in HEADER.decode().splitlines())
        raise Unreadable(f"{path}: its first lines are damaged. They should be {lines}.")
    check_format(path, stated["format"], SESSION_FORMAT)
    rest = read_more(data[start:], data.count(b"\n", 0, start))
    found, length, damage = rest.entries, start + rest.length, rest.damage
    if sound is not None and sound < len(found):
        found, length = found[:sound], [end.end() for end in _WHOLE.finditer(data)][sound]
        line = data.count(b"\n", 0, length) + 2
        damage = f"the entry at line {line} does not fit those before it"
    return Reading(found, length, damage, str(stated.get("sheets_from", "")))


def read_more(data: bytes, lines_before: int = 0) -> Reading:
    """The whole entries in bytes that start where an entry ended."""
    bounds = [0, *(found.end() for found in _WHOLE.finditer(data))]
    entries: list[Entry] = []
    size = _BATCH
    while (done := len(entries)) < len(bounds) - 1:
        start, until = bounds[done], min(done + size, len(bounds) - 1)
        try:
            entries += _decode(data[start : bounds[until]], until - done)
        except ValueError as error:
            if size == 1:
                line = lines_before + data.count(b"\n", 0, start) + _line_of(error)
                return Reading(entries, start, f"it is damaged at line {line}")
            size = 1
    return Reading(entries, bounds[-1])


def _line_of(error: ValueError) -> int:
    """Counted from the blank line above an entry. Where the error does not say, its first."""
    if isinstance(error, UnicodeDecodeError):
        return error.object.count(b"\n", 0, error.start) + 1
    return int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 2


def _decode(data: bytes, count: int) -> list[Entry]:
    found = rtoml.loads(data.decode()).get("entry", [])
    try:
        # A key that is not known is a damaged one, and what it held would go missing unsaid.
        if len(found) != count or not _KEYS.issuperset(chain.from_iterable(found)):
            raise ValueError("not those entries")
        return msgspec.convert(found, list[Entry])
    except (msgspec.ValidationError, TypeError) as error:
        raise ValueError(error) from None


def _inline(value: Any) -> str:
    """TOML on one line. tomli-w's own tables would nest in the entry before when appended."""
    if isinstance(value, str):
        return _string(value)
    if isinstance(value, dict):
        pairs = ", ".join([f"{_key(name)} = {_inline(item)}" for name, item in value.items()])
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return str(value).lower()


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _string(name)


@lru_cache(maxsize=1024)
def _string(text: str) -> str:
    import tomli_w  # a session that is only read, or never saved, starts without it

    return tomli_w.dumps({"v": text})[len("v = ") : -1]
