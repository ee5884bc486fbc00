"""Rising Forces: Rank follows the last five fights at it."""

from sftui.rules.model.sheet import RankedBout, Standing

FIGHTS = 5
TO_ADVANCE = 3
HIGHEST = 10


def points(bout: RankedBout, rank: int) -> int:
    if bout.result == "win":
        return 2 if bout.against > rank else int(bout.against == rank)
    return -1 if bout.result == "loss" and bout.against < rank else 0


def standing_after(standing: Standing, bout: RankedBout, *, advances: bool) -> Standing:
    """A change of Rank starts the count again. A fighter may pass up the chance to advance."""
    rank, bouts = standing.rank, (*standing.bouts, bout)[-FIGHTS:]
    if len(bouts) < FIGHTS:
        return Standing(rank, bouts)
    total = sum(points(each, rank) for each in bouts)
    # Five fights against higher Ranks are judged as if at the lowest of those.
    held = max(rank, min(each.against for each in bouts))
    earned = held + (total >= TO_ADVANCE and advances) if total > 0 else rank - 1
    earned = max(1, min(earned, HIGHEST))
    return Standing(earned, bouts if earned == rank else ())
