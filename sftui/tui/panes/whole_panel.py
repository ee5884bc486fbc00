"""A dialog's panel as a screen of its own: its list, with what it says beside or below that."""

from msgspec import structs
from textual.geometry import Size

from sftui.tui.kit.controller import Panel, Prompt
from sftui.tui.kit.render import Ink
from sftui.tui.panes.layout import WIDE, Plan
from sftui.tui.panes.pane import Pane, more
from sftui.tui.panes.prompt import PanelPane
from sftui.words.columns import width_of
from sftui.words.styled import Line, styled

_LEAST_BELOW = 7


class _List(PanelPane):
    is_live = True
    """A dialog over it must not take a click on it for one on a line of its own."""

    def thing_at(self, x: int, y: int) -> object:
        return super().thing_at(x, y) if self.is_live else None


def _panel(prompt: Prompt, width: int) -> Panel:
    panel = prompt.panel(width)
    assert panel
    return panel


class WholePanel:
    def __init__(self, ink: Ink) -> None:
        self.list, self.about = _List(ink), Pane(ink)
        self.facing = {"whole_left": Pane(ink), "whole_right": Pane(ink)}
        self.panes: dict[str, Pane] = {
            "whole_list": self.list,
            "whole_about": self.about,
            **self.facing,
        }

    def draw(self, room: Size, prompt: Prompt, *, is_live: bool) -> Plan:
        self.list.is_live = self.list.shows_keys = self.about.shows_keys = is_live
        if plan := self._draw_facing(room, prompt):
            return plan
        half = room.width // 2 - 6
        panel = _panel(prompt, half)
        is_wide = (
            bool(panel.footer)
            and room.width >= WIDE.width
            and all(width_of(line) <= half for line in (*panel.lines, *panel.footer))
        )
        panel = panel if is_wide else _panel(prompt, room.width - 6)
        regions = [room.region]
        if panel.footer and is_wide:
            regions = [*room.region.split_vertical(room.width // 2)]
        elif panel.footer:
            rows = max(room.height - len(panel.footer) - 2, room.height // 2)
            regions = [*room.region.split_horizontal(min(rows, len(panel.lines) + 2))]
        self.list.show(regions[0].size, structs.replace(panel, footer=[]))
        if panel.footer:
            lines: list[Line] = [[("  ", ""), *line] for line in panel.footer]
            foot = more(0, regions[1].height - 2, len(lines))
            self.about.paint_framed(regions[1].size, [], lines, foot=foot)
        return dict(zip(self.panes, regions, strict=False))

    def _draw_facing(self, room: Size, prompt: Prompt) -> Plan:
        panel = _panel(prompt, room.width - 6)
        below = min(PanelPane.height(panel), max(_LEAST_BELOW, room.height // 3))
        above, region = room.region.split_horizontal(room.height - below)
        halves = above.split_vertical(room.width // 2)
        if not (pages := prompt.facing(halves[0].width - 4, rows := above.height - 2)):
            return {}
        for pane, half, page in zip(self.facing.values(), halves, pages, strict=True):
            lines: list[Line] = [[(" ", ""), *line] for line in page.lines[page.top :][:rows]]
            foot = more(page.top, rows, len(page.lines))
            pane.paint_framed(half.size, styled(page.title, "title"), lines, page.corner, foot)
        self.list.show(region.size, panel)
        return {"whole_list": region, **dict(zip(self.facing, halves, strict=True))}
