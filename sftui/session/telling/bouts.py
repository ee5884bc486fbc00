"""What a session's tournament bouts came to: who beat whom, and who is the better for it."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from sftui.rules.career.rank import rank_in
from sftui.rules.model import events as ev
from sftui.rules.model.state import Game
from sftui.session.play.timeline import Timeline
from sftui.words.homonyms import fixture_text
from sftui.words.message import Words, joined, msg

_ALL_TOLD = 7
"""Of more bouts than this, only the party's and the last are in the recap."""


class _Played(Struct, frozen=True):
    game: Game
    step: int
    place: int
    events: tuple[ev.Event, ...]
    """All of its step, which holds its results."""


def who_beat_whom(timeline: Timeline) -> dict[int, Words]:
    """A sentence for each tournament, by the place of its last game."""
    if not (standing := _standing(timeline)):
        return {}
    party = {fighter.name for fighter in timeline.state_at(len(timeline.steps)).party()}
    tournaments: dict[str, list[list[_Played]]] = {}
    for each in standing:
        bouts = tournaments.setdefault(each.game.tournament, [])
        same = [bout for bout in bouts if {*bout[0].game.sides} == {*each.game.sides}]
        goes_on = same and each.game.number and not each.game.why
        bout = [*bouts.pop(bouts.index(same[-1])), each] if goes_on else [each]
        bouts.append(bout)
    told: dict[int, Words] = {}
    for bouts in tournaments.values():
        last = bouts[-1][-1]
        if len(bouts) > _ALL_TOLD:
            bouts = [bout for bout in bouts if bout[-1] is last or party & _names(bout[-1])]
        results = joined("; ", map(_result, bouts))
        told[last.place] = msg(
            "{tournament}: {results}.", tournament=fixture_text(last.game.name), results=results
        )
    return told


def risen(timeline: Timeline) -> dict[str, set[str]]:
    """Those whose Glory or Rank has risen by the night's bouts, and in which tournaments (B32)."""
    glory, ranks = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for each in _standing(timeline):
        tournament = each.game.tournament
        for event in each.events:
            match event:
                case ev.Earned(name, "glory" | "temporary_glory", amount):
                    glory[name, tournament] += amount
                case ev.MatchRecorded(name, division, new_rank=rank) if rank:
                    if before := timeline.state_at(each.step).fighters.get(name):
                        ranks[name, tournament] += rank - rank_in(before.sheet, division)
    found: dict[str, set[str]] = {}
    for name, tournament in (*+glory, *+ranks):
        found.setdefault(name, set()).add(tournament)
    return found


def unfought(game: Game) -> Words:
    """Of a forfeit or a departure."""
    name, other = game.sides
    if game.is_forfeit:
        loser = other if game.winner == name else name
        return msg("{loser} forfeited to {winner}", winner=game.winner, loser=loser)
    if game.is_cleared:
        return msg("{name} came back", name=name)
    if game.why == "replaced":
        return msg("{new} replaced {name}", new=other, name=name)
    if game.why == "disqualified":
        return msg("{name} was disqualified", name=name)
    return msg("{name} withdrew", name=name)


def _standing(timeline: Timeline) -> list[_Played]:
    """Since the night was last closed, less those that have been cleared."""
    played: list[_Played] = []
    for each in _recorded(timeline):
        if each is None:
            played = []
        elif not each.game.is_cleared:
            played.append(each)
        elif same := [p for p in played if _which(p.game) == _which(each.game)]:
            played.remove(same[-1])
    return played


def _recorded(timeline: Timeline) -> Iterator[_Played | None]:
    for number, (step, start) in enumerate(zip(timeline.steps, timeline.ends, strict=False)):
        for place, event in enumerate(step.override, start):
            if isinstance(event, ev.GameRecorded):
                yield _Played(event.game, number, place, step.override)
            elif isinstance(event, ev.NightClosed):
                yield None


def _which(game: Game) -> object:
    return game.tournament, {*game.sides}, game.why or game.number


def _names(played: _Played) -> set[str]:
    fighters = (e.fighter for e in played.events if isinstance(e, ev.MatchRecorded | ev.Earned))
    return {*played.game.sides, *fighters}


def _result(bout: list[_Played]) -> Words:
    wins = Counter(each.game.winner for each in bout)
    first, second = sorted(bout[0].game.sides, key=lambda side: -wins[side])
    if bout[-1].game.why or bout[-1].game.is_forfeit:
        return unfought(bout[-1].game)
    if wins[first] == wins[second]:
        return msg("{first} drew with {second}", first=first, second=second)
    return msg("{winner} beat {loser}", winner=first, loser=second)
