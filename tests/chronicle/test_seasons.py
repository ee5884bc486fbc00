"""A season reaches the sheets at once and exactly once, and undo takes it back whole."""

import shutil
from threading import Event
from unittest.mock import Mock

import pytest
from msgspec import structs

from sftui.chronicle.circuit import Circuit, Stale
from sftui.chronicle.days import today
from sftui.chronicle.proposal import Proposal
from sftui.chronicle.waiting import waiting
from sftui.rules.basics.errors import InputError
from sftui.rules.career.growth import growth_between
from sftui.rules.career.rank import with_matches
from sftui.rules.model import events as ev
from sftui.rules.model.season import Growth, Season
from sftui.rules.model.sheet import Gains, Purchase, RankedBout, Record, Sheet, Standing
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.branching import branch
from sftui.session.telling.log import Log
from sftui.session.telling.narration import narrate
from sftui.store.calendars import load_calendar
from tests.chronicle.storyteller import CLOSE, NEXT, SHEET, WIN
from tests.tui.keyboard import words

RIVAL = 'id = "{id}"\nrival = true\npart = "opponent"\nrank = 1\nexperience = 2\n'
CAIO = Sheet("Caio", id="caio", rival=True, details={"part": "opponent"})
WOUND = {"health": 1, "aggravated": 1}
STRENGTH = Purchase("rating", "strength", 12, 4)


def won(who, wins=1, *purchases, **tallies):
    gains = Gains(tallies, {"freestyle": Record(wins=wins)})
    return Growth(who, gains, purchases=purchases)


@pytest.fixture
def circuit(teller):
    """It is day 10, and Rita is a rival."""
    teller.chronicle.calendar.write_text(
        'day = 10\nseed = 1\ncircuit = true\nid = "ours"\n', "utf-8"
    )
    teller.file("rita").write_text(SHEET.format(name="Rita") + RIVAL.format(id="rita"), "utf-8")
    return teller.start(NEXT)


def gathered(teller):
    return Circuit(teller.controller.ledger, teller.controller.roster)


def accept(teller, *growth, newcomers=(), days=30, circuit=None):
    circuit = circuit or gathered(teller)
    day = circuit.calendar.day
    names = {each.id: each.id for each in (*growth, *newcomers)}
    season = Season(day, day + days, names, growth=growth, newcomers=newcomers)
    teller.controller.change(lambda: circuit.accept(season))
    return teller


def day(teller):
    return load_calendar(teller.chronicle.calendar).day


def id_of(teller, name):
    return next(who for who, sheet in gathered(teller).sheets.items() if sheet.name == name)


def sheets(teller):
    return {path: path.read_bytes() for path in teller.chronicle.characters.glob("*.toml")}


def test_a_season_arrives_at_once_and_follows_undo_and_redo(circuit):
    before, steps = circuit.sheet("rita"), len(circuit.session.timeline.steps)
    accept(circuit, won("rita", 5, STRENGTH, experience=13), newcomers=(CAIO,))
    after, rita = sheets(circuit), circuit.sheet("rita")

    assert len(circuit.session.timeline.steps) == steps + 1
    assert circuit.record("rita") == (5, 0) and rita.tallies == {"rank": 2, "experience": 3}
    assert rita.rating("strength") == 4 and day(circuit) == 40 and circuit.sheet("caio").rival

    circuit.start("cu")
    assert circuit.sheet("rita") == before and day(circuit) == 10
    assert not circuit.file("caio").exists()

    circuit.type("U" + CLOSE).start(NEXT).start()
    assert circuit.sheet("rita") == rita and sheets(circuit).keys() == after.keys()
    assert day(circuit) == 40 and circuit.waiting() == []
    assert circuit.file("rita").read_text("utf-8").startswith("# As Rita wrote it.")


def test_a_season_is_one_line_of_the_log_and_none_of_the_players(circuit):
    timeline = accept(circuit, newcomers=(CAIO,), days=0).session.timeline
    place = [*map(type, timeline.events)].index(ev.SeasonPassed)

    assert [*map(words, narrate(timeline.events[place]))] == ["On the circuit: 1 newcomer"]
    assert Log(timeline).events(PUBLIC)[place] is None


def test_a_copy_of_the_session_adds_nothing(circuit):
    path = accept(circuit, won("rita"), newcomers=(CAIO,)).session.journal.path
    after = sheets(circuit)
    shutil.copy(path, path.with_stem("copy"))

    assert sheets(circuit.start()) == after


def test_a_season_adds_to_a_renamed_sheet_that_was_edited_by_hand(circuit):
    accept(circuit, won("rita", experience=3)).type("u")
    circuit.edit("rita", "experience = 2", "experience = 20")
    circuit.edit("rita", '"Rita"', '"Margarida"')
    circuit.file("rita").rename(circuit.file("margarida"))

    assert circuit.type("U").experience("margarida") == 23
    assert circuit.type("u").experience("margarida") == 20


def test_a_season_waits_for_a_broken_sheet(circuit):
    text = accept(circuit, won("rita", 2)).type("u").file("rita").read_text("utf-8")
    circuit.file("rita").write_text(text + "oops", "utf-8")
    (waits,) = circuit.type("U").waiting()
    assert "Rita: 2 wins" in str(waits.words)
    assert "rita" not in gathered(circuit).sheets and gathered(circuit).left_out

    circuit.file("rita").write_text(text, "utf-8")
    assert circuit.start().record("rita") == (2, 0)


def test_a_deleted_rival_does_not_come_back(circuit):
    accept(circuit, newcomers=(CAIO,), days=0).file("caio").unlink()

    assert not circuit.start("c").file("caio").exists()
    assert not circuit.type("uU").file("caio").exists()
    assert "caio" not in gathered(circuit).sheets


def test_the_results_of_several_deleted_rivals_are_dropped_together(circuit):
    accept(circuit, won("rita"), newcomers=(CAIO,))
    for name in ("rita", "caio"):
        circuit.file(name).unlink()

    assert len(circuit.start().waiting()) == 2
    assert circuit.type("w⏎X").waiting() == [] and not circuit.start().file("caio").exists()


def test_a_newcomer_waits_until_their_sheet_can_be_written(circuit, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(
            "sftui.store.sheet_writer.create_sheet", Mock(side_effect=InputError("Full."))
        )
        (waits,) = waiting(accept(circuit, newcomers=(CAIO,), days=0).controller.ledger)

    assert waits.cause == "Full." and circuit.start().sheet("caio").rival


def test_a_newcomer_keeps_what_was_edited_between_undo_and_redo(circuit):
    accept(circuit, newcomers=(CAIO,), days=0).edit("caio", "rival", 'notes = "A limp"\nrival')

    assert not circuit.type("u").file("caio").exists()
    assert circuit.type("U").sheet("caio").details["notes"] == "A limp"


def test_a_newcomer_never_takes_the_file_of_a_namesake(circuit):
    ana = circuit.file("ana").read_bytes()
    accept(circuit, newcomers=(structs.replace(CAIO, name="Ana"),), days=0)
    accept(circuit, won("caio"))

    assert circuit.record("ana-2") == (1, 0) and circuit.file("ana").read_bytes() == ana


def test_a_copy_of_a_rival_under_another_name_is_someone_else(circuit):
    circuit.file("zita").write_text(SHEET.format(name="Zita") + RIVAL.format(id="rita"), "utf-8")
    accept(circuit, won("rita"), won(id_of(circuit, "Zita"), 2))

    assert (circuit.record("rita"), circuit.record("zita")) == ((1, 0), (2, 0))


def test_a_what_if_has_its_seasons_and_writes_none(circuit):
    before = circuit.type(WIN).files()
    accept(circuit.type("Lbw"), won("rita"), newcomers=(CAIO,))
    accept(circuit, won("rita"), won("caio", 3))
    there = gathered(circuit).sheets

    assert [there[who].records["freestyle"].wins for who in ("rita", "caio")] == [2, 3]
    assert today(circuit.controller.ledger) == 70
    after = circuit.start().files()
    assert len(after) == len(before) + 1 and before.items() <= after.items()


def test_a_branch_that_passes_the_same_days_replaces_the_season(circuit):
    accept(circuit, won("rita"))
    path, steps = circuit.session.journal.path, len(circuit.session.timeline.steps)
    accept(circuit, won("rita", 2), newcomers=(CAIO,))
    other = branch(path, circuit.session.timeline, steps, "", what_if=False)
    other.close()

    there = gathered(circuit.start(f"o{other.journal.path.stem}⏎")).sheets
    assert there["rita"].records["freestyle"].wins == 1 and "caio" not in there
    assert circuit.record("rita") == (3, 0)  # looking into it changes nothing

    accept(circuit, won("rita", 10)).start()
    assert circuit.record("rita") == (11, 0) and day(circuit) == 70
    assert not circuit.file("caio").exists() and circuit.waiting() == []


def test_someone_at_the_table_has_the_result_there_too_and_once(circuit):
    def at_the_table():
        return circuit.session.state.fighters["Ana"].sheet.records["freestyle"].wins

    ana = id_of(circuit.type(WIN), "Ana")
    assert gathered(circuit).sheets[ana].records["freestyle"].wins == 1
    accept(circuit, structs.replace(won(ana, 2), spent=WOUND))

    assert at_the_table() == 3
    circuit.type("u")
    assert at_the_table() == 1
    circuit.type("U")
    assert circuit.record("ana") == (2, 0)  # tonight's own waits for the night's end
    circuit.type(CLOSE).start()
    assert circuit.record("ana") == (3, 0) and circuit.sheet("ana").spent == WOUND


def test_what_tonight_earned_can_be_lost_off_screen(circuit):
    circuit.controller.override([ev.Earned("Ana", "temporary_glory", 3, "")])
    accept(circuit, won(id_of(circuit, "Ana"), temporary_glory=-2)).type(CLOSE)

    assert circuit.sheet("ana").tallies["temporary_glory"] == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda teller: teller.edit("rita", "experience = 2", "experience = 0"),
        lambda teller: teller.file("rita").unlink(),
        lambda teller: teller.edit("../calendar", "day = 10", "day = 11"),
        lambda teller: accept(teller, won("rita")),
    ],
)
def test_a_proposal_whose_grounds_have_changed_is_refused(circuit, change):
    was = gathered(circuit)
    change(circuit)
    before = circuit.files()

    with pytest.raises(Stale):
        accept(circuit, won("rita"), circuit=was)
    assert circuit.files() == before


def test_a_real_season_changes_nothing_until_it_is_accepted(circuit):
    there = gathered(circuit)
    circuit.controller.change(lambda: there.accept(there.seed(5).wait()))
    before, there = circuit.files(), gathered(circuit)
    season = there.propose(30).wait()
    assert season.held and circuit.files() == before

    circuit.edit("ana", "chi = 3", "chi = 4")  # she has no part in it
    circuit.controller.change(lambda: there.accept(season))
    for growth in season.growth:
        was, now = (each.sheets[growth.id].records for each in (there, gathered(circuit)))
        bouts = [bout for held in season.held for bout in held.bouts]
        wins = sum(bout.winner == growth.id for bout in bouts)
        assert sum(now.values(), Record()).wins == sum(was.values(), Record()).wins + wins

    for who, sheet in gathered(circuit.type("u")).sheets.items():
        tallies = {name: points for name, points in sheet.tallies.items() if points}
        assert not sheet.rival or structs.replace(sheet, tallies=tallies) == there.sheets[who]


def test_undo_puts_back_a_rank_that_was_written_by_hand(circuit):
    circuit.edit("rita", "rank = 1", "rank = 3")
    was = gathered(circuit).sheets["rita"]
    accept(circuit, growth_between(was, with_matches(was, {"freestyle": Record(wins=15)})))

    assert circuit.sheet("rita").tallies["rank"] == 4
    assert circuit.type("u").sheet("rita") == was


def test_undo_leaves_no_rank_on_a_file_that_only_tonights_bout_had_given_one(circuit):
    before = circuit.type(WIN).sheet("ana")
    was = gathered(circuit).sheets[id_of(circuit, "Ana")]
    assert ("rank" in before.tallies, was.tallies["rank"]) == (False, 1)
    accept(circuit, growth_between(was, with_matches(was, {"freestyle": Record(wins=5)})))

    assert circuit.sheet("ana").tallies["rank"] == 2
    assert circuit.type("u").sheet("ana").tallies == before.tallies


def test_a_cancelled_proposal_stops_and_has_no_season():
    begun = Event()

    def without_end(progress):
        while True:
            progress(1, 2)
            begun.set()

    proposal = Proposal(without_end)
    begun.wait()
    proposal.cancel()

    assert proposal.wait() is None and proposal.is_over and not proposal.error
    assert (proposal.done, proposal.total) == (1, 2)


def test_a_proposal_tells_why_it_failed():
    def refuse(progress):
        raise InputError("No.")

    proposal = Proposal(refuse)

    assert proposal.wait() is None and proposal.error == "No."


def test_a_deleted_rival_stays_deleted_when_the_ledgers_file_is_lost(circuit):
    accept(circuit, won("rita"), newcomers=(CAIO,)).file("caio").unlink()
    circuit.chronicle.ledger.unlink()

    assert not circuit.start().file("caio").exists()
    assert not circuit.start("cuU").file("caio").exists()


def test_undo_takes_away_the_lines_that_a_season_added(circuit):
    circuit.edit("rita", "experience = 2\n", "glory = 0  # for now\n")
    was, text = gathered(circuit).sheets["rita"], circuit.file("rita").read_text("utf-8")
    standing = {"freestyle": Standing(1, (RankedBout("win", 1),))}
    now = with_matches(was, {"freestyle": Record(wins=1)}, standing)
    now = structs.replace(now, tallies=now.tallies | {"experience": 9, "glory": 1})

    assert accept(circuit, growth_between(was, now)).sheet("rita").standings == standing
    assert circuit.type("u").file("rita").read_text("utf-8").strip() == text.strip()
