"""What has happened between fights since the screen last changed: a roll, a note, a result."""

from collections.abc import Sequence

from textual.geometry import Size

from sftui.rules.model import events as ev
from sftui.session.telling.narration import narrate
from sftui.session.telling.phrases import name_words
from sftui.tui.panes.playing_cards import dice
from sftui.tui.panes.poster import Block, centre
from sftui.tui.players.canvas import Pen, abreast, foot, prose, spread
from sftui.words.language import show
from sftui.words.large_type import PLAIN
from sftui.words.message import joined

_SEEN_ANYWAY = (ev.Joined, ev.TournamentWon)
"""The party's bars and the bracket show these."""
_MOST_LINES = 4


def latest(events: Sequence[ev.Event | None], since: int) -> list[ev.Event]:
    """The last roll if nothing has followed it, and otherwise the few things that have."""
    told: list[ev.Event] = []
    for place in range(len(events) - 1, since - 1, -1):
        event = events[place]
        if event is None or not _is_news(event):
            continue
        if isinstance(event, ev.RollSettled) and told:
            break
        told.insert(0, event)
        is_a_roll = isinstance(told[-1], ev.RollSettled)
        if isinstance(event, ev.RollCalled | ev.Noted) or (
            not is_a_roll and len(told) >= _MOST_LINES
        ):
            break
    return told


def _is_news(event: ev.Event) -> bool:
    match event:
        case ev.Rolled(purpose="honor", was_called=False) | ev.Restored(_, _, _, "Honor"):
            return False  # it belongs to the fight's results, and would stay up until the next
        case ev.Earned(is_floor=True):
            return False  # it would crowd out the losses of the others
    return not isinstance(event, _SEEN_ANYWAY) and bool(narrate(event))


def is_large(news: Sequence[ev.Event]) -> bool:
    return bool(news) and isinstance(news[-1], ev.RollSettled | ev.Noted | ev.TimePassed)


def bulletin(pen: Pen, width: int, height: int, news: Sequence[ev.Event]) -> Block:
    """At most `height` lines."""
    match news[-1:]:
        case [ev.RollSettled() as settled]:
            return _roll(pen, width, height, news[:-1], settled)
        case [ev.Noted(text) | ev.TimePassed(text)]:
            return pen.headline(text, "heading", width, min(height, 12))
    lines = prose([line for event in news for line in narrate(event)], width)
    return lines[max(0, len(lines) - height) :]


def _roll(
    pen: Pen, width: int, height: int, parts: Sequence[ev.Event], settled: ev.RollSettled
) -> Block:
    over = prose(
        [line for e in parts if isinstance(e, ev.RollCalled) for line in narrate(e)], width
    )
    rolls = [event for event in parts if isinstance(event, ev.Rolled)]
    outcomes = prose(narrate(settled), width)
    spare = max(0, height - len(over) - len(outcomes) - 1)
    if len(rolls) == 1:
        room = Size(width, max(1, spare - 4))
        thrown = [centre(line, width) for line in dice(rolls[0], room, is_ascii=pen.is_ascii)]
    else:
        thrown = _scores(pen, width, spare, rolls)
    verdict = pen.letter(joined("\n", settled.outcomes), width - 4, spare - len(thrown), size=7)
    large = verdict.lines("name", width) if verdict.size != PLAIN else []
    blocks = [over, thrown, large + outcomes]
    return spread(blocks, min(height, sum(map(len, blocks)) + 2))


def _scores(pen: Pen, width: int, rows: int, rolls: Sequence[ev.Rolled]) -> Block:
    """Each one's successes, under their name."""
    room = min(width // max(1, len(rolls)), width // 3)
    tall = min(6, rows - 5)
    called, size = pen.names([show(name_words(r.fighter)) for r in rolls], room - 3, tall)
    names = [pen.write(name, "name", room, max(1, tall), size=size) for name in called]
    tallest = max(map(len, names), default=0)
    columns = []
    for name, roll in zip(names, rolls, strict=True):
        role = "danger" if roll.botch else "good" if roll.successes else "muted"
        score = pen.write(str(roll.successes), role, room, min(7, rows - tallest))
        columns.append([*foot(name, tallest), *score])
    return [centre(line, width) for line in abreast(*columns)][:rows]
