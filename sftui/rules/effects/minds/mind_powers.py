"""Powers over the mind: shock, fear, rage, pain and control."""

from msgspec import structs

from sftui.rules.basics import hexes
from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.sums import Sum
from sftui.rules.combat import hand
from sftui.rules.combat.harm import afflict, dizzy_if_beaten, has_action_left, lose_action
from sftui.rules.combat.movement import step_along
from sftui.rules.combat.paths import Walker
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.damage.impairments import Helpless
from sftui.rules.model.events import Displaced, Restored, Told
from sftui.rules.model.questions import Steps
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, either, keyword, msg, named


class Startle(Effect, frozen=True, tag="startle"):
    """The target loses what is left of their action. One with none left loses Speed on their
    next card instead: a point for each success that the contest was won by."""

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if has_action_left(fight, attack.target):
            why = msg("startled by the {card}", card=key_words(attack.card.name))
            yield from lose_action(fight, attack.target, why)
        else:
            yield from _slow_next_card(fight, attack.target, attack.card.name, attack.margin)


class MindDamage(Effect, frozen=True, tag="mind-damage"):
    """The target Soaks with the Trait `against` alone, and is dizzied by more damage than that.
    Each point costs them Willpower in place of Health, and 1 Speed on their next card."""

    against: str = "intelligence"

    def pierce(self, fight: Fight, attack: Attack, soak: Sum) -> Sum:
        return fight.terms(attack.target, self.against)

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        target = attack.target
        if drained := min(amount, fight[target].pools[fight.ruleset.traits.role("effort")]):
            yield Restored(target, fight.ruleset.traits.role("effort"), -drained, attack.attacker)
        blow = msg("{card}'s {amount}", card=key_words(attack.card.name), amount=amount)
        yield from dizzy_if_beaten(fight, target, amount, blow, self.against)
        yield from _slow_next_card(fight, target, attack.card.name, amount)
        return True


def _slow_next_card(fight: Fight, name: str, label: str, by: int) -> Steps[None]:
    """Every success counts, so doses add up. It outlasts a turn that is lost to a dizzy."""
    if not by:
        return
    turn, victim = fight.state.turn, fight[name]
    turns = 2 if victim.loses_turn == turn + 1 else 1
    is_pending = any(x.name == label and (x.until or 0) > turn for x in victim.lasting)
    slower = ({"use": "modifier", "speed": -by},)
    yield from afflict(fight, name, label, slower, turns, stacks=is_pending)


class Flee(Effect, frozen=True, tag="flee"):
    """Its owner plays no card. At the end of a turn in which they have not acted, they run as
    far from the source as their best basic Move allows."""

    def sits_out(self) -> str:
        return keyword("fleeing")

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting, walker = fight.lasting_of(name, self), cardless_walker(fight, name)
        if lasting is None or walker is None:
            return
        if (feared := fight[lasting.source].at) is None:
            yield Displaced(name, keyword("runs away"))
            return
        goal = max(
            sorted(walker.reachable()),
            key=lambda at: (hexes.distance(at, feared), -hexes.distance(at, walker.start)),
        )
        yield from step_along(walker, walker.path_to(goal) or ())


def cardless_walker(fight: Fight, name: str) -> Walker | None:
    """A fighter who is made to move, by their best basic Move. None if they cannot."""
    play = fight.play(name)
    stuck = fight.state.holds_on(name) or fight[name].loses_turn == fight.state.turn
    is_helpless = any(isinstance(effect, Helpless) for _, effect in fight.carried(name))
    if play.progress == "done" or stuck or is_helpless:
        return None
    walker = Walker(fight, name)
    best = max(card.move for card in hand.cards(fight, name) if card.is_a("basic"))
    walker.left, walker.aerial = max(0, best - play.move_spent), False
    return walker


class AllOutAttack(Effect, frozen=True, tag="all-out-attack"):
    """Its owner may play only `cards`, or the special attack with the highest Damage that they
    can pay for, and has no combos."""

    cards: tuple[str, ...]

    def forbids(self, fight: Fight, name: str, card: Card) -> Words:
        allowed = [*self.cards, *_hardest_specials(fight, name)]
        if card.name in allowed or card.is_a("stunt"):  # a Stunt is a ruling already
            return ""
        return msg("{name} may play only {cards}", name=name, cards=either(map(named, allowed)))

    def reshape_sheet(self, sheet: Sheet) -> Sheet:
        return structs.replace(sheet, combos=())


def _hardest_specials(fight: Fight, name: str) -> list[str]:
    damage = {
        card.name: card.damage
        for card in fight.deck(name).cards.values()
        if card.maneuver.is_special
        and card.damage is not None
        and not hand.shortfall(fight, name, card.name, card.cost)
    }
    return [card for card in damage if damage[card] == max(damage.values())]


class Control(Effect, frozen=True, tag="control"):
    """Its user picks the target's cards: for `turns` after a win by 1, and otherwise for the rest
    of the fight. `spans` says how long that is in the story, for each margin from 1 up."""

    turns: Count
    spans: tuple[str, ...] = ()

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        user, target, label = attack.attacker, attack.target, attack.card.name
        turns = self.turns if attack.margin <= 1 else None
        yield from afflict(
            fight, target, label, (), turns, user, condition=keyword("controlled"), at_once=True
        )
        if spans := self.spans[: attack.margin]:
            yield Told(target, msg("must obey {user} for {span}", user=user, span=named(spans[-1])))
