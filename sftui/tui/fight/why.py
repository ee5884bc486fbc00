"""Why: the sums behind the numbers."""

from itertools import islice

from sftui.exchange.text.maneuver_text import maneuver_lines
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum, spell, total
from sftui.rules.model.events import Rolled
from sftui.rules.model.questions import Roll, purpose_words
from sftui.rules.views.hand_view import CardView
from sftui.session.telling.phrases import name_words
from sftui.tui.kit.controller import Holding
from sftui.tui.kit.dialogs import Page
from sftui.tui.panes.hand import chances, in_hand_order
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named
from sftui.words.numbers import decimal
from sftui.words.styled import Line, Span, styled


def why(table: Table) -> None:
    lines: list[Line] = []
    if isinstance(roll := table.session.question, Roll):
        lines += [
            styled(msg("This roll"), "heading"),
            _sum_line(joined(", ", [roll.fighter, roll.about]), roll.terms),
            [],
        ]
    rolled = (e for e in reversed(table.timeline.events) if isinstance(e, Rolled) and e.terms)
    rolls = [
        _sum_line(joined(", ", [name_words(e.fighter), purpose_words(e.purpose)]), e.terms)
        for e in islice(rolled, 6)
    ]
    held = table.holding()
    rows = [row for row in in_hand_order(held.hand.cards) if not row.is_blank] if held else []
    for row in rows:
        if held and row.card.name == held.cursor:
            lines += [*_card_sums(held, row), *maneuver_lines(row.card.maneuver), []]
    if rolls:
        lines += [styled(msg("The last rolls, latest first"), "heading"), *rolls, []]
    for row in rows:
        if held and row.card.name != held.cursor and not row.is_together:
            lines += _card_sums(held, row)
    lines = lines or [styled(msg("There are no numbers yet."))]
    table.ask(Page(table, keyword("WHY"), msg("The sums"), lines, "why"))


def _card_sums(held: Holding, row: CardView) -> list[Line]:
    hand, card = held.hand, row.card
    sums = zip(
        hand.figure_words, (card.speed_terms, card.damage_terms, card.move_terms), strict=True
    )
    heading = msg("{name}'s {card}", name=hand.fighter, card=key_words(card.name))
    lines = [styled(heading, "heading")]
    lines += [_sum_line(named(word), terms) for word, terms in sums if terms]
    if odds := held.odds.get(card.name):
        label = msg("If it reaches") if row.to_hit else msg("If it lands")
        mean = msg("{mean} damage on average", mean=decimal(odds.mean))
        lines.append([_label(label), (show(joined(", ", [mean, *chances(odds)])), "")])
    if row.to_hit:
        lines.append(_sum_line(msg("To hit"), row.to_hit))
    if row.pool:
        lines.append(_sum_line(msg("Dice on {target}", target=str(hand.target)), row.pool))
    if row.breaks:
        against = msg("Against the rules: {reason}", reason=row.breaks)
        lines.append([(f"  {show(against)}", "warning")])
    return lines


def _sum_line(label: Words, terms: Sum) -> Line:
    return [_label(label), (str(total(terms)), "name"), (f" = {show(spell(terms))}", "")]


def _label(words: Words) -> Span:
    return f"  {show(words)} ", "muted"
