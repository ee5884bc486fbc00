"""What every screen has: the way home, help, the palette, its place, and keys to click."""

import pytest

from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.store.chronicle import Chronicle
from sftui.tui.creation.commands import open_creation
from sftui.tui.kit.keycaps import key_at
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER, entrant
from tests.tui.keyboard import Blind

SCREENS = {
    "the creator": ("J", "⎋⎋", "NAME"),
    "the roster": ("P", "⎋", "ROSTER"),
    "a replay": ("L", "⎋", "REPLAY"),
    "tournaments": ("B", "⎋", "TOURNAMENT"),
    "encounters": ("&l", "⎋&", "ENCOUNTER"),
    "notes": ("M", "⎋", "NOTES"),
    "home": ("&", "&", "SFTUI"),
}


def bottom(keys):
    return "\n".join(keys.lines[-3:])


@pytest.fixture
def demo(keyboard):
    session = Session()
    start_fight(session, Bout((entrant("marisol"), entrant("bogdan")), None, Terms(), seed=1))
    return keyboard(open_table(session, ROSTER, Keymap()), (80, 24))


def test_any_screen_is_two_keys_from_the_table_and_two_back(home):
    keys = home().burst("e⏎l⏎")
    table, steps = keys.controller, list(keys.session.timeline.steps)
    for screen, (there, back, word) in SCREENS.items():
        keys.burst(there)
        assert keys.controller.prompt.word == word, screen
        keys.burst(back)
        assert (keys.controller, table.dialogs, table.timeline.steps) == (table, [], steps), screen
        assert max(len(there), len(back)) <= 2


def test_each_screen_has_help_the_palette_its_place_and_the_way_home(home):
    keys = home().burst("e⏎")
    start = keys.controller.home
    for there, back, place in [
        ("", "", "Table"),
        ("J⎋", "⎋", "New character"),
        ("P", "⎋", "Roster"),
        ("L", "⎋", "Replay"),
        ("&l", "⎋&", "Encounters"),
    ]:
        screen = keys.burst(there).controller
        assert all(text in bottom(keys) for text in (place, "? help", ": all", "& home")), place
        assert keys.burst("?").controller.prompt.word == "HELP", place
        keys.burst("⎋:print⏎")
        assert screen.prompt.word == "PRINT", place
        assert keys.burst("⎋:home⏎").controller is start, place
        assert keys.burst("&").controller is screen, place
        keys.burst(back)


def test_the_palette_lists_only_what_works_there(home):
    keys = home().burst(":")
    labels = [str(item.label) for item in keys.controller.prompt.items]
    assert "The roster" in labels and "Undo" not in labels
    keys.burst("roster⏎:")
    assert {item.key for item in keys.controller.prompt.items}.isdisjoint({"q", "u"})


def test_an_unsaved_demo_waits_at_home_even_while_another_session_is_played(demo):
    table = demo.burst("a").controller
    steps, prompt = list(table.timeline.steps), table.prompt
    assert isinstance(demo.burst("&").controller, Home)
    assert "not saved" in demo.burst("q").said

    assert demo.burst("f").session.journal.folder == Chronicle.find().sessions_folder
    demo.burst("&↓⏎")
    assert (demo.controller, table.timeline.steps, table.prompt) == (table, steps, prompt)


def test_a_table_that_waits_gives_way_to_the_next_session(home):
    keys = home().burst("e⏎")
    first = keys.controller
    assert keys.burst("&c").controller is first
    keys.burst("&e⏎")
    Session.open(first.session.journal.path).close()  # its lock has been let go
    assert keys.controller is not first


def test_a_draft_that_was_left_for_home_is_taken_up_from_there(home):
    keys = home().burst("aMei⏎kung⏎4&a")
    assert (keys.controller.sheet.name, keys.controller.sheet.rating("strength")) == ("Mei", 4)


def test_an_encounter_that_was_left_for_home_is_saved(home, chronicle):
    home().burst("l⏎Alley⏎+thug⏎&v")
    assert "thug" in (chronicle.encounters / "alley.toml").read_text("utf-8")


def test_a_screen_that_a_command_opened_has_a_home_too(keyboard, tmp_path):
    bench = Workbench(tmp_path / "new.toml", ROSTER.packs, "sf20")
    keys = keyboard(open_creation(bench, Keymap())).burst("Mei⏎⎋&")
    assert keys.controller.chronicle.folder == Chronicle.find().folder
    assert keys.burst("⎋").controller.sheet.name == "Mei"


def test_the_players_view_has_help_and_no_way_out_of_it(demo):
    table = demo.burst("p?").controller
    assert table.prompt.word == "HELP"
    assert not any(word in demo.screen for word in ("Overrule", "Print", "Go home"))
    demo.burst("⎋&:print⏎")
    assert (demo.controller, table.is_public, table.prompt.word) == (table, True, "DO")


def test_the_encounters_and_who_is_here_have_the_whole_screen(home):
    keys = home().burst("l↓")
    assert keys.lines[0].startswith("╭ Encounter") and "They want the ledger." in keys.screen
    keys.burst("⎋e")
    assert keys.lines[0].startswith("╭ A new session")
    assert "○ Béla" in keys.click("Béla").screen


def test_a_click_on_a_hint_the_bottom_line_or_the_help_presses_that_key(demo):
    table = demo.controller
    demo.click("no card")
    assert table.prompt.fighter != next(iter(demo.state.fighters))
    demo.click("undo")
    assert table.prompt.fighter == next(iter(demo.state.fighters))
    demo.burst("↓").click("? help").click("Block")
    assert table.dialogs == []
    assert table.fight.play(next(iter(demo.state.fighters))).card == "Block"
    assert isinstance(demo.click("& home").controller, Home)
    assert demo.click("Go back").controller is table


@pytest.mark.parametrize(
    ("cap", "x", "name"),
    [
        ("→ ←", 2, "right"),
        ("→ ←", 4, "left"),
        ("↑↓", 3, "down"),
        ("Up/Down", 6, "down"),
        ("⏎", 5, "enter"),
        ("/", 2, "/"),
        ("ctrl+t", 3, "ctrl+t"),
        ("0-9", 3, ""),
        ("esc", 30, ""),
    ],
)
def test_the_key_under_the_pointer(cap, x, name):
    assert key_at([(f"  {cap}", "key"), (" does this ", "")], x) == name


def test_a_key_in_the_settings_wins_over_home_and_create():
    keymap = Keymap({"why": "&", "note": "J"})
    assert (keymap["home"], keymap["create"]) == ("", "")


def test_two_characters_of_one_name_are_warned_of_and_stay_two(home, chronicle):
    keys = home().burst("aAna⏎")
    assert "There is another Ana, in ana.toml." in keys.said
    keys.burst("kung⏎f⏎e")
    assert len(keys.controller.prompt.players) == 5
    keys.controller.prompt.here = set(range(5))
    party = Blind(keys.controller).type("⏎").state.party()
    assert len({fighter.sheet.id for fighter in party if fighter.sheet.name == "Ana"}) == 2
