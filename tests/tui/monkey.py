"""A seeded monkey at the storyteller's desk."""

from random import Random

from textual.geometry import Size

from sftui.session.driver import Session
from sftui.store.themes import default_theme
from sftui.tui.ink import Ink
from sftui.tui.keys import ACTIONS, Keymap
from sftui.tui.panes.prompt import bar_lines
from sftui.tui.screens.board import BoardScreen
from sftui.tui.wiring import open_table
from tests.session.random_play import RandomPlayer
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import key_names

ANY_KEY = [action.key for action in ACTIONS if action.key]
ANY_KEY += [*key_names("0123456789-=hlADé⏎⎋⌫←→↑↓"), "home", "f2"]
PLAYING = key_names("⏎⏎⏎⏎⏎⏎⏎⏎001122334567asdzxcgbmn.↓")
PHRASES = (
    *("+thug3⏎", "+Ana↓⏎⏎⏎", "+Bo⏎⏎⏎⏎⏎⏎", "+odi⏎", "_⏎abog⏎", "_↓⏎w", "_⏎c1", "_⏎h", "_⏎p"),
    *("eh⏎0", "eh↓⏎5", "es↓⏎9", "ed⏎d", "ed⏎k", "ed⏎h↓⏎", "ep↓⏎←⏎", "eo→4⏎", "er1", "em⏎m-2⏎"),
    *("et⏎dex⏎0", "ee⏎", "r⏎per al⏎⏎", "r1wits⏎r⏎3⏎", "r2str⏎e5⏎", ":rest⏎", "k3", "o⏎b", "i⏎"),
)
SIZES = (Size(60, 15), Size(80, 21), Size(120, 33), Size(160, 45))


class Monkey:
    """It leans towards keys that carry a fight on, or it would never get past the first turn."""

    def __init__(self, seed, path):
        self.random = Random(seed)
        session = Session.open(path)
        RandomPlayer(seed).start(session, turns=self.random.choice((3, 10)))
        self.table = self.desk = open_table(session, ROSTER, Keymap(), guided=seed % 4 == 0)
        self.table.commands["save_as"] = lambda: None  # it would name a file anywhere
        self.ink = Ink(default_theme())
        self.pressed = []

    def play(self, keys):
        while len(self.pressed) < keys:
            for key in self._next_keys():
                self.press(key)
                if self.random.random() < 0.05:
                    self.draw()

    def press(self, key):
        if self.desk.prompt.word in ("EXPORT", "BRANCH"):  # the replay would write files anywhere
            key = "escape"
        self.pressed.append(key)
        self.desk.press(key)
        following, self.desk.next_desk = self.desk.next_desk, self.desk
        self.desk = following or self.desk
        self.desk.prompt.text(), self.desk.prompt.hints()

    def draw(self):
        size = self.random.choice(SIZES)
        BoardScreen(self.desk, self.ink).draw(size)
        bar_lines(self.desk, size.width, self.ink)
        self.desk.prompt.panel(size.width - 6)

    def _next_keys(self):
        luck = self.random.random()
        if (self.desk.dialogs or self.desk is not self.table) and luck < 0.2:
            return ["escape"]
        if luck > 0.94:
            return key_names(self.random.choice(PHRASES))
        return [self.random.choice(ANY_KEY if luck > 0.75 else PLAYING)]
