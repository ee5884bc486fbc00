"""Answering an attack: counters, Blocks that hurt, and sending a missile back."""

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import Term
from sftui.rules.combat import hand, ladder, reach
from sftui.rules.combat.asking import allow, ask, choose
from sftui.rules.combat.attacks.attack import attack as make_attack
from sftui.rules.combat.attacks.deflection import RIPOSTES
from sftui.rules.combat.attacks.delivery import IN_REACH, OUT_OF_REACH, Strike, deliver
from sftui.rules.combat.harm import spend
from sftui.rules.combat.performing import FAILS, cannot_pay, perform, roll_traits
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional, label_of
from sftui.rules.effects.damage.unusual_damage import FixedDamage, OnlyDizzies
from sftui.rules.effects.verbs.hits import Hits
from sftui.rules.model.answers import Pick
from sftui.rules.model.events import Missed, Told
from sftui.rules.model.questions import NO, YES, ChooseTarget, Option, Steps
from sftui.rules.model.weapons import build
from sftui.words.message import Words, keyword, msg, named

COUNTER = "counter"
"""Marks a blow that answers another. Nothing answers it in turn."""
MOST_REFLECTIONS = 6
"""After so many a projectile is spent: it can be stopped, but not sent on."""


class Riposte(Effect, frozen=True, tag="riposte"):
    """Played as an interrupt, it lets the attack land and then strikes back, as a `technique`.

    There is no counter from a fighter who is dizzied, knocked down, held or out of reach, nor,
    unless `when_moved`, from one who is pushed or thrown. With `in_turn` it may instead wait for
    its own Speed, and strike a slower fighter who has attacked its user.
    """

    switches = frozenset({Mark.OWN_ACTION, RIPOSTES})

    technique: str = ""
    when_moved: bool = False
    in_turn: bool = False

    def note(self) -> Words:
        return msg("counter")

    def act(self, fight: Fight, name: str, card: Card) -> Steps[None]:
        if self.in_turn and fight.interrupted is None:
            yield from make_attack(fight, name, card)
        elif reason := cannot_pay(fight, name):
            yield Missed(name, card.name, FAILS, reason)
        else:
            if fight.interrupted:
                yield Told(
                    name, msg("plays {card}, and waits for the blow", card=key_words(card.name))
                )
            else:
                yield Told(
                    name,
                    msg("plays {card}, and has no attack to counter", card=key_words(card.name)),
                )
            yield from perform(fight)

    def target_breaks(self, fight: Fight, name: str, target: str) -> Words:
        play = fight.play(target)
        if not (play.performed and play.target == name):
            return msg("{target} has not attacked {name}", target=target, name=name)
        if _is_faster(fight, name, target):
            return ""
        return msg("{target} is no slower than {name}", target=target, name=name)

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, foe = attack.target, attack.attacker
        play, card = fight.play(name), hand.played(fight, name)
        awaited = any(
            a.number == play.interrupted and a.fighter == foe for a in fight.state.actions
        )
        if card is None or not awaited or COUNTER in attack.card.marks or "damage" in play.rolls:
            return
        reels = fight[name].dizzied_on == fight.state.turn or play.down
        moved = attack.landing is not None or play.displaced
        if reels or fight.state.holds_on(name) or (moved and not self.when_moved):
            return
        technique = self.technique or card.maneuver.technique
        blow = structs.replace(card, maneuver=structs.replace(card.maneuver, technique=technique))
        if reason := _hands_forbid(fight, name, blow):
            yield Told(name, msg("makes no counter: {reason}", reason=reason))
        elif (yield from _can_reach(fight, attack, card, moved=moved)):
            yield Told(name, msg("counters with {card}", card=key_words(card.name)))
            yield from _answer(fight, name, blow, foe)


def _hands_forbid(fight: Fight, name: str, blow: Card) -> Words:
    """Why a weapon in hand rules out the Technique that a counter is made with (W3)."""
    if fight.play(name).ruled or not fight.wielded(name):
        return ""
    reasons = (effect.forbids(fight, name, blow) for _, effect in fight.deck(name).passives)
    return next(filter(None, reasons), "")


def _is_faster(fight: Fight, name: str, other: str) -> bool:
    return ladder.rank(fight, name) > ladder.rank(fight, other)


def _can_reach(fight: Fight, attack: Attack, card: Card, *, moved: bool) -> Steps[bool]:
    name, foe = attack.target, attack.attacker
    if fight.state.arena is not None:
        return not reach.in_range(fight, name, card, foe).breaks
    if not moved and (attack.card.reach <= card.reach or reach.EXPOSED in attack.card.marks):
        return True
    text = msg("Can {name}'s {card} reach {foe}?", name=name, card=key_words(card.name), foe=foe)
    picked = yield from choose(fight, name, keyword("reach"), text, OUT_OF_REACH, IN_REACH)
    return picked == IN_REACH


def _answer(fight: Fight, name: str, card: Card, foe: str) -> Steps[None]:
    card = structs.replace(card, marks=card.marks | {COUNTER})
    yield from deliver(fight, Strike(name, card, foe))


class HardBlock(_Conditional, frozen=True, tag="hard-block"):
    """While its owner is using the Block Technique, whoever strikes them with one of the
    Techniques in `against` suffers a damage roll of the owner's `traits` plus `by`."""

    against: tuple[str, ...]
    traits: tuple[str, ...]
    by: int = 0

    def struck(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, blow = attack.target, attack.card
        block = _block_met(fight, attack)
        if block is None or COUNTER in blow.marks or not self.applies(fight, attack):
            return
        if blow.maneuver.technique in self.against and blow.damage_terms is not None:
            label = label_of(fight, name, self)
            terms = (*fight.terms(name, *self.traits), Term(label, self.by))
            card = structs.replace(
                block, name=label, damage_terms=terms, effects=(), marks=frozenset()
            )
            yield Told(name, msg("answers with {card}", card=named(label)))
            yield from _answer(fight, name, card, attack.attacker)


def _block_met(fight: Fight, attack: Attack) -> Card | None:
    """The target's Block maneuver, whether or not it adds Soak against this attack."""
    is_up = fight.play(attack.target).performed and Mark.IGNORES_BLOCK not in attack.card.marks
    card = attack.guard or (hand.played(fight, attack.target) if is_up else None)
    return card if card and card.maneuver.technique == "block" else None


class TurnAside(_Conditional, frozen=True, tag="turn-aside"):
    """Its owner rolls `traits` against each attack that has a mark in `needs`, and stops it with
    that many successes. They may send it on, to roll the dice that they would have faced.

    The card's cost is paid for each attack stopped. One with a mark in `too_fast` needs something
    to stop it with, and cannot go back to its source. With a mark in `one_by_one`, each of its hits
    is a missile of its own.
    """

    traits: tuple[str, ...]
    needs: dict[str, int]
    too_fast: tuple[str, ...] = ()
    one_by_one: tuple[str, ...] = ()

    def note(self) -> Words:
        return msg("reflects")

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(card, cost={})

    def avoids(self, fight: Fight, attack: Attack) -> Steps[Words]:
        name, shot = attack.target, attack.card
        needed = [successes for mark, successes in self.needs.items() if shot.is_a(mark)]
        own = fight.deck(name).cards.get(fight.play(name).card or "")
        if own is None or not needed or not self.applies(fight, attack):
            return ""
        missiles = yield from self._missiles(fight, attack)
        stopped = 0
        for _ in range(missiles):
            if fight[name].is_fighting and (
                yield from self._stops(fight, attack, own, max(needed))
            ):
                stopped += 1
            if missiles > 1:  # each flies on before the next comes
                sent, attack.sets_off = attack.sets_off, ()
                for missile in sent:
                    yield from missile
        if stopped == missiles:
            return msg("is turned aside by {name}", name=name)
        attack.hit += stopped  # those hits are spent
        return ""

    def _missiles(self, fight: Fight, attack: Attack) -> Steps[int]:
        volley = structs.replace(attack, hits=1)
        if any(map(attack.card.is_a, self.one_by_one)):
            for effect in attack.card.effects:
                if isinstance(effect, Hits):
                    yield from effect.before_attack(fight, volley)
        return volley.hits

    def _stops(self, fight: Fight, attack: Attack, own: Card, needed: int) -> Steps[bool]:
        name, shot = attack.target, attack.card
        if hand.shortfall(fight, name, own.name, own.cost):
            return False
        too_fast = any(map(shot.is_a, self.too_fast))
        if too_fast and not (yield from _has_a_shield(fight, name, shot)):
            return False
        about = msg("stopping {card}, which needs {needed}", card=named(shot.name), needed=needed)
        if (yield from roll_traits(fight, name, keyword("reflect"), about, *self.traits)) < needed:
            return False
        yield from spend(fight, name, own.cost, own.name)
        if shot.is_attack and attack.turned < MOST_REFLECTIONS:
            yield from _send_on(fight, attack, back=not too_fast)
        return True


def _has_a_shield(fight: Fight, name: str, shot: Card) -> Steps[bool]:
    weapon = fight.wielded(name)
    likely = (YES, NO) if weapon and build(weapon).bladed else (NO, YES)
    text = msg(
        "Is {name} holding something that can stop {card}?", name=name, card=named(shot.name)
    )
    return (yield from choose(fight, name, keyword("shield"), text, *likely)) == YES


def _send_on(fight: Fight, attack: Attack, *, back: bool) -> Steps[None]:
    name, source, shot = attack.target, attack.attacker, _reflected(attack.card)

    def option(other: str) -> Option:
        if other != source:
            return reach.target_option(fight, name, shot, other)
        if back:
            return Option(other, warns=reach.target_option(fight, name, shot, other).warns)
        return Option(
            other,
            msg("{card} cannot be sent back at {target}", card=named(shot.name), target=other),
        )

    def question() -> ChooseTarget:
        others = tuple(option(f.name) for f in fight.state.fighting() if f.name != name)
        default = Pick(_likely_victim(fight, attack, back=back))
        return ChooseTarget(
            fighter=name, card=shot.name, options=others, default=default, optional=True
        )

    answer: Pick = yield from ask(fight, question)
    if not answer.value:
        return
    if answer.value not in (each.value for each in question().options):
        raise InputError(
            msg(
                "{name} cannot send {card} at {target}.",
                name=name,
                card=named(shot.name),
                target=answer.value,
            )
        )
    yield from allow(option(answer.value).breaks)
    pool = fight.ruleset.attacks.damage_pool(fight, attack)

    def as_it_came(blow: Attack) -> None:
        blow.pool, blow.turned = pool, attack.turned + 1

    attack.sets_off += (_fly_on(fight, Strike(name, shot, answer.value, as_it_came)),)


def _fly_on(fight: Fight, strike: Strike) -> Steps[None]:
    if fight[strike.target].is_fighting:
        card = key_words(strike.card.name)
        sent = msg("sends {card} on at {target}", card=card, target=strike.target)
        yield Told(strike.attacker, sent)
        yield from deliver(fight, strike)


def _reflected(shot: Card) -> Card:
    """One plain projectile: it keeps its kind of damage, and nothing else that it would do."""
    marks = shot.marks - {Mark.HOLD, Mark.AREA} | {Mark.PROJECTILE}
    kept = tuple(e for e in shot.effects if isinstance(e, OnlyDizzies | FixedDamage))
    return structs.replace(shot, effects=kept, marks=marks)


def _likely_victim(fight: Fight, attack: Attack, *, back: bool) -> str:
    """Whoever sent it, unless that was a friend."""
    sender = fight[attack.attacker]
    is_foe = sender.is_fighting and sender.side != fight[attack.target].side
    return sender.name if back and is_foe else ""
