"""A seeded monkey at the storyteller's controller."""

from random import Random

from textual.geometry import Size

from sftui.session.play.driver import Session
from sftui.store.themes import default_theme
from sftui.tui.chronicle.circuit.working import Working
from sftui.tui.kit.dialogs import Meanwhile
from sftui.tui.kit.keys import ACTIONS, Keymap
from sftui.tui.kit.render import Ink
from sftui.tui.panes.prompt import bar_lines
from sftui.tui.shell.app import SftuiApp
from sftui.tui.shell.routes import open_table
from tests.session.random_play import RandomPlayer
from tests.tui.conftest import ROSTER
from tests.tui.keyboard import key_names

ANY_KEY = [action.key for action in ACTIONS if action.key]
ANY_KEY += [*key_names("0123456789-=hlADé⏎⎋⌫←→↑↓"), "home", "f2"]
PLAYING = key_names("⏎⏎⏎⏎⏎⏎⏎⏎001122334567asdzxcgbmn.↓")
PHRASES = (
    *("+thug3⏎", "+Ana↓⏎⏎⏎", "+Bo⏎⏎⏎⏎⏎⏎", "+odi⏎", "_⏎abog⏎", "_↓⏎w", "_⏎c1", "_⏎h", "_⏎p"),
    *("_⏎rLefty⏎", "_↓⏎rOx⏎", "_1F", "_1*h", "_1*c1"),
    *("eh⏎0", "eh↓⏎5", "es↓⏎9", "ed⏎d", "ed⏎k", "ed⏎h↓⏎", "ep↓⏎←⏎", "eo→4⏎", "er1", "em⏎m-2⏎"),
    *("et⏎dex⏎0", "ee⏎", "r⏎per al⏎⏎", "r1wits⏎r⏎3⏎", "r2str⏎e5⏎", ":rest⏎", "k3", "o⏎b", "i⏎"),
)
CIRCUIT = (
    *("Kd2⏎↓⏎o", "Kd2⏎↓⏎i1⎋u", "Kd2⏎↓s1⏎", "Kd2⏎↓x⏎", "Kd2⏎⇥↓i⏎", "Kd4⏎/cup⏎r", "Kd2⏎a"),
    *("Ys2d2⏎↓⏎", "Yc+⏎↓ ⎋", "Yc+⏎⏎", "Ycxc⏎", "Kd2⏎⏎u"),
)
ON_THE_CIRCUIT = [*key_names("⏎⇥↓↓↑←oixsru/12 ?"), "end", "pagedown"]
SIZES = (Size(60, 15), Size(80, 21), Size(120, 33), Size(160, 45))


class Monkey:
    """It leans towards keys that carry a fight on, or it would never get past the first turn."""

    def __init__(self, seed, path):
        self.random = Random(seed)
        session = Session.open(path)
        RandomPlayer(seed).start(session, turns=self.random.choice((3, 10)))
        self.table = self.controller = open_table(session, ROSTER, Keymap(), guided=seed % 4 == 0)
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
        if self.controller.prompt.word in (
            "EXPORT",
            "BRANCH",
        ):  # the replay would write files anywhere
            key = "escape"
        self.pressed.append(key)
        self.controller.press(key)
        following, self.controller.next_controller = (
            self.controller.next_controller,
            self.controller,
        )
        self.controller = following or self.controller
        self.controller.prompt.text(), self.controller.prompt.hints()

    def draw(self):
        size = self.random.choice(SIZES)
        SftuiApp(self.controller, self.ink).get_default_screen().draw(size)
        bar_lines(self.controller, size.width, self.ink)
        self.controller.prompt.panel(size.width - 6)

    def _next_keys(self):
        luck = self.random.random()
        if (self.controller.dialogs or self.controller is not self.table) and luck < 0.2:
            return ["escape"]
        if luck > 0.94:
            return key_names(self.random.choice(PHRASES))
        return [self.random.choice(ANY_KEY if luck > 0.75 else PLAYING)]


def wait_for_the_circuit(controller):
    while isinstance(working := controller.prompt, Working | Meanwhile):
        if isinstance(working, Working):
            working.proposal.wait()
        controller.tick()


def on_the_circuit(table, seed, phrases):
    """Strays from each way into the circuit's screens. Returns the kinds of prompt that it met."""
    random, ink, met = Random(seed), Ink(default_theme()), set()
    for phrase in random.sample(CIRCUIT, phrases):
        for key in (*key_names(phrase), *random.choices(ON_THE_CIRCUIT, k=6)):
            if table.dialogs or key in phrase:
                table.press(key)
            met.add(type(table.prompt).__name__)
            size = random.choice(SIZES)
            bar_lines(table, size.width, ink)
            wait_for_the_circuit(table)
            table.prompt.panel(size.width - 6)
        SftuiApp(table, ink).get_default_screen().draw(random.choice(SIZES))
        for _ in range(len(table.dialogs)):
            table.press("escape")
        table.dialogs.clear()  # a proposal that was changed asks first
    return met
