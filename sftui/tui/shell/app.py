"""The Textual app: it hands each key to the controller, and shows that controller's screen."""

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.timer import Timer

from sftui.store.themes import default_theme
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.render import Ink
from sftui.tui.shell.screens.base import BaseScreen
from sftui.tui.shell.screens.table import TableScreen
from sftui.tui.shell.terminal import key_name
from sftui.tui.table.table import Table

SECONDS_PER_TICK = 0.1
SECONDS_PER_LOOK = 0.5


class SftuiApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, controller: Controller, ink: Ink | None = None) -> None:
        super().__init__(ansi_color=True)  # so that a theme can use the terminal's own colours
        self.controller = controller
        self.error: Exception | None = None
        """What stopped the app, for whoever ran it to deal with once the terminal is back."""
        self.ink = ink or Ink(default_theme())
        self._screen = self._screen_for(controller)
        self._ticker: Timer | None = None
        self._seconds = 0.0

    def get_default_screen(self) -> Screen[None]:
        return self._screen

    async def on_event(self, event: events.Event) -> None:
        """Keys skip the focus chain, so each has taken effect before the next is read."""
        if isinstance(event, events.Key):
            if (name := key_name(event)) and self._screen.hears(name):
                self.controller.press(name)
                await self._follow_controller()
        elif isinstance(event, events.Paste):
            if not self._screen.is_too_small:
                self.controller.paste(event.text)
                await self._follow_controller()
        else:
            await super().on_event(event)

    async def on_base_screen_changed(self) -> None:
        await self._follow_controller()

    def on_mount(self) -> None:
        self._keep_time()

    def _tick(self) -> None:
        if self.controller.is_busy and self.controller.tick():
            self._screen.redraw()
        self._keep_time()

    def _keep_time(self) -> None:
        """No timer runs for an idle controller, and a slow one while it only watches a file."""
        controller, seconds = self.controller, 0.0
        if controller.is_busy:
            has_work = controller.errands or controller.prompt.is_busy
            is_slow = isinstance(controller, Table) and not has_work
            seconds = SECONDS_PER_LOOK if is_slow else SECONDS_PER_TICK
        if seconds != self._seconds:
            if self._ticker:
                self._ticker.stop()
            self._seconds = seconds
            self._ticker = self.set_interval(seconds, self._tick) if seconds else None

    def on_unmount(self) -> None:
        self.controller.prompt.close()
        self.controller.close()

    def _handle_exception(self, error: Exception) -> None:
        self.error = self.error or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print pages of traceback, with the table's secrets among its variables."""

    async def _follow_controller(self) -> None:
        following, self.controller.next_controller = (
            self.controller.next_controller,
            self.controller,
        )
        if following is None:
            self.exit()
        elif following is self.controller:
            self._screen.redraw()
        else:
            self.controller, self._screen = following, self._screen_for(following)
            is_first = len(self.screen_stack) == 1
            await (self.push_screen if is_first else self.switch_screen)(self._screen)
        self._keep_time()  # drawing may have made it busy

    def _screen_for(self, controller: Controller) -> BaseScreen:
        if isinstance(controller, Table):
            return TableScreen(controller, self.ink)
        # A fight starts sooner without these.
        from sftui.tui.creation.controller import CreationController
        from sftui.tui.players.watch import WatchController
        from sftui.tui.replay.controller import ReplayController
        from sftui.tui.shell.home import Home
        from sftui.tui.shell.screens.creation import CreationScreen
        from sftui.tui.shell.screens.home import HomeScreen
        from sftui.tui.shell.screens.players import WatchScreen
        from sftui.tui.shell.screens.replay import ReplayScreen

        if isinstance(controller, WatchController):
            return WatchScreen(controller, self.ink)
        if isinstance(controller, ReplayController):
            return ReplayScreen(controller, self.ink)
        if isinstance(controller, CreationController):
            return CreationScreen(controller, self.ink)
        if isinstance(controller, Home):
            return HomeScreen(controller, self.ink)
        from sftui.tui.people.controller import People  # and home without these
        from sftui.tui.shell.screens.people import PeopleScreen

        assert isinstance(controller, People)
        return PeopleScreen(controller, self.ink)
