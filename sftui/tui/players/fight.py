"""A fight on the players' screen, from its versus card to its end."""

from collections.abc import Iterator, Sequence
from itertools import islice

from textual.geometry import Size

from sftui.rules.basics.composed_keys import bout_words
from sftui.rules.model.events import Event, TurnBegan
from sftui.session.telling.narration import narrate
from sftui.session.telling.phrases import ending_word
from sftui.tui.kit.projector import Moment
from sftui.tui.panes.poster import Block, centre
from sftui.tui.panes.spotlight import moment_lines
from sftui.tui.players.canvas import Pen
from sftui.tui.players.scoreboard import order_of_speeds, scoreboard
from sftui.words.message import named

_TALL = 30


def fills_the_screen(moment: Moment, events: Sequence[Event | None]) -> bool:
    """The end does, and the versus card until anything happens or the map is needed."""
    if moment.frame:
        beat = moment.frame.beat
        return beat.kind in ("versus", "end") or (beat.kind == "call" and not beat.blow)
    last = next(_latest_first(events, moment.position), None)
    return bool(moment.ending) or (last == TurnBegan(1) and not moment.view.arena)


def whole_screen(pen: Pen, room: Size, moment: Moment) -> Block:
    over: Block = []
    if moment.ending:
        word = named(ending_word(moment.ending.result))
        over = [[], *pen.write(word, "danger", room.width, max(4, room.height // 4))]
    return over + in_the_ring(pen, Size(room.width, room.height - len(over)), moment)


def in_the_ring(pen: Pen, size: Size, moment: Moment) -> Block:
    over: Block = []
    title = moment.view.title  # if it is not the user's own text, it only says who fights whom
    if title and isinstance(title, str) and _is_the_versus_card(moment):
        over = pen.headline(bout_words(title), "heading", size.width, max(1, size.height // 4))
        over = [[], *over] if size.height >= _TALL // 2 else over
    rest = Size(size.width, size.height - len(over))
    return over + moment_lines(rest, moment, is_ascii=pen.is_ascii)


def _is_the_versus_card(moment: Moment) -> bool:
    if moment.frame:
        return moment.frame.beat.kind == "versus"
    return not (moment.blow or moment.ending) and moment.view.phase != "acting"


def over_the_ring(pen: Pen, room: Size, moment: Moment) -> Block:
    bars = scoreboard(pen, *room, moment.view, _trails(moment))
    left = room.height - len(bars)
    rows = 5 if left >= 30 else 3 if left >= 22 else 1
    return bars + order_of_speeds(pen, room.width, rows, moment.view)


def ticker(room: Size, events: Sequence[Event | None], position: int) -> Block:
    """The log's last lines, for whatever is neither a blow nor a bar."""
    rows = 2 if room.height >= _TALL else 1
    latest = list(islice(_latest_first(events, position), rows))
    lines = [line for event in reversed(latest) for line in narrate(event)]
    return [centre(line, room.width) for line in [*[[]] * rows, *lines][-rows:]]


def _latest_first(events: Sequence[Event | None], position: int) -> Iterator[Event]:
    """Those that the log tells of."""
    earlier = (events[place] for place in reversed(range(position)))
    return (event for event in earlier if event and narrate(event))


def _trails(moment: Moment) -> dict[str, float]:
    """At rest, the last blow's loss stays marked until the turn is over."""
    wound = moment.blow.wound if moment.blow else None
    if wound is None:
        return {}
    if moment.frame:
        trail = moment.frame.trail(wound.name)
    else:
        trail = wound.whole if moment.view.phase == "acting" else None
    return {wound.name: trail} if trail else {}
