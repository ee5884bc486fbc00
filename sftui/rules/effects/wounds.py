"""Strikes that get round Soak, or do something unusual with their damage."""

from itertools import count
from typing import Literal

from msgspec import Struct, structs

from sftui.rules.basics.names import count as counted
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat.asking import choose, choose_number
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.harm import afflict, end_effect, lose, try_dizzy
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.model.events import EffectBegan, Told
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting

LONGEST_DELAY = 99
NOTHING = "nothing"


class PierceToughness(_Conditional, frozen=True, tag="pierces-toughness"):
    """Of the target's toughness, "none" counts towards Soak, or "half", rounded down."""

    counts: Literal["none", "half"] = "none"

    def note(self) -> str:
        return "piercing"

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        if not self.applies(attack):
            return soak
        toughness, *rest = soak
        left = toughness.value // 2 if self.counts == "half" else 0
        return Term(f"{self.counts.replace('none', 'no')} {toughness.label}", left), *rest


class PierceArmour(Effect, frozen=True, tag="pierces-armour"):
    """Only toughness and a Block soak it. It has `otherwise` more Damage against a target who
    has nothing else."""

    otherwise: int = 0

    def note(self) -> str:
        return "piercing"

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return soak[0], *(term for term in soak[1:] if not _is_armour(term, attack))

    def damage(self, fight: Fight, attack: Attack) -> int:
        extras = defence.unpierced_soak(fight, attack)[1:]
        return 0 if any(_is_armour(term, attack) for term in extras) else self.otherwise


def _is_armour(term: Term, attack: Attack) -> bool:
    return term.value > 0 and not (attack.guard and attack.guard.name == term.label)


class OnlyDizzies(Effect, frozen=True, tag="only-dizzies"):
    """Its damage can dizzy, but costs no Health. A combo that has it adds no damage up."""

    switches = frozenset({Mark.NO_DIZZY_COMBO})

    def note(self) -> str:
        return "dizzy only"

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield Told(
            attack.target,
            f"takes {amount} towards a dizzy, and loses no {fight.ruleset.label('vitality')}",
        )
        if amount > fight.rating(attack.target, "toughness"):
            yield from try_dizzy(fight, attack.target)
        return True


class Blow(Struct, frozen=True, forbid_unknown_fields=True):
    technique: str
    damage: int = 0


class BestHits(Effect, frozen=True, tag="best-hits"):
    """After the card's own roll it makes one for each of `others`, which has a `technique` and
    adds `damage`. Only the best are applied, `keep` of them."""

    others: tuple[Blow, ...]
    keep: Count

    def note(self) -> str:
        return f"best {self.keep} of {len(self.others) + 1}"

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield from ()
        return True  # nothing is applied until every roll is in

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        rolled = [(attack, attack.last)]
        for blow in self.others:
            other = _with(fight, attack, blow)
            rolled.append((other, (yield from fight.ruleset.strike(fight, other))))
        best = sorted(range(len(rolled)), key=lambda n: -rolled[n][1])[: self.keep]
        attack.dealt -= attack.last
        for hit, amount in (rolled[n] for n in sorted(best)):
            if fight[attack.target].is_fighting:
                effects = tuple(effect for effect in hit.card.effects if effect is not self)
                kept = structs.replace(hit, card=structs.replace(hit.card, effects=effects))
                attack.last = yield from blows.inflict(fight, kept, amount)
                attack.dealt += attack.last


def _with(fight: Fight, attack: Attack, blow: Blow) -> Attack:
    """The same attack, made with another Technique."""
    card = attack.card
    usual = fight.ruleset.label(card.maneuver.technique)
    (technique,) = fight.terms(attack.attacker, blow.technique)
    terms = tuple(technique if term.label == usual else term for term in card.damage_terms or ())
    terms += (Term(f"the {blow.technique}", blow.damage),) if blow.damage else ()
    maneuver = structs.replace(card.maneuver, technique=blow.technique)
    card = structs.replace(card, maneuver=maneuver, damage_terms=terms)
    return structs.replace(attack, card=card, guard=defence.guard(fight, attack.target, card))


class Postpone(Effect, frozen=True, tag="postpone-damage"):
    """Its user may put its damage off to the start of a later turn. It then cannot dizzy."""

    def note(self) -> str:
        return "delay"

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        if not amount:
            return False
        name, target = attack.attacker, attack.target
        text = f"For how many turns is the {amount} damage put off?"
        turns = yield from choose_number(fight, name, "delay", text, 0, LONGEST_DELAY, default=0)
        if not turns:
            return False
        taken = {lasting.name for lasting in fight[target].lasting}
        labels = (f"{attack.card.name} wound" + f" {n}" * (n > 1) for n in count(1))
        label = next(label for label in labels if label not in taken)
        # The victim sees a lasting effect's span, so the turn is kept in its counter.
        lethal = {"lethal": True} if Mark.LETHAL in attack.card.marks else {}
        due, now = ({"use": "postponed-damage", "health": amount, **lethal},), fight.state.turn
        yield EffectBegan(target, Lasting(label, due, now, source=name, counter=now + turns))
        yield Told(target, "feels nothing yet")
        what = f"take {amount} damage" if lethal else fight.ruleset.worded(f"lose {amount} Health")
        yield Told(target, f"will {what} in {counted(turns, 'turn')}", secret=True)
        return True


class Postponed(Effect, frozen=True, tag="postponed-damage"):
    """What `postpone-damage` leaves: its owner loses `health` when the chosen turn begins."""

    health: int
    lethal: bool = False

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        if lasting and lasting.counter <= fight.state.turn:
            yield from lose(fight, name, self.health, lasting.name, lethal=self.lethal)
            yield from end_effect(fight, name, lasting.name)


class Sap(_Conditional, frozen=True, tag="sap-trait"):
    """Its user may lower one of the target's `traits` by 1 for the fight, though not below 1."""

    traits: tuple[str, ...]

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, ruleset = attack.attacker, attack.target, fight.ruleset
        options = {ruleset.label(t): t for t in self.traits if fight.rating(target, t) > 1}
        if not (options and self.applies(attack) and fight[target].is_fighting):
            return
        text = f"What does {attack.card.name} lower on {target}?"
        label = yield from choose(fight, name, "trait", text, *options, NOTHING)
        if label != NOTHING:
            lower = ({"use": "trait", "trait": ruleset.role(options[label]), "by": -1},)
            yield from afflict(
                fight, target, attack.card.name, lower, None, name, at_once=True, stacks=True
            )
