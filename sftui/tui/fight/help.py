"""Help: the page of keys, the reference, and the guide."""

from sftui.tui.kit.controller import Controller, shown_word
from sftui.tui.kit.dialogs import Page
from sftui.tui.kit.keys import ACTIONS, ANSWERS, CARDS, CHRONICLE, STORY, TABLE, Keymap
from sftui.tui.kit.reference import look_up
from sftui.tui.panes.ladder import SIGNS
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named
from sftui.words.styled import Line, styled

_BASICS = (
    msg("The prompt line says what is wanted, whose decision it is, and what Enter does."),
    msg("Everyone picks a card. Then the slowest acts first, and anyone faster may interrupt."),
    msg("Nothing asks if you are sure: undo is one key, and every key is saved as it is pressed."),
    msg("A tag is the key beside a fighter's name. It picks that fighter."),
    msg("Where a number is wanted a digit answers, - makes it negative, and = opens a field."),
)


def show_help(controller: Controller) -> None:
    keys, prompt = controller.keymap, controller.prompt
    lines = [styled(msg("Now, at {prompt}", prompt=shown_word(prompt.word)), "heading")]
    lines += [_key_line(key, label) for key, label in prompt.hints()]
    lines += _section(CARDS, _card_lines(keys))
    for section in (TABLE, ANSWERS, STORY, CHRONICLE):
        actions = [action for action in ACTIONS if action.section is section and keys[action.id]]
        lines += _section(section, [_key_line(keys[a.id], a.title) for a in actions])
    keyless = [_key_line(keys["palette"], a.title) for a in ACTIONS if not keys[a.id]]
    lines += _section(msg("With no key, in the palette"), keyless)
    lines += _section(msg("How it works"), [_set_in(words) for words in _BASICS])
    controller.ask(Page(controller, keyword("HELP"), msg("Keys"), lines, "help"))


def reference(table: Table) -> None:
    look_up(table, table.roster.packs.library(table.fight.ruleset.name))


def switch_guide(table: Table) -> None:
    table.is_guided = not table.is_guided


def _card_lines(keys: Keymap) -> list[Line]:
    cards: Line = [("  ", "")]
    for action in ACTIONS:
        if action.section is CARDS:
            cards += [(f"{keys[action.id]}\u00a0{show(action.title)}", "card"), ("  ", "")]
    signs = [joined(" ", [sign, named(condition)]) for condition, sign in SIGNS.items()]
    notes = (
        msg("Shift makes a punch or kick a jumping one. Digits are Special Maneuvers."),
        msg("▲ and ▼ mark a figure that is up or down this turn."),
        msg("On a group's rung: {signs}.", signs=joined(", ", signs)),
    )
    return [cards, *map(_set_in, notes)]


def _section(heading: Words, lines: list[Line]) -> list[Line]:
    return [[], styled(heading, "heading"), *lines]


def _set_in(words: Words) -> Line:
    return [(f"  {show(words)}", "")]


def _key_line(key: Words, label: Words) -> Line:
    return [(f"{show(key):>7}", "key"), *_set_in(label)]
