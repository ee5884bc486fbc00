"""Hiding what a forum, a chat or a wiki puts round the words. A line keeps its length."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

HIDDEN = "\0"

_UNSEEN = re.compile(
    "\x1b\\[[0-9;]{0,30}m|"  # a terminal's colours
    "[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]"
)
_ODD_SPACE = re.compile(r"[^\S\t ]")
_ONE_SPACE = re.compile(r"[^\s][^\S\t][^\s]")
_CLOCK = r"\d{1,2}[:h]\d\d(?::\d\d)?(?:\s?[APap]\.?[Mm]\.?)?"
_DATE = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{1,4})?"
_WHEN = rf"(?:{_DATE},?[\s\0]{{1,2}})?{_CLOCK}(?:,?\s{_DATE})?"
_STAMP = re.compile(rf"\s{{0,4}}(?:[\[(]{_WHEN}[\])]|{_WHEN}(?:\s{{1,2}}[-|])?(?=\s))[\s\0]{{0,2}}")
_SPEAKER = re.compile(r"<[^<>]{1,30}>\s?|([^:\t|]{1,30}):(?:\s|$)")
_TIME_OF_DAY = re.compile(r"\b\d{1,2}:[0-5]\d\b")
_QUOTING = re.compile(r" {0,3}(?:(?:>|&gt;) ?\0?)+")
_BULLET = re.compile(r"[\s\0]*?(?:[-+–—·▪▸►▶‣◦]\s|-(?=[^\W\d])|\d{1,2}[.)]\s(?!\d)|\[\*\]|<li>)\s?")
_OUTLINE = re.compile(r"\s{0,12}(?:[IVX]{1,4}|[A-Za-z])[.)]\s{1,4}(?=(\w{1,30})( \w{1,30})?)")
_HEADING = re.compile(r"\s{0,3}(?:#{1,6}|={1,6}|h[1-6]\.\s)\s?")
_NAMES = "b|i|u|s|em|strong|colou?r|size|font|url|quote|code|pre|spoiler|list|ul|ol|li|center|left"
_NAMES += "|right|indent|table|tbody|thead|tr|td|th|h[1-6]|hr|br|p|div|span|a|big|small"
_TAG = re.compile(
    rf"\[(/?)({_NAMES})(?:[=:][^\[\]]{{0,200}})?\]|<(/?)({_NAMES})(?:\s[^<>]{{0,200}})?/?>",
    re.IGNORECASE,
)
_NOISE = re.compile(
    r"~~[^~]{1,300}~~|(?i:\[(s|strike)\].{1,300}?\[/\1\]|<(s|strike|del)>.{1,300}?</\2>)"
    r"|\[img\][^\[]{0,300}\[/img\]|\[\[(?:[^\[\]|]{1,80}\|)?|\]\]|'{2,5}|`|\{\{|\}\}"
    r"|^\{\|.*|^sep=.$|\\(?=[^\w\s])|(?<!\S):[a-z_]{2,30}:(?!\S)|\[(?:edit|editar)\]"
)
_LINK = re.compile(r"\[([^\[\]]{1,80})\]\((?:https?:|/|#)[^()\s]{0,300}\)")
_ENTITIES = {"&nbsp;": " ", "&amp;": "&", "&gt;": ">", "&lt;": "<", "&quot;": '"', "||": "|"}
_ENTITIES |= {"[*]": "|", "&#x200B;": ""}
_ENTITY = re.compile("|".join(map(re.escape, _ENTITIES)))
_STARS = re.compile(r"\*+|_+")
_OPENS = re.compile(r"(?![oO0]{1,9}\b)[^\s,;.|)/○-]")
_BOLD = re.compile(r"\*\*|__|'''|\[(?:b|size|h\d)\b|<(?:b|strong|h\d)>", re.IGNORECASE)
_QUOTED = re.compile(r'"([^"]{0,500})"')
_FENCE = re.compile(r"\s{0,3}```\w{0,12}\s*$")


class Bare(NamedTuple):
    text: str
    is_bulleted: bool = False
    stands_out: bool = False
    """As a heading, or in bold."""
    is_chatter: bool = False
    """It says who wrote a message and when, or whom it is for."""


def bare_lines(lines: list[str], is_label: Callable[[str], bool]) -> Iterator[Bare]:
    """`is_label` tells "Style:" from the "Ana:" that a chat puts before what Ana says."""
    written = [line for line in lines if line.strip()]
    openings = Counter(found[1] for line in written if (found := _SPEAKER.match(line)))
    speakers = {who for who, count in openings.items() if count > 2 and 4 * count > len(written)}
    margin = min((len(line) - len(line.lstrip(" ")) for line in written), default=0)
    is_doubled = not any(map(_ONE_SPACE.search, written))
    is_fenced, may_quote = False, True
    for line in _as_cells(lines, written):
        line = _ODD_SPACE.sub(" ", _UNSEEN.sub(lambda found: HIDDEN * len(found[0]), line))
        line = line[:margin] + line[margin:].replace("  ", f" {HIDDEN}") if is_doubled else line
        start = max(margin, len(line) - len(line.lstrip(HIDDEN)))
        quoting = _QUOTING.match(line, start)
        # Indented under a plain line, the sign is an arrow in a combo that was wrapped.
        at = quoting.end() if quoting and (may_quote or line[start] != " ") else start
        may_quote = at > start or not line.strip(f" \t{HIDDEN}")
        stamp = _STAMP.match(line, at)
        at = stamp.end() if stamp else at
        who = None if _TAG.match(line, at) else _SPEAKER.match(line, at)
        if who and (not who[1] or ((stamp or who[1] in speakers) and not is_label(who[1]))):
            at = who.end()
        numbered = _OUTLINE.match(line, at)  # "IV. Techniques", but not "J. Reis"
        if numbered and (is_label(numbered[1]) or is_label(numbered[1] + (numbered[2] or ""))):
            at = numbered.end()
        if _FENCE.match(line, at):
            is_fenced = not is_fenced
            yield Bare(HIDDEN * len(line))
        elif is_fenced and line[:1].isalpha():
            yield Bare(HIDDEN * at + line[at:], is_chatter=_is_chatter(line))
        else:
            bare = _bare(line[at:])
            yield bare._replace(text=HIDDEN * at + bare.text)


def _as_cells(lines: list[str], written: list[str]) -> list[str]:
    """A spreadsheet's export has as many commas, or semicolons, on every line.

    One with a title, a cell of two lines or short rows still has cells on most of them.
    """
    for sign in ",;" if len(written) > 1 else "":
        pattern = re.compile(f"{_QUOTED.pattern}|{sign}")
        counts = {sum(found[0] == sign for found in pattern.finditer(line)) for line in written}
        is_even = len(counts) == 1 and counts != {0} and f"{sign} " not in written[0]
        has_cells = re.compile(rf"{sign}(?:\S| {sign})").search
        rows = sum(bool(has_cells(_QUOTED.sub('""', _UNSEEN.sub("", each)))) for each in written)
        if is_even or 3 * rows > 2 * len(written):
            return [pattern.sub(_as_a_cell, line) for line in lines]
    return lines


def _as_a_cell(found: re.Match[str]) -> str:
    return "|" if found[1] is None else f"{HIDDEN}{found[1]}{HIDDEN}"


def _bare(line: str) -> Bare:
    heading = _HEADING.match(line)
    stands_out = bool(heading or _BOLD.search(line, 0, 40))
    opening = heading or _BULLET.match(line)
    if opening:
        line = HIDDEN * opening.end() + line[opening.end() :]
    line = _ENTITY.sub(lambda found: _ENTITIES[found[0]].ljust(len(found[0]), HIDDEN), line)
    line = _LINK.sub(lambda found: f"{HIDDEN}{found[1]}".ljust(len(found[0]), HIDDEN), line)
    line = _NOISE.sub(lambda found: HIDDEN * len(found[0]), line)
    line = _TAG.sub(_without_tag, line)
    if line.startswith("!"):  # a wiki's row of headings
        line = line.replace("!!", f"|{HIDDEN}").replace("!", "|", 1)
    is_chatter = _is_chatter(line)
    return Bare(_without_emphasis(line), bool(opening and not heading), stands_out, is_chatter)


def _is_chatter(line: str) -> bool:
    return line.startswith("@") or (len(line) < 80 and bool(_TIME_OF_DAY.search(line)))


def _without_tag(tag: re.Match[str]) -> str:
    closes, name = tag[1] or tag[3], (tag[2] or tag[4]).lower()
    parts = not closes and name in ("td", "th", "br", "li")
    return ("|" if parts else "").ljust(len(tag[0]), HIDDEN)


def _without_emphasis(line: str) -> str:
    """Stars that hug words from both sides are emphasis. Any others may be a rating."""
    if "*" not in line and "_" not in line:
        return line
    letters = list(line)
    opened: dict[str, list[int]] = {"*": [], "_": []}
    for run in _STARS.finditer(line):
        start, end = run.span()
        before, waiting = (
            line[max(0, start - 9) : start].rstrip(HIDDEN)[-1:] or " ",
            opened[run[0][0]],
        )
        is_in_a_word = run[0][0] == "_" and before.isalnum() and line[end : end + 1].isalnum()
        is_escaped = line[start - 1 : start] == HIDDEN == line[end : end + 1] and end - start == 1
        if is_in_a_word or is_escaped:
            continue
        if waiting and not before.isspace():
            for place in range(start, min(end, start + len(waiting))):
                letters[place] = letters[waiting.pop()] = HIDDEN
        elif end - start <= 3 and not before.isalnum() and _OPENS.match(line, end):
            waiting += range(start, end)
    return "".join(letters)
