"""One bout of a tournament: the day before it, who is fielded, and its results."""

from collections.abc import Callable
from functools import partial

from sftui.chronicle.bouts import Bouts, Seats, Unplayed
from sftui.rules.basics.errors import InputError
from sftui.rules.career import aftermath
from sftui.rules.career.fielding import Member, by_side, first_choice, forfeiter
from sftui.rules.career.tournament import Pairing
from sftui.rules.model.events import Event, PoolSet
from sftui.session.telling.phrases import verdict
from sftui.tui.chronicle.days import pass_days
from sftui.tui.chronicle.terms import WORD
from sftui.tui.fight.results import ResultsPage, results_page
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Item, Menu, NumberField
from sftui.tui.kit.digits import TWO_DIGITS
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.columns import pad
from sftui.words.language import show
from sftui.words.message import msg, named, plural
from sftui.words.styled import Line

_WithSeats = Callable[[Seats], object]


def after_a_day(table: Table, then: Callable[[], object]) -> None:
    items = [
        Item(msg("A day passes"), partial(pass_days, table, 1, then=then), "d"),
        Item(msg("It has passed already"), then, "a"),
    ]
    table.ask(Menu(table, WORD, msg("The next stage is a day later."), items))


class Ringside:
    def __init__(
        self, table: Table, bouts: Bouts, pairing: Pairing, decided: Callable[[], None]
    ) -> None:
        self.table, self.bouts, self.pairing, self.decided = table, bouts, pairing, decided

    def play(self, leave_the_bracket: Callable[[Callable[[], object]], object]) -> None:
        def begin(seats: Seats) -> None:
            self.table.change(partial(self.bouts.play, self.pairing, seats))

        self._get_ready(lambda seats: leave_the_bracket(partial(begin, seats)))

    def simulate(self) -> None:
        self._get_ready(lambda seats: self._settle(self.bouts.simulated(self.pairing, seats)))

    def give(self, winner: str) -> None:
        def settle(seats: Seats) -> None:
            self._settle(self.bouts.on_paper(self.pairing, seats, winner))

        self._get_ready(settle, was_fought=True)

    def _get_ready(self, then: _WithSeats, *, was_fought: bool = False) -> None:
        field = partial(self._field, then, was_fought=was_fought)
        if self.table.fight.state.phase == "idle" and self.bouts.is_a_day_due(self.pairing):
            after_a_day(self.table, field)
        else:
            field()

    def _field(self, then: _WithSeats, *, was_fought: bool) -> None:
        table, bouts = self.table, self.bouts
        seats = bouts.seat(self.pairing.sides)
        members, most = bouts.members(self.pairing, seats), bouts.tournament.fielded

        def field(chosen: list[Member]) -> None:
            then(seats.only(chosen))

        if not was_fought and (loser := forfeiter(members)):
            forfeit = Item(
                msg("{name} forfeits", name=loser),
                partial(self._forfeit, loser),
                "f",
                msg("it goes on nobody's record"),
            )
            question = msg("{name} has nobody fit to fight.", name=loser)
            table.ask(Menu(table, WORD, question, [forfeit]))
        elif most and any(len(own) > most for own in by_side(members).values()):
            table.ask(_Fielding(table, members, most, field))
        else:
            field(members if was_fought else first_choice(members, most))

    def _forfeit(self, loser: str) -> None:
        self.table.change(partial(self.bouts.forfeit, self.pairing, loser))
        self.decided()

    def _settle(self, bout: Unplayed) -> None:
        def accept(results: list[Event]) -> None:
            self.table.change(partial(self.bouts.accept, bout, results))

        settlement = bout.settlement
        if not (settlement.names or aftermath.guests(settlement.fight.state)):
            accept([])
            self.decided()
            return
        page = results_page(self.table, settlement, accept, self.decided)
        _tell_how_it_ended(page)
        if bout.how == "given":
            if settlement.fight.state.result and settlement.fight.state.result.winner:
                page.more.append(
                    (("k", msg("knockout or not")), partial(_switch_ending, page, bout))
                )
            page.more.append((("w", msg("wounds")), partial(_ask_whose_wounds, page)))
        self.table.ask(page)


def _tell_how_it_ended(page: ResultsPage) -> None:
    assert page.fight.state.result
    page.question = verdict(page.fight.state.result)


def _switch_ending(page: ResultsPage, bout: Unplayed) -> None:
    bout.switch_knockout()
    _tell_how_it_ended(page)


def _ask_whose_wounds(page: ResultsPage) -> None:
    """What a bout on paper cost, which is also what its Honor roll can win back."""
    table, fight = page.table, page.fight

    def ask(name: str, pools: list[str]) -> None:
        def left(number: int) -> None:
            most = fight[name].sheet.pools.get(pools[0]) or number
            PoolSet(name, pools[0], max(0, min(number, most))).apply(fight.state)
            ask(name, pools[1:])

        if pools:
            label = named(fight.ruleset.traits.label(pools[0]))
            question = msg("{name}'s {pool} after the bout:", name=name, pool=label)
            now = fight[name].pools[pools[0]]
            table.ask(NumberField(table, WORD, question, left, now, usual=TWO_DIGITS))

    fighters = [*aftermath.with_a_career(fight.state), *aftermath.guests(fight.state)]
    items = [
        Item(f.name, partial(ask, f.name, list(f.pools)), str(n) if n < 10 else "")
        for n, f in enumerate(fighters, 1)
    ]
    table.ask(Menu(table, WORD, msg("Whose wounds?"), items))


class _Fielding(Dialog):
    """The least hurt are ticked to begin with."""

    def __init__(
        self, table: Table, members: list[Member], most: int, then: Callable[[list[Member]], object]
    ) -> None:
        question = plural("Each side fields {n} fighter.", "Each side fields {n} fighters.", most)
        super().__init__(table, WORD, question)
        self.members, self.most, self.then = members, most, then
        self.chosen = first_choice(members, most)
        self.cursor = 0

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("go on")),
            ("1-9", msg("in or out")),
            (msg("↑↓ space"), msg("the same")),
            BACK,
        ]

    def panel(self, width: int) -> Panel:
        rows: list[Line] = [
            [
                (f"{n if n < 10 else ' '} ", "key"),
                ("● ", "good") if member in self.chosen else ("○ ", "faint"),
                (pad(member.entrant.sheet.name, 24), "name" if member in self.chosen else "muted"),
                (pad(f"{member.health}/{member.full}", 7), "" if member.is_fit else "danger"),
                (member.entrant.side, "muted"),
                ("" if member.is_fit else f"  {show(msg('not fit'))}", "danger"),
            ]
            for n, member in enumerate(self.members, 1)
        ]
        return Panel(msg("Who fights?"), rows, self.cursor)

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            self._go_on()
        elif key.name in ("up", "down"):
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.members)
        elif key.name == "space":
            self._switch(self.members[self.cursor])
        elif key.digit and key.digit <= len(self.members):
            self._switch(self.members[key.digit - 1])
        else:
            return False
        return True

    def _switch(self, member: Member) -> None:
        """In a full side, they take the place of the most hurt."""
        if member in self.chosen:
            self.chosen.remove(member)
            return
        mates = by_side(self.chosen).get(member.entrant.side, [])
        if len(mates) >= self.most:
            self.chosen.remove(max(reversed(mates), key=lambda mate: mate.full - mate.health))
        self.chosen.append(member)

    def _go_on(self) -> None:
        if len(by_side(self.chosen)) < 2:
            raise InputError(msg("Each side needs somebody to fight for it."))
        self.finish(partial(self.then, [m for m in self.members if m in self.chosen]))
