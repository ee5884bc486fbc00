"""What particular weapons do when they hit: chains, cords, guns, explosives and gas."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.basics.sums import Sum, Term
from sftui.rules.combat import hand, reach
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks.delivery import Strike, deliver
from sftui.rules.combat.harm import afflict, end_effect, take_out
from sftui.rules.combat.outcome import DEAD, is_decided
from sftui.rules.combat.performing import roll
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, effects_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import Told, WeaponHandled
from sftui.rules.model.questions import NO, YES, Steps
from sftui.rules.model.weapons import SIGHT, build
from sftui.words.message import Words, keyword, msg


class Entangle(Effect, frozen=True, tag="entangle"):
    """It rolls exactly `dice` for damage, with no Soak. With 0 it rolls nothing."""

    dice: Count = 0

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return ()

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        attack.pool, attack.hits = (Term(attack.card.name, self.dice),), min(1, self.dice)
        yield from ()

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if not self.dice:
            yield Told(attack.attacker, msg("snares {target}", target=attack.target))


class Strangle(Effect, frozen=True, tag="strangle"):
    """If its hold begins by surprise, or with `needs` damage or more, its later rolls meet no Soak.
    A victim whose aggravated damage reaches their full Health dies."""

    needs: Count = 5

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target, label = attack.attacker, attack.target, attack.card.name
        if (
            fight[target].pools.get("aggravated", 0)
            >= fight.ruleset.wounds.health(fight[target])[1]
        ):
            yield from afflict(fight, target, DEAD, (), None, condition=DEAD, at_once=True)
        if fight.state.hold_by(name) or not (attack.dealt and fight[target].is_fighting):
            return
        likely = (YES, NO) if fight[name].hidden else (NO, YES)
        text = msg("Was {target} taken by surprise?", target=target)
        if attack.dealt >= self.needs or (
            (yield from choose(fight, name, keyword("surprise"), text, *likely)) == YES
        ):
            yield from afflict(fight, name, label, ({"use": "tight-hold"},), None)
        else:
            yield from end_effect(fight, name, label)


class TightHold(Effect, frozen=True, tag="tight-hold"):
    """While its owner keeps up a hold, the victim has no Soak against it. It ends with the hold."""

    def note(self) -> Words:
        return msg("a hold with no Soak")

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        hold = fight.state.hold_by(attack.attacker)
        return (
            () if hold and (hold.victim, hold.card) == (attack.target, attack.card.name) else soak
        )

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if not fight.state.hold_by(name) and (lasting := fight.lasting_of(name, self)):
            yield from end_effect(fight, name, lasting.name)


class Gunfire(Effect, frozen=True, tag="gunfire"):
    """No Block helps against it. With the table option `aggravated-guns` it is aggravated."""

    switches = frozenset({Mark.IGNORES_BLOCK})

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        is_grave = fight.has_rule("aggravated-guns")
        return card.with_effects(*effects_of({"use": "lethal"})) if is_grave else card


class UsesAShot(Effect, frozen=True, tag="uses-a-shot"):
    """It takes one of the weapon's `shots`, if they are counted."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        if (weapon := fight.wielded(name)) and build(weapon).shots:
            yield WeaponHandled(name, weapon.name, "fires")


class Explosion(UsesAShot, frozen=True, tag="explosion"):
    """Everyone within `radius` of a hex is hit, its user last of all. No Block helps.

    Walls shelter from it. One whose range is sight bursts on the first thing in its way.
    """

    switches = frozenset({Mark.AREA, Mark.IGNORES_BLOCK})

    radius: Count = 0

    def note(self) -> Words:
        return msg("radius {hexes}", hexes=self.radius)

    def aims(self, fight: Fight, name: str, card: Card) -> tuple[Hex, ...]:
        """Those in range from which it would catch someone. Nothing is lobbed over a wall."""
        arena, start = fight.state.arena, fight[name].at
        if arena is None or start is None:
            return ()
        spots = {fighter.at for fighter in fight.state.fighting() if fighter.at}
        near = {at for spot in spots for at in hexes.within(spot, self.radius)}
        return tuple(
            at
            for at in sorted(near)
            if hexes.distance(start, at) <= card.reach
            and arena.is_open(at)
            and (_is_fired(card) or not reach.is_walled_off(fight, start, at))
        )

    def covers(self, fight: Fight, name: str, card: Card, aim: Hex) -> frozenset[Hex]:
        if _is_fired(card) and (start := fight[name].at):
            aim = reach.first_obstruction(fight, name, start, aim)
        return reach.unsheltered(fight, aim, hexes.within(aim, self.radius))

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if is_decided(fight):  # there will be no `after_action`
            yield from self._catch_user(fight, attack.attacker, attack.card)

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        card = hand.played(fight, name)  # once the weapon is empty, its card is the reload
        yield from super().after_action(fight, name)
        if card:
            yield from self._catch_user(fight, name, card)

    def _catch_user(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if fight[name].at is None:
            text = msg("Is {name} caught by the {card} too?", name=name, card=key_words(card.name))
            caught = (yield from choose(fight, name, keyword("caught"), text, NO, YES)) == YES
        else:
            caught = fight[name].at in fight.action.area
        if caught and fight[name].is_fighting:
            yield Told(name, msg("is caught in the blast"))
            effects = tuple(effect for effect in card.effects if not isinstance(effect, Explosion))
            blast = structs.replace(card, effects=effects, accuracy_terms=None)
            yield from deliver(fight, Strike(name, blast, name))


def _is_fired(card: Card) -> bool:
    return card.reach >= SIGHT


class PutsToSleep(Effect, frozen=True, tag="puts-to-sleep"):
    """It rolls `dice`. More successes than the target's Stamina put them out, unhurt."""

    switches = frozenset({Mark.TARGETS, Mark.IGNORES_BLOCK})

    dice: Count

    def note(self) -> Words:
        return msg("sleep")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        card, target = attack.card.name, attack.target
        rolled = yield from roll(
            fight,
            attack.attacker,
            keyword("sleep"),
            lambda: (Term(card, self.dice),),
            msg("{card} on {target}", card=key_words(card), target=target),
            target=target,
        )
        if rolled.successes <= fight.rating(target, "toughness"):
            attack.fails = msg("leaves {target} awake", target=target)

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        yield Told(attack.target, msg("falls asleep"))
        yield from take_out(fight, attack.target, "out")
