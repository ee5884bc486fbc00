"""What a grab may need before it is made, and what it does besides its damage."""

from msgspec import structs

from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.attacks.holds import BY_OWN_TECHNIQUE
from sftui.rules.combat.showing import fitting
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import amount
from sftui.rules.model.questions import Steps

FAILS, ALLOWED = "it fails", "allow it"


class CatchesLeap(Effect, frozen=True, tag="catches-leap"):
    """It can only interrupt a target who is in the middle of an Aerial Maneuver."""

    switches = frozenset({Mark.MINDS_POSTURE})

    def note(self) -> str:
        return "anti-air"

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        play = fight.play(target)
        unknown = fitting(fight, target, play.speed or 0) if play.card is None else []
        aloft = defence.posture(fight, target) is Mark.AERIAL
        if play.progress == "acting" and (aloft or any(Mark.AERIAL in c.marks for c in unknown)):
            return ""
        return f"{target} is not in the middle of an Aerial Maneuver"

    def before_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        """A paper card has turned out not to be Aerial, or the storyteller has allowed this."""
        if attack.posture is not Mark.AERIAL:
            text = f"{attack.target} is not in the air. What of {attack.card.name}?"
            if (yield from choose(fight, attack.attacker, "leap", text, FAILS, ALLOWED)) == FAILS:
                attack.fails = f"finds {attack.target} on the ground"


class HardLanding(Effect, frozen=True, tag="hard-landing"):
    """Its last hit adds `by` and the sum of `traits` to the Damage, and alone is marked with
    `words`. All of its hits add up for a dizzy."""

    by: int = 0
    traits: tuple[str, ...] = ()
    words: tuple[str, ...] = ()

    def damage(self, fight: Fight, attack: Attack) -> int:
        is_last = 0 < attack.hit == attack.hits - 1
        return amount(fight, attack.attacker, self.by, self.traits) if is_last else 0

    def dizzy_total(self, fight: Fight, attack: Attack) -> int:
        return attack.dealt

    def after_hit(self, fight: Fight, attack: Attack) -> Steps[None]:
        if attack.hit + 2 == attack.hits:
            attack.card = structs.replace(attack.card, marks=attack.card.marks.union(self.words))
        yield from ()


class Ensnare(Effect, frozen=True, tag="ensnare"):
    """Its successes cost no Health, and any one starts a Sustained Hold. That lasts up to a turn
    for each dot of the card's Technique."""

    switches = frozenset({Mark.HOLD, BY_OWN_TECHNIQUE})

    def note(self) -> str:
        return "no damage"

    def deal(self, fight: Fight, attack: Attack, amount: int) -> Steps[bool]:
        yield from ()
        return True
