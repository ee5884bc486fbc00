"""Attribute + Ability rolls, for one character or the party."""

from collections.abc import Callable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, listed
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import RollSettled, TraitRoll
from sftui.rules.model.events.house import HouseRulesSet
from sftui.rules.rulings import improvisation, trait_rolls
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, NumberField
from sftui.tui.kit.digits import TEENS, TWENTIES
from sftui.tui.kit.keys import Key
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who
from sftui.words.columns import pad
from sftui.words.styled import Line

WORD = "ROLL"


def roll(table: Table) -> None:
    if not table.fight.state.fighters:
        raise InputError(f"Nobody is here to roll. {table.keymap['add']} adds a character.")
    take_house_rules(table)
    table.ask(_WhoRolls(table))


def take_house_rules(table: Table) -> None:
    """Before its first fight, a session's rolls follow the chronicle's house rules."""
    state, roster = table.fight.state, table.roster
    is_behind = not state.fight and state.terms.house_rules != roster.house_rules
    if is_behind and state.terms.ruleset == roster.ruleset:
        table.override([HouseRulesSet(roster.house_rules)])


def _pick_traits(table: Table, question: str, done: Callable[[tuple[str, ...]], None]) -> None:
    ruleset = table.fight.ruleset
    attributes = [trait.key for trait in ruleset.traits if trait.section == "attributes"]
    own = (t for f in table.fight.state.fighters.values() for t in ruleset.traits_of(f.sheet))
    every = dict.fromkeys((*ruleset.traits, *own))
    in_play = [trait for trait in every if trait.house_rule in ("", *table.fight.house_rules)]
    others = [trait.key for trait in in_play if trait.section != "attributes"]
    pools: list[tuple[str, ...]] = [(attribute,) for attribute in attributes]
    pools += [(attribute, other) for attribute in attributes for other in others]
    pools += [(ruleset.role("effort"),), (ruleset.role("energy"),)]
    items = [
        Item(trait_rolls.words(table.fight, traits), partial(done, traits)) for traits in pools
    ]
    table.ask(Finder(table, WORD, question, items))


class _WhoRolls(Who):
    def __init__(self, table: Table) -> None:
        self.party = tuple(fighter.name for fighter in table.fight.state.party())
        likely = self.party or list(table.fight.state.fighters)
        super().__init__(table, WORD, "Who rolls?", likely, lambda name: self._what((name,)))
        self.last = trait_rolls.last_called(table.fight, table.timeline.events)

    def hints(self) -> list[Hint]:
        hints = super().hints()
        if self.party:
            hints = [("⏎", "the party"), ("tag", "one character"), BACK]
        again = [(self.table.keymap["again"], "the last roll again")] * (self.last is not None)
        return [*hints[:-1], *again, BACK]

    def press(self, key: Key) -> bool:
        if key.name == "enter" and self.party:
            return self.finish(lambda: self._what(self.party))
        if key.action == "again" and (last := self.last):
            return self.finish(lambda: self.table.ask(RollTerms(self.table, last)))
        return super().press(key)

    def _what(self, who: tuple[str, ...]) -> None:
        def chosen(traits: tuple[str, ...]) -> None:
            roll = trait_rolls.called_for(self.table.fight, who, traits)
            self.table.ask(RollTerms(self.table, roll))
            if unable := [name for name in who if name not in roll.who]:
                self.table.say(f"No roll for {listed(unable)}: a Knowledge needs a dot.", "muted")

        _pick_traits(self.table, f"{listed(who)} will roll (as in: per al):", chosen)


class RollTerms(Dialog):
    """The roll as it stands. Enter rolls it."""

    def __init__(self, table: Table, roll: TraitRoll) -> None:
        super().__init__(table, WORD, "")
        self.table, self.roll = table, roll

    def text(self) -> Line:
        roll = self.roll
        kind = f", extended to {roll.goal}" if roll.kind == "extended" else f", {roll.kind}"
        traits = trait_rolls.words(self.table.fight, roll.traits)
        return [
            (traits, "card"),
            (f" {self.table.fight.ruleset.dice.odds_words(roll.difficulty)}{kind}.", ""),
        ]

    def hints(self) -> list[Hint]:
        kinds = [("r", "resisted"), ("e", "extended"), ("t", "teamwork"), ("s", "simple")]
        others = [hint for hint in kinds if hint[1] != self.roll.kind]
        if improvisation.is_in_play(self.table.fight):
            others += [("a", "adds"), ("m", "maneuver")]
        ruleset = self.table.fight.ruleset
        odds = [("2-0", "difficulty")]
        if ruleset.dice.has_wild_die:
            odds = [("4 5 6", "Advantage, normal, Disadvantage")]
        odds += [("+", "1 die")] * bool(ruleset.free_form)  # for a Background that almost fits
        source = ruleset.spending.success_from
        return [("⏎", "roll"), *odds, *[("w", ruleset.label(source))] * bool(source), *others, BACK]

    def panel(self, width: int) -> Panel:
        lines: list[Line] = []
        for pool in trait_rolls.rolls_for(self.table.fight, self.roll):
            name = pool.fighter
            dice = "their own pool" if pool.is_open else count(pool.pool, "die", "dice")
            is_harder = pool.difficulty > self.roll.difficulty
            notes = ["untrained"] * (is_harder and not self.table.fight.ruleset.dice.has_wild_die)
            notes += ["buys a success"] * (name in self.roll.willpower)
            notes += [f"{self.roll.so_far.get(name)} so far"] * (name in self.roll.so_far)
            notes += [f"resists: {pool.about}"] * (name == self.roll.against)
            notes += [f"adds {self.roll.adds}"] * (self.roll.adds > 0 and name in self.roll.who)
            text = f"{dice} {trait_rolls.at_words(self.table.fight, pool.difficulty)}  "
            if name in self.roll.maneuvers:
                sure = improvisation.in_place_of_dice(self.table.fight, name, pool.about).successes
                text, notes = f"{count(sure, 'success', 'successes')}, no roll  ", [pool.about]
            lines.append([(pad(name, 20), "name"), (text, ""), (", ".join(notes), "muted")])
        return Panel("The roll", lines)

    def press(self, key: Key) -> bool:
        if key.digit is not None:
            self.roll = trait_rolls.at_difficulty(self.table.fight, self.roll, key.digit or 10)
        elif key.name == "enter":
            self.finish(lambda: self._throw([]))
        elif key.name == "s":
            self.roll = trait_rolls.as_simple(self.roll)
        elif key.name == "t":
            self.roll = trait_rolls.as_teamwork(self.roll)
        elif key.name == "e":
            question = "How many successes does it take?"
            self.table.ask(NumberField(self.table, WORD, question, self._extend, usual=TWENTIES))
        elif key.name == "r":
            self.table.ask(
                WhoResists(self.table, self._resists_with, partial(self._resist, "", ()))
            )
        elif key.name == "w" and len(self.roll.who) == 1:
            self._buy(self.roll.who[0])
        elif key.name == "w":
            self.table.ask(Who(self.table, WORD, "Who buys a success?", self.roll.who, self._buy))
        elif key.name == "+" and self.table.fight.ruleset.free_form:
            self._grant(0 if self.roll.adds else 1)
        elif key.name == "a" and improvisation.is_in_play(self.table.fight):
            self.table.ask(NumberField(self.table, WORD, "How many adds?", self._grant))
        elif key.name == "m" and improvisation.is_in_play(self.table.fight):
            self._ask_maneuver()
        else:
            return False
        return True

    def _grant(self, adds: int) -> None:
        self.roll = trait_rolls.with_adds(self.roll, adds)

    def _ask_maneuver(self) -> None:
        def use(name: str, maneuver: str) -> None:
            self.roll = trait_rolls.with_maneuver(fight, self.roll, name, maneuver)

        def use_none() -> None:
            self.roll = trait_rolls.without_maneuvers(self.roll)

        fight = self.table.fight
        items = [
            Item(m.name, partial(use, name, m.name), detail=name)
            for name in filter(None, (*self.roll.who, self.roll.against))
            for m in improvisation.mastered_by(fight, name)
        ]
        if not items:
            raise InputError("Nobody in this roll knows a Special Maneuver.")
        items.append(Item("None: roll the dice", use_none))
        self.table.ask(Finder(self.table, WORD, "Which Special Maneuver, in place of dice?", items))

    def _extend(self, goal: int) -> None:
        self.roll = trait_rolls.extended_to(self.roll, goal)

    def _resists_with(self, name: str) -> None:
        question = f"{name} resists with:"
        _pick_traits(self.table, question, lambda traits: self._resist(name, traits, 0))

    def _resist(self, name: str, traits: tuple[str, ...], dice: int) -> None:
        self.roll = trait_rolls.resisted_by(self.roll, name, traits, dice)

    def _buy(self, name: str) -> None:
        self.roll = trait_rolls.switch_buying(self.table.fight, self.roll, name)

    def _throw(self, so_far: list[Throw]) -> None:
        """Ask for the next roll of real dice. With the last one, settle the whole."""
        throws, pool = trait_rolls.throw_on(self.table.fight, self.roll, so_far)
        if pool is None:
            self.settle(throws)
            return
        buying = pool.fighter in self.roll.willpower
        self.table.ask(RealDice(self.table, pool, buying, lambda t: self._throw([*throws, t])))

    def settle(self, throws: list[Throw]) -> None:
        table = self.table
        events = trait_rolls.resolve(table.fight, self.roll, throws)
        table.override(events)
        settled = next(event for event in events if isinstance(event, RollSettled))
        table.say(". ".join(settled.outcomes) + ".", "name")
        if settled.totals and (
            again := trait_rolls.last_called(table.fight, table.timeline.events)
        ):
            table.ask(RollTerms(table, again))


class WhoResists(Who):
    """A character, or so many dice for someone who is not at the table."""

    def __init__(
        self,
        table: Table,
        named: Callable[[str], None],
        dice: Callable[[int], None],
        word: str = WORD,
    ) -> None:
        super().__init__(table, word, "Who resists?", [], named)
        self.resist = dice

    def hints(self) -> list[Hint]:
        return [("tag", "a character"), ("⏎", "so many dice"), BACK]

    def press(self, key: Key) -> bool:
        if key.name != "enter":
            return super().press(key)
        ask = NumberField(self.table, self.word, "How many dice resist?", self._dice, usual=TEENS)
        return self.finish(lambda: self.table.ask(ask))

    def _dice(self, dice: int) -> None:
        trait_rolls.check_dice(dice)
        self.resist(dice)
