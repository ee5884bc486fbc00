"""Spending a fighter's experience on what suits their style, whoever made the sheet."""

from collections.abc import Iterator, Sequence
from random import Random

from sftui.analysis import generator_weights
from sftui.analysis.generator_combos import combos
from sftui.analysis.generator_weights import in_order
from sftui.analysis.leanings import Leaning, fights, leaning_of, straying
from sftui.rules.basics.errors import InputError
from sftui.rules.creation import advancement
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.creation.audit import problems_of
from sftui.rules.creation.builder import Builder
from sftui.rules.model.sheet import Sheet

MOST_PURCHASES = 2000
"""Whatever costs nothing could go on for ever."""
_MANEUVERS_WEIGHED = 6
_USUAL_PRICE = 8
"""In experience. A dot that costs more is wanted less."""
_SINGLE_MINDED = 2
"""How strongly the best buy is favoured. With 1, luck would count for as much as a Rank."""


def next_purchase(builder: Builder, sheet: Sheet, seed: int) -> Sheet | None:
    """The sheet with the next thing that the fighter wants, bought and in its ledger.

    None while they are saving up for it: what they want does not depend on what they can pay.
    """
    wish = next(_wishes(builder, sheet, seed), None)
    return wish if wish and builder.rating(wish, EXPERIENCE) >= 0 else None


def train(builder: Builder, sheet: Sheet, seed: int, *, saving: bool = True) -> Sheet:
    """Buy until the next thing costs too much. Unless `saving`, lesser things take the rest."""
    for _ in range(MOST_PURCHASES):
        if saving:
            bought = next_purchase(builder, sheet, seed)
        else:
            bought = next(_wishes(builder, sheet, seed, builder.rating(sheet, EXPERIENCE)), None)
        if bought is None:
            break
        sheet = bought
    return sheet


def _wishes(builder: Builder, sheet: Sheet, seed: int, most: int | None = None) -> Iterator[Sheet]:
    """What breaks no rule, is true to the style and costs at `most` so much, likeliest first."""
    leaning = leaning_of(builder, sheet)
    problems, strays = len(problems_of(builder, sheet)), straying(builder, sheet, leaning)
    for wish in _purchases(builder, sheet, leaning, _chance(sheet, seed), most):
        if (
            (most is None or builder.rating(wish, EXPERIENCE) >= 0)
            and straying(builder, wish, leaning) <= strays
            and len(problems_of(builder, wish)) <= problems
        ):
            yield wish


def _chance(sheet: Sheet, seed: int) -> Random:
    """It changes with each purchase, and with nothing that a fight brings."""
    dots = sum(sheet.traits.values()) + sum(sheet.pools.values())
    return Random(f"{seed} {sheet.style} {dots} {len(sheet.maneuvers)} {len(sheet.combos)}")


def _purchases(
    builder: Builder, sheet: Sheet, leaning: Leaning, random: Random, most: int | None
) -> Iterator[Sheet]:
    kinds = {"dot": 1.0}
    if fights(builder, sheet):
        yield from _learning(builder, sheet, leaning.signatures[:1])
        is_free = not builder.rules.point_price(taught=False)
        kinds["maneuver"] = 1.0 if is_free else 2.2 / (2 + len(sheet.maneuvers))
        kinds["combo"] = 0.25 / (1 + len(sheet.combos)) ** 1.5
    for kind in in_order(kinds, random):
        if kind == "dot":
            for key in in_order(_dots(builder, sheet, leaning, most), random):
                yield advancement.raise_to(builder, sheet, key, builder.rating(sheet, key) + 1)
        elif kind == "maneuver":
            names = in_order(generator_weights.maneuvers(builder, sheet, leaning), random)
            yield from _learning(builder, sheet, names[:_MANEUVERS_WEIGHED])
        else:
            for combo in in_order(combos(builder, sheet, leaning), random)[:1]:
                yield advancement.drill(builder, sheet, combo)


def _dots(builder: Builder, sheet: Sheet, leaning: Leaning, most: int | None) -> dict[str, float]:
    weights = {}
    for key, weight in generator_weights.ratings(builder, sheet, leaning).items():
        price = builder.rules.dot_price(sheet, key, taught=False)
        ceiling = builder.rules.ceiling(key)
        has_room = ceiling is None or builder.rating(sheet, key) < ceiling
        if price is not None and has_room and (most is None or price <= most):
            weights[key] = (weight / (price + _USUAL_PRICE)) ** _SINGLE_MINDED
    return weights


def _learning(builder: Builder, sheet: Sheet, names: Sequence[str]) -> Iterator[Sheet]:
    for maneuver in filter(None, map(builder.library.maneuver, names)):
        if not builder.knows(sheet, maneuver.name):
            try:
                yield advancement.learn_with_chain(builder, sheet, maneuver)
            except InputError:  # it needs a rating that experience cannot buy
                continue
