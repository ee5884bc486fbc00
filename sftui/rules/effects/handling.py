"""Parrying, entangling and feinting, with whatever is in hand."""

from sftui.rules.combat.attacks.holds import BY_OWN_TECHNIQUE
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.model.events import Blocked
from sftui.rules.model.questions import Steps


class Deflect(Effect, frozen=True, tag="deflect"):
    """A Block that adds the card's own Technique to Soak, with or without a weapon."""

    switches = frozenset({Mark.BLOCK})

    def soak(self, fight: Fight, attack: Attack) -> int:
        return fight.rating(attack.target, attack.guard.maneuver.technique) if attack.guard else 0

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        yield Blocked(name)


class Ensnare(Effect, frozen=True, tag="ensnare"):
    """Its successes cost no Health, and any one starts a Sustained Hold. That lasts up to a turn
    for each dot of the card's Technique."""

    switches = frozenset({Mark.HOLD, BY_OWN_TECHNIQUE})

    def note(self) -> str:
        return "no damage"

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield from ()
        return True


class Unguarded(Effect, frozen=True, tag="unguarded"):
    """While it lasts, its owner's Block does not count."""

    switches = frozenset({Mark.UNGUARDED})

    def note(self) -> str:
        return "no guard"
