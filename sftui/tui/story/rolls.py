"""Attribute + Ability rolls, for one character or the party."""

from collections.abc import Callable, Iterable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import RollSettled, TraitRoll
from sftui.rules.model.events.house import HouseRulesSet
from sftui.rules.model.questions import Roll
from sftui.rules.rulings import improvisation, trait_rolls
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, NumberField
from sftui.tui.kit.digits import TEENS, TWENTIES
from sftui.tui.kit.keys import Key
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who, nobody_here
from sftui.words.columns import pad
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, listed, msg, named, plural
from sftui.words.styled import Line, styled

WORD = keyword("ROLL")
_KIND_KEYS = {"r": "resisted", "e": "extended", "t": "teamwork", "s": "simple"}


def roll(table: Table) -> None:
    if not table.fight.state.fighters:
        raise InputError(
            msg("Nobody is here to roll. {key} adds a character.", key=table.keymap["add"])
        )
    take_house_rules(table)
    table.ask(_WhoRolls(table))


def roll_as_written(table: Table, traits: tuple[str, ...], difficulty: int) -> None:
    """For the party. The Traits and the difficulty may be SF20's, in any game."""
    take_house_rules(table)
    fight = table.fight
    who = tuple(fighter.name for fighter in fight.state.party()) or tuple(fight.state.fighters)
    if not who:
        raise nobody_here(table)
    own = tuple(fight.ruleset.traits.renamed.get(trait, trait) for trait in traits)
    roll = trait_rolls.called_for(fight, who, own)
    roll = trait_rolls.at_difficulty(fight, roll, fight.ruleset.dice.like(difficulty))
    table.ask(RollTerms(table, roll))


def take_house_rules(table: Table) -> None:
    """Before its first fight, a session's rolls follow the chronicle's house rules."""
    state, roster = table.fight.state, table.roster
    is_behind = not state.fight and state.terms.house_rules != roster.house_rules
    if is_behind and state.terms.ruleset == roster.ruleset:
        table.override([HouseRulesSet(roster.house_rules)])


def tell_outcomes(table: Table, outcomes: Iterable[Words]) -> None:
    table.say(msg("{outcomes}.", outcomes=joined(". ", outcomes)), "name")


def _pick_traits(table: Table, question: Words, done: Callable[[tuple[str, ...]], None]) -> None:
    ruleset = table.fight.ruleset
    attributes = [trait.key for trait in ruleset.traits if trait.section == "attributes"]
    own = (
        t for f in table.fight.state.fighters.values() for t in ruleset.traits.traits_of(f.sheet)
    )
    every = dict.fromkeys((*ruleset.traits, *own))
    in_play = [trait for trait in every if trait.house_rule in ("", *table.fight.house_rules)]
    others = [trait.key for trait in in_play if trait.section != "attributes"]
    pools: list[tuple[str, ...]] = [(attribute,) for attribute in attributes]
    pools += [(attribute, other) for attribute in attributes for other in others]
    pools += [(ruleset.traits.role("effort"),), (ruleset.traits.role("energy"),)]
    items = [
        Item(trait_rolls.words(table.fight, traits), partial(done, traits)) for traits in pools
    ]
    table.ask(Finder(table, WORD, question, items))


class _WhoRolls(Who):
    def __init__(self, table: Table) -> None:
        self.party = tuple(fighter.name for fighter in table.fight.state.party())
        likely = self.party or list(table.fight.state.fighters)
        super().__init__(table, WORD, msg("Who rolls?"), likely, lambda name: self._what((name,)))
        self.last = trait_rolls.last_called(table.fight, table.timeline.events)

    def hints(self) -> list[Hint]:
        hints = super().hints()
        if self.party:
            hints = [("⏎", msg("the party")), (msg("tag"), msg("one character")), BACK]
        if self.last is not None:
            hints.insert(-1, (self.table.keymap["again"], msg("the last roll again")))
        return hints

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
                self.table.say(
                    msg("No roll for {names}: a Knowledge needs a dot.", names=listed(unable)),
                    "muted",
                )

        _pick_traits(
            self.table, msg("{names} will roll (as in: per al):", names=listed(who)), chosen
        )


class RollTerms(Dialog):
    """The roll as it stands. Enter rolls it."""

    def __init__(self, table: Table, roll: TraitRoll) -> None:
        super().__init__(table, WORD, "")
        self.table, self.roll = table, roll

    def text(self) -> Line:
        fight, roll = self.table.fight, self.roll
        terms = msg(
            "{traits} {odds}, {kind}.",
            traits=trait_rolls.words(fight, roll.traits),
            odds=fight.ruleset.dice.odds_words(roll.difficulty),
            kind=trait_rolls.kind_words(roll),
        )
        return styled(terms, traits="card")

    def hints(self) -> list[Hint]:
        ruleset = self.table.fight.ruleset
        hints: list[Hint] = [("⏎", msg("roll"))]
        if ruleset.dice.has_wild_die:
            hints.append(("4 5 6", msg("Advantage, normal, Disadvantage")))
        else:
            hints.append(("2-0", msg("difficulty")))
        if ruleset.traits.free_form:  # for a Background that almost fits
            hints.append(("+", msg("1 die")))
        if source := ruleset.spending.success_from:
            hints.append(("w", named(ruleset.traits.label(source))))
        for key, kind in _KIND_KEYS.items():
            if kind != self.roll.kind:
                hints.append((key, trait_rolls.KINDS[kind]))
        if improvisation.is_in_play(self.table.fight):
            hints += [("a", msg("adds")), ("m", msg("maneuver"))]
        return [*hints, BACK]

    def panel(self, width: int) -> Panel:
        pools = trait_rolls.rolls_for(self.table.fight, self.roll)
        return Panel(msg("The roll"), [self._pool_line(pool) for pool in pools])

    def _pool_line(self, pool: Roll) -> Line:
        fight, name = self.table.fight, pool.fighter
        if maneuver := self.roll.maneuvers.get(name):
            sure = improvisation.in_place_of_dice(fight, name, maneuver).successes
            text = plural("{n} success, no roll", "{n} successes, no roll", sure)
            notes: Words = named(maneuver)
        else:
            odds, notes = trait_rolls.at_words(fight, pool.difficulty), self._notes(pool)
            if pool.is_open:
                text = msg("their own pool {odds}", odds=odds)
            else:
                text = plural("{n} die {odds}", "{n} dice {odds}", pool.pool, odds=odds)
        who = name if name in fight.state.fighters else show(named(name))
        return [(pad(who, 20), "name"), (f"{show(text)}  ", ""), (show(notes), "muted")]

    def _notes(self, pool: Roll) -> Words:
        roll, name, notes = self.roll, pool.fighter, []
        if pool.difficulty > roll.difficulty and not self.table.fight.ruleset.dice.has_wild_die:
            notes.append(msg("untrained"))
        if name in roll.willpower:
            notes.append(msg("buys a success"))
        if name in roll.so_far:
            notes.append(msg("{successes} so far", successes=roll.so_far[name]))
        if name == roll.against:
            notes.append(msg("resists: {traits}", traits=pool.about))
        if roll.adds and name in roll.who:
            notes.append(msg("adds {dice}", dice=roll.adds))
        return joined(", ", notes)

    def press(self, key: Key) -> bool:
        if key.digit is not None:
            self.roll = trait_rolls.at_difficulty(self.table.fight, self.roll, key.digit or 10)
        elif key.name == "enter":
            self.finish(lambda: self._throw([]))
        elif key.action == "program_dice":
            pools = trait_rolls.rolls_for(self.table.fight, self.roll)
            self.finish(lambda: self.settle([Throw()] * len(pools)))
        elif key.name == "s":
            self.roll = trait_rolls.as_simple(self.roll)
        elif key.name == "t":
            self.roll = trait_rolls.as_teamwork(self.roll)
        elif key.name == "e":
            question = msg("How many successes does it take?")
            self.table.ask(NumberField(self.table, WORD, question, self._extend, usual=TWENTIES))
        elif key.name == "r":
            self.table.ask(
                WhoResists(self.table, self._resists_with, partial(self._resist, "", ()))
            )
        elif key.name == "w" and len(self.roll.who) == 1:
            self._buy(self.roll.who[0])
        elif key.name == "w":
            self.table.ask(
                Who(self.table, WORD, msg("Who buys a success?"), self.roll.who, self._buy)
            )
        elif key.name == "+" and self.table.fight.ruleset.traits.free_form:
            self._grant(0 if self.roll.adds else 1)
        elif key.name == "a" and improvisation.is_in_play(self.table.fight):
            self.table.ask(NumberField(self.table, WORD, msg("How many adds?"), self._grant))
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
            Item(named(m.name), partial(use, name, m.name), detail=name)
            for name in filter(None, (*self.roll.who, self.roll.against))
            for m in improvisation.mastered_by(fight, name)
        ]
        if not items:
            raise InputError(msg("Nobody in this roll knows a Special Maneuver."))
        items.append(Item(msg("None: roll the dice"), use_none))
        self.table.ask(
            Finder(self.table, WORD, msg("Which Special Maneuver, in place of dice?"), items)
        )

    def _extend(self, goal: int) -> None:
        self.roll = trait_rolls.extended_to(self.roll, goal)

    def _resists_with(self, name: str) -> None:
        question = msg("{name} resists with:", name=name)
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
        tell_outcomes(table, settled.outcomes)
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
        super().__init__(table, word, msg("Who resists?"), [], named)
        self.resist = dice

    def hints(self) -> list[Hint]:
        return [(msg("tag"), msg("a character")), ("⏎", msg("so many dice")), BACK]

    def press(self, key: Key) -> bool:
        if key.name != "enter":
            return super().press(key)
        ask = NumberField(
            self.table, self.word, msg("How many dice resist?"), self._dice, usual=TEENS
        )
        return self.finish(lambda: self.table.ask(ask))

    def _dice(self, dice: int) -> None:
        trait_rolls.check_dice(dice)
        self.resist(dice)
