"""The hazard menu, by key presses. Marisol is 1 and Bogdan 2."""

import pytest
from msgspec import structs

from sftui.rules.model import events as ev
from tests.tui.conftest import REAL_DICE, entrant


def marisol(seat=REAL_DICE, **details):
    made = entrant("marisol", seat=seat)
    traits = made.sheet.traits | {"home_arena": 5, "animal_hybrid": 4}
    sheet = structs.replace(made.sheet, traits=traits, details=details)
    return structs.replace(made, sheet=sheet)


@pytest.fixture
def keys(table):
    ours = marisol(companion="Ash (Wolf)", natural_abilities="Flight")
    return table(ours, entrant("bogdan", seat=REAL_DICE), arena="Ring")


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        ("f163", "Marisol takes 7 from the fall"),
        ("b12", "Marisol is burning"),
        ("w12", "scuba gear"),
        ("n2", "Bogdan is netted"),
        ("a222", "adds 2 Soak against bullets"),
        ("l1142", "Bogdan takes 2"),
        ("l1211", "makes the turn"),
        ("p11", "may use the Knowledges"),
        ("y1", "Marisol is flying"),
        ("i12", "Bogdan has −2 Speed (intimidated)"),
        ("h12", "+1 Speed (home crowd)"),
        ("c1", "Ash enters for Marisol"),
    ],
)
def test_each_line_is_logged_and_undone_in_one(keys, typed, logged):
    before = keys.state.checkpoint()
    assert logged in keys.burst("ez" + typed).log()
    assert keys.prompt.startswith("CARD")
    assert keys.burst("u").state == before


def test_it_is_in_the_palette(keys):
    assert "A fall" in keys.burst(":hazard⏎").screen


def test_the_programs_dice_need_no_key_and_stay_the_same_after_an_undo(table):
    keys = table("marisol", "bogdan")
    (first,) = keys.burst("ezf14").events(ev.Rolled)
    assert "from the fall" in keys.said
    assert first.faces
    assert keys.burst("uezf14").events(ev.Rolled) == [first]


def test_backing_out_half_way_changes_nothing(keys):
    steps = len(keys.session.timeline.steps)
    assert keys.burst("ezf13").prompt.startswith("DICE")
    assert keys.burst("⎋").prompt.startswith("CARD")
    assert len(keys.session.timeline.steps) == steps


def test_a_refused_answer_is_asked_again(keys):
    assert "from 1 to" in keys.burst("ezf10").said
    assert "takes 1 from the fall" in keys.burst("1⏎0").log()


def test_a_fall_in_mid_attack_leaves_the_attack_to_roll(keys):
    question = keys.burst("as⏎n").session.question
    assert keys.burst("ezf120").session.question == question
    assert not keys.events(ev.Performed)


def test_a_fall_can_end_the_fight(keys):
    assert keys.burst("ezf2=20⏎0").state.result.winner == "Marisol"


def test_a_visitor_studies_the_arena(table):
    keys = table(marisol(), entrant("bogdan", seat=REAL_DICE))
    assert "is at home" in keys.burst("ezs2").said
    keys.burst("⎋ezh1⏎ezs25")
    assert "rid of home crowd" in keys.log()


def test_a_target_is_picked_by_tag(brawl):
    assert "Marisol stares Gang Boss down" in brawl().burst("ezimg0").log()


def test_a_companion_needs_a_line_on_the_sheet_and_comes_once(keys):
    assert "names no companion" in keys.burst("ezc2").said
    assert "here already" in keys.burst("1ezc1").said


def test_a_reopened_session_has_it_all(table, keys):
    state = keys.burst("ezw11eza221ezn1ezc1").state
    keys.close()
    keys.session.close()
    assert table().state == state
