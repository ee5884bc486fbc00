"""Rising Forces: Rank follows the last five fights at it."""

from sftui.rules.model.sheet import RankedBout, Standing
from sftui.rules.rulesets.sf20.career import Sf20Career

FIGHTS = 5
TO_ADVANCE = 3
HIGHEST = 10


class RisingCareer(Sf20Career):
    session_experience = 6
    has_own_divisions = True

    rank_needs_peers = True

    def __init__(self, *, honor_restores: bool) -> None:
        self.honor_restores = honor_restores

    def standing_after(self, standing: Standing, bout: RankedBout, *, advances: bool) -> Standing:
        """A change of Rank starts the count again. A fighter may pass up the chance to advance."""
        rank, bouts = standing.rank, (*standing.bouts, bout)[-FIGHTS:]
        if len(bouts) < FIGHTS:
            return Standing(rank, bouts)
        total = sum(_points(each, rank) for each in bouts)
        # Five fights against higher Ranks are judged as if at the lowest of those.
        earned = max(rank, min(each.against for each in bouts))
        if total <= 0:
            earned = rank - 1
        elif total >= TO_ADVANCE and advances:
            earned += 1
        earned = max(1, min(earned, HIGHEST))
        return Standing(earned, bouts if earned == rank else ())


def _points(bout: RankedBout, rank: int) -> int:
    if bout.result == "win" and bout.against >= rank:
        return 2 if bout.against > rank else 1
    return -1 if bout.result == "loss" and bout.against < rank else 0
