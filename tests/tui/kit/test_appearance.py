"""Themes, NO_COLOR, ASCII, wide characters and small terminals."""

import shutil
from pathlib import Path

import pytest
from msgspec import structs
from rich.cells import cell_len

import sftui as package
from sftui.rules.views.table_view import STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.starting import quick_bout, start_fight
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import bundled
from sftui.store.themes import bundled_theme, own_folder
from sftui.tui.kit.keys import Keymap
from sftui.tui.kit.render import user_ink
from sftui.tui.replay.controller import ReplayController
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import open_table
from sftui.words.ascii import legible, steady
from tests.tui.conftest import ROSTER, entrant


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("SFTUI_SETTINGS", str(tmp_path / "settings.toml"))
    return tmp_path / "settings.toml"


@pytest.fixture
def demo(keyboard, settings):
    """The demo, in the user's own looks."""

    def open_(size=(80, 24)):
        session = Session()
        start_fight(session, quick_bout(ROSTER, seed=1))
        ink = user_ink()[0]
        ink.pace = "off"
        return keyboard(open_table(session, ROSTER, Keymap()), size, ink)

    return open_


def styles(keys):
    assert keys.lines
    return {
        s.style for strip in keys.app.screen._compositor.render_strips() for s in strip if s.text
    }


def grounds(keys):
    return {style.bgcolor.name for style in styles(keys)}


def test_a_theme_is_worn_under_the_cursor_and_escape_takes_it_off(demo, settings):
    arcade, dark = (bundled_theme(name).background for name in ("arcade", "dark"))
    keys = demo().press("ctrl+t").burst("↓↓")
    assert grounds(keys) & {arcade, dark} == {dark}

    assert grounds(keys.burst("⎋")) & {arcade, dark} == {arcade}
    assert not settings.exists()


def test_a_theme_of_ones_own_is_chosen_and_remembered(demo, settings, samples):
    settings.write_text('# mine\n[keys]\nundo = "h"\n', "utf-8")
    own_folder().mkdir()
    shutil.copy(samples / "theme.toml", own_folder() / "dojo.toml")
    (own_folder() / "broken.toml").write_text('background = "mauvish"', "utf-8")

    keys = demo().press("ctrl+t")
    assert "broken.toml: background must be" in keys.said
    keys.click("Dojo")

    assert "#f6f1dc" in grounds(keys)
    assert user_ink()[0].theme.name == "Dojo"
    assert all(kept in settings.read_text("utf-8") for kept in ("# mine", 'undo = "h"'))


def test_settings_that_cannot_be_read_are_not_overwritten(demo, settings):
    settings.write_text("theme = [", "utf-8")
    keys = demo().press("ctrl+t").burst("↓↓⏎")

    assert "until you quit" in keys.said
    assert (keys.app.ink.theme.id, settings.read_text("utf-8")) == ("dark", "theme = [")


def test_a_theme_that_is_missing_is_named(settings):
    settings.write_text('theme = "ligth"', "utf-8")
    ink, (mistake,) = user_ink()

    assert (ink.theme.id, 'Did you mean "light"' in str(mistake)) == ("arcade", True)


def test_no_color_leaves_no_colour_and_a_cursor_that_shows(demo, settings, monkeypatch):
    settings.write_text('theme = "light"', "utf-8")
    monkeypatch.setenv("NO_COLOR", "1")
    keys = demo().burst("↓")

    assert all(s.color.is_default and s.bgcolor.is_default for s in styles(keys))
    strips = keys.app.screen._compositor.render_strips()
    assert any(s.style.reverse for strip in strips for s in strip if s.text.startswith("Jab"))


def test_ascii_is_switched_on_live_and_holds_on_every_screen(demo, keyboard, tmp_path):
    keys = demo().press("ctrl+t").burst("a")
    assert "Enter Jab" in keys.burst("↓").screen
    screens = [keys.burst(typed).screen for typed in ("aa", "⏎⏎⏎⏎", "?")]
    ink = user_ink()[0]
    replay = ReplayController(keys.session.timeline, STORYTELLER, Keymap())
    screens.append(keyboard(replay, (120, 36), ink).burst("→→→").screen)
    home = keyboard(Home(Chronicle(tmp_path), Chronicle(tmp_path).roster(), Keymap()), ink=ink)
    screens += [home.screen, home.burst("aZoë⏎").screen]

    assert [line for screen in screens for line in screen.split("\n") if not line.isascii()] == []


def test_every_sign_that_we_draw_has_a_stand_in():
    files = [*Path(package.__file__).parent.rglob("*.py"), *bundled("content").rglob("*.toml")]
    drawing = (p for p in files if p.stem != "pseudo" and "stat_blocks" not in p.parts)  # it reads
    signs = set().union(*(path.read_text("utf-8") for path in drawing))

    assert sorted(s for s in signs if not s.isascii() and "?" in legible(s)) == []


@pytest.mark.parametrize(
    ("text", "expected"), [("Inês Łuk", "Ines Luk"), ("山田 ×2", "???? x2"), ("e\u0301…", "e~")]
)
def test_a_stand_in_is_as_wide_as_what_it_stands_for(text, expected):
    assert (legible(text), cell_len(text)) == (expected, len(expected))


def test_only_what_an_encoding_lacks_is_replaced():
    assert legible("Inês ●○", "cp1252") == "Inês *."


def test_a_stand_in_keeps_the_new_line_or_the_colour_that_follows():
    assert legible("José\nAna…\x1b[0m") == "Jose\nAna~\x1b[0m"


def test_a_composed_emoji_is_drawn_at_a_width_that_terminals_agree_on():
    assert steady("👩\u200d🚒 ❤\ufe0f 👍🏽 क्\u200dष") == "👩 ❤  👍 क्\u200dष"


@pytest.mark.parametrize("command", ["sheet Marisol", "cards Marisol", "odds 5", "cards Zoë"])
def test_the_commands_print_ascii_when_asked(sftui, command):
    assert sftui("--ascii", *command.split()).output.isascii()
    assert not sftui(*command.split()).output.isascii()


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (120, 36)])
def test_wide_names_keep_the_columns_straight(table, size):
    def edges(file, *names):
        """The cell at which each frame, Health bar and column head stands."""
        fighters = [entrant(fighter) for fighter in ("Marisol", "Bogdan")]
        renamed = [
            structs.replace(f, sheet=structs.replace(f.sheet, name=name))
            for f, name in zip(fighters, names, strict=True)
        ]
        lines = table(*renamed, arena="Ring", size=size, file=file).lines
        assert {cell_len(line) for line in lines} == {size[0]}
        marks = ("│", "╮", "━", "Spd")
        return [
            [cell_len(line[:x]) for x in range(len(line)) if line.startswith(marks, x)]
            for line in lines
        ]

    assert edges("wide.toml", "山田太郎", "김철수") == edges("plain.toml", "Yamadata", "Cheols")


def test_a_terminal_too_small_says_so_plays_nothing_blind_and_recovers(demo):
    keys = demo()
    before = keys.screen

    assert "sftui needs 60×18; this is 40×10." in keys.resize(40, 10).screen
    assert keys.burst("a").state.plays["Marisol"].card is None
    assert "again" in keys.burst("q").screen
    assert len(keys.resize(1, 1).lines) == 1
    assert "which card?" in keys.resize(60, 18).screen
    assert keys.resize(80, 24).lines[:-2] == before.split("\n")[:-2]


def test_the_whole_home_menu_shows_at_80_by_24(keyboard, tmp_path, write):
    write("sessions/last.toml", "format = 1\n")
    keys = keyboard(Home(Chronicle(tmp_path), ROSTER, Keymap()), (80, 24))

    assert all(str(item.label) in keys.screen for item in keys.controller.prompt.items)
