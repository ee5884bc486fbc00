"""A roll as it stands: its terms are changed by keys, and then it is thrown."""

from collections.abc import Callable, Iterable
from functools import partial

from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Event, Rolled, RollSettled, TraitRoll
from sftui.rules.model.questions import Roll
from sftui.rules.rulings import improvisation, roll_pools, roll_terms, trait_rolls
from sftui.rules.rulings.set_rolls import Traits
from sftui.rules.rulings.trait_rolls import Thrower
from sftui.session.telling.phrases import name_words
from sftui.tui.kit.controller import Hint, Panel
from sftui.tui.kit.dialogs import BACK, Dialog, Finder, Item, NumberField
from sftui.tui.kit.digits import TWENTIES
from sftui.tui.kit.keys import Key
from sftui.tui.story.rolling.pools import PoolFinder
from sftui.tui.story.rolling.splitting import split
from sftui.tui.story.rolling.who import WORD, Names, WhoResists, WhoRolls, ask_dice, with_every_pool
from sftui.tui.table.dice import RealDice
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who
from sftui.words.columns import pad, width_of
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named, plural
from sftui.words.styled import Line, styled

_KIND_KEYS = {"r": "resisted", "e": "extended", "t": "teamwork", "x": "split", "s": "simple"}
_BY_ACTION = {"find": "who", "again": "retry"}
"""These follow the user's own keys."""


def tell_outcomes(table: Table, outcomes: Iterable[Words]) -> None:
    table.say(msg("{outcomes}.", outcomes=joined(". ", outcomes)), "name")


def tell_who_cannot(table: Table, asked: Iterable[str], roll: TraitRoll) -> None:
    if unable := [name for name in asked if name not in roll.who]:
        left_out = msg("No roll for {names}: a Knowledge needs a dot.", names=listed(unable))
        table.say(left_out, "muted")


class RollTerms(Dialog):
    """Enter rolls it."""

    fixed: tuple[str, ...] = ()
    """The keys of the terms that may not be changed."""

    def __init__(self, table: Table, roll: TraitRoll) -> None:
        super().__init__(table, WORD, "")
        self.table, self.roll = table, roll

    def open(self) -> None:
        def ready(roll: TraitRoll) -> None:
            self.roll = roll
            self.table.ask(self)

        with_every_pool(self.table, self.roll, ready, self.word)

    def text(self) -> Line:
        fight, roll = self.table.fight, self.roll
        terms = msg(
            "{traits} {odds}, {kind}.",
            traits=trait_rolls.traits_words(fight, roll),
            odds=fight.ruleset.dice.odds_words(roll.difficulty),
            kind=trait_rolls.kind_words(roll),
        )
        secret = [(f" {show(msg('In secret.'))}", "warning")] if roll.is_secret else []
        return [*styled(terms, traits="card"), *secret]

    def hints(self) -> list[Hint]:
        table, ruleset = self.table, self.table.fight.ruleset
        hints: list[Hint] = [
            ("⏎", msg("roll")),
            (table.keymap["program_dice"], msg("program rolls")),
        ]
        if ruleset.dice.has_wild_die:
            hints.append(("4 5 6", msg("Advantage, normal, Disadvantage")))
        else:
            hints.append(("2-0", msg("difficulty")))
        if source := ruleset.spending.success_from:
            hints.append(("w", named(ruleset.traits.label(source))))
        return [*hints, BACK]

    def panel(self, width: int) -> Panel:
        pools = roll_pools.rolls_for(self.table.fight, self.roll)
        lines = [self._pool_line(pool, place) for place, pool in enumerate(pools)]
        footer: list[Line] = [[]]
        for key, label in self._other_keys():
            spans = [(key, "key"), (f" {show(label)}   ", "")]
            if width_of(footer[-1] + spans) > width:
                footer.append([])
            footer[-1] += spans
        title = named(self.roll.title) if self.roll.title else msg("The roll")
        return Panel(title, lines, footer=[*self.about(width), *footer])

    def about(self, width: int) -> list[Line]:
        return []

    def _other_keys(self) -> list[tuple[str, Words]]:
        """Those that would do something now."""
        fight, roll = self.table.fight, self.roll
        keys: dict[str, Words] = {
            "who": msg("who rolls"),
            "tab": msg("openly") if roll.is_secret else msg("in secret"),
            **{key: trait_rolls.KINDS[k] for key, k in _KIND_KEYS.items() if k != roll.kind},
            "d": msg("so many dice"),
            "f": msg("real dice"),
        }
        if roll.is_automatic or roll_terms.may_be_automatic(fight, roll):
            keys["o"] = msg("roll after all") if roll.is_automatic else msg("automatic success")
        if roll_terms.may_be_retried(fight, roll):
            keys["retry"] = msg("no harder") if roll.is_retry else msg("harder, for failing")
        if self._takes_a_background:
            keys["b"] = msg("a Background that fits")
        if fight.ruleset.traits.free_form:  # for a Background that almost fits
            keys["+"] = msg("1 die")
        if improvisation.is_in_play(fight):
            keys |= {"a": msg("adds"), "m": msg("maneuver")}
        own = {name: self.table.keymap[action] for action, name in _BY_ACTION.items()}
        return [(own.get(key, key), label) for key, label in keys.items() if key not in self.fixed]

    @property
    def _takes_a_background(self) -> bool:
        traits = (*self.roll.traits, *self.roll.against_traits)
        return any(map(self.table.fight.ruleset.traits.wants_background, traits))

    def _pool_line(self, pool: Roll, place: int) -> Line:
        fight, name = self.table.fight, pool.fighter
        odds, notes = trait_rolls.at_words(fight, pool.difficulty), self._notes(pool, place)
        if maneuver := self.roll.maneuvers.get(name):
            sure = improvisation.in_place_of_dice(fight, name, maneuver).successes
            text = plural("{n} success, no roll", "{n} successes, no roll", sure)
            notes = named(maneuver)
        elif trait_rolls.takes_success(fight, self.roll, pool):
            text = plural("{n} success, no roll", "{n} successes, no roll", 1)
        elif pool.is_open:
            text = msg("their own pool {odds}", odds=odds)
        else:
            text = plural("{n} die {odds}", "{n} dice {odds}", pool.pool, odds=odds)
        who = pad(show(name_words(name)), 19)
        return [(f"{who} ", "name"), (f"{show(text)}  ", ""), (show(notes), "muted")]

    def _notes(self, pool: Roll, place: int) -> Words:
        roll, name, notes = self.roll, pool.fighter, list[Words]()
        dice = self.table.fight.ruleset.dice
        failures = roll.failures.get(name, 0) if roll.is_retry else 0
        if pool.difficulty > roll.difficulty + failures and not dice.has_wild_die:
            notes.append(msg("untrained"))
        if failures:
            notes.append(plural("has failed {n} time", "has failed {n} times", failures))
        if trait_rolls.is_buying(roll, pool, place):
            notes.append(msg("buys a success"))
        if name in roll.so_far:
            notes.append(msg("{successes} so far", successes=roll.so_far[name]))
        if name == roll.against:
            notes.append(msg("resists: {traits}", traits=pool.about))
        elif roll.shares or name in roll.backgrounds:
            notes.append(pool.about)
        if roll.adds and name in roll.who:
            notes.append(msg("adds {dice}", dice=roll.adds))
        return joined(", ", notes)

    def press(self, key: Key) -> bool:
        table, fight, roll = self.table, self.table.fight, self.roll
        if key.digit is not None:
            self.roll = roll_terms.at_difficulty(fight, roll, key.digit or 10)
            return True
        if key.action == "program_dice":
            return self.finish(lambda: self._throw("program", []))
        match _BY_ACTION.get(key.action, key.name):
            case name if name in self.fixed:
                return False
            case "enter":
                self.finish(lambda: self._throw("usual", []))
            case "f":
                self.finish(lambda: self._throw("hand", []))
            case "who":
                table.ask(WhoRolls(table, self._pass_to))
            case "tab":
                self.roll = roll_terms.switch_secret(roll)
            case "o":
                self.roll = roll_terms.switch_automatic(fight, roll)
            case "retry":
                self.roll = roll_terms.switch_retry(fight, roll)
            case "s":
                self.roll = roll_terms.as_simple(roll)
            case "t":
                self.roll = roll_terms.as_teamwork(roll)
            case "e":
                question = msg("How many successes does it take?")
                table.ask(NumberField(table, WORD, question, self._extend, usual=TWENTIES))
            case "r":
                table.ask(WhoResists(table, self._resists_with, partial(self._resist, "", ())))
            case "x":
                split(table, roll, self._become)
            case "d":
                ask_dice(table, msg("How many dice, in place of the Traits?"), self._give_dice)
            case "w":
                self._for_one(msg("Who buys a success?"), self._buy)
            case "b" if self._takes_a_background:
                self._ask_background()
            case "+" if fight.ruleset.traits.free_form:
                self._grant(0 if roll.adds else 1)
            case "a" if improvisation.is_in_play(fight):
                table.ask(NumberField(table, WORD, msg("How many adds?"), self._grant))
            case "m" if improvisation.is_in_play(fight):
                self._ask_maneuver()
            case _:
                return False
        return True

    def _become(self, roll: TraitRoll) -> None:
        with_every_pool(self.table, roll, partial(setattr, self, "roll"), self.word)

    def _pass_to(self, who: Names) -> None:
        able = roll_terms.called_for(self.table.fight, who, self.roll.traits)
        self._become(roll_terms.by(self.roll, able.who))
        tell_who_cannot(self.table, who, able)

    def _for_one(self, question: Words, done: Callable[[str], None]) -> None:
        fighters = [name for name in self.roll.who if name in self.table.fight.state.fighters]
        if len(fighters) > 1:
            self.table.ask(Who(self.table, WORD, question, fighters, done))
        else:
            done((fighters or self.roll.who)[0])

    def _buy(self, name: str) -> None:
        self.roll = roll_terms.switch_buying(self.table.fight, self.roll, name)

    def _grant(self, adds: int) -> None:
        self.roll = roll_terms.with_adds(self.roll, adds)

    def _give_dice(self, dice: int) -> None:
        self.roll = roll_terms.with_dice(self.roll, self.roll.who, dice)

    def _extend(self, goal: int) -> None:
        self.roll = roll_terms.extended_to(self.roll, goal)

    def _resists_with(self, name: str) -> None:
        if roll_pools.has_one_pool(self.table.fight, name):
            self._resist(name, ())
            return
        question = msg("{name} resists with:", name=name)
        traits, dice = partial(self._resist, name), partial(self._resist, name, ())
        self.table.ask(PoolFinder(self.table, question, traits, dice))

    def _resist(self, name: str, traits: Traits, dice: int = 0) -> None:
        self._become(roll_terms.resisted_by(self.roll, name, traits, dice))

    def _ask_background(self) -> None:
        def use(name: str, background: str) -> None:
            self.roll = roll_terms.with_background(self.roll, name, background)

        fight = self.table.fight
        items = [
            Item(
                msg("{name}: {trait} {dots}", name=name, trait=label, dots=dots),
                partial(use, name, key),
            )
            for name in filter(None, (*self.roll.who, self.roll.against))
            for key, label, dots in roll_pools.backgrounds_of(fight, name)
        ]
        if not items:
            raise InputError(msg("Nobody in this roll has a Background."))
        items += [
            Item(msg("{name}: none fits", name=name), partial(use, name, ""))
            for name in self.roll.backgrounds
        ]
        self.table.ask(Finder(self.table, WORD, msg("Which Background fits?"), items))

    def _ask_maneuver(self) -> None:
        def use(name: str, maneuver: str) -> None:
            self.roll = roll_terms.with_maneuver(fight, self.roll, name, maneuver)

        def use_none() -> None:
            self.roll = roll_terms.without_maneuvers(self.roll)

        fight = self.table.fight
        items = [
            Item(named(m.name), partial(use, name, m.name), detail=name)
            for name in (*self.roll.who, self.roll.against)
            if name in fight.state.fighters
            for m in improvisation.mastered_by(fight, name)
        ]
        if not items:
            raise InputError(msg("Nobody in this roll knows a Special Maneuver."))
        items.append(Item(msg("None: roll the dice"), use_none))
        self.table.ask(
            Finder(self.table, WORD, msg("Which Special Maneuver, in place of dice?"), items)
        )

    def _throw(self, thrower: Thrower, so_far: list[Throw]) -> None:
        """Ask for the next roll of real dice. With the last one, settle the whole."""
        throws, pool = trait_rolls.throw_on(self.table.fight, self.roll, so_far, thrower)
        if pool is None:
            self.settle(throws)
            return
        buying = trait_rolls.is_buying(self.roll, pool, len(throws))
        self.table.ask(
            RealDice(self.table, pool, buying, lambda t: self._throw(thrower, [*throws, t]))
        )

    def settle(self, throws: list[Throw]) -> None:
        table = self.table
        events = trait_rolls.resolve(table.fight, self.roll, throws)
        settled = next(event for event in events if isinstance(event, RollSettled))
        botched = [each.fighter for each in events if isinstance(each, Rolled) and each.botch]
        results = self.results(settled, botched)
        table.override([*events, *results])
        self.tell(settled, results)
        if settled.totals:
            self.roll = roll_terms.after(self.roll, settled)
            table.ask(self)

    def results(self, settled: RollSettled, botched: list[str]) -> list[Event]:
        """What the successes give."""
        return []

    def tell(self, settled: RollSettled, results: list[Event]) -> None:
        tell_outcomes(self.table, settled.outcomes)
