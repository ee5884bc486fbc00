"""The format of a session file: a header, then entries that each show that they are whole."""

import operator
import re
from functools import lru_cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import rtoml

from sftui.rules.answers import Answer, Call
from sftui.rules.errors import Unreadable
from sftui.rules.events import Event
from sftui.store.files import FORMAT, check_format

if TYPE_CHECKING:
    AnyAnswer = Answer
    AnyEvent = Event
else:
    AnyAnswer = reduce(operator.or_, Answer.__subclasses__() + Call.__subclasses__())
    AnyEvent = reduce(operator.or_, Event.__subclasses__())

# The kind comes first, or else a file of just `format = 1` would pass for a torn header.
HEADER = f'kind = "sftui session"\nformat = {FORMAT}\nwhole = true\n'.encode()
_KIND = re.compile(rb'^(?:\xef\xbb\xbf)?kind = "sftui session"', re.MULTILINE)
_WHOLE = re.compile(rb"^whole = true(?:\r?\n|\r?\Z)", re.MULTILINE)


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """An answer or an override, with the events it caused; or an undo or redo of so many."""

    answer: AnyAnswer | None = None
    automatic: bool = False
    """No person gave it, so undo goes on past it."""
    override: tuple[AnyEvent, ...] = ()
    events: tuple[AnyEvent, ...] = ()
    undo: int = 0
    redo: int = 0


class Reading(msgspec.Struct, frozen=True):
    entries: list[Entry]
    length: int
    """The bytes that they take up. What follows is a torn tail, or damage."""
    damage: str = ""


def encode(entry: Entry) -> bytes:
    lines = ["", "[[entry]]"]
    for name, value in msgspec.to_builtins(entry).items():
        if name in ("override", "events"):
            lines += [f"{name} = [", *(f"  {_inline(event)}," for event in value), "]"]
        else:
            lines.append(f"{name} = {_inline(value)}")
    return "\n".join([*lines, "whole = true", ""]).encode()


def is_session(data: bytes) -> bool:
    return bool(_KIND.search(data[:400])) or HEADER.startswith(data)


def check_session(path: Path, data: bytes) -> None:
    if not is_session(data):
        raise Unreadable(f"{path}: not a session file. `sftui play` and `run --save` make those.")


def read(path: Path, data: bytes) -> Reading:
    """Every whole entry of a session file, up to any damage."""
    check_session(path, data)
    header = _WHOLE.search(data)
    if header is None and HEADER.startswith(data):
        return Reading([], 0)
    try:
        stated = rtoml.loads(data[: header.end() if header else 400].decode("utf-8-sig"))["format"]
    except (ValueError, KeyError):
        stated = None
    if header is None or stated is None:
        raise Unreadable(f"{path}: the header of this session file is damaged.")
    check_format(path, stated)
    rest = read_more(data[header.end() :], data.count(b"\n", 0, header.end()))
    return Reading(rest.entries, header.end() + rest.length, rest.damage)


def read_more(data: bytes, lines_before: int = 0) -> Reading:
    """The whole entries in bytes that start where an entry ended."""
    ends = [found.end() for found in _WHOLE.finditer(data)]
    try:
        if len(entries := _decode(data[: ends[-1] if ends else 0])) == len(ends):
            return Reading(entries, ends[-1] if ends else 0)
    except ValueError:
        pass
    entries, start = [], 0
    for end in ends:
        try:
            (entry,) = _decode(data[start:end])
        except ValueError as error:
            inside = re.search(r"line (\d+)", str(error))
            line = lines_before + data.count(b"\n", 0, start) + (int(inside[1]) if inside else 2)
            return Reading(entries, start, f"it is damaged at line {line}")
        entries.append(entry)
        start = end
    return Reading(entries, start)


def _decode(data: bytes) -> list[Entry]:
    try:
        return msgspec.convert(rtoml.loads(data.decode()).get("entry", []), list[Entry])
    except msgspec.ValidationError as error:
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
