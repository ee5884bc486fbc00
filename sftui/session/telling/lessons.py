"""The demo's lessons: each rule is told once, in the figures of the moment it first came up."""

from enum import IntEnum, auto

from msgspec import Struct

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.combat import combos, hand
from sftui.rules.combat.harm import rising_speed
from sftui.rules.core.fight import Fight
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.state import State
from sftui.session.play.timeline import Timeline
from sftui.words.message import Words, msg, plural, sentences


class Topic(IntEnum):
    """Of those that come up at once, the first here is told first."""

    DIZZY = auto()
    COMBO = auto()
    BLOCK = auto()
    KNOCKDOWN = auto()
    SPEED = auto()
    INTERRUPT = auto()
    DICE = auto()
    ABORT = auto()


class Lesson(Struct, frozen=True):
    topic: Topic
    words: Words
    turn: int


class Course(Struct, frozen=True):
    now: Lesson | None
    taught: frozenset[Topic]
    """With that of `now`."""


def course(timeline: Timeline) -> Course:
    """One lesson for each time that a person is asked something.

    One that has to wait is told by the end of the next turn, or else when it next comes up.
    """
    state = State()
    fight = fight_of(state)
    taught: set[Topic] = set()
    waiting: dict[Topic, Lesson] = {}
    fresh: dict[Topic, Lesson] = {}

    def tell() -> Lesson | None:
        waiting.update(fresh)
        recent = [topic for topic, lesson in waiting.items() if state.turn - lesson.turn <= 1]
        topic = min(fresh or recent, default=None)
        fresh.clear()
        if topic is None or state.result:
            return None
        taught.add(topic)
        return waiting.pop(topic)

    for number, step in enumerate(timeline.steps):
        if step.answer and not step.automatic:
            tell()
        for event in timeline.events[timeline.ends[number] : timeline.ends[number + 1]]:
            event.apply(state)
            if isinstance(event, ev.FightBegan):
                fight = fight_of(state)
                waiting.clear()
                fresh.clear()
            elif state.terms.rung is not None and len(state.fighting()) == 2:
                for topic, words in _lessons_in(event, fight).items():
                    if words and topic not in taught:
                        fresh[topic] = Lesson(topic, words, state.turn)
    return Course(tell(), frozenset(taught))


def _lessons_in(event: ev.Event, fight: Fight) -> dict[Topic, Words]:
    """Once the event has happened. One with no words does not show its rule plainly."""
    match event:
        case ev.SpeedsAnnounced():
            return {Topic.SPEED: _speed(event)}
        case ev.ActionBegan():
            return {Topic.INTERRUPT: _interrupt(event, fight)}
        case ev.Rolled(purpose="damage"):
            return _on_a_roll(event, fight)
        case ev.Blocked():
            return {Topic.BLOCK: _block(event, fight)}
        case ev.CardChosen() | ev.Performed():
            return {Topic.COMBO: _combo(event, fight)}
        case ev.Dizzied():
            return {Topic.DIZZY: _dizzy(event)}
        case ev.KnockedDown():
            return {Topic.KNOCKDOWN: _knockdown(event, fight)}
        case ev.Aborted():
            return {Topic.ABORT: _abort(event)}
    return {}


def _speed(event: ev.SpeedsAnnounced) -> Words:
    if len(set(event.speeds.values())) != 2:
        return ""
    slow, fast = sorted(event.speeds, key=event.speeds.__getitem__)
    return msg(
        "Speed: {slow} picked a card of {low}, and {fast} of {high}. "
        "The slower starts, but the faster may cut in.",
        slow=slow,
        low=event.speeds[slow],
        fast=fast,
        high=event.speeds[fast],
    )


def _interrupt(event: ev.ActionBegan, fight: Fight) -> Words:
    if event.interrupts is None:
        return ""
    high, low = (fight.play(name).speed or 0 for name in (event.fighter, event.interrupts))
    if high <= low:
        return ""
    return msg(
        "Interrupt: {fast} cut in on {slow}, as Speed {high} beats {low}. "
        "A dizzy or a knockdown cancels the slower card.",
        fast=event.fighter,
        slow=event.interrupts,
        high=high,
        low=low,
    )


def _on_a_roll(event: ev.Rolled, fight: Fight) -> dict[Topic, Words]:
    card, target = hand.played(fight, event.fighter), fight.play(event.fighter).target
    if not (card and card.damage and target):
        return {}
    stamina = fight.rating(target, "toughness")
    bare = card.damage - stamina
    if fight.play(target).blocked and event.pool < bare:
        blocked = msg(
            "Block: {name}'s guard cut {card} from {bare} dice to {pool}. "
            "The card after a Block is faster.",
            name=target,
            card=key_words(card.name),
            bare=bare,
            pool=event.pool,
        )
        return {Topic.BLOCK: blocked}
    if event.pool != bare or event.bought:
        return {}
    rolled = plural(
        "Dice: {name}'s {card} threw {n} die (Dmg {damage} less Stamina {stamina}) "
        "for {successes} damage: one for each 6 or more, less any 1s.",
        "Dice: {name}'s {card} threw {n} dice (Dmg {damage} less Stamina {stamina}) "
        "for {successes} damage: one for each 6 or more, less any 1s.",
        event.pool,
        name=event.fighter,
        card=key_words(card.name),
        damage=card.damage,
        stamina=stamina,
        successes=event.successes,
    )
    return {Topic.DICE: rolled}


def _block(event: ev.Blocked, fight: Fight) -> Words:
    return plural(
        "Block: {name}'s guard takes {n} die off a punch or kick that turn. "
        "The card after a Block is faster.",
        "Block: {name}'s guard takes {n} dice off a punch or kick that turn. "
        "The card after a Block is faster.",
        fight.rating(event.fighter, "block"),
        name=event.fighter,
    )


def _combo(event: ev.CardChosen | ev.Performed, fight: Fight) -> Words:
    name, card = event.fighter, event.card
    is_secret = isinstance(event, ev.CardChosen) and fight[name].seat.cards == "autopilot"
    together = fight.play(name).together
    if is_secret or card is None or not combos.carries_on(fight, name, card, together):
        return ""
    speed = fight.play(name).speed or 0
    faster = msg(
        "Combo: {name}'s {card} followed {last}, for Speed {speed}, not {usual}.",
        name=name,
        card=key_words(card),
        last=key_words(fight[name].history[-1].card or ""),
        speed=speed,
        usual=speed - combos.SPEED_BONUS,
    )
    played = hand.card(fight, name, card, together)
    adds_up = combos.dizzy_total_before(fight, name, played, _other(fight, name)) is not None
    return sentences(faster, msg("Their damage adds up for a dizzy.")) if adds_up else faster


def _other(fight: Fight, name: str) -> str:
    return next(fighter.name for fighter in fight.state.fighting() if fighter.name != name)


def _dizzy(event: ev.Dizzied) -> Words:
    if not event.in_full:
        return ""
    return msg(
        "Dizzy: {reason}, so {name} loses any card not yet played, and the next turn.",
        reason=event.in_full,
        name=event.fighter,
    )


def _knockdown(event: ev.KnockedDown, fight: Fight) -> Words:
    name = event.fighter
    if fight.play(name).progress in ("waiting", "acting"):
        return msg("Knockdown: {name} was floored before acting, and so lost the card.", name=name)
    if not (slower := -rising_speed(fight, name)):
        return ""
    return msg(
        "Knockdown: {name} was floored with no card to lose, which costs {slower} Speed next turn.",
        name=name,
        slower=slower,
    )


def _abort(event: ev.Aborted) -> Words:
    return msg(
        "Abort: {name} dropped a card for a {card}. Anyone yet to act may, for 1 Willpower.",
        name=event.fighter,
        card=key_words(event.card),
    )
