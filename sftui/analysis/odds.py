"""The exact odds of a card against a target, supposing that it reaches and is not stopped."""

from collections import defaultdict
from functools import cache, lru_cache

from msgspec import Struct

from sftui.analysis.every_roll import Outcome, every_outcome
from sftui.analysis.failsafe import only_helping
from sftui.rules.basics.dice import Dice
from sftui.rules.basics.sums import total
from sftui.rules.combat import combos
from sftui.rules.combat.attacks import blows, defence, deflection
from sftui.rules.combat.harm import is_immune_to_dizzy
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Effect, Mark
from sftui.rules.core.fight import Attack, Fight
from sftui.rules.effects.damage.lingering import Corrodes
from sftui.rules.effects.damage.to_hit import TakesAim, aim_of
from sftui.rules.effects.holds.throws import Drop, Throws
from sftui.rules.effects.verb import Verb
from sftui.rules.effects.verbs.hits import Hits
from sftui.rules.effects.verbs.knockdown import Knockdown

_INVOLVED = ("avoids", "before_attack", "cushion", "deal", "after_hit", "after_attack", "wounded")
_UNDERSTOOD = (Throws, Drop, TakesAim, Corrodes)


class Odds(Struct, frozen=True):
    """A target who is knocked out counts as neither dizzied nor knocked down."""

    mean: float
    dizzy: float
    knockdown: float
    knockout: float
    hit: float | None = None
    """The chance of its roll to hit, if it makes one. The other figures allow for a miss."""


def odds_of(fight: Fight, name: str, card: Card, target: str) -> Odds | None:
    """None if the card has too many outcomes to count while someone waits, or counting fails."""
    with only_helping():
        return _counted(fight, name, card, target)
    return None


def _counted(fight: Fight, name: str, card: Card, target: str) -> Odds | None:
    attack = Attack(
        name,
        target,
        card,
        defence.posture(fight, target),
        defence.guard(fight, target, card),
        hexes_moved=fight.play(name).hexes_moved,
    )
    sources = fight.offence(name, card) + fight.defence(target)
    hit = _chance_to_hit(fight, attack)
    is_counted = fight.ruleset.attacks.rolls_once_a_hit or card.accuracy_terms is not None
    is_counted = is_counted and not fight.ruleset.spending.is_on_last_legs(fight, target)
    if is_counted and all(_is_plain(effect) for _, effect in sources):
        landed = _by_arithmetic(fight, attack)
        return _summed({each: p * (1 if hit is None else hit) for each, p in landed.items()}, hit)
    outcomes = every_outcome(fight, name, card, target)
    return None if outcomes is None else _summed(outcomes, hit)


def _chance_to_hit(fight: Fight, attack: Attack) -> float | None:
    if (aim := aim_of(fight, attack)) is None:
        return None
    dice, pools = fight.ruleset.dice, (aim.pool(fight, attack), aim.dodge_pool(fight, attack))
    own, dodge = (max(0, total(pool or ())) for pool in pools)
    return 1 - _less(dice, own, dice.difficulty, dodge)[0]


@lru_cache(maxsize=1024)
def _less(dice: Dice, pool: int, difficulty: int, against: int) -> tuple[float, ...]:
    """The chance of each number of successes, once those of another roll are taken off."""
    own = dice.chances(pool, difficulty).successes
    if not against:
        return own
    chances = [0.0] * len(own)
    for taken, of_taken in enumerate(dice.chances(against, dice.difficulty).successes):
        for scored, of_scored in enumerate(own):
            chances[max(0, scored - taken)] += of_scored * of_taken
    return tuple(chances)


@lru_cache(maxsize=4096)
def volley(
    dice: Dice,
    rolls: tuple[tuple[int, int], ...],
    health: int,
    toughness: int,
    earlier: int | None,
    soak: int = 0,
) -> dict[tuple[int, bool], float]:
    """The chance of each total of damage, with a dizzy or without, from (pool, difficulty) rolls.

    Hits stop at a knockout. They add up for a dizzy only on top of an `earlier` combo total.
    The target rolls `soak` dice against each.
    """
    chances = {(0, False): 1.0}
    for pool, difficulty in rolls:
        after: dict[tuple[int, bool], float] = defaultdict(float)
        for (dealt, dizzied), chance in chances.items():
            if dealt >= health:
                after[dealt, dizzied] += chance
                continue
            for hit, of_hit in enumerate(_less(dice, pool, difficulty, soak)):
                blow = hit if earlier is None or not hit else earlier + dealt + hit
                after[dealt + hit, dizzied or blow > toughness] += chance * of_hit
        chances = after
    return chances


def _is_plain(effect: Effect) -> bool:
    """Whether `_by_arithmetic` knows all that an effect can do to the outcome."""
    return _is_always_plain(type(effect)) or (isinstance(effect, Verb) and effect.is_plain())


@cache
def _is_always_plain(kind: type[Effect]) -> bool:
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
        attack.hits = hits.count if hits.applies(fight, attack) else attack.hits
    rolls = []
    for attack.hit in range(attack.hits):  # noqa: B020
        deflection.drop_spent_guard(fight, attack)
        pool = total(fight.ruleset.attacks.damage_pool(fight, attack))
        rolls.append((max(0, pool), blows.difficulty(fight, attack)))
    health = fight.ruleset.wounds.endures(fight[target], lethal=Mark.LETHAL in card.marks)
    soak = max(0, total(fight.ruleset.attacks.soak_pool(fight, attack)))
    safe = is_immune_to_dizzy(fight, target) or fight.resists(target, "dizzy")
    earlier = combos.dizzy_total_before(fight, name, card, target)
    stays_up = fight.play(target).down or fight.resists(target, "knockdown", attack)
    outcomes: dict[Outcome, float] = defaultdict(float)
    toughness = fight.rating(target, "toughness")
    for (dealt, dizzied), chance in volley(
        fight.ruleset.dice, tuple(rolls), health, toughness, earlier, soak
    ).items():
        attack.dealt, out = dealt, dealt >= health
        down = not stays_up and any(
            isinstance(e, Knockdown) and e.fells(fight, attack) for e in effects
        )
        outcomes[Outcome(dealt, dizzied and not safe, down, out)] += chance
    return outcomes


def _summed(outcomes: dict[Outcome, float], hit: float | None = None) -> Odds:
    return Odds(
        mean=sum(each.dealt * chance for each, chance in outcomes.items()),
        dizzy=sum(chance for each, chance in outcomes.items() if each.dizzied and not each.out),
        knockdown=sum(chance for each, chance in outcomes.items() if each.down and not each.out),
        knockout=sum(chance for each, chance in outcomes.items() if each.out),
        hit=hit,
    )
