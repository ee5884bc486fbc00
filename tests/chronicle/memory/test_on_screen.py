"""The search, the last meeting and the recap, by keys."""

import threading

import pytest

from sftui.chronicle.memory import Memory
from sftui.rules.model import events as ev
from sftui.rules.model.sheet import Sheet
from sftui.session.play.driver import Session
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.tui.chronicle import search
from sftui.tui.kit import recall
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.chronicle.storyteller import ACCEPT, FIGHT, FIRST_WINS, NEXT, SECOND_WINS
from tests.tui.keyboard import words


@pytest.fixture
def slow_disk(monkeypatch):
    """Sessions are read in the background, and only once the test calls this."""
    gate, read, before = threading.Event(), Memory.read, set(threading.enumerate())

    def slowly(memory, path):
        assert threading.current_thread() is not threading.main_thread()
        gate.wait()
        read(memory, path)

    def finish():
        gate.set()
        for thread in set(threading.enumerate()) - before:
            thread.join()

    monkeypatch.setattr(recall, "BYTES_AT_ONCE", 0)
    monkeypatch.setattr(Memory, "read", slowly)
    yield finish
    finish()


def test_when_did_we_last_meet_her_takes_at_most_three_keys(season, keyboard):
    keys = keyboard(season.start(NEXT).controller, (80, 24))
    used = keys.count("/")
    keys.paste("zilda")
    assert "Dona Zilda    Last seen in session 1, The weigh-in" in keys.screen

    used += keys.count("⏎")
    assert "The Association" in keys.screen and "Last seen in session 1" in keys.screen
    assert used <= 3


def test_someone_who_is_here_tonight_has_both_meetings(season):
    table = season.start(NEXT + "TThe bar⏎").controller
    table.override([ev.PersonEntered(table.roster.find("zilda").sheet)])

    assert "session 1, The weigh-in · Tonight, The bar" in season.type("/zilda").panel
    assert "Tonight" not in season.type("⎋u/zilda").panel


def test_someone_who_has_only_a_sheet_has_not_been_met(teller):
    assert "Bruno  Not met yet" in teller.start("e2⏎/bruno").panel


def test_a_hit_in_a_log_opens_the_replay_there_and_esc_comes_back(season, keyboard):
    table = season.start(NEXT).controller
    keys = keyboard(table, (80, 24)).type("/").paste("favour").type("⏎")
    replay = keys.controller

    assert replay.timeline.events[replay.position - 1] == ev.Noted("Inês owes her a favour", False)
    assert "Inês owes her a favour" in keys.screen and keys.said.startswith("Session 1")
    assert keys.type("n").said == 'Hit 1 of 1 for "favour".'
    assert keys.type("⎋").controller is table and "favour" in keys.prompt


def test_tonights_log_is_searched_as_it_stands(teller):
    teller.start(NEXT + "tA zebra⏎tAn okapi⏎u")
    assert "Nothing matches" in teller.type("/okapi").panel

    replay = teller.type("⎋U/zebra⏎").controller
    assert replay.timeline.events[replay.position - 1].text == "A zebra"
    assert teller.type("r").controller.prompt.word == "ROLL"


def test_a_hit_in_an_adventure_goes_to_that_scene_and_shows_the_players_nothing(season):
    season.start(NEXT + "/ice house⏎")
    state = season.session.state

    assert (state.story.scene, state.story.on_show, state.scene) == ("The quay", (), "")
    assert season.controller.dialogs == []
    assert season.type("u").session.state.story.adventure == ""


@pytest.mark.parametrize(
    ("typed", "page"),
    [
        ("dizzy", "Nobody is dizzied two turns running"),
        ("dragon punch", "Power Points"),
        ("noon", "Shuts at noon."),
        ("ana bruno", "Beat Bruno"),
        ("tuesday", "┃ The scales stand on a fish crate."),
    ],
)
def test_from_home_a_hit_is_read_and_no_file_changes(season, typed, page):
    home, files = season.start().controller, season.files()
    search.search(home, home.ledger, home.roster)

    assert page in season.type(f"{typed}⏎").panel
    assert season.files() == files


def test_from_home_a_person_leads_to_their_page_and_back(season, keyboard):
    home = season.start().controller
    search.search(home, home.ledger, home.roster)
    keys = keyboard(home).paste("zilda").type("⏎")

    assert keys.controller is not home and "A bookmaker" in keys.screen
    assert keys.type("⎋").controller is home


def test_a_walk_on_is_found_by_their_line(teller, keyboard):
    rui = Sheet("Rui", details={"concept": "A ferryman"})
    teller.start(NEXT + "TThe bar⏎").controller.override([ev.PersonEntered(rui)])

    assert "Scene: The bar" in keyboard(teller.start(NEXT + "/ferryman⏎").controller).screen


def test_the_demo_searches_its_own_log_and_nobodys_chronicle(season):
    season.controller = open_table(Session(), Roster(Packs()), Keymap())

    assert "Tonight" in season.type("tA zebra⏎/zebra").panel
    for typed in ("zilda", "noon", "favour"):
        assert "Nothing matches" in season.type(f"⎋/{typed}").panel


def test_keys_are_answered_while_the_sessions_are_read(season, slow_disk):
    table = season.start(NEXT + "/zilda↓").controller
    assert "Reading the sessions: 0 of 2" in season.panel and "keeps the book" in season.panel
    assert "Last seen" not in season.panel and table.errands

    slow_disk()
    table.tick()
    assert "Last seen in session 1" in season.panel and "Reading" not in season.panel
    assert not table.errands
    assert season.type("⏎").session.state.story.scene == "The weigh-in"


def test_last_seen_waits_for_nothing_and_leaves_tonight_out(season, slow_disk):
    table = season.start(NEXT + "TThe bar⏎").controller
    zilda = table.roster.find("zilda").sheet
    table.override([ev.PersonEntered(zilda), ev.PersonEntered(Sheet("Rui"))])
    assert recall.last_seen(table, table.ledger, zilda) == ""

    slow_disk()
    seen = [str(recall.last_seen(table, table.ledger, each)) for each in (zilda, Sheet("Rui"))]
    assert seen == ["Last seen in session 1, The weigh-in", ""]


def test_the_scene_says_when_someone_was_last_seen_with_no_key_at_all(season, keyboard):
    table = season.start(NEXT + "TThe bar⏎").controller
    table.override([ev.PersonEntered(table.roster.find("zilda").sheet)])

    assert "Last seen in session 1" in keyboard(table).screen


def test_a_long_draft_is_shown_whole_and_can_be_added_to(teller):
    secrets = [f"Secret {n}: {'and so on, ' * 20}the end." for n in range(10)]
    teller.start(NEXT).controller.override([ev.Shown("secret", text) for text in secrets])
    teller.type("E⏎")
    shown = " ".join(" ".join(map(words, teller.controller.prompt.panel(74).lines)).split())
    assert all(secret in shown for secret in secrets)

    teller.type("→ More.⏎").start("er")
    assert " ".join(teller.panel.split()).endswith("the end. More.")


def test_a_fight_that_went_on_after_all_has_one_result_in_the_recap(teller):
    teller.start(NEXT + FIGHT + FIRST_WINS).controller.override([ev.FightResumed()])
    teller.type(SECOND_WINS + ACCEPT).start("e")

    assert "Bruno wins" in teller.panel and "Ana wins" not in teller.panel
