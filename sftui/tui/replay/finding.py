"""Finding a place in a replay: by its turn, from a list, or by words in the log."""

from collections.abc import Callable
from functools import partial

from sftui.exchange.text.fight_report import outcome
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count
from sftui.session.telling.replay import Replay
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, NumberField, TextField
from sftui.tui.kit.digits import Usual
from sftui.words.styled import text_of


class Finding:
    def __init__(self, controller: Controller, replay: Replay, go: Callable[[int], None]) -> None:
        self.controller, self.replay, self.go = controller, replay, go
        self.sought = ""

    def ask_turn(self) -> None:
        fight = self.replay.chapter
        if fight is None:
            raise InputError("There is no fight in this session.")

        def go(turn: int) -> None:
            if not 1 <= turn <= len(fight.turns):
                raise InputError(f"This fight has {count(len(fight.turns), 'turn')}.")
            self.go(self.replay.stops.lines[fight.turns[turn - 1]])

        self.controller.ask(
            NumberField(
                self.controller,
                "TURN",
                f"Which, of {len(fight.turns)}?",
                go,
                usual=Usual(len(fight.turns)),
            )
        )

    def go_to(self) -> None:
        stops, account = self.replay.stops, self.replay.account
        places = {
            position: (f"Fight {fight.number}: {fight.title}", outcome(fight))
            for position, fight in zip(stops.fights, account.fights, strict=True)
        }
        blows = {*stops.knockouts, *stops.dizzies}
        places |= {
            beat.position: (text_of(beat.lines[0]), f"fight {beat.fight}, turn {beat.turn}")
            for beat in account.beats
            if beat.position in blows
        }
        items = [
            Item(label, partial(self.go, position), detail=detail)
            for position, (label, detail) in sorted(places.items())
        ]
        self.controller.ask(Finder(self.controller, "GO TO", "Where?", items))

    def search(self) -> None:
        def find(text: str) -> None:
            if not text:
                raise InputError("Type something, or press esc.")
            hits = self.replay.stops.search(text)
            if not hits:
                raise InputError(f'No line of the log has "{text}".')
            self.sought = text
            self.next_hit(1)

        self.controller.ask(TextField(self.controller, "SEARCH", "Words in the log:", find))

    def next_hit(self, by: int) -> None:
        """Past the last hit, it goes round to the first."""
        if not self.sought:
            raise InputError(f"{self.controller.keymap['find']} searches the log first.")
        hits = self.replay.stops.search(self.sought)
        if not hits:  # the view has changed since
            raise InputError("The search has no hits in this view.")
        if not self.replay.jump(hits, by):
            self.replay.position = hits[0 if by > 0 else -1]
        self.go(self.replay.position)
        self.controller.say(
            f'Hit {hits.index(self.replay.position) + 1} of {len(hits)} for "{self.sought}".',
            "muted",
        )
