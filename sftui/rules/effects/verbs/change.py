"""Changes to a pool, or to Renown."""

from typing import Literal

from sftui.rules.combat.harm import lose, restore
from sftui.rules.core.effect import Alias, Effect
from sftui.rules.core.effect_mistakes import mistake_in
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.conditions import (
    BETWEEN_TURNS,
    IN_AN_ATTACK,
    About,
    Case,
    Count,
    case_of,
    label_of,
)
from sftui.rules.effects.verb import ConditionalAlias, On, Verb, case_in_play, net_amount, whom
from sftui.rules.model.events import Earned, Restored
from sftui.rules.model.questions import Steps
from sftui.words.message import Words, msg, named

_ROLES = {"health": "vitality", "chi": "energy", "willpower": "effort"}


class Change(Verb, frozen=True, tag="change"):
    """Changes its owner's Health, another `pool`, or a `tally` of temporary Renown, `by` so much.
    Gain or loss, it is greater for their `traits`, and less for the target's `against`. Health goes
    with no Soak and no dizzy. It takes place `at` some moment, and may fall `on` someone else."""

    by: int
    pool: Literal["health", "chi", "willpower"] | None = None
    tally: Literal["honor", "glory"] | None = None
    traits: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    at: Literal["hit", "perform", "turn-start", "turn-end"] = "hit"
    on: On = "user"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.pool and self.tally:
            raise mistake_in("change", msg("it takes a `pool` or a `tally`, and not both"))
        if self.at != "hit" and (self.on == "target" or self.against):
            raise mistake_in("change", msg('there is a target only at "hit"'))

    def known(self) -> frozenset[About]:
        return IN_AN_ATTACK if self.at == "hit" else BETWEEN_TURNS

    def is_plain(self) -> bool:
        return self.tally is not None or self.at != "hit"

    def perform(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "perform":
            yield from self._change(case_in_play(fight, name, self), fight.play(name).card or "")

    def after_attack(self, fight: Fight, attack: Attack) -> Steps[None]:
        if self.at == "hit":
            yield from self._change(case_of(fight, attack), attack.card.name)

    def begin_turn(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "turn-start":
            yield from self._each_turn(fight, name)

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        if self.at == "turn-end":
            yield from self._each_turn(fight, name)

    def _each_turn(self, fight: Fight, name: str) -> Steps[None]:
        case = case_in_play(fight, name, self)
        yield from self._change(case, case.lasting.name if case.lasting else "")

    def _change(self, case: Case, cause: str) -> Steps[None]:
        fight, name = case.fight, whom(case, self.on)
        if name is None or not self.holds(case):
            return
        size = net_amount(fight, abs(self.by), case.user, self.traits, case.target, self.against)
        if size <= 0 and (self.traits or self.against):
            return
        by = -size if self.by < 0 else size
        if self.tally is None:
            yield from _change_pool(fight, name, self.pool or "health", by, cause)
        else:
            why = cause or label_of(fight, name, self) or fight.play(name).card or ""
            yield Earned(name, f"temporary_{self.tally}", by, named(why))


def _change_pool(fight: Fight, name: str, which: str, by: int, cause: str) -> Steps[None]:
    pool, fighter = fight.ruleset.traits.role(_ROLES[which]), fight[name]
    if which == "health" and by < 0:
        yield from lose(fight, name, -by, cause)
    elif pool not in fighter.pools or not fighter.is_fighting:
        return
    elif by > 0:
        yield from restore(fight, name, pool, by, cause)
    elif drained := min(-by, fighter.pools[pool]):
        yield Restored(name, pool, -drained, cause)


class Renown(ConditionalAlias, frozen=True, tag="renown"):
    """Temporary Renown for its user: when it is performed, or with a `when`, after it hits."""

    honor: int = 0
    glory: int = 0

    def expand(self) -> tuple[Effect, ...]:
        at: Literal["hit", "perform"] = "hit" if self.when else "perform"
        honor = Change(self.honor, tally="honor", at=at, when=self.when)
        glory = Change(self.glory, tally="glory", at=at, when=self.when)
        return tuple(change for change in (honor, glory) if change.by)


class Foul(Alias, frozen=True, tag="match-foul"):
    """In a match, which has a turn limit or a division, it changes its user's temporary Glory."""

    glory: int

    def expand(self) -> tuple[Effect, ...]:
        return (Change(self.glory, tally="glory", at="perform", when=("in-match",)),)


class Bleed(Alias, frozen=True, tag="bleed"):
    """Its owner loses `health` at the end of each turn, with no roll."""

    health: Count = 1

    def note(self) -> Words:
        return msg("−{amount} {pool} a turn", amount=self.health, pool=named("Health"))

    def expand(self) -> tuple[Effect, ...]:
        return (Change(-self.health, pool="health", at="turn-end"),)


class Backlash(Alias, frozen=True, tag="backlash"):
    """A botch costs its user `health`."""

    health: Count = 1

    def expand(self) -> tuple[Effect, ...]:
        return (Change(-self.health, pool="health", when=("botched",)),)
