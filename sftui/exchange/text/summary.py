"""A fight or a night in one chat message: as much as fits, the best of it first."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from sftui.exchange.text.fight_report import fight_numbered, outcome, with_arena
from sftui.exchange.text.markdown import escaped
from sftui.rules.basics.composed_keys import bout_words
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.timeline import Timeline
from sftui.session.telling.account import Account, Chapter
from sftui.session.telling.highlights import highlights
from sftui.session.telling.log import Log
from sftui.session.telling.ringside import Remark, Worth, ringside
from sftui.session.telling.story_so_far import story_so_far
from sftui.words.message import Words, msg, plural

CHAT_MESSAGE = 2000
"""In UTF-16 units, which is the strictest way that a chat program counts."""


class Paragraph(Struct, frozen=True):
    heading: Words
    """Empty for what happened between fights."""
    remarks: list[Remark]


def summary(timeline: Timeline, account: Account, only: int | None = None) -> str:
    """As Markdown. `only` is the number of one fight."""
    if only is not None:
        return _fitted([_of_a_fight(account, fight_numbered(account, only))])
    paragraphs = [each for each in _of_the_night(timeline, account) if each.remarks]
    return _fitted(paragraphs) or escaped(msg("Nothing has happened in this session yet."))


def _of_a_fight(account: Account, fight: Chapter) -> Paragraph:
    return Paragraph(with_arena(fight.title, fight), ringside(account, fight, outcome(fight)))


def _of_the_night(timeline: Timeline, account: Account) -> Iterator[Paragraph]:
    """Between the fights it tells only what the players saw, as the recap does."""
    seen = Log(timeline).events(PUBLIC)
    story = story_so_far(timeline, seen)
    begins = {account.mentions[fight.first].position - 1: fight for fight in account.fights}
    remarks: list[Remark] = []
    for place, (event, highlight) in enumerate(zip(seen, highlights(seen), strict=True)):
        if fight := begins.get(place):
            yield Paragraph("", remarks)
            yield _of_a_fight(account, fight)
            remarks = []
        elif isinstance(event, ev.TournamentWon | ev.MatchRecorded) and highlight:
            remarks.append(Remark(Worth.HEADLINE, highlight))
        elif isinstance(event, ev.BoutDecided) and event.winner:
            won = msg("{bout}: {winner} won.", bout=bout_words(event.title), winner=event.winner)
            remarks.append(Remark(Worth.NOTABLE, won))
        elif isinstance(event, ev.Noted) and highlight:
            remarks.append(Remark(Worth.COLOUR, highlight))
        elif story.get(place):
            is_scenery = isinstance(event, ev.Shown) and event.what in ("title", "aloud")
            is_scenery |= isinstance(event, ev.SceneBegan)
            remarks.append(Remark(Worth.COLOUR if is_scenery else Worth.NOTABLE, story[place]))
    yield Paragraph("", remarks)


def _fitted(paragraphs: list[Paragraph]) -> str:
    """Among equals the later is kept, as a night builds up to its last fight."""
    places = [(p, r) for p, each in enumerate(paragraphs) for r in range(len(each.remarks))]
    places.sort(key=lambda at: (paragraphs[at[0]].remarks[at[1]].worth, at), reverse=True)
    kept: set[tuple[int, int]] = set()
    for place in places[: CHAT_MESSAGE // 10]:  # no sentence is shorter
        remark, heading = paragraphs[place[0]].remarks[place[1]], paragraphs[place[0]].heading
        has_its_verdict = remark.worth == Worth.HEADLINE or any(p == place[0] for p, _ in kept)
        if has_its_verdict or not heading:
            text = _set_out(paragraphs, kept | {place})
            if len(text.encode("utf-16-le", "replace")) // 2 < CHAT_MESSAGE:
                kept.add(place)
    return _set_out(paragraphs, kept)


def _set_out(paragraphs: list[Paragraph], kept: set[tuple[int, int]]) -> str:
    blocks, told = [], set()
    for number, places in groupby(sorted(kept), key=lambda place: place[0]):
        heading, remarks = paragraphs[number].heading, paragraphs[number].remarks
        prose = " ".join(_sentences([remarks[place] for _, place in places]))
        blocks.append(f"**{escaped(heading)}**\n{prose}" if heading else prose)
        told.add(number)
    if more := sum(1 for n, each in enumerate(paragraphs) if each.heading and n not in told):
        blocks.append(escaped(plural("And {n} more fight.", "And {n} more fights.", more)))
    return "\n\n".join(blocks)


def _sentences(remarks: list[Remark]) -> Iterator[str]:
    turn = 0
    for remark in remarks:
        words = remark.words
        if remark.turn == turn + 1 and turn % 2:  # every other time, or it is a drone
            words = msg("Next turn, {event}", event=words)
        elif remark.turn > max(turn, 1):
            words = msg("In turn {turn}, {event}", turn=remark.turn, event=words)
        turn = max(turn, remark.turn)
        yield escaped(words)
