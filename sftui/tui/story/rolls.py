"""Calling a roll: for whom, and of what."""

from functools import partial

from sftui.rules.model.events import Event, Seeded, TraitRoll
from sftui.rules.model.events.house import HouseRulesSet
from sftui.rules.rulings import roll_pools, roll_terms
from sftui.rules.rulings.set_rolls import SetRoll, Traits
from sftui.session.play.rolling import fresh_seed
from sftui.session.play.starting import after
from sftui.store.set_rolls import set_rolls
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.keys import Key
from sftui.tui.story.rolling.pools import PoolFinder
from sftui.tui.story.rolling.set_rolls import open_set_roll, set_roll_item
from sftui.tui.story.rolling.terms import RollTerms, tell_who_cannot
from sftui.tui.story.rolling.who import Names, WhoRolls, ask_dice
from sftui.tui.table.table import Table
from sftui.words.message import listed, msg


def roll(table: Table) -> None:
    take_the_rules(table)
    table.ask(_NewRoll(table))


def roll_as_written(table: Table, traits: Traits, difficulty: int) -> None:
    """For the party. The Traits and the difficulty may be SF20's, in any game."""

    def call(who: Names) -> None:
        _open(table, who, roll_terms.as_written(table.fight, who, traits, difficulty))

    take_the_rules(table)
    if party := tuple(fighter.name for fighter in table.fight.state.party()):
        call(party)
    else:
        table.ask(WhoRolls(table, call))


def take_the_rules(table: Table) -> None:
    """Before its first fight, a session's rolls follow the chronicle's game and house rules."""
    state, roster = table.fight.state, table.roster
    if state.fight:
        return
    events: list[Event] = []
    if not (state.fighters or state.terms.seed):
        events.append(Seeded(fresh_seed(), roster.ruleset))
    terms = after(state, events).terms
    if terms.ruleset == roster.ruleset and terms.house_rules != roster.house_rules:
        events.append(HouseRulesSet(roster.house_rules))
    if events:
        table.override(events)


class _NewRoll(WhoRolls):
    def __init__(self, table: Table) -> None:
        super().__init__(table, partial(_ask_what, table))
        self.last = roll_terms.last_called(table.fight, table.timeline.events)

    def hints(self) -> list[Hint]:
        *hints, back = super().hints()
        hints.append(("=", msg("just dice")))
        if self.last is not None:
            hints.append((self.table.keymap["again"], msg("the last roll again")))
        return [*hints, back]

    def press(self, key: Key) -> bool:
        table = self.table
        if key.name == "=":
            bare = partial(_bare, table, (roll_pools.NOBODY,))
            return self.finish(lambda: ask_dice(table, msg("How many dice?"), bare))
        if key.action == "again" and (last := self.last):
            return self.finish(lambda: _again(table, last))
        return super().press(key)


def _ask_what(table: Table, who: Names) -> None:
    def chosen(traits: Traits) -> None:
        _open(table, who, roll_terms.called_for(table.fight, who, traits))

    items = [set_roll_item(table, who, each) for each in _set_rolls(table)]
    question = msg("{names} will roll (as in: per al, chase, 6):", names=listed(who))
    table.ask(PoolFinder(table, question, chosen, partial(_bare, table, who), items))


def _open(table: Table, who: Names, roll: TraitRoll) -> None:
    RollTerms(table, roll).open()
    tell_who_cannot(table, who, roll)


def _bare(table: Table, who: Names, dice: int) -> None:
    roll = roll_terms.called_for(table.fight, who, ())
    RollTerms(table, roll_terms.with_dice(roll, who, dice)).open()


def _again(table: Table, last: TraitRoll) -> None:
    if set_roll := next((each for each in _set_rolls(table) if each.name == last.title), None):
        open_set_roll(table, set_roll, last)
    else:
        RollTerms(table, last).open()


def _set_rolls(table: Table) -> list[SetRoll]:
    rolls, mistakes = set_rolls(
        table.roster.packs, table.fight.ruleset.name, table.fight.state.terms.house_rules
    )
    if mistakes:
        table.say(mistakes[0])
    return rolls
