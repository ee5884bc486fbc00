"""What a grab may need before it is made, and what it does besides its damage."""

from typing import Literal

from msgspec import structs

from sftui.rules.basics.names import count, listed
from sftui.rules.basics.sums import at_least
from sftui.rules.combat import reach
from sftui.rules.combat.asking import allow, ask, choose
from sftui.rules.combat.attacks import defence
from sftui.rules.combat.harm import afflict, end_effect, end_up_down
from sftui.rules.combat.movement import step_along
from sftui.rules.combat.outcome import is_decided
from sftui.rules.combat.paths import Path, Walker
from sftui.rules.combat.showing import fitting
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark, effect_of
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import Count, _Conditional, amount
from sftui.rules.effects.groundwork import is_down
from sftui.rules.model.answers import Walk
from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.questions import ChooseMove, Steps

FAILS, ALLOWED = "it fails", "allow it"
LEAVE, RESET = "leave it", "put it right"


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


class OnlyTheFallen(Effect, frozen=True, tag="only-the-fallen"):
    """Its target must be in one of `states`: "down" or "dizzy"."""

    states: tuple[Literal["down", "dizzy"], ...] = ("down", "dizzy")

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        dizzy = fight.state.turn in (fight[target].dizzied_on, fight[target].loses_turn)
        now = {"down": is_down(fight, target), "dizzy": dizzy}
        fits = any(now[state] for state in self.states)
        return "" if fits else f"{target} is not {listed(self.states, 'or')}"


class RunIn(Effect, frozen=True, tag="run-in"):
    """On a map, its user must run `hexes` to the target, and its Move is never less than that.

    With `through`, they also leave by the far side of the target's hex, and need the Move to.
    """

    hexes: Count = 1
    through: bool = False

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        return structs.replace(card, move_terms=at_least(self.hexes, card.move_terms, "the run"))

    def target_breaks(self, fight: Fight, name: str, target: str) -> str:
        if fight[name].at is None or reach.gap(fight, name, target):
            return ""
        if fight.play(name).hexes_moved < self.hexes:
            return f"it needs a run of {count(self.hexes, 'hex', 'hexes')} at {target}"
        if self.through and not _step_beyond(fight, name):
            return f"{name} cannot get out by the far side of {target}'s hex"
        return ""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        if self.through and fight[name].at is not None:
            yield from step_along(Walker(fight, name), _step_beyond(fight, name))


class TakesOff(Effect, frozen=True, tag="takes-off"):
    """It is Aerial from the moment that it is performed, and not during the approach."""

    switches = frozenset({"takes-off"})

    def reshape(self, fight: Fight, name: str, card: Card) -> Card:
        play = fight.play(name)
        aloft = play.performed and play.card == card.name
        return structs.replace(card, marks=card.marks | {Mark.AERIAL}) if aloft else card


class SpendsMoveLeft(Effect, frozen=True, tag="spends-move-left"):
    """Its user may spend what is left of its Move after the attack."""

    def after_action(self, fight: Fight, name: str) -> Steps[None]:
        left = Walker(fight, name).left
        if left and fight.state.arena is not None:
            walk: Walk = yield from ask(
                fight, lambda: ChooseMove(fighter=name, left=left, default=Walk())
            )
            walker = Walker(fight, name)
            yield from allow(walker.breaks(walk.path))
            yield from step_along(walker, walk.path)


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


class GoesDownToo(_Conditional, frozen=True, tag="goes-down-too"):
    """Its user is knocked down after the attack."""

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.applies(attack) and not is_decided(fight):
            yield from end_up_down(fight, attack.attacker)


class OutOfJoint(Effect, frozen=True, tag="out-of-joint"):
    """Its owner attacks with `only` one Technique, until they choose to end this lasting effect
    at the start of a turn. For that turn they have `effects` instead."""

    only: str
    effects: tuple[EffectRecord, ...] = ()

    def __post_init__(self) -> None:
        for record in self.effects:
            effect_of(record)

    def note(self) -> str:
        return f"{self.only} attacks only"

    def forbids(self, fight: Fight, name: str, card: Card) -> str:
        barred = card.is_attack and not card.is_a(self.only)
        return f"{name} may make {self.note()} for now" if barred else ""

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        lasting = fight.lasting_of(name, self)
        helpless = any(effect.sits_out() for _, effect in fight.carried(name))
        dizzy = fight[name].loses_turn == fight.state.turn
        if lasting is None or helpless or dizzy or fight.state.holds_on(name):
            return
        text = f"What does {name} do about the {lasting.condition or lasting.name} limb?"
        if (yield from choose(fight, name, "injury", text, RESET, LEAVE)) == RESET:
            yield from end_effect(fight, name, lasting.name)
            yield from afflict(fight, name, "resetting a limb", self.effects, 0, at_once=True)


def _step_beyond(fight: Fight, name: str) -> Path:
    """One more step the way a fighter was going, if they can take it."""
    return Walker(fight, name).as_far_as(reach.onward(fight, name, name, 1))
