"""A simulation, filling in on screen while the keys still work."""

import sys
from contextlib import redirect_stderr

from sftui.exchange.text.chances import bar, simulation_lines
from sftui.session.play.simulating import simulate
from sftui.session.play.starting import Bout
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import Dialog
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled

FIGHTS = 1000


class Simulating(Dialog):
    def __init__(self, controller: Controller, bout: Bout) -> None:
        """At a table, those who are there fight as they now are."""
        super().__init__(controller, keyword("SIMULATE"), "")
        state = controller.fight.state if isinstance(controller, Table) else None
        # Starting a process needs the real stderr, which Textual has replaced.
        with redirect_stderr(sys.__stderr__):
            self.simulation = simulate(bout, FIGHTS, table=state, start_method="spawn")

    @property
    def is_busy(self) -> bool:
        return not self.simulation.is_over

    def tick(self) -> None:
        self.simulation.poll(0)

    def close(self) -> None:
        self.simulation.cancel()

    def text(self) -> Line:
        done = self.simulation.tally.fights
        progress = [(bar(done / FIGHTS, 20), "health"), ("▏", "faint")] if self.is_busy else []
        said = msg(
            "{done} of {all} fights, with the autopilot on every side.", done=done, all=FIGHTS
        )
        return [*progress, *styled(said)]

    def hints(self) -> list[Hint]:
        return [("esc", msg("stop") if self.is_busy else msg("back"))]

    def press(self, key: Key) -> bool:
        if key.name not in ("escape", "enter"):
            return False
        if not self.is_busy:
            return self.finish(lambda: None)
        self.close()
        return True

    def panel(self, width: int) -> Panel:
        return Panel(msg("Who wins"), simulation_lines(self.simulation))
