"""Setting a fight up."""

from collections.abc import Callable, Sequence

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import USUAL_SIDES, Entrant, side_words, with_sides
from sftui.session.play.starting import Bout, usual_terms
from sftui.store.arenas import bundled_arenas, default_arena
from sftui.tui.fight.recruit import Recruit
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Menu, NumberField
from sftui.tui.kit.digits import TEENS, TWENTIES
from sftui.tui.kit.keys import Key
from sftui.tui.kit.switches import switches
from sftui.tui.table.table import Table
from sftui.words.columns import pad
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg
from sftui.words.styled import Line

SIDES = ("", *USUAL_SIDES)
"""With no side, a fighter stands with their own kind, or else alone."""
_CARDS = {"storyteller": msg("storyteller"), "paper": msg("paper"), "autopilot": msg("autopilot")}


class Setup(Dialog):
    title: Words = msg("A new fight")

    def __init__(self, table: Table, bout: Bout) -> None:
        super().__init__(table, keyword("SETUP"), msg("Who fights?"))
        self.table = table
        self.entrants = list(bout.entrants)
        self._own_sides = [entrant.side for entrant in bout.entrants]
        self.terms = bout.terms or Terms()
        if not (table.fight.state.fight or self.terms.title):
            roster = table.roster
            self.terms = Terms(ruleset=roster.ruleset, house_rules=roster.house_rules)
        self.cursor = 0
        self._turn_limit = None if self.terms.turn_limit in (0, 10) else self.terms.turn_limit
        self._arena = bout.arena
        self._arena_is_chosen = bout.arena != default_arena(self._count())
        self.keys: dict[str, Callable[[], None]] = {
            "enter": self._start,
            "+": self._add,
            "/": self._add,
            "w": self.simulate,
            "m": self._next_arena,
            "t": self._ask_turn_limit,
            "o": self._ask_options,
            "r": self._ask_arrival,
        }

    @property
    def arena(self) -> Arena | None:
        return self._arena if self._arena_is_chosen else default_arena(self._count())

    @property
    def turn_limit(self) -> int:
        """Unless one has been chosen, a duel lasts a round and a street fight has no limit."""
        if self._turn_limit is not None:
            return self._turn_limit
        return usual_terms(self.terms.ruleset, self._count()).turn_limit

    def fix_terms(self, arena: Arena | None, turn_limit: int) -> None:
        """Keep these, however many fighters there come to be."""
        self._arena, self._arena_is_chosen, self._turn_limit = arena, True, turn_limit

    def hints(self) -> list[Hint]:
        return [
            ("⏎", msg("fight")),
            ("+", msg("add a fighter")),
            ("w", msg("who would win")),
            ("↑↓", msg("choose one")),
            BACK,
        ]

    def press(self, key: Key) -> bool:
        if key.name in self.keys:
            self.keys[key.name]()
        elif not self.entrants:
            return False
        elif key.name in ("up", "down"):
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.entrants)
        elif key.name == "s":
            self._next_side()
        elif key.name in ("x", "delete", "backspace"):
            del self.entrants[self.cursor]
            self.cursor = max(0, min(self.cursor, len(self.entrants) - 1))
        elif changes := _changes(self.entrants[self.cursor], key):
            self.entrants[self.cursor] = structs.replace(self.entrants[self.cursor], **changes)
        else:
            return False
        return True

    def click(self, what: object) -> bool:
        if not isinstance(what, int) or not 0 < what <= len(self.entrants):
            return False
        self.cursor = what - 1
        return True

    def panel(self, width: int) -> Panel:
        header = _columns(msg("Fighter"), msg("Side"), msg("Cards"), msg("Dice"))
        rows: list[Line] = [[("".join(header), "muted")], *map(_row, self.on_sides())]
        limit, rules = self.turn_limit, self.terms.house_rules
        footer = [
            _keys(
                ("s", msg("side")),
                ("p", msg("paper cards")),
                ("d", msg("real dice")),
                ("c", msg("player's character")),
            ),
            _keys(
                ("1-9", msg("how many")),
                ("a", msg("autopilot")),
                ("h", msg("hidden")),
                ("r", msg("arrives late")),
                ("x", msg("remove")),
            ),
            [],
            _keys(
                ("m", arena_text(self.arena.name) if self.arena else msg("no map")),
                ("t", msg("{turns} turns", turns=limit) if limit else msg("no turn limit")),
                ("o", ", ".join(rules) if rules else msg("no table options")),
            ),
        ]
        return Panel(self.title, rows, self.cursor + 1 if self.entrants else None, footer=footer)

    def on_sides(self) -> Sequence[Entrant]:
        return with_sides(self.entrants)

    def _count(self) -> int:
        return sum(entrant.count for entrant in self.entrants)

    def _start(self) -> None:
        bout = self.bout()
        self.finish(lambda: self.table.start_fight(bout))

    def simulate(self) -> None:
        from sftui.tui.fight.simulating import Simulating  # multiprocessing is slow to load

        self.table.ask(Simulating(self.table, self.bout()))

    def bout(self) -> Bout:
        ruleset = self.entrants[0].sheet.ruleset if self.entrants else self.terms.ruleset
        terms = structs.replace(self.terms, ruleset=ruleset, title="", turn_limit=self.turn_limit)
        return Bout(tuple(self.entrants), self.arena, terms)

    def _add(self) -> None:
        def add(entrant: Entrant) -> None:
            self.entrants.append(entrant)
            self.cursor = len(self.entrants) - 1

        self.table.ask(Recruit(self.table, add))

    def _next_side(self) -> None:
        """The next that looks different. Anyone who was only following this row stays put."""
        before, entrant = self.on_sides(), self.entrants[self.cursor]
        sides = list(dict.fromkeys([*SIDES, *self._own_sides, entrant.side]))
        place = sides.index(entrant.side) + 1
        for side in (*sides[place:], *sides[:place]):
            self.entrants[self.cursor] = structs.replace(entrant, side=side)
            if self.on_sides()[self.cursor].side != before[self.cursor].side:
                break
        for row, (was, now) in enumerate(zip(before, self.on_sides(), strict=True)):
            if row != self.cursor and was.side != now.side:
                self.entrants[row] = was

    def _next_arena(self) -> None:
        arenas = [None, *bundled_arenas().values()]
        place = arenas.index(self.arena) + 1 if self.arena in arenas else 0
        self._arena, self._arena_is_chosen = arenas[place % len(arenas)], True

    def _ask_turn_limit(self) -> None:
        def set_limit(turns: int) -> None:
            if not 0 <= turns <= limits.TURNS:
                raise InputError(
                    msg("A turn limit runs from 0, for none, to {most}.", most=limits.TURNS)
                )
            self._turn_limit = turns

        question = msg("How many turns? 0 for no limit.")
        self.table.ask(
            NumberField(
                self.table,
                keyword("TURNS"),
                question,
                set_limit,
                Terms().turn_limit,
                usual=TWENTIES,
            )
        )

    def _ask_arrival(self) -> None:
        def set_turn(turn: int) -> None:
            if not 0 <= turn <= limits.TURNS:
                raise InputError(msg("A turn runs from 1 to {most}.", most=limits.TURNS))
            late = structs.replace(self.entrants[self.cursor], arrives=turn if turn > 1 else 0)
            self.entrants[self.cursor] = late

        if self.entrants:
            self.table.ask(
                NumberField(
                    self.table,
                    keyword("SETUP"),
                    msg("Arrives on which turn?"),
                    set_turn,
                    1,
                    usual=TEENS,
                )
            )

    def _ask_options(self) -> None:
        def keep(rules: tuple[str, ...]) -> None:
            self.terms = structs.replace(self.terms, house_rules=rules)

        items = switches(ruleset_named(self.terms.ruleset), self.terms.house_rules, keep)
        self.table.ask(Menu(self.table, keyword("OPTIONS"), msg("Switch which option?"), items))


def _changes(entrant: Entrant, key: Key) -> dict[str, object]:
    seat = entrant.seat
    if key.digit:
        return {"count": key.digit}
    match key.name:
        case "p" if seat.cards == "paper":
            return {"seat": structs.replace(seat, cards="storyteller", real_dice=False)}
        case "p":
            seat = structs.replace(seat, cards="paper", real_dice=True)
            return {"seat": seat, "party": True}
        case "a":
            cards = "storyteller" if seat.cards == "autopilot" else "autopilot"
            return {"seat": structs.replace(seat, cards=cards, real_dice=False)}
        case "d":
            return {"seat": structs.replace(seat, real_dice=not seat.real_dice)}
        case "c":
            return {"party": not entrant.party}
        case "h":
            return {"hidden": not entrant.hidden}
    return {}


def _row(entrant: Entrant) -> Line:
    name, seat = entrant.name or entrant.sheet.name, entrant.seat
    who, side, cards, dice = _columns(
        f"{name} ×{entrant.count}" if entrant.count > 1 else name,
        side_words(entrant.side) if entrant.side else msg("alone"),
        _CARDS[seat.cards],
        msg("real") if seat.real_dice else msg("program"),
    )
    notes = []
    if entrant.party:
        notes.append(msg("player's"))
    if entrant.hidden:
        notes.append(msg("hidden"))
    if entrant.arrives:
        notes.append(msg("turn {turn}", turn=entrant.arrives))
    return [
        (who, "name"),
        (side, "" if entrant.side else "muted"),
        (cards + dice, ""),
        (show(joined(", ", notes)), "muted"),
    ]


def _columns(*cells: Words) -> list[str]:
    widths = (18, 15, 12, 9)
    return [pad(show(cell), width) + " " for cell, width in zip(cells, widths, strict=True)]


def _keys(*hints: Hint) -> Line:
    line: Line = []
    for key, label in hints:
        line += [(show(key), "key"), (f" {show(label)}   ", "")]
    return line
