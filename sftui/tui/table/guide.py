"""The demo's guide: one line that says what to try at each prompt of a first fight."""

from sftui.rules.views.table_view import TableView
from sftui.tui.kit.keys import Keymap
from sftui.words.styled import Line

_FIRST_CARD = (
    "Both fighters pick a card in secret. Try {jab} for a Jab, or 1 for a Special Maneuver."
)
_BY_TURN = (
    "The slower card goes first, but the faster may cut in. Try {fierce}: slow and heavy.",
    "Changed your mind? {undo} takes back any key, and the dice stay the same.",
    "{block} blocks, and makes the next card faster. {why} shows the sum behind any number.",
    "Caught with the wrong card? While an attack is coming, {abort} aborts to a Block.",
    "Stuck? {suggest} asks the autopilot for a card, and {fight_it_out} lets it finish the fight.",
    "{overrule} overrules anything, {players} shows the players' view, {palette} finds the rest.",
)
_BY_PROMPT = {
    "MOVE": "Enter takes the likely move. The arrows pick any marked hex instead.",
    "INTERRUPT": "The target is faster, and may act before the blow lands. Press Enter.",
    "HEX": "Move the cursor with the arrows, or just press Enter.",
    "K.O.": "That is a whole fight. Run `sftui` for a session that is saved as you go.",
    "TIME": "That is a whole fight. Run `sftui` for a session that is saved as you go.",
}


def tip(word: str, view: TableView, keymap: Keymap) -> Line:
    if word == "CARD":
        chosen = sum(bool(fighter.card) for fighter in view.fighters.values())
        text = (_FIRST_CARD, *_BY_TURN)[
            min(view.turn - 1 + (chosen or view.turn > 1), len(_BY_TURN))
        ]
    else:
        text = _BY_PROMPT.get(
            word, "Lost? {help} lists the keys, and {palette} finds any action by name."
        )
    return [("GUIDE ", "accent"), (text.format_map(keymap), "")]
