"""Fighting from the ground, with Ground Fighting and without."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.combat import hand
from sftui.rules.model.answers import Proceed
from sftui.rules.model.questions import Choose
from sftui.rules.rulings import ground
from sftui.rules.rulings.procedures import work_out
from tests.rules.bench import fighter, play
from tests.rules.book.checked import checks
from tests.rules.book.ring import MAP_OR_NONE, duel, may_name

STAYS = play(picks=["stay down"])


def swept(*maneuvers, **setting):
    """Ana has been swept off her feet, and the turn is over."""
    fight = duel(*maneuvers, bo=fighter("Foot Sweep", "Fireball", "Claw", "Pin"), **setting)
    fight.turn(bo=play("Foot Sweep", dice=[1], target="ana"))
    return fight


def stay_down(fight):
    fight.engine.override(work_out(fight.engine.fight, lambda f: ground.stay_down(f, "ana"), []))


@checks("Ground Fighting")
@pytest.mark.parametrize(("knows", "rising"), [((), 3), (("Kippup",), 4)])
def test_staying_down_costs_one_willpower_and_puts_off_the_cost_of_rising(knows, rising):
    fight = swept("Ground Fighting", *knows)
    turns = [play("Jab", picks=[pick]) for pick in ("stay down", "stay down", "get up")]
    turns = [fight.turn(ana=turn) for turn in (*turns, "Jab")]
    assert [turn.speeds["ana"] for turn in turns] == [5, 5, rising, 5]
    assert (turns[0].pools("ana"), fight.left("ana", "willpower")) == ([2], 4)


@checks("Ground Fighting")
@pytest.mark.parametrize(("willpower", "asked"), [(1, 1), (0, 0)])
def test_staying_down_is_a_choice_that_needs_willpower(willpower, asked):
    turn = swept("Ground Fighting", willpower=willpower).turn(ana="Jab")
    assert (turn.speeds["ana"], len(turn.asked(Choose))) == (3, asked)


@checks("Ground Fighting")
def test_from_the_ground_there_is_no_leap_spin_or_charge():
    barred = ["Jump", "Storm Hammer", "Double Dread Kick", "Dashing Punch", "Throw", "Backflip"]
    allowed = ["Slide Kick", "Bear Hug", "Back Roll Throw", "Fireball"]
    fight = swept("Ground Fighting", *barred, *allowed)
    fight.turn(ana=STAYS)
    objections = fight.hand("ana")
    assert all(objections[card] for card in (*barred, "Jumping Jab", "Roundhouse"))
    assert not any(objections[card] for card in (*allowed, "Jab", "Forward", "Grab", "Block"))
    fight.turn(ana=play("Roundhouse", picks=["stay down"]), ruling=True)


@checks("Ground Fighting", "Pin")
@pytest.mark.parametrize("arena", MAP_OR_NONE)
@pytest.mark.parametrize(
    ("card", "speed", "dice"),
    [
        ("Fierce", 2 - 2, 6 - 2),
        ("Roundhouse", 1 - 2, 7 - 2),
        ("Claw", 2 - 2, 1),
        ("Foot Sweep", 1, 6),
        ("Grab", 3, 3),
        ("Pin", 2, 5),
        ("Fireball", 1, 5),
    ],
)
def test_only_a_high_physical_strike_is_hampered_by_a_low_target(card, speed, dice, arena):
    turn = swept("Ground Fighting", arena=arena).turn(ana=STAYS, bo=card)
    assert (turn.speeds["bo"], turn.pools("bo")) == (speed, [dice])


@checks("Ground Fighting")
@pytest.mark.parametrize(
    ("aims_low", "target", "speed", "dice"), [("yes", "ana", 0, 4), ("no", "cy", 2, 6)]
)
def test_among_several_foes_the_speed_is_lost_only_to_strike_the_one_on_the_ground(
    aims_low, target, speed, dice
):
    fight = swept("Ground Fighting", cy=fighter(at=(2, 0), side="ana"))
    turn = fight.turn(ana=STAYS, bo=play("Fierce", picks=[aims_low], target=target))
    assert (turn.speeds["bo"], turn.pools("bo")) == (speed, [dice])
    assert may_name(turn, "bo", "ana") == (aims_low == "yes")


@checks("Ground Fighting")
@pytest.mark.parametrize(("knows", "willpower"), [((), 5), (("Ground Fighting",), 0)])
def test_the_untrained_attack_from_the_ground_at_three_less_speed_and_damage(knows, willpower):
    fight = swept(*knows, willpower=willpower)
    stay_down(fight)
    turn = fight.turn(ana="Fierce", bo="Fierce")
    assert turn.speeds == {"ana": 2 - 3, "bo": 2 - 2}
    assert (turn.pools("ana"), turn.pools("bo")) == ([6 - 3], [6 - 2])
    assert (fight.card("ana", "Block").speed, fight.left("ana", "willpower")) == (7, willpower)
    assert fight.hand("ana")["Roundhouse"]

    turn = fight.turn(ana=play("Fierce", picks=["get up"]), bo="Fierce")
    assert (turn.speeds, turn.pools("ana")) == ({"ana": 0, "bo": 2}, [6])
    assert not fight.turn(ana="Jab").asked(Choose)


@checks("Ground Fighting")
def test_the_trained_may_go_to_the_ground_without_being_floored():
    fight = duel("Ground Fighting")
    stay_down(fight)
    assert fight.turn(ana="Fierce", bo="Fierce").speeds == {"ana": 2, "bo": 0}
    assert fight.left("ana", "willpower") == 4
    with pytest.raises(InputError, match="on the ground already"):
        stay_down(fight)


@checks("Ground Fighting")
def test_staying_down_counts_at_once_while_cards_are_being_chosen():
    fight = swept()
    fight.engine.answer(Proceed())
    stay_down(fight)
    now = fight.engine.fight
    assert [hand.card(now, name, "Strong").speed for name in ("ana", "bo")] == [0, 1]
