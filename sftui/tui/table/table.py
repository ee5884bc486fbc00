"""The storyteller's controller at the table: a session, and the prompt for its question."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property, partial
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from sftui.analysis.odds import Odds
from sftui.rules.basics.errors import InputError
from sftui.rules.core.fight import Fight
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.answers import Answer
from sftui.rules.model.events import Event
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import Entrant
from sftui.rules.views.hand_view import HandView
from sftui.rules.views.table_view import STORYTELLER, TableView
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout
from sftui.store.chronicle import Chronicle
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Hint, Prompt
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import WITHOUT_RENOWN, Action, Key, Keymap
from sftui.tui.kit.log_line import LogLine
from sftui.tui.table import corrections, margins
from sftui.tui.table.guide import tip
from sftui.tui.table.news import news
from sftui.tui.table.worked_out import WorkedOut
from sftui.words.message import Words, msg, sentences
from sftui.words.styled import Line

if TYPE_CHECKING:
    from sftui.chronicle.ledger import Ledger
    from sftui.chronicle.seating import Seating
    from sftui.session.play.correction.earlier import Earlier
    from sftui.tui.table.script import Script

P = ParamSpec("P")


class Table(FightController):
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
        self.is_guided = False
        self.terminal_lent: Callable[[], AbstractContextManager[object]] = nullcontext
        """Given by the screen, for another program to run in."""
        self.read_to: dict[tuple[str, str], int] = {}
        """How far each scene has been scrolled, by its adventure and its title."""
        self.line_sought = 0
        """Of the adventure's file, for the scene to scroll to when it is next drawn."""
        self._left_at: int | None = None
        self._script_edition = 0
        self.draft: Prompt | None = None
        """The setup form, as it was left."""
        self._correcting: Words = ""
        self._sent = self._sent_so_far()
        session.next_sitting = lambda: self.ledger.next_sitting() if session.journal else 0
        self.look_again()

    @property
    def resting_prompt(self) -> Prompt:
        return self._prompt

    @property
    def place(self) -> Words:
        journal = self.session.journal
        return msg("Table: {session}", session=journal.path.stem) if journal else msg("Table")

    @property
    def fight(self) -> Fight:
        return self.session.fight

    @property
    def chronicle(self) -> Chronicle:
        self.need_a_chronicle()
        return self.ledger.chronicle

    def need_a_chronicle(self) -> None:
        if self.roster.home is None:
            raise InputError(msg("The demo keeps no chronicle. Run `sftui` to open one."))

    def need_for_keeps(self) -> None:
        self.ledger.need_for_keeps()

    @property
    def ruleset(self) -> Ruleset:
        """Until someone is at the table, the game is the chronicle's."""
        if self.fight.state.fighters:
            return self.fight.ruleset
        return ruleset_named(self.roster.ruleset)

    @cached_property
    def ledger(self) -> "Ledger":
        from sftui.chronicle.ledger import Ledger  # a fight starts sooner without it

        home = self.roster.home
        chronicle = Chronicle(home.parent) if home else Chronicle.find()
        return Ledger(chronicle, self.roster.packs, self.session)

    @cached_property
    def script(self) -> "Script":
        from sftui.tui.table.script import Script  # Markdown's parser is slow to load

        return Script(self.session, self.roster, self.ledger, lambda: self.ruleset)

    @property
    def is_at_scene(self) -> bool:
        """A fight's end stays on show until it is settled, or the story goes on."""
        state = self.fight.state
        is_over = state.result is None or state.story.is_up or self._left_at == state.fight
        return state.phase == "idle" and is_over

    def back_to_the_scene(self) -> None:
        self._left_at, self.zoom = self.fight.state.fight, ""
        self.look_again()

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._follows_a_file

    def tick(self) -> bool:
        has_changed = super().is_busy and super().tick()
        if self._follows_a_file:
            self.script.look_at_the_files()
            if self._script_edition != self.script.edition:
                self._script_edition, self._prompt = self.script.edition, self._prompt_for(self)
                return True
        return has_changed

    @property
    def _follows_a_file(self) -> bool:
        return bool(self.fight.state.story.adventure) and self.is_at_scene

    @property
    def seating(self) -> "Seating":
        from sftui.chronicle.seating import Seating

        return Seating(self.ledger)

    @property
    def view(self) -> TableView:
        return self._worked_out.view(self.viewer)

    @property
    def standing_notice(self) -> Line:
        if notice := margins.notice(self.session, self.keymap, self._correcting):
            return notice
        return tip(self) if self.is_guided and not self.is_public else []

    def everywhere(self) -> list[Hint]:
        return margins.usual_keys(self.session, self.keymap)

    def parting_words(self, key: str) -> Words:
        if self.session.saved_in:
            return msg("Everything is saved. Press {key} again to quit.", key=key)
        return msg(
            "This is not saved; {save_key} saves it. Press {key} again to quit.",
            save_key=self.keymap["save_as"],
            key=key,
        )

    def close(self) -> None:
        self.session.close()

    def reword(self) -> None:
        super().reword()
        self.look_again()

    def hand_of(self, name: str, together: tuple[str, ...] | None = None) -> HandView:
        return self._worked_out.hand(name, together)

    def odds_for(self, hand: HandView) -> dict[str, Odds | None]:
        return self._worked_out.odds(hand)

    def tagged(self, tag: object) -> str | None:
        """In a crowd, someone who stands aside may share a tag with someone in the fight."""
        here = (fighter for fighter in self.view.fighters.values() if not fighter.is_away)
        fighters = sorted(here, key=lambda f: f.status == "aside")
        return next((f.name for f in fighters if f.tag == tag), None)

    def answer(
        self,
        *answers: Answer,
        back_to: int | None = None,
        automatic: bool = False,
        ruling: Words = "",
    ) -> None:
        give = partial(self.session.answer, back_to=back_to, automatic=automatic, ruling=ruling)
        self.change(lambda: give(*answers))

    def reopen(self, earlier: "Earlier", was: Words) -> None:
        """Ask an earlier question again, for a late correction. `was` tells its old answer."""
        self.session.reopen(earlier, msg("a correction of “{answer}”", answer=was))
        self._correcting = was
        self.look_again()

    def leave_as_it_was(self) -> None:
        self.session.leave_as_it_was()
        self.projector.cut()
        self.look_again()
        self.say(msg("Nothing was corrected."), "muted")

    def works(self, action: str) -> bool:
        is_barred = self.session.reopened and action not in corrections.MEANWHILE
        return not is_barred and super().works(action)

    def title_for(self, action: Action) -> Words:
        if self.ruleset.career.has_renown:
            return action.title
        return WITHOUT_RENOWN.get(action.id, action.title)

    def route(self, key: Key) -> None:
        if not self.session.reopened or self.dialogs or self.works(key.action):
            super().route(key)
        elif self.prompt.press(key):
            pass
        elif key.name == "escape":
            self.leave_as_it_was()
        else:
            self.say(msg("First give the new answer, or press esc."), "muted")

    def click(self, what: object, name: str = "") -> None:
        if not isinstance(what, LogLine):
            super().click(what, name)
        elif not self.dialogs:
            from sftui.tui.table.earlier_answers import pick_a_line  # seldom needed

            self.attempt(lambda: pick_a_line(self, what.place, self.reopen))

    def override(self, events: Sequence[Event]) -> None:
        self.change(lambda: self.session.override(events))

    def start_fight(self, bout: Bout) -> None:
        self.change(lambda: self.seating.start_fight(bout))

    def bring_in(self, *entrants: Entrant, first: Sequence[Event] = ()) -> None:
        self.change(lambda: self.seating.bring_in(*entrants, first=first))

    def ruling(
        self, rule: Callable[Concatenate[Fight, P], list[Event]], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], None]:
        """A ruling, ready to be made when a menu's line is picked."""
        return lambda: self.override(rule(self.fight, *args, **kwargs))

    def prompt_with(self, prompt: Prompt) -> None:
        """Ask the same question another way."""
        self._prompt = prompt

    def change(self, act: Callable[[], object]) -> None:
        """Change the session, and flag what the storyteller should not miss in the log."""
        before, was_correcting = self.timeline.steps[-1:], self.session.reopened
        try:
            act()
        finally:
            self.look_again()
        if was_correcting and (corrected := self.session.corrected):
            self.projector.cut()  # the table has seen all this once
            is_over = self.session.question is None
            said = corrections.outcome(corrected, self.keymap, is_over=is_over)
            self.say(said, "good" if corrected.is_back else "warning")
        elif self.timeline.steps[-1:] != before:
            self.message += news(self.timeline, self.fight.state)

    def _sent_so_far(self) -> object:
        timeline = self.session.timeline
        return self.session.state.games, timeline.last_passing(), timeline.last_season()

    def look_again(self) -> None:
        """Forget everything that was worked out from the state."""
        reopened = self.session.reopened
        # A bracket, the calendar and the circuit follow undo and redo at once.
        if not reopened and self._sent != (sent := self._sent_so_far()):
            self._sent = sent
            self.ledger.deliver()
        self._worked_out = WorkedOut(self.session)
        self.position = self.timeline.ends[reopened.number if reopened else -1]
        self.browsing, self.log_back = None, 0
        if self.fight.state.phase != "idle":
            self._left_at = None
        self.edition += 1
        self._prompt = self._prompt_for(self)
        if self.session.notices:
            self.say(sentences(*self.session.notices))
            self.session.notices.clear()
