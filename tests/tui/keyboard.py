"""The real app in a headless terminal, driven by key presses from plain synchronous tests."""

import asyncio

from textual import events

from sftui.rules.views.table_view import STORYTELLER
from sftui.tui.kit.controller import shown_word
from sftui.tui.shell.app import SftuiApp
from tests.session.transcript import transcript

NAMED = {"⏎": "enter", "⎋": "escape", "⇥": "tab", "⌫": "backspace", " ": "space"}
NAMED |= {"←": "left", "→": "right", "↑": "up", "↓": "down"}


def words(line):
    return "".join(text for text, _ in line)


def key_names(keys):
    return [NAMED.get(key, key) for key in keys]


class Keyboard:
    def __init__(self, controller, size=(120, 36), ink=None):
        self.app = SftuiApp(controller, ink)
        self.presses = 0
        self._runner = asyncio.Runner()
        self._running = self.app.run_test(size=size)
        self._pilot = self._runner.run(self._running.__aenter__())

    def close(self):
        if self._running:
            running, self._running = self._running, None
            self._runner.run(running.__aexit__(None, None, None))
            self._runner.close()

    def type(self, keys):
        """Press each character in turn, and let the app settle. `⏎` is Enter: see NAMED."""
        return self.press(*key_names(keys))

    def press(self, *keys):
        self.presses += len(keys)
        self._runner.run(self._pilot.press(*keys))
        return self

    def burst(self, keys):
        """Queue every key before the app has read the first."""
        self.presses += len(keys)
        for key in keys:
            name = NAMED.get(key)
            self.app.post_message(events.Key(name or key, None if name else key))
        self._runner.run(self._pilot.pause())
        return self

    def paste(self, text):
        self.app.post_message(events.Paste(text))
        self._runner.run(self._pilot.pause())
        return self

    def click(self, text):
        """Click where `text` first stands on the screen."""
        y, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        self._runner.run(self._pilot.click(offset=(line.index(text), y)))
        self._runner.run(self._pilot.pause())
        return self

    def tick(self):
        """As the timer does, for a screen that follows a file."""

        async def tick():
            self.app._tick()

        self._runner.run(tick())
        return self

    def resize(self, width, height):
        self._runner.run(self._pilot.resize_terminal(width, height))
        return self

    def tab_to(self, title):
        """Go on to that step of the creation screen."""
        for _ in self.controller.steps:
            if self.controller.steps[self.controller.step].title != title:
                self.press("tab")
        assert self.controller.steps[self.controller.step].title == title, self.screen
        return self

    def count(self, keys):
        """Type, and say how many keys it took."""
        before = self.presses
        self.type(keys)
        return self.presses - before

    @property
    def lines(self):
        return self._runner.run(self._render())

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        """The prompt's word and its text, as drawn."""
        word = f" {shown_word(self.controller.prompt.word)} "
        return next(line for line in reversed(self.lines) if line.startswith(word)).strip()

    @property
    def controller(self):
        return self.app.controller

    @property
    def session(self):
        return self.controller.session

    @property
    def state(self):
        return self.session.state

    @property
    def said(self):
        """The message under the prompt, whole."""
        return words(self.controller.message)

    def log(self, viewer=STORYTELLER):
        return "\n".join(map(words, transcript(self.session.timeline, viewer)))

    def health(self, name):
        return self.state.fighters[name].pools["health"]

    def events(self, kind):
        return [event for event in self.session.timeline.events if isinstance(event, kind)]

    async def _render(self):
        await self._pilot.pause()
        return [strip.text for strip in self.app.screen._compositor.render_strips()]


class Blind(Keyboard):
    """The same keys with no app, which is far quicker. Its screen is only the panel."""

    def __init__(self, controller, size=(120, 36)):
        self._controller, self._width, self.presses = controller, size[0], 0

    def press(self, *keys):
        self.presses += len(keys)
        for key in keys:
            self.controller.press(key)
        return self

    def burst(self, keys):
        return self.type(keys)

    @property
    def controller(self):
        return self._controller

    @property
    def lines(self):
        panel = self.controller.prompt.panel(self._width)
        return list(map(words, (*panel.lines, *panel.footer))) if panel else []
