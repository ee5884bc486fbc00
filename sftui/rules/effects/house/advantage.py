"""Advantage and Disadvantage, and the weapons and distances that bring them."""

from msgspec import structs

from sftui.rules.combat import reach
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.words.message import Words, msg

UNAWARE = "unaware"


class Edge(Effect, frozen=True, tag="edge"):
    """While it lasts, all of its owner's rolls have Advantage, or with a negative `by`,
    Disadvantage. Only a game with the Wild Die has those."""

    by: int = 1


def on_every_roll(fight: Fight, name: str) -> list[int]:
    return [effect.by for _, effect in fight.lasting(name) if isinstance(effect, Edge)]


def is_unaware(fight: Fight, name: str, of: str) -> bool:
    """Of a hidden fighter, or of anyone while the storyteller says so."""
    return fight[of].hidden or any(UNAWARE in e.marks() for _, e in fight.lasting(name))


def _is_crowded_by(fight: Fight, name: str, other: str, hexes: int) -> bool:
    """With no map, nobody is too close."""
    is_near = fight.state.arena is not None and reach.gap(fight, name, other) <= hexes
    return is_near and other != name and not is_unaware(fight, other, name)


class NeedsRoom(Effect, frozen=True, tag="needs-room"):
    """It is at Disadvantage against an aware target in its user's own hex."""

    def ease(self, fight: Fight, attack: Attack) -> int:
        return -1 if _is_crowded_by(fight, attack.attacker, attack.target, 0) else 0


class Firearm(Effect, frozen=True, tag="firearm"):
    """It reaches `times` its weapon's range, at Disadvantage beyond the range itself. A pistol is
    at Disadvantage with any aware opponent within a hex. A `long` gun is so against an adjacent
    target, and cannot be used on an aware one in its own hex."""

    times: Count = 1
    long: bool = False

    def note(self) -> Words:
        return msg("{times}× range at Disadvantage", times=self.times) if self.times > 1 else ""

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(card, reach=card.reach * self.times)

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        is_too_close = self.long and _is_crowded_by(fight, name, target, 0)
        return msg("{target} is too close for a long gun", target=target) if is_too_close else ""

    def ease(self, fight: Fight, attack: Attack) -> int:
        name, gap = attack.attacker, reach.gap(fight, attack.attacker, attack.target)
        if self.long:
            is_cramped = gap == 1
        else:
            is_cramped = any(
                _is_crowded_by(fight, name, f.name, 1) for f in fight.state.opponents(name)
            )
        printed = fight.deck(name).cards.get(attack.card.name, attack.card)
        return -1 if is_cramped or gap > printed.reach else 0
