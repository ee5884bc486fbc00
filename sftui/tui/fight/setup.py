"""Setting a fight up."""

from collections.abc import Callable, Sequence

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Terms
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import OPPOSITION, PARTY, Entrant, with_sides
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
from sftui.words.styled import Line

SIDES = ("", PARTY, OPPOSITION, "A third side")
"""With no side, a fighter stands with their own kind, or else alone."""


class Setup(Dialog):
    title = "A new fight"

    def __init__(self, table: Table, bout: Bout) -> None:
        super().__init__(table, "SETUP", "Who fights?")
        self.table = table
        self.entrants = list(bout.entrants)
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
            ("⏎", "fight"),
            ("+", "add a fighter"),
            ("w", "who would win"),
            ("↑↓", "choose one"),
            BACK,
        ]

    def press(self, key: Key) -> bool:
        if key.name in self.keys:
            self.keys[key.name]()
        elif not self.entrants:
            return False
        elif key.name in ("up", "down"):
            self.cursor = (self.cursor + (1 if key.name == "down" else -1)) % len(self.entrants)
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
        header = f"{'Fighter':<19}{'Side':<16}{'Cards':<13}{'Dice':<10}"
        rows: list[Line] = [[(header, "muted")], *map(_row, self.on_sides())]
        limit = self.turn_limit
        footer = [
            _keys(
                ("s", "side"), ("p", "paper cards"), ("d", "real dice"), ("c", "player's character")
            ),
            _keys(
                ("1-9", "how many"),
                ("a", "autopilot"),
                ("h", "hidden"),
                ("r", "arrives late"),
                ("x", "remove"),
            ),
            [],
            _keys(
                ("m", self.arena.name if self.arena else "no map"),
                ("t", f"{limit} turns" if limit else "no turn limit"),
                ("o", ", ".join(self.terms.house_rules) or "no table options"),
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

    def _next_arena(self) -> None:
        arenas = [None, *bundled_arenas().values()]
        place = arenas.index(self.arena) + 1 if self.arena in arenas else 0
        self._arena, self._arena_is_chosen = arenas[place % len(arenas)], True

    def _ask_turn_limit(self) -> None:
        def set_limit(turns: int) -> None:
            if not 0 <= turns <= limits.TURNS:
                raise InputError(f"A turn limit runs from 0, for none, to {limits.TURNS}.")
            self._turn_limit = turns

        question = "How many turns? 0 for no limit."
        self.table.ask(
            NumberField(
                self.table, "TURNS", question, set_limit, Terms().turn_limit, usual=TWENTIES
            )
        )

    def _ask_arrival(self) -> None:
        def set_turn(turn: int) -> None:
            if not 0 <= turn <= limits.TURNS:
                raise InputError(f"A turn runs from 1 to {limits.TURNS}.")
            late = structs.replace(self.entrants[self.cursor], arrives=turn if turn > 1 else 0)
            self.entrants[self.cursor] = late

        if self.entrants:
            self.table.ask(
                NumberField(self.table, "SETUP", "Arrives on which turn?", set_turn, 1, usual=TEENS)
            )

    def _ask_options(self) -> None:
        def keep(rules: tuple[str, ...]) -> None:
            self.terms = structs.replace(self.terms, house_rules=rules)

        items = switches(ruleset_named(self.terms.ruleset), self.terms.house_rules, keep)
        self.table.ask(Menu(self.table, "OPTIONS", "Switch which option?", items))


def _changes(entrant: Entrant, key: Key) -> dict[str, object]:
    seat = entrant.seat
    if key.digit:
        return {"count": key.digit}
    match key.name:
        case "s":
            place = SIDES.index(entrant.side) + 1 if entrant.side in SIDES else 0
            return {"side": SIDES[place % len(SIDES)]}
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
    name = (entrant.name or entrant.sheet.name) + (
        f" ×{entrant.count}" if entrant.count > 1 else ""
    )
    dice = "real" if entrant.seat.real_dice else "program"
    notes = ["player's"] * entrant.party + ["hidden"] * entrant.hidden
    notes += [f"turn {entrant.arrives}"] * bool(entrant.arrives)
    return [
        (pad(name, 18) + " ", "name"),
        (pad(entrant.side or "alone", 15) + " ", "" if entrant.side else "muted"),
        (f"{entrant.seat.cards:<13}{dice:<10}", ""),
        (", ".join(notes), "muted"),
    ]


def _keys(*hints: Hint) -> Line:
    return [span for key, text in hints for span in ((key, "key"), (f" {text}   ", ""))]
