"""Results arrive once, from whichever session holds them."""

import shutil

import pytest
from platformdirs import user_cache_path

from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.sessions.follower import Follower
from sftui.store.sheets import load_sheet
from sftui.tui.kit.keys import Keymap
from sftui.tui.players.watch import WatchController
from sftui.tui.shell import home
from sftui.tui.shell.routes import open_table
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import (
    ACCEPT,
    CLOSE,
    FIGHT,
    FIRST_WINS,
    NEXT,
    SECOND_WINS,
    SHEET,
    WIN,
    Storyteller,
)

FOR_KEEPS, WHAT_IF = "Lbp", "Lbw"


def test_a_note_in_an_older_session_hides_no_results_and_no_recap(teller):
    teller.start(NEXT + CLOSE).start(NEXT + WIN).start("o↓⏎" + "tThe belt⏎").start("e")

    assert (teller.record("Ana"), teller.record("Bruno")) == ((1, 0), (0, 1))
    assert "Ana wins" in teller.panel


@pytest.mark.parametrize("seed", range(3))
def test_nothing_rests_on_a_files_date_or_name(teller, seed):
    teller.start(NEXT + CLOSE).start(NEXT + WIN)
    last = teller.session.journal.path
    teller.quit()
    last = last.rename(last.with_stem("0-first-by-name"))
    teller.shuffle_dates(seed)

    assert teller.start("c").session.journal.path == last
    assert teller.start(NEXT).record("Ana") == (1, 0)


def test_carry_on_opens_the_session_that_was_played_last(teller):
    first = teller.start(NEXT + CLOSE).session.journal.path
    teller.start(NEXT + CLOSE).start("o↓⏎" + FIGHT)

    assert teller.start("c").session.journal.path == first


def test_the_chronicle_keeps_track_of_a_session_that_moves(teller, tmp_path):
    teller.start(NEXT + "W⏎" + WIN)

    assert teller.start("c").session.journal.path == tmp_path / "session.toml"
    assert teller.start(NEXT).record("Ana") == (1, 0)
    assert teller.waiting() == []


def test_a_moved_session_that_goes_missing_is_listed_until_it_is_forgotten(teller, tmp_path):
    teller.start(NEXT + WIN + "W⏎").quit()
    (tmp_path / "session.toml").unlink()

    assert "session.toml, which is not there" in teller.start().notice
    assert teller.start(NEXT).record("Ana") == (1, 0)
    assert teller.start("w⏎x").waiting() == []


@pytest.mark.parametrize("how", ["moved", "copied"])
def test_a_file_that_was_left_behind_does_not_bring_back_what_was_undone(teller, how):
    path = teller.start(NEXT + WIN).session.journal.path
    if how == "moved":
        teller.type("W⏎")
    else:
        shutil.copy(path, path.with_stem("backup"))
    teller.type("uu" + SECOND_WINS + "OX").start(NEXT)

    assert (teller.record("Ana"), teller.record("Bruno"), teller.waiting()) == ((0, 0), (0, 0), [])


def test_results_are_offered_until_they_are_accepted_or_declined(teller):
    teller.start(NEXT + FIGHT + FIRST_WINS).start("f").start("f")
    assert "have not been accepted" in teller.start().notice
    assert teller.type("e").controller.prompt.word == "RESULTS"
    assert teller.start("e⏎").controller.prompt.word == "TONIGHT"
    assert teller.record("Ana") == (1, 0)

    teller.type("⏎" + FIGHT + FIRST_WINS).start("w⏎oX")
    assert teller.start("e").controller.prompt.word == "TONIGHT"
    assert (teller.record("Ana"), teller.waiting()) == ((1, 0), [])


@pytest.mark.parametrize("accepted", ["", ACCEPT])
@pytest.mark.parametrize("pair", [("marisol", "bogdan"), ("imre", "sunniva")])
def test_a_fight_from_the_command_line_settles_the_last_one_first(teller, pair, accepted):
    path = teller.start(NEXT + FIGHT + "eh1-4" + FIRST_WINS + accepted).session.journal.path
    roster = teller.quit().chronicle.roster()
    bout = Bout(tuple(roster.find(name).entrant for name in pair), None)
    teller.controller = open_table(Session.open(path), roster, Keymap(), bout=bout)
    if not accepted:
        assert teller.controller.prompt.word == "RESULTS"
        teller.type("⏎")

    assert teller.session.state.fight == 2
    assert teller.start(NEXT).record("Ana") == (1, 0)
    assert teller.sheet("Ana").spent == {"health": 4}


def test_a_session_begun_outside_the_chronicle_is_tracked_once_its_characters_join(
    teller, tmp_path
):
    roster = teller.chronicle.roster()
    bout = Bout((roster.find("Ana").entrant, roster.find("Bruno").entrant), None)
    teller.controller = open_table(
        Session.open(tmp_path / "loose.toml"), roster, Keymap(), bout=bout
    )

    assert teller.type(FIRST_WINS + ACCEPT).start(NEXT).record("Ana") == (1, 0)


def test_a_what_if_is_marked_and_carry_on_opens_the_real_game(teller):
    real = teller.start(NEXT + WIN).session.journal.path
    assert teller.type(WHAT_IF + SECOND_WINS + ACCEPT + CLOSE).notice.startswith("WHAT-IF")

    assert teller.start("c").session.journal.path == real
    assert "a what-if" in teller.start("o").panel
    assert teller.start(NEXT).record("Ana") == (1, 0)


@pytest.mark.parametrize("parent", [CLOSE, ""])
@pytest.mark.parametrize(("again", "record"), [(FIRST_WINS, (1, 0)), (SECOND_WINS, (0, 1))])
def test_a_fight_that_is_fought_again_counts_once(teller, parent, again, record):
    teller.start(NEXT + WIN + parent + FOR_KEEPS + again + ACCEPT + CLOSE).start(NEXT)

    won, quickly, unhurt = 1, 1, 3
    assert (teller.record("Ana"), teller.record("Bruno")) == (record, record[::-1])
    assert teller.sheet("Ana").tallies.get("temporary_glory", 0) == record[0] * (
        won + quickly + unhurt
    )
    assert (teller.experience("Ana"), teller.waiting()) == (1, [])


def test_a_branch_that_is_abandoned_or_declined_takes_nothing_away(teller):
    teller.start(NEXT + WIN + CLOSE + FOR_KEEPS + SECOND_WINS).start("eX⏎")

    assert (teller.record("Ana"), teller.waiting()) == ((1, 0), [])


def test_a_result_whose_rival_has_been_deleted_is_a_question(teller):
    teller.start(NEXT + WIN + CLOSE + FOR_KEEPS + SECOND_WINS + ACCEPT + CLOSE)
    branch = teller.session.journal.path
    teller.quit()
    branch.unlink()

    assert "by a session that is gone" in teller.start().notice
    assert teller.type("w⏎x⏎x").record("Ana") == (0, 1)
    assert teller.waiting() == []


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda data: data + b"\n[[entry]]\nover", "half written"),
        (lambda data: data.replace(b'is = "fight-settled"', b"is = ?"), "damaged at line"),
    ],
)
def test_damage_is_told_of_at_home_and_in_the_next_session(teller, spoil, told):
    path = teller.start(NEXT + WIN).session.journal.path
    teller.quit()
    path.write_bytes(spoil(path.read_bytes()))

    assert told in teller.start().notice
    assert told in teller.type("n").said


def test_results_beyond_the_damage_arrive_once_it_is_mended(teller):
    path = teller.start(NEXT + WIN + "tMiddle⏎" + WIN).session.journal.path
    whole = teller.quit() and path.read_bytes()
    path.write_bytes(whole.replace(b'"Middle"', b"Middle"))
    assert teller.start(NEXT).record("Ana") == (1, 0)

    path.write_bytes(whole)
    assert teller.start(NEXT).record("Ana") == (2, 0)


def test_the_index_is_only_a_cache(teller, monkeypatch):
    for _ in range(3):
        teller.start(NEXT + WIN)
    teller.quit()
    for path in user_cache_path("sftui", appauthor=False).iterdir():
        path.write_bytes(b"spoilt")
    monkeypatch.setattr(home, "_BYTES_AT_ONCE", 1)

    assert teller.start().notice == "Reading the sessions: 2 to go."
    while teller.controller.is_busy:
        teller.controller.tick()
    assert "Results for Ana and Bruno" in teller.notice
    assert teller.type(NEXT).record("Ana") == (3, 0)


def test_a_clone_of_the_chronicle_keeps_its_own_books(teller, tmp_path):
    teller.start(NEXT + WIN).quit()
    clone = Storyteller(shutil.copytree(teller.chronicle.folder, tmp_path / "clone"))
    clone.start(NEXT).quit()

    assert (clone.record("Ana"), teller.record("Ana")) == ((1, 0), (0, 0))


@pytest.mark.parametrize("move", ["W⏎", FOR_KEEPS])
def test_the_players_screen_follows_play_to_another_file(teller, move):
    watch = WatchController(Follower(teller.start(NEXT + FIGHT).session.journal.path), Keymap())
    teller.type(move + SECOND_WINS)
    for _ in range(2):
        watch.tick()

    assert watch.view.result.winner == "Bruno"


def test_a_clone_does_not_write_to_the_original_through_a_session_kept_elsewhere(teller, tmp_path):
    teller.start(NEXT + "W⏎" + WIN).quit()
    clone = Storyteller(shutil.copytree(teller.chronicle.folder, tmp_path / "clone"))
    clone.start(NEXT).quit()

    assert (clone.record("Ana"), teller.record("Ana")) == ((1, 0), (0, 0))


@pytest.mark.parametrize(
    ("ending", "wounded"), [("", 0), (SECOND_WINS + "OX", 0), (SECOND_WINS + ACCEPT, 4)]
)
def test_a_branch_replaces_the_nights_wounds_only_once_something_in_it_counts(
    teller, ending, wounded
):
    teller.start(NEXT + WIN + CLOSE + FOR_KEEPS + "eh1-4" + ending).start("n")

    assert teller.sheet("Ana").spent.get("health", 0) == wounded


def test_two_nights_with_one_seed_are_two_nights(teller, write, tmp_path):
    pair = [write(f"{name}.toml", SHEET.format(name=name)) for name in ("Kim", "Lee")]
    for name in "ab":
        teller.play(tmp_path / f"{name}.toml", *pair, seed=1).type(FIRST_WINS + ACCEPT)
    teller.type(CLOSE).play(tmp_path / "a.toml", *pair).type(FIRST_WINS + "OX" + CLOSE)

    assert load_sheet(pair[0], PACKS).sheet.records["freestyle"].wins == 2
