"""The home screen: the roster, options, notes and prepared encounters."""

from sftui.rules.model import events as ev
from sftui.rules.views.table_view import PUBLIC
from sftui.store.fight_files import load_fight
from sftui.store.notes import Note, load_notes


def test_search_ignores_case_and_accents(home):
    keys = home().burst("vBELA")

    assert ("Béla" in keys.screen, "Ana" in keys.screen) == (True, False)


def test_a_broken_sheet_or_encounter_shows_its_error_and_the_rest_opens(home, chronicle):
    (chronicle.characters / "torn.toml").write_text('name = "Torn', "utf-8")
    (chronicle.encounters / "bad.toml").write_text('[[fighter]]\nsheet = "nobody"', "utf-8")

    keys = home().burst("v⏎")
    assert "torn.toml" in keys.said
    keys.burst("⎋e⏎" + "lbad⏎")
    assert 'no fighter "nobody"' in keys.said
    keys.burst("ldocks⏎")
    assert len(keys.state.fighting()) == 6


def test_an_encounter_is_built_without_a_session_and_its_reinforcements_arrive(home, chronicle):
    keys = home().burst("l⏎Roof⏎" + "+thug3⏎" + "+gang boss⏎r2" + "P→→⏎" + "nHe lies.⏎" + "⏎")
    file = load_fight(chronicle.encounters / "roof.toml", chronicle.roster())

    assert [(e.sheet.name, e.count, e.arrives) for e in file.entrants] == [
        ("Thug", 3, 0),
        ("Gang Boss", 1, 2),
    ]
    assert (file.entrants[1].at, file.notes, chronicle.sessions()) == ((2, 0), "He lies.", [])

    keys = home().burst("e⏎" + "lroof⏎")
    assert "Gang Boss" not in keys.log(PUBLIC)
    keys.burst("n" + "nnnn")
    assert keys.events(ev.Arrived) == [ev.Arrived("Gang Boss")]
    assert ("He lies." in keys.log(), "He lies." in keys.log(PUBLIC)) == (True, False)


def test_a_copy_leaves_the_encounter_as_it_was(home, chronicle):
    before = (chronicle.encounters / "docks.toml").read_text("utf-8")
    home().burst("ldocks⏎c" + "5⏎")
    (copy,) = {*chronicle.encounters.glob("*.toml")} - {chronicle.encounters / "docks.toml"}

    assert load_fight(copy, chronicle.roster()).entrants[0].count == 5
    assert (chronicle.encounters / "docks.toml").read_text("utf-8") == before


def test_a_note_is_private_editable_and_comes_up_next_session(home, chronicle):
    keys = home().burst("M⏎⏎" + "The mole is Cy⏎")
    keys.burst("Mmole⏎e" + "⌫⌫Di⏎")
    assert load_notes(chronicle.notes) == [Note("Next session", "The mole is Di")]

    assert "The mole is Di" in keys.burst("e").screen
    keys.burst("⏎")
    assert ("mole" in keys.log(), "mole" in keys.log(PUBLIC)) == (True, False)


def test_notes_taken_at_the_table_are_found_in_later_weeks(home):
    home().burst("e⏎" + "tThe café has a back door⏎")
    home().burst("e⏎")

    assert "The café has a back door" in home().burst("MCAFE").screen


def test_a_recap_does_not_repeat_the_one_before(home):
    home().burst("e⏎" + "TThe docks⏎" + "E⏎⏎")
    home().burst("e⏎" + "TThe roof⏎")

    assert home().burst("e⏎").events(ev.Recalled) == [ev.Recalled('It began with "The roof".')]


def test_who_is_away_gets_no_experience(home, sheet):
    home().burst("e2⏎" + "E⏎⏎")

    assert [sheet(name).tallies.get("experience") for name in ("Ana", "Béla")] == [1, None]


def test_the_tables_options_are_kept_and_reach_its_fights(home):
    home().burst("O3")

    keys = home().burst("e⏎" + "n" + "+thug⏎⏎")
    assert keys.state.terms.house_rules == ("light-dizzy",)
    keys = home().burst("e⏎" + "ldocks⏎")
    assert keys.state.terms.house_rules == ("light-dizzy",)
