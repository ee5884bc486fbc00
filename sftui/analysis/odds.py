"""The exact odds of a card against a target, supposing that it reaches and is not stopped."""

from collections import defaultdict
from functools import cache, lru_cache

from msgspec import Struct

from sftui.analysis.every_roll import Outcome, every_outcome
from sftui.rules.cards import Card
from sftui.rules.combat import blows, combos, defence
from sftui.rules.combat.effects.contests import Renown
from sftui.rules.combat.effects.lasting import Afflict, Gain
from sftui.rules.combat.effects.strikes import Hits, Knockdown, Push
from sftui.rules.combat.effects.throws import Drop, Throw
from sftui.rules.combat.fight import Attack, Fight
from sftui.rules.combat.harm import is_immune_to_dizzy
from sftui.rules.dice import Dice
from sftui.rules.effect import Effect
from sftui.rules.sums import total

_INVOLVED = ("avoids", "before_attack", "cushion", "deal", "after_hit", "after_attack", "wounded")
_UNDERSTOOD = (Hits, Knockdown, Push, Throw, Drop, Afflict, Gain, Renown)


class Odds(Struct, frozen=True):
    """A target who is knocked out counts as neither dizzied nor knocked down."""

    mean: float
    dizzy: float
    knockdown: float
    knockout: float


def odds_of(fight: Fight, name: str, card: Card, target: str) -> Odds | None:
    """None if the card has too many outcomes to count while someone waits."""
    attack = Attack(
        name,
        target,
        card,
        defence.posture(fight, target),
        defence.guard(fight, target, card),
        hexes_moved=fight.play(name).hexes_moved,
    )
    sources = fight.offence(name, card) + fight.defence(target)
    if fight.ruleset.rolls_once_a_hit and all(_is_plain(type(effect)) for _, effect in sources):
        return _summed(_by_arithmetic(fight, attack))
    outcomes = every_outcome(fight, name, card, target)
    return None if outcomes is None else _summed(outcomes)


@lru_cache(maxsize=4096)
def volley(
    dice: Dice, rolls: tuple[tuple[int, int], ...], health: int, toughness: int, earlier: int | None
) -> dict[tuple[int, bool], float]:
    """The chance of each total of damage, with a dizzy or without, from (pool, difficulty) rolls.

    Hits stop at a knockout. They add up for a dizzy only on top of an `earlier` combo total.
    """
    chances = {(0, False): 1.0}
    for pool, difficulty in rolls:
        after: dict[tuple[int, bool], float] = defaultdict(float)
        for (dealt, dizzied), chance in chances.items():
            if dealt >= health:
                after[dealt, dizzied] += chance
                continue
            for hit, of_hit in enumerate(dice.chances(pool, difficulty).successes):
                blow = hit if earlier is None or not hit else earlier + dealt + hit
                after[dealt + hit, dizzied or blow > toughness] += chance * of_hit
        chances = after
    return chances


@cache
def _is_plain(kind: type[Effect]) -> bool:
    """Whether `_by_arithmetic` knows all that an effect can do to the outcome."""
    hooks = (*_INVOLVED, "dizzy_total")
    return kind in _UNDERSTOOD or all(getattr(kind, h) is getattr(Effect, h) for h in hooks)


def _by_arithmetic(fight: Fight, attack: Attack) -> dict[Outcome, float]:
    """The quick way, for the cards that are a few plain rolls."""
    name, target, card = attack.attacker, attack.target, attack.card
    if defence.slips_past(card, attack.posture):
        return {Outcome(0, False, False, False): 1.0}
    effects = [effect for _, effect in fight.offence(name, card)]
    attack.hits = int(card.damage_terms is not None)
    for hits in (effect for effect in effects if isinstance(effect, Hits)):
        attack.hits = hits.count if hits.applies(attack) else attack.hits
    rolls = []
    for attack.hit in range(attack.hits):  # noqa: B020
        pool = total(fight.ruleset.damage_pool(fight, attack))
        rolls.append((max(0, pool), blows.difficulty(fight, attack)))
    health, _ = fight.ruleset.health(fight[target])
    safe = is_immune_to_dizzy(fight, target) or fight.resists(target, "dizzy")
    earlier = combos.dizzy_total_before(fight, name, card.name, target)
    stays_up = fight.play(target).down or fight.resists(target, "knockdown", attack)
    outcomes: dict[Outcome, float] = defaultdict(float)
    toughness = fight.rating(target, "toughness")
    for (dealt, dizzied), chance in volley(
        fight.ruleset.dice, tuple(rolls), health, toughness, earlier
    ).items():
        attack.dealt, out = dealt, dealt >= health
        down = not stays_up and any(isinstance(e, Knockdown) and e.fells(attack) for e in effects)
        outcomes[Outcome(dealt, dizzied and not safe, down, out)] += chance
    return outcomes


def _summed(outcomes: dict[Outcome, float]) -> Odds:
    return Odds(
        mean=sum(each.dealt * chance for each, chance in outcomes.items()),
        dizzy=sum(chance for each, chance in outcomes.items() if each.dizzied and not each.out),
        knockdown=sum(chance for each, chance in outcomes.items() if each.down and not each.out),
        knockout=sum(chance for each, chance in outcomes.items() if each.out),
    )
