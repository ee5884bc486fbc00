"""The roster and a person's page, as they are drawn and as they change the files."""

from random import Random

import pytest

from sftui.rules.rulesets import RULESETS
from sftui.session.play.driver import Session
from sftui.store.notes import load_notes
from sftui.tui.kit.keys import Keymap
from sftui.tui.people.controller import People
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER
from tests.tui.people.conftest import Keys
from tests.tui.people.test_coming_in import win


def test_the_roster_lists_everyone_by_part_and_typing_narrows_it(home, zilda):
    keys = home().burst("v")

    rows = [line.strip("│▸ ").split("  ")[0] for line in keys.lines[2:7]]
    assert rows == ["Ana", "Béla", "Cy", "Di", "Dona Zilda"]
    keys.burst("book")
    assert "Béla" not in keys.screen
    assert "extra · 6 dice · The Association" in keys.screen
    assert "Owes Ana" in keys.screen


def test_when_did_we_last_meet_her_takes_two_keys(tonight, zilda, keyboard):
    tonight("Ana").type("TThe weigh-in⏎+zil⏎")
    keys = keyboard(tonight("Ana", file="two").table, (80, 24))

    assert keys.count("P") + keys.burst("zil").count("⏎") == 2

    assert "Last seen in session 1, The weigh-in" in keys.screen


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (120, 36)])
def test_a_page_has_the_sheet_the_notes_the_history_and_the_prelude(home, chronicle, size):
    ana = chronicle.characters / "ana.toml"
    ana.write_text(
        ana.read_text("utf-8") + 'notes = "Hates eels."\n[prelude]\nfamily = "Six aunts"\n', "utf-8"
    )

    keys = home().resize(*size).burst("v⏎⇥⇥↓↓↓↓↓↓↓↓↓")

    assert all(text in keys.screen for text in ("Punch 3", "Hates eels.", "No session", "aunts"))


def test_links_lead_from_a_person_to_a_place_to_a_faction_and_back(home, zilda):
    keys = home().burst("vzil⏎")
    assert "Owes Ana[2] money" in keys.screen

    assert "Run by The Association[1]" in keys.burst("3").screen
    assert "Members Dona Zilda[1]" in keys.burst("1").screen
    assert "Members" not in keys.burst("1").screen
    assert keys.burst("2").lines[0].strip() == "Ana"
    assert "Named by Dona Zilda[1]" in keys.screen
    assert "Members Dona Zilda[1]" in keys.burst("⎋⎋").screen


def test_notes_are_added_private_and_can_be_changed_from_the_page(home, chronicle, zilda):
    keys = home().burst("vzil⏎tIs the judge's sister⏎")
    assert not load_notes(chronicle.notes)[-1].public

    keys.burst("↓↓").burst("⏎p")

    assert [note.public for note in load_notes(chronicle.notes)] == [False, False, True]
    assert "sister (public)" in keys.screen


def test_a_click_opens_a_page_but_not_through_a_dialog(home, zilda):
    keys = home().burst("v+").click("Béla")
    assert keys.controller.prompt.question.say == "Make what?"

    assert keys.burst("⎋").click("Béla").lines[0].strip() == "Béla"


def test_a_sheet_that_is_changed_in_another_window_is_read_again(tonight, zilda):
    keys = tonight().type("Pbook")
    assert keys.offered[0] == "Dona Zilda"

    zilda.write_text(zilda.read_text("utf-8").replace("Dona", "Tia "), "utf-8")

    assert keys.type("⎋Pbook").offered[0] == "Tia Zilda"


def test_a_broken_file_is_listed_with_its_error_and_the_rest_still_open(home, chronicle):
    (chronicle.characters / "bad.toml").write_text(
        'name = "Bad"\nattributes = {strength = "many"}', "utf-8"
    )

    keys = home().burst("v")

    assert "strength must be a whole number" in " ".join(keys.screen.replace("│", " ").split())
    assert keys.burst("↓⏎").lines[0].strip() == "Ana"


def test_someone_is_made_and_described_without_leaving_the_table(tonight, person):
    keys = tonight("Ana").type("PTom⏎sells eels⏎")

    keys.type("dp2" + "dfThe Eel Men⏎" + "dawar⏎" + "dd7" + "dl, and worse⏎" + "+")

    tom = person("Tom")
    assert (tom.part, tom.dice, tom.line) == ("ally", 7, "sells eels, and worse")
    assert (tom.details["faction"], tom.details["attitude"]) == ("The Eel Men", "wary")
    assert keys.controller is keys.table
    assert keys.cast["Tom"] == tom


def test_a_walk_on_is_changed_in_the_session_until_they_are_kept(tonight, chronicle, person):
    keys = tonight().type("+Tom⏎sells eels⏎P⏎rTomás⏎dd5")
    assert {name: each.dice for name, each in keys.cast.items()} == {"Tomás": 5}
    assert "no file yet" in keys.type("x").said

    keys.type("*-⎋⎋")

    assert (person("Tom").name, person("Tom").dice) == ("Tomás", 5)
    assert not keys.cast
    assert "no walk-on" in keys.type("*").said


def test_stats_are_generated_for_someone_who_has_none_and_never_over_a_sheet(
    tonight, zilda, person
):
    keys = tonight().type("Pzil⏎gcapo⏎3⏎")

    kept = person("Dona Zilda")
    assert (kept.style, kept.tallies["rank"], kept.part) == ("Capoeira", 3, "extra")
    assert "has stats already" in keys.type("g").said


def test_an_extra_whose_sheet_is_filled_in_by_hand_stays_an_extra(tonight, zilda, person):
    keys = tonight().type("+zil⏎Pzil⏎e⇥4⎋")

    assert (person("Dona Zilda").rating("strength"), person("Dona Zilda").part) == (4, "extra")
    assert keys.cast["Dona Zilda"].rating("strength") == 4
    assert isinstance(keys.controller, People)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_look_at_the_sheet_gives_nobody_stats(ruleset, tonight, chronicle, zilda, person):
    chronicle.set_rules(ruleset, ())

    tonight().type("Pzil⏎e⎋")

    assert (person("Dona Zilda").ruleset, person("Dona Zilda").has_stats) == (ruleset, False)


def test_a_rename_keeps_results_history_notes_and_links(tonight, chronicle, zilda, person, sftui):
    (chronicle.encounters / "duel.toml").write_text('[[fighter]]\nsheet = "Béla"', "utf-8")
    bela = chronicle.characters / "béla.toml"
    bela.rename(chronicle.characters / "second.toml")
    keys = tonight("Ana").type("n+Béla⏎⏎")
    win(keys, "Béla")

    keys.type("PBéla⏎tLimps⏎rBella Noite⏎⎋⎋")
    keys.table.ledger.write_back()

    renamed = person("Béla")
    assert (renamed.name, renamed.also) == ("Bella Noite", ("Béla",))
    assert sum(record.losses for record in renamed.records.values()) == 1
    assert load_notes(chronicle.notes)[-1].about == "Bella Noite"
    history = sftui.json("--chronicle", chronicle.folder, "history", "Bella Noite")
    assert [(each["opponents"], each["result"]) for each in history["fights"]] == [
        (["Ana"], "loss")
    ]
    assert sftui.json("check", chronicle.folder)["problems"] == []


def test_one_of_the_party_who_is_renamed_fights_on_and_comes_back_under_the_new_name(
    tonight, person
):
    keys = tonight("Ana").type("PAna⏎rAnita⏎⎋⎋n+Bouncer⏎⏎")
    win(keys, "Bouncer")
    keys.table.ledger.write_back()

    assert sum(record.wins for record in person("Anita").records.values()) == 1
    assert list(tonight("Anita", file="two").state.fighters) == ["Anita"]


def test_a_rename_on_the_sheet_keeps_the_old_name_too(tonight, person):
    tonight().type("PAna⏎e⏎Anita⏎⎋")

    assert (person("Ana").name, person("Ana").also) == ("Anita", ("Ana",))


def test_a_rename_reaches_each_partners_team_combo(tonight, chronicle, person):
    for name in ("ana", "cy"):
        path = chronicle.characters / f"{name}.toml"
        path.write_text(
            'team_combos = ["Ana: Jab + Cy: Short"]\n' + path.read_text("utf-8"), "utf-8"
        )

    tonight().type("PAna⏎rAnita⏎")

    for name in ("Anita", "Cy"):
        assert list(map(str, person(name).team_combos)) == ["Anita: Jab + Cy: Short"]


def test_a_rename_to_a_name_that_is_taken_is_refused(tonight, person):
    keys = tonight().type("PAna⏎rcy⏎")

    assert "already someone called Cy" in keys.said
    assert person("Ana").also == ()


def test_a_copy_has_the_stats_and_none_of_the_past(tonight, person):
    keys = tonight("Ana").type("n+Cy⏎⏎")
    win(keys, "Cy")
    keys.table.ledger.write_back()

    keys.type("PAna⏎cTwin⏎")

    ana, twin = person("Ana"), person("Twin")
    assert twin.traits == ana.traits
    assert ana.records and ana.applied
    assert not (twin.records or twin.applied)
    assert twin.id not in ("", ana.id)


def test_the_retired_are_offered_for_nothing_until_they_are_brought_back(tonight):
    keys = tonight().type("PCy⏎x⎋⌫⌫")
    assert keys.offered == ["Ana", "Béla", "Di"]
    assert "Cy" not in keys.type("⎋+").offered

    keys.type("⎋PCy⏎x⎋⎋+")

    assert "Cy" in keys.offered


def test_a_what_if_changes_no_file(tonight, chronicle, zilda, monkeypatch):
    monkeypatch.setattr("sftui.chronicle.ledger.is_what_if", lambda _: True)
    files = [*chronicle.characters.iterdir(), chronicle.notes]
    before = [path.read_bytes() for path in files]
    keys = tonight().type("+Tom⏎one⏎")

    assert "what-if" in keys.type("*").said
    keys.type("+zil⏎Pzil⏎")
    for key in "drcxgept":
        assert "what-if" in keys.type(key).said

    assert [*chronicle.characters.iterdir(), chronicle.notes] == files
    assert [path.read_bytes() for path in files] == before


def test_the_demo_has_walk_ons_and_a_roster_but_keeps_nobody():
    keys = Keys(open_table(Session(), ROSTER, Keymap())).type("+Tom⏎one⏎P")

    assert keys.offered == ["Tom"]
    assert "The demo keeps no chronicle" in keys.type("⏎*").said
    assert "The demo keeps no chronicle" in keys.type("t").said


def test_random_keys_break_nothing(tonight, zilda, keyboard, chronicle):
    random = Random(1)
    keys = keyboard(tonight("Ana").type("+Tom⏎one⏎+Bouncer⏎").table, (80, 24))

    for _ in range(20):
        if not isinstance(keys.controller, People):
            keys.burst("⎋⎋⎋P")
        keys.burst("".join(random.choices("⏎⏎⏎⏎⎋⎋⇥↓↓↑←→drcxtp+-*0123a⌫", k=4)))

    assert keys.app.error is None
    assert chronicle.roster().own_and_errors()[1] == []
