"""The engine: feed it answers, and it applies the events that follow."""

from collections.abc import Iterable
from contextlib import suppress

from sftui.rules.basics.errors import InputError
from sftui.rules.combat.bounds import bounded
from sftui.rules.combat.turn import act, play_turn
from sftui.rules.core.fight import Fight
from sftui.rules.model.answers import Answer, Proceed
from sftui.rules.model.events import Event, Renamed
from sftui.rules.model.questions import Question, Steps
from sftui.rules.model.state import State
from sftui.rules.rulesets import ruleset_named
from sftui.words.message import msg


def fight_of(state: State) -> Fight:
    return Fight(state, ruleset_named(state.terms.ruleset, state.terms.house_rules), act)


class Engine:
    """Runs one turn at a time over a state that it changes in place.

    An answer that raises `InputError` leaves the engine spoilt: start again from a checkpoint.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.fight = fight_of(state)
        self.question: Question | None = None
        self._turn: Steps[None] | None = None
        self._began_as = state
        self._given: list[Answer | list[Event]] = []
        """The state at the start of the running turn, and all that the turn has been given."""

    @property
    def can_proceed(self) -> bool:
        """Whether a fight is on and no turn is running, so that `Proceed` is the only answer."""
        return self._turn is None and self.state.phase != "idle"

    def restart(self, state: State) -> None:
        """Go on from another state of the same fight, with the decks already worked out."""
        self.state = self.fight.state = state
        self._turn = self.question = None

    def answer(self, answer: Answer) -> list[Event]:
        if isinstance(answer, Proceed) and self.state.phase != "idle":
            self._began_as, self._given = self.state.checkpoint(), [answer]
            self._turn = bounded(play_turn(self.fight))
            return self._run(None)
        if self._turn is None:
            raise InputError(msg("Nothing is being asked just now."))
        self._given.append(answer)
        return self._run(answer)

    def override(self, events: Iterable[Event]) -> list[Event]:
        """Apply events from outside the turn. Returns those that follow from them.

        Those that change nothing, such as a note, leave the question as it is.
        """
        events = list(events)
        while self._turn and events and isinstance(renamed := events[0], Renamed):
            self._rename(renamed)
            del events[0]
        self._given.append(events)
        before = self.state.checkpoint()
        for event in events:
            event.apply(self.state)
        if self.state == before:
            return []
        if self.state.fight != before.fight or self.state.phase == "idle":
            self.fight = fight_of(self.state)
            self._turn = self.question = None
        return [] if self._turn is None else self._run(None)

    def _rename(self, renamed: Renamed) -> None:
        """The running turn holds the old name, so it is played again with the new one.

        Should that come out differently, the state stands and the open actions are dropped.
        """
        now, given = self.state.checkpoint(), renamed.renaming.of(self._given)
        renamed.apply(now)
        self.restart(renamed.renaming.of(self._began_as))
        with suppress(InputError):
            for each in given:
                if isinstance(each, Answer):
                    self.answer(each)
                else:
                    self.override(each)
        if self.state != now:
            self.restart(now)

    def _run(self, answer: Answer | None) -> list[Event]:
        assert self._turn is not None
        events = []
        try:
            item = self._turn.send(answer)
            while not isinstance(item, Question):
                item.apply(self.state)
                events.append(item)
                item = next(self._turn)
        except StopIteration:
            self._turn = self.question = None
        else:
            self.question = item
        return events
