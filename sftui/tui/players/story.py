"""The title card, and the scene."""

from collections.abc import Sequence

from sftui.rules.model.story import Exhibit
from sftui.rules.views.table_view import FighterView
from sftui.tui.panes import gauges
from sftui.tui.panes.poster import Block, centre
from sftui.tui.panes.stage import exhibit_lines
from sftui.tui.players.canvas import MEASURE, Pen, abreast, foot, gap, middle, prose, spread
from sftui.tui.players.pages import page
from sftui.words.columns import clip
from sftui.words.language import show
from sftui.words.large_type import PLAIN, Lettering
from sftui.words.message import Words, msg
from sftui.words.styled import styled

_NARROWEST_MEMBER = 13
_LARGEST_PROSE, _LARGEST_RECAP = 14, 7
_EASILY_READ = 7
"""From this size up, a passage has no need of the party's room."""
_EASY_MEASURE = 60


def title_card(
    pen: Pen,
    width: int,
    height: int,
    title: str,
    recap: str,
    seconds: float = 0,
    *,
    is_waiting: bool,
) -> Block:
    name = title or msg("Fight night")
    if recap:
        over = pen.headline(msg("Last time"), "title", width, max(1, min(8, height // 4)))
        rows = height - len(over) - 2
        if len(prose(map(styled, recap.split("\n")), width)) > rows:
            return spread([over, page(recap, "name", width, rows, seconds)], height)
        told = _passage(pen, recap, width, rows, _LARGEST_RECAP)
        return spread([over, told.lines("name", width)], height)
    over = pen.headline(name, "title", width, height * 3 // 4)
    waiting = centre(styled(msg("Waiting for a session to begin"), "accent"), width)
    return spread([over, [waiting] if is_waiting else []], height)


def scene(pen: Pen, width: int, height: int, stage: Sequence[Exhibit]) -> Block:
    """The latest is as large as fits. Earlier ones stay, small, while there is room."""
    title = next((each.text for each in reversed(stage) if each.what == "title"), "")
    shown = [each for each in stage if each.what != "title"]
    if not shown:
        return middle(pen.headline(title, "title", width, height * 3 // 4), height)
    *earlier, latest = shown
    height -= 1  # for a margin at the top
    over = pen.write(title, "title", width, 1)
    body, size = _exhibit(pen, latest, width, height - 2 * len(over))
    # The title grows only into room that the text cannot use.
    larger = pen.headline(title, "title", width, min(6, height // 4)) if title else []
    smaller, its_size = _exhibit(pen, latest, width, height - len(larger) - 1)
    if its_size == size and (size != PLAIN or smaller == body):
        over, body = larger, smaller
    before: Block = []
    for exhibit in reversed(earlier):
        lines = exhibit_lines(exhibit, min(width - 4, MEASURE))
        if len(over) + len(lines) + len(before) + len(body) + 2 > height:
            break
        before[:0] = [centre([(text, "muted") for text, _ in line], width) for line in lines]
    return [[], *spread([over, before, body], height)]


def needs_all(pen: Pen, text: str, width: int, height: int, full_height: int) -> bool:
    """Whether a passage would be cut, or in smaller type, for want of the lines between."""
    less, more = (_passage(pen, text, width, rows - 3) for rows in (height, full_height))
    is_cut = less.size == PLAIN and " ".join(less.rows).split() != " ".join(more.rows).split()
    return less.size < min(more.size, _EASILY_READ) or is_cut


def party_strip(
    pen: Pen, width: int, height: int, party: Sequence[tuple[FighterView, str]], *, is_quiet: bool
) -> Block:
    """Each one's name over their Health, which is given as a figure too.

    If it `is_quiet`, the names are in plain letters, so as not to outshout a passage.
    """
    if not party or height < 2:
        return []
    across = min(len(party), max(1, width // _NARROWEST_MEMBER))
    ranks = [party[first : first + across] for first in range(0, len(party), across)][: height // 2]
    room, rows = min(width // across, width // 3) - 3, height // len(ranks)
    names, size = pen.names([fighter.name for fighter, _ in party], room - 6, rows - 2)
    size = PLAIN if is_quiet else size
    called = dict(zip((fighter.name for fighter, _ in party), names, strict=True))
    strip: Block = []
    for rank in ranks:
        large = [
            pen.write(called[f.name], "name", room - 6, rows - 2, "left", size) for f, _ in rank
        ]
        tallest = max(map(len, large))
        members: list[Block] = []
        for (fighter, figure), name in zip(rank, large, strict=True):
            caption = clip(fighter.name, room - len(figure) - 1)
            members += [
                gap(3),
                [
                    *(foot(name, tallest) if size != PLAIN else []),
                    [(caption, "muted" if size != PLAIN else "name"), (f" {figure}", "dot")],
                    gauges.bar(fighter.vigour or 0, room, "█", "░"),
                ],
            ]
        strip += [centre(line, width) for line in abreast(*members[1:])]
    return strip


def _exhibit(pen: Pen, exhibit: Exhibit, width: int, height: int) -> tuple[Block, int]:
    lead: Words = {"person": msg("You meet"), "secret": msg("You learn")}.get(exhibit.what, "")
    over = pen.write(lead, "accent", width, 4 if height >= 24 else 1)
    over += [[]] if over else []
    if exhibit.what == "person":
        rows = (height - len(over)) * 3 // 4
        size = pen.letter(exhibit.text, width - 4, rows - 1).size
        return over + pen.headline(exhibit.text, "name", width, rows), size
    told = _passage(pen, show(exhibit.text), width, height - len(over))
    return over + told.lines("name", width), told.size


def _passage(pen: Pen, text: str, width: int, height: int, size: int = _LARGEST_PROSE) -> Lettering:
    """In plain letters it has a short measure and open lines, as far as there is room."""
    told = pen.letter(text, width - max(4, width // 16), height, size=size)
    if told.size != PLAIN:
        return told
    for measure in (_EASY_MEASURE, MEASURE):
        easy = pen.letter(text, min(width - 8, measure), height + 1, "left", PLAIN)
        if 2 * easy.height <= height:
            opened = [row for line in easy.rows for row in (" " * easy.width, line)]
            return Lettering(tuple(opened[1:]), PLAIN)
        if easy.height <= height:
            return easy
    return pen.letter(text, width - 2, height, "left", PLAIN)
