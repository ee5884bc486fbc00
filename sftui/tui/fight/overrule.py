"""Overruling: a number, a condition, a position or a result."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.core.vocabulary import RATED, vocabulary_of
from sftui.rules.model.events import Earned
from sftui.rules.model.sheet import CASH
from sftui.rules.rulings import overruling
from sftui.rules.rulings.lineup import side_words
from sftui.session.telling.phrases import effect_words
from sftui.tui.fight import hazards
from sftui.tui.fight.prompts.moves import HexPrompt
from sftui.tui.kit.cash import ask_cash
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import BACK, Finder, Item, Menu, NumberField
from sftui.tui.kit.digits import TEENS, TWENTIES, Usual, usual_rating
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.tui.table.who import for_whom
from sftui.words.message import Words, keyword, msg, named

WORD = keyword("OVERRULE")


def overrule(table: Table) -> None:
    def row(key: str, label: Words, act: Callable[[Table], None], detail: Words = "") -> Item:
        return Item(label, partial(act, table), key, detail)

    pools = [
        Item(
            named(pool.label),
            partial(set_pool, table, pool.key),
            _first_free(pool.label),
            msg("how much of the harm done") if pool.default is None else msg("what is left"),
        )
        for pool in table.fight.ruleset.pools
    ]
    speed, damage, move = map(named, table.fight.ruleset.traits.figure_words)
    figures = msg("{speed}, {damage}, {move} or Soak", speed=speed, damage=damage, move=move)
    has_renown = table.fight.ruleset.career.has_renown
    ratings = msg("a Trait, Renown, experience") if has_renown else msg("a Trait, experience")
    items = [
        *pools,
        row("s", speed, set_speed, msg("this turn's")),
        row("m", msg("A modifier"), add_modifier, figures),
        row("t", msg("A rating"), set_rating, ratings),
        row("d", msg("A condition"), set_condition, msg("dizzy, down, held, a lasting effect")),
        row("p", msg("A position"), place),
        row("o", msg("Obstacles"), edit_obstacles),
        row("r", msg("A result"), correct_an_answer, msg("any earlier roll, card, move or target")),
        row(
            "f",
            msg("A fighter's part"),
            lambda table: table.run("part"),
            msg("flees, surrenders, wakes, changes sides"),
        ),
        row("e", msg("The fight"), change_fight, msg("end it, carry it on, its turn limit")),
        row("z", msg("A hazard"), hazards.hazard, msg("a fall, fire, water, armour, Intimidation")),
        row("$", msg("Cash"), set_cash),
    ]
    table.ask(Menu(table, WORD, msg("What is different?"), items))


def _first_free(label: str) -> str:
    """From the English label, so that the key is the same in every language."""
    return next((letter for letter in label.lower() if letter not in "smtdporfez"), "")


def set_pool(table: Table, pool: str) -> None:
    def ask(name: str) -> None:
        now = table.fight[name].pools[pool]

        def done(number: int) -> None:
            to = max(0, now + number) if number < 0 else number
            table.override(overruling.set_pool(table.fight, name, pool, to))

        ruleset = table.fight.ruleset
        question = msg(
            "{name}'s {pool} is {now}. A number sets it; - first takes that off.",
            name=name,
            pool=named(ruleset.traits.label(pool)),
            now=now,
        )
        most = max(now, ruleset.pools.full_pools(table.fight[name].sheet).get(pool, 0))
        if any(each.key == pool and each.is_track for each in ruleset.pools):
            most = max(most, TEENS.most)
        usual = Usual(most, least=-now)
        table.ask(NumberField(table, WORD, question, done, signed=True, usual=usual))

    for_whom(table, WORD, ask)


def set_speed(table: Table) -> None:
    def ask(name: str) -> None:
        def done(to: int) -> None:
            table.override(overruling.set_speed(table.fight, name, to))

        question = _whose(name, table.fight.ruleset.traits.figure_words[0])
        table.ask(NumberField(table, WORD, question, done, signed=True, usual=TEENS))

    for_whom(table, WORD, ask)


def add_modifier(table: Table) -> None:
    speed, damage, move = map(named, table.fight.ruleset.traits.figure_words)
    labels = {"speed": speed, "damage": damage, "move": move, "soak": msg("Soak")}

    def how_long(name: str, figure: str, by: int) -> None:
        def done(turns: int) -> None:
            table.override(overruling.add_modifier(table.fight, name, figure, by, turns))

        question = msg("For how many turns, this one included? 0 for the whole fight.")
        table.ask(NumberField(table, WORD, question, done, default=1))

    def how_much(name: str, figure: str) -> None:
        question = msg("Add to {name}'s {figure}:", name=name, figure=labels[figure])
        table.ask(NumberField(table, WORD, question, partial(how_long, name, figure), signed=True))

    def which(name: str) -> None:
        figures = {"s": "speed", "d": "damage", "m": "move", "k": "soak"}
        items = [Item(labels[f], partial(how_much, name, f), key) for key, f in figures.items()]
        table.ask(Menu(table, WORD, msg("Which of {name}'s figures?", name=name), items))

    for_whom(table, WORD, which)


def set_rating(table: Table) -> None:
    def ask(name: str, key: str) -> None:
        def done(to: int) -> None:
            table.override(overruling.set_rating(table.fight, name, key, to))

        usual = usual_rating(table.fight.ruleset, key)
        question = _whose(name, table.fight.ruleset.traits.label(key))
        table.ask(NumberField(table, WORD, question, done, signed=True, usual=usual))

    def which(name: str) -> None:
        ruleset, sheet = table.fight.ruleset, table.fight[name].sheet
        now = {trait.key: sheet.rating(trait.key) for trait in ruleset.traits.traits_of(sheet)}
        now |= {p.key: sheet.pools[p.key] for p in ruleset.pools if p.key in sheet.pools}
        now |= {tally: sheet.tallies.get(tally, 0) for tally in ruleset.career.tallies}
        words = vocabulary_of(ruleset, table.roster.packs.library(ruleset.name))
        items = [
            Item(
                named(ruleset.traits.label(key)),
                partial(ask, name, key),
                detail=str(value),
                also=words.names_of(key, *RATED),
            )
            for key, value in now.items()
        ]
        table.ask(Finder(table, WORD, msg("Which of {name}'s ratings?", name=name), items))

    for_whom(table, WORD, which)


def set_cash(table: Table) -> None:
    def ask(name: str) -> None:
        def done(change: int) -> None:
            table.override([Earned(name, CASH, change, msg("a ruling"))])

        ask_cash(table, name, table.fight[name].sheet, done)

    for_whom(table, WORD, ask)


def set_condition(table: Table) -> None:
    def which(name: str) -> None:
        fight, has = table.fight, table.view.fighters[name].conditions

        def seize() -> None:
            def by(holder: str) -> None:
                table.override(overruling.hold(fight, holder, name))

            for_whom(table, WORD, by, msg("Who holds {name}?", name=name))

        dizzy, down = "dizzy" not in has, "down" not in has
        items = [
            Item(
                msg("Dizzy") if dizzy else msg("Not dizzy"),
                table.ruling(overruling.set_dizzy, name, dizzy),
                "d",
            ),
            Item(
                msg("Knocked down") if down else msg("Not knocked down"),
                table.ruling(overruling.set_down, name, down),
                "k",
            ),
            Item(msg("Not held"), table.ruling(overruling.release, name), "h")
            if "held" in has
            else Item(msg("Held"), seize, "h"),
        ]
        for number, lasting in enumerate(fight[name].lasting, 1):
            end = table.ruling(overruling.end_effect, name, lasting.name)
            label = msg("Rid of {effect}", effect=effect_words(lasting))
            items.append(Item(label, end, str(number)[-1:]))
        table.ask(Menu(table, WORD, msg("{name} is now:", name=name), items))

    for_whom(table, WORD, which)


def place(table: Table) -> None:
    def where(name: str) -> None:
        def done(at: Hex) -> None:
            table.finish(cursor, table.ruling(overruling.place, name, at))

        start = table.fight[name].at or (0, 0)
        question = msg("Where does {name} stand?", name=name)
        cursor = HexDialog(table, keyword("PLACE"), question, start, done)
        cursor.fighter = name
        table.ask(cursor)

    _need_map(table)
    for_whom(table, keyword("PLACE"), where)


def edit_obstacles(table: Table) -> None:
    _need_map(table)
    table.ask(_Obstacles(table))


def correct_an_answer(table: Table) -> None:
    """Overruling a result is answering again, so that its consequences follow."""
    from sftui.tui.table.earlier_answers import pick_an_answer  # a fight starts sooner without it

    pick_an_answer(table, table.reopen)


def change_fight(table: Table) -> None:
    state = table.fight.state
    if not state.fight:
        raise InputError(msg("There has been no fight yet."))

    def limit(turns: int) -> None:
        table.override(overruling.set_turn_limit(table.fight, turns))

    def ask_limit() -> None:
        table.ask(
            NumberField(table, WORD, msg("How many turns? 0 for no limit."), limit, usual=TWENTIES)
        )

    sides = dict.fromkeys(f.side for f in state.entered())
    items = [
        Item(
            msg("{side} wins", side=side_words(side)),
            table.ruling(overruling.end_fight, side),
            str(number)[-1:],
        )
        for number, side in enumerate(sides, 1)
    ]
    items.append(Item(msg("A draw"), table.ruling(overruling.end_fight, None), "d"))
    if state.phase == "idle":
        items.insert(0, Item(msg("Carry the fight on"), table.ruling(overruling.resume_fight), "c"))
    else:
        items.insert(0, Item(msg("Change the turn limit"), ask_limit, "t"))
    table.ask(Menu(table, WORD, msg("What of the fight?"), items))


def _whose(name: str, label: str) -> Words:
    return msg("{name}'s {trait}:", name=name, trait=named(label))


def _need_map(table: Table) -> None:
    if table.view.arena is None:
        raise InputError(msg("This fight has no map."))


class HexDialog(HexPrompt):
    is_modal = True

    def hints(self) -> list[Hint]:
        return [*super().hints(), BACK]


class _Obstacles(HexPrompt):
    """It stays open, so that a whole room can be drawn."""

    def __init__(self, table: Table) -> None:
        start = (table.shown.at if table.shown else None) or (0, 0)
        super().__init__(
            table, keyword("OBSTACLES"), msg("What is in this hex?"), start, self._point
        )

    def hints(self) -> list[Hint]:
        return [
            ("1-3", msg("its Size")),
            ("4", msg("a wall")),
            ("0", msg("nothing")),
            ("←↑↓→", msg("move")),
            ("⏎", msg("done")),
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
