"""The home screen: the title, over the chronicle's menu."""

from textual.geometry import Region, Size

from sftui.tui.kit.render import Ink
from sftui.tui.panes.layout import Plan
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.prompt import PanelPane
from sftui.tui.shell.home import Home
from sftui.tui.shell.screens.base import BaseScreen
from sftui.words.columns import centred
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line

_LOGO = (
    "▄███▀ █████ ██████ ██  ██ ██",
    "▀██▄  ██▄▄    ██   ██  ██ ██",
    "  ▀██ ██▀▀    ██   ██  ██ ██",
    "████▀ ██      ██   ▀████▀ ██",
)
_MOTTO = msg("Street Fighter: The Storytelling Game, at the table")
_MENU_WIDTH = 58


class HomeScreen(BaseScreen):
    controller: Home
    _menu_top = 0

    def __init__(self, controller: Home, ink: Ink) -> None:
        super().__init__(controller, ink)
        self.panes = {"title": Pane(ink)}

    def draw(self, room: Size) -> Plan:
        """The logo gives way to the menu."""
        menu = self.controller.resting_prompt.panel(_MENU_WIDTH)
        spare = room.height - (PanelPane.height(menu) if menu else 0)
        motto = show(_MOTTO)
        rows = [(motto, "title"), (str(self.controller.chronicle.folder.resolve()), "muted")]
        if spare >= len(_LOGO) + 4 and not self.ink.is_ascii:
            logo = zip(_LOGO, ("title", "dot", "accent", "heading"), strict=True)
            rows = [*logo, ("", ""), (motto, ""), rows[1], ("", "")]
        rows = rows[max(0, len(rows) - spare) :]
        lines: list[Line] = [[]] * ((spare - len(rows)) // 2)
        lines += [[(centred(text, room.width), role)] for text, role in rows]
        self._menu_top = len(lines)
        self.panes["title"].paint(room, [] if self.controller.dialogs else lines)
        return {"title": room.region}

    def panel_region(self, room: Size, height: int) -> Region:
        """A dialog is laid out for the usual panel. Only the menu itself is centred."""
        if self.controller.dialogs:
            return super().panel_region(room, height)
        width, top = min(_MENU_WIDTH, room.width), min(self._menu_top, room.height // 2)
        return Region((room.width - width) // 2, top, width, min(height, room.height - top))
