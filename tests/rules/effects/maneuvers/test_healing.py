"""Chi Kung Healing, Heal and Regeneration."""

import pytest

from sftui.rules.model.questions import ChooseNumber
from tests.rules.bench import OPEN_FLOOR, Bench, fighter, play


@pytest.mark.parametrize("arena", [OPEN_FLOOR, None])
@pytest.mark.parametrize(("card", "healed"), [("Chi Kung Healing", 3), ("Heal", 5)])
def test_a_healer_goes_to_the_patient_and_trades_chi_for_health(arena, card, healed):
    patient = fighter(side="red", at=(2, 0), left={"health": 10})
    fight = Bench(arena=arena, ana=fighter(card, side="red"), bo=patient, cy=fighter())
    fight.turn(ana=play(card, target="bo"))
    assert (fight.left("bo"), fight.left("ana", "chi")) == (10 + healed, 5 - healed)
    assert fight["ana"].at == fight["bo"].at


@pytest.mark.parametrize("card", ["Regeneration", "Chi Kung Healing", "Heal"])
@pytest.mark.parametrize(
    ("left", "picks", "healed"),
    [
        ({"health": 10}, [2], 2),
        ({"health": 10}, [0], 0),
        ({"health": 19}, [3], 1),
        ({"health": 10, "chi": 1}, [], 1),
        ({"health": 16, "aggravated": 3}, [], 1),
    ],
)
def test_healing_oneself_costs_only_what_it_gives_back(card, left, picks, healed):
    fight = Bench(ana=fighter(card, left=left), bo=fighter())
    fight.turn(ana=play(card, picks=picks))
    assert fight.left("ana") == left["health"] + healed
    assert fight.left("ana", "chi") == left.get("chi", 5) - healed


@pytest.mark.parametrize(("health", "most"), [(10, [2]), (20, [])])
def test_regeneration_is_limited_by_focus_and_asks_nothing_of_the_unhurt(health, most):
    fight = Bench(ana=fighter("Regeneration", focus=2, left={"health": health}), bo=fighter())
    assert [q.high for q in fight.turn(ana="Regeneration").asked(ChooseNumber)] == most


@pytest.mark.parametrize("arena", [OPEN_FLOOR, None])
@pytest.mark.parametrize(("own", "after"), [(18, [18, 19, 13]), (5, [8, 19, 10])])
def test_a_healer_sees_to_the_most_hurt_of_their_side_by_default(arena, own, after):
    fight = Bench(
        arena=arena,
        ana=fighter("Chi Kung Healing", side="red", left={"health": own}),
        bo=fighter(side="red", left={"health": 19}),
        cy=fighter(side="red", at=(-2, 0), left={"health": 10}),
        di=fighter(left={"health": 1}),
    )
    fight.turn(ana="Chi Kung Healing")
    assert [fight.left(name) for name in ("ana", "bo", "cy")] == after


@pytest.mark.parametrize("card", ["Regeneration", "Chi Kung Healing", "Heal"])
def test_a_healing_card_is_marked_for_the_autopilot(card):
    assert Bench(ana=fighter(card), bo=fighter()).card("ana", card).is_a("heals")
