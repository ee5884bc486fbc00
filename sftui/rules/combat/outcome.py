"""When a fight is over, and who won it (C38, C39)."""

from fractions import Fraction

from sftui.rules.core.fight import Fight
from sftui.rules.model.state import Result, State
from sftui.words.message import keyword

DEAD = keyword("dead")
"""A condition."""


def is_decided(fight: Fight) -> bool:
    return len({f.side for f in fight.state.fighters.values() if f.status == "fighting"}) < 2


def result(fight: Fight) -> Result | None:
    """How the fight stands at the end of a turn. None while it goes on."""
    state = fight.state
    if is_decided(fight):
        winner = next((fighter.side for fighter in state.fighting()), None)
        return _won(state, winner)
    if 0 < state.terms.turn_limit <= state.turn:
        return Result("time", _ahead(fight))
    return None


def _won(state: State, winner: str | None) -> Result:
    """The last to go says how it ended: it is no knockout if the rest ran when the boss fell."""
    beaten = [f for f in state.entered() if f.side != winner]
    ways = {fighter.status for fighter in beaten}
    if "out" in ways and state.last_gone not in ways - {"out"}:
        dead = [f.name for f in beaten if any(x.condition == DEAD for x in f.lasting)]
        return Result("knockout", winner, "died", dead[0]) if dead else Result("knockout", winner)
    loser = beaten[0].name if len(beaten) == 1 else ""
    match sorted(ways - {"out"}):
        case ["fled" | "surrendered" as how]:
            return Result("retreat", winner, how, loser)
    return Result("retreat", winner)


def _ahead(fight: Fight) -> str | None:
    """Two teams compare the Health lost in all. Duellists and melees compare the fraction."""
    entered = fight.state.entered()
    by_total = len({f.side for f in entered}) == 2 and len(entered) > 2
    losses: dict[str, Fraction] = {}
    for side in dict.fromkeys(fighter.side for fighter in fight.state.fighting()):
        healths = [fight.ruleset.wounds.health(f) for f in entered if f.side == side]
        full = sum(most for _, most in healths)
        losses[side] = Fraction(full - sum(left for left, _ in healths), 1 if by_total else full)
    best = [side for side, loss in losses.items() if loss == min(losses.values())]
    return best[0] if len(best) == 1 else None
