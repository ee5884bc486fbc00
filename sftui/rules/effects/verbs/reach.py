"""How far away a card lands."""

from sftui.rules.core.effect import Effect, Mark, Rating
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.verbs.area import centre, exposed


class Reach(Effect, frozen=True, tag="reach"):
    """It lands up to `hexes` away, plus the sum of `traits`. At 0 it needs the target's hex."""

    hexes: Count = 0
    traits: tuple[str, ...] = ()

    def reach(self, rating: Rating) -> int:
        return self.hexes + sum(map(rating, self.traits))


class InView(Effect, frozen=True, tag="in-view"):
    """It reaches anyone whom no wall hides."""

    def reach(self, rating: Rating) -> int:
        return 99

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        in_view = exposed(fight, centre(fight, name), [centre(fight, target)])
        return "" if in_view else f"a wall hides {target} from {name}"


class Projectile(Reach, frozen=True, tag="projectile"):
    """It flies in a straight line, needs line of sight, and can be dodged."""

    switches = frozenset({Mark.PROJECTILE})

    traits: tuple[str, ...] = ("wits", "focus")
