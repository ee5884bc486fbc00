"""Strikes that do something unusual with their damage."""

from itertools import count

from msgspec import Struct, structs

from sftui.rules.basics.sums import Term
from sftui.rules.combat.asking import choose_number
from sftui.rules.combat.attacks import blows, defence
from sftui.rules.combat.harm import dizzy_if_beaten, end_effect, lose
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import EffectBegan, Told
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named, plural

LONGEST_DELAY = 99


class OnlyDizzies(Effect, frozen=True, tag="only-dizzies"):
    """Its damage can dizzy, but costs no Health. A combo that has it adds no damage up."""

    switches = frozenset({Mark.NO_DIZZY_COMBO})

    def note(self) -> Words:
        return msg("dizzy only")

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield Told(
            attack.target,
            msg(
                "takes {amount} towards a dizzy, and loses no {health}",
                amount=amount,
                health=named(fight.ruleset.traits.label("vitality")),
            ),
        )
        blow = msg("{damage} damage", damage=amount)
        yield from dizzy_if_beaten(fight, attack.target, amount, blow)
        return True


class OtherHit(Struct, frozen=True, forbid_unknown_fields=True):
    technique: str
    damage: int = 0


class BestHits(Effect, frozen=True, tag="best-hits"):
    """After the card's own roll it makes one for each of `others`, which has a `technique` and
    adds `damage`. Only the best are applied, `keep` of them."""

    others: tuple[OtherHit, ...]
    keep: Count

    def note(self) -> Words:
        return msg("best {kept} of {rolls}", kept=self.keep, rolls=len(self.others) + 1)

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield from ()
        return True  # nothing is applied until every roll is in

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        rolled = [(attack, attack.last)]
        for blow in self.others:
            other = _with(fight, attack, blow)
            rolled.append((other, (yield from fight.ruleset.attacks.strike(fight, other))))
        best = sorted(range(len(rolled)), key=lambda n: -rolled[n][1])[: self.keep]
        attack.dealt -= attack.last
        for hit, amount in (rolled[n] for n in sorted(best)):
            if fight[attack.target].is_fighting:
                effects = tuple(effect for effect in hit.card.effects if effect is not self)
                kept = structs.replace(hit, card=structs.replace(hit.card, effects=effects))
                attack.last = yield from blows.inflict(fight, kept, amount)
                attack.dealt += attack.last


class Postpone(Effect, frozen=True, tag="postpone-damage"):
    """Its user may put its damage off to the start of a later turn. It then cannot dizzy."""

    def note(self) -> Words:
        return msg("delay")

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        if not amount:
            return False
        name, target = attack.attacker, attack.target
        text = msg("For how many turns is the {amount} damage put off?", amount=amount)
        turns = yield from choose_number(
            fight, name, keyword("delay"), text, 0, LONGEST_DELAY, default=0
        )
        if not turns:
            return False
        taken = {lasting.name for lasting in fight[target].lasting}
        wound = f"{attack.card.name} wound"  # not prose: a key
        labels = (wound if n == 1 else f"{wound} {n}" for n in count(1))
        label = next(label for label in labels if label not in taken)
        # The victim sees a lasting effect's span, so the turn is kept in its counter.
        lethal = {"lethal": True} if Mark.LETHAL in attack.card.marks else {}
        due, now = ({"use": "postponed-damage", "health": amount, **lethal},), fight.state.turn
        yield EffectBegan(target, Lasting(label, due, now, source=name, counter=now + turns))
        yield Told(target, msg("feels nothing yet"))
        if lethal:
            fate = plural(
                "will take {amount} damage in {n} turn",
                "will take {amount} damage in {n} turns",
                turns,
                amount=amount,
            )
        else:
            fate = plural(
                "will lose {amount} {health} in {n} turn",
                "will lose {amount} {health} in {n} turns",
                turns,
                amount=amount,
                health=named("Health"),
            )
        yield Told(target, fight.ruleset.traits.worded(fate), secret=True)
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


class FixedDamage(Effect, frozen=True, tag="saps"):
    """It does exactly `health` damage, with no roll and no Soak."""

    switches = frozenset({Mark.TARGETS})

    health: Count = 1

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        attack.dealt += yield from blows.deal(fight, attack, self.health)


def _with(fight: Fight, attack: Attack, blow: OtherHit) -> Attack:
    """The same attack, made with another Technique."""
    card = attack.card
    usual = fight.ruleset.traits.label(card.maneuver.technique)
    (technique,) = fight.terms(attack.attacker, blow.technique)
    terms = tuple(technique if term.label == usual else term for term in card.damage_terms or ())
    if blow.damage:
        terms += (Term(msg("the {technique}", technique=named(blow.technique)), blow.damage),)
    maneuver = structs.replace(card.maneuver, technique=blow.technique)
    card = structs.replace(card, maneuver=maneuver, damage_terms=terms)
    return structs.replace(attack, card=card, guard=defence.guard(fight, attack.target, card))
