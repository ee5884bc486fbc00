"""The players' screen while no fight has it."""

from collections.abc import Sequence

from sftui.rules.career.tournament import as_shown
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import TableView
from sftui.session.telling.programme import OnAir
from sftui.tui.panes import gauges
from sftui.tui.panes.party import party_of
from sftui.tui.panes.poster import Block
from sftui.tui.players import news, story
from sftui.tui.players.awards import awards
from sftui.tui.players.bracket import bracket
from sftui.tui.players.canvas import Pen, middle
from sftui.words.language import show


def poster(
    pen: Pen,
    width: int,
    height: int,
    view: TableView,
    events: Sequence[ev.Event | None],
    now: OnAir,
    seconds: float = 0,
) -> Block:
    """`view` and `events` are the public ones. `seconds` are how long this part has been up."""
    latest = news.latest(events, now.since)
    if news.is_large(latest):
        under = news.bulletin(pen, width, height * 3 // 5, latest)
        under = [[("┄" * width, "faint")], *under]
    elif now.part in ("bracket", "awards"):
        under = []
    else:
        under = _party(pen, width, height, view, latest)
    under += [[]] if under else []
    rows = height - len(under)
    match now.cause:
        case ev.BracketShown() as shown:
            over = bracket(pen, width, rows, as_shown(shown))
        case ev.NightClosed(recap):
            over = awards(
                pen, width, rows, [f.name for f in party_of(view)], events, recap, seconds
            )
        case _ if view.stage:
            over = story.scene(pen, width, rows, view.stage)
        case cause:
            recap = cause.recap if isinstance(cause, ev.Recalled) else ""
            over = story.title_card(
                pen, width, rows, view.adventure, recap, seconds, is_waiting=not view.fighters
            )
    return [*middle(over, rows), *under]


def _party(pen: Pen, width: int, height: int, view: TableView, latest: Sequence[ev.Event]) -> Block:
    """It gives way to a passage that needs its room."""
    party = [(fighter, gauges.left(view, fighter)) for fighter in party_of(view)]
    passages = [show(each.text) for each in view.stage if each.what in ("aloud", "secret")]
    rows = max(4, min(9, height // 5))
    strip = story.party_strip(pen, width, rows, party, is_quiet=bool(passages))
    told = news.bulletin(pen, width, height // 5, latest)
    under = [line for block in (told, strip) if block for line in ([], *block)]
    if (
        passages
        and not told
        and story.needs_all(pen, passages[-1], width, height - len(under) - 1, height)
    ):
        return []
    return under
