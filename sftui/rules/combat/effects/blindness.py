"""Fighting without sight."""

from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.performing import roll_traits
from sftui.rules.effect import Effect, Mark
from sftui.rules.events import SatOut
from sftui.rules.questions import Steps


class Blinded(Effect, frozen=True, tag="blinded"):
    """Its owner fights blind. With no dots in `skill` they have no card. Otherwise each attack
    needs a success on `sense` + `skill`, unless it covers an area or its target is in touch."""

    skill: str = "blind_fighting"
    sense: str = "perception"

    def note(self) -> str:
        return "fights blind"

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if fight.play(name).progress == "choosing" and not self._is_trained(fight, name):
            yield SatOut(name, "blind")

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        name, target = attack.attacker, attack.target
        in_hold = any({h.holder, h.victim} == {name, target} for h in fight.state.holds)
        if in_hold or name == target or attack.card.marks & {Mark.AREA, "counter"}:
            return
        about = f"finding {target}"
        if not self._is_trained(fight, name) or not (
            yield from roll_traits(fight, name, "search", about, self.sense, self.skill)
        ):
            attack.fails = f"cannot find {target}"

    def _is_trained(self, fight: Fight, name: str) -> bool:
        """A guest's skill is on paper, so they are taken at their word."""
        return fight[name].sheet.guest or fight.rating(name, self.skill) > 0
