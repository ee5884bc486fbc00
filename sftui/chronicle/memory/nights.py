"""The sessions in the order of play, and which of their moments count. It follows the ledger."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from sftui.chronicle.games import bout_title, is_the_same
from sftui.chronicle.memory.moments import AWARDS, Bout, Championship, Clearing, Moment, Moments
from sftui.chronicle.sessions import Listed
from sftui.rules.model.state import Game


class Night(Struct, eq=False):
    """One session file."""

    listed: Listed
    moments: Moments
    number: int = 0
    """From 1. A branch has the number of the night that it came from. A what-if has none."""
    shared: int = 0
    """The position up to which an earlier file has the same past."""
    counted: list[Moment] = []

    @property
    def path(self) -> Path:
        return self.listed.path


def in_order(sessions: Iterable[tuple[Listed, Moments]]) -> list[Night]:
    """By when each was begun, and the what-ifs last. `sessions` are as the ledger lists them."""
    nights = [Night(listed, moments) for listed, moments in sessions if moments.trail]
    nights.sort(key=_when_begun)
    kin: dict[int, list[Night]] = defaultdict(list)
    numbers: dict[object, int] = {}
    for night in nights:
        earlier = kin[night.moments.trail[0]]
        night.shared = max((_shared(night, other) for other in earlier), default=0)
        earlier.append(night)
        if night.listed.counts:
            its_own = night.listed.claims.night or night.moments.trail[0]
            night.number = numbers.setdefault(its_own, len(numbers) + 1)
    _count([night for night in nights if night.number])
    return nights


def _when_begun(night: Night) -> tuple[bool, int]:
    claims = night.listed.claims
    return claims.is_what_if, claims.began_in


def _shared(night: Night, other: Night) -> int:
    pairs = zip(night.moments.trail, other.moments.trail, strict=False)
    return night.moments.ends[sum(ours == theirs for ours, theirs in pairs) - 1]


def _count(nights: list[Night]) -> None:
    holders = _holders(nights)
    for night in nights:
        night.counted = [
            moment
            for moment in night.moments.all
            if (
                holders[night.number, moment.occasion] is night
                if moment.occasion
                else moment.position > night.shared
            )
        ]
    _clear(nights)
    _depose(nights)


def _holders(nights: list[Night]) -> dict[tuple[int, str], Night]:
    """Of an occasion that was played more than once, the last to be accepted counts."""
    best: dict[tuple[int, str], tuple[tuple[int, bool], Night]] = {}
    for night in nights:
        for moment in night.moments.all:
            if isinstance(moment, Bout):
                precedence, last = (moment.sitting, moment.is_decided), moment.last
            elif moment.occasion == AWARDS:
                precedence, last = (moment.sitting, True), moment.position
            else:
                continue
            rival = best.get((night.number, moment.occasion))
            if rival is None or (last > night.shared and precedence >= rival[0]):
                best[night.number, moment.occasion] = precedence, night
    return {occasion: night for occasion, (_, night) in best.items()}


def _clear(nights: list[Night]) -> None:
    """A bout that was cleared from its bracket is gone, with all that came of accepting it."""
    bouts: list[tuple[Night, Bout]] = []
    for night in nights:
        for moment in night.counted:
            if isinstance(moment, Bout) and moment.is_decided:
                bouts.append((night, moment))
            elif isinstance(moment, Clearing):
                for held_in, bout in [each for each in bouts if _was(each[1], moment.game)][-1:]:
                    bouts.remove((held_in, bout))
                    held_in.counted = [
                        each
                        for each in held_in.counted
                        if each is not bout
                        and (each.occasion != bout.occasion or each.position < bout.last)
                    ]


def _depose(nights: list[Night]) -> None:
    """A title is gone once any of its bouts is cleared, or another champion is crowned."""
    later: dict[str, object] = {}
    for night in reversed(nights):
        for moment in night.counted[::-1]:
            if isinstance(moment, Clearing) and not moment.game.why:
                later[moment.game.tournament] = None
            elif isinstance(moment, Championship) and moment.id:
                crowning = id(night), moment.position
                if later.setdefault(moment.id, crowning) != crowning:
                    night.counted = [each for each in night.counted if each is not moment]


def _was(bout: Bout, game: Game) -> bool:
    if bout.game is None:
        return (
            str(bout.title) == bout_title(game.name, game.sides)
            and (bout.winner or "") == game.winner
        )
    return is_the_same(bout.game, game)
