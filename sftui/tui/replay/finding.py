"""Finding a place in a replay: by its turn, from a list, or by words in the log."""

from collections.abc import Callable, Sequence
from functools import partial

from sftui.exchange.text.fight_report import outcome
from sftui.rules.basics.errors import InputError
from sftui.session.telling.replay import Replay
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Finder, Item, NumberField, TextField
from sftui.tui.kit.digits import Usual
from sftui.tui.replay.totals import heading_of
from sftui.words.message import Words, keyword, msg, plural
from sftui.words.styled import text_of


class Finding:
    def __init__(self, controller: Controller, replay: Replay, go: Callable[[int], None]) -> None:
        self.controller, self.replay, self.go = controller, replay, go
        self.sought = ""

    def ask_turn(self) -> None:
        fight = self.replay.chapter
        if fight is None:
            raise InputError(msg("There is no fight in this session."))

        def go(turn: int) -> None:
            if not 1 <= turn <= len(fight.turns):
                raise InputError(
                    plural(
                        "This fight has {n} turn.", "This fight has {n} turns.", len(fight.turns)
                    )
                )
            self.go(self.replay.stops.lines[fight.turns[turn - 1]])

        question = msg("Which, of {turns}?", turns=len(fight.turns))
        usual = Usual(len(fight.turns))
        self.controller.ask(
            NumberField(self.controller, keyword("TURN"), question, go, usual=usual)
        )

    def go_to(self) -> None:
        stops, account = self.replay.stops, self.replay.account
        places: dict[int, tuple[Words, Words]] = {
            position: (heading_of(fight), outcome(fight))
            for position, fight in zip(stops.fights, account.fights, strict=True)
        }
        blows = {*stops.knockouts, *stops.dizzies}
        places |= {
            mention.position: (
                text_of(mention.lines[0]),
                msg("fight {fight}, turn {turn}", fight=mention.fight, turn=mention.turn),
            )
            for mention in account.mentions
            if mention.position in blows
        }
        items = [
            Item(label, partial(self.go, position), detail=detail)
            for position, (label, detail) in sorted(places.items())
        ]
        self.controller.ask(Finder(self.controller, keyword("GO TO"), msg("Where?"), items))

    def next_knockout(self, by: int) -> None:
        stops = self.replay.stops.knockouts
        if not stops:
            raise InputError(msg("There is no knockout in this session."))
        if not self.replay.jump(stops, by):
            if by > 0:
                raise InputError(msg("There is no knockout after this."))
            raise InputError(msg("There is no knockout before this."))
        said = msg("Knockout {number} of {all}.", number=self._arrive(stops), all=len(stops))
        self.controller.say(said, "muted")

    def next_dizzy(self, by: int) -> None:
        stops = self.replay.stops.dizzies
        if not stops:
            raise InputError(msg("There is no dizzy in this session."))
        if not self.replay.jump(stops, by):
            if by > 0:
                raise InputError(msg("There is no dizzy after this."))
            raise InputError(msg("There is no dizzy before this."))
        said = msg("Dizzy {number} of {all}.", number=self._arrive(stops), all=len(stops))
        self.controller.say(said, "muted")

    def search(self) -> None:
        def find(text: str) -> None:
            if not text:
                raise InputError(msg("Type something, or press esc."))
            hits = self.replay.stops.search(text)
            if not hits:
                raise InputError(msg('No line of the log has "{text}".', text=text))
            self.sought = text
            self.next_hit(1)

        self.controller.ask(
            TextField(self.controller, keyword("SEARCH"), msg("Words in the log:"), find)
        )

    def next_hit(self, by: int) -> None:
        """Past the last hit, it goes round to the first."""
        if not self.sought:
            raise InputError(
                msg("{key} searches the log first.", key=self.controller.keymap["find"])
            )
        hits = self.replay.stops.search(self.sought)
        if not hits:  # the view has changed since
            raise InputError(msg("The search has no hits in this view."))
        if not self.replay.jump(hits, by):
            self.replay.position = hits[0 if by > 0 else -1]
        number = self._arrive(hits)
        said = msg(
            'Hit {number} of {all} for "{text}".', number=number, all=len(hits), text=self.sought
        )
        self.controller.say(said, "muted")

    def _arrive(self, stops: Sequence[int]) -> int:
        """Show the stop that the replay has jumped to. Returns its number, from 1."""
        self.go(self.replay.position)
        return stops.index(self.replay.position) + 1
