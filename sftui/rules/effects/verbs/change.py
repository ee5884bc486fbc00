"""Changes to a pool, or to Renown."""

from sftui.rules.combat.harm import lose
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.model.events import Earned
from sftui.rules.model.questions import Steps


class Renown(_Conditional, frozen=True, tag="renown"):
    """Temporary Renown for its user: when it is performed, or with a `when`, after it hits."""

    honor: int = 0
    glory: int = 0

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if not self.when:
            yield from self._earn(name, fight.play(name).card or "")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.when and self.applies(attack):
            yield from self._earn(attack.attacker, attack.card.name)

    def _earn(self, name: str, card: str) -> Steps[None]:
        for tally, points in (("temporary_honor", self.honor), ("temporary_glory", self.glory)):
            if points:
                yield Earned(name, tally, points, card)


class Bleed(Effect, frozen=True, tag="bleed"):
    """Its owner loses `health` at the end of each turn, with no roll."""

    health: Count = 1

    def note(self) -> str:
        return f"−{self.health} Health a turn"

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        yield from lose(fight, name, self.health, lasting.name if lasting else "")


class Foul(Effect, frozen=True, tag="match-foul"):
    """In a match, which is any fight with a turn limit, it changes its user's temporary Glory."""

    glory: int

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if fight.state.terms.turn_limit:
            yield Earned(name, "temporary_glory", self.glory, fight.play(name).card or "")


class Backlash(Effect, frozen=True, tag="backlash"):
    """A botch costs its user `health`."""

    health: Count = 1

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.botched:
            yield from lose(fight, attack.attacker, self.health, attack.card.name)
