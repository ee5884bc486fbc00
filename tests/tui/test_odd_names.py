"""Markup and escape codes stay text, in every kind of file, on screen and in the commands."""

import os
import shutil

import pytest

from sftui.store.chronicle import Chronicle
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home

ODD = r"[/][b]\u001b]0;\u0007\u009b"
SHOWN = "[/][b]\ufffd]0;\ufffd\ufffd"
CODES = ("\x1b]", "\x07", "\x9b")
FILES = {
    "packs/odd.toml": f"""
        [[style]]
        name = "S{ODD}"
        [[maneuver]]
        name = "M{ODD}"
        technique = "punch"
        help = "{ODD}"
        effects = [{{ use = "mark", words = ["{ODD}"] }}]
    """,
    "characters/odd.toml": f"""
        name = "N{ODD}"
        style = "S{ODD}"
        concept = "{ODD}"
        maneuvers = ["M{ODD}", "unknown {ODD}"]
        "key {ODD}" = 1
    """,
    "encounters/odd.toml": f"""
        title = "T{ODD}"
        arena = {{ name = "A{ODD}", columns = 5, rows = 5 }}
        fighter = [{{ sheet = "odd" }}, {{ sheet = "thug", side = "{ODD}" }}]
        turn = [{{ "N{ODD}" = "M{ODD}" }}]
    """,
    "notes.toml": f'[[note]]\nabout = "{ODD}"\ntext = "{ODD}"',
}


@pytest.fixture
def chronicle(sftui, write, tmp_path, monkeypatch):
    """Its session has the codes themselves in it, as if another program had written it."""
    for name, text in FILES.items():
        write(name, text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SFTUI_CHRONICLE", str(tmp_path))
    assert sftui("run", "encounters/odd.toml", "--save", "clean.toml").exit_code == 0
    clean = (tmp_path / "clean.toml").read_text(encoding="utf-8")
    write("raw.toml", clean.replace(SHOWN, ODD))
    (tmp_path / "sessions").mkdir()
    shutil.copy("raw.toml", "sessions/[b]night.toml")
    return Chronicle(tmp_path)


def is_text(shown):
    as_typed = shown.replace(os.sep, "/")  # Windows turns the slash of a path
    return "[/][b]" in as_typed and not any(code in shown for code in CODES)


def test_in_the_commands(sftui, chronicle):
    for command in (
        "sheet odd",
        "cards odd",
        "maneuvers M[/][b]",
        "check characters/odd.toml",
        "run encounters/odd.toml",
        "simulate odd thug --fights 1",
        "replay raw.toml --text",
        "replay raw.toml --json",
        "sheet [/][b]\x1b]\x07",
        "[/][b]\x1b]\x07",
    ):
        assert is_text(sftui(*command.split(" ")).output), command


def test_on_the_screens(keyboard, chronicle):
    app = keyboard(Home(chronicle, chronicle.roster(), Keymap()))

    for there, back in (("v", "⎋"), ("M", "⎋"), ("d⏎", "qq"), ("L⏎", "⎋"), ("c", "")):
        assert is_text(app.type(there).screen), there
        app.type(back)
    assert is_text(app.paste("").type("t").paste("[/][b]\x1b]\x07").type("⏎").screen)
