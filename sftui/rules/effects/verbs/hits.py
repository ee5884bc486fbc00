"""How many damage rolls an attack makes."""

from sftui.rules.combat.asking import choose
from sftui.rules.core.effect import Effect
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional
from sftui.rules.model.questions import Steps


class Hits(_Conditional, frozen=True, tag="hits"):
    """It makes `count` damage rolls: with `point_blank`, only if its user has not had to move."""

    count: Count
    point_blank: bool = False

    def note(self) -> str:
        return f"up to {self.count} hits" if self.when or self.point_blank else f"{self.count} hits"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack) and (not self.point_blank or (yield from _close(fight, attack))):
            attack.hits = self.count


class Handful(Effect, frozen=True, tag="handful"):
    """It makes a damage roll for each dot in the card's Technique, and at least one."""

    def note(self) -> str:
        return "a hit per dot"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        attack.hits = max(1, fight.rating(attack.attacker, attack.card.maneuver.technique))
        yield from ()


def _close(fight: Fight, attack: Attack) -> Steps[bool]:
    if fight.state.arena is not None:
        return attack.hexes_moved == 0
    name = attack.attacker
    text = f"Was {attack.target} already next to {name}?"
    return (yield from choose(fight, name, "adjacent", text, "yes", "no")) == "yes"
