"""The course of a turn (C7, C9, C13)."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Pass, PlayCard
from sftui.rules.model.events import (
    Blocked,
    CardChosen,
    CardShown,
    Damaged,
    FightEnded,
    Moved,
    Released,
    Rolled,
    SpeedsAnnounced,
    TargetNamed,
    TurnEnded,
)
from sftui.rules.model.questions import ChooseCard, Opening
from tests.rules.bench import BOTCH, Bench, fighter, interrupt, play


def test_c7_every_card_is_chosen_before_any_speed_is_announced():
    turn = Bench(ana=fighter(), bo=fighter()).turn(ana="Jab", bo="Fierce")
    steps = [type(event) for event in turn.events(CardChosen | SpeedsAnnounced | CardShown)]
    assert steps == [CardChosen, CardChosen, SpeedsAnnounced, CardShown, CardShown]


def test_c7_the_announced_speed_includes_every_modifier():
    fight = Bench(ana=fighter(combos=["Block > Jab"]), bo=fighter())
    fight.turn(ana="Block", bo=play("Jab", dice=[BOTCH]))
    assert fight.turn(ana="Jab", bo="Jab").speeds == {"ana": 5 + 2 + 2, "bo": 5 - 2}


def test_c7_fighters_may_choose_in_any_order():
    fight = Bench(ana=fighter(), bo=fighter())

    def bo_first(question):
        if isinstance(question, ChooseCard) and "bo" in question.waiting:
            return PlayCard("bo", "Jab")
        return None

    assert fight.turn(ana="Fierce", answer=bo_first).who(CardChosen) == ["bo", "ana"]


def test_c9_the_slowest_who_has_not_acted_goes_next():
    fight = Bench(ana=fighter(), bo=fighter(), cy=fighter())
    assert fight.turn(ana="Jab", bo="Roundhouse", cy="Strong").began == ["bo", "cy", "ana"]


def test_c9_a_fighter_moves_shows_names_and_rolls():
    turn = Bench(ana=fighter(), bo=fighter(at=(3, 0))).turn(ana="Jab")
    steps = turn.events(Moved | CardShown | TargetNamed | Rolled)
    assert [type(event) for event in steps] == [Moved, CardShown, TargetNamed, Rolled]


def test_c9_nobody_moves_after_naming_a_target():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana="Strong", bo=play("Movement", interrupt(), move=(2, 0)))
    assert (fight["ana"].at, turn.misses) == ((0, 0), {"ana": "hits empty air"})


def test_c9_a_target_out_of_reach_is_never_named():
    turn = Bench(ana=fighter(), bo=fighter(at=(4, 0))).turn(ana="Fierce", bo="Block")
    assert not turn.events(TargetNamed)
    assert not [opening for opening in turn.asked(Opening) if opening.target]


@pytest.mark.parametrize(("moment", "struck"), [("start", ["bo", "di"]), ("attack", ["bo"])])
def test_c9_a_target_who_falls_is_replaced_only_before_being_named(moment, struck):
    fight = Bench(ana=fighter(), bo=fighter(health=1), cy=fighter(side="ana"), di=fighter())
    turn = fight.turn(ana="Fierce", cy=play("Jab", interrupt("ana", moment), target="bo", dice=[1]))
    assert turn.who(Damaged) == struck


def test_c13_escapes_follow_every_action_and_precede_the_turn_count():
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter(), cy=fighter(), turn_limit=1)
    turn = fight.turn(ana=play("Bear Hug", dice=[1]), bo=play(dice=[1]), cy="Block")
    steps = turn.events(Blocked | Released | TurnEnded | FightEnded)
    assert [type(event) for event in steps] == [Blocked, Released, TurnEnded, FightEnded]


def test_c13_a_turn_in_which_nothing_happens_still_counts():
    fight = Bench(ana=fighter(), bo=fighter())
    before = fight["ana"].pools, fight["bo"].pools
    assert fight.turn().began == []
    assert (fight.state.turn, fight["ana"].pools, fight["bo"].pools) == (1, *before)


def test_an_answer_to_another_question_is_refused():
    with pytest.raises(InputError, match="does not answer"):
        Bench(ana=fighter(), bo=fighter()).turn(answer=lambda question: Pass())


def test_a_card_that_the_fighter_lacks_is_refused():
    with pytest.raises(InputError, match='no card "Fireball"'):
        Bench(ana=fighter(), bo=fighter()).turn(ana="Fireball")
