"""After a fight: the record, Honor rolls, and the Renown that the charts suggest."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from sftui.chronicle.bouts import game_just_fought
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count
from sftui.rules.basics.sums import signed
from sftui.rules.career import aftermath, deeds, renown
from sftui.rules.career.deeds import Deed
from sftui.rules.career.rank import DIVISIONS, rank_in
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Event, FightSettled, Ruled
from sftui.rules.model.sheet import Sheet
from sftui.session.telling import recap
from sftui.session.telling.narration import record_words
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, NumberField
from sftui.tui.kit.keys import Key
from sftui.tui.table.delivery import tell_what_waits
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.words.columns import pad
from sftui.words.styled import Line

WORD = "RESULTS"
_DECLINE: Hint = ("X", "decline")


def results(table: Table) -> None:
    if not aftermath.is_unsettled(table.fight.state):
        raise InputError(
            "No finished fight has results waiting for a player or a chronicle's character."
        )
    table.ask(_dialog(table, lambda: None))


def once_settled(table: Table, then: Callable[[], None]) -> None:
    """Go on to something that would leave the last fight behind, by way of its results."""
    if aftermath.is_unsettled(table.fight.state):
        table.ask(_dialog(table, then))
        table.say("First, the results of the last fight.", "muted")
    else:
        then()


def _dialog(table: Table, then: Callable[[], None]) -> Dialog:
    has_renown = "honor" in table.fight.ruleset.tallies
    return _Results(table, then) if has_renown else _Spoils(table, then)


class _Spoils(Dialog):
    """In a game with no circuit, a fight leaves only wounds and experience."""

    def __init__(self, table: Table, then: Callable[[], None]) -> None:
        super().__init__(table, WORD, "Experience for the fight.")
        self.table, self.then = table, then
        self.points = aftermath.for_winning(table.fight)
        self.cursor = 0

    def hints(self) -> list[Hint]:
        return [("⏎", "accept"), ("0-9", "experience"), ("↑↓", "who"), _DECLINE, BACK]

    def panel(self, width: int) -> Panel:
        fight, lines = self.table.fight, list[Line]()
        for name, points in self.points.items():
            pools, full = fight[name].pools, fight.ruleset.full_pools(fight[name].sheet)
            left = [f"{fight.ruleset.label(p)} {n}" for p, n in pools.items() if n != full[p]]
            earned = (f"{signed(points)} experience  ", "good" if points else "muted")
            lines.append([(pad(name, 16), "name"), earned, (", ".join(left), "muted")])
        return Panel("After the fight", lines, self.cursor if lines else None)

    def press(self, key: Key) -> bool:
        if key.name == "enter":
            return self.finish(self._accept)
        if key.name == _DECLINE[0]:
            return self.finish(partial(_decline, self.table, self.then))
        if self.points and key.name in ("up", "down"):
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.points)
        elif self.points and key.digit is not None:
            self.points[list(self.points)[self.cursor]] = key.digit
        else:
            return False
        return True

    def _accept(self) -> None:
        _settle(self.table, aftermath.spoils(self.points))
        self.then()


class _Results(Dialog):
    def __init__(self, table: Table, then: Callable[[], None]) -> None:
        super().__init__(table, WORD, "")
        self.table, self.then = table, then
        self.fighters = aftermath.with_a_career(table.fight.state)
        self.conduct = recap.conduct(table.timeline)
        self.first: dict[str, str | None] = {}
        self.staying: set[str] = set()
        self.cursor = 0
        is_duel = len(table.view.ladder) == 2
        self._propose(table.fight.state.terms.division or DIVISIONS[0] * is_duel)

    def _propose(self, division: str) -> None:
        self.division, state = division, self.table.fight.state
        self.deeds = {
            f.name: renown.proposed(state, self.conduct, f.name, division) for f in self.fighters
        }

    def _rows(self) -> list[tuple[str, int | None]]:
        """Each fighter, then the place of each of their deeds."""
        return [(name, n) for name, own in self.deeds.items() for n in (None, *range(len(own)))]

    def text(self) -> Line:
        return [
            (
                f"A {self.division.title()} match."
                if self.division
                else "A street fight: no record.",
                "",
            )
        ]

    def hints(self) -> list[Hint]:
        if not self.fighters:
            return [("⏎", "accept"), _DECLINE, BACK]
        name, deed = self._rows()[self.cursor]
        own = (
            [("c", "Chi or Willpower first")] * self.table.fight.ruleset.honor_restores
            + [("a", "advance" if name in self.staying else "stay at Rank")] * self._may_stay(name)
            if deed is None
            else [("x", "drop"), ("h g", "Honor, Glory")]
        )
        return [("⏎", "accept"), ("d", "division"), ("+", "a deed"), *own, _DECLINE, BACK]

    def panel(self, width: int) -> Panel:
        lines = [
            self._fighter_line(name)
            if place is None
            else _deed_line(self.deeds[name][place], width)
            for name, place in self._rows()
        ]
        return Panel("What the charts suggest", lines, self.cursor if lines else None)

    def press(self, key: Key) -> bool:
        if key.name == _DECLINE[0]:
            return self.finish(partial(_decline, self.table, self.then))
        if not self.fighters:  # a tournament's bout between bundled fighters
            return key.name == "enter" and self.finish(partial(self._accept, {}))
        name, place = self._rows()[self.cursor]
        if key.name in ("up", "down"):
            self.cursor += 1 if key.name == "down" else -1
        elif key.name == "enter":
            self._roll({})
        elif key.name == "d":
            choices = (*DIVISIONS, "")
            self._propose(choices[(choices.index(self.division) + 1) % len(choices)])
        elif key.name == "+":
            self._add(name)
        elif key.name == "a" and self._may_stay(name):
            self.staying ^= {name}
        elif key.name == "c":
            pools = [None, *aftermath.missing(self.table.fight, name)]
            self.first[name] = pools[(pools.index(self.first.get(name)) + 1) % len(pools)]
        elif place is not None and key.name in ("x", "backspace", "delete"):
            del self.deeds[name][place]
        elif place is not None and key.name in ("h", "g"):
            kind = "honor" if key.name == "h" else "glory"
            change = partial(self._change, name, place, kind)
            self.table.ask(
                NumberField(self.table, WORD, f"{kind.title()} for that:", change, signed=True)
            )
        else:
            return False
        self.cursor = max(0, min(self.cursor, len(self._rows()) - 1))
        return True

    def _change(self, name: str, place: int, kind: str, points: int) -> None:
        self.deeds[name][place] = structs.replace(self.deeds[name][place], **{kind: points})

    def _add(self, name: str) -> None:
        def add(deed: Deed) -> None:
            self.deeds[name].append(renown.at_home(self.table.fight[name], deed))
            self.cursor = self._rows().index((name, len(self.deeds[name]) - 1))

        def own_words(text: str) -> list[Item]:
            return [Item(text, partial(add, Deed(text)), detail="your own")] * bool(text)

        items = [Item(deed.text, partial(add, deed), detail=_points(deed)) for deed in deeds.EVERY]
        self.table.ask(Finder(self.table, WORD, f"{name} also:", items, own_words))

    def _after(self, name: str, *, advances: bool) -> Sheet:
        state, fighter = self.table.fight.state, self.table.fight[name]
        record, foes = (
            aftermath.record_of(state, fighter, 0),
            aftermath.foes_of(state, fighter, self.conduct),
        )
        return aftermath.after_match(fighter.sheet, self.division, record, foes, advances=advances)[
            0
        ]

    def _may_stay(self, name: str) -> bool:
        """Whether a higher Rank is the fighter's to choose."""
        return bool(self.division) and self._after(name, advances=True) != self._after(
            name, advances=False
        )

    def _fighter_line(self, name: str) -> Line:
        fight, sheet = self.table.fight, self.table.fight[name].sheet
        line: Line = [(pad(name, 16), "name")]
        if self.division:
            record = aftermath.record_of(fight.state, fight[name], self.conduct.knockouts[name])
            after = self._after(name, advances=name not in self.staying)
            ranks = dict.fromkeys(str(rank_in(each, self.division)) for each in (sheet, after))
            line.append((f"{record_words(record)}, Rank {' → '.join(ranks)}. ", ""))
        if roll := aftermath.honor_roll(fight, name):
            first = self.first.get(name)
            filling = f", {fight.ruleset.label(first)} first" if first else ""
            line.append((f"Honor roll of {count(roll.pool, 'die', 'dice')}{filling}.", "muted"))
        return line

    def _roll(self, throws: dict[str, Throw]) -> None:
        """Ask for the next Honor roll of real dice. With the last, accept it all."""
        for fighter in self.fighters:
            roll = aftermath.honor_roll(self.table.fight, fighter.name)
            if roll and fighter.seat.real_dice and fighter.name not in throws:
                self.table.ask(
                    RealDice(self.table, roll, False, partial(self._rolled, throws, fighter.name))
                )
                return
        self.finish(partial(self._accept, throws))

    def _rolled(self, throws: dict[str, Throw], name: str, throw: Throw) -> None:
        self._roll({**throws, name: throw})

    def _accept(self, throws: dict[str, Throw]) -> None:
        table, knockouts = self.table, self.conduct.knockouts
        events = aftermath.settle(
            table.fight,
            self.division,
            knockouts,
            self.deeds,
            throws,
            self.first,
            self.staying,
            self.conduct,
        )
        _settle(table, events)
        self.then()


def _settle(table: Table, events: list[Event]) -> None:
    game = game_just_fought(table.ledger)
    table.override([*events, *game])
    if game:
        tell_what_waits(table)


def _decline(table: Table, then: Callable[[], None]) -> None:
    """The fight counts for nothing: no record, no Renown, and no game in a bracket."""
    table.override([Ruled("the fight leaves no results"), FightSettled(declined=True)])
    then()


def _points(deed: Deed) -> str:
    points = [
        f"{signed(n)} {kind}" for kind, n in (("Honor", deed.honor), ("Glory", deed.glory)) if n
    ]
    return ", ".join(points) + ", permanent" * deed.permanent


def _deed_line(deed: Deed, width: int) -> Line:
    role = "good" if deed.honor + deed.glory > 0 else "warning"
    return [(f"  {pad(deed.text, width - 32)}", ""), (_points(deed), role)]
