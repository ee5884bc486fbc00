"""Counting every way that an attack can go, by running the engine itself down each one."""

from collections import defaultdict
from copy import copy
from typing import NamedTuple

from msgspec import structs

from sftui.rules.combat.asking import ActionOver, FightOver
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.attacks.delivery import land
from sftui.rules.combat.bounds import Endless, bounded
from sftui.rules.core.cards import Card
from sftui.rules.core.fight import Fight
from sftui.rules.effects.damage.to_hit import evades
from sftui.rules.model import events as ev
from sftui.rules.model.answers import Answer, Pass, Throw
from sftui.rules.model.questions import Opening, Question, Roll, Steps
from sftui.rules.model.state import Action, Play, State
from sftui.words.message import msg

MOST_RUNS = 600


class Outcome(NamedTuple):
    dealt: int
    dizzied: bool
    down: bool
    out: bool


def every_outcome(fight: Fight, name: str, card: Card, target: str) -> dict[Outcome, float] | None:
    """Each question but a roll takes its default. A generator cannot be copied, so each branch
    is run from the start."""
    start = _about_to_land(fight, name, card, target)
    outcomes: dict[Outcome, float] = defaultdict(float)
    branches: list[tuple[tuple[int, ...], float]] = [((), 1.0)]
    for _ in range(MOST_RUNS):
        if not branches:
            return outcomes
        scores, chance = branches.pop()
        scratch = copy(fight)
        scratch.state = start.checkpoint()
        reached = _run(scratch, bounded(_blow(scratch, name, card, target)), target, scores)
        if isinstance(reached, Outcome):
            outcomes[reached] += chance
        else:
            ways = _chances(scratch, reached)
            branches += [((*scores, n), chance * p) for n, p in ways if p]
    return None


def _about_to_land(fight: Fight, name: str, card: Card, target: str) -> State:
    state = fight.state.checkpoint()
    now = state.plays[name]
    together = card.together or (now.together if now.card == card.name else ())
    state.plays[name] = Play("acting", card.name, card.speed, together, hexes_moved=now.hexes_moved)
    # An unknown card is no help to its holder, be they the target or someone who is landed on.
    for other, play in state.plays.items():
        if play.card is None:
            state.plays[other] = structs.replace(play, progress="no card")  # not prose
    state.actions = (Action(state.actions_begun, name, target, paid=True, committed=True),)
    return state


def _blow(fight: Fight, name: str, card: Card, target: str) -> Steps[None]:
    yield from land(fight, (yield from defence.face(fight, name, card, target)))


def _chances(fight: Fight, roll: Roll) -> list[tuple[int, float]]:
    dice = fight.ruleset.dice
    if not roll.difficulty:
        return [(face, 1 / dice.sides) for face in range(1, dice.sides + 1)]
    chances = dice.chances(roll.pool, roll.difficulty).successes
    if roll.purpose == "attack" and roll.target and not evades(fight, roll.target):
        return [(0, chances[0]), (1, 1 - chances[0])]  # one success hits, and more add nothing
    return list(enumerate(chances))


def _run(fight: Fight, steps: Steps[None], target: str, scores: tuple[int, ...]) -> Outcome | Roll:
    """Play with these scores for the rolls. Returns the outcome, or the first roll beyond them."""
    left, dealt, dizzied, down = list(scores), 0, False, False
    answer: Answer | None = None
    try:
        while True:
            item, answer = steps.send(answer), None
            if isinstance(item, Roll):
                if not left:
                    return item
                answer = Throw(successes=left.pop(0))
            elif isinstance(item, Question):
                answer = _default(item)
            else:
                item.apply(fight.state)
                if getattr(item, "fighter", None) == target:
                    dealt += item.amount if isinstance(item, ev.Damaged) else 0
                    dizzied = dizzied or isinstance(item, ev.Dizzied)
                    down = down or isinstance(item, ev.KnockedDown)
    except (StopIteration, ActionOver, FightOver):
        return Outcome(dealt, dizzied, down, not fight[target].is_fighting)


def _default(question: Question) -> Answer:
    answer = Pass() if isinstance(question, Opening) else getattr(question, "default", None)
    if answer is None:
        raise Endless(msg("Only a person can answer {question}.", question=type(question).__name__))
    return answer
