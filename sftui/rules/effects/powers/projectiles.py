"""Projectiles that are out of the ordinary: unseen, fired in a volley, or hard to leap."""

from collections.abc import Container

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import ladder, reach
from sftui.rules.combat.asking import Disturbed, allow, ask, check_going, choose_number, opening
from sftui.rules.combat.attacks import projectiles
from sftui.rules.combat.attacks.attack import strike_at, target_options
from sftui.rules.combat.attacks.delivery import Strike, deliver, still_in_reach
from sftui.rules.combat.movement import check_fighting, move
from sftui.rules.combat.performing import FAILS, cannot_pay, perform, roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count, amount
from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Missed, TargetNamed, Told
from sftui.rules.model.questions import ChooseTarget, Opening, Option, Steps
from sftui.words.message import Words, keyword, msg


class UnseenShot(Effect, frozen=True, tag="unseen-shot"):
    """A projectile whose target must succeed on `traits` to interrupt it or abort."""

    switches = frozenset({Mark.OWN_ACTION})

    traits: tuple[str, ...]

    def note(self) -> Words:
        return msg("unseen")

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        yield from move(fight, name)
        aimed = yield from _pick(fight, name, card)
        if aimed is None:
            yield Missed(name, card.name, msg("has nobody in reach"))
            return
        target = aimed.value
        unaware = _could_react(fight, target) and not (yield from self._sensed(fight, target, card))
        yield TargetNamed(name, target, card.name, in_group=bool(fight[name].group))
        if not unaware:
            yield from strike_at(fight, name, aimed)
        elif (yield from _let_fly(fight, name, card, [aimed])):
            yield Told(target, msg("never senses it coming"))
            yield from deliver(fight, Strike(name, card, target))

    def _sensed(self, fight: Fight, name: str, card: Card) -> Steps[bool]:
        untrained = [] if fight[name].sheet.guest else self.traits
        penalties = [
            fight.ruleset.traits.untrained_penalty(t)
            for t in untrained
            if not fight.rating(name, t)
        ]
        if None in penalties:
            return False
        difficulty = fight.ruleset.dice.difficulty + sum(filter(None, penalties))
        about = msg("sensing {card}", card=key_words(card.name))
        successes = yield from roll_traits(
            fight, name, keyword("notice"), about, *self.traits, difficulty=difficulty
        )
        return successes > 0


class Volley(Effect, frozen=True, tag="volley"):
    """It fires `shots` projectiles, plus the sum of `traits`, shared among any targets. A dodger
    rolls against each."""

    switches = frozenset({Mark.OWN_ACTION})

    shots: Count = 0
    traits: tuple[str, ...] = ()

    def note(self) -> Words:
        return msg("volley")

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        yield from move(fight, name)
        shares = yield from self._share_out(fight, name, card)
        if not shares:
            yield Missed(name, card.name, msg("has nobody in reach"))
            return
        stood = {aimed.value: fight[aimed.value].at for aimed in shares}
        for target in stood:
            if fight[target].is_fighting:
                yield TargetNamed(name, target, card.name, in_group=bool(fight[name].group))
                yield from opening(fight, Opening(fighter=name, moment="attack", target=target))
        for aimed in (yield from _let_fly(fight, name, card, list(shares))):
            target = aimed.value
            for shot in range(shares[aimed]):
                if fight[target].is_fighting:
                    strike = Strike(name, card, target)
                    if (yield from _dodges(fight, name, card, target, shot)):
                        strike = Strike(name, card, target, dodged=(target,), through=stood[target])
                    yield from deliver(fight, strike)
                    check_going(fight)

    def _share_out(self, fight: Fight, name: str, card: Card) -> Steps[dict[Option, int]]:
        shares: dict[Option, int] = {}
        left = amount(fight, name, self.shots, self.traits)
        while left and (aimed := (yield from _pick(fight, name, card, [o.value for o in shares]))):
            taken = [option.value for option in (*shares, aimed)]
            others = any(not option.breaks for option in _options(fight, name, card, taken))
            text = msg("How many of the {left} are for {target}?", left=left, target=aimed.value)
            shares[aimed] = yield from choose_number(
                fight, name, keyword("shots"), text, 1 if others else left, left, default=left
            )
            left -= shares[aimed]
        return shares


def _options(fight: Fight, name: str, card: Card, taken: Container[str]) -> tuple[Option, ...]:
    return tuple(o for o in target_options(fight, name, card) if o.value not in taken)


def _pick(fight: Fight, name: str, card: Card, taken: Container[str] = ()) -> Steps[Option | None]:
    """A target who is not yet named, so that rolls and questions do not commit the attack."""

    def question() -> ChooseTarget | None:
        options = _options(fight, name, card, taken)
        foes = [foe.name for foe in fight.state.opponents(name) if not foe.hidden]
        fair = [o.value for o in options if o.value in foes and not (o.breaks or o.warns)]
        intended = reach.intended_target(fight, name)
        default = Pick(intended if intended and intended in fair else next(iter(fair), ""))
        if not options:
            return None
        return ChooseTarget(fighter=name, card=card.name, options=options, default=default)

    answer: Pick | None = yield from ask(fight, question)
    if answer is None or not answer.value:
        return None
    check_fighting(fight, answer.value)
    option = next((o for o in _options(fight, name, card, taken) if o.value == answer.value), None)
    if option is None:
        raise InputError(msg("{name} cannot aim that at {target}.", name=name, target=answer.value))
    yield from allow(option.breaks)
    return option


def _could_react(fight: Fight, name: str) -> bool:
    if not ladder.can_change_card(fight, name):
        return False
    return not (ladder.interrupt_breaks(fight, name) and ladder.abort_breaks(fight, name))


def _let_fly(fight: Fight, name: str, card: Card, aimed: list[Option]) -> Steps[list[Option]]:
    """Perform the card, if any target is still in reach. Returns those that are."""
    while True:
        reached = []
        try:
            for option in aimed:
                if (yield from still_in_reach(fight, name, card, option)):
                    reached.append(option)
        except Disturbed:
            continue
        break
    if reason := cannot_pay(fight, name):
        yield Missed(name, card.name, FAILS, reason)
        return []
    if reached:
        yield from perform(fight)
    else:
        yield Missed(name, card.name, msg("hits empty air"))
    return reached


def _dodges(fight: Fight, name: str, card: Card, target: str, shot: int) -> Steps[bool]:
    """The first shot was rolled for when the dodger interrupted."""
    if shot == 0:
        return target in fight.action.dodged
    return (yield from projectiles.dodges_again(fight, target, name, card))
