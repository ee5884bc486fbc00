"""Starting the next session, when the last was just quit."""

from tests.tui.chronicle.test_three_sessions import brawl


def test_results_that_were_never_accepted_come_first(home, sheet, chronicle):
    brawl(home)
    keys = home().type("e")
    assert keys.controller.prompt.word == "RESULTS"
    keys.type("⏎1")

    assert keys.controller.prompt.word == "TONIGHT"
    assert sheet("Ana").tallies["temporary_honor"] == 1  # for sparing the dizzied thug
    keys.type("⏎")
    assert len(chronicle.sessions()) == 2


def test_wounds_that_were_never_rested_are_shown(home, chronicle):
    path = chronicle.characters / "cy.toml"
    path.write_text(path.read_text("utf-8") + "spent = { health = 10 }", "utf-8")
    (line,) = [line for line in home().type("e").lines if "damage" in line]
    assert "Cy" in line and "still has 10 damage" in line
