"""The moving part of an action (C9 to C11, C19), and being pushed (C18)."""

from sftui.rules.answers import Call, Interrupt, Walk
from sftui.rules.combat import reach, zones
from sftui.rules.combat.asking import allow, ask, check_going, matters, opening, put, take
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import displace
from sftui.rules.combat.paths import Path, Walker
from sftui.rules.errors import InputError
from sftui.rules.events import Displaced, Moved, Planned
from sftui.rules.questions import ChooseMove, Opening, Steps


def move(fight: Fight, name: str) -> Steps[None]:
    """Declare a path and walk it. Whoever is interrupted on the way goes on with what is left."""
    while (walk := (yield from ask(fight, lambda: _question(fight, name)))) is not None:
        if walk.toward and walk.toward != fight.play(name).plan:
            check_fighting(fight, walk.toward)
            yield Planned(name, walk.toward)
        if fight.state.arena is None:
            if walk.away:
                yield Displaced(name, "backs away")
            return
        if not walk.path or (yield from _walk(fight, name, walk.path)):
            return
        yield from opening(fight, Opening(fighter=name, moment="start"))


def push(
    fight: Fight, attacker: str, target: str, hexes: int, attack: Attack | None = None
) -> Steps[None]:
    """Straight back. It stops at the map's edge or an impassable hex."""
    if fight.resists(target, "pushed", attack):
        return
    arena, to = fight.state.arena, None
    for at in reach.onward(fight, attacker, target, hexes):
        if arena and not arena.is_open(at):
            break
        to = at
    if to is not None or (arena is None and hexes > 0):
        yield from displace(fight, target, "pushed", to)


def step_along(walker: Walker, path: Path) -> Steps[None]:
    """Walk a path, stopping for whatever lies in a zone on the way."""
    fight, name, start = walker.fight, walker.name, 0
    for end, at in enumerate(path, 1):
        if end == len(path) or zones.zones_at(fight, at):
            came_from = (fight[name].at, *path[start:end])[-2]
            yield Moved(name, path[start:end], walker.cost(path[start:end]))
            yield from zones.enter(fight, name, came_from)
            check_going(fight)
            if fight[name].at != at:
                return
            start = end


def check_fighting(fight: Fight, name: str) -> None:
    if name not in fight.state.fighters or not fight[name].is_fighting:
        raise InputError(f"{name} is not in the fight.")


def _question(fight: Fight, name: str) -> ChooseMove | None:
    attacker = next((a.fighter for a in reversed(fight.state.actions) if a.target == name), None)
    # With no map, moving only matters to someone who has been named as a target.
    if fight.state.hold_by(name) or (fight.state.arena is None and attacker is None):
        return None
    walker = Walker(fight, name)
    if not walker.left:
        return None
    target = reach.intended_target(fight, name)
    is_stunt = walker.card is not None and walker.card.maneuver.kind == "stunt"
    if attacker and not (walker.attacks or is_stunt):
        default = walker.away_from(attacker)
    else:
        default = walker.close_in(target) if target else Walk()
    return ChooseMove(fighter=name, left=walker.left, default=default)


def _walk(fight: Fight, name: str, path: Path) -> Steps[bool]:
    """Whether the path was walked to its end with nobody cutting in."""
    walker = Walker(fight, name)
    yield from allow(walker.breaks(path))
    question = Opening(fighter=name, moment="move", path=path)
    while matters(fight, question):
        answer = yield from put(fight, question)
        if answer is not None and not isinstance(answer, Call):
            break
        if isinstance(answer, Interrupt) and (walked := path[: max(0, answer.after)]):
            yield from step_along(walker, walked)
        yield from take(fight, answer)
        if answer is None or isinstance(answer, Interrupt):
            return False
    yield from step_along(walker, path)
    return True
