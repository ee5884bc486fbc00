"""Overruling: a number, a condition, a position or a result."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.questions import ChooseMove, ChooseTarget, Opening, Question, Roll
from sftui.rules.rulings import overruling
from sftui.session.telling.narration import effect_words
from sftui.tui.fight import fighters, hazards
from sftui.tui.fight.moves import HexPrompt
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Finder, Item, Menu, NumberField
from sftui.tui.kit.digits import TEENS, TWENTIES, Usual, usual_rating
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom

WORD = "OVERRULE"


def overrule(table: Table) -> None:
    def row(key: str, label: str, act: Callable[[Table], None], detail: str = "") -> Item:
        return Item(label, partial(act, table), key, detail)

    pools = [
        Item(
            pool.label,
            partial(set_pool, table, pool.key),
            _first_free(pool.label),
            "how much of the harm done" if pool.default is None else "what is left",
        )
        for pool in table.fight.ruleset.pools
    ]
    worded = table.fight.ruleset.worded
    items = [
        *pools,
        row("s", worded("Speed"), set_speed, "this turn's"),
        row("m", "A modifier", add_modifier, worded("Speed, Damage, Move or Soak")),
        row("t", "A rating", set_rating, "a Trait, Renown, experience"),
        row("d", "A condition", set_condition, "dizzy, down, held, a lasting effect"),
        row("p", "A position", place),
        row("o", "Obstacles", edit_obstacles),
        row("r", "A result", redo_result, "a roll, target or move just settled"),
        row(
            "f", "A fighter's part", fighters.change_part, "flees, surrenders, wakes, changes sides"
        ),
        row("e", "The fight", change_fight, "end it, carry it on, its turn limit"),
        row("z", "A hazard", hazards.hazard, "a fall, fire, water, armour, Intimidation"),
    ]
    table.ask(Menu(table, WORD, "What is different?", items))


def _first_free(label: str) -> str:
    return next((letter for letter in label.lower() if letter not in "smtdporfez"), "")


def set_pool(table: Table, pool: str) -> None:
    def ask(name: str) -> None:
        now = table.fight[name].pools[pool]

        def done(number: int) -> None:
            to = max(0, now + number) if number < 0 else number
            table.override(overruling.set_pool(table.fight, name, pool, to))

        label = table.fight.ruleset.label(pool)
        question = f"{name}'s {label} is {now}. A number sets it; - first takes that off."
        ruleset = table.fight.ruleset
        most = max(now, ruleset.full_pools(table.fight[name].sheet).get(pool, 0))
        if any(each.key == pool and each.is_track for each in ruleset.pools):
            most = max(most, TEENS.most)
        usual = Usual(most, least=-now)
        table.ask(NumberField(table, WORD, question, done, signed=True, usual=usual))

    for_whom(table, WORD, ask)


def set_speed(table: Table) -> None:
    def ask(name: str) -> None:
        def done(to: int) -> None:
            table.override(overruling.set_speed(table.fight, name, to))

        table.ask(
            NumberField(
                table,
                WORD,
                f"{name}'s {table.fight.ruleset.figure_words[0]}:",
                done,
                signed=True,
                usual=TEENS,
            )
        )

    for_whom(table, WORD, ask)


def add_modifier(table: Table) -> None:
    worded = table.fight.ruleset.worded

    def how_long(name: str, figure: str, by: int) -> None:
        def done(turns: int) -> None:
            table.override(overruling.add_modifier(table.fight, name, figure, by, turns))

        question = "For how many turns, this one included? 0 for the whole fight."
        table.ask(NumberField(table, WORD, question, done, default=1))

    def how_much(name: str, figure: str) -> None:
        question = f"Add to {name}'s {worded(figure.title())}:"
        table.ask(NumberField(table, WORD, question, partial(how_long, name, figure), signed=True))

    def which(name: str) -> None:
        figures = {"s": "speed", "d": "damage", "m": "move", "k": "soak"}
        items = [
            Item(worded(f.title()), partial(how_much, name, f), key) for key, f in figures.items()
        ]
        table.ask(Menu(table, WORD, f"Which of {name}'s figures?", items))

    for_whom(table, WORD, which)


def set_rating(table: Table) -> None:
    def ask(name: str, key: str, label: str) -> None:
        def done(to: int) -> None:
            table.override(overruling.set_rating(table.fight, name, key, to))

        usual = usual_rating(table.fight.ruleset, key)
        table.ask(NumberField(table, WORD, f"{name}'s {label}:", done, signed=True, usual=usual))

    def which(name: str) -> None:
        ruleset, sheet = table.fight.ruleset, table.fight[name].sheet
        now = {trait.key: sheet.rating(trait.key) for trait in ruleset.traits_of(sheet)}
        now |= {p.key: sheet.pools[p.key] for p in ruleset.pools if p.key in sheet.pools}
        now |= {tally: sheet.tallies.get(tally, 0) for tally in ruleset.tallies}
        items = [
            Item(ruleset.label(key), partial(ask, name, key, ruleset.label(key)), detail=str(value))
            for key, value in now.items()
        ]
        table.ask(Finder(table, WORD, f"Which of {name}'s ratings?", items))

    for_whom(table, WORD, which)


def set_condition(table: Table) -> None:
    def which(name: str) -> None:
        fight, has = table.fight, table.view.fighters[name].conditions

        def seize() -> None:
            def by(holder: str) -> None:
                table.override(overruling.hold(fight, holder, name))

            for_whom(table, WORD, by, f"Who holds {name}?")

        dizzy, down = "dizzy" not in has, "down" not in has
        items = [
            Item(
                "Dizzy" if dizzy else "Not dizzy",
                table.ruling(overruling.set_dizzy, name, dizzy),
                "d",
            ),
            Item(
                "Knocked down" if down else "Not knocked down",
                table.ruling(overruling.set_down, name, down),
                "k",
            ),
            Item("Free", table.ruling(overruling.release, name), "h")
            if "held" in has
            else Item("Held", seize, "h"),
        ]
        for number, lasting in enumerate(fight[name].lasting, 1):
            end = table.ruling(overruling.end_effect, name, lasting.name)
            items.append(Item(f"Rid of {effect_words(lasting)}", end, str(number)[-1:]))
        table.ask(Menu(table, WORD, f"{name} is now:", items))

    for_whom(table, WORD, which)


def place(table: Table) -> None:
    def where(name: str) -> None:
        def done(at: Hex) -> None:
            table.finish(cursor, table.ruling(overruling.place, name, at))

        start = table.fight[name].at or (0, 0)
        cursor = HexDialog(table, "PLACE", f"Where does {name} stand?", start, done)
        cursor.fighter = name
        table.ask(cursor)

    _need_map(table)
    for_whom(table, "PLACE", where)


def edit_obstacles(table: Table) -> None:
    _need_map(table)
    table.ask(_Obstacles(table))


def redo_result(table: Table) -> None:
    """Overruling a result is going back to it, so that its consequences follow."""
    items: list[Item] = []
    for step, question in table.session.recent():
        if (label := _settled(question)) and len(items) < 9:
            back = partial(table.overrule_result, step, f"{label} (overruled)")
            items.append(Item(label, back, str(len(items) + 1)))
    if not items:
        raise InputError("Nothing has just been settled. Undo goes further back.")
    table.ask(Menu(table, WORD, "Go back to which, and answer it yourself?", items))


def change_fight(table: Table) -> None:
    state = table.fight.state
    if not state.fight:
        raise InputError("There has been no fight yet.")

    def limit(turns: int) -> None:
        table.override(overruling.set_turn_limit(table.fight, turns))

    def ask_limit() -> None:
        table.ask(
            NumberField(table, WORD, "How many turns? 0 for no limit.", limit, usual=TWENTIES)
        )

    sides = dict.fromkeys(f.side for f in state.fighters.values() if f.status != "aside")
    items = [
        Item(f"{side} wins", table.ruling(overruling.end_fight, side), str(number)[-1:])
        for number, side in enumerate(sides, 1)
    ]
    items.append(Item("A draw", table.ruling(overruling.end_fight, None), "d"))
    if state.phase == "idle":
        items.insert(0, Item("Carry the fight on", table.ruling(overruling.resume_fight), "c"))
    else:
        items.insert(0, Item("Change the turn limit", ask_limit, "t"))
    table.ask(Menu(table, WORD, "What of the fight?", items))


def _settled(question: Question) -> str:
    match question:
        case Roll():
            return f"{question.fighter}'s roll: {question.about}"
        case ChooseTarget():
            return f"Whom {question.fighter}'s {question.card} is aimed at"
        case ChooseMove():
            return f"{question.fighter}'s move"
        case Opening(moment="attack" | "move"):
            return f"Whether anyone interrupts {question.fighter}'s {question.moment}"
    return ""


def _need_map(table: Table) -> None:
    if table.view.arena is None:
        raise InputError("This fight has no map.")


class HexDialog(HexPrompt):
    is_modal = True

    def hints(self) -> list[Hint]:
        return [*super().hints(), BACK]


class _Obstacles(HexPrompt):
    """It stays open, so that a whole room can be drawn."""

    def __init__(self, table: Table) -> None:
        start = (table.shown.at if table.shown else None) or (0, 0)
        super().__init__(table, "OBSTACLES", "What is in this hex?", start, self._point)

    def hints(self) -> list[Hint]:
        return [
            ("1-3", "its Size"),
            ("4", "a wall"),
            ("0", "nothing"),
            ("←↑↓→", "move"),
            ("⏎", "done"),
        ]

    def press(self, key: Key) -> bool:
        if key.digit is not None:
            self.table.override(overruling.set_obstacle(self.table.fight, self.cursor, key.digit))
        elif key.name == "enter":
            self.table.finish(self, lambda: None)
        else:
            return super().press(key)
        return True

    def _point(self, at: Hex) -> None:
        self.cursor = at
