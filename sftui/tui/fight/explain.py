"""Help, and the sums behind the numbers."""

from itertools import islice

from sftui.exchange.text.sheet_text import maneuver_lines
from sftui.rules.basics.sums import Sum, spell, total
from sftui.rules.model.events import Rolled
from sftui.rules.model.questions import Roll
from sftui.rules.views.hand_view import CardView
from sftui.tui.kit.controller import Controller, Holding
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.keys import ACTIONS, ANSWERS, CARDS, CHRONICLE, TABLE
from sftui.tui.kit.reference import look_up
from sftui.tui.panes.hand import in_hand_order, odds_words
from sftui.tui.panes.ladder import SIGNS
from sftui.tui.table.table import Table
from sftui.words.styled import Line

_BASICS = (
    "The prompt line says what is wanted, whose decision it is, and what Enter does.",
    "Everyone picks a card. Then the slowest acts first, and anyone faster may interrupt.",
    "Nothing asks if you are sure: undo is one key, and every key is saved as it is pressed.",
    "A tag is the key beside a fighter's name. It picks that fighter.",
    "Where a number is wanted a digit answers, - makes it negative, and = opens a field.",
)


def show_help(controller: Controller) -> None:
    keys = controller.keymap
    lines: list[Line] = [[(f"Now, at {controller.prompt.word}", "heading")]]
    lines += [_key_line(key, text) for key, text in controller.prompt.hints()]
    cards: Line = [("  ", "")]
    for action in (action for action in ACTIONS if action.section == CARDS):
        cards += [(f"{keys[action.id]}\u00a0{action.title}", "card"), ("  ", "")]
    lines += [[], [(CARDS, "heading")], cards]
    lines += [[("  Shift makes a punch or kick a jumping one. Digits are Special Maneuvers.", "")]]
    lines += [[("  ▲ and ▼ mark a figure that is up or down this turn.", "")]]
    signs = ", ".join(f"{sign} {condition}" for condition, sign in SIGNS.items())
    lines += [[(f"  On a group's rung: {signs}.", "")]]
    for section in (TABLE, ANSWERS, CHRONICLE):
        lines += [[], [(section, "heading")]]
        actions = [action for action in ACTIONS if action.section == section]
        lines += [_key_line(keys[a.id], a.title) for a in actions if keys[a.id]]
    lines += [[], [("With no key, in the palette", "heading")]]
    lines += [_key_line(keys["palette"], a.title) for a in ACTIONS if not keys[a.id]]
    lines += [[], [("How it works", "heading")], *([(f"  {text}", "")] for text in _BASICS)]
    controller.ask(Page(controller, "HELP", "Keys", lines, "help"))


def reference(table: Table) -> None:
    look_up(table, table.roster.packs.library(table.fight.ruleset.name))


def switch_guide(table: Table) -> None:
    table.is_guided = not table.is_guided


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


def _key_line(key: str, text: str) -> Line:
    return [(f"{key:>7}", "key"), (f"  {text}", "")]
