"""The page of damage dealt and taken, and of cards played."""

from sftui.exchange.text.fight_report import cards_played
from sftui.rules.basics.errors import InputError
from sftui.session.telling.account import Totals, added_up
from sftui.session.telling.replay import Replay
from sftui.tui.kit.controller import Controller, Panel
from sftui.tui.kit.dialogs import Page
from sftui.words.columns import pad, width_of, wrap
from sftui.words.styled import Line


def show_totals(controller: Controller, replay: Replay) -> None:
    fight, fights = replay.chapter, replay.account.fights
    if fight is None:
        raise InputError("There is no fight in this session.")
    tables = {f"Fight {fight.number}: {fight.title}": fight.totals()}
    if len(fights) > 1:
        tables["The whole session"] = added_up(fights)
    controller.ask(_Totals(controller, tables))


class _Totals(Page):
    def __init__(self, controller: Controller, tables: dict[str, dict[str, Totals]]) -> None:
        super().__init__(controller, "TOTALS", "Damage and cards", [], "totals")
        self.tables = tables

    def panel(self, width: int) -> Panel:
        self.lines = [line for pair in self.tables.items() for line in _table(*pair, width)][1:]
        return super().panel(width)


def _table(heading: str, totals: dict[str, Totals], width: int) -> list[Line]:
    names = min(max((width_of([(name, "")]) for name in totals), default=0), width // 4)
    heads = f"{'':<{names}} Dealt Taken  Best  "
    lines: list[Line] = [[], [(heading, "heading")], [(f"{heads}Cards played", "muted")]]
    for name, each in totals.items():
        first, *rest = wrap([(cards_played(each), "card")], width - len(heads))
        figures = f"{each.dealt:>6}{each.taken:>6}{each.best:>6}  "
        lines.append([(pad(name, names), "name"), (figures, ""), *first])
        lines += [[(" " * len(heads), ""), *line] for line in rest]
    return lines
