"""Fighting without sight."""

from sftui.rules.combat.performing import roll_traits
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.minds import Entrance
from sftui.rules.model.questions import Steps


class Blinded(Effect, frozen=True, tag="blinded"):
    """Its owner fights blind. Each attack needs a success on `sense` + `skill`, unless it covers
    an area or its target is in touch."""

    skill: str = "blind_fighting"
    sense: str = "perception"

    def note(self) -> str:
        return "fights blind"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        in_hold = any({h.holder, h.victim} == {name, target} for h in fight.state.holds)
        if in_hold or name == target or attack.card.marks & {Mark.AREA, "counter"}:
            return
        about = f"finding {target}"
        if not (yield from roll_traits(fight, name, "search", about, self.sense, self.skill)):
            attack.fails = f"cannot find {target}"


class Disorients(Entrance, frozen=True, tag="disorients"):
    """A target who is damaged, and has no dots in `skill`, is dizzy next turn."""

    skill: str = "blind_fighting"

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        target = attack.target
        # A guest's skill is on paper, so they are taken at their word.
        copes = fight[target].sheet.guest or fight.rating(target, self.skill) > 0
        if attack.dealt and fight[target].is_fighting and not copes:
            yield from super().after_attack(fight, attack)
