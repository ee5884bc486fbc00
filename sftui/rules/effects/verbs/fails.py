"""Attacks that come to nothing."""

from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import _Conditional, element_of
from sftui.rules.model.questions import Steps

_FIZZLES = "goes out in the water"


class Misses(_Conditional, frozen=True, tag="cannot-hit"):
    """The attack comes to nothing."""

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack):
            attack.fails = f"cannot hit {attack.target}"
        yield from ()


class PassesBy(_Conditional, frozen=True, tag="passes-by"):
    """It does nothing to a target for whom `when` holds, such as one who is in the air."""

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack):
            attack.fails = f"passes {attack.target} by"
        yield from ()


class Spares(Effect, frozen=True, tag="spares"):
    """It does nothing to an Elemental of one of `elements`, nor to a target who is using one of
    `cards`."""

    elements: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        play = fight.play(attack.target)
        using = play.card if play.performed or attack.guard else None
        if element_of(fight, attack.target) in self.elements or using in self.cards:
            attack.fails = f"does nothing to {attack.target}"
        yield from ()


class Immune(_Conditional, frozen=True, tag="immune"):
    """Attacks on its owner do nothing."""

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        yield from ()
        return f"does nothing to {attack.target}" if self.applies(attack) else ""


class OutOfTheWay(Effect, frozen=True, tag="out-of-the-way"):
    """The attack of one `action` misses its owner, who was elsewhere when it came."""

    action: int

    def note(self) -> str:
        return "out of the way"

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        yield from ()
        is_that_one = (fight.action.number, fight.action.fighter) == (self.action, attack.attacker)
        return f"misses {attack.target}, who has flipped away" if is_that_one else ""


class Submerged(Effect, frozen=True, tag="submerged"):
    """A projectile of fire fails, whether its owner throws it or is its target."""

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        attack.fails = yield from self.avoids(fight, attack)

    def avoids(self, fight: Fight, attack: Attack) -> Steps[str]:
        yield from ()
        return _FIZZLES if {Mark.PROJECTILE, "fire"} <= attack.card.marks else ""
