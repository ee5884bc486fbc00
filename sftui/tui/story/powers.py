"""Using a power outside the turn: paying its cost, and making its roll."""

from functools import partial

from sftui.exchange.text.maneuver_text import maneuver_lines
from sftui.rules.basics.errors import InputError
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Event, RollSettled, Told, TraitRoll
from sftui.rules.model.questions import Question
from sftui.rules.rulings import powers
from sftui.rules.rulings.powers import Use
from sftui.tui.kit.dialogs import Finder, Item
from sftui.tui.story.rolling.terms import RollTerms, tell_outcomes
from sftui.tui.story.rolling.who import WhoResists
from sftui.tui.story.rolls import take_the_rules
from sftui.tui.table.procedures import run_procedure
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who
from sftui.words.message import Words, either, keyword, listed, msg, named

WORD = keyword("POWER")


def use_power(table: Table) -> None:
    take_the_rules(table)
    able = [name for name in table.fight.state.fighters if powers.uses_of(table.fight, name)]
    if not able:
        raise InputError(msg("Nobody here has a power to use outside the turn."))
    if len(able) == 1:
        _which(table, able[0])
    else:
        table.ask(Who(table, WORD, msg("Who uses a power?"), able, partial(_which, table)))


def _which(table: Table, name: str) -> None:
    library = table.roster.packs.library(table.fight.ruleset.name)
    items = [
        Item(
            msg(
                "{maneuver}: {purpose}",
                maneuver=named(use.maneuver.name),
                purpose=named(use.power.to),
            ),
            partial(_use, table, use),
            detail=_price(table, use),
            more=maneuver_lines(use.maneuver),
            also=library.names_of(use.maneuver),
        )
        for use in powers.uses_of(table.fight, name)
    ]
    if not items:
        raise InputError(msg("{name} has no power to use outside the turn.", name=name))
    table.ask(Finder(table, WORD, msg("{name} uses:", name=name), items))


def _price(table: Table, use: Use) -> Words:
    label, cost = table.fight.ruleset.traits.label, powers.cost(table.fight, use)
    if not cost:
        return msg("free")
    price = listed(
        msg("{amount} {pool}", amount=n, pool=named(label(pool))) for pool, n in cost.items()
    )
    return (
        msg("{price} per {unit}", price=price, unit=named(use.power.per))
        if use.power.per
        else price
    )


def _use(table: Table, use: Use) -> None:
    procedure = partial(powers.using, use=use)
    run_procedure(table, WORD, procedure, partial(_tell, table), partial(_set_terms, table))


def _set_terms(table: Table, asked: Question) -> None:
    assert isinstance(asked, powers.SetTerms)

    def roll(target: str = "", dice: int = 0) -> None:
        terms = powers.roll_for(table.fight, asked.use, target, dice)
        _PowerRoll(table, asked.use, terms).open()

    if asked.is_resisted:
        table.ask(WhoResists(table, roll, partial(roll, ""), WORD))
    else:
        roll()


def _tell(table: Table, events: list[Event]) -> None:
    outcomes = [text for e in events if isinstance(e, RollSettled) for text in e.outcomes]
    told = [
        msg("{name} {does}", name=e.fighter, does=e.text) for e in events if isinstance(e, Told)
    ]
    tell_outcomes(table, [*outcomes, *told[1:]] or told)


def _tell_revealed(table: Table, target: str, events: list[Event]) -> None:
    cards = either(map(named, powers.cards_revealed(events)))
    table.say(msg("{target} must play {cards}.", target=target, cards=cards), "name")


class _PowerRoll(RollTerms):
    """The power says what kind of roll it is."""

    fixed = ("who", "retry", "tab", "r", "e", "t", "x", "s", "o", "m")

    def __init__(self, table: Table, use: Use, roll: TraitRoll) -> None:
        super().__init__(table, roll)
        self.word, self.use = WORD, use

    def settle(self, throws: list[Throw]) -> None:
        table, target = self.table, self.roll.against
        events = powers.resolve(table.fight, self.use, self.roll, throws)
        table.override(events)
        _tell(table, events)
        won_by = powers.margin(events)
        revealing = partial(powers.revealing, use=self.use, target=target, won_by=won_by)
        run_procedure(table, WORD, revealing, partial(_tell_revealed, table, target))
