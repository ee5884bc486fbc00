"""Words on a card, which the engine and other effects read."""

from typing import ClassVar

from sftui.rules.combat.attacks import defence, projectiles
from sftui.rules.combat.harm import AGGRAVATED, STUNS
from sftui.rules.core.effect import Alias, Effect, Mark
from sftui.rules.core.effect_mistakes import mistake_in
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import BEFORE_A_TARGET, IN_AN_ATTACK, _Conditional
from sftui.rules.effects.verb import CardVerb
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg

RESTS = "rests"
_READ_AS_PRINTED = (
    Mark.ABORT,
    Mark.EVADES,
    Mark.JUMPING_BASICS,
    Mark.STRAIGHT_MOVE,
    Mark.UNGUARDED,
)


class Marked(CardVerb, frozen=True, tag="mark"):
    """Marks the card with words that other effects look for, such as "fire" or "fall"."""

    knows = IN_AN_ATTACK
    words: tuple[str, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.when and (fixed := [word for word in self.words if word in _READ_AS_PRINTED]):
            raise mistake_in("mark", msg('"{word}" cannot have a `when`', word=fixed[0]))

    def expand(self) -> tuple[Effect, ...]:
        if self.when and not self.asks_only(BEFORE_A_TARGET):
            return (_MarksTheBlow(self.words, when=self.when),)
        return super().expand()

    def marks(self) -> frozenset[str]:
        return frozenset(self.words)


class _MarksTheBlow(_Conditional, frozen=True):
    """A `mark` that depends on the target, and so comes only as the attack lands."""

    words: tuple[str, ...]

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(fight, attack):
            attack.card = attack.card.with_effects(Marked(self.words))
            if attack.guard:
                attack.guard = defence.guard(fight, attack.target, attack.card)
        yield from ()


class _Word(Alias, frozen=True):
    words: ClassVar[tuple[str, ...]]

    def expand(self) -> tuple[Effect, ...]:
        return (Marked(self.words),)


class Aerial(_Word, frozen=True, tag="aerial"):
    """An Aerial Maneuver: Crouching attacks miss it, and it misses those who crouch."""

    words = (Mark.AERIAL,)


class Floats(_Word, frozen=True, tag="floats"):
    """It passes obstacles and fighters as an Aerial Maneuver does, without being one."""

    words = (Mark.FLOATS,)


class Crouching(_Word, frozen=True, tag="crouching"):
    """A Crouching Maneuver: Aerial attacks miss it, and it misses those in the air."""

    words = (Mark.CROUCHING,)


class HitsCrouching(_Word, frozen=True, tag="hits-crouching"):
    """Hits a Crouching target, although it is Aerial."""

    words = (Mark.HITS_CROUCHING,)


class AbortManeuver(_Word, frozen=True, tag="abort"):
    """A fighter may abort to it."""

    words = (Mark.ABORT,)


class JumpingBasics(_Word, frozen=True, tag="jumping-basics"):
    """Its owner also has an Aerial form of each basic punch and kick."""

    words = (Mark.JUMPING_BASICS,)


class DodgesProjectiles(Alias, frozen=True, tag="dodges-projectiles"):
    """It may interrupt a projectile and roll to dodge it."""

    strikes_back: bool = True

    def expand(self) -> tuple[Effect, ...]:
        words = (Mark.DODGES,) if self.strikes_back else (Mark.DODGES, Mark.SPARES_SHOOTER)
        return (Marked(words),)


class SustainedHold(_Word, frozen=True, tag="hold"):
    """A Sustained Hold: any damage holds the target."""

    words = (Mark.HOLD,)


class IgnoresBlock(Alias, frozen=True, tag="ignores-block"):
    """A Block adds no Soak against it, and stops none of its effects.

    A Block that has a name or a mark in `unless` works as usual.
    """

    unless: tuple[str, ...] = ()

    def expand(self) -> tuple[Effect, ...]:
        stoppers = (defence.STOPPED_BY + word for word in self.unless)
        return (Marked((Mark.IGNORES_BLOCK, *stoppers)),)


class Lethal(_Word, frozen=True, tag="lethal"):
    """Its damage is of the game's graver kind: aggravated, or kill damage."""

    words = (Mark.LETHAL,)


class Evade(_Word, frozen=True, tag="evade"):
    """Where attacks roll to hit, its owner rolls against each one for the rest of the turn."""

    words = (Mark.EVADES,)


class WhileHeld(_Word, frozen=True, tag="while-held"):
    """It may be played from inside a Sustained Hold."""

    words = (Mark.WHILE_HELD,)


class Targets(Alias, frozen=True, tag="targets"):
    """It names a target, though it rolls no damage: with `friendly`, its user or an ally."""

    friendly: bool = False

    def expand(self) -> tuple[Effect, ...]:
        return (Marked((Mark.TARGETS, Mark.FRIENDLY) if self.friendly else (Mark.TARGETS,)),)


class Aggravates(_Word, frozen=True, tag="aggravated"):
    """Its damage is aggravated. Where Soak is rolled, there is no roll against it."""

    words = (Mark.LETHAL, AGGRAVATED)

    def note(self) -> Words:
        return msg("aggravated")


class Stuns(_Word, frozen=True, tag="stuns"):
    """It does only stun damage, in a game where its Technique would do kill damage."""

    words = (STUNS,)


class CatchesJumpers(_Word, frozen=True, tag="catches-jumpers"):
    """A projectile that no Aerial maneuver can dodge."""

    words = (projectiles.CATCHES_JUMPERS,)


class DoesNothing(_Word, frozen=True, tag="does-nothing"):
    """An abort to this card costs nothing, and playing it counts as a turn of inactivity."""

    words = (Mark.ABORT, Mark.FREE_ABORT, RESTS)


class Unguarded(_Word, frozen=True, tag="unguarded"):
    """While it lasts, its owner's Block does not count."""

    words = (Mark.UNGUARDED,)

    def note(self) -> Words:
        return msg("no guard")


class StraightMove(_Word, frozen=True, tag="straight-move"):
    """While it lasts, its owner moves only in a straight line."""

    words = (Mark.STRAIGHT_MOVE,)

    def note(self) -> Words:
        return msg("in a straight line")
