"""Words on a card, which the engine and other effects read."""

from sftui.rules.combat.attacks import projectiles
from sftui.rules.combat.attacks.defence import STOPPED_BY
from sftui.rules.combat.harm import AGGRAVATED, STUNS
from sftui.rules.core.effect import Effect, Mark

RESTS = "rests"


class Marked(Effect, frozen=True, tag="mark"):
    """Marks the card with words that other effects look for, such as "fire" or "fall"."""

    words: tuple[str, ...]

    def marks(self) -> frozenset[str]:
        return frozenset(self.words)


class Aerial(Effect, frozen=True, tag="aerial"):
    """An Aerial Maneuver: Crouching attacks miss it, and it misses those who crouch."""

    switches = frozenset({Mark.AERIAL})


class Crouching(Effect, frozen=True, tag="crouching"):
    """A Crouching Maneuver: Aerial attacks miss it, and it misses those in the air."""

    switches = frozenset({Mark.CROUCHING})


class HitsCrouching(Effect, frozen=True, tag="hits-crouching"):
    """Hits a Crouching target, although it is Aerial."""

    switches = frozenset({Mark.HITS_CROUCHING})


class AbortManeuver(Effect, frozen=True, tag="abort"):
    """A fighter may abort to it."""

    switches = frozenset({Mark.ABORT})


class JumpingBasics(Effect, frozen=True, tag="jumping-basics"):
    """Its owner also has an Aerial form of each basic punch and kick."""

    switches = frozenset({Mark.JUMPING_BASICS})


class DodgesProjectiles(Effect, frozen=True, tag="dodges-projectiles"):
    """It may interrupt a projectile and roll to dodge it."""

    strikes_back: bool = True

    def marks(self) -> frozenset[str]:
        return frozenset({Mark.DODGES} if self.strikes_back else {Mark.DODGES, Mark.SPARES_SHOOTER})


class SustainedHold(Effect, frozen=True, tag="hold"):
    """A Sustained Hold: any damage holds the target."""

    switches = frozenset({Mark.HOLD})


class IgnoresBlock(Effect, frozen=True, tag="ignores-block"):
    """A Block adds no Soak against it, and stops none of its effects.

    A Block that has a name or a mark in `unless` works as usual.
    """

    switches = frozenset({Mark.IGNORES_BLOCK})

    unless: tuple[str, ...] = ()

    def marks(self) -> frozenset[str]:
        return self.switches | {STOPPED_BY + word for word in self.unless}


class Lethal(Effect, frozen=True, tag="lethal"):
    """Its damage is of the game's graver kind: aggravated, or kill damage."""

    switches = frozenset({Mark.LETHAL})


class Evade(Effect, frozen=True, tag="evade"):
    """Where attacks roll to hit, its owner rolls against each one for the rest of the turn."""

    switches = frozenset({Mark.EVADES})


class WhileHeld(Effect, frozen=True, tag="while-held"):
    """It may be played from inside a Sustained Hold."""

    switches = frozenset({Mark.WHILE_HELD})


class Targets(Effect, frozen=True, tag="targets"):
    """It names a target, though it rolls no damage: with `friendly`, its user or an ally."""

    friendly: bool = False

    def marks(self) -> frozenset[str]:
        return frozenset({Mark.TARGETS, Mark.FRIENDLY} if self.friendly else {Mark.TARGETS})


class Aggravates(Effect, frozen=True, tag="aggravated"):
    """Its damage is aggravated. Where Soak is rolled, there is no roll against it."""

    switches = frozenset({Mark.LETHAL, AGGRAVATED})

    def note(self) -> str:
        return AGGRAVATED


class Stuns(Effect, frozen=True, tag="stuns"):
    """It does only stun damage, in a game where its Technique would do kill damage."""

    switches = frozenset({STUNS})


class StraightMove(Effect, frozen=True, tag="straight-move"):
    """While it lasts, a move by its owner that is not in a straight line draws a warning."""

    switches = frozenset({Mark.STRAIGHT_MOVE})

    def note(self) -> str:
        return "in a straight line"


class Unguarded(Effect, frozen=True, tag="unguarded"):
    """While it lasts, its owner's Block does not count."""

    switches = frozenset({Mark.UNGUARDED})

    def note(self) -> str:
        return "no guard"


class DoesNothing(Effect, frozen=True, tag="does-nothing"):
    """An abort to this card costs nothing, and playing it counts as a turn of inactivity."""

    switches = frozenset({Mark.ABORT, Mark.FREE_ABORT, RESTS})


class CatchesJumpers(Effect, frozen=True, tag="catches-jumpers"):
    """A projectile that no Aerial maneuver can dodge."""

    switches = frozenset({projectiles.CATCHES_JUMPERS})
