"""The format of a session file: a header, then entries that each show that they are whole."""

import operator
import re
import sys
from collections.abc import Callable
from functools import cache, reduce
from itertools import chain, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import rtoml

from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import plain
from sftui.rules.model.answers import Answer, Call
from sftui.rules.model.events import Event
from sftui.store.disk.files import check_format, decode, in_file
from sftui.store.disk.layout import inline
from sftui.words.message import Words, msg

if TYPE_CHECKING:
    AnyAnswer = Answer
    AnyEvent = Event
else:
    AnyAnswer = reduce(operator.or_, Answer.__subclasses__() + Call.__subclasses__())
    AnyEvent = reduce(operator.or_, Event.__subclasses__())

SESSION_FORMAT = 2
"""Format 1 reads the same. It has no ids for its characters, and no sittings."""
# The kind comes first, or else a file of just `format = 1` would pass for a torn header.
_START = f'kind = "sftui session"\nformat = {SESSION_FORMAT}\n'.encode()  # not prose
_HEADERS = [
    f'kind = "sftui session"\nformat = {number}\nwhole = true\n'.encode()  # not prose
    for number in range(1, SESSION_FORMAT + 1)
]
HEADER = _START + b"whole = true\n"


class Entry(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """An answer or an override, with the events it caused; or an undo or redo of so many."""

    answer: AnyAnswer | None = None
    automatic: bool = False
    """No person gave it, so undo goes on past it."""
    override: tuple[AnyEvent, ...] = ()
    events: tuple[AnyEvent, ...] = ()
    undo: int = 0
    redo: int = 0
    instead: tuple["Entry", ...] = ()
    """A late correction: the steps that replace those undone. As one entry, it is never torn."""
    restores: bool = False
    """This undo takes back a late correction, so the steps that it replaced stand again."""
    sitting: int = 0
    """Counts the times that the chronicle's play has been taken up, so no order rests on a date."""
    file: str = ""
    """With a character who joins: what the session's file was called then."""
    moved_to: str = ""
    """The file that play went on in, from this one's folder. Such an entry is no step."""


_KEYS = {*Entry.__struct_fields__, "whole"}


def _pattern(text: str) -> re.Pattern[bytes]:
    """A space stands for any spacing and a quote for any or none, as a formatter may leave them."""
    return re.compile(text.replace(" ", r"[ \t]*+").replace("'", "[\"']*+").encode(), re.MULTILINE)


_KIND = _pattern(r"^(?:\xef\xbb\xbf)? 'kind' = 'sftui\x20session[\x22\x27]")
KIND_WITHIN = 8000
_OPENS = _pattern(r"\n(?:\r?\n)? \[\[ 'entry' \]\]")
_WHOLE = _pattern(r"^(?:\xef\xbb\xbf)? 'whole' = true (?:#.*)?(?:\r?\n|\r?\Z)")  # not prose
_ANY_KEY = "|".join([*Entry.__struct_fields__, "kind", "format", "sheets_from"])
_GOES_ON = _pattern(rf"(?: #.*\n)* '(?:{_ANY_KEY})' [=.]|(?:\s|#.*)*+\[\[? 'entry' \.")
_HALF_WRITTEN = re.compile(
    rb"""(?:\s|\#.*\n)*+
    (?: [^\r\n=]*+  # no further than its heading
      | \[\[entry\]\]\r?\n
        (?: (?:(?!whole)\w+\ =\ |\ \ \{|\]) [^\r\n]*+\r?\n )*+
        (?!whole\ =\ true\r?\Z) [^\r\n]*+
    )\r?""",
    re.VERBOSE,
)
"""Some of the lines that `encode` gives one entry, then part of another or a power cut's zeros."""
_AS_WRITTEN = re.compile(
    rb"""(\r?\n\[\[entry\]\]\r?\n (?:answer\ =\ \{.*\n)? (?:automatic\ =\ true\r?\n)?)
    (?: override\ =\ \[\r?\n ((?:\ \ \{.*\n)++) \]\r?\n )?
    (?: events\ =\ \[\r?\n ((?:\ \ \{.*\n)++) \]\r?\n )?
    ((?:sitting\ =\ \d+\r?\n)? whole\ =\ true\r?\n)""",
    re.VERBOSE,
)
"""A step as `encode` gives it: its first lines, those of its two lists of events, and its last."""


class Reading(msgspec.Struct, frozen=True):
    entries: list[Entry]
    length: int
    """The bytes that they take up. What follows is a torn tail, or damage."""
    damage: Words = ""
    sheets_from: str = ""
    """The way to the folder that the session began in, if it has been saved elsewhere since."""


def header(sheets_from: str) -> bytes:
    if not sheets_from:
        return HEADER
    return _START + f"sheets_from = {inline(plain(sheets_from))}\nwhole = true\n".encode()


def header_length(data: bytes) -> int:
    found = _OPENS.search(data)
    return _whole_length(data[: found.start() + 1] if found else data)


def encode(entry: Entry) -> bytes:
    lines = ["", "[[entry]]"]
    for name, value in msgspec.to_builtins(entry).items():
        if name in ("override", "events", "instead"):
            lines += [f"{name} = [", *(f"  {inline(event, ' ')}," for event in value), "]"]
        else:
            lines.append(f"{name} = {inline(value, ' ')}")
    return "\n".join([*lines, "whole = true", ""]).encode()


def is_session(data: bytes) -> bool:
    return bool(_KIND.search(data, 0, KIND_WITHIN)) or _is_torn_header(data) or _is_in_utf16(data)


def _is_torn_header(data: bytes) -> bool:
    return any(header.startswith(data) for header in _HEADERS)


def _is_in_utf16(data: bytes) -> bool:
    """Only so as to say why it is refused: what is appended to a session is UTF-8."""
    start = decode(data[:800]) if b"\0" in data[:8] else None
    return start is not None and bool(_KIND.search(start.text.encode()))


def check_session(path: Path, data: bytes) -> None:
    if _is_in_utf16(data):
        problem = msg("this session has been saved as UTF-16. Save it as UTF-8.")
        raise Unreadable(in_file(path, problem))
    if not is_session(data):
        problem = msg("not a session file. `sftui play` and `run --save` make those.")
        raise Unreadable(in_file(path, problem))


def read(path: Path, data: bytes, sound: int | None = None) -> Reading:
    """Every whole entry of a session file, up to any damage, or else the first `sound` of them."""
    check_session(path, data)
    start = header_length(data)
    if not start and _is_torn_header(data[: len(_START)]) and b"[" not in data:
        return Reading([], 0)
    try:
        stated = rtoml.loads(data[: start or 400].decode("utf-8-sig"))
    except ValueError:
        stated = {}
    if not start or "format" not in stated or "entry" in stated:
        kind, number, end = HEADER.decode().splitlines()
        problem = msg(
            "its first lines are damaged. They should be `{kind}`, then `{format}`, then `{end}`.",
            kind=kind,
            format=number,
            end=end,
        )
        raise Unreadable(in_file(path, problem))
    check_format(path, stated["format"], SESSION_FORMAT)
    rest = read_more(data, start)
    found, length, damage = rest.entries, rest.length, rest.damage
    if sound is not None and sound < len(found):
        found, length = found[:sound], [start, *_openings(data, start)[1:]][sound]
        line = _next_line(data, length)
        damage = msg("the entry at line {line} does not fit those before it", line=line)
    return Reading(found, length, damage, str(stated.get("sheets_from", "")))


def read_more(data: bytes, since: int = 0) -> Reading:
    """The whole entries from `since` on, which is where the header or an entry ended."""
    openings = _openings(data, since)
    entries: list[Entry] = []
    read_step = _step_reader()
    for start, end in pairwise([since, *openings[1:], len(data)]):
        try:
            if step := read_step(data[start:end]):
                entries.append(msgspec.structs.replace(step))  # steps are told apart by identity
            else:
                entries += _decode(data[start:end], 1 if openings else 0)
        except ValueError as error:
            return _stopped(entries, data, start, end, error)
    return Reading(entries, len(data))


def _step_reader() -> Callable[[bytes], Entry | None]:
    """A short cut for steps that are still as they were written. It gives None for any other.

    Most lines of a long session come many times, so each is parsed once, and its event is shared.
    """

    @cache
    def without_events(lines: bytes) -> Entry:
        return _decode(lines, 1)[0]

    @cache
    def event(line: bytes) -> Event:
        # The empty table fails to parse unless the line ends in its comma.
        found, _ = rtoml.loads(f"events = [\n{line.decode()}\n{{}}]")["events"]  # not prose
        _share_names(events := [found])
        return msgspec.convert({"events": events}, Entry).events[0]

    @cache
    def read_step(part: bytes) -> Entry | None:
        if not (found := _AS_WRITTEN.fullmatch(part)):
            return None
        first, override, events, last = found.groups(b"")
        try:
            return msgspec.structs.replace(
                without_events(first + last),
                override=tuple(map(event, override.splitlines())),
                events=tuple(map(event, events.splitlines())),
            )
        except (ValueError, msgspec.ValidationError):
            return None

    return read_step


def _share_names(parsed: Any) -> None:
    """The same few come in most events, and the parser makes each afresh."""
    for key, each in parsed.items() if type(parsed) is dict else enumerate(parsed):
        if type(each) is str:
            parsed[key] = sys.intern(each)
        elif type(each) in (dict, list):
            _share_names(each)


def _openings(data: bytes, since: int) -> list[int]:
    """Where each entry starts, with the blank line above it."""
    if not since or data[since - 1 : since] != b"\n":
        return [since + found.start() for found in _OPENS.finditer(b"\n" + data[since:])]
    return [found.start() + 1 for found in _OPENS.finditer(data, since - 1)]  # with no copy made


def _stopped(entries: list[Entry], data: bytes, start: int, end: int, error: ValueError) -> Reading:
    """The bytes from `start` to `end` are not just one entry, though they may begin with one."""
    length = start + _whole_length(data[start:end])
    try:
        entries = entries + _decode(data[start:length], 1)
        line = _next_line(data, length)
    except ValueError:
        length, within = start, _line_of(error)
        line = data.count(b"\n", 0, start) + within if within else _next_line(data, start)
    if end == len(data) and _HALF_WRITTEN.fullmatch(data, length):
        return Reading(entries, length)
    return Reading(entries, length, msg("it is damaged at line {line}", line=line))


def _whole_length(part: bytes) -> int:
    """How much of it is the header or entry that it starts with, or 0 if that is not whole."""
    if not (found := _WHOLE.search(part)):
        return 0
    if not _GOES_ON.match(part, found.end()):
        return found.end()
    # A formatter has moved the mark up, and only the start of the next entry shows the end.
    last_line = part.rfind(b"\n") + 1
    return last_line if b"[[entry]]".startswith(part[last_line:].rstrip(b"\0")) else len(part)


def _next_line(data: bytes, start: int) -> int:
    """The number of the first line from there on that is not blank."""
    return data.count(b"\n", 0, len(data) - len(data[start:].lstrip())) + 1


def _line_of(error: ValueError) -> int:
    """0 where the error does not say."""
    if isinstance(error, UnicodeDecodeError):
        return error.object.count(b"\n", 0, error.start) + 1
    return int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 0


def _decode(data: bytes, count: int) -> list[Entry]:
    table = rtoml.loads(data.decode().removesuffix("\r"))
    found = table.pop("entry", [])
    try:
        # A key that is not known is a damaged one, and what it held would go missing unsaid.
        if table or len(found) != count or not _KEYS.issuperset(chain.from_iterable(found)):
            raise ValueError("not those entries")  # not prose
        if not all(_KEYS.issuperset(step) for entry in found for step in entry.get("instead", ())):
            raise ValueError("not those steps")  # not prose
        if not all(entry["whole"] is True for entry in found):
            raise ValueError("not whole")  # not prose
        return msgspec.convert(found, list[Entry])
    except (msgspec.ValidationError, TypeError, KeyError) as error:
        raise ValueError(error) from None
