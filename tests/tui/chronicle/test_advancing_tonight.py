"""A sheet that is changed from the table counts at once, and tonight's gains count once."""

import pytest

from sftui.rules.events import Earned


@pytest.mark.parametrize("way_out", ["⎋", "←←⏎"])
def test_a_raised_trait_reaches_the_cards_and_unwritten_gains_are_kept(home, sheet, way_out):
    keys = home().burst("e⏎")
    keys.desk.override([Earned("Ana", "experience", 3, "a wager")])
    keys.type(":").burst("advance⏎").type("⏎").tab_to("Attributes").burst("4")
    keys.type(way_out)

    ana = keys.state.fighters["Ana"].sheet
    assert (ana.rating("strength"), ana.tallies["experience"]) == (4, 3)
    assert keys.desk.fight.deck("Ana").cards["Fierce"].damage == 4 + 3 + 3
    keys.burst("E⏎⏎")
    assert (sheet("Ana").rating("strength"), sheet("Ana").tallies["experience"]) == (4, 3 + 1)


def test_only_looking_changes_nothing(home):
    keys = home().burst("e⏎")
    steps = len(keys.session.timeline.steps)
    keys.type(":").burst("advance⏎").type("⏎⎋")
    assert len(keys.session.timeline.steps) == steps


def test_the_command_line_simulates_an_encounter_against_the_players(chronicle, sftui):
    docks = chronicle.encounters / "docks.toml"
    result = sftui.json(
        "--chronicle", chronicle.folder, "simulate", docks, "--fights", 2, "--jobs", 1
    )
    assert set(result["wins"]) == {"Party", "Opposition"}
