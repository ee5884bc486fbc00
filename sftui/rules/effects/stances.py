"""Effects that switch on one of the engine's own mechanisms."""

from sftui.rules.combat.attacks.defence import STOPPED_BY
from sftui.rules.core.effect import Effect, Mark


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
