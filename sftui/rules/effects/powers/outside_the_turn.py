"""Powers that are used between turns or away from a fight."""

from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.events import Event, Restored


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

    def outcome(self, fight: Fight, name: str, successes: int) -> list[Event]:
        """What a successful use changes."""
        return []


class Restores(Power, frozen=True, tag="restores"):
    """A `power` whose every success gives back a point of `pool`, up to its rating."""

    pool: str = "energy"

    def outcome(self, fight: Fight, name: str, successes: int) -> list[Event]:
        pool, fighter = fight.ruleset.traits.role(self.pool), fight[name]
        gained = min(successes, fighter.sheet.pools.get(pool, 0) - fighter.pools.get(pool, 0))
        return [Restored(name, pool, gained, name)] if gained > 0 else []


class Wards(Power, frozen=True, tag="wards"):
    """A `power` for which only the other side rolls, at a difficulty that is higher by the sum of
    its user's `traits`. Their successes are told with `results`."""
