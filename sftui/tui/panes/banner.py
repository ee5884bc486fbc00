"""The top line: Health bars facing each other, as on an arcade screen."""

from textual.geometry import Size

from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.phrases import name_words
from sftui.tui.panes import gauges
from sftui.tui.panes.pane import Pane
from sftui.words.columns import centred, clip, dots, width_of
from sftui.words.language import show
from sftui.words.message import msg, named
from sftui.words.styled import Line


class BannerPane(Pane):
    def show(self, size: Size, view: TableView) -> None:
        if self.is_drawn_from(size, view):
            return
        sides: dict[str, list[FighterView]] = {}
        for name, fighter in view.fighters.items():
            if name in view.ladder:
                sides.setdefault(fighter.side, []).append(fighter)
        turn = f"{view.turn}/{view.turn_limit}" if view.turn_limit else str(view.turn)
        title = show(msg("TURN {turn}", turn=turn)) if view.turn else "sftui"
        middle: Line = [(f"  {title}  ", "title")]
        half = (size.width - width_of(middle)) // 2
        if view.stage and size.height == 1:
            self.paint(size, [[(centred(view.scene.upper(), size.width), "title")]])
            return
        if len(sides) != 2:
            self.paint(size, [[*middle, (show(view.title or view.scene), "name")]])
            return
        left, right = (_side(view, side, team, half - 1) for side, team in sides.items())
        gap = " " * (size.width - 2 * half - width_of(middle))
        rows = [
            [(" ", ""), *a, *b, (gap, ""), *c[::-1]]
            for a, b, c in zip(left, (middle, [(" " * width_of(middle), "")]), right, strict=True)
        ]
        self.paint(size, rows)


def _side(view: TableView, side: str, team: list[FighterView], width: int) -> list[Line]:
    """Two lines of exactly `width`, written from the edge inwards so that they can be mirrored."""
    name = clip((team[0].name if len(team) == 1 else show(name_words(side))).upper(), width // 3)
    known = [track for fighter in team for track in gauges.tracks(view, fighter)[:1]]
    if len(known) == len(team):
        figure = f"{sum(left for left, _ in known)}/{sum(full for _, full in known)}"
    else:
        figure = show(named(team[0].word)) if len(team) == 1 else ""
    label: Line = [(f" {name} ", gauges.side_role(view, team[0])), (" ", "")]
    number: Line = [(" ", ""), (figure, "name")]
    room = width - width_of(label + number)
    vigours = [fighter.vigour for fighter in team if fighter.vigour is not None]
    is_shown = len(vigours) == len(team)
    bar = gauges.bar(sum(vigours) / len(team), room, "█", "░") if is_shown else [(" " * room, "")]
    pools = _pools(view, team[0], width) if len(team) == 1 else []
    return [
        [*label, *bar, *number],
        [*pools, (" " * (width - width_of(pools)), "")],
    ]


def _pools(view: TableView, fighter: FighterView, width: int) -> Line:
    """As dots if they fit, and otherwise as numbers."""
    dotted: Line = []
    counted: Line = []
    for name, (left, full) in gauges.pools_left(view, fighter).items():
        label = [(name, "muted"), (" ", "")]
        dotted += [*label, *dots(left, max(left, full)), ("  ", "")]
        counted += [*label, (str(left), "dot"), ("  ", "")]
    return next((line for line in (dotted, counted) if width_of(line) <= width), [])
