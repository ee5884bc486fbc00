"""An attack on one's own side. No rule forbids it, but it is nearly always a slip."""

from sftui.rules.combat import hand
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight
from sftui.words.message import Words, msg


def on_a_friend(fight: Fight, name: str, target: str) -> Words:
    """The warning, if a fighter's card would hurt someone on their own side."""
    if target in ("", name) or fight[target].side != fight[name].side:
        return ""
    card, hold = hand.played(fight, name), fight.state.hold_by(name)
    if (card and Mark.FRIENDLY in card.marks) or (hold and hold.victim == target):
        return ""
    return msg("{target} is on {name}'s side", target=target, name=name)
