"""The storyteller's desk at the table: a session, and the prompt for its question."""

from collections.abc import Callable, Sequence

from sftui.rules.answers import Answer
from sftui.rules.combat import reach
from sftui.rules.combat.fight import Fight
from sftui.rules.events import Event, Reminded, Ruled, Warned
from sftui.rules.hand_view import HandView, hand_view
from sftui.rules.views import STORYTELLER, TableView, table_view
from sftui.session.driver import Session
from sftui.session.narration import narrate
from sftui.session.spans import Line
from sftui.store.roster import Roster
from sftui.tui.board import BoardDesk
from sftui.tui.desk import Hint, Prompt
from sftui.tui.keys import Keymap


class Table(BoardDesk):
    def __init__(
        self,
        session: Session,
        roster: Roster,
        keymap: Keymap,
        prompt_for: Callable[["Table"], Prompt],
    ) -> None:
        super().__init__(keymap, session.timeline, STORYTELLER)
        self.session, self.roster = session, roster
        self._prompt_for = prompt_for
        self.look_again()

    @property
    def resting_prompt(self) -> Prompt:
        return self._prompt

    @property
    def fight(self) -> Fight:
        return self.session.fight

    @property
    def view(self) -> TableView:
        if self.viewer not in self._views:
            self._views[self.viewer] = table_view(self.fight, self.viewer)
        return self._views[self.viewer]

    @property
    def standing_notice(self) -> Line:
        journal = self.session.journal
        if journal and journal.trouble:
            way_out = f"{self.keymap['save_as']} carries on in another file."
            return [("NOT SAVED ", "danger"), (f"{journal.trouble} {way_out}", "warning")]
        return []

    def everywhere(self) -> list[Hint]:
        labels = {"interrupt": "interrupt", "abort": "abort", "undo": "undo", "why": "why"}
        labels |= {"zoom": "panes", "help": "help", "quit": "quit"}
        return [(self.keymap[action], label) for action, label in labels.items()]

    def parting_words(self) -> str:
        journal = self.session.journal
        if journal and not journal.trouble:
            return "Everything is saved. Press {key} again to quit."
        return f"This is not saved; {self.keymap['save_as']} saves it. Press {{key}} again to quit."

    def close(self) -> None:
        self.session.close()

    def hand_of(self, name: str, together: tuple[str, ...] | None = None) -> HandView:
        together = self.fight.play(name).together if together is None else together
        if (name, together) not in self._hands:
            target = self.fight.play(name).target or reach.intended_target(self.fight, name)
            self._hands[name, together] = hand_view(self.fight, name, target, together)
        return self._hands[name, together]

    def tagged(self, tag: object) -> str | None:
        return next((f.name for f in self.view.fighters.values() if f.tag == tag), None)

    def answer(self, *answers: Answer, back_to: int | None = None) -> None:
        self.change(lambda: self.session.answer(*answers, back_to=back_to))

    def override(self, events: Sequence[Event]) -> None:
        self.change(lambda: self.session.override(events))

    def change(self, act: Callable[[], object]) -> None:
        """Change the session, and flag what the storyteller should not miss in the log."""
        before = self.timeline.steps[-1:]
        try:
            act()
        finally:
            self.look_again()
        first = self.timeline.last_by_person()
        if first is not None and self.timeline.steps[-1:] != before:
            for event in self.timeline.events[self.timeline.ends[first] :]:
                if isinstance(event, Ruled | Warned | Reminded):
                    self.message += [span for line in narrate(event) for span in (*line, (" ", ""))]

    def look_again(self) -> None:
        """Forget everything that was worked out from the state."""
        self._views: dict[object, TableView] = {}
        self._hands: dict[tuple[str, tuple[str, ...]], HandView] = {}
        self.position = len(self.timeline.events)
        self.browsing, self.log_back = None, 0
        self.edition += 1
        self._prompt = self._prompt_for(self)
        if self.session.notices:
            self.say(" ".join(self.session.notices))
            self.session.notices.clear()
