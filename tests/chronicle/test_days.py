"""The day reaches the calendar once, and days heal everyone."""

import shutil

import pytest

from sftui.chronicle.days import today
from sftui.session.play.branching import branch
from sftui.store.calendars import load_calendar
from tests.chronicle.storyteller import CLOSE, NEXT, SHEET


@pytest.fixture
def dated(teller):
    """It is day 10 of a calendar that was written by hand."""
    teller.chronicle.calendar.write_text("# Ours.\nday = 10\n", "utf-8")
    return teller.start(NEXT)


def day(teller):
    return load_calendar(teller.chronicle.calendar).day


def set_day(teller, old, new):
    path = teller.chronicle.calendar
    path.write_text(path.read_text("utf-8").replace(f"day = {old}", f"day = {new}"), "utf-8")


def hurt(teller, name, levels):
    teller.file(name).write_text(
        SHEET.format(name=name) + f"[spent]\naggravated = {levels}\n", "utf-8"
    )


def test_with_no_calendar_days_write_none(teller):
    teller.start(NEXT + "Kd5⏎" + CLOSE)

    assert not teller.chronicle.calendar.exists() and not teller.session.timeline.passings


def test_the_day_follows_undo_and_redo_and_arrives_once(dated):
    assert day(dated.type("Kd5⏎Kd7⏎")) == 22
    assert day(dated.start("cu")) == 15
    assert day(dated.type("U" + CLOSE).start(NEXT).start()) == 22
    assert "# Ours." in dated.chronicle.calendar.read_text("utf-8") and dated.waiting() == []


def test_days_add_to_a_day_that_was_set_by_hand(dated):
    set_day(dated.type("Kd5⏎"), 15, 100)

    assert day(dated.type("Kd7⏎")) == 107
    assert day(dated.type("uu")) == 95


def test_a_copy_of_a_session_adds_nothing(dated):
    path = dated.type("Kd5⏎").session.journal.path
    shutil.copy(path, path.with_stem("copy"))

    assert day(dated.start()) == 15


def test_a_what_if_has_a_day_of_its_own(dated):
    before = dated.type("Kd5⏎").files()
    dated.type("LbwKd7⏎")

    assert today(dated.controller.ledger) == 22
    assert {path: data for path, data in dated.files().items() if path in before} == before
    assert day(dated.start()) == 15


def test_a_branch_replaces_the_days_that_came_after_it(dated):
    path, steps = dated.type("Kd5⏎").session.journal.path, len(dated.session.timeline.steps)
    timeline = dated.type("Kd6⏎Kd6⏎").session.timeline
    other = branch(path, timeline, steps, "", what_if=False)
    other.close()
    assert day(dated.start()) == 27  # looking into it changes nothing

    dated.start(f"o{other.journal.path.stem}⏎")
    assert today(dated.controller.ledger) == 15
    assert day(dated.type("Kd7⏎")) == 22 and day(dated.start()) == 22


def test_days_wait_for_a_calendar_that_cannot_be_read(dated):
    text = dated.type("Kd5⏎u").chronicle.calendar.read_text("utf-8")
    dated.chronicle.calendar.write_text(text + "oops", "utf-8")
    (waits,) = dated.type("U").waiting()
    assert "5 days" in str(waits.words)

    dated.chronicle.calendar.write_text(text, "utf-8")
    assert day(dated.start()) == 15


def test_a_calendar_that_is_begun_afresh_is_owed_nothing(dated):
    dated.type("Kd5⏎").chronicle.calendar.unlink()
    assert dated.start().waiting() == []

    dated.chronicle.calendar.write_text("day = 3", "utf-8")
    assert day(dated.start(NEXT + "Kd5⏎")) == 8


def test_days_heal_those_who_are_not_at_the_table(dated):
    hurt(dated, "Caio", 9)
    dated.type("Kd5⏎Kd4⏎u" + CLOSE)
    assert dated.sheet("Caio").spent["aggravated"] == 4
    assert dated.start(NEXT).sheet("Caio").spent["aggravated"] == 4


def test_someone_who_comes_late_has_healed_once(dated):
    hurt(dated, "Caio", 9)
    dated.type("Kd5⏎+caio⏎")
    assert dated.session.state.fighters["Caio"].pools["aggravated"] == 4

    assert dated.type("Kd3⏎" + CLOSE).sheet("Caio").spent["aggravated"] == 1


def test_a_month_pays_someone_who_is_away_once(dated):
    rich = "cash = 100\nbackgrounds = { resources = 2 }\n"
    dated.file("Caio").write_text(SHEET.format(name="Caio") + rich, "utf-8")

    assert dated.type("Kd20Kd1⏎" + CLOSE).start(NEXT).sheet("Caio").tallies["cash"] == 1300


def test_days_heal_someone_of_another_game(dated):
    text = 'ruleset = "rising-forces"\n' + SHEET.format(name="Caio") + "[spent]\nhealth = 3\n"
    dated.file("Caio").write_text(text, "utf-8")

    assert dated.type("Kd99⏎" + CLOSE).sheet("Caio").spent == {}
