"""A character is an id, whatever they are called at the table."""

from tests.tui.chronicle.test_three_sessions import BRAWL


def test_results_and_history_reach_the_sheet_of_someone_renamed_in_mid_fight(home, sheet):
    keys = home().burst("e⏎l⏎" + "".join(BRAWL[:4]))
    keys.burst("_arLa Sombra⏎" + "_1rLefty⏎" + BRAWL[4] + "E⏎1⏎⏎")
    ana = sheet("Ana")
    assert (ana.name, ana.tallies["temporary_honor"], ana.tallies["experience"]) == ("Ana", 1, 1)
    assert "Lefty" in home().burst("vana⏎").screen


def test_a_character_renamed_on_their_page_takes_the_name_at_the_table(home, sheet):
    keys = home().burst("e⏎l⏎" + "Pana⏎rAnita⏎⎋⎋")
    assert next(iter(keys.state.fighters)) == "Anita"
