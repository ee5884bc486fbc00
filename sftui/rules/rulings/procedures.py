"""How a ruling is run, and the steps that rulings share. None of them commits a card."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from typing import Concatenate, ParamSpec

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import total
from sftui.rules.combat import hand, harm, ladder
from sftui.rules.combat.asking import allow, choose
from sftui.rules.combat.bounds import bounded
from sftui.rules.combat.scoring import boosted, scored, throw_breaks
from sftui.rules.core.fight import Fight
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Answer, Count, Throw
from sftui.rules.model.questions import Question, Roll, Steps
from sftui.rules.model.state import Lasting
from sftui.rules.rulings.roll_pools import forbidden, is_in_a_fight, pool_of
from sftui.words.message import Words, keyword, msg, named

P = ParamSpec("P")
Happenings = Iterator[ev.Event | Question]
Procedure = Callable[[Fight], Steps[None]]
"""A ruling that asks questions of its own."""
WHOM = keyword("whom")
"""The topic of a choice between fighters."""
WHICH_CARD = keyword("card")
"""The topic of a choice between a fighter's cards."""


class AnyNumber(Question, kw_only=True):
    """The procedure itself refuses a number that will not do, in its own words."""

    answered_by = Count

    text: Words
    default: int | None = None


def ruling(
    steps: Callable[Concatenate[Fight, P], Happenings],
) -> Callable[Concatenate[Fight, P], list[ev.Event]]:
    """Run a ruling on a copy of the state, so that each step sees what the last one did."""

    @wraps(steps)
    def events(fight: Fight, /, *args: P.args, **kwargs: P.kwargs) -> list[ev.Event]:
        scratch, found = fight_of(fight.state.checkpoint()), []
        for event in steps(scratch, *args, **kwargs):
            assert isinstance(event, ev.Event), "a ruling asks nothing"
            event.apply(scratch.state)
            found.append(event)
        return found

    return events


def work_out(
    fight: Fight, procedure: Procedure, answers: Sequence[Answer]
) -> list[ev.Event] | Question:
    """Run a ruling on a copy of the state: its next question, or with every answer its events."""
    scratch = fight_of(fight.state.checkpoint())
    steps, unused = bounded(procedure(scratch)), list(answers)
    found: list[ev.Event] = []
    try:
        step = next(steps)
        while True:
            if isinstance(step, ev.Event):
                step.apply(scratch.state)
                found.append(step)
                step = next(steps)
            elif unused:
                step = steps.send(unused.pop(0))
            else:
                return step
    except StopIteration:
        return found


def need_a_fight(fight: Fight, name: str) -> None:
    if not is_in_a_fight(fight, name):
        raise InputError(
            msg("That is for someone in a fight, and {name} is not in one.", name=name)
        )


def has_effect(fight: Fight, name: str, label: str) -> bool:
    return is_in_a_fight(fight, name) and any(x.name == label for x in fight[name].lasting)


def pick_another(fight: Fight, name: str, text: Words) -> Steps[str]:
    """Another fighter, opponents first."""
    others = [fighter for fighter in fight.state.fighting() if fighter.name != name]
    others.sort(key=lambda fighter: fighter.side == fight[name].side)
    if len(others) == 1:
        return others[0].name
    return (yield from choose(fight, name, WHOM, text, *(other.name for other in others)))


def any_number(name: str, text: Words, default: int | None = None) -> Steps[int]:
    answer: Count = yield AnyNumber(fighter=name, text=text, default=default)
    return answer.number


def roll_traits(
    fight: Fight, name: str, purpose: str, traits: tuple[str, ...], difficulty: int | None = None
) -> Steps[int]:
    """The successes of a roll that is harder for the untrained."""
    keys = tuple(map(fight.ruleset.traits.role, traits))
    yield from allow(forbidden(fight, name, keys))
    roll = pool_of(fight, name, keys, difficulty or fight.ruleset.dice.difficulty)
    if not roll.is_open:  # lasting effects and extra limbs count
        terms = fight.terms(name, *keys)
        roll = structs.replace(roll, terms=terms, pool=total(terms))
    return (yield from roll_dice(fight, structs.replace(roll, purpose=purpose)))


def roll_dice(fight: Fight, roll: Roll) -> Steps[int]:
    name = roll.fighter
    roll = boosted(fight, roll)
    throw: Throw = yield roll
    yield from allow(throw_breaks(fight, roll, throw))
    bought = bool(roll.boost)
    if bought:
        yield from harm.spend(
            fight, name, {fight.ruleset.traits.role("effort"): 1}, named(roll.boost)
        )
    rolled = scored(fight, roll, throw, bought=bought)
    yield rolled
    return rolled.successes


def lay(fight: Fight, name: str, lasting: Lasting) -> Steps[None]:
    yield from _keeping_speed(fight, name, ev.EffectBegan(name, lasting))


def lift(fight: Fight, name: str, label: str) -> Steps[None]:
    if has_effect(fight, name, label):
        yield from _keeping_speed(fight, name, ev.EffectEnded(name, label))


def _keeping_speed(fight: Fight, name: str, change: ev.Event) -> Steps[None]:
    """A Speed that has been called, and not yet used, changes with the fighter's cards."""

    def speed() -> int:
        return (hand.played(fight, name) or hand.cards(fight, name)[0]).speed

    before = speed()
    yield change
    called, by = fight.play(name).speed, speed() - before
    if by and called is not None and ladder.can_change_card(fight, name):
        yield ev.SpeedSet(name, called + by)
