"""Rising Forces: Spirit and Stamina, which come back in a turn of rest and can be burned."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from sftui.rules.basics.dice import WildDice
from sftui.rules.basics.sums import Term
from sftui.rules.combat import hand
from sftui.rules.combat.asking import choose
from sftui.rules.combat.harm import restore, take_out
from sftui.rules.core.fight import Fight
from sftui.rules.core.spending import Spending
from sftui.rules.effects.timing.resting import is_undisturbed
from sftui.rules.effects.verbs.mark import RESTS
from sftui.rules.model.events import PoolSet, Spent, Told
from sftui.rules.model.questions import Roll, Steps
from sftui.rules.model.state import Fighter
from sftui.rules.rulesets.rising_forces.pools import (
    BURNED,
    HEALTH,
    SPIRIT,
    STAMINA,
    is_exhausted,
    maximum,
)
from sftui.words.message import Words, keyword, msg


class RisingSpending(Spending):
    def __init__(self, options: frozenset[str]) -> None:
        self.burns_health = "burn-health" in options
        self.buys_advantage = "stamina-advantage" in options
        self.boost = keyword("Advantage") if self.buys_advantage else keyword("an extra die")
        self.success_from = "experience" if "xp-success" in options else ""

    def left(self, fight: Fight, name: str, pool: str) -> int:
        fighter = fight[name]
        if pool == SPIRIT:
            return fighter.pools[SPIRIT] + maximum(fighter, SPIRIT)
        if pool != STAMINA:
            return fighter.pools[pool]
        if _has_spent_stamina(fight, name):
            return 0
        return fighter.pools[STAMINA] + self._health_to_burn(fighter)

    def breaks(self, fight: Fight, name: str, costs: Sequence[Mapping[str, int]]) -> Words:
        payments = [cost for cost in costs if cost.get(STAMINA)]
        if payments and _has_spent_stamina(fight, name):
            return msg("{name} has already spent Stamina this turn", name=name)
        if len(payments) > 1:
            return msg("{name} can spend Stamina on only one thing in a turn", name=name)
        return ""

    def pay(self, fight: Fight, name: str, pool: str, amount: int, on: Words) -> Steps[None]:
        fighter = fight[name]
        short = amount - fighter.pools[pool]
        yield from super().pay(fight, name, pool, amount, on)
        if pool == SPIRIT and (burned := min(short, maximum(fighter, SPIRIT))) > 0:
            yield from _burn(fight, name, SPIRIT, burned)
        elif pool == STAMINA and (burned := min(short, self._health_to_burn(fighter))) > 0:
            yield Spent(name, HEALTH, burned, on)
            yield from _burn(fight, name, HEALTH, burned)

    def boost_breaks(self, fight: Fight, name: str) -> Words:
        card = hand.played(fight, name) if fight.play(name).progress != "lost" else None
        costs = [hand.cost_of(fight, name, card)] if card else []
        return self.breaks(fight, name, [*costs, {STAMINA: 1}])

    def boosted(self, roll: Roll) -> Roll:
        if self.buys_advantage:
            return structs.replace(roll, difficulty=WildDice().bounded(roll.difficulty - 1))
        return structs.replace(
            roll, terms=(*roll.terms, Term(keyword("Stamina"), 1)), pool=roll.pool + 1
        )

    def end_turn(self, fight: Fight, name: str) -> Steps[None]:
        """A turn of inactivity refreshes one point, of one pool."""
        fighter, play, card = fight[name], fight.play(name), hand.played(fight, name)
        acted = play.performed and not (card and RESTS in card.marks)
        is_stunned = (fighter.loses_turn or 0) >= fight.state.turn
        if acted or play.hexes_moved or is_stunned or not is_undisturbed(fight, name):
            return
        lacks = {pool: maximum(fighter, pool) - fighter.pools[pool] for pool in (STAMINA, SPIRIT)}
        pools = [pool for pool in sorted(lacks, key=lambda p: -lacks[p]) if lacks[pool] > 0]
        if not pools:
            return
        pool = pools[0]
        if len(pools) > 1:
            options = {fight.ruleset.traits.label(each): each for each in pools}
            text = msg("{name} has been still. Which comes back?", name=name)
            pool = options[(yield from choose(fight, name, keyword("refresh"), text, *options))]
        yield from restore(fight, name, pool, 1, keyword("a turn of rest"))

    def stunned(self, fight: Fight, name: str) -> Steps[None]:
        if not maximum(fight[name], STAMINA):
            return
        yield from _burn(fight, name, STAMINA, 1)
        if fight[name].is_fighting and is_exhausted(fight[name]):
            yield Told(name, msg("has no Stamina left at all, and passes out"))
            yield from take_out(fight, name, "out")

    def is_on_last_legs(self, fight: Fight, name: str) -> bool:
        return maximum(fight[name], STAMINA) == 1

    def _health_to_burn(self, fighter: Fighter) -> int:
        """Never the last of it."""
        return max(0, fighter.pools[HEALTH] - 1) if self.burns_health else 0


def _has_spent_stamina(fight: Fight, name: str) -> bool:
    """Health that is burned in its place counts too. Only a fight has turns."""
    spent = fight.play(name).spent
    return (STAMINA in spent or HEALTH in spent) and fight.state.phase != "idle"


def _burn(fight: Fight, name: str, pool: str, amount: int) -> Steps[None]:
    yield PoolSet(name, BURNED[pool], fight[name].pools[BURNED[pool]] + amount)
    if fight[name].pools[pool] > maximum(fight[name], pool):
        yield PoolSet(name, pool, maximum(fight[name], pool))
