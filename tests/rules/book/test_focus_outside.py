"""Powers that are used between turns, or away from a fight."""

import pytest
from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import PlayCard, Proceed, Throw
from sftui.rules.model.events import Earned, Rolled, Ruled, Told
from sftui.rules.model.questions import ChooseCard
from sftui.rules.rulings import powers
from sftui.words.message import named
from tests.rules.bench import BOTCH, Bench, fighter
from tests.rules.book.checked import checks


def use(bench, *dice, which=0, length=1):
    fight = bench.engine.fight
    chosen = structs.replace(powers.uses_of(fight, "ana")[which], length=length)
    roll = powers.roll_for(fight, chosen, "bo" * bool(chosen.power.against)) if dice else None
    throws = [Throw(successes=die) if isinstance(die, int) else die for die in dice]
    events = powers.resolve(fight, chosen, roll, throws)
    bench.engine.override(events)
    return events


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def with_(power, bo=None, **ratings):
    return Bench(ana=fighter(power, **ratings), bo=bo or fighter())


@checks("Flight", "Elemental Stride", "Telepathy", "Sakki")
@pytest.mark.parametrize(
    ("power", "length", "chi", "told"),
    [
        ("Flight", 2, 2, "70 miles"),
        ("Elemental Stride", 3, 3, "7 miles"),
        ("Telepathy", 5, 5, "4 others within 7 hexes"),
        ("Sakki", 1, 0, "7 hexes"),
    ],
)
def test_a_power_with_no_roll_is_paid_for_and_worked_out(power, length, chi, told):
    fight = with_(power, focus=4)
    assert told in str(of(Told, use(fight, length=length))[-1].text)
    assert fight.left("ana", "chi") == 5 - chi


@pytest.mark.parametrize(("length", "why"), [(6, "costs 6 Chi"), (0, "at least 1 turn")])
def test_a_use_must_be_paid_for(length, why):
    with pytest.raises(InputError, match=why):
        use(with_("Telepathy"), length=length)


@checks("Sakki")
def test_saving_lives_earns_honor():
    assert use(with_("Sakki"), which=1)[-1] == Earned("ana", "temporary_honor", 1, named("Sakki"))


@checks("Sense Element")
def test_sensing_an_element_is_a_free_roll():
    fight = with_("Sense Element", elemental=2)
    assert [roll.pool for roll in of(Rolled, use(fight, 1))] == [3 + 2]
    assert fight.left("ana", "chi") == 5


@checks("Mind Reading")
@pytest.mark.parametrize(("own", "margin", "noticed"), [(3, 2, 0), (1, 0, 0), (BOTCH, -1, 1)])
def test_reading_a_mind_rolls_permanent_willpower(own, margin, noticed):
    fight = with_("Mind Reading", fighter(willpower=4, left={"willpower": 1}))
    events = use(fight, own, 1)
    assert [roll.pool for roll in of(Rolled, events)] == [5, 4]
    assert (powers.margin(events), fight.left("ana", "chi")) == (margin, 4)
    assert len([told for told in of(Told, events) if not told.secret]) == noticed


@checks("Mind Reading")
@pytest.mark.parametrize(("away", "rulings"), [(6, 0), (7, 1)])
def test_reading_a_mind_out_of_range_is_a_ruling(away, rulings):
    assert len(of(Ruled, use(with_("Mind Reading", fighter(at=(away, 0))), 1, 0))) == rulings


@checks("Mind Reading")
def test_a_mind_that_is_read_keeps_to_two_cards_for_one_turn():
    bench = with_("Mind Reading")
    fight = bench.engine.fight
    (reading,) = powers.uses_of(fight, "ana")
    bench.engine.override(powers.reveal(fight, reading, "bo", ["Jab", "Block"]))
    assert {card for card, breaks in bench.hand("bo").items() if not breaks} == {"Jab", "Block"}
    bench.turn(bo="Jab")
    assert not bench.hand("bo")["Fierce"]


def test_a_card_already_down_is_taken_back_if_it_is_not_shown():
    engine = with_("Mind Reading").engine
    engine.answer(Proceed())
    engine.answer(PlayCard("bo", "Fierce"))
    (reading,) = powers.uses_of(engine.fight, "ana")
    engine.override(powers.reveal(engine.fight, reading, "bo", ["Jab", "Block"]))
    assert engine.question.waiting == ("ana", "bo")


@checks("Mind Control")
def test_control_away_from_a_fight_and_an_order_resisted_by_honor():
    fight = with_("Mind Control", fighter(honor=7, left={"willpower": 0}))
    assert str(of(Told, use(fight, 3, 1))[-1].text) == "has control for an hour"
    assert [roll.pool for roll in of(Rolled, use(fight, 1, 2, which=1))] == [5, 7]
    assert fight.left("ana", "chi") == 3


def test_a_turn_never_asks_about_them():
    ana = fighter("Mind Reading", "Telepathy", "Sakki", "Sense Element")
    turn = Bench(ana=ana, bo=fighter()).turn()
    assert turn.questions == turn.asked(ChooseCard)
