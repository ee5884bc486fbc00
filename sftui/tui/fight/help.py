"""Help: the page of keys, the reference, and the guide."""

from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.keys import ACTIONS, ANSWERS, CARDS, CHRONICLE, TABLE
from sftui.tui.kit.reference import look_up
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


def _key_line(key: str, text: str) -> Line:
    return [(f"{key:>7}", "key"), (f"  {text}", "")]
