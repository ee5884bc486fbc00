"""Who is on the ground, and which strikes go over them."""

from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Fight

LYING_LOW = "lying-low"
"""Marks the lasting effect of a fighter who has chosen to stay down."""
_NO_STRIKES = ("grab", "focus", "block")


def is_down(fight: Fight, name: str) -> bool:
    """From a knockdown until the fighter performs a card next turn, or while they stay down."""
    play = fight.play(name)
    rising = fell_last_turn(fight, name) and not play.performed
    return play.down or rising or is_prone(fight, name)


def is_high(card: Card) -> bool:
    """Whether it is a blow of the body or of a hand weapon, and is not aimed low."""
    maneuver = card.maneuver
    is_strike = card.is_attack and maneuver.technique not in _NO_STRIKES
    is_strike = is_strike and maneuver.kind not in ("weapon", "stunt")
    return is_strike and not card.marks & {Mark.CROUCHING, Mark.PROJECTILE}


def is_prone(fight: Fight, name: str) -> bool:
    return any(LYING_LOW in effect.marks() for _, effect in fight.lasting(name))


def fell_last_turn(fight: Fight, name: str) -> bool:
    history = fight[name].history
    return bool(history) and history[-1].down
