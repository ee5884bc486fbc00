"""A fighter's cards with today's figures, and which of them the rules allow."""

from functools import reduce

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, match
from sftui.rules.basics.sums import Term
from sftui.rules.combat import combos
from sftui.rules.core.cards import Card
from sftui.rules.core.deck import wields_untrained
from sftui.rules.core.effect import Effect, Mark, effect_of
from sftui.rules.core.fight import Fight
from sftui.rules.model.questions import Option
from sftui.words.message import Words, either, joined, keyword, msg, named, sentences


def card(fight: Fight, name: str, card_name: str, together: tuple[str, ...] = ()) -> Card:
    """One card as it stands this turn, with every modifier counted."""
    state, kit = fight.state, fight.kit(name)
    key = card_name, together, state.plays[name].aborted, bool(state.loose)
    known = kit.cards.get(key)
    if known is None:
        known = kit.cards[key] = _fitted(fight, name, _modified(fight, name, card_name, together))
    today, reshapers = known
    for effect in reshapers:  # these can read anything in the fight, so their work is never kept
        today = effect.reshape(fight, name, today)
    return today


def _modified(fight: Fight, name: str, card_name: str, together: tuple[str, ...]) -> Card:
    deck = fight.deck(name)
    if card_name in deck.together:
        raise InputError(
            msg(
                "{card} is played together with another card, and not alone.", card=named(card_name)
            )
        )
    if (record := fight.state.maneuvers.get(card_name)) and record.kind == "passive":
        raise InputError(
            msg("{maneuver} has no card. It works by itself.", maneuver=named(card_name))
        )
    if blank := deck.blanks and card_name not in deck.cards and match(card_name, deck.blanks):
        raise InputError(
            msg("{card} has no figures yet. `sftui edit` can give it some.", card=blank)
        )
    _check_known(name, card_name, deck.cards)
    for extra in together:
        if extra in deck.cards and extra not in deck.together:
            raise InputError(
                msg("{card} is a card of its own, and does not go with another.", card=named(extra))
            )
        _check_known(name, extra, deck.together)
    if together and fight.play(name).aborted:  # what went only with the old card goes with it
        together = tuple(extra for extra in together if not deck.together[extra].maneuver.goes_with)
    today = _joined(fight, name, card_name, together).modified(fight.lasting(name))
    if today.maneuver.kind != "stunt" and combos.carries_on(fight, name, card_name, together):
        speed = (*today.speed_terms, Term(keyword("combo"), combos.SPEED_BONUS))
        today = structs.replace(today, speed_terms=speed)
    return today


def _joined(fight: Fight, name: str, card_name: str, together: tuple[str, ...]) -> Card:
    """A card takes on the kinds of what is played with it, before any bonus looks at them."""
    deck = fight.deck(name)
    if not together:
        return deck.cards[card_name]
    extras = fight.joined(name, together)
    whole = deck.bare[card_name].with_effects(*(effect for _, effect in extras))
    return structs.replace(whole, together=together).modified([*deck.passives, *extras])


def _fitted(fight: Fight, name: str, today: Card) -> tuple[Card, tuple[Effect, ...]]:
    """A card with all of its effects, and those of them that have yet to reshape it."""
    only_moves = (today.maneuver.kind, today.maneuver.technique) == ("basic", "athletics")
    only_moves = only_moves and fight.ruleset.cards.weapons_take_a_card
    if only_moves and (fight.state.loose or fight[name].grip.place == "put away"):  # not prose
        today = today.with_effects(effect_of({"use": "takes-up-weapon"}))  # W4
    sources = fight.offence(name, today)
    return today, tuple([e for _, e in sources if type(e).reshape is not Effect.reshape])


def cards(fight: Fight, name: str, together: tuple[str, ...] = ()) -> list[Card]:
    return [card(fight, name, card_name, together) for card_name in fight.deck(name).cards]


def played(fight: Fight, name: str) -> Card | None:
    """The card a fighter has down, if the program knows it. The rules use `show` instead."""
    play = fight.state.plays[name]
    return None if play.card is None else card(fight, name, play.card, play.together)


def abort_card(fight: Fight, name: str, card_name: str) -> Card:
    """Speed modifiers carry over to an abort, a combo's aside (C12)."""
    _check_known(name, card_name, fight.deck(name).cards)
    plain = fight.deck(name).cards[card_name].modified(fight.lasting(name))
    today, reshapers = _fitted(fight, name, plain)
    for effect in reshapers:
        today = effect.reshape(fight, name, today)
    return today


def options(fight: Fight, name: str) -> list[Option]:
    return [
        Option(card_name, breaks(fight, name, card_name)) for card_name in fight.deck(name).cards
    ]


def breaks(fight: Fight, name: str, card_name: str, together: tuple[str, ...] = ()) -> Words:
    """Why the rules forbid a card, or nothing."""
    deck = fight.deck(name)
    maneuver = deck.cards[card_name].maneuver
    if (maneuver.house_rule or maneuver.barred_by) and (out := maneuver.absence(fight.house_rules)):
        return out
    untrained = maneuver.kind == "basic" and not fight.rating(name, maneuver.technique)
    is_barred = untrained and not fight[name].sheet.guest and fight.has_rule("trained-basics")
    if fight.has_rule("trained-weapons") and not is_barred:
        is_barred = wields_untrained(deck, card_name, fight.sheet(name), fight.ruleset)
    if is_barred:
        return msg(
            "{card} needs a dot in {technique}",
            card=named(card_name),
            technique=named(fight.ruleset.traits.label(maneuver.technique)),
        )
    today = card(fight, name, card_name, together)
    if fight.state.holds_on(name) and Mark.WHILE_HELD not in today.marks:
        return msg("{name} is held", name=name)
    for _, effect in fight.offence(name, today):
        if reason := effect.forbids(fight, name, today):
            return reason
    costs = [cost_of(fight, name, today)]
    for extra in together:
        if out := deck.together[extra].maneuver.absence(fight.house_rules):
            return out
        partners = deck.together[extra].maneuver.goes_with
        if partners and card_name not in partners:
            return msg(
                "{maneuver} goes only with {cards}",
                maneuver=named(extra),
                cards=either(map(named, partners)),
            )
        costs.append(deck.together[extra].cost)
    if not any(costs):
        return ""
    return shortfall(fight, name, _all_played(card_name, *together), *costs)


def _all_played(*names: str) -> Words:
    *first, last = map(named, names)
    return msg("{card} with {extra}", card=joined(", ", first), extra=last) if first else last


def abort_breaks(fight: Fight, name: str, card_name: str) -> Words:
    """Why a fighter who may abort cannot abort to this card, or nothing."""
    to = fight.deck(name).cards[card_name]
    any_block = fight.has_rule("any-block-aborts") and to.maneuver.technique == "block"
    if Mark.ABORT not in to.marks and not any_block:
        return msg("{card} is not an Abort Maneuver", card=named(card_name))
    if card_name == fight.play(name).card:
        return msg("{name} is already playing {card}", name=name, card=named(card_name))
    what, price = msg("an abort to {card}", card=named(to.name)), abort_cost(fight, to)
    return breaks(fight, name, card_name) or shortfall(fight, name, what, to.cost, price)


def abort_cost(fight: Fight, to: Card) -> dict[str, int]:
    return {} if Mark.FREE_ABORT in to.marks else {fight.ruleset.traits.role("effort"): 1}


def cost_of(fight: Fight, name: str, of: Card) -> dict[str, int]:
    """A hold that is being kept up has been paid for already (C32)."""
    hold = fight.state.hold_by(name) if of.cost else None
    return {} if hold and hold.card == of.name else of.cost


def shortfall(fight: Fight, name: str, what: Words, *costs: dict[str, int]) -> Words:
    """What keeps a fighter from making some payments. A guest keeps their own count."""
    spending = fight.ruleset.spending
    if fight.state.fighters[name].sheet.guest:
        return ""
    if reason := spending.breaks(fight, name, costs):
        return reason
    for pool, amount in reduce(_added, costs).items():
        if (has := spending.left(fight, name, pool)) < amount:
            return msg(
                "{what} costs {amount} {pool}, and {name} has {left}",
                what=what,
                amount=amount,
                pool=named(fight.ruleset.traits.label(pool)),
                name=name,
                left=has,
            )
    return ""


def _added(cost: dict[str, int], more: dict[str, int]) -> dict[str, int]:
    return cost | {pool: cost.get(pool, 0) + amount for pool, amount in more.items()}


def _check_known(name: str, card_name: str, known: dict[str, Card]) -> None:
    if card_name not in known:
        unknown = msg('{name} has no card "{typed}".', name=name, typed=card_name)
        raise InputError(sentences(unknown, did_you_mean(card_name, known)))
