"""Attribute + Ability rolls, for one character or the party."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import count, listed
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import RollCalled, RollSettled, TraitRoll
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


def _last_roll(table: Table) -> TraitRoll | None:
    """The last roll called, carried on if it was an extended one that is not over."""
    totals: dict[str, int] = {}
    for event in reversed(table.timeline.events):
        if isinstance(event, RollSettled):
            totals = event.totals
        elif isinstance(event, RollCalled):
            last = structs.replace(event.roll, who=tuple(totals) or event.roll.who, so_far=totals)
            here = {*last.who, last.against} <= {*table.fight.state.fighters, ""}
            return structs.replace(last, willpower=(), adds=0) if here else None
    return None


class _WhoRolls(Who):
    def __init__(self, table: Table) -> None:
        self.party = tuple(fighter.name for fighter in table.fight.state.party())
        likely = self.party or list(table.fight.state.fighters)
        super().__init__(table, WORD, "Who rolls?", likely, lambda name: self._what((name,)))
        self.last = _last_roll(table)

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
            fight = self.table.fight
            able = tuple(name for name in who if not trait_rolls.forbidden(fight, name, traits))
            roll = TraitRoll(able or who, traits, fight.ruleset.dice.difficulty)
            self.table.ask(RollTerms(self.table, roll))
            if able and (unable := [name for name in who if name not in able]):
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
            self.table.fight.ruleset.dice.check_difficulty(key.digit or 10)
            self._change(difficulty=key.digit or 10)
        elif key.name == "enter":
            self.finish(lambda: self._throw([]))
        elif key.name in ("s", "t"):
            self._make("simple" if key.name == "s" else "teamwork")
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
            self._change(adds=int(not self.roll.adds))
        elif key.name == "a" and improvisation.is_in_play(self.table.fight):
            self.table.ask(NumberField(self.table, WORD, "How many adds?", self._grant))
        elif key.name == "m" and improvisation.is_in_play(self.table.fight):
            self._ask_maneuver()
        else:
            return False
        return True

    def _change(self, **changes: object) -> None:
        roll = structs.replace(self.roll, **changes)
        kept = {n: m for n, m in roll.maneuvers.items() if n in (*roll.who, roll.against)}
        roll = structs.replace(roll, maneuvers=kept)
        trait_rolls.check(self.table.fight, roll)
        self.roll = roll

    def _grant(self, adds: int) -> None:
        if not 0 <= adds <= limits.DICE:
            raise InputError(f"Adds run from 0 to {limits.DICE} dice.")
        self._change(adds=adds)

    def _ask_maneuver(self) -> None:
        def use(name: str, maneuver: str) -> None:
            improvisation.paid_for(fight, name, maneuver)  # refused now, if at all
            self._change(maneuvers={**self.roll.maneuvers, name: maneuver})

        fight = self.table.fight
        items = [
            Item(m.name, partial(use, name, m.name), detail=name)
            for name in filter(None, (*self.roll.who, self.roll.against))
            for m in improvisation.mastered_by(fight, name)
        ]
        if not items:
            raise InputError("Nobody in this roll knows a Special Maneuver.")
        items.append(Item("None: roll the dice", partial(self._change, maneuvers={})))
        self.table.ask(Finder(self.table, WORD, "Which Special Maneuver, in place of dice?", items))

    def _make(
        self, kind: Literal["simple", "resisted", "extended", "teamwork"], **changes: object
    ) -> None:
        self._change(**{"kind": kind, "against": "", "so_far": {}, **changes})

    def _extend(self, goal: int) -> None:
        if goal < 1:
            raise InputError("It takes at least 1 success.")
        self._make("extended", goal=goal)

    def _resists_with(self, name: str) -> None:
        question = f"{name} resists with:"
        _pick_traits(self.table, question, lambda traits: self._resist(name, traits, 0))

    def _resist(self, name: str, traits: tuple[str, ...], dice: int) -> None:
        others = tuple(other for other in self.roll.who if other != name)
        if not others:
            raise InputError(f"{name} cannot resist their own roll.")
        self._make("resisted", who=others, against=name, against_traits=traits, against_dice=dice)

    def _buy(self, name: str) -> None:
        trait_rolls.success_bought(self.table.fight, name)  # refused now, if at all
        self._change(willpower=tuple(sorted({*self.roll.willpower} ^ {name})))

    def _add(self, throws: list[Throw], throw: Throw) -> None:
        self._throw([*throws, throw])

    def _throw(self, throws: list[Throw]) -> None:
        """Ask for the next roll of real dice. With the last one, settle the whole."""
        table, fighters = self.table, self.table.fight.state.fighters
        for pool in trait_rolls.rolls_for(table.fight, self.roll)[len(throws) :]:
            is_real = pool.fighter in fighters and fighters[pool.fighter].seat.real_dice
            if (pool.is_open or is_real) and pool.fighter not in self.roll.maneuvers:
                buying = pool.fighter in self.roll.willpower
                table.ask(RealDice(table, pool, buying, partial(self._add, throws)))
                return
            throws = [*throws, Throw()]
        self.settle(throws)

    def settle(self, throws: list[Throw]) -> None:
        table = self.table
        events = trait_rolls.resolve(table.fight, self.roll, throws)
        table.override(events)
        settled = next(event for event in events if isinstance(event, RollSettled))
        table.say(". ".join(settled.outcomes) + ".", "name")
        if settled.totals and (again := _last_roll(table)):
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
