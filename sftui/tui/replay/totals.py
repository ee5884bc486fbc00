"""The page of damage dealt and taken, and of cards played."""

from sftui.exchange.text.fight_report import cards_played
from sftui.rules.basics.errors import InputError
from sftui.session.telling.account import Chapter, Totals, added_up
from sftui.session.telling.replay import Replay
from sftui.tui.kit.controller import Controller, Panel
from sftui.tui.kit.dialogs import Page
from sftui.words.columns import pad, width_of, wrap
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import Line, styled


def heading_of(fight: Chapter) -> Words:
    return msg("Fight {number}: {title}", number=fight.number, title=fight.title)


def show_totals(controller: Controller, replay: Replay) -> None:
    fight, fights = replay.chapter, replay.account.fights
    if fight is None:
        raise InputError(msg("There is no fight in this session."))
    tables = [(heading_of(fight), fight.totals())]
    if len(fights) > 1:
        tables.append((msg("The whole session"), added_up(fights)))
    controller.ask(_Totals(controller, tables))


class _Totals(Page):
    def __init__(
        self, controller: Controller, tables: list[tuple[Words, dict[str, Totals]]]
    ) -> None:
        super().__init__(controller, keyword("TOTALS"), msg("Damage and cards"), [], "totals")
        self.tables = tables

    def panel(self, width: int) -> Panel:
        self.lines = [line for pair in self.tables for line in _table(*pair, width)][1:]
        return super().panel(width)


def _table(heading: Words, totals: dict[str, Totals], width: int) -> list[Line]:
    names = min(max((width_of([(name, "")]) for name in totals), default=0), width // 4)
    dealt, taken, best = (f" {show(head):>5}" for head in (msg("Dealt"), msg("Taken"), msg("Best")))
    heads = f"{'':<{names}}{dealt}{taken}{best}  "
    lines: list[Line] = [[], styled(heading, "heading")]
    lines.append([(heads + show(msg("Cards played")), "muted")])
    for name, each in totals.items():
        first, *rest = wrap(styled(cards_played(each), "card"), width - len(heads))
        figures = f"{each.dealt:>{len(dealt)}}{each.taken:>{len(taken)}}{each.best:>{len(best)}}  "
        lines.append([(pad(name, names), "name"), (figures, ""), *first])
        lines += [[(" " * len(heads), ""), *line] for line in rest]
    return lines
