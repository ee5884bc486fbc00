"""Set rolls: those that a pack names, with what their successes give."""

from collections.abc import Container
from typing import Literal

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.core.fight import Fight
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.events import RollGave, RollSettled, TraitRoll
from sftui.rules.model.rule import Rule
from sftui.rules.rulings import roll_pools, roll_terms
from sftui.words.message import Words, either, joined, keyword, msg, named, plural, sentences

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
    outcomes: dict[int, str] = {}
    """What so many successes come to, in place of what fewer do."""
    on_a_botch: str = ""
    house_rule: str = ""


def called_for(fight: Fight, set_roll: SetRoll, who: tuple[str, ...], pool: Traits) -> TraitRoll:
    """All but who resists it."""
    roll = roll_terms.as_written(fight, who, pool, set_roll.difficulty)
    roll = structs.replace(roll, title=set_roll.name)
    return roll_terms.extended_to(roll, set_roll.goal) if set_roll.goal else roll


def described(set_roll: SetRoll) -> list[Words]:
    steps = [
        plural("{n} success: {gives}", "{n} successes: {gives}", need, gives=named(text))
        for need, text in set_roll.gives.items()
    ]
    return [named(set_roll.help), *steps] if set_roll.help else [*steps]


def as_a_rule(set_roll: SetRoll, game: Ruleset) -> Rule:
    """To look up, in this game's Traits and dice."""

    def pool(traits: Traits) -> Words:
        return joined(" + ", [named(game.traits.label(trait)) for trait in traits])

    pools = either(map(pool, set_roll.pools))
    odds = game.dice.odds_words(game.dice.like(set_roll.difficulty))
    terms = [msg("Roll {pool}, {odds}.", pool=pools, odds=odds)]
    if set_roll.chart:
        terms = [msg("It goes by {pool}.", pool=pools)]
    if set_roll.against:
        terms.append(msg("It is resisted with {pool}.", pool=pool(set_roll.against)))
    elif set_roll.resisted:
        terms.append(msg("It is resisted."))
    if set_roll.goal:
        terms.append(msg("It is extended, to {goal}.", goal=set_roll.goal))
    chart = [
        joined(": ", [dots, named(text)])
        for dots, text in (set_roll.chart | set_roll.outcomes).items()
    ]
    figures = sentences(*terms), *described(set_roll), *chart
    return Rule(set_roll.name, keyword("Set rolls"), figures=figures)


def gave(
    set_roll: SetRoll, roll: TraitRoll, settled: RollSettled, botched: Container[str] = ()
) -> list[RollGave]:
    """Those who get the same are told together. An extended roll gives each thing once."""
    getters: dict[tuple[Words, ...], list[str]] = {}
    for name in roll.who:
        had, has = roll.so_far.get(name, 0), settled.scores[name]
        gives = tuple(named(text) for need, text in set_roll.gives.items() if had < need <= has)
        reached = [text for need, text in set_roll.outcomes.items() if need <= has]
        reached += [set_roll.on_a_botch] if set_roll.on_a_botch and name in botched else []
        gives += tuple(map(named, reached[-1:]))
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
