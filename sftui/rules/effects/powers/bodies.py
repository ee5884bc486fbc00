"""Unusual bodies: a stretched limb, and a cyborg's Focus."""

from msgspec import structs

from sftui.rules.combat.reach import EXPOSED
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Rating
from sftui.rules.core.fight import Fight
from sftui.rules.model import natures


class PoweredFocus(Effect, frozen=True, tag="powered-focus"):
    """Its owner's Focus maneuvers take their range from Physical Attributes where those are
    higher, and are paid for in Health where Chi runs short, though never with the last of it."""

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        if card.maneuver.technique != "focus":
            return card
        sheet = fight.sheet(name)
        usual = _reach(card, lambda trait: fight.rating(name, trait))
        powered = _reach(card, lambda trait: fight.rating(name, natures.for_focus(sheet, trait)))
        cost, pools = dict(card.cost), fight[name].pools
        energy, vitality = (
            fight.ruleset.traits.role("energy"),
            fight.ruleset.traits.role("vitality"),
        )
        if 0 < (short := cost.get(energy, 0) - pools[energy]) < pools[vitality]:
            cost |= {energy: pools[energy], vitality: short}
        paid = {pool: amount for pool, amount in cost.items() if amount}
        return structs.replace(card, cost=paid, reach=card.reach + powered - usual)


class Stretch(Effect, frozen=True, tag="stretched-limb"):
    """The card reaches as far as the sum of `traits`. Whoever interrupts it once its target is
    named may strike its user in any hex on the way."""

    switches = frozenset({EXPOSED})

    traits: tuple[str, ...]

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        length = sum(fight.rating(name, trait) for trait in self.traits)
        return structs.replace(card, reach=max(card.reach, length))


def _reach(card: Card, rating: Rating) -> int:
    reaches = (effect.reach(rating) for effect in reversed(card.effects))
    return next((reach for reach in reaches if reach is not None), 0)
