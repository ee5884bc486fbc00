"""Spending experience. Each purchase goes into the sheet's ledger, and can be taken back."""

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.creation.builder import Builder, combo_price
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Combo, Purchase, Sheet, parse_combo
from sftui.words.message import Words, msg, named
from sftui.words.numbers import grouped

EXPERIENCE = "experience"
"""The tally of what is still unspent. It may fall below 0: the rules only warn."""


def raise_to(builder: Builder, sheet: Sheet, key: str, to: int, *, taught: bool = False) -> Sheet:
    """Buy a rating up, a dot at a time."""
    while builder.rating(sheet, key) < to:
        cost = builder.rules.dot_price(sheet, key, taught=taught)
        if cost is None:
            raise InputError(msg("Experience cannot buy {rating}.", rating=builder.label(key)))
        was_taught = cost != builder.rules.dot_price(sheet, key, taught=False)
        sheet = buy_dot(builder, sheet, key, cost, taught=was_taught)
    return sheet


def buy_dot(builder: Builder, sheet: Sheet, key: str, cost: int, *, taught: bool) -> Sheet:
    to = builder.rating(sheet, key) + 1
    return _paid(builder, builder.rated(sheet, key, to), Purchase("rating", key, cost, to, taught))


def learn(builder: Builder, sheet: Sheet, maneuver: Maneuver, *, taught: bool = False) -> Sheet:
    if maneuver.name in sheet.maneuvers:
        return sheet
    cost = builder.charged(sheet, maneuver) * builder.rules.point_price(taught=taught)
    purchase = Purchase("maneuver", maneuver.name, cost, taught=taught)
    return _paid(builder, builder.learned(sheet, maneuver.name), purchase)


def learn_with_chain(builder: Builder, sheet: Sheet, maneuver: Maneuver) -> Sheet:
    needs = builder.needs(sheet, maneuver)
    for trait, dots in needs.traits.items():
        sheet = raise_to(builder, sheet, trait, dots)
    for each in (*filter(None, map(builder.library.maneuver, needs.maneuvers)), maneuver):
        sheet = learn(builder, sheet, each)
    return sheet


def drill(builder: Builder, sheet: Sheet, combo: Combo) -> Sheet:
    """A new combo, or the difference for making a known one a dizzy combo."""
    known = next((other for other in sheet.combos if other.steps == combo.steps), None)
    points = combo_price(combo) - (combo_price(known) if known else 0)
    if points <= 0:
        raise InputError(msg("{name} already has that combo.", name=sheet.name))
    cost = points * builder.rules.point_price(taught=False)
    purchase = Purchase("dizzy" if known else "combo", str(combo), cost)
    return _paid(builder, builder.with_combo(sheet, combo), purchase)


def bought(builder: Builder, sheet: Sheet, purchase: Purchase) -> Sheet:
    """A line of another copy's ledger, at its price there. What the sheet has costs nothing."""
    what = purchase.what
    if purchase.kind == "rating":
        is_next = builder.rating(sheet, what) == purchase.to - 1
        after = builder.rated(sheet, what, purchase.to) if is_next else sheet
    elif purchase.kind == "maneuver":
        after = builder.learned(sheet, what)
    else:
        combo = parse_combo(what)
        after = sheet if combo in sheet.combos else builder.with_combo(sheet, combo)
    return sheet if after == sheet else _paid(builder, after, purchase)


def take_back(builder: Builder, sheet: Sheet, place: int) -> Sheet:
    """Undo one line of the ledger, and refund it."""
    purchase = sheet.ledger[place]
    if purchase.kind == "rating" and (now := builder.rating(sheet, purchase.what)) != purchase.to:
        raise InputError(
            msg(
                "{rating} has gone to {now} since. Bring it back to {bought} first.",
                rating=builder.label(purchase.what),
                now=now,
                bought=purchase.to,
            )
        )
    later = sheet.ledger[place + 1 :]
    if purchase.kind == "combo" and any(p.kind == "dizzy" and _same(p, purchase) for p in later):
        raise InputError(msg("That combo has been made a dizzy one since. Take that back first."))
    return _refunded(builder, sheet, place)


def as_created(builder: Builder, sheet: Sheet) -> Sheet:
    """The sheet before anything in its ledger was bought."""
    while sheet.ledger:
        sheet = _refunded(builder, sheet, len(sheet.ledger) - 1)
    return sheet


def purchase_words(builder: Builder, purchase: Purchase) -> Words:
    if purchase.kind == "rating":
        what = msg("{rating} {dots}", rating=builder.label(purchase.what), dots=purchase.to)
    else:
        what = named(purchase.what)
    return msg("{purchase}, taught", purchase=what) if purchase.taught else what


def _same(one: Purchase, other: Purchase) -> bool:
    return parse_combo(one.what).steps == parse_combo(other.what).steps


def _paid(builder: Builder, sheet: Sheet, purchase: Purchase) -> Sheet:
    left = builder.rating(sheet, EXPERIENCE) - purchase.cost
    if left < -limits.TALLY:
        most = grouped(limits.TALLY)
        raise InputError(msg("A sheet cannot owe more than {most} experience.", most=most))
    sheet = builder.rated(sheet, EXPERIENCE, left)
    return structs.replace(sheet, ledger=(*sheet.ledger, purchase))


def _refunded(builder: Builder, sheet: Sheet, place: int) -> Sheet:
    purchase = sheet.ledger[place]
    what = purchase.what
    match purchase.kind:
        case "rating":
            sheet = builder.rated(sheet, what, max(0, builder.rating(sheet, what) - 1))
        case "maneuver":
            sheet = builder.forgot(sheet, what)
        case "combo":
            sheet = builder.without_combo(sheet, parse_combo(what))
        case "dizzy" if parse_combo(what) in sheet.combos:
            sheet = builder.with_combo(sheet, Combo(parse_combo(what).steps))
    sheet = builder.rated(sheet, EXPERIENCE, builder.rating(sheet, EXPERIENCE) + purchase.cost)
    return structs.replace(sheet, ledger=sheet.ledger[:place] + sheet.ledger[place + 1 :])
