"""Who is on the ground, and which strikes go over them."""

from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count

_STRIKES = ("punch", "kick", "athletics")


def is_down(fight: Fight, name: str) -> bool:
    """From a knockdown until the fighter performs a card next turn, or while they stay down."""
    play = fight.play(name)
    rising = fell_last_turn(fight, name) and not play.performed
    return play.down or rising or is_prone(fight, name)


class LyingLow(Effect, frozen=True, tag="lying-low"):
    """Its owner cannot leave the ground, and strikes that are not Crouching lose `by` dice."""

    by: Count

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        return f"{name} is on the ground" if card.is_a("takes-off") else ""

    def soak(self, fight: Fight, attack: Attack) -> int:
        return self.by if is_high(attack.card) else 0


def is_high(card: Card) -> bool:
    is_strike = card.is_attack and card.maneuver.technique in _STRIKES
    return is_strike and not card.marks & {Mark.CROUCHING, Mark.PROJECTILE}


def is_prone(fight: Fight, name: str) -> bool:
    return any(isinstance(effect, LyingLow) for _, effect in fight.lasting(name))


def fell_last_turn(fight: Fight, name: str) -> bool:
    history = fight[name].history
    return bool(history) and history[-1].down
