"""Set rolls: those that a pack names, with what their successes give."""

from typing import Literal

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.core.fight import Fight
from sftui.rules.model.events import RollGave, RollSettled, TraitRoll
from sftui.rules.rulings import roll_pools, roll_terms
from sftui.words.message import Words, msg, named

Traits = tuple[str, ...]


class SetRoll(Struct, frozen=True):
    name: str
    pools: tuple[Traits, ...] = ()
    """Any one of them will do."""
    difficulty: int = 6
    """On a d10, whatever the game."""
    goal: int = 0
    resisted: bool = False
    against: Traits = ()
    """What resists, if not the same Traits."""
    help: str = ""
    gives: dict[int, str] = {}
    """What so many successes give, on top of what fewer do."""
    chart: dict[int, str] = {}
    """What a pool of each size can do. With a chart, nothing is rolled."""
    learns: Literal["nothing", "style", "cards"] = "nothing"
    """About another fighter: the style for one success, or a card for each further one too."""
    watch: int = 0
    """The turns for which they have to be watched."""
    famous_from: int = 0
    """The Glory that makes their style and Special Maneuvers known with no roll."""


def called_for(fight: Fight, set_roll: SetRoll, who: tuple[str, ...], pool: Traits) -> TraitRoll:
    """All but who resists it."""
    roll = roll_terms.as_written(fight, who, pool, set_roll.difficulty)
    roll = structs.replace(roll, title=set_roll.name)
    return roll_terms.extended_to(roll, set_roll.goal) if set_roll.goal else roll


def gave(set_roll: SetRoll, roll: TraitRoll, settled: RollSettled) -> list[RollGave]:
    """Those who get the same are told together. An extended roll gives each thing once."""
    getters: dict[tuple[Words, ...], list[str]] = {}
    for name in roll.who:
        had, has = roll.so_far.get(name, 0), settled.scores[name]
        gives = tuple(named(text) for need, text in set_roll.gives.items() if had < need <= has)
        getters.setdefault(gives, []).append(name)
    return [RollGave(tuple(who), gives) for gives, who in getters.items() if gives]


def charted(fight: Fight, set_roll: SetRoll, name: str, pool: Traits) -> Words:
    """What someone can do with no roll (B15)."""
    if roll_pools.has_one_pool(fight, name) or roll_pools.sheet_of(fight, name).guest:
        traits = roll_pools.words(fight, pool)
        raise InputError(msg("{name}'s {traits} is not known.", name=name, traits=traits))
    rating = roll_pools.pool_of(fight, name, pool, set_roll.difficulty).pool
    reached = [text for need, text in set_roll.chart.items() if need <= rating]
    if not reached:
        least = next(iter(set_roll.chart.values()))
        return msg("{name}: less than {feat}", name=name, feat=named(least))
    if rating > max(set_roll.chart):
        return msg("{name}: more than {feat}", name=name, feat=named(reached[-1]))
    return msg("{name}: {feat}", name=name, feat=named(reached[-1]))
