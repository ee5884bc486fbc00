"""Playing on from here: the old file stays whole, and results reach a sheet exactly once."""

from copy import copy

import pytest
from msgspec import structs

from sftui.rules.career.changes import awarded
from sftui.rules.model.events import NightClosed, PoolSet
from sftui.rules.model.state import Terms
from sftui.session.play.branching import branch, has_stakes, is_what_if, was_closed
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.sheets import load_sheet
from tests.chronicle.keeping import PACKS, bring_in, catch_up, write_back
from tests.session.random_play import RandomPlayer
from tests.tui.conftest import entrant


def points(number):
    return awarded({"Ana": ["heroism"] * number})


@pytest.fixture
def ana(write):
    path = write("characters/ana.toml", 'name = "Ana"\nchi = 4\nexperience = 10\n')
    return lambda: load_sheet(path, PACKS)


@pytest.fixture
def old(ana, tmp_path):
    """In its first two steps, Ana arrives, earns 1 experience and spends 1 Chi."""
    session = Session.open(tmp_path / "sessions" / "night.toml")
    bring_in(session, structs.replace(ana().entrant, party=True))
    session.override([*points(1), PoolSet("Ana", "chi", 3)])
    yield session
    session.close()


@pytest.fixture
def play_on():
    opened = []

    def play_on(session, steps, what_if=False):
        path = session.journal.path
        before = path.read_bytes()
        opened.append(branch(path, session.timeline, steps, "here", what_if=what_if))
        assert path.read_bytes() == before
        opened[-1].next_sitting = lambda: len(opened)
        return opened[-1]

    yield play_on
    for session in opened:
        session.close()


@pytest.fixture
def on_the_sheet(ana):
    return lambda: (ana().sheet.tallies["experience"], ana().sheet.spent.get("chi", 0))


@pytest.mark.parametrize("seed", range(2))
def test_a_branch_asks_what_was_asked_at_that_point(play_on, tmp_path, seed):
    session, player = Session.open(tmp_path / "night.toml"), RandomPlayer(seed)
    player.start(session, turns=2)
    moments = [
        (len(session.timeline.steps), session.state.checkpoint(), copy(session.question))
        for _ in player.play(session)
    ]
    session.close()

    for steps, state, question in moments[:: len(moments) // 4]:
        new = play_on(session, steps)
        new.close()
        reopened = Session.open(new.journal.path)
        reopened.close()
        assert (reopened.state, reopened.question) == (state, question)


def test_results_that_were_written_after_the_branch_point_are_not_written_again(
    old, play_on, on_the_sheet
):
    write_back(old, [*points(2), PoolSet("Ana", "chi", 0)])
    assert on_the_sheet() == (13, 4)

    new = play_on(old, 2)
    assert write_back(new, points(4)) == []
    assert on_the_sheet() == (13 + 4, 1), "what is spent follows the branch"
    assert (catch_up(old), on_the_sheet()) == ([], (17, 1))


def test_results_that_were_written_before_it_are_not_either(old, play_on, on_the_sheet):
    write_back(old)
    write_back(play_on(old, 3), points(4))
    assert on_the_sheet() == (15, 1)


def test_results_that_were_waiting_for_a_broken_sheet_arrive_once(old, play_on, ana, on_the_sheet):
    path = old.journal.folder.parent / "characters" / "ana.toml"
    whole = path.read_text("utf-8")
    path.write_text('name = "Ana', "utf-8")
    assert write_back(old, points(2))
    path.write_text(whole, "utf-8")

    new = play_on(old, 2)
    assert catch_up(new) + catch_up(old) + write_back(new) == []
    assert on_the_sheet() == (13, 1)


@pytest.mark.parametrize("branch_first", [True, False])
def test_two_open_sessions_write_their_shared_past_once(old, play_on, on_the_sheet, branch_first):
    new = play_on(old, 2)
    first, second = (new, old) if branch_first else (old, new)

    assert write_back(first, points(2)) + write_back(second, points(4)) == []
    assert on_the_sheet() == (10 + 1 + 2 + 4, 1)


def test_a_branch_of_a_closed_night_knows_that_it_has_been_rewarded(old, play_on):
    write_back(old, [NightClosed("")])

    assert was_closed(play_on(play_on(old, 2), 2).timeline)


def test_a_what_if_writes_nothing_and_leaves_that_to_its_parent(old, play_on, on_the_sheet):
    what_if = play_on(old, 2, what_if=True)
    its_branch = play_on(what_if, 3)
    while what_if.undo():
        pass

    assert is_what_if(what_if.timeline)
    write_back(its_branch, points(4))
    assert on_the_sheet() == (10, 0)
    assert (write_back(old), on_the_sheet()) == ([], (11, 1))


def test_a_branch_of_a_tournaments_bout_is_that_bout(play_on, tmp_path):
    session, game = Session.open(tmp_path / "cup-night.toml"), ("cup.toml", "1-1", 0)
    start_fight(session, Bout((entrant("marisol"), entrant("bogdan")), None, Terms(game=game)))
    session.close()

    assert has_stakes(session.timeline, 1)
    assert play_on(session, 1).state.terms.game == game


def test_a_branch_of_a_file_that_was_saved_elsewhere_finds_the_sheets(
    old, play_on, on_the_sheet, tmp_path
):
    old.save_as(tmp_path / "far" / "away" / "night.toml")
    assert (write_back(play_on(old, 2)), on_the_sheet()) == ([], (11, 1))
