"""`samples/season` was played with 0.1.0, and is never remade.

First night: Ana beat Odile in the Cup, and all three got 1 experience, but Caio's sheet had a
typing mistake. Second: Bruno was given his bout with Caio, and that never reached the sheets.
Third: Ana beat Bruno, which is accepted, and their rematch stands in its first turn.
"""

import shutil

import pytest

from sftui.chronicle.gathering import claims_of
from sftui.session.play.driver import Session
from sftui.session.telling.replay import load_timeline
from sftui.store.sheets import load_sheet
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.chronicle.keeping import PACKS
from tests.chronicle.storyteller import ACCEPT, CLOSE, NEXT, SECOND_WINS, SHEET, Storyteller

NAMES = ("Ana", "Bruno", "Caio")


@pytest.fixture
def season(samples, tmp_path):
    teller = Storyteller(shutil.copytree(samples / "season", tmp_path / "season"))
    teller.shuffle_dates()
    yield teller
    teller.quit()


def test_it_carries_on_in_mid_turn_and_loses_nothing(season):
    before = {path: path.read_bytes() for path in season.chronicle.sessions()}
    season.start("c")
    assert (season.session.question.fighter, season.session.state.turn) == ("Bruno", 1)
    assert (season.session.state.plays["Ana"].speed, season.said) == (3, "")

    season.type("d" + SECOND_WINS + ACCEPT + CLOSE).start(NEXT + "B⏎")
    assert [season.record(name) for name in NAMES] == [(2, 1), (2, 1), (0, 1)]
    assert [season.experience(name) for name in NAMES] == [2, 2, 1]
    assert (season.controller.prompt.pairing.sides, season.waiting()) == (("Ana", "Bruno"), [])
    assert all(path.read_bytes().startswith(data) for path, data in before.items())


def test_check_lists_what_it_left_unwritten(season, sftui):
    problems = sftui.json("check", season.chronicle.folder, status=1)["problems"]

    assert [problem["message"].partition(",")[0] for problem in problems] == [
        "Caio: +1 Experience",
        "Results for Bruno and Caio",
        "Results for Ana and Bruno",
    ]


def test_its_results_follow_their_characters(season):
    season.edit("Ana", 'name = "Ana"', 'name = "Anya"')
    season.file("Bruno").rename(season.file("b"))
    season.file("Caio").write_text(SHEET.format(name="Zoe"), "utf-8")
    season.start("n")

    assert [season.record(stem) for stem in ("Ana", "b", "Caio")] == [(2, 0), (1, 1), (0, 0)]
    assert [str(each.what) for each in season.waiting()] == [
        "Caio: 1 loss and +1 Experience, from 2026-12-26 and 2026-12-26-2"
    ]


def test_a_bout_that_it_wrote_can_be_corrected(season):
    season.start(NEXT + "B⏎↑↑⌫")

    assert (season.games(), season.record("Ana")) == ({"1-2": ("Bruno",)}, (1, 0))
    assert (season.experience("Ana"), season.sheet("Ana").tallies["temporary_glory"]) == (1, 5)
    assert season.type("⎋u").record("Ana") == (2, 0)


def test_results_that_it_wrote_from_a_copy_that_is_gone_are_not_added_unasked(season):
    season.start("n").quit()
    batches = load_timeline(season.chronicle.folder / "sessions/2026-12-26-2.toml")[0].events[-1]
    (batch,) = (change.id for change in batches.changes if change.fighter == "Bruno")
    rival = f'applied = ["5c1d74d76f-14f3", "{batch[:-4]}0000"]\n'
    season.file("Bruno").write_text(SHEET.format(name="Bruno") + rival, "utf-8")

    assert "another copy of that session" in season.start().notice
    assert season.record("Bruno") == (0, 1)


def test_the_ids_of_its_results_never_change(samples):
    timeline = load_timeline(samples / "season/sessions/2026-12-26.toml")[0]
    postings = [posting for claim in claims_of(timeline).written for posting in claim.postings]

    assert [posting.id for posting in postings] == [
        "7cc0a2eb19-c5a5ee",
        "87b3f7e52c-0dce7d",
        "87b3f7e52c-5c2331",
        "87b3f7e52c-eaea94",
    ]
    assert postings[0].batch == "2268c6afb3-a24b"  # as on Ana's sheet


def test_a_bout_that_it_wrote_is_fought_again_in_a_branch_and_counts_once(season):
    season.start("o↓↓⏎" + "Lbp" + SECOND_WINS + ACCEPT + CLOSE).start(NEXT)

    assert (season.games()["1-1"], season.record("Ana"), season.waiting()) == (
        ("Odile",),
        (1, 1),
        [],
    )


def test_undo_stops_at_a_bout_that_it_put_in_the_bracket(season):
    path = season.chronicle.folder / "sessions/2026-12-26.toml"
    data = path.read_bytes()
    path.write_bytes(data[: data.rindex(b"\n[[entry]]", 0, data.index(b"night-closed"))])

    assert "Clear it there" in season.start("o↓↓⏎u").said


def test_a_sheet_made_out_of_a_copy_does_not_inherit_the_results_of_one_that_is_gone(season):
    season.file("Ana").rename(season.file("zoe"))
    season.edit("zoe", 'name = "Ana"', 'name = "Zoe"')

    assert season.start("n").record("zoe") == (1, 0)
    assert "Ana: 1 win and +5 Temporary Glory, from 2026-12-26-3" in [
        str(e.what) for e in season.waiting()
    ]


def test_its_namesakes_in_two_folders_have_their_own_results(teller, samples, tmp_path):
    """In `samples/namesakes`, p/ivo.toml beat q/ivo.toml, and 0.1.0 gave neither an id."""
    folder = shutil.copytree(samples / "namesakes", tmp_path / "namesakes")
    table = open_table(Session.open(folder / "night.toml"), teller.chronicle.roster(), Keymap())
    teller.controller = table
    teller.type(CLOSE)

    sheets = [load_sheet(folder / each / "ivo.toml", PACKS).sheet for each in "pq"]
    records = [sheet.records["freestyle"] for sheet in sheets]
    assert [(record.wins, record.losses) for record in records] == [(1, 0), (0, 1)]
    assert sheets[0].id != sheets[1].id
