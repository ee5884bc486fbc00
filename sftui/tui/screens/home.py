"""The home screen: the title, over the chronicle's menu."""

from textual.geometry import Region, Size

from sftui.session.spans import Line
from sftui.tui.floorplan import Plan
from sftui.tui.home import Home
from sftui.tui.ink import Ink
from sftui.tui.panes.pane import Pane
from sftui.tui.screens.desk import DeskScreen

_LOGO = (
    "▄███▀ █████ ██████ ██  ██ ██",
    "▀██▄  ██▄▄    ██   ██  ██ ██",
    "  ▀██ ██▀▀    ██   ██  ██ ██",
    "████▀ ██      ██   ▀████▀ ██",
)
_TITLE_HEIGHT = 8


class HomeScreen(DeskScreen):
    desk: Home

    def __init__(self, desk: Home, ink: Ink) -> None:
        super().__init__(desk, ink)
        self.panes = {"title": Pane(ink)}

    def draw(self, room: Size) -> Plan:
        rows = [*zip(_LOGO, ("title", "dot", "accent", "heading"), strict=True), ("", "")]
        rows += [("Street Fighter: The Storytelling Game, at the table", "")]
        rows += [(str(self.desk.chronicle.folder.resolve()), "muted")]
        lines: list[Line] = [[(text.center(room.width), role)] for text, role in rows]
        self.panes["title"].paint(room, [[]] * _top(room) + lines)
        return {"title": room.region}

    def panel_region(self, room: Size, height: int) -> Region:
        width, top = min(56, room.width), _top(room) + _TITLE_HEIGHT
        return Region((room.width - width) // 2, top, width, min(height, room.height - top))


def _top(room: Size) -> int:
    return max(0, (room.height - _TITLE_HEIGHT - 8) // 2)
