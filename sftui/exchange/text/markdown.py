"""A fight report as Markdown. It has no tables, because chat programs do not draw them."""

import re
from collections.abc import Iterator
from itertools import groupby

from sftui.exchange.text.fight_report import (
    THIS_FIGHT,
    WHOLE_SESSION,
    Report,
    outcome,
    totals_line,
    with_arena,
)
from sftui.rules.basics.names import plain
from sftui.session.telling.account import Totals
from sftui.words.language import show
from sftui.words.message import Words
from sftui.words.styled import Line

_ACTIVE = re.compile(
    r"[\\`*_\[\]<>|~&#$@]"  # markup anywhere
    r"|:(?=\S)|(?<=[wW]{3})\."  # bare links, and :emoji:
    r"|^[-+=]"  # lists and rules
)
_NUMBERED = re.compile(r"^([0-9]+)([.)])")


def report_markdown(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def escaped(words: Words) -> str:
    return _NUMBERED.sub(r"\1\\\2", _ACTIVE.sub(r"\\\g<0>", plain(show(words)).strip()))


def _blocks(report: Report) -> Iterator[str]:
    if len(report.fights) != 1:
        yield f"# {escaped(report.title)}"
    for part in report.parts:
        if fight := part.fight:
            yield f"## {escaped(fight.title)}"
            yield escaped(with_arena(outcome(fight), fight))
        for passage in part.passages:
            if passage.turn:
                yield f"### {escaped(passage.heading)}"
            if passage.lines:
                yield _list(passage.lines)
            if passage.health:
                yield f"> {escaped(passage.health)}"
        if fight and fight.fighters:
            yield from _totals(f"### {escaped(THIS_FIGHT)}", fight.totals())
    if report.totals:
        yield from _totals(f"## {escaped(WHOLE_SESSION)}", report.totals)


def _totals(heading: str, totals: dict[str, Totals]) -> tuple[str, str]:
    return heading, _list([totals_line(*pair) for pair in totals.items()], bold="name")


def _list(lines: list[Line], bold: str = "card") -> str:
    """A consequence is an item under its cause."""
    items, has_cause = [], False
    for line in lines:
        follows = line[0][0].startswith(" ")
        indent = "  " if follows and has_cause else ""
        items.append(f"{indent}- {_inline(line, (bold, 'title'))}")
        has_cause = has_cause or not follows
    return "\n".join(items)


def _inline(line: Line, bold: tuple[str, ...]) -> str:
    """Neighbouring spans are joined before they are escaped: markup can straddle two."""
    parts = []
    for is_bold, spans in groupby(line, key=lambda span: span[1] in bold):
        text = plain("".join(text for text, _ in spans))
        words = f"**{escaped(text)}**" if is_bold and text.strip() else escaped(text)
        before = " " if text[:1].isspace() else ""
        after = " " if text[1:][-1:].isspace() else ""
        parts.append(before + words + after)
    return "".join(parts).strip()
