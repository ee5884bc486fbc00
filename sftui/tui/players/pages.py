"""A recap that is too long for the screen, in pages that turn by themselves."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from sftui.tui.panes.poster import Block
from sftui.tui.players.canvas import prose
from sftui.words.styled import styled, text_of

_SIGNS_A_SECOND = 14
"""An easy pace for reading aloud."""
_LEAST_SECONDS = 8
_MOST_ROWS = 10
_SENTENCE = re.compile(r""".+?(?:[.!?…]["'”’»)]?(?= |$)|$)""")  # not prose


def page(text: str, role: str, width: int, height: int, seconds: float) -> Block:
    """The one that is up after so many seconds, over its number. The first follows the last."""
    rows = min(_MOST_ROWS, height - 1)
    if rows < 1:
        return []
    pages = _pages(text, width, rows)
    ends = list(accumulate(max(_LEAST_SECONDS, len(each) / _SIGNS_A_SECOND) for each in pages))
    place = bisect_right(ends, seconds % ends[-1])
    lines = prose([styled(pages[place], role)], width)
    number = prose([styled(f"{place + 1}/{len(pages)}", "faint")], width)
    return [*lines, *[[]] * (rows - len(lines)), *number]


@lru_cache(maxsize=4)
def _pages(text: str, width: int, rows: int) -> list[str]:
    """Each ends with a sentence, unless that sentence is longer than a page."""

    def fits(part: str) -> bool:
        return len(prose([styled(part)], width)) <= rows

    def parts() -> Iterator[str]:
        for sentence in map(str.strip, _SENTENCE.findall(" ".join(text.split()))):
            if fits(sentence):
                yield sentence
            else:
                yield from (text_of(row).strip() for row in prose([styled(sentence)], width))

    pages: list[str] = []
    for part in parts():
        if pages and fits(longer := f"{pages[-1]} {part}"):
            pages[-1] = longer
        else:
            pages.append(part)
    return pages or [""]
