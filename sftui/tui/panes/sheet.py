"""The character sheet."""

from textual.geometry import Size

from sftui.exchange.text.sheet_text import sheet_lines
from sftui.rules.model.state import Lasting
from sftui.rules.rulesets import ruleset_named
from sftui.rules.views.table_view import FighterView
from sftui.session.telling.phrases import effect_words
from sftui.tui.panes.pane import Pane, more
from sftui.words.columns import wrapped
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, plural
from sftui.words.styled import Line


class SheetPane(Pane):
    def show(self, size: Size, fighter: FighterView | None, turn: int) -> None:
        if fighter is None or fighter.sheet is None:
            self.is_drawn_from()
            self.paint_framed(size, [(show(msg("Sheet")), "heading")], [])
            return
        sheet, width = fighter.sheet, size.width - 4
        now = fighter.name, sheet, fighter.pools, fighter.conditions, fighter.lasting, turn
        if self.is_drawn_from(size, now):
            return
        lines = sheet_lines(sheet, ruleset_named(sheet.ruleset), width, fighter.pools)
        states = [*map(named, fighter.conditions), *(_lasting(x, turn) for x in fighter.lasting)]
        if states:
            lines = [*wrapped([[(show(joined(", ", states)), "warning")]], width), *lines]
        title: Line = [
            (fighter.name, "heading"),
            (f" · {show(named(sheet.style))}" if sheet.style else "", "muted"),
        ]
        body = [[(" ", ""), *line] for line in lines]
        self.paint_framed(size, title, body, foot=more(0, size.height - 2, len(body)))


def _lasting(lasting: Lasting, turn: int) -> Words:
    effect = effect_words(lasting)
    if lasting.until is None:
        return effect
    left = lasting.until - turn
    if not left:
        return msg("{effect} this turn", effect=effect)
    if left == 1 and lasting.starts > turn:
        return msg("{effect} next turn", effect=effect)
    return plural("{effect} for {n} more turn", "{effect} for {n} more turns", left, effect=effect)
