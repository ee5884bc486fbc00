"""A sheet that is changed from the table counts at once, and tonight's gains count once."""

import pytest

from sftui.rules.model.events import Earned
from sftui.session.play.starting import Bout, start_fight


@pytest.mark.parametrize("way_out", ["⎋", "←←⏎"])
def test_a_raised_trait_reaches_the_cards_and_unwritten_gains_are_kept(home, sheet, way_out):
    keys = home().burst("e⏎")
    keys.controller.override([Earned("Ana", "experience", 3, "a wager")])
    keys.type(":").burst("advance⏎").type("⏎").tab_to("Attributes").burst("4")
    keys.type(way_out)

    ana = keys.state.fighters["Ana"].sheet
    assert (ana.rating("strength"), ana.tallies["experience"]) == (4, 3)
    assert keys.controller.fight.deck("Ana").cards["Fierce"].damage == 4 + 3 + 3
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


def test_undo_stops_at_a_change_that_is_in_the_file(home):
    keys = home().burst("e⏎")
    keys.type(":").burst("advance⏎").type("⏎").tab_to("Attributes").burst("4").type("⎋u")
    assert "written to the sheets" in keys.said
    assert keys.state.fighters["Ana"].sheet.rating("strength") == 4


def test_health_that_was_raised_by_hand_is_no_wound_in_the_next_bout(home, chronicle):
    keys = home().burst("e⏎")
    path = chronicle.characters / "ana.toml"
    path.write_text(path.read_text("utf-8") + "health = 11", "utf-8")
    roster = chronicle.roster()
    start_fight(keys.session, Bout((roster.find("Ana").entrant, roster.find("Cy").entrant), None))
    assert keys.health("Ana") == 11
