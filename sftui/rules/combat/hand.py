"""A fighter's cards with today's figures, and which of them the rules allow."""

from collections import Counter

from msgspec import structs

from sftui.rules.cards import Card
from sftui.rules.combat import combos
from sftui.rules.combat.fight import Fight
from sftui.rules.effect import Mark, effect_of
from sftui.rules.errors import InputError
from sftui.rules.names import did_you_mean, listed
from sftui.rules.questions import Option
from sftui.rules.sums import Term


def card(fight: Fight, name: str, card_name: str, together: tuple[str, ...] = ()) -> Card:
    """One card as it stands this turn, with every modifier counted."""
    deck = fight.deck(name)
    _check_known(name, card_name, deck.cards)
    for extra in together:
        _check_known(name, extra, deck.together)
    today = deck.cards[card_name].modified(fight.joined(name, together) + fight.lasting(name))
    if card_name in combos.follow_ups(fight, name):
        speed = (*today.speed_terms, Term("combo", combos.SPEED_BONUS))
        today = structs.replace(today, speed_terms=speed)
    for extra in together:
        today = today.with_effects(*deck.together[extra].effects)
    return _reshaped(fight, name, today)


def _reshaped(fight: Fight, name: str, today: Card) -> Card:
    only_moves = (today.maneuver.kind, today.maneuver.technique) == ("basic", "athletics")
    if only_moves and (fight.state.loose or fight[name].grip.place == "put away"):
        today = today.with_effects(effect_of({"use": "takes-up-weapon"}))  # W4
    for _, effect in fight.offence(name, today):
        today = effect.reshape(fight, name, today)
    return today


def cards(fight: Fight, name: str, together: tuple[str, ...] = ()) -> list[Card]:
    return [card(fight, name, card_name, together) for card_name in fight.deck(name).cards]


def played(fight: Fight, name: str) -> Card | None:
    """The card a fighter has down, if the program knows it. The rules use `show` instead."""
    play = fight.play(name)
    return None if play.card is None else card(fight, name, play.card, play.together)


def abort_card(fight: Fight, name: str, card_name: str) -> Card:
    """Speed modifiers carry over to an abort, a combo's aside (C12)."""
    _check_known(name, card_name, fight.deck(name).cards)
    return _reshaped(fight, name, fight.deck(name).cards[card_name].modified(fight.lasting(name)))


def options(fight: Fight, name: str) -> list[Option]:
    return [
        Option(card_name, breaks(fight, name, card_name)) for card_name in fight.deck(name).cards
    ]


def breaks(fight: Fight, name: str, card_name: str, together: tuple[str, ...] = ()) -> str:
    """Why the rules forbid a card, or nothing."""
    deck = fight.deck(name)
    maneuver = deck.cards[card_name].maneuver
    untrained = maneuver.kind == "basic" and not fight.rating(name, maneuver.technique)
    if untrained and not fight[name].sheet.guest and fight.has_rule("trained-basics"):
        return f"{card_name} needs a dot in {fight.ruleset.label(maneuver.technique)}"
    today = card(fight, name, card_name, together)
    if fight.state.holds_on(name) and Mark.WHILE_HELD not in today.marks:
        return f"{name} is held"
    for _, effect in fight.offence(name, today):
        if reason := effect.forbids(fight, name, today):
            return reason
    cost = Counter(cost_of(fight, name, today))
    for extra in together:
        partners = deck.together[extra].maneuver.goes_with
        if partners and card_name not in partners:
            return f"{extra} goes only with {listed(partners, 'or')}"
        cost.update(deck.together[extra].cost)
    return shortfall(fight, name, listed([card_name, *together], "with"), cost)


def abort_breaks(fight: Fight, name: str, card_name: str) -> str:
    """Why a fighter who may abort cannot abort to this card, or nothing."""
    to = fight.deck(name).cards[card_name]
    any_block = fight.has_rule("any-block-aborts") and to.maneuver.technique == "block"
    if Mark.ABORT not in to.marks and not any_block:
        return f"{card_name} is not an Abort Maneuver"
    if card_name == fight.play(name).card:
        return f"{name} is already playing {card_name}"
    cost = Counter(to.cost) + Counter({fight.ruleset.role("effort"): 1})
    return breaks(fight, name, card_name) or shortfall(fight, name, f"an abort to {to.name}", cost)


def cost_of(fight: Fight, name: str, of: Card) -> dict[str, int]:
    """A hold that is being kept up has been paid for already (C32)."""
    hold = fight.state.hold_by(name)
    return {} if hold and hold.card == of.name else of.cost


def shortfall(fight: Fight, name: str, what: str, cost: dict[str, int]) -> str:
    """What a fighter lacks to pay a cost. A guest keeps their own count."""
    for pool, amount in () if fight[name].sheet.guest else cost.items():
        if (has := fight[name].pools[pool]) < amount:
            return f"{what} costs {amount} {fight.ruleset.label(pool)}, and {name} has {has}"
    return ""


def _check_known(name: str, card_name: str, known: dict[str, Card]) -> None:
    if card_name not in known:
        raise InputError(f'{name} has no card "{card_name}".{did_you_mean(card_name, known)}')
