"""Under water: flames that fail, breath that runs out, and scuba gear (W22 to W24)."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum, minus
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import blows
from sftui.rules.combat.harm import lose, spend
from sftui.rules.combat.performing import contest, roll
from sftui.rules.core.attacks import damage_dice
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model import natures
from sftui.rules.model.events import EffectBegan, Told
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named

UNDERWATER = keyword("underwater")
TURNS_FOR_WILLPOWER = 2
_HOLD_ON, _DROWN = keyword("hold on"), keyword("start to drown")
_DIVER, _GEAR = keyword("the diver"), keyword("the scuba gear")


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

    def note(self) -> Words:
        return msg("holding breath")

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        past = fight.state.turn - lasting.starts + 1 - breath(fight, name) - self.extra
        if past == 1 and (yield from self._holds_on(fight, name)):
            yield from spend(
                fight, name, {fight.ruleset.traits.role("effort"): 1}, msg("holding breath")
            )
            longer = {"use": "holding-breath", "extra": self.extra + TURNS_FOR_WILLPOWER}
            effects = tuple(longer if e["use"] == longer["use"] else e for e in lasting.effects)
            yield EffectBegan(name, structs.replace(lasting, effects=effects))
        elif past > 0:
            yield from lose(fight, name, 1, keyword("drowning"))

    def _holds_on(self, fight: Fight, name: str) -> Steps[bool]:
        if fight.effort(name) < 1 or self.extra > 90:
            return False
        text = msg(
            "{name} is out of breath. 1 {pool} buys two more turns.",
            name=name,
            pool=named(fight.ruleset.traits.label("effort")),
        )
        picked = yield from choose(fight, name, keyword("spend"), text, _HOLD_ON, _DROWN)
        return picked == _HOLD_ON


class ScubaGear(Effect, frozen=True, tag="scuba-gear"):
    """A knife may go for the gear, which Dexterity soaks. Any success, and then a resisted
    Dexterity roll, ruins it. Its owner loses no Health by that."""

    def note(self) -> Words:
        return msg("scuba gear")

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        name, diver, card = attack.attacker, attack.target, attack.card
        if not card.is_a("knives") or card.damage_terms is None:
            return ""
        text = msg("What does {name}'s {card} go for?", name=name, card=key_words(card.name))
        if (yield from choose(fight, name, keyword("aim"), text, _DIVER, _GEAR)) == _DIVER:
            return ""

        def pool() -> Sum:
            dice = blows.damage(fight, attack) + minus(fight.terms(diver, "agility"))
            return damage_dice(fight, dice)

        about = msg("{card} on {diver}'s scuba gear", card=key_words(card.name), diver=diver)
        agility = ("agility",)
        cut = yield from roll(fight, name, keyword("damage"), pool, about, target=diver)
        if cut.successes and (yield from contest(fight, name, agility, diver, agility, about)) > 0:
            yield Told(diver, msg("has no scuba gear left"))
            yield EffectBegan(diver, underwater(fight, diver, scuba=False))
            return msg("ruins the gear, and leaves {diver} unhurt", diver=diver)
        return msg("fails to cut the gear")
