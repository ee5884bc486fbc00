"""The creation screen: the steps and budgets above, the step's list, and the cards it makes."""

from textual.geometry import Region, Size

from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.rules.creation.audit import FREEBIES, POWER_POINTS
from sftui.rules.creation.builder import name_of
from sftui.rules.views.hand_view import printed_view
from sftui.tui.creation.controller import CreationController
from sftui.tui.creation.review import Review
from sftui.tui.creation.step import Step
from sftui.tui.kit.controller import Holding
from sftui.tui.kit.render import Ink
from sftui.tui.panes.hand import HandPane
from sftui.tui.panes.layout import WIDE, Plan
from sftui.tui.panes.pane import Pane, lit, more, window
from sftui.tui.shell.screens.base import BaseScreen
from sftui.words.columns import width_of, wrap
from sftui.words.language import show
from sftui.words.message import Msg, keyword, msg, named
from sftui.words.styled import Line

_SHORT = {
    "Attributes": msg("Attr"),
    "Abilities": msg("Abil"),
    "Backgrounds": msg("Bkgd"),
    "Techniques": msg("Tech"),
    POWER_POINTS: msg("PP"),
    keyword("Combat Abilities"): msg("Cbt"),
    keyword("Chi and Willpower"): msg("Pools"),
    "Restrictions": msg("Restr"),
}
_SHORTEST = _SHORT | {FREEBIES: msg("Free")}
_HEADER = 2


class StepPane(Pane):
    _places: list[int | None] = []
    _top = 0

    def show(self, size: Size, step: Step) -> None:
        width, rows = size.width - 2, size.height - 2
        lines: list[Line] = []
        self._places, cursor = [], step.cursor
        for place, row in enumerate(step.rows()):
            headings = [[(" ", ""), *row.heading]] if row.heading else []
            parts = wrap(row.line, width - 3) if isinstance(step, Review) else [row.line]
            shown = [[("   ", ""), *part] for part in parts]
            mark = ("!", "danger") if step.problem_with(row) else (" ", "")
            shown[0] = [mark, ("  ", ""), *parts[0]]
            if place == cursor:
                shown[0] = lit([mark, ("▸ ", "key"), *parts[0]], width)
            lines += headings + shown
            self._places += [None] * len(headings) + [place] * len(shown)
        at = self._places.index(cursor)
        # One line of what is coming, or of the heading above, stays in view.
        self._top = window(
            len(lines), rows, max(0, at - 1), window(len(lines), rows, at + 1, self._top)
        )
        foot = more(self._top, rows, len(lines))
        title = [(show(named(step.title)), "heading")]
        self.paint_framed(size, title, lines[self._top :], foot=foot)

    def thing_at(self, x: int, y: int) -> object:
        return self._places[y + self._top] if 0 <= y < len(self._places) - self._top else None


class CreationScreen(BaseScreen):
    controller: CreationController

    def __init__(self, controller: CreationController, ink: Ink) -> None:
        super().__init__(controller, ink)
        self.top, self.list, self.hand, self.sheet = (
            Pane(ink),
            StepPane(ink),
            HandPane(ink),
            Pane(ink),
        )
        self.panes = {"top": self.top, "list": self.list, "hand": self.hand, "sheet": self.sheet}

    def draw(self, room: Size) -> Plan:
        controller, step = self.controller, self.controller.resting_prompt
        assert isinstance(step, Step)
        top, body = room.region.split_horizontal(_HEADER)
        plan = {"top": top}
        if room.width >= WIDE.width:
            plan["list"], rest = body.split_vertical(40)
            plan["hand"], plan["sheet"] = rest.split_vertical(max(40, rest.width - 62))
        else:
            other = "sheet" if isinstance(step, Review) else "hand"
            plan["list"], plan[other] = body.split_vertical(body.width // 2)
        self.top.paint(top.size, [_tabs(controller, room.width), _budgets(controller, room.width)])
        self.list.show(plan["list"].size, step)
        if "hand" in plan:
            name = show(name_of(controller.sheet))
            hand = printed_view(name, controller.deck, controller.builder.ruleset)
            keys = controller.keymap.card_keys(row.card for row in hand.cards)
            self.hand.show(plan["hand"].size, Holding(hand, keys))
        if "sheet" in plan and not self.sheet.is_drawn_from(plan["sheet"].size, controller.sheet):
            size = plan["sheet"].size
            summary = sheet_lines(controller.sheet, controller.builder.ruleset, size.width - 4)
            lines = [[(" ", ""), *line] for line in summary]
            title = [(show(sheet_title(controller.sheet)), "heading")]
            self.sheet.paint_framed(size, title, lines, foot=more(0, size.height - 2, len(lines)))
        return plan

    def panel_region(self, room: Size, height: int) -> Region:
        """The budgets stay in view over any list."""
        return super().panel_region(room, min(height, room.height - _HEADER))


def _tabs(controller: CreationController, width: int) -> Line:
    def tabs(names: dict[str, Msg], current: dict[str, Msg]) -> Line:
        return [
            (f" {_title(step.title, current)} ", "prompt")
            if place == controller.step
            else (f" {_title(step.title, names)} ", "muted")
            for place, step in enumerate(controller.steps)
            if isinstance(step, Step)
        ]

    lines = [tabs({}, {}), tabs(_SHORT, {}), tabs(_SHORT, _SHORT)]
    return next((line for line in lines if width_of(line) <= width), lines[-1])


def _title(key: str, names: dict[str, Msg]) -> str:
    return show(names.get(key) or named(key))


def _budgets(controller: CreationController, width: int) -> Line:
    flag: Line = [(f"  !{len(controller.problems)}", "warning")] if controller.problems else []
    if not controller.bench.is_new:
        return _experience(controller) + flag
    if not controller.has_budgets:
        return [(f" {show(msg('An opponent is held to no budget.'))}", "muted"), *flag]
    lines = [_left(controller, names) for names in ({}, _SHORT, _SHORTEST)]
    lines.append(lines[-1][1:])  # the figures and the flag matter more than the heading
    return next((line for line in lines if width_of(line + flag) <= width), lines[-1]) + flag


def _experience(controller: CreationController) -> Line:
    if not controller.is_spending:
        mode = msg("editing freely")
    elif controller.is_taught:
        mode = msg("spending, with a teacher")
    else:
        mode = msg("spending")
    return [
        (f" {show(msg('Experience'))} ", "muted"),
        (str(controller.experience), "name" if controller.experience >= 0 else "danger"),
        (f"  {show(mode)}", "accent"),
    ]


def _left(controller: CreationController, names: dict[str, Msg]) -> Line:
    line: Line = [(f" {show(msg('Left:'))}", "muted")]
    last = ""
    for budget in controller.audit.budgets:
        title = budget.group if budget.title == FREEBIES else budget.title
        label = "/" if budget.title == last else f"  {_title(title, names)} "
        role = "danger" if budget.left < 0 else "title" if budget.left else "good"
        line += [(label, "muted"), (str(budget.left), role)]
        last = budget.title
    return line
