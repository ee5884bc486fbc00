"""What a use of a power asks for: its length, a ward's terms, and the cards that it reveals."""

from functools import partial

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Count, Pick
from sftui.rules.model.events import Rolled, Spent
from sftui.rules.rulings import powers
from sftui.rules.rulings.procedures import work_out
from tests.rules.bench import Bench, fighter


def use_of(maneuver, *known, ruleset="sf20"):
    fight = Bench(ruleset=ruleset, ana=fighter(*known), bo=fighter()).engine.fight
    return fight, next(u for u in powers.uses_of(fight, "ana") if u.maneuver.name == maneuver)


def using(maneuver, *numbers):
    fight, use = use_of(maneuver, maneuver)
    return work_out(fight, partial(powers.using, use=use), [*map(Count, numbers)])


def warding(*numbers):
    fight, use = use_of("Resist Dominate", ruleset="warrior")
    return work_out(fight, partial(powers.using, use=use), [*map(Count, numbers)])


def revealing(*cards, target="bo", won_by=1):
    fight, use = use_of("Mind Reading", "Mind Reading")
    procedure = partial(powers.revealing, use=use, target=target, won_by=won_by)
    return work_out(fight, procedure, [*map(Pick, cards)])


def test_a_power_that_lasts_asks_how_long_and_is_paid_for_by_the_turn():
    asked = using("Telepathy")

    assert (str(asked.text), asked.default) == ("For how many turns?", 1)
    assert [e.amount for e in using("Telepathy", 3) if isinstance(e, Spent)] == [3]


@pytest.mark.parametrize(("turns", "why"), [(0, "at least 1 turn"), (6, "costs 6 Chi")])
def test_a_length_that_will_not_do_is_refused(turns, why):
    with pytest.raises(InputError, match=why):
        using("Telepathy", turns)


@pytest.mark.parametrize(("power", "resisted"), [("Mind Reading", True), ("Sense Element", False)])
def test_a_power_with_a_roll_stops_for_its_terms(power, resisted):
    asked = using(power)

    assert (asked.use.maneuver.name, asked.is_resisted) == (power, resisted)


def test_a_ward_asks_for_the_dice_and_the_difficulty_and_adds_focus_to_that():
    assert (warding().default, warding(7).default) == (None, 6)
    assert [(e.pool, e.difficulty) for e in warding(7, 5) if isinstance(e, Rolled)] == [(7, 8)]


def test_a_ward_refuses_no_dice_before_it_asks_any_more():
    with pytest.raises(InputError, match="A pool has 1 to"):
        warding(0)


def test_whoever_loses_a_reading_shows_two_different_cards():
    second = revealing("Jab")

    assert str(second.text) == "bo shows card 2 of 2:"
    assert "Jab" not in [option.value for option in second.options]
    assert powers.cards_revealed(revealing("Jab", "Block")) == ["Jab", "Block"]


def test_nothing_is_shown_after_a_tie_or_by_someone_who_is_not_at_the_table():
    assert revealing(won_by=0) == revealing(target="") == []
