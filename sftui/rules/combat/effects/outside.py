"""Powers that are used between turns or away from a fight."""

from sftui.rules.combat.effects.conditions import Count
from sftui.rules.effect import Effect


class Power(Effect, frozen=True, tag="power"):
    """A use of the maneuver outside the turn, `to` do something. It is never asked about in a turn.

    It costs the maneuver's Chi and Willpower unless it is `free`, once or `per` hour or turn.
    Its user rolls `traits`, resisted by a target's `against` within the sum of `within` hexes.
    A success, or a use with no roll, earns temporary `honor` and is told with `results`: the first
    for 1 success, the next for 2, and so on. There "{wits+focus}" is the sum of those Traits,
    multiplied by `times`. A botch is told with `botch`. A target who loses must name `reveals`
    cards, and play one of them next.
    """

    to: str
    free: bool = False
    per: str = ""
    traits: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    within: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    times: Count = 1
    botch: str = ""
    honor: Count = 0
    reveals: Count = 0
