"""Teaching rolls. Tyrus has Stamina 3, Drive 1 and no Law, and Suplex is 2 Power Points to him."""

import pytest

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.career.teaching import Subject, Teaching
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.teachers import Teacher
from sftui.store.chronicle import Chronicle
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keys import Keymap
from tests.rules.creation.making import BUILDER, PACKS, TYRUS, changed, on_disk
from tests.tui.keyboard import Blind

SENSEI = 'teachers = [{name = "Old Ma", role = "sensei"}]\n'
STAFF = 'teachers = [{name = "Bo", role = "staff", teaches = ["physical", "Drive 2", "Law"]}]\n'
FELLOW = 'teachers = [{name = "Cy", role = "fellow"}]\n'


@pytest.fixture
def chronicle(tmp_path):
    chronicle = Chronicle(tmp_path / "chronicle")
    chronicle.make()
    return chronicle


@pytest.fixture
def edit(chronicle, path, tyrus):
    """Opens Tyrus with more lines on his sheet. With none, leaves him and opens him again."""
    benches = []

    def open_on(lines=None, text=tyrus):
        for bench in benches:
            bench.close()
        if lines is not None:
            path.write_text(lines + text, "utf-8")
        benches[:] = [Workbench(path, PACKS, "sf20")]
        benches[0].look_in(chronicle.roster(), Ledger(chronicle, PACKS))
        return Blind(open_creation(benches[0], Keymap()))

    yield open_on
    benches[0].close()


def costs(path):
    return [line.cost for line in on_disk(path).ledger]


def learning(keys, name):
    return keys.tab_to("Maneuvers").type(f"/{name}⏎")


@pytest.mark.parametrize(
    ("typed", "paid"),
    [
        ("/stamina⏎+3", [9]),
        ("/stamina⏎+2", [12]),
        ("/stamina⏎+-", [12]),
        ("/stamina⏎+n", [12]),
        ("/stamina⏎+f678122⏎", [12]),  # the 1 cancels a success
        ("/stamina⏎+f678222⏎", [9]),
        ("/stamina⏎643", [9, 16, 30]),  # a roll for each dot, and none above 5
        ("/charisma⏎+", [4]),  # not the trainer's field
        ("/drive⏎31", [1, 4]),  # nor above the instructor's own 2
        ("/law⏎+1", [2]),
        ("/law⏎+0", [3]),
        ("/stamina⏎+⎋", []),
        ("/stamina⏎+7", []),  # more than the dice
        ("/stamina⏎+f678⏎", []),
    ],
)
def test_staff_need_as_many_successes_as_the_rating(edit, path, typed, paid):
    edit(STAFF).type(typed)
    assert costs(path) == paid


@pytest.mark.parametrize(("roll", "paid"), [("1", [9]), ("0", [12]), ("-", [])])
def test_three_power_points_cost_9_or_12_or_nothing(edit, path, tyrus, roll, paid):
    keys = edit(SENSEI, tyrus.replace('"Spinning Knuckle", ', ""))
    learning(keys, "spinning knuckle").type(roll)

    assert costs(path) == paid
    assert ("Spinning Knuckle" in on_disk(path).maneuvers) == bool(paid)


def test_a_roll_stands_through_undo_taking_back_and_leaving(edit, path):
    keys = edit(STAFF).type("/stamina⏎+2u")
    assert costs(path) == []
    assert "The earlier roll stands. Bo: 2 successes" in keys.type("+").said

    keys.type("-")
    edit().type("/stamina⏎+")

    assert costs(path) == [12]
    assert len(on_disk(path).lessons) == 1


def test_the_programs_dice_are_the_same_for_a_sheet_that_is_put_back(edit):
    first, again = (edit(STAFF).type("/stamina⏎+⏎").said for _ in range(2))
    assert first == again
    assert "Bo: " in first


def test_after_a_botch_the_calendar_counts_a_month(edit, path, chronicle):
    chronicle.calendar.write_text("day = 5\n", "utf-8")
    learning(edit(SENSEI), "suplex").type("-⎋u")

    chronicle.calendar.write_text("day = 34\n", "utf-8")
    assert "again from Year 1, month 2, day 5" in learning(edit(), "suplex").said

    chronicle.calendar.write_text("day = 35\n", "utf-8")
    learning(edit(), "suplex").type("1")
    assert costs(path) == [6]


def test_with_no_calendar_the_storyteller_says_that_a_month_has_passed(edit, path):
    keys = learning(edit(SENSEI), "suplex").type("-suplex⏎⏎")
    assert costs(path) == []

    keys.type("suplex⏎y1")
    assert costs(path) == [6]


def test_study_is_one_roll_of_eight_dice_and_undo_does_not_give_it_back(edit, path):
    keys = learning(edit('studies = ["Master Wen"]\n'), "suplex")
    assert "study, 8 dice" in keys.screen

    keys.type("1")
    assert costs(path) == [6]
    keys.type("⎋u")
    assert (costs(path), on_disk(path).studies) == ([], ())


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (STAFF, "should have a teacher"),
        (STAFF + 'scrolls = ["spinning knuckle"]\n', "from a scroll: 12 xp"),
        (STAFF + 'watched = ["Spinning Knuckle 3"]\n', "by watching: 12 xp"),
        (STAFF + 'watched = ["Spinning Knuckle 2"]\n', "should have a teacher"),
        (FELLOW, "from Cy: 12 xp"),
        ("", "Knows "),
    ],
)
def test_a_maneuver_that_costs_willpower_wants_a_teacher(edit, path, chronicle, tyrus, lines, said):
    fellow = 'name = "Cy"\nmaneuvers = ["Spinning Knuckle"]\nabilities = { instruction = 1 }\n'
    (chronicle.characters / "cy.toml").write_text(fellow, "utf-8")

    keys = learning(edit(lines, tyrus.replace('"Spinning Knuckle", ', "")), "spinning knuckle")

    assert said in keys.said
    assert costs(path) == [12]


def test_the_tick_gives_way_to_a_teacher_but_not_to_a_manager(edit, path):
    assert "names its teachers" in edit(SENSEI).type("t").said

    edit('teachers = [{name = "Di", role = "manager"}]\n').type("t/stamina⏎+")
    assert costs(path) == [9]


def test_a_pool_is_the_one_given_or_their_sheets_or_the_roles():
    own = {"Cy": changed(TYRUS, charisma=3, instruction=2), "Di": Sheet("Di", dice=4)}
    teaching, pupil = Teaching(BUILDER, own.get), changed(TYRUS, sensei=4, manager=1)
    teachers = [Teacher("Cy", dice=9), Teacher("Cy"), Teacher("Di"), Teacher("Ed")]
    teachers += [Teacher("Ed", "manager"), Teacher("Ed", "staff")]

    assert [teaching.pool(pupil, each) for each in teachers] == [9, 5, 4, 7, 4, 6]


def test_a_fellow_teaches_up_to_the_lower_of_their_rating_and_instruction():
    teaching = Teaching(BUILDER, {"Cy": changed(TYRUS, drive=4, instruction=2)}.get)
    pupil = Sheet("Ann", teachers=(Teacher("Cy", "fellow"),))

    taught = [bool(teaching.source(pupil, Subject("drive", to))) for to in (1, 2, 3)]
    assert taught == [True, True, False]


def test_in_warrior_another_styles_maneuver_wants_a_mentor_and_nobody_rolls(edit):
    library = PACKS.library("warrior")
    style = library.styles[0].name
    foreign = (m for m in library.maneuvers if not {style, "Any"} & {*m.power_points})
    other = next(m for m in foreign if m.power_points and not m.everyone)
    text = f'name = "Ann"\nruleset = "warrior"\nstyle = "{style}"\nexperience = 5\n'

    assert "should have a teacher" in learning(edit(STAFF, text), other.name).said
    keys = learning(edit(SENSEI, text), other.name)
    assert "teacher" not in keys.said
    assert other.name in keys.controller.sheet.maneuvers
