"""Costs, and the figures on a card (C1 to C7)."""

from collections import Counter

from sftui.rules.basics.sums import total
from sftui.rules.model.events import Aborted, Moved, Rolled, SpeedsAnnounced, Spent
from tests.rules.meetings.book import names
from tests.rules.meetings.reading import harm, rolls


def _paid(m, name):
    """What keeps an earlier power going is paid outside the ladder."""
    paid = Counter()
    for spent in m.all(Spent, fighter=name):
        if spent.state.phase == "acting" and spent.what.on != "the obstacle":
            paid[spent.what.pool] += spent.what.amount
    if m.attack.game == "rising-forces":  # Spirit that is lacking is burned
        pools = [state.fighters[name].pools["burned_spirit"] for state in (m.start, m.end)]
        paid += {"spirit": pools[1] - pools[0]}
    return paid


def a_cost_is_paid_once_and_only_if_the_card_is_performed(m):
    if "ana" not in m.cards or m.name in m.book.own_cost or m.attack.way == "reflected":
        return
    owed, deck = Counter(), m.bench.engine.fight.deck("ana")
    for extra in m.parts["ana"].together:  # paid for when Speeds are announced
        owed += deck.together[extra].cost
    hold = m.start.hold_by("ana")
    is_kept_up = hold and hold.card == m.parts["ana"].card
    meets_a_dodge = m.all(Rolled, purpose="dodge")
    if m.all(Aborted, fighter="ana"):
        owed[m.bench.engine.fight.ruleset.traits.role("effort")] += 1
    elif (m.end.plays["ana"].performed or meets_a_dodge) and not is_kept_up:
        owed += m.cards["ana"].cost
    if owed or m.cards["ana"].cost:
        yield dict(_paid(m, "ana")), dict(owed)


def a_defence_is_paid_for_once(m):
    """Energy Reflection, once for each projectile. Bo stops all that he rolls against."""
    play, part = m.end.plays["bo"], m.parts["bo"]
    if not (part.cuts_in and play.performed) or play.aborted or m.earlier:
        return
    tries = m.all(Rolled, fighter="bo", purpose="reflect")
    times = len(tries) if part.card == "Energy Reflection" else 1
    if cost := m.bench.engine.fight.deck("bo").cards[part.card].cost:
        yield _paid(m, "bo"), Counter({pool: times * amount for pool, amount in cost.items()})


def an_abort_costs_one_willpower(m):
    if m.all(Aborted, fighter="bo"):
        yield sum(_paid(m, "bo").values()), 1


def what_cannot_be_paid_for_is_not_played(m):
    if m.situation.name == "nothing to pay with":
        card = m.bench.engine.fight.deck("ana").cards[m.parts["ana"].card]
        if card.cost.keys() - {"spirit"}:  # which Rising Forces lets a fighter burn
            yield "ana" in m.forbidden, True


def the_card_shows_the_speed_that_is_used(m):
    for name, speed in m.all(SpeedsAnnounced)[0].what.speeds.items():
        yield (name, speed), (name, m.cards[name].speed)


def nobody_walks_farther_than_the_card_shows(m):
    steps = [moment.what for moment in m.all(Moved, fighter="ana")]
    if steps and m.name not in m.book.own_move:
        move = m.cards["ana"].move
        yield max(move, sum(len(step.path) for step in steps)), move


def the_hand_shows_the_dice_that_are_rolled(m):
    if m.row and (found := rolls(m)) and m.name not in _BY_THE_DISTANCE:
        yield found[0].what.pool, total(m.row.pool or ())


_BY_THE_DISTANCE = names("Cartwheel Kick (Wieck), Chi Push")


def a_printed_card_is_the_card_of_the_first_turn(m):
    for name, card in m.cards.items():
        if not m.earlier and not m.parts[name].together:
            printed = m.bench.engine.fight.deck(name).cards[card.name]
            if m.end.fighters[name].grip == m.start.fighters[name].grip and not harm(m):
                yield _figures(printed), _figures(card)


def _figures(card):
    return card.name, card.speed, card.damage, card.move
