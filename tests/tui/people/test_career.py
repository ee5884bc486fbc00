"""Teachers, cash and titles, on a person's page and at the table."""

import pytest

from sftui.chronicle.days import passing
from sftui.exchange import json_results
from sftui.exchange.html.printed_sheet import sheet_html
from sftui.rules.model import events as ev
from sftui.rules.model.teachers import Teacher


def add(chronicle, name, lines):
    path = chronicle.characters / f"{name}.toml"
    path.write_text(lines + path.read_text(encoding="utf-8"), encoding="utf-8")


def page(keys, name):
    return keys.type(f"P{name}⏎")


def test_teachers_are_named_linked_and_follow_a_rename(tonight, zilda, person):
    keys = page(tonight(), "ana").type("Tszilda⏎TtBo Lin⏎physical, drive 4⏎T2d7")
    staff = Teacher("Bo Lin", "staff", 7, {"Physical": 0, "Drive": 4})
    assert person("ana").teachers == (Teacher("Dona Zilda"), staff)

    links = keys.controller.prompt.profile.notes.links
    keys.type(f"{links.index('Dona Zilda') + 1}rZizi⏎")
    assert "Ana" in keys.controller.prompt.profile.notes.links
    assert person("ana").teachers == (Teacher("Zizi"), staff)

    keys.type("⎋T1x")
    assert person("ana").teachers == (staff,)


def test_a_list_of_teachers_with_a_mistake_is_not_written_over(tonight, chronicle, person):
    add(chronicle, "ana", 'cash = "$1,200"\nteachers = [{name = "Old Ma", role = "sensie"}]\n')

    assert "could not be read" in page(tonight(), "ana").type("TsBo Lin⏎").said
    assert "Old Ma" in (chronicle.characters / "ana.toml").read_text("utf-8")
    assert person("ana").tallies["cash"] == 1200


def test_cash_changes_at_the_table_and_on_the_page_and_counts_once(tonight, person, chronicle):
    keys = tonight("ana").type("e$⏎+500⏎e$⏎-200⏎u")
    assert keys.state.fighters["Ana"].sheet.tallies["cash"] == 500

    page(keys, "ana").type("$1,200⏎")
    assert person("ana").tallies["cash"] == 1200
    assert keys.state.fighters["Ana"].sheet.tallies["cash"] == 1200

    tonight("ana", file="two")
    file = chronicle.roster().find("ana")
    assert json_results.sheet(file)["cash"] == 1200
    assert "$1,200" in sheet_html(file.sheet, file.ruleset, [], "a4")
    assert "cash" not in json_results.sheet(chronicle.roster().find("cy"))


def test_a_month_of_the_calendar_pays_those_here_and_away(tonight, person, chronicle):
    chronicle.calendar.write_text("day = 25\n", "utf-8")
    for name in ("ana", "cy"):
        add(chronicle, name, "cash = 10\nbackgrounds = { resources = 3 }\n")
    table = tonight("ana").table

    table.override(passing(table.ledger, table.roster, 10))
    table.ledger.write_back([])

    assert [person(name).tallies["cash"] for name in ("ana", "cy")] == [3010, 3010]


def test_the_title_is_granted_at_the_table_or_on_the_page(tonight, person, chronicle):
    add(chronicle, "ana", "rank = 9\n")
    keys = tonight("ana", "cy").type("H⏎grant↓⏎")
    assert [each.sheet.titles for each in keys.state.fighters.values()] == [("World Warrior",), ()]

    page(keys, "ana").type("m⏎")
    assert person("ana").titles == ("World Warrior",)
    keys.type("x")
    assert person("ana").titles == ()
    keys.type("m⏎g")
    assert person("ana").titles == ("World Warrior",)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("side bets⏎d8f4", "a gain of $500"),
        ("side bets⏎d8f0", "a loss of $3,000"),
        ("side bets⏎d8f-", "a loss of $6,000"),
        ("books⏎d8f7", "the team lives as with Resources 5, on $50,000 a month"),
        ("losing streak⏎d8f0", "each member pays their own way: a month's allowance"),
    ],
)
def test_a_managers_roll_says_the_sum_and_changes_no_cash(tonight, chronicle, typed, told):
    chronicle.set_rules("sf20", ("team-books",))
    add(chronicle, "ana", "abilities = { manage = 2, bookie = 2 }\n")
    keys = tonight("ana").type(f"r⏎{typed}")

    events = keys.table.session.timeline.events
    assert [str(g) for e in events if isinstance(e, ev.RollGave) for g in e.gives] == [told]
    assert "cash" not in keys.state.fighters["Ana"].sheet.tallies


def test_a_managers_rolls_are_off_by_default(tonight):
    assert "Place side bets" not in tonight("ana").type("r⏎side").offered


def test_a_session_of_rising_forces_earns_six(tonight, chronicle, person):
    chronicle.set_rules("rising-forces", ())
    (chronicle.characters / "eli.toml").write_text(
        'name = "Eli"\nruleset = "rising-forces"\n', "utf-8"
    )

    tonight("eli").type("E2⏎⏎")

    assert person("eli").tallies["experience"] == 7
