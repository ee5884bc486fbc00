"""How far away a card lands."""

from sftui.rules.core.effect import Alias, Effect, Mark, Rating
from sftui.rules.effects.conditions import Count
from sftui.rules.effects.verb import CardVerb
from sftui.rules.effects.verbs.mark import Marked
from sftui.rules.effects.verbs.needs import Needs
from sftui.words.message import keyword


class Reach(CardVerb, frozen=True, tag="reach"):
    """It lands up to `hexes` away, plus the sum of `traits`. At 0 it needs the target's hex."""

    hexes: Count = 0
    traits: tuple[str, ...] = ()

    def reach(self, rating: Rating) -> int:
        return self.hexes + sum(map(rating, self.traits))


class Projectile(Alias, frozen=True, tag="projectile"):
    """It flies in a straight line, needs line of sight, and can be dodged."""

    hexes: Count = 0
    traits: tuple[str, ...] = ("wits", "focus")

    def expand(self) -> tuple[Effect, ...]:
        return Reach(self.hexes, self.traits), Marked((Mark.PROJECTILE,))


class InView(Alias, frozen=True, tag="in-view"):
    """It reaches anyone whom no wall hides."""

    def expand(self) -> tuple[Effect, ...]:
        why = keyword("a wall hides {target} from {name}")
        return Reach(99), Needs("target", why, when=("target-in-view",))
