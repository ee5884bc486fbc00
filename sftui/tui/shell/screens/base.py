"""The screen under every controller: it places panes, with the prompt and a panel over them."""

from functools import partial

from textual.app import ComposeResult
from textual.geometry import NULL_OFFSET, NULL_SPACING, Region, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from sftui.tui.kit.appearance import appearance
from sftui.tui.kit.controller import Controller, Prompt
from sftui.tui.kit.keys import QUIT_KEYS
from sftui.tui.kit.languages import ask_language
from sftui.tui.kit.render import Ink
from sftui.tui.panes.layout import WIDE, Plan, left_width
from sftui.tui.panes.pane import Pane
from sftui.tui.panes.prompt import BAR_HEIGHT, PanelPane, PromptPane, bar_lines, notice_lines
from sftui.tui.panes.whole_panel import WholePanel
from sftui.tui.shell.routes import equip
from sftui.words.columns import wrapped
from sftui.words.language import language
from sftui.words.message import msg
from sftui.words.styled import Line, styled

SMALLEST = Size(60, 18)


class _Placed(Layout):
    """Puts each pane where it is told. Later ones lie over earlier ones; the rest are hidden."""

    name = "placed"

    def __init__(self) -> None:
        self.regions: dict[Widget, Region] = {}

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, pane, order)
            for order, (pane, region) in enumerate(self.regions.items())
            if pane in children
        ]


class BaseScreen(Screen[None]):
    DEFAULT_CSS = "BaseScreen { overflow: hidden; }"  # not prose

    def __init__(self, controller: Controller, ink: Ink) -> None:
        super().__init__()
        self.controller, self.ink = controller, ink
        self._inked = ink.edition, language()
        controller.commands["appearance"] = partial(appearance, controller, ink)
        controller.commands["language"] = partial(ask_language, controller)
        equip(controller)
        controller.commands["home"] = partial(_go_home, controller)
        controller.copy = lambda text: self.app.copy_to_clipboard(text)
        self.bar, self.panel = PromptPane(ink), PanelPane(ink)
        self.panes: dict[str, Pane] = {}
        """More may be added later, when they are first drawn."""
        self._placed = _Placed()
        self._whole: WholePanel | None = None
        self._has_composed = False

    @property
    def layout(self) -> Layout:
        return self._placed

    def compose(self) -> ComposeResult:
        self.redraw()
        self._has_composed = True
        yield from (*self.panes.values(), self.panel, self.bar)

    def draw(self, room: Size) -> Plan:
        """Show the controller on this screen's own panes, and say where they go."""
        return {}

    def notice(self, width: int) -> list[Line]:
        return notice_lines(self.controller, width)

    def stand_in(self) -> Prompt | None:
        """What is drawn in the prompt's place for now. Keys still go to the prompt."""
        return None

    def panel_region(self, room: Size, height: int) -> Region:
        """Just above the prompt that it belongs to."""
        return Region(0, room.height - height, _panel_width(room), height)

    def hears(self, name: str) -> bool:
        """With nothing on show, a key would play blind. Quitting still works."""
        is_quit = name in (*QUIT_KEYS, self.controller.keymap.key_of("quit"))
        return is_quit or not self.is_too_small

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < SMALLEST.width or self.app.size.height < SMALLEST.height

    def redraw(self) -> None:
        size = self.app.size
        if self._inked != (inked := (self.ink.edition, language())):
            self._inked = inked
            for pane in (*self.panes.values(), self.panel, self.bar):
                pane.forget()
        regions: dict[Widget, Region] = {}
        if self.is_too_small:
            needs = msg(
                "sftui needs {least}; this is {size}.", least=_spelt(SMALLEST), size=_spelt(size)
            )
            advice = msg("Enlarge the terminal.")
            lines = wrapped([styled(needs, "warning"), styled(advice)], size.width)
            self.bar.show(size, [*lines, *wrapped([self.controller.message], size.width)])
            self._place({self.bar: size.region})
            return
        notice, stand_in = self.notice(size.width), self.stand_in()
        taken = BAR_HEIGHT + len(notice)
        whole = _whole_screen(self.controller)
        above = Size(size.width, size.height - taken)
        plan = self._draw_whole(above, whole) if whole else self.draw(above)
        regions |= {self.panes[name]: region for name, region in plan.items()}
        lines = bar_lines(self.controller, size.width, self.ink, notice, stand_in)
        room = Size(size.width, size.height - len(lines))
        prompt = stand_in or self.controller.prompt
        if prompt is not whole and (panel := prompt.panel(_panel_width(size) - 6)):
            regions[self.panel] = self.panel_region(room, min(PanelPane.height(panel), room.height))
            self.panel.show(regions[self.panel].size, panel)
        regions[self.bar] = Region(0, room.height, size.width, len(lines))
        self.bar.show(regions[self.bar].size, lines)
        self._place(regions)

    def _draw_whole(self, room: Size, prompt: Prompt) -> Plan:
        if self._whole is None:
            self._whole = WholePanel(self.ink)
            self.panes |= self._whole.panes
        return self._whole.draw(room, prompt, is_live=prompt is self.controller.prompt)

    def on_resize(self) -> None:
        self.redraw()
        if self.controller.errands:  # the first frame may have begun one
            self.post_message(self.Changed())

    def on_pane_picked(self, event: Pane.Picked) -> None:
        self.controller.click(event.what, event.key)
        self.post_message(self.Changed())

    def on_pane_wheeled(self, event: Pane.Wheeled) -> None:
        whole = (self._whole.list, *self._whole.facing.values()) if self._whole else ()
        if event.pane in (self.panel, *whole):
            self.controller.press("up" if event.up else "down")
            self.redraw()

    class Changed(Message):
        """The controller has acted on something other than a key."""

    def _place(self, regions: dict[Widget, Region]) -> None:
        if self._has_composed and (new := [pane for pane in regions if pane.parent is None]):
            self.mount(*new)
        if regions != self._placed.regions:
            self._placed.regions = regions
            self.bar.refresh(layout=True)  # only a child's request clears the cached layout


def _go_home(controller: Controller) -> None:
    from sftui.tui.shell.going_home import go_home  # a fight starts sooner without it

    go_home(controller)


def _whole_screen(controller: Controller) -> Prompt | None:
    """The last dialog that has the screen to itself, unless the map or the players need it."""
    whole = next((each for each in reversed(controller.dialogs) if each.fills_screen), None)
    return None if whole and (controller.is_public or controller.prompt.marks().cursor) else whole


def _spelt(size: Size) -> str:
    return f"{size.width}×{size.height}"


def _panel_width(room: Size) -> int:
    """All of a narrow screen. On a wide one, the sheet and the log stay in view."""
    return room.width if room.width < WIDE.width else left_width(room.width)
