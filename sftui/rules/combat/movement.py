"""The moving part of an action (C9 to C11, C19), and being pushed (C18)."""

from collections.abc import Sequence
from itertools import takewhile

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex, distance
from sftui.rules.combat import ladder, reach, zones
from sftui.rules.combat.asking import allow, ask, check_going, matters, opening, put, take
from sftui.rules.combat.harm import displace
from sftui.rules.combat.paths import Path, Walker, is_straight, kept_straight
from sftui.rules.core.effect import Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.answers import Call, Interrupt, PickHex, Walk
from sftui.rules.model.events import Displaced, Moved, Planned, Warned
from sftui.rules.model.questions import ChooseHex, ChooseMove, Opening, Steps
from sftui.words.message import Words, keyword, msg


def move(fight: Fight, name: str) -> Steps[None]:
    """Declare a path and walk it. Whoever is interrupted on the way goes on with what is left."""
    start, before = fight[name].at, fight.play(name).hexes_moved
    is_over = is_bent = False
    while not is_over:
        path = yield from declare(fight, name)
        is_bent = is_bent or not is_straight(fight[name].at or (0, 0), path)
        is_over = yield from travel(fight, name, path)
    end, play = fight[name].at, fight.play(name)
    # A bend within one leg has had its ruling. One between two legs shows only now.
    has_turned = start and end and play.hexes_moved - before > distance(start, end)
    if has_turned and not (is_bent or play.displaced) and (by := kept_straight(fight, name)):
        yield Warned(
            msg(
                "{effect} needs a straight line, and {name} turned. It stands.",
                effect=key_words(by),
                name=name,
            )
        )


def declare(fight: Fight, name: str) -> Steps[Path]:
    """Ask for a path, without walking it. With no map it is empty."""
    walk: Walk | None = yield from ask(fight, lambda: _question(fight, name))
    if walk is None:
        return ()
    if walk.toward and walk.toward != fight.play(name).plan:
        check_fighting(fight, walk.toward)
        yield Planned(name, walk.toward)
    if fight.state.arena is None:
        if walk.away:
            yield Displaced(name, keyword("backs away"))
        return ()
    if walk.path:
        yield from allow(Walker(fight, name).breaks(walk.path))
    return walk.path


def travel(fight: Fight, name: str, path: Path) -> Steps[bool]:
    """Walk a declared path. False if someone cut in, and the rest of it was not walked."""
    if not path or (yield from _walk(fight, name, path)):
        return True
    yield from opening(fight, Opening(fighter=name, moment="start"))
    return False


def push(
    fight: Fight, attacker: str, target: str, hexes: int, attack: Attack | None = None
) -> Steps[None]:
    """Straight back. It stops at the map's edge or an impassable hex."""
    if hexes > 0:
        yield from push_along(fight, target, reach.onward(fight, attacker, target, hexes), attack)


def push_along(fight: Fight, target: str, way: Sequence[Hex], attack: Attack | None) -> Steps[None]:
    """As far along a way as it is open. With no map there is no way, only a gap."""
    if fight.resists(target, "pushed", attack):
        return
    if fight.state.arena is None:
        yield from displace(fight, target, keyword("pushed"), None)
    elif clear := list(takewhile(fight.state.arena.is_open, way)):
        yield from displace(fight, target, keyword("pushed"), clear[-1])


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


def pick_hex(
    fight: Fight, name: str, text: Words, options: Sequence[Hex], default: Hex
) -> Steps[Hex]:
    """One of some hexes. Nobody is asked when there is only one."""
    if len(options) == 1:
        return default
    is_acting = fight.action.fighter == name
    answer: PickHex = yield from ask(
        fight,
        lambda: ChooseHex(
            fighter=name,
            text=text,
            options=tuple(options),
            default=PickHex(default),
            is_move=is_acting,
        ),
    )
    if answer.at not in options:
        raise InputError(msg("{name} cannot get there.", name=name))
    return answer.at


def check_fighting(fight: Fight, name: str) -> None:
    if name not in fight.state.fighters or not fight[name].is_fighting:
        raise InputError(msg("{name} is not in the fight.", name=name))


def most_hurt(fight: Fight, names: Sequence[str]) -> str:
    """Who has lost the most Health. Of equals, the first."""

    def lost(name: str) -> int:
        left, full = fight.ruleset.wounds.health(fight[name])
        return full - left

    return max(names, key=lost)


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
    if fight.play(name).performed and walker.course:
        default = Walk()  # a further leg, after the first blows
    elif walker.card is not None and Mark.FRIENDLY in walker.card.marks:
        side = fight[name].side
        allies = [f.name for f in fight.state.fighting() if f.side == side and not f.hidden]
        patient = most_hurt(fight, [name, *allies])
        default = Walk() if patient == name else walker.close_in(patient)
    elif attacker and not (walker.attacks or is_stunt):
        default = walker.away_from(attacker)
    else:
        default = walker.close_in(target) if target else Walk()
    return ChooseMove(fighter=name, left=walker.left, default=default)


def _walk(fight: Fight, name: str, path: Path) -> Steps[bool]:
    """Whether the path was walked to its end with nobody cutting in."""
    walker = Walker(fight, name)
    question = Opening(fighter=name, moment="move", path=path)
    while ladder.is_open(fight) and matters(fight, question):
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
