"""How a lasting effect ends before its time."""

from typing import Literal

from sftui.rules.combat import hand
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import end_effect, spend
from sftui.rules.combat.performing import contest, roll_traits
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.effect_mistakes import mistake_in
from sftui.rules.core.fight import Fight
from sftui.rules.effects.conditions import BETWEEN_TURNS, Count
from sftui.rules.effects.verb import Verb, case_in_play
from sftui.rules.model.questions import Steps
from sftui.rules.model.state import Lasting
from sftui.words.message import Words, keyword, msg, named

KEEP, STOP = keyword("keep it up"), keyword("stop")


class Ends(Verb, frozen=True, tag="ends"):
    """The lasting effect that it is in ends `at` some moment, but not in its first `after` turns.

    With `roll`, its owner must succeed on those Traits, or beat the source's `against` with them.
    With `upkeep`, they may pay so much Chi to keep it.
    """

    knows = BETWEEN_TURNS
    at: Literal["turn-end", "turn-start", "hurt"] = "turn-end"
    after: Count = 0
    roll: tuple[str, ...] | None = None
    against: tuple[str, ...] | None = None
    upkeep: Count | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.against is not None and self.roll is None:
            raise mistake_in("ends", msg("`against` needs a `roll`"))

    def is_plain(self) -> bool:
        return self.at != "hurt"

    def note(self) -> Words:
        if self.upkeep is None or self.at == "hurt":
            return ""
        return msg("{amount} {pool} a turn", amount=self.upkeep, pool=named("Chi"))

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "turn-start":
            yield from self._end(fight, name)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "turn-end":
            yield from self._end(fight, name)

    def wounded(self, fight: Fight, name: str, amount: int) -> Steps[None]:
        if self.at == "hurt":
            yield from self._end(fight, name)

    def _end(self, fight: Fight, name: str) -> Steps[None]:
        case = case_in_play(fight, name, self)
        lasting = case.lasting
        if lasting is None or not self.holds(case):
            return
        if self.after and fight.state.turn < lasting.starts + self.after:
            return
        if not (yield from self._shakes_off(fight, name, lasting)):
            return
        if not (yield from self._keeps_up(fight, name, lasting)):
            yield from end_effect(fight, name, lasting.name)

    def _shakes_off(self, fight: Fight, name: str, lasting: Lasting) -> Steps[bool]:
        if self.roll is None:
            return True
        about = msg("shaking off {effect}", effect=named(lasting.name))
        if self.against is None or lasting.source not in fight.state.fighters:
            return (yield from roll_traits(fight, name, keyword("resist"), about, *self.roll)) > 0
        return (yield from contest(fight, name, self.roll, lasting.source, self.against, about)) > 0

    def _keeps_up(self, fight: Fight, name: str, lasting: Lasting) -> Steps[bool]:
        if self.upkeep is None:
            return False
        cost, effect = {fight.ruleset.traits.role("energy"): self.upkeep}, named(lasting.name)
        if hand.shortfall(fight, name, effect, cost):
            return False
        text = msg(
            "{name}'s {effect} costs {amount} {pool} a turn.",
            name=name,
            effect=effect,
            amount=self.upkeep,
            pool=named(fight.ruleset.traits.label("energy")),
        )
        if (yield from choose(fight, name, "upkeep", text, KEEP, STOP)) != KEEP:
            return False
        yield from spend(fight, name, cost, effect)
        return True


class EndsWhenHurt(Alias, frozen=True, tag="ends-when-hurt"):
    """The lasting effect ends when its owner loses Health."""

    def expand(self) -> tuple[Effect, ...]:
        return (Ends("hurt"),)


class FarHeld(Alias, frozen=True, tag="far-held"):
    """The lasting effect ends at the start of a turn if its source is out."""

    def expand(self) -> tuple[Effect, ...]:
        return (Ends("turn-start", when=("source-out",)),)


class ShakeOff(Alias, frozen=True, tag="shake-off"):
    """At the end of each turn its owner rolls `traits` against the source's `against`, and a win
    ends the lasting effect. The first `after` turns give no roll. It also ends when its source is
    out."""

    traits: tuple[str, ...]
    against: tuple[str, ...]
    after: Count = 0

    def expand(self) -> tuple[Effect, ...]:
        by_a_roll = Ends(after=self.after, roll=self.traits, against=self.against)
        return Ends(when=("source-out",)), by_a_roll


class PaidEachTurn(Alias, frozen=True, tag="paid-each-turn"):
    """As each turn begins, its owner pays `chi` or the lasting effect ends."""

    chi: Count = 1

    def note(self) -> Words:
        return self.expand()[0].note()

    def expand(self) -> tuple[Effect, ...]:
        return (Ends("turn-start", upkeep=self.chi),)
