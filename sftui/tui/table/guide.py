"""The demo's guide: one line that says what to try at each prompt of a first fight."""

from typing import TYPE_CHECKING

from sftui.rules.views.table_view import TableView
from sftui.tui.kit.keys import Keymap
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.tui.table.table import Table


def tip(table: "Table") -> Line:
    advice = _advice(table.resting_prompt.word, table.view, table.keymap)
    return [(f"{show(msg('GUIDE'))} ", "accent"), *styled(advice)]


def _advice(word: str, view: TableView, keys: Keymap) -> Words:
    match word:
        case "CARD":
            return _on_cards(view, keys)
        case "MOVE":
            return msg("Enter takes the likely move. The arrows pick any marked hex instead.")
        case "INTERRUPT":
            return msg("The target is faster, and may act before the blow lands. Press Enter.")
        case "HEX":
            return msg("Move the cursor with the arrows, or just press Enter.")
        case "K.O." | "TIME":
            return msg("That is a whole fight. Run `sftui` for a session that is saved as you go.")
    return msg(
        "Lost? {help} lists the keys, and {palette} finds any action by name.",
        help=keys["help"],
        palette=keys["palette"],
    )


def _on_cards(view: TableView, keys: Keymap) -> Words:
    """One for the very first card, and then one for each turn."""
    chosen = sum(1 for fighter in view.fighters.values() if fighter.card)
    if view.turn <= 1 and not chosen:
        return msg(
            "Both fighters pick a card in secret. "
            "Try {jab} for a Jab, or 1 for a Special Maneuver.",
            jab=keys["jab"],
        )
    by_turn = (
        msg(
            "The slower card goes first, but the faster may cut in. Try {fierce}: slow and heavy.",
            fierce=keys["fierce"],
        ),
        msg(
            "Changed your mind? {undo} takes back any key, and the dice stay the same.",
            undo=keys["undo"],
        ),
        msg(
            "{block} blocks, and makes the next card faster. "
            "{why} shows the sum behind any number.",
            block=keys["block"],
            why=keys["why"],
        ),
        msg(
            "Caught with the wrong card? While an attack is coming, {abort} aborts to a Block.",
            abort=keys["abort"],
        ),
        msg(
            "Stuck? {suggest} asks the autopilot for a card, "
            "and {fight_it_out} lets it finish the fight.",
            suggest=keys["suggest"],
            fight_it_out=keys["fight_it_out"],
        ),
        msg(
            "{overrule} overrules anything, {players} shows the players' view, "
            "{palette} finds the rest.",
            overrule=keys["overrule"],
            players=keys["players"],
            palette=keys["palette"],
        ),
    )
    number = view.turn - 1 + max(chosen, 1)
    return by_turn[min(number, len(by_turn)) - 1]
