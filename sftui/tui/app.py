"""The Textual app: it hands each key to the desk, and shows that desk's screen."""

from textual import events
from textual.app import App
from textual.screen import Screen

from sftui.store.themes import default_theme
from sftui.tui.desk import Desk
from sftui.tui.ink import Ink
from sftui.tui.screens.board import BoardScreen
from sftui.tui.screens.desk import DeskScreen
from sftui.tui.table import Table
from sftui.tui.terminal import key_name
from sftui.tui.watch import WatchDesk

SECONDS_PER_TICK = 0.1


class SftuiApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, desk: Desk, ink: Ink | None = None) -> None:
        super().__init__(ansi_color=True)  # so that a theme can use the terminal's own colours
        self.desk = desk
        self.error: Exception | None = None
        """What stopped the app, for whoever ran it to deal with once the terminal is back."""
        self.ink = ink or Ink(default_theme())
        self._screen = self._screen_for(desk)

    def get_default_screen(self) -> Screen[None]:
        return self._screen

    async def on_event(self, event: events.Event) -> None:
        """Keys skip the focus chain, so each has taken effect before the next is read."""
        if isinstance(event, events.Key):
            if (name := key_name(event)) and self._screen.hears(name):
                self.desk.press(name)
                await self._follow_desk()
        elif isinstance(event, events.Paste):
            if not self._screen.is_too_small:
                self.desk.paste(event.text)
                await self._follow_desk()
        else:
            await super().on_event(event)

    async def on_desk_screen_changed(self) -> None:
        await self._follow_desk()

    def on_mount(self) -> None:
        self._ticker = self.set_interval(SECONDS_PER_TICK, self._tick, pause=not self.desk.is_busy)

    def _tick(self) -> None:
        if not self.desk.is_busy:
            self._ticker.pause()
        elif self.desk.tick():
            self._screen.redraw()

    def on_unmount(self) -> None:
        self.desk.prompt.close()
        self.desk.close()

    def _handle_exception(self, error: Exception) -> None:
        self.error = self.error or error
        super()._handle_exception(error)

    def _print_error_renderables(self) -> None:
        """Textual would print pages of traceback, with the table's secrets among its variables."""

    async def _follow_desk(self) -> None:
        following, self.desk.next_desk = self.desk.next_desk, self.desk
        if following is None:
            self.exit()
        elif following is self.desk:
            if following.is_busy:
                self._ticker.resume()
            self._screen.redraw()
        else:
            self.desk, self._screen = following, self._screen_for(following)
            is_first = len(self.screen_stack) == 1
            await (self.push_screen if is_first else self.switch_screen)(self._screen)

    def _screen_for(self, desk: Desk) -> DeskScreen:
        if isinstance(desk, Table | WatchDesk):
            return BoardScreen(desk, self.ink)
        # A fight starts sooner without these.
        from sftui.tui.creation.desk import CreationDesk
        from sftui.tui.home import Home
        from sftui.tui.replay import ReplayDesk
        from sftui.tui.screens.creation import CreationScreen
        from sftui.tui.screens.home import HomeScreen
        from sftui.tui.screens.replay import ReplayScreen

        if isinstance(desk, ReplayDesk):
            return ReplayScreen(desk, self.ink)
        if isinstance(desk, CreationDesk):
            return CreationScreen(desk, self.ink)
        assert isinstance(desk, Home)
        return HomeScreen(desk, self.ink)
