"""Written moves under a power: a charmed fighter's, and a run that has to be straight."""

import pytest

from sftui import run_fight


@pytest.fixture
def play(fight_file):
    """Ann knows a power, and stands at [0, 0] with Bob at [2, 0]."""

    def play(power, *turns, top=""):
        path = fight_file(*turns, top=top, Ann="at = [0, 0]", Bob="at = [2, 0]")
        sheet = path.with_name("Ann.toml")
        sheet.write_text(sheet.read_text("utf-8").replace("Regeneration", power), "utf-8")
        result = run_fight(path)
        return result["turns"][-1]["fighters"], result["warnings"]

    return play


CHARM = 'Ann = { card = "Cobra Charm", move = "stay", dice = [2, 1] }; '
CHARM += 'Bob = { card = "Block", interrupt = "never", dice = [0, 0] }'
KEEP = 'Ann = { card = "Movement", dice = [1] }; '


@pytest.mark.parametrize("card", ["", 'card = "Movement", '])
def test_a_charmed_fighters_move_is_what_they_are_told(play, card):
    after, warnings = play("Cobra Charm", CHARM, KEEP + f"Bob = {{ {card}move = [0, 3] }}")
    assert (after["Bob"]["at"], warnings) == ([0, 3], [])


def test_a_charmed_fighter_with_no_move_stands_and_plays_no_card(play):
    after, (warning,) = play("Cobra Charm", CHARM, KEEP + 'Bob = "Jab"')
    assert after["Bob"]["at"] == [2, 0]
    assert "Jab is not played" in warning


@pytest.mark.parametrize(("goal", "at", "warnings"), [([0, 8], [0, 8], 0), ([-6, 0], [-2, 0], 1)])
def test_a_straight_run_stops_at_a_pillar(play, goal, at, warnings):
    after, warned = play(
        "Speed of the Mongoose",
        'Ann = "Speed of the Mongoose"; Bob = "Block"',
        f'Ann = {{ card = "Jab", move = {goal}, choose = {{ bonus = "+6 Move" }} }}; Bob = "Block"',
        top="[arena]\nobstacles = [{ at = [-3, 0], size = 4 }]",
    )
    assert (after["Ann"]["at"], len(warned)) == (at, warnings)
