"""Holding a sheet to the rules: what each budget has paid for, and what is wrong."""

from collections import Counter
from itertools import permutations, product

from msgspec import Struct

from sftui.rules.core.budgets import POWER_POINTS as POWER_POINTS
from sftui.rules.core.budgets import Allowance, Budget, Charter, Remark
from sftui.rules.core.combo_steps import why_never_met
from sftui.rules.core.effect import Mark
from sftui.rules.core.house_rules import DROP_IT, barred_traits
from sftui.rules.creation.builder import Builder, combo_price
from sftui.rules.model.library import cards_in
from sftui.rules.model.sheet import Sheet, combo_words
from sftui.words.message import Words, joined, keyword, listed, msg, named

RENOWN, FREEBIES = keyword("Renown"), keyword("Freebies")
TEAM_COMBO_PRICE = 1
"""In Power Points, for each member (C37)."""


class Audit(Struct, frozen=True):
    budgets: tuple[Budget, ...]
    freebies_spent: int
    """The cheapest way to pay for the sheet."""
    problems: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    """Legal, but worth a look: what is unspent, and what needs approval."""
    spent_words: Words

    def budget(self, title: str) -> Budget:
        """All that have this title, added up."""
        alike = [(b.used, b.of, b.freebies) for b in self.budgets if b.title == title]
        return Budget(title, "", *map(sum, zip((0, 0, 0), *alike, strict=True)))


def audit_new(builder: Builder, sheet: Sheet) -> Audit:
    charter = builder.charter(sheet)
    budgets = [b for each in charter.allowances for b in _cheapest(builder, sheet, charter, each)]
    budgets += _power_points(builder, sheet, charter)
    paid = {b.words: b.freebies for b in budgets if b.freebies}
    for key, price in charter.prices.items():
        if (bought := builder.rating(sheet, key) - charter.free.get(key, 0)) > 0:
            paid[builder.label(key)] = bought * price
    paid |= {named(what): freebies for what, freebies in charter.charges.items() if freebies}
    spent = sum(paid.values())
    renown = sum(builder.rating(sheet, k) - charter.free.get(k, 0) for k in charter.renown_keys)
    if charter.renown_keys:
        budgets.append(Budget(RENOWN, "", renown, charter.renown))
    budgets.append(Budget(FREEBIES, builder.rules.coin_heading, spent, charter.freebies))

    problems = [*_out_of_range(builder, sheet, charter), *problems_of(builder, sheet, new=True)]
    for over in (b for b in budgets if b.title == POWER_POINTS and b.left < 0):
        text = msg(
            "It takes {n} {power_points}, and this character has {available}",
            n=over.used,
            power_points=over.words,
            available=over.of,
        )
        problems.append(Remark(text, msg("Drop a maneuver"), POWER_POINTS))
    if renown > charter.renown:
        text = msg(
            "{renown} take {n} dots, and a new character has {available}",
            renown=listed(map(builder.label, charter.renown_keys)),
            n=renown,
            available=charter.renown,
        )
        problems.append(
            Remark(text, msg("Take {n} off", n=renown - charter.renown), charter.renown_keys[0])
        )
    if spent > charter.freebies:
        each = (msg("{purchase} {cost}", purchase=what, cost=cost) for what, cost in paid.items())
        text = msg(
            "It takes {freebies} ({purchases}), and a new character has {available}",
            freebies=builder.rules.coins(spent),
            purchases=joined(", ", each),
            available=charter.freebies,
        )
        fix = msg("Give up {freebies}", freebies=builder.rules.coins(spent - charter.freebies))
        problems.append(Remark(text, fix))
    notes = [*_unspent(budgets, charter), *builder.rules.notes(sheet, builder.library)]
    return Audit(tuple(budgets), spent, tuple(problems), tuple(notes), builder.rules.coins(spent))


def problems_of(builder: Builder, sheet: Sheet, *, new: bool = False) -> list[Remark]:
    """What is against the rules at any point of a career."""
    problems = builder.rules.problems(sheet, builder.library, new=new)
    for key, rating in () if new else (sheet.traits | sheet.pools | sheet.tallies).items():
        if (ceiling := builder.rules.ceiling(key)) is not None and rating > ceiling:
            text = msg("{rating} is {n}", rating=builder.label(key), n=rating)
            problems.append(Remark(text, msg("It goes no higher than {most}", most=ceiling), key))
    for key, barred in barred_traits(sheet, builder.ruleset, builder.library.house_rules):
        problems.append(Remark(barred, DROP_IT, key))
    for maneuver in filter(None, map(builder.library.maneuver, sheet.maneuvers)):
        if absence := maneuver.absence(builder.library.house_rules):
            problems.append(Remark(absence, DROP_IT, maneuver.name))
        if builder.price(sheet, maneuver) is None:
            text = msg(
                "{maneuver} is open only to {styles}",
                maneuver=named(maneuver.name),
                styles=builder.open_to(maneuver),
            )
            problems.append(Remark(text, msg("Drop it, or take another style"), maneuver.name))
        is_granted = maneuver.name in builder.granted(sheet)
        if not is_granted and (lacks := builder.lacks(sheet, maneuver)):
            name, needs = named(maneuver.name), builder.words(sheet, lacks)
            text = msg("{maneuver} needs {prerequisites}", maneuver=name, prerequisites=needs)
            problems.append(
                Remark(text, msg("Add that, or drop {maneuver}", maneuver=name), maneuver.name)
            )
    return problems + _barred_from_dizzy_combos(builder, sheet)


def _barred_from_dizzy_combos(builder: Builder, sheet: Sheet) -> list[Remark]:
    dizzying = [combo for combo in sheet.combos if combo.dizzy]
    cards = builder.deck(sheet).cards if dizzying else {}
    return [
        Remark(
            msg(
                "The combo {combo} has {card}, which no dizzy combo may",
                combo=combo_words(combo),
                card=named(step),
            ),
            msg("Make it a plain combo"),
            str(combo),
        )
        for combo in dizzying
        for step in cards_in(combo, cards)
        if step in cards and Mark.NO_DIZZY_COMBO in cards[step].marks
    ]


def combo_problems(builder: Builder, sheet: Sheet) -> list[Remark]:
    deck = builder.deck(sheet)
    cards = {*deck.cards, *deck.together, *deck.blanks}
    unknown = [
        Remark(
            msg(
                "The combo {combo} has {card}, which is not a card",
                combo=combo_words(combo),
                card=named(step),
            ),
            msg("Learn it, or drop the combo"),
            str(combo),
        )
        for combo in sheet.combos
        for step in cards_in(combo, cards)
        if step not in cards
    ]
    at_fault = {remark.about for remark in unknown}
    return unknown + [
        Remark(
            msg("The combo {combo} can never be played", combo=combo_words(combo)),
            msg("Change {card}, or drop the combo", card=named(step)),
            str(combo),
        )
        for combo in sheet.combos
        for step in dict.fromkeys(combo.steps)
        if str(combo) not in at_fault and why_never_met(step, deck)
    ]


def _cheapest(
    builder: Builder, sheet: Sheet, charter: Charter, allowance: Allowance
) -> list[Budget]:
    """The order of priorities that costs the fewest freebies, and of those the likeliest."""
    if own := builder.rules.budget(sheet, allowance):
        return [own]
    within, above = {}, {}
    for group, keys in allowance.groups.items():
        bought = [max(0, builder.rating(sheet, key) - charter.free.get(key, 0)) for key in keys]
        within[group] = sum(min(dots, allowance.cap) for dots in bought)
        above[group] = sum(bought) - within[group]

    def budgets(dots: tuple[int, ...], extra: dict[str, int]) -> list[Budget]:
        found = []
        for group, given in zip(allowance.groups, dots, strict=True):
            of = given + extra.get(group, 0)
            over = max(0, within[group] - of) + above[group]
            found.append(
                Budget(allowance.title, group, min(within[group], of), of, over * allowance.price)
            )
        return found

    orders = permutations(allowance.dots) if allowance.by_priority else [allowance.dots]
    return min(
        (budgets(dots, extra) for dots, extra in product(orders, allowance.extras)),
        key=lambda each: (sum(b.freebies for b in each), -sum(b.used * b.of for b in each)),
    )


def _power_points(builder: Builder, sheet: Sheet, charter: Charter) -> list[Budget]:
    spent = Counter(dict.fromkeys(charter.power_points, 0))
    combos = sum(map(combo_price, sheet.combos)) + TEAM_COMBO_PRICE * len(sheet.team_combos)
    spent[next(iter(spent), "")] += combos
    for maneuver in filter(None, map(builder.library.maneuver, sheet.maneuvers)):
        spent[builder.rules.purse(maneuver)] += builder.charged(sheet, maneuver)
    budgets, price = [], charter.power_point_price
    for purse, points in spent.items():
        of = charter.power_points.get(purse, 0)
        over = 0 if price is None else max(0, points - of)
        budgets.append(Budget(POWER_POINTS, purse, points - over, of, over * (price or 0)))
    return budgets


def _out_of_range(builder: Builder, sheet: Sheet, charter: Charter) -> list[Remark]:
    problems = []
    for key in charter.free | charter.least | charter.most | charter.prices:
        rating = builder.rating(sheet, key)
        least = max(charter.free.get(key, 0), charter.least.get(key, -99))
        if rating < least:
            text = msg(
                "{rating} is {n}, and this character starts with at least {least}",
                rating=builder.label(key),
                n=rating,
                least=least,
            )
            problems.append(Remark(text, msg("Raise it to {least}", least=least), key))
        elif rating > (most := charter.most.get(key, rating)):
            text = msg(
                "{rating} is {n}, and this character starts with at most {most}",
                rating=builder.label(key),
                n=rating,
                most=most,
            )
            problems.append(Remark(text, msg("Lower it to {most}", most=most), key))
    return problems


def _unspent(budgets: list[Budget], charter: Charter) -> list[Remark]:
    unspent = [
        msg("{n} of {budget}", n=b.left, budget=b.words)
        for b in budgets
        if b.left > 0 and (charter.is_fighter or b.title not in ("Techniques", POWER_POINTS))
    ]
    return [Remark(msg("Still to spend: {budgets}", budgets=listed(unspent)))] if unspent else []
