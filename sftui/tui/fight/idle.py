"""The prompt when no fight is on."""

from collections.abc import Callable

from sftui.rules.career.aftermath import is_unsettled
from sftui.session.play.starting import demo_bout, has_results_to_accept, last_bout
from sftui.session.telling.narration import verdict
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.styled import Line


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
            table.start_fight(demo_bout(table.roster))
        elif key.action == "again" and self.result:
            once_accepted(table, lambda: _rematch(table))
        else:
            return False
        return True


def new_fight(table: Table) -> None:
    once_accepted(table, lambda: table.ask(Setup(table, last_bout(table.session))))
    if table.fight.state.phase != "idle":
        table.say("Starting a new fight leaves this one unfinished.")


def _rematch(table: Table) -> None:
    table.start_fight(last_bout(table.session, rested=True))


def once_accepted(table: Table, then: Callable[[], None]) -> None:
    if has_results_to_accept(table.fight.state):
        from sftui.tui.fight.results import once_settled

        once_settled(table, then)
    else:
        then()
