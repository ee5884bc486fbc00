"""The prompt when no fight is on."""

from collections.abc import Callable
from functools import cached_property

from sftui.rules.career.aftermath import is_unsettled
from sftui.rules.model.events import TournamentWon
from sftui.session.play.starting import has_results_to_accept, last_bout, quick_bout
from sftui.session.telling.phrases import ending_word, verdict
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg
from sftui.words.styled import Line, styled


class IdlePrompt(Prompt):
    """After a fight Enter does nothing, so that one too many cannot start another."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.result = table.fight.state.result
        self.is_blank = not table.fight.state.fighters
        self.on_show = None if table.is_at_scene else self.result
        """The result, until the table is cleared."""
        self.word = ending_word(self.on_show) if self.on_show else keyword("READY")

    def text(self) -> Line:
        if self.on_show is None:
            return styled(msg("No fight is on."))
        return styled(msg("{verdict}.", verdict=verdict(self.on_show)), "name")

    @cached_property
    def _has_a_champion(self) -> bool:
        """The key then lists the tournaments, and no longer goes to the last bout's bracket."""
        timeline = self.table.timeline
        since = timeline.events[timeline.ends[timeline.fight_start()] :]
        return any(isinstance(event, TournamentWon) for event in since)

    def hints(self) -> list[Hint]:
        keys = self.table.keymap
        if self.is_blank:
            return [
                ("⏎", msg("fight two bundled fighters")),
                (keys["no"], msg("set up a fight")),
                (keys["add"], msg("add a player's character")),
            ]
        state = self.table.fight.state
        hints: list[Hint] = []
        if is_unsettled(state):
            hints.append((keys["results"], msg("results")))
        if state.terms.game and not self._has_a_champion:
            hints.append((keys["tournament"], msg("bracket")))
        if not self.table.is_at_scene and (state.story.scene or state.story.adventure):
            hints.append(("esc", msg("back to the scene")))
        hints.append((keys["no"], msg("new fight")))
        if self.result is not None:
            hints.append((keys["again"], msg("rematch")))
        if self.table.roster.home:
            hints.append((keys["encounter"], msg("encounter")))
            hints.append((keys["end_night"], msg("end the night")))
        return [*hints, (keys["add"], msg("add to the party")), (keys["replay"], msg("replay"))]

    def press(self, key: Key) -> bool:
        table = self.table
        if key.action == "no":
            new_fight(table)
        elif key.name == "enter" and self.is_blank:
            table.start_fight(quick_bout(table.roster))
        elif key.action == "again" and self.result:
            once_accepted(table, lambda: _rematch(table))
        elif key.name == "escape" and not table.is_at_scene:
            once_accepted(table, table.back_to_the_scene)
        else:
            return False
        return True


def new_fight(table: Table) -> None:
    from sftui.tui.fight.drafts import set_up  # a fight that is on starts sooner without it

    once_accepted(table, lambda: set_up(table))
    if table.fight.state.phase != "idle":
        table.say(msg("Starting a new fight leaves this one unfinished."))


def _rematch(table: Table) -> None:
    table.start_fight(last_bout(table.session, rested=True))


def once_accepted(table: Table, then: Callable[[], None]) -> None:
    if has_results_to_accept(table.fight.state):
        from sftui.tui.fight.results import once_settled

        once_settled(table, then)
    else:
        then()
