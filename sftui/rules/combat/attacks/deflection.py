"""`deflect-first-hit`: a Block that counters is spent on an attack's first hit."""

from sftui.rules.combat import hand
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Attack, Fight

RIPOSTES = "ripostes"
"""Marks a card that waits for a blow, and strikes back."""


def deflects_once(fight: Fight, name: str) -> bool:
    card = hand.played(fight, name) if fight.has_rule("deflect-first-hit") else None
    return card is not None and card.marks >= {Mark.BLOCK, RIPOSTES}


def drop_spent_guard(fight: Fight, attack: Attack) -> None:
    """Before each hit. A flurry's later blows come as attacks of their own, after the counter."""
    if attack.guard and deflects_once(fight, attack.target):
        play = fight.play(attack.target)
        is_awaited = any(
            a.number == play.interrupted and a.fighter == attack.attacker
            for a in fight.state.actions
        )
        if attack.hit or (is_awaited and "damage" in play.rolls):
            attack.guard = None
