"""Under water: flames that fail, breath that runs out, and scuba gear (W22 to W24)."""

from msgspec import structs

from sftui.rules.basics.sums import Sum, at_least, minus
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import blows
from sftui.rules.combat.harm import lose, spend
from sftui.rules.combat.performing import contest, roll
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model import natures
from sftui.rules.model.events import EffectBegan, Told
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting

UNDERWATER = "underwater"
TURNS_FOR_WILLPOWER = 2
_HOLD_ON, _DROWN = "hold on", "start to drown"
_DIVER, _GEAR = "the diver", "the scuba gear"


def underwater(fight: Fight, name: str, *, scuba: bool) -> Lasting:
    """What being under water does to a fighter, from this turn on."""
    abilities = natures.natural_abilities(fight[name].sheet)
    effects: list[EffectRecord] = [{"use": "submerged"}]
    if natures.SWIMMING not in abilities:
        effects.append({"use": "modifier", "speed": -1, "damage": -1, "move": 0 if scuba else -1})
    if scuba:
        effects.append({"use": "scuba-gear"})
    elif natures.GILLS not in abilities:
        effects.append({"use": "holding-breath"})
    return Lasting(UNDERWATER, tuple(effects), fight.state.turn, condition=UNDERWATER)


def breath(fight: Fight, name: str) -> int:
    """How many turns a fighter can hold it with no Willpower."""
    swims = natures.SWIMMING in natures.natural_abilities(fight[name].sheet)
    return fight.rating(name, "toughness") * (2 if swims else 1)


class HoldingBreath(Effect, frozen=True, tag="holding-breath"):
    """After Stamina turns, and `extra` more, each turn costs its owner 1 Health.

    As the breath runs out, each Willpower buys two more turns.
    """

    extra: Count = 0

    def note(self) -> str:
        return "holding breath"

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        past = fight.state.turn - lasting.starts + 1 - breath(fight, name) - self.extra
        if past == 1 and (yield from self._holds_on(fight, name)):
            yield from spend(fight, name, {fight.ruleset.role("effort"): 1}, "holding breath")
            longer = {"use": "holding-breath", "extra": self.extra + TURNS_FOR_WILLPOWER}
            effects = tuple(longer if e["use"] == longer["use"] else e for e in lasting.effects)
            yield EffectBegan(name, structs.replace(lasting, effects=effects))
        elif past > 0:
            yield from lose(fight, name, 1, "drowning")

    def _holds_on(self, fight: Fight, name: str) -> Steps[bool]:
        if fight.effort(name) < 1 or self.extra > 90:
            return False
        text = f"{name} is out of breath. 1 {fight.ruleset.label('effort')} buys two more turns."
        return (yield from choose(fight, name, "spend", text, _HOLD_ON, _DROWN)) == _HOLD_ON


class ScubaGear(Effect, frozen=True, tag="scuba-gear"):
    """A knife may go for the gear, which Dexterity soaks. Any success, and then a resisted
    Dexterity roll, ruins it. Its owner loses no Health by that."""

    def note(self) -> str:
        return "scuba gear"

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        name, diver, card = attack.attacker, attack.target, attack.card
        if not card.is_a("knives") or card.damage_terms is None:
            return ""
        text = f"What does {name}'s {card.name} go for?"
        if (yield from choose(fight, name, "aim", text, _DIVER, _GEAR)) == _DIVER:
            return ""

        def pool() -> Sum:
            dice = blows.damage(fight, attack) + minus(fight.terms(diver, "agility"))
            return at_least(1, dice, "the one-die minimum")

        about, agility = f"{card.name} on {diver}'s scuba gear", ("agility",)
        cut = yield from roll(fight, name, "damage", pool, about, target=diver)
        if cut.successes and (yield from contest(fight, name, agility, diver, agility, about)) > 0:
            yield Told(diver, "has no scuba gear left")
            yield EffectBegan(diver, underwater(fight, diver, scuba=False))
            return f"ruins the gear, and leaves {diver} unhurt"
        return "fails to cut the gear"
