"""The players' screen: all of `sftui watch`, and the laptop's while it is turned to them."""

from textual.geometry import Size

from sftui.tui.panes.layout import Plan
from sftui.tui.shell.screens.fight import FightScreen


class PlayersBoard:
    def __init__(self, screen: FightScreen) -> None:
        self.screen = screen

    def draw(self, room: Size) -> Plan:
        return FightScreen.draw(self.screen, room)


class WatchScreen(FightScreen):
    def draw(self, room: Size) -> Plan:
        return PlayersBoard(self).draw(room)
