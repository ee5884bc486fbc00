"""Help at the table: its part of the page of keys, the palette, the reference, and the guide."""

from itertools import chain

from sftui.tui.kit import help, palette
from sftui.tui.kit.keys import ACTIONS, ANSWERS, CARDS, Keymap
from sftui.tui.kit.reference import look_up
from sftui.tui.panes.ladder import SIGNS
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import joined, msg, named
from sftui.words.styled import Line

_CARDS_IN_A_ROW = 6
_BASICS = (
    msg("The prompt line says what is wanted, whose decision it is, and what Enter does."),
    msg("Everyone picks a card. Then the slowest acts first, and anyone faster may interrupt."),
    msg("Nothing asks if you are sure: undo is one key, and every key is saved as it is pressed."),
    msg("A tag is the key beside a fighter's name. It picks that fighter."),
    msg("Where a number is wanted a digit answers, - makes it negative, and = opens a field."),
)


def show_help(table: Table) -> None:
    keys, lines = table.keymap, []
    if _takes_answers(table):
        answers = [(keys[a.id], a.title) for a in ACTIONS if a.section is ANSWERS and keys[a.id]]
        lines = help.section(CARDS, _card_lines(keys))
        lines += help.section(ANSWERS, [help.key_line(hint) for hint in answers])
    help.show_help(table, lines, () if table.is_public else _BASICS)


def show_palette(table: Table) -> None:
    answers = [action for action in ACTIONS if action.section in (ANSWERS, CARDS)]
    palette.palette(table, answers if _takes_answers(table) else ())


def _takes_answers(table: Table) -> bool:
    return not table.prompt.is_modal and table.fight.state.phase != "idle"


def reference(table: Table) -> None:
    look_up(table, table.roster.packs.library(table.fight.ruleset.name))


def switch_guide(table: Table) -> None:
    table.is_guided = not table.is_guided


def _card_lines(keys: Keymap) -> list[Line]:
    cards: list[Line] = [
        [(f"  {keys[action.id]}", "key"), (f" {show(action.title)}", "card")]
        for action in ACTIONS
        if action.section is CARDS
    ]
    signs = [joined(" ", [sign, named(condition)]) for condition, sign in SIGNS.items()]
    notes = (
        msg("Shift makes a punch or kick a jumping one. Digits are Special Maneuvers."),
        msg("▲ and ▼ mark a figure that is up or down this turn."),
        msg("On a group's rung: {signs}.", signs=joined(", ", signs)),
    )
    starts = range(0, len(cards), _CARDS_IN_A_ROW)
    rows = [list(chain(*cards[start : start + _CARDS_IN_A_ROW])) for start in starts]
    return [*rows, *map(help.set_in, notes)]
