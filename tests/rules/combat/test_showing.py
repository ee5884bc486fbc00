"""Paper cards: a called Speed, and a card that the engine has to ask for."""

import pytest

from sftui.rules.model.events import Damaged, Dizzied, Dodged, SpeedsAnnounced, Warned
from sftui.rules.model.questions import ChooseMove, ShowCard
from tests.rules.bench import Bench, abort, fighter, interrupt, play


def test_a_paper_card_is_asked_for_after_its_move():
    turn = Bench(ana=fighter(), bo=fighter(at=(3, 0))).turn(ana=play("Forward", paper=3))
    move, show = turn.asked(ChooseMove | ShowCard)
    assert (move.left, set(show.fits)) == (3, {"Strong", "Forward", "Grab"})
    assert (turn.pools("ana"), turn.events(Warned)) == ([8 - 3], [])


def test_the_called_speed_stands_with_a_warning():
    turn = Bench(ana=fighter(), bo=fighter()).turn(ana=play("Fierce", paper=5), bo="Strong")
    assert turn.began == ["bo", "ana"]
    assert turn.texts(Warned) == ["ana called 5, but Fierce is 2. It stands."]


def test_a_speed_that_fits_no_card_is_queried_at_once():
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(ana="Block")
    turn = fight.turn(ana=play("Roundhouse", paper=1))
    warning, _ = turn.events(Warned | SpeedsAnnounced)[:2]
    assert "Forgot +2 from Block?" in str(warning.text)


def test_a_speed_that_needs_a_maneuver_played_with_the_card_is_not_queried():
    fight = Bench(ana=fighter("Rekka Ken"), bo=fighter())
    turn = fight.turn(ana=play("Jab", paper=5 + 3, together=["Rekka Ken"]))
    assert ([show.fits for show in turn.asked(ShowCard)], turn.events(Warned)) == ([("Jab",)], [])


def test_a_speed_called_before_dexterity_was_lowered_is_not_queried():
    fight = Bench(ana=fighter("Ripping Bite", animal_hybrid=3), bo=fighter())
    turn = fight.turn(ana=play("Ripping Bite", dice=[1]), bo=play("Jab", paper=5))
    assert "Jab" in turn.asked(ShowCard)[0].fits
    assert turn.events(Warned) == []
    turn = fight.turn(bo=play("Jab", paper=5))
    assert "bo called 5, but Jab is 4. It stands." in turn.texts(Warned)


def test_a_move_too_long_for_the_card_stands_with_a_warning():
    fight = Bench(ana=fighter(), bo=fighter(at=(4, 0)))
    turn = fight.turn(ana=play("Forward", paper=3))
    assert turn.texts(Warned) == ["ana moved 3 hexes, but Forward allows 2. It stands."]


def test_a_paper_grab_takes_its_last_step_once_shown():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana=play("Grab", paper=3))
    assert (fight["ana"].at, turn.who(Damaged)) == ((1, 0), ["bo"])


def test_a_paper_card_that_is_lost_is_never_asked_for():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana=play("Fierce", dice=[4]), bo=play("Jab", paper=5))
    assert (turn.lost, turn.asked(ShowCard)) == (["bo"], [])


def test_a_paper_card_aborted_from_is_never_asked_for():
    fight = Bench(ana=fighter(), bo=fighter())
    turn = fight.turn(ana="Fierce", bo=play("Jab", abort("Block"), interrupt(), paper=5))
    assert (turn.pools("ana"), turn.asked(ShowCard)) == ([9 - 6], [])


@pytest.mark.parametrize(("card", "speed", "pool"), [("Block", 9, 9 - 6), ("Jab", 7, 9 - 3)])
def test_last_turns_blocker_is_asked_whether_they_block_again(card, speed, pool):
    fight = Bench(ana=fighter(), bo=fighter())
    fight.turn(bo="Block")
    assert fight.turn(ana="Fierce", bo=play(card, paper=speed)).pools("ana") == [pool]


def test_a_paper_card_is_asked_for_when_its_posture_matters():
    fight = Bench(ana=fighter("Jump"), bo=fighter("Foot Sweep", dexterity=5))
    turn = fight.turn(
        ana=play("Jumping Fierce", paper=2), bo=play("Foot Sweep", interrupt("ana", "start"))
    )
    assert turn.misses["bo"] == "passes under ana"


def test_a_paper_card_can_dodge():
    fight = Bench(ana=fighter("Fireball"), bo=fighter("Jump"))
    assert fight.turn(ana="Fireball", bo=play("Jump", interrupt(), paper=6)).who(Dodged) == ["bo"]


@pytest.mark.parametrize(("card", "speed", "held"), [("Bear Hug", 2, True), ("Jab", 5, False)])
def test_a_holder_is_asked_whether_the_hold_goes_on(card, speed, held):
    fight = Bench(ana=fighter("Bear Hug"), bo=fighter())
    fight.turn(ana=play("Bear Hug", dice=[1]))
    fight.turn(ana=play(card, paper=speed))
    assert fight.is_held("bo") == held


def test_paper_cards_make_combos():
    fight = Bench(ana=fighter(combos=["Jab > Fierce (dizzy)"]), bo=fighter(), arena=None)
    fight.turn(ana=play("Jab", paper=5, dice=[1]))
    turn = fight.turn(ana=play("Fierce", paper=4, dice=[3]))
    assert (turn.who(Dizzied), turn.events(Warned)) == (["bo"], [])
