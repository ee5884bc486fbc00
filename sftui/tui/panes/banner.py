"""The top line: Health bars facing each other, as on an arcade screen."""

from textual.geometry import Size

from sftui.rules.basics.composed_keys import bout_words
from sftui.rules.views.table_view import FighterView, TableView
from sftui.tui.kit.projector import Frame
from sftui.tui.panes import gauges
from sftui.tui.panes.blow import draining
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.versus import team_name, teams
from sftui.words.columns import centred, clip, width_of
from sftui.words.language import show
from sftui.words.message import msg, named
from sftui.words.styled import Line

_LEAST_BAR = 8


class BannerPane(Pane):
    def show(self, size: Size, view: TableView, frame: Frame | None = None) -> None:
        trails = {name: frame.trail(name) for name in view.ladder} if frame else {}
        if self.is_drawn_from(size, view, trails):
            return
        sides = teams(view)
        turn = f"{view.turn}/{view.turn_limit}" if view.turn_limit else str(view.turn)
        title = show(msg("TURN {turn}", turn=turn)) if view.turn else "sftui"
        middle: Line = [(f"  {title}  ", "title")]
        half = (size.width - width_of(middle)) // 2
        if view.stage and size.height == 1:
            self.paint(size, [[(centred(show(view.scene).upper(), size.width), "title")]])
            return
        if len(sides) != 2:
            self.paint(size, [[*middle, (show(bout_words(view.title) or view.scene), "name")]])
            return
        left, right = (_side(view, team, trails, half - 1) for team in sides)
        gap = " " * (size.width - 2 * half - width_of(middle))
        rows = [
            [(" ", ""), *a, *b, (gap, ""), *c[::-1]]
            for a, b, c in zip(left, (middle, [(" " * width_of(middle), "")]), right, strict=True)
        ]
        self.paint(size, rows)


def _side(
    view: TableView, team: list[FighterView], trails: dict[str, float | None], width: int
) -> list[Line]:
    """Two lines of exactly `width`, written from the edge inwards so that they can be mirrored."""
    staying = [fighter for fighter in team if fighter.status not in ("fled", "surrendered")]
    known = [track for fighter in staying for track in gauges.tracks(view, fighter)[:1]]
    if len(staying) < len(team) and all(fighter.status == "out" for fighter in staying):
        # The Health of those who were left lying would say nothing of how the side lost.
        ways = {fighter.status for fighter in team} - {"out"}
        if staying and view.result and view.result.ended == "knockout":
            ways = {"out"}
        figure = show(named(ways.pop()) if len(ways) == 1 else msg("gave up"))
    elif len(known) == len(staying):
        figure = f"{sum(left for left, _ in known)}/{sum(full for _, full in known)}"
    else:
        figure = show(named(team[0].word)) if len(team) == 1 else ""
    number: Line = [(" ", ""), (figure, "name")]
    name = clip(team_name(team).upper(), max(width // 3, width - width_of(number) - _LEAST_BAR - 3))
    lead = next((fighter for fighter in team if fighter.status == "fighting"), team[0])
    label: Line = [(f" {name} ", gauges.side_role(lead)), (" ", "")]
    room = width - width_of(label + number)
    levels = {f.name: f.vigour for f in staying if f.vigour is not None}
    bar: Line = [(" " * room, "")]
    if len(levels) == len(staying):
        count = max(1, len(staying))
        trail = sum(trails.get(name) or level for name, level in levels.items()) / count
        bar = draining(sum(levels.values()) / count, trail, room)
    pools = gauges.pools(view, team[0], width) if len(team) == 1 else []
    return [
        [*label, *bar, *number],
        [*pools, (" " * (width - width_of(pools)), "")],
    ]
