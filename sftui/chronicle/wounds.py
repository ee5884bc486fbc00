"""The wounds of a bout that was not played: bringing them to the table, and taking them back."""

from collections.abc import Iterator

from sftui.chronicle.games import is_the_same
from sftui.rules.model import events as ev
from sftui.rules.model import sapping
from sftui.rules.model.state import Game, State
from sftui.session.play.driver import Session
from sftui.session.play.starting import after


def wounds_of(here: State, ended: State) -> Iterator[ev.Event]:
    """What a bout in a copy of the state has done to those whom the session keeps."""
    for name, fighter in ended.fighters.items():
        was = here.fighters.get(name)
        if was and fighter.status != "aside" and (was.party or was.source):
            for pool, left in fighter.pools.items():
                if left != was.pools[pool]:
                    yield ev.PoolSet(name, pool, left)
            had = {each.name for each in sapping.carried_on(was.lasting)}
            sapped = sapping.carried_on(fighter.lasting)
            yield from (ev.EffectBegan(name, each) for each in sapped if each.name not in had)


def unwounded(session: Session, game: Game) -> list[ev.Event] | None:
    """What gives back as much of that game's wounds as has not healed since.

    None if they stay: it was played blow by blow, or on another night.
    """
    if game.is_forfeit:
        return []
    timeline = session.timeline
    for number, step in reversed([*enumerate(timeline.steps)]):
        if any(type(e) is ev.GameRecorded and is_the_same(e.game, game) for e in step.override):
            kinds = [*map(type, step.override)]
            if ev.BoutDecided not in kinds:
                return None
            start = kinds.index(ev.BoutDecided)
            before = after(timeline.state_at(number), step.override[:start])
            own, later = [*step.override[start:]], timeline.events[timeline.ends[number + 1] :]
            return [
                event
                for name in before.fighters
                for event in _given_back(session, before, name, own, [*later])
            ]
    return None


def _given_back(
    session: Session, before: State, name: str, own: list[ev.Event], later: list[ev.Event]
) -> Iterator[ev.Event]:
    was = before.fighters[name]
    left = {e.pool: e.to for e in own if type(e) is ev.PoolSet and e.fighter == name}
    sapped = {e.lasting.name for e in own if type(e) is ev.EffectBegan and e.fighter == name}
    if not (left or sapped):
        return
    # Damage lowers a pool, and raises a track.
    signs = {
        pool.key: -1 if pool.is_track else 1 for pool in session.fight.ruleset.pools.every_pool
    }
    lost = {pool: signs[pool] * (was.pools[pool] - to) for pool, to in left.items()}
    for event in later:
        if type(event) is ev.Renamed and event.fighter == name:
            name = event.to
        elif type(event) is ev.PoolSet and event.fighter == name and event.pool in lost:
            pool = event.pool
            lost[pool] = min(lost[pool], signs[pool] * (was.pools[pool] - event.to))
    if now := session.state.fighters.get(name):
        for pool, points in lost.items():
            if points > 0 and pool in now.pools:
                to = now.pools[pool] + signs[pool] * points
                limit = min if signs[pool] > 0 else max
                yield ev.PoolSet(name, pool, limit(to, was.pools[pool]))
        yield from (ev.EffectEnded(name, x.name) for x in now.lasting if x.name in sapped)
