"""The prompt when no fight is on."""

from collections.abc import Callable

from sftui.rules.career.aftermath import is_unsettled, with_a_career
from sftui.session.narration import verdict
from sftui.session.spans import Line
from sftui.session.starting import demo_bout, last_bout, start_fight
from sftui.tui.desk import Hint, Prompt
from sftui.tui.keys import Key
from sftui.tui.prompts.setup import Setup
from sftui.tui.table import Table


class IdlePrompt(Prompt):
    """After a fight Enter does nothing, so that one too many cannot start another."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.result = table.fight.state.result
        self.is_blank = not table.fight.state.fighters
        self.word = (
            "READY" if self.result is None else "TIME" if self.result.ended == "time" else "K.O."
        )
        if self.result and self.result.ended not in ("time", "knockout"):
            self.word = "OVER"

    def text(self) -> Line:
        return [(f"{verdict(self.result)}.", "name")] if self.result else [("No fight is on.", "")]

    def hints(self) -> list[Hint]:
        keys = self.table.keymap
        if self.is_blank:
            party = (keys["add"], "add a player's character")
            return [("⏎", "fight two bundled fighters"), (keys["no"], "set up a fight"), party]
        rematch = [(keys["again"], "rematch")] * (self.result is not None)
        state = self.table.fight.state
        results = [(keys["results"], "results")] * is_unsettled(state)
        bracket = [(keys["tournament"], "bracket")] * bool(state.terms.game)
        evening = [(keys["encounter"], "encounter"), (keys["end_night"], "end the night")]
        return [
            *results,
            *bracket,
            (keys["no"], "new fight"),
            *rematch,
            *evening * bool(self.table.roster.home),
            (keys["add"], "add to the party"),
            (keys["replay"], "replay"),
        ]

    def press(self, key: Key) -> bool:
        table = self.table
        if key.action == "no":
            new_fight(table)
        elif key.name == "enter" and self.is_blank:
            table.change(lambda: start_fight(table.session, demo_bout(table.roster)))
        elif key.action == "again" and self.result:
            _once_settled(table, lambda: _rematch(table))
        else:
            return False
        return True


def new_fight(table: Table) -> None:
    _once_settled(table, lambda: table.ask(Setup(table, last_bout(table.session))))
    if table.fight.state.phase != "idle":
        table.say("Starting a new fight leaves this one unfinished.")


def _rematch(table: Table) -> None:
    table.change(lambda: start_fight(table.session, last_bout(table.session, rested=True)))


def _once_settled(table: Table, then: Callable[[], None]) -> None:
    """Only results that would reach a sheet file stand in the way of the next fight."""
    state = table.fight.state
    if state.terms.game or any(fighter.source for fighter in with_a_career(state)):
        from sftui.tui.chronicle.results import once_settled

        once_settled(table, then)
    else:
        then()
