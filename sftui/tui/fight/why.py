"""Why: the sums behind the numbers."""

from itertools import islice

from sftui.exchange.text.sheet_text import maneuver_lines
from sftui.rules.basics.sums import Sum, spell, total
from sftui.rules.model.events import Rolled
from sftui.rules.model.questions import Roll
from sftui.rules.views.hand_view import CardView
from sftui.tui.kit.controller import Holding
from sftui.tui.kit.dialogs import Page
from sftui.tui.panes.hand import in_hand_order, odds_words
from sftui.tui.table.table import Table
from sftui.words.styled import Line


def why(table: Table) -> None:
    lines: list[Line] = []
    if isinstance(roll := table.session.question, Roll):
        lines += [
            [("This roll", "heading")],
            _sum_line(f"{roll.fighter}, {roll.about}", roll.terms),
            [],
        ]
    rolled = (e for e in reversed(table.timeline.events) if isinstance(e, Rolled) and e.terms)
    rolls = [_sum_line(f"{e.fighter}, {e.purpose}", e.terms) for e in islice(rolled, 6)]
    held = table.holding()
    rows = in_hand_order(held.hand.cards) if held else []
    for row in rows:
        if held and row.card.name == held.cursor:
            lines += [*_card_sums(held, row), *maneuver_lines(row.card.maneuver), []]
    if rolls:
        lines += [[("The last rolls, latest first", "heading")], *rolls, []]
    for row in rows:
        if held and row.card.name != held.cursor and not row.is_together:
            lines += _card_sums(held, row)
    table.ask(Page(table, "WHY", "The sums", lines or [[("There are no numbers yet.", "")]], "why"))


def _card_sums(held: Holding, row: CardView) -> list[Line]:
    hand, card = held.hand, row.card
    sums = zip(
        hand.figure_words, (card.speed_terms, card.damage_terms, card.move_terms), strict=True
    )
    lines: list[Line] = [[(f"{hand.fighter}'s {card.name}", "heading")]]
    lines += [_sum_line(word, terms) for word, terms in sums if terms]
    if odds := held.odds.get(card.name):
        chances = f"{odds.mean:.1f} damage on average. {odds_words(odds)}"
        lines.append(
            [("  If it reaches " if row.to_hit else "  If it lands ", "muted"), (chances, "")]
        )
    if row.to_hit:
        lines.append(_sum_line("To hit", row.to_hit))
    if row.pool:
        lines.append(_sum_line(f"Dice on {hand.target}", row.pool))
    return lines + [[(f"  Against the rules: {row.breaks}", "warning")]] * bool(row.breaks)


def _sum_line(label: str, terms: Sum) -> Line:
    return [(f"  {label} ", "muted"), (str(total(terms)), "name"), (f" = {spell(terms)}", "")]
