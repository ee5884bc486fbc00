"""How a lasting effect ends before its time."""

from sftui.rules.combat import hand
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import end_effect, spend
from sftui.rules.combat.performing import contest
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import Count
from sftui.rules.model.questions import Steps

KEEP, STOP = "keep it up", "stop"


class FarHeld(Effect, frozen=True, tag="far-held"):
    """The lasting effect ends at the start of a turn if its source is out."""

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        if lasting and not fight[lasting.source].is_fighting:
            yield from end_effect(fight, name, lasting.name)


class ShakeOff(Effect, frozen=True, tag="shake-off"):
    """At the end of each turn its owner rolls `traits` against the source's `against`, and a win
    ends the lasting effect. The first `after` turns give no roll. It also ends when its source is
    out."""

    traits: tuple[str, ...]
    against: tuple[str, ...]
    after: Count = 0

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        if fight[lasting.source].is_fighting and fight.state.turn < lasting.starts + self.after:
            return
        about = f"shaking off {lasting.name}"
        if (
            not fight[lasting.source].is_fighting
            or (yield from contest(fight, name, self.traits, lasting.source, self.against, about))
            > 0
        ):
            yield from end_effect(fight, name, lasting.name)


class EndsWhenHurt(Effect, frozen=True, tag="ends-when-hurt"):
    """The lasting effect ends when its owner loses Health."""

    def wounded(self, fight: Fight, name: str, amount: int) -> Steps[None]:
        if lasting := fight.lasting_of(name, self):
            yield from end_effect(fight, name, lasting.name)


class PaidEachTurn(Effect, frozen=True, tag="paid-each-turn"):
    """As each turn begins, its owner pays `chi` or the lasting effect ends."""

    chi: Count = 1

    def note(self) -> str:
        return f"{self.chi} Chi a turn"

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if (lasting := fight.lasting_of(name, self)) is None:
            return
        cost = {fight.ruleset.role("energy"): self.chi}
        text = f"{name}'s {lasting.name} costs {self.chi} {fight.ruleset.label('energy')} a turn."
        can_pay = not hand.shortfall(fight, name, lasting.name, cost)
        if can_pay and (yield from choose(fight, name, "upkeep", text, KEEP, STOP)) == KEEP:
            yield from spend(fight, name, cost, lasting.name)
        else:
            yield from end_effect(fight, name, lasting.name)
