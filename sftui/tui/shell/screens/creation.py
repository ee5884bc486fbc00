"""The creation screen: the steps and budgets above, the step's list, and the cards it makes."""

from textual.geometry import Region, Size

from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.rules.creation.audit import FREEBIES, POWER_POINTS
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
from sftui.words.styled import Line

_SHORT = {"Attributes": "Attr", "Abilities": "Abil", "Backgrounds": "Bkgd", "Techniques": "Tech"}
_SHORT |= {POWER_POINTS: "PP", "Combat Abilities": "Cbt", "Chi and Willpower": "Pools"}
_SHORT |= {"Restrictions": "Restr"}
_SHORTEST = _SHORT | {FREEBIES: "Free"}
_HEADER = 2


class StepPane(Pane):
    _places: list[int | None] = []
    _top = 0

    def show(self, size: Size, step: Step) -> None:
        width, rows = size.width - 2, size.height - 2
        lines: list[Line] = []
        self._places, cursor = [], step.cursor
        for place, row in enumerate(step.rows()):
            headings = [[(" ", ""), *row.heading]] * bool(row.heading)
            parts = wrap(row.line, width - 3) if isinstance(step, Review) else [row.line]
            shown = [[("   ", ""), *part] for part in parts]
            if place == cursor:
                shown[0] = lit([(" ▸ ", "key"), *parts[0]], width)
            lines += headings + shown
            self._places += [None] * len(headings) + [place] * len(shown)
        at = self._places.index(cursor)
        # One line of what is coming, or of the heading above, stays in view.
        self._top = window(
            len(lines), rows, max(0, at - 1), window(len(lines), rows, at + 1, self._top)
        )
        foot = more(self._top, rows, len(lines))
        self.paint_framed(size, [(step.title, "heading")], lines[self._top :], foot=foot)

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
            hand = printed_view(controller.sheet.name, controller.deck, controller.builder.ruleset)
            keys = controller.keymap.card_keys(row.card for row in hand.cards)
            self.hand.show(plan["hand"].size, Holding(hand, keys))
        if "sheet" in plan and not self.sheet.is_drawn_from(plan["sheet"].size, controller.sheet):
            size = plan["sheet"].size
            summary = sheet_lines(controller.sheet, controller.builder.ruleset, size.width - 4)
            lines = [[(" ", ""), *line] for line in summary]
            title = [(sheet_title(controller.sheet), "heading")]
            self.sheet.paint_framed(size, title, lines, foot=more(0, size.height - 2, len(lines)))
        return plan

    def panel_region(self, room: Size, height: int) -> Region:
        """The budgets stay in view over any list."""
        return super().panel_region(room, min(height, room.height - _HEADER))


def _tabs(controller: CreationController, width: int) -> Line:
    titles = [step.title for step in controller.steps if isinstance(step, Step)]
    if sum(len(title) + 2 for title in titles) > width:
        titles = [
            t if place == controller.step else _SHORT.get(t, t) for place, t in enumerate(titles)
        ]
    return [
        (f" {t} ", "prompt" if place == controller.step else "muted")
        for place, t in enumerate(titles)
    ]


def _budgets(controller: CreationController, width: int) -> Line:
    flag: Line = [(f"  !{len(controller.problems)}", "warning")] * bool(controller.problems)
    if not controller.bench.is_new:
        mode = (
            "spending" + ", with a teacher" * controller.is_taught
            if controller.is_spending
            else "editing freely"
        )
        purse = (str(controller.experience), "name" if controller.experience >= 0 else "danger")
        return [(" Experience ", "muted"), purse, (f"  {mode}", "accent"), *flag]
    lines = [_left(controller, names) for names in ({}, _SHORT, _SHORTEST)]
    return next((line for line in lines if width_of(line + flag) <= width), lines[-1]) + flag


def _left(controller: CreationController, names: dict[str, str]) -> Line:
    line: Line = [(" Left:", "muted")]
    last = ""
    for budget in controller.audit.budgets:
        title = budget.name if budget.title == FREEBIES else budget.title
        label = "/" if budget.title == last else f"  {names.get(title, title)} "
        role = "danger" if budget.left < 0 else "title" if budget.left else "good"
        line += [(label, "muted"), (str(budget.left), role)]
        last = budget.title
    return line
