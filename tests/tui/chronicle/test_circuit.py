"""The living circuit, from the storyteller's keys."""

from threading import Event

import pytest

from sftui.analysis import season as seasons
from sftui.chronicle import circuit, days
from sftui.rules.views.table_view import PUBLIC
from sftui.store.calendars import load_calendar
from sftui.tui.chronicle.circuit import switching
from sftui.tui.kit.controller import Panel
from sftui.tui.kit.dialogs import Dialog
from sftui.tui.kit.keys import Keymap
from sftui.tui.scene.unwritten import closed_night
from sftui.tui.shell.home import Home
from tests.tui.keyboard import Blind, words
from tests.tui.monkey import on_the_circuit, wait_for_the_circuit

CALENDAR = """seed = 7
id = "calendar01"
day = 1
"""
CUP = """
[[fixture]]
id = "cup"
name = "Town Cup"
day = 2
size = 2
"""
RIVAL = """name = "{name}"
id = "{id}"
rival = true
chi = 3
willpower = 4
attributes = {{ strength = 4, dexterity = 3, stamina = 2, wits = 2 }}
techniques = {{ punch = 4, kick = 2 }}
"""


class Patient(Blind):
    """It waits for each bar to fill, as a person does."""

    def press(self, *keys):
        for key in keys:
            super().press(key)
            wait_for_the_circuit(self.controller)
        return self


@pytest.fixture
def open_table(chronicle):
    tables = []

    def start(keys=Patient):
        home = Home(chronicle, chronicle.roster(), Keymap())
        home.press("e")
        tables.append(home.next_controller)
        return keys(tables[-1], (74, 24)).type("⏎")

    yield start
    for table in tables:
        table.close()


@pytest.fixture
def keys(chronicle, open_table):
    """The circuit is on, with two rivals, and tomorrow the only tournament of that week."""
    chronicle.calendar.write_text(f"{CALENDAR}circuit = true\n{CUP}", "utf-8")
    for name in ("Vex", "Wren"):
        sheet = RIVAL.format(name=name, id=f"{name.lower():0<10}")
        (chronicle.characters / f"{name.lower()}.toml").write_text(sheet, "utf-8")
    return open_table()


def files(chronicle):
    """The session's own lock and the caches apart."""
    return {path: path.read_bytes() for path in chronicle.folder.rglob("*.toml")}


def wins(sheet, *names):
    return [sum(record.wins for record in sheet(name).records.values()) for name in names]


def champion(keys):
    return keys.screen.rpartition("★")[2].strip()


def test_rivals_are_seen_before_they_are_written(chronicle, open_table):
    chronicle.calendar.write_text(CALENDAR, "utf-8")
    keys = open_table().type(":circuit⏎")
    before = files(chronicle)

    first = keys.type("1⏎").screen
    second = keys.type("r").screen
    assert second != first and files(chronicle) == before

    keys.type("⏎")
    rivals = [file.sheet.name for file in chronicle.roster().own() if file.sheet.rival]
    assert len(rivals) == 1 and all(name in second for name in rivals)
    assert load_calendar(chronicle.calendar).circuit


def test_a_game_with_no_ranks_says_why_it_has_no_circuit(chronicle, open_table):
    chronicle.set_rules("warrior", ())
    chronicle.calendar.write_text(CALENDAR, "utf-8")
    assert "has no Ranks" in open_table().type("Yc").said


def test_switched_off_days_pass_and_nobody_fights(chronicle, keys, sheet):
    keys.type("Ycx⎋Kd2⏎")
    assert not keys.controller.dialogs
    assert load_calendar(chronicle.calendar).day == 3
    assert wins(sheet, "Vex", "Wren") == [0, 0]


def test_days_with_no_tournament_ask_nothing(chronicle, keys):
    keys.type("Kd⏎")
    assert not keys.controller.dialogs
    assert load_calendar(chronicle.calendar).day == 2


def test_too_many_days_are_refused_before_any_is_worked_out(keys):
    assert "1 to 999" in keys.type("Yt9 1 1⏎").said


def test_leaving_changes_nothing_and_shows_the_players_nothing(chronicle, keys):
    before, seen = files(chronicle), keys.log(PUBLIC)
    assert "Town Cup" in keys.type("Kd2⏎↓⏎o⎋r").screen
    assert "does nothing" in keys.type("p").said
    assert not keys.controller.is_public
    keys.type("⎋y")
    assert not keys.controller.dialogs
    assert (files(chronicle), keys.log(PUBLIC)) == (before, seen)


def test_esc_asks_only_when_there_are_changes_to_lose(keys):
    assert not keys.type("Kd2⏎⎋").controller.dialogs
    for staying in ("⎋⏎", "⎋⎋"):
        assert "struck out" in keys.type("Kd2⏎↓x").type(staying).screen
        assert not keys.type("u⎋").controller.dialogs


def test_reading_and_writing_are_announced_before_they_hold_up_the_screen(chronicle, keys):
    table, before = keys.controller, files(chronicle)
    hasty = Blind(table).type("Kd2⏎")
    assert words(table.prompt.text()) == "Reading the sheets."
    wait_for_the_circuit(table)
    hasty.type("a")
    assert words(table.prompt.text()) == "Writing the sheets." and files(chronicle) == before

    hasty.type("Y")  # typed ahead
    assert "It is Year 1, month 1, day 3." in words(table.prompt.text())


@pytest.mark.parametrize("backing_out", ["⎋", "1⏎⎋"])
def test_backing_out_of_a_first_circuit_leaves_no_calendar(chronicle, open_table, backing_out):
    keys = open_table()
    before = files(chronicle)
    assert "No calendar was started." in keys.type("Yc").type(backing_out).said
    assert files(chronicle) == before and not keys.controller.dialogs

    assert "The circuit is on" in keys.type("Yc0").said and "Dockside Open" in keys.screen
    assert load_calendar(chronicle.calendar).circuit


def test_a_session_that_was_begun_to_prepare_asks_who_is_here_before_a_tournament(chronicle):
    chronicle.calendar.write_text(CALENDAR + CUP, "utf-8")
    home = Home(chronicle, chronicle.roster(), Keymap())
    Blind(home).type("Yd")
    keys = Blind(table := home.next_controller).type("⏎⏎")
    assert words(table.prompt.text()) == "Who is here?"
    keys.type("⏎")
    assert words(table.prompt.text()) == "Town Cup is today."
    assert "Ana" in [fighter.name for fighter in keys.state.party()]
    table.close()


def test_a_champion_by_mistake_has_earned_nothing_when_the_night_closes(keys):
    keys.type("Kd⏎Y⏎w⏎1⏎")
    mistaken = keys.screen.partition("★")[2].split()[0]
    (winner,) = {"Vex", "Wren"} - {mistaken}
    keys.type("⌫2⏎⎋E⏎⏎")
    told = [words(line) for each in closed_night(keys.controller) for line in each.lines]
    assert [line.partition(":")[0] for line in told if "$1,000" in line] == [winner]
    assert not any(line.startswith(f"{mistaken}: +") for line in told)


@pytest.mark.parametrize("use", ["+", "f⏎"])
def test_news_that_is_put_to_use_leaves_no_calendar_in_the_way(keys, use):
    keys.type("Ys1d2⏎a#")
    page = keys.controller.prompt
    while not page.items:
        keys.controller.tick()
    keys.press("pagedown").type(use)
    assert not keys.controller.dialogs


def test_undo_and_redo_work_in_the_bracket(keys):
    assert "★" in keys.type("Kd⏎Y⏎w⏎1⏎").screen
    assert "★" not in keys.type("u").screen
    assert "★" in keys.type("U").screen


def test_accepted_once_it_is_undone_by_one_key_and_stays_the_storytellers(chronicle, keys, sheet):
    winner = champion(keys.type("Kd2⏎"))
    keys.type("a")
    assert (wins(sheet, winner), sum(wins(sheet, "Vex", "Wren"))) == ([1], 1)
    assert load_calendar(chronicle.calendar).day == 3
    assert not any(word in keys.log(PUBLIC) for word in ("Vex", "Wren", "Town Cup"))

    keys.type("u")
    assert wins(sheet, "Vex", "Wren") == [0, 0]
    assert load_calendar(chronicle.calendar).day == 1


def test_an_accepted_season_offers_keys_only_where_they_work(chronicle, keys):
    assert keys.type("Kd2⏎a").said.endswith("# has the news; u takes it all back.")

    later = CUP.replace("cup", "open").replace("Town Cup", "Town Open").replace("2", "3", 1)
    keys.type("u")
    chronicle.calendar.write_text(chronicle.calendar.read_text("utf-8") + later, "utf-8")
    keys.type("Y↓⏎wa")
    assert "Single elimination" in keys.screen and load_calendar(chronicle.calendar).day == 3
    assert keys.said == "Written: 1 tournament, 1 bout."


def test_an_overturned_bout_reaches_the_sheets_and_can_be_taken_back(keys, sheet):
    winner = champion(keys.type("Kd2⏎"))
    (loser,) = {"Vex", "Wren"} - {winner}
    assert champion(keys.type("↓⏎o⎋")) == loser
    assert champion(keys.type("u")) == winner
    keys.type("⏎o⎋a")
    assert wins(sheet, loser, winner) == [1, 0]


def test_a_tournament_that_is_struck_out_is_not_fought(chronicle, keys, sheet):
    assert "struck out" in keys.type("Kd2⏎↓x").screen
    keys.type("a")
    assert wins(sheet, "Vex", "Wren") == [0, 0]
    assert load_calendar(chronicle.calendar).day == 3


def test_a_character_takes_the_place_of_a_pinned_rival(keys, sheet):
    keys.type("Kd2⏎↓s1/Wren⏎ia")
    assert sheet("Wren").pinned and not sheet("Wren").records
    assert [sheet(name).records["freestyle"].matches for name in ("Ana", "Vex")] == [1, 1]


def test_one_who_is_sent_from_the_calendar_can_be_called_back(keys, sheet):
    assert "sent: Ana" in keys.type("Ys1").screen
    assert "Ana" in keys.type("d2⏎↓⏎").screen
    assert "Ana" not in keys.type("s1").screen
    keys.type("⎋a")
    assert not sheet("Ana").records


def test_a_sheet_that_changes_meanwhile_brings_a_new_proposal(chronicle, keys, sheet):
    keys.type("Kd2⏎")
    path = chronicle.characters / "vex.toml"
    path.write_text(path.read_text("utf-8").replace("strength = 4", "strength = 5 "), "utf-8")
    assert "have changed" in keys.type("a").said
    assert wins(sheet, "Vex", "Wren") == [0, 0]
    keys.type("a")
    assert sum(wins(sheet, "Vex", "Wren")) == 1


def test_the_bar_answers_keys_and_esc_stops_it(chronicle, keys, monkeypatch):
    def slowly(*args, **more):
        go_on.wait(10)
        return seasons.season_of(*args, **more)

    go_on, before, table = Event(), files(chronicle), keys.controller
    monkeypatch.setattr(circuit, "season_of", slowly)
    hasty = Blind(table).type("Kd2⏎⏎a")
    working = table.prompt
    assert table.is_busy and "2 days on the circuit" in words(working.text())

    hasty.type("⎋")
    go_on.set()
    assert working.proposal.wait() is None
    assert not table.dialogs and files(chronicle) == before


def test_a_page_pins_a_rival_and_takes_them_off_the_circuit_and_back(keys, sheet):
    page = Blind(keys.type("P").controller.next_controller).type("Vex⏎")
    page.type("i")
    assert sheet("Vex").pinned
    page.type("v")
    assert (sheet("Vex").rival, sheet("Vex").pinned, sheet("Vex").part) == (
        False,
        False,
        "opponent",
    )
    page.type("v")
    assert sheet("Vex").rival


def test_any_keys_leave_a_circuit_in_which_each_win_is_a_loss(chronicle, keys, monkeypatch):
    for few in ("USUAL", "A_FEW", "MOST"):
        monkeypatch.setattr(switching, few, 1)
    monkeypatch.setattr(days, "series_of", lambda *_: [])
    cups = (CUP.replace('"cup"', f'"cup{n}"').replace("day = 2", f"day = {n}") for n in (4, 6, 8))
    chronicle.calendar.write_text(chronicle.calendar.read_text("utf-8") + "".join(cups), "utf-8")

    met = on_the_circuit(keys.controller, seed=1, phrases=9)

    assert {"Working", "Outcome", "ProposedBracket"} <= met
    everyone, errors = chronicle.roster().own_and_errors()
    records = [record for file in everyone for record in file.sheet.records.values()]
    assert not errors
    assert sum(record.wins for record in records) == sum(record.losses for record in records)


def test_a_bracket_has_all_of_a_wide_screen(chronicle, keys, keyboard):
    name = "Vex of the Very Long Name, Third Daughter of the Lighthouse"
    (chronicle.characters / "vex.toml").write_text(
        RIVAL.format(name=name, id="vex0000000"), "utf-8"
    )
    assert f"▸{name}" in keyboard(keys.type("Kd2⏎↓⏎").controller, (160, 30)).screen


def test_all_of_an_item_that_runs_on_is_in_view(keys, keyboard):
    class Long(Dialog):
        hints, press = list, lambda self, key: False

        def panel(self, width):
            return Panel("", [[(f"line {n}.", "")] for n in range(60)], 40, runs_on=2)

    keys.controller.ask(Long(keys.controller, "NEWS", ""))
    screen = keyboard(keys.controller, (80, 24)).screen
    assert "▸ line 40." in screen and "line 42." in screen


def test_a_tournament_from_home_asks_who_is_here_if_the_open_session_has_nobody(chronicle):
    chronicle.calendar.write_text(CALENDAR, "utf-8")
    home = Home(chronicle, chronicle.roster(), Keymap())
    Blind(home).type("Yd")
    Blind(first := home.next_controller).type("⏎")
    first.close()
    home = Home(chronicle, chronicle.roster(), Keymap())
    Blind(home).type("B⏎Cup⏎")
    table = home.next_controller
    assert words(table.prompt.text()) == "Who is here?"
    assert len(table.ledger.session_paths()) == 1
    table.close()
