"""A storyteller at the keyboard of a chronicle. No screen is drawn, so it is quick."""

import os
from random import Random

from sftui.chronicle.ledger import Ledger
from sftui.chronicle.waiting import waiting
from sftui.rules.model.sheet import Record
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import toml_files
from sftui.store.sheets import load_sheet
from sftui.store.tournaments import load_tournament
from sftui.tui.kit.dialogs import Meanwhile
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.home import Home
from sftui.tui.shell.routes import open_table
from tests.chronicle.keeping import PACKS
from tests.tui.keyboard import key_names, words

SHEET = """# As {name} wrote it.
name = "{name}"
chi = 3
willpower = 4
attributes = {{ strength = 3, dexterity = 3, stamina = 3 }}
techniques = {{ punch = 3, kick = 2, block = 2, athletics = 2 }}
"""
NEXT, FIGHT, ACCEPT, CLOSE = "e⏎", "n⏎", "O⏎", "E⏎⏎"
FIRST_WINS, SECOND_WINS = "ee1", "ee2"
WIN = FIGHT + FIRST_WINS + ACCEPT


class Storyteller:
    def __init__(self, folder, names=()):
        self.chronicle = Chronicle(folder)
        self.chronicle.make()
        self.controller = None
        for name in names:
            self.file(name).write_text(SHEET.format(name=name), "utf-8")

    def start(self, keys=""):
        """Quit, start the program again, and type."""
        self.quit()
        self.controller = Home(self.chronicle, self.chronicle.roster(), Keymap())
        return self.type(keys)

    def play(self, path, *sheets, seed=None):
        """As `sftui play SESSION FIGHTER FIGHTER`."""
        roster = self.quit().chronicle.roster()
        bout = Bout(tuple(roster.find(str(each)).entrant for each in sheets), None, seed=seed)
        self.controller = open_table(Session.open(path), roster, Keymap(), bout=bout)
        return self

    def type(self, keys):
        for key in key_names(keys):
            self.controller.press(key)
            while isinstance(self.controller.prompt, Meanwhile):
                self.controller.tick()
            self.controller.next_controller, self.controller = (
                self.controller,
                self.controller.next_controller,
            )
        return self

    def quit(self):
        if self.controller:
            self.controller.close()
        self.controller = None
        return self

    @property
    def said(self):
        return words(self.controller.message)

    @property
    def notice(self):
        return words(self.controller.standing_notice)

    @property
    def panel(self):
        panel = self.controller.prompt.panel(200)
        return "\n".join(map(words, [*panel.lines, *panel.footer]))

    @property
    def session(self):
        return self.controller.session

    def file(self, stem):
        return self.chronicle.characters / f"{stem.lower()}.toml"

    def edit(self, stem, old, new):
        text = self.file(stem).read_text("utf-8")
        assert old in text
        self.file(stem).write_text(text.replace(old, new, 1), "utf-8")

    def sheet(self, stem):
        return load_sheet(self.file(stem), PACKS).sheet

    def record(self, stem):
        """Wins and losses."""
        record = self.sheet(stem).records.get("freestyle", Record())
        return record.wins, record.losses

    def experience(self, stem):
        return self.sheet(stem).tallies.get("experience", 0)

    def games(self):
        (path,) = toml_files(self.chronicle.tournaments)
        return load_tournament(path).games

    def waiting(self):
        return waiting(Ledger(self.chronicle, PACKS))

    def files(self):
        paths = self.chronicle.folder.rglob("[!.]*")
        return {path: path.read_bytes() for path in paths if path.is_file()}

    def shuffle_dates(self, seed=0):
        random = Random(seed)
        for path in sorted(self.files()):
            os.utime(path, (moment := random.randrange(10**9), moment))
