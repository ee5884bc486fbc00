"""After a fight: the record, Honor rolls, and the Renown that the charts suggest."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from rich.cells import cell_len

from sftui.chronicle.scoring import game_just_fought
from sftui.rules.basics.composed_keys import bout_words
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.sums import signed
from sftui.rules.career import aftermath, deeds, ring_doctor, titles
from sftui.rules.career.deeds import Deed
from sftui.rules.career.rank import division_title
from sftui.rules.career.settlement import Settlement
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Awarded, Event
from sftui.session.play.branching import origin_of
from sftui.session.telling import recap
from sftui.session.telling.phrases import record_words
from sftui.tui.fight.paper import for_the_guests, pools_left
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, NumberField
from sftui.tui.kit.keys import Key
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.words.columns import left, pad, wrap, wrapped
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, plural
from sftui.words.styled import Line, styled

WORD = keyword("RESULTS")
_ACCEPT: Hint = ("⏎", msg("accept"))
_DIVISION: Hint = ("d", msg("division"))
_DECLINE: Hint = ("X", msg("decline"))


def results(table: Table) -> None:
    if not aftermath.is_unsettled(table.fight.state):
        raise InputError(
            msg("No finished fight has results waiting for a player or a chronicle's character.")
        )
    table.ask(_dialog(table, lambda: None))


def once_settled(table: Table, then: Callable[[], None]) -> None:
    """Go on to something that would leave the last fight behind, by way of its results."""
    if aftermath.is_unsettled(table.fight.state):
        table.ask(_dialog(table, then))
        table.say(msg("First, the results of this fight."), "muted")
    else:
        then()


def _dialog(table: Table, then: Callable[[], None]) -> Dialog:
    def settle(events: list[Event]) -> None:
        game = game_just_fought(table.ledger, table.roster, events)
        table.override([*events, *game])
        if game:
            tell_what_waits(table)

    def decline() -> None:
        table.override([*ring_doctor.worn_off(table.fight), *aftermath.declined()])
        table.say(msg("Declined: that fight counts for nothing."), "muted")
        then()

    settlement = Settlement.proposed(table.fight, recap.conduct(table.timeline))
    page = results_page(table, settlement, settle, then)
    page.more.append((_DECLINE, partial(page.finish, decline)))
    return page


def results_page(
    table: Table,
    settlement: Settlement,
    settle: Callable[[list[Event]], None],
    then: Callable[[], None],
) -> "ResultsPage":
    page = _Results if settlement.fight.ruleset.career.has_renown else _Spoils
    return page(table, settlement, settle, then)


class ResultsPage(Dialog):
    """Of the table's last fight, or of a bout elsewhere, whose verdict is then its `question`."""

    def __init__(
        self,
        table: Table,
        settlement: Settlement,
        settle: Callable[[list[Event]], None],
        then: Callable[[], None],
    ) -> None:
        super().__init__(table, WORD, "")
        self.table, self.settlement, self.settle, self.then = table, settlement, settle, then
        self.fight = settlement.fight
        self.more: list[tuple[Hint, Callable[[], object]]] = []
        """Keys that whoever opened it has added."""
        self.cursor = 0

    def press(self, key: Key) -> bool:
        act = next((act for (name, _), act in self.more if name == key.name), None)
        if act:
            act()
        return bool(act)

    def _titled(self, about: Words) -> Line:
        """The fight may be one from an earlier night, so the prompt says which."""
        if self.question:
            return styled(
                msg("{verdict}. {about}", verdict=self.question, about=about), verdict="name"
            )
        if title := bout_words(self.fight.state.terms.title):
            return styled(msg("{title}: {about}", title=title, about=about), title="name")
        return styled(about)

    def _with(self, own: list[Hint]) -> list[Hint]:
        more = [hint for hint, _ in self.more]
        return [_ACCEPT, *(more + own if self.question else own + more), BACK]


class _Spoils(ResultsPage):
    """In a game with no circuit, a fight leaves only wounds and experience."""

    @cached_property
    def points(self) -> dict[str, int]:
        return aftermath.for_winning(self.fight)

    def text(self) -> Line:
        return self._titled(msg("Experience for the fight."))

    def hints(self) -> list[Hint]:
        return self._with([("0-9", msg("experience")), ("↑↓", msg("who"))])

    def panel(self, width: int) -> Panel:
        fight, lines = self.fight, list[Line]()
        for name, points in self.points.items():
            pools = pools_left(fight, name)
            earned = show(msg("{points} experience", points=signed(points)))
            role = "good" if points else "muted"
            if fight[name].sheet.guest:
                pools.append(msg("to copy to paper"))
            lines.append(
                [
                    (_in_its_column(name, self.points), "name"),
                    (f"{earned}  ", role),
                    (show(joined(", ", pools)), "muted"),
                ]
            )
        cursor = self.cursor if lines else None
        return Panel(msg("After the fight"), lines, cursor, footer=_footer(self.table, width))

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            return self.finish(self._accept)
        if self.points and key.name in ("up", "down"):
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.points)
        elif self.points and key.digit is not None:
            self.points[list(self.points)[self.cursor]] = key.digit
        else:
            return super().press(key)
        return True

    def _accept(self) -> None:
        self.settle([*ring_doctor.worn_off(self.fight), *aftermath.spoils(self.points)])
        self.then()


class _Results(ResultsPage):
    def _rows(self) -> list[tuple[str, int | None]]:
        """Each fighter, then the place of each of their deeds."""
        return [
            (name, n)
            for name, own in self.settlement.deeds.items()
            for n in (None, *range(len(own)))
        ]

    def text(self) -> Line:
        if division := self.settlement.division:
            return self._titled(msg("A {division} match.", division=division_title(division)))
        return self._titled(msg("A street fight: no record."))

    def hints(self) -> list[Hint]:
        settlement = self.settlement
        if not settlement.names:
            return self._with([_DIVISION] if aftermath.guests(self.fight.state) else [])
        name, place = self._rows()[self.cursor]
        hints: list[Hint] = [_DIVISION, ("+", msg("a deed"))]
        if place is not None:
            return self._with([*hints, ("x", msg("drop")), ("h g", msg("Honor, Glory"))])
        if self.fight.ruleset.career.honor_restores:
            energy, effort = map(self.fight.ruleset.traits.label, ("energy", "effort"))
            first = msg("{energy} or {effort} first", energy=named(energy), effort=named(effort))
            hints.append(("c", first))
        if settlement.may_stay(name):
            hints.append(
                ("a", msg("advance") if name in settlement.staying else msg("stay at Rank"))
            )
        return self._with(hints)

    def panel(self, width: int) -> Panel:
        lines = [
            self._fighter_line(name)
            if place is None
            else _deed_line(self.settlement.deeds[name][place], width)
            for name, place in self._rows()
        ]
        cursor = self.cursor if lines else None
        lines += wrapped([styled(x, "accent") for x in for_the_guests(self.settlement)], width)
        return Panel(
            msg("What the charts suggest"), lines, cursor, footer=_footer(self.table, width)
        )

    def press(self, key: Key) -> bool:
        if super().press(key):
            return True
        if key.name == _DIVISION[0] and _DIVISION in self.hints():
            self.settlement.next_division()
            self.cursor = max(0, min(self.cursor, len(self._rows()) - 1))
            return True
        if not self.settlement.names:  # guests, or a tournament's bout between bundled fighters
            return key.name == "enter" and self.finish(partial(self._accept, {}))
        name, place = self._rows()[self.cursor]
        if key.name in ("up", "down"):
            self.cursor += 1 if key.name == "down" else -1
        elif key.name == "enter":
            self._roll({})
        elif key.name == "+":
            self._add(name)
        elif key.name == "a" and self.settlement.may_stay(name):
            self.settlement.switch_staying(name)
        elif key.name == "c":
            self.settlement.next_pool_first(name)
        elif place is not None and key.name in ("x", "backspace", "delete"):
            self.settlement.drop_deed(name, place)
        elif place is not None and key.name in ("h", "g"):
            kind = "honor" if key.name == "h" else "glory"
            change = partial(self.settlement.set_points, name, place, kind)
            question = msg("Honor for that:") if kind == "honor" else msg("Glory for that:")
            self.table.ask(NumberField(self.table, WORD, question, change, signed=True))
        else:
            return False
        self.cursor = max(0, min(self.cursor, len(self._rows()) - 1))
        return True

    def _add(self, name: str) -> None:
        def add(deed: Deed) -> None:
            self.settlement.add_deed(name, deed)
            self.cursor = self._rows().index((name, len(self.settlement.deeds[name]) - 1))

        def own_words(text: str) -> list[Item]:
            return [Item(text, partial(add, Deed(text)), detail=msg("your own"))] if text else []

        items = [
            Item(deed.text, partial(add, deed), detail=deeds.points_words(deed))
            for deed in deeds.EVERY
        ]
        self.table.ask(Finder(self.table, WORD, msg("{name} also:", name=name), items, own_words))

    def _fighter_line(self, name: str) -> Line:
        fight, settlement = self.fight, self.settlement
        line: Line = [(_in_its_column(name, settlement.deeds), "name")]
        if settlement.division:
            ranks = " → ".join(map(str, dict.fromkeys(settlement.ranks_of(name))))
            result = record_words(settlement.record_of(name))
            match = msg("{result}, Rank {rank}.", result=result, rank=ranks)
            line.append((f"{show(match)} ", ""))
        if roll := aftermath.honor_roll(fight, name):
            dice = plural("{n} die", "{n} dice", roll.pool)
            if first := settlement.first.get(name):
                pool = named(fight.ruleset.traits.label(first))
                line += styled(
                    msg("Honor roll of {dice}, {pool} first.", dice=dice, pool=pool), "muted"
                )
            else:
                line += styled(msg("Honor roll of {dice}.", dice=dice), "muted")
        if not (settlement.division or roll or settlement.deeds[name]):
            line += styled(msg("no change"), "muted")
        return line

    def _roll(self, throws: dict[str, Throw]) -> None:
        """Ask for the next Honor roll of real dice. With the last, accept it all."""
        if roll := self.settlement.roll_to_type(throws):
            rolled = partial(self._rolled, throws, roll.fighter)
            self.table.ask(RealDice(self.table, roll, False, rolled))
        else:
            self.finish(partial(self._accept, throws))

    def _rolled(self, throws: dict[str, Throw], name: str, throw: Throw) -> None:
        self._roll({**throws, name: throw})

    def _accept(self, throws: dict[str, Throw]) -> None:
        to_copy = for_the_guests(self.settlement)
        self.settle(events := self.settlement.accepted(throws))
        for line in [*to_copy, *_offers(self.table, events)]:
            self.table.say_too(line, "accent")
        self.then()


def _offers(table: Table, events: list[Event]) -> list[Words]:
    return [
        msg(
            "{name} has earned the title {title}. {key} can grant it.",
            name=each.fighter,
            title=named(titles.WORLD_WARRIOR),
            key=table.keymap["deed"],
        )
        for each in events
        if isinstance(each, Awarded) and each.award == titles.OFFER
    ]


def _in_its_column(name: str, names: Iterable[str]) -> str:
    """One very long name does not push everyone's results off the screen."""
    longest = max(map(cell_len, names))
    return left(f"{name}  ", min(max(longest + 2, 16), 24))


def _footer(table: Table, width: int) -> list[Line]:
    origin = origin_of(table.timeline)
    if origin is None or origin.what_if:
        return []
    warning = msg(
        "If this fight was accepted in the session that this one came from, "
        "these results replace those."
    )
    return wrap(styled(warning, "muted"), width)


def _deed_line(deed: Deed, width: int) -> Line:
    role = "good" if deed.honor + deed.glory > 0 else "warning"
    return [(f"  {pad(show(deed.text), width - 32)}", ""), (show(deeds.points_words(deed)), role)]
