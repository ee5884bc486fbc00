import os
from random import Random

import pytest

from sftui.session.play.driver import Session
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.chronicle.conftest import chronicle, home, sheet
from tests.tui.keyboard import key_names

__all__ = ["chronicle", "home", "sheet"]

ZILDA = """# Met at the weigh-in.
name = "Dona Zilda"
concept = "keeps the book"
faction = "The Association"
dice = 6
"""
NOTES = """[[note]]
about = "Dona Zilda"
text = "Owes [[Ana]] money, and sleeps at [[The Quay|the quay]]."

[[note]]
about = "The Quay"
text = "Run by [[The Association]]."
"""


@pytest.fixture(autouse=True)
def _the_same_dice(monkeypatch):
    monkeypatch.setattr(os, "urandom", Random(1).randbytes)


@pytest.fixture
def zilda(chronicle):
    chronicle.notes.write_text(NOTES, "utf-8")
    (path := chronicle.characters / "zilda.toml").write_text(ZILDA, "utf-8")
    return path


class Keys:
    """A controller with no screen, for tests that do not look at one."""

    def __init__(self, controller):
        self.table = self.controller = controller

    def type(self, keys):
        for name in key_names(keys):
            now = self.controller
            now.press(name)
            self.controller, now.next_controller = now.next_controller, now
        return self

    def count(self, *keys_and_texts):
        """Every second one is a name or a note, which does not count."""
        self.type("".join(keys_and_texts))
        return len("".join(keys_and_texts[::2]))

    @property
    def state(self):
        return self.table.session.state

    @property
    def cast(self):
        return {sheet.name: sheet for sheet in self.state.story.cast}

    @property
    def said(self):
        return "".join(text for text, _ in self.controller.message)

    @property
    def offered(self):
        return [str(item.label) for item in self.controller.prompt.offered()]


@pytest.fixture
def tonight(chronicle):
    """Opens a session with those players' characters, and closes the last that it opened."""
    sessions = []

    def start(*party, file="one"):
        for session in sessions:
            session.close()
        sessions[:] = [Session.open(chronicle.sessions_folder / f"{file}.toml")]
        keys = Keys(open_table(sessions[0], chronicle.roster(), Keymap()))
        for name in party:
            keys.type(f"+{name}⏎")
        return keys

    yield start
    for session in sessions:
        session.close()


@pytest.fixture
def person(chronicle):
    return lambda name: chronicle.roster().find(name).sheet
