"""Focus attacks whose damage is bought, traded away or fixed, and what else comes with them."""

from sftui.rules.basics.sums import Term, total
from sftui.rules.combat import reach
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.combat.attacks import blows
from sftui.rules.combat.harm import afflict, spend, try_dizzy
from sftui.rules.combat.movement import push
from sftui.rules.combat.performing import perform, roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.stances import Crouching
from sftui.rules.model.questions import Steps

_TRADED = "the push"
_STANCES = ("standing", "crouching")


class ChiForDamage(Effect, frozen=True, tag="chi-for-damage"):
    """Its user may add 1 Damage for every `chi` spent on top of its cost."""

    chi: Count = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        energy = fight.ruleset.role("energy")
        owed = 0 if fight.action.paid else attack.card.cost.get(energy, 0)
        text = f"How much more Damage, at {self.chi} {fight.ruleset.label(energy)} each?"
        if bought := (yield from _buy(fight, attack.attacker, "spend", text, self.chi, owed)):
            attack.bonus += (Term(fight.ruleset.label(energy), bought),)


class ChiForSoak(Effect, frozen=True, tag="chi-for-soak"):
    """Its target may soak 1 more of it for every `chi` spent."""

    chi: Count = 1

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        label = fight.ruleset.label("energy")
        text = f"How much more Soak against {attack.card.name}, at {self.chi} {label} each?"
        if bought := (yield from _buy(fight, attack.target, "soak", text, self.chi)):
            attack.bonus += (Term(f"{attack.target}'s {label}", -bought),)


class Fades(Effect, frozen=True, tag="fades"):
    """It loses `by` Damage for each hex that lies between its user and the target."""

    by: Count

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        between = reach.gap(fight, name, target) - 1
        if fight.state.arena is None:
            text = f"How many hexes lie between {name} and {target}?"
            between = yield from choose_number(
                fight, name, "distance", text, 0, attack.card.reach - 1, default=0
            )
        if between > 0:
            attack.bonus += (Term("distance", -self.by * between),)


class DiceForPush(Effect, frozen=True, tag="dice-for-push"):
    """Its user may give up all but one of its dice, to push the target 1 hex for each."""

    def note(self) -> str:
        return "push"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        spare = total(fight.ruleset.damage_pool(fight, attack)) - 1
        text = f"How many dice go into pushing {attack.target}, at 1 hex each?"
        traded = yield from choose_number(fight, attack.attacker, "push", text, 0, spare, default=0)
        if traded:
            attack.bonus += (Term(_TRADED, -traded),)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if traded := -sum(term.value for term in attack.bonus if term.label == _TRADED):
            yield from push(fight, attack.attacker, attack.target, traded, attack)


class BlowsBack(Effect, frozen=True, tag="blows-back"):
    """The target is pushed straight back, 1 hex for each Health lost."""

    def note(self) -> str:
        return "push"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.dealt:
            yield from push(fight, attack.attacker, attack.target, attack.dealt, attack)


class Saps(Effect, frozen=True, tag="saps"):
    """It does exactly `health` damage, with no roll and no Soak."""

    switches = frozenset({Mark.TARGETS})

    health: Count = 1

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        attack.dealt += yield from blows.deal(fight, attack, self.health)


class Stifles(Effect, frozen=True, tag="stifles"):
    """Before any damage the target rolls `traits`, and with no success is dizzied."""

    traits: tuple[str, ...] = ("toughness",)

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        about = f"withstanding {attack.card.name}"
        if (yield from roll_traits(fight, attack.target, "resist", about, *self.traits)) <= 0:
            yield from try_dizzy(fight, attack.target)


class MayCrouch(Effect, frozen=True, tag="may-crouch"):
    """The first time it is played in a fight, its owner says whether it is a Crouching Maneuver."""

    def announce(self, fight: Fight, name: str) -> Steps[None]:
        card = fight.play(name).card or ""
        if not _learned_stance(fight, name, card):
            text = f"How did {name} learn {card}?"
            stance = yield from choose(fight, name, "stance", text, *_STANCES)
            yield from afflict(fight, name, f"{stance} {card}", (), None, name, at_once=True)

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        crouches = _learned_stance(fight, name, card.name) == "crouching"
        return card.with_effects(Crouching()) if crouches else card


def _learned_stance(fight: Fight, name: str, card: str) -> str:
    labels = [lasting.name for lasting in fight[name].lasting]
    return next((stance for stance in _STANCES if f"{stance} {card}" in labels), "")


def _buy(fight: Fight, name: str, topic: str, text: str, price: int, owed: int = 0) -> Steps[int]:
    """Points bought with Chi. Paying commits the attack, which then cannot start over."""
    energy = fight.ruleset.role("energy")
    most = (fight[name].pools[energy] - owed) // max(1, price)
    bought = yield from choose_number(
        fight, name, topic, text, 0, most, default=most * (topic == "spend")
    )
    if bought:
        yield from perform(fight)
        card = fight.play(fight.action.fighter).card or ""
        yield from spend(fight, name, {energy: bought * price}, card)
    return bought
