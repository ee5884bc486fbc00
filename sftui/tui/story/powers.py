"""Using a power outside the turn: paying its cost, and making its roll."""

from functools import partial

from msgspec import structs

from sftui.exchange.text.sheet_text import maneuver_lines
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import listed
from sftui.rules.effects.powers.outside_the_turn import Wards
from sftui.rules.model.answers import Throw
from sftui.rules.model.events import Event, RollSettled, Told, TraitRoll
from sftui.rules.rulings import powers, trait_rolls
from sftui.rules.rulings.powers import Use
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Finder, Item, NumberField
from sftui.tui.kit.digits import TEENS
from sftui.tui.kit.keys import Key
from sftui.tui.story.rolls import RollTerms, WhoResists, take_house_rules
from sftui.tui.table.table import Table
from sftui.tui.table.who import Who

WORD = "POWER"
_OTHER_KINDS = ("r", "e", "t", "s", "m")


def use_power(table: Table) -> None:
    take_house_rules(table)
    able = [name for name in table.fight.state.fighters if powers.uses_of(table.fight, name)]
    if not able:
        raise InputError("Nobody here has a power to use outside the turn.")
    if len(able) == 1:
        _which(table, able[0])
    else:
        table.ask(Who(table, WORD, "Who uses a power?", able, partial(_which, table)))


def _which(table: Table, name: str) -> None:
    items = [
        Item(
            f"{use.maneuver.name}: {use.power.to}",
            partial(_how_long, table, use),
            detail=_price(table, use),
            more=maneuver_lines(use.maneuver),
        )
        for use in powers.uses_of(table.fight, name)
    ]
    if not items:
        raise InputError(f"{name} has no power to use outside the turn.")
    table.ask(Finder(table, WORD, f"{name} uses:", items))


def _price(table: Table, use: Use) -> str:
    label, per = table.fight.ruleset.label, use.power.per
    price = listed(f"{n} {label(pool)}" for pool, n in powers.cost(table.fight, use).items())
    return f"{price} per {per}" if price and per else price or "free"


def _how_long(table: Table, use: Use) -> None:
    def begin(length: int) -> None:
        _begin(table, structs.replace(use, length=length))

    if use.power.per:
        table.ask(
            NumberField(table, WORD, f"For how many {use.power.per}s?", begin, 1, usual=TEENS)
        )
    else:
        _begin(table, use)


def _begin(table: Table, use: Use) -> None:
    def roll(target: str = "", dice: int = 0) -> None:
        table.ask(_PowerRoll(table, use, powers.roll_for(table.fight, use, target, dice)))

    powers.check(table.fight, use)
    if isinstance(use.power, Wards):
        _ward(table, use)
    elif use.power.against:
        table.ask(WhoResists(table, roll, partial(roll, ""), WORD))
    elif use.power.traits:
        roll()
    else:
        _log(table, powers.resolve(table.fight, use))


def _ward(table: Table, use: Use) -> None:
    def roll(dice: int, difficulty: int) -> None:
        _log(table, powers.resolve_ward(table.fight, use, dice, difficulty))

    def how_hard(dice: int) -> None:
        trait_rolls.check_dice(dice)
        question = "At what difficulty, against anyone else?"
        default = table.fight.ruleset.dice.difficulty
        table.ask(NumberField(table, WORD, question, partial(roll, dice), default, usual=TEENS))

    question = "How many dice does the other side roll?"
    table.ask(NumberField(table, WORD, question, how_hard, usual=TEENS))


def _log(table: Table, events: list[Event]) -> None:
    table.override(events)
    outcomes = [text for e in events if isinstance(e, RollSettled) for text in e.outcomes]
    told = [f"{e.fighter} {e.text}" for e in events if isinstance(e, Told)]
    table.say(". ".join(outcomes + told[1:] or told) + ".", "name")


def _reveal(table: Table, use: Use, target: str, named: tuple[str, ...]) -> None:
    left = [card for card in powers.cards_to_reveal(table.fight, use, target) if card not in named]
    if left and len(named) < use.power.reveals:
        items = [Item(card, partial(_reveal, table, use, target, (*named, card))) for card in left]
        question = f"{target} shows card {len(named) + 1} of {use.power.reveals}:"
        table.ask(Finder(table, WORD, question, items))
    elif named:
        table.override(powers.reveal(table.fight, use, target, named))
        table.say(f"{target} must play {listed(named, 'or')}.", "name")


class _PowerRoll(RollTerms):
    """The power says what kind of roll it is."""

    def __init__(self, table: Table, use: Use, roll: TraitRoll) -> None:
        super().__init__(table, roll)
        self.word, self.use = WORD, use

    def hints(self) -> list[Hint]:
        return [hint for hint in super().hints() if hint[0] not in _OTHER_KINDS]

    def press(self, key: Key) -> bool:
        return key.name not in _OTHER_KINDS and super().press(key)

    def settle(self, throws: list[Throw]) -> None:
        events = powers.resolve(self.table.fight, self.use, self.roll, throws)
        _log(self.table, events)
        if powers.margin(events) > 0:
            _reveal(self.table, self.use, self.roll.against, ())
