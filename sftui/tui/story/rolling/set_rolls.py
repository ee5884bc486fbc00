"""A pack's set roll: its pool, whom it studies, who resists, and what it gives."""

from functools import partial

from sftui.rules.model.events import Event, RollGave, RollSettled, Scouted, TraitRoll
from sftui.rules.rulings import roll_pools, roll_terms, scouting, set_rolls
from sftui.rules.rulings.scouting import Subject
from sftui.rules.rulings.set_rolls import SetRoll, Traits
from sftui.session.telling.rolls import gave_words, scouted_words
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.story.rolling.scouting import Dossier, ask_subject, earlier_events
from sftui.tui.story.rolling.terms import RollTerms, tell_outcomes, tell_who_cannot
from sftui.tui.story.rolling.who import WORD, Names, WhoResists
from sftui.tui.table.table import Table
from sftui.words.columns import wrapped
from sftui.words.message import either, msg, named
from sftui.words.styled import Line, styled


def set_roll_item(table: Table, who: Names, set_roll: SetRoll) -> Item:
    return Item(
        named(set_roll.name),
        partial(_which_pool, table, who, set_roll),
        detail=either(roll_pools.words(table.fight, pool) for pool in set_roll.pools),
        more=_described(set_roll),
    )


def open_set_roll(table: Table, set_roll: SetRoll, roll: TraitRoll) -> None:
    def study(subject: Subject) -> None:
        _SetRollTerms(table, roll, set_roll, subject).open()

    if set_roll.learns == "nothing":
        _SetRollTerms(table, roll, set_roll).open()
    else:
        ask_subject(table, set_roll, roll.who, study)


def _which_pool(table: Table, who: Names, set_roll: SetRoll) -> None:
    call = partial(_call, table, who, set_roll)
    items = [
        Item(roll_pools.words(table.fight, pool), partial(call, pool), str(number % 10))
        for number, pool in enumerate(set_roll.pools, 1)
    ]
    if items[1:]:
        table.ask(Menu(table, WORD, msg("{roll}, with:", roll=named(set_roll.name)), items))
    else:
        items[0].act()


def _call(table: Table, who: Names, set_roll: SetRoll, pool: Traits) -> None:
    def resisted(name: str = "", dice: int = 0) -> None:
        traits = (set_roll.against or pool) if name else ()
        open_set_roll(table, set_roll, roll_terms.resisted_by(roll, name, traits, dice))

    if set_roll.chart:
        tell_outcomes(table, [set_rolls.charted(table.fight, set_roll, name, pool) for name in who])
        return
    roll = set_rolls.called_for(table.fight, set_roll, who, pool)
    tell_who_cannot(table, who, roll)
    if set_roll.resisted:
        table.ask(WhoResists(table, resisted, partial(resisted, "")))
    else:
        open_set_roll(table, set_roll, roll)


def _described(set_roll: SetRoll) -> list[Line]:
    return [styled(each, "muted") for each in set_rolls.described(set_roll)]


class _SetRollTerms(RollTerms):
    def __init__(
        self, table: Table, roll: TraitRoll, set_roll: SetRoll, subject: Subject | None = None
    ) -> None:
        super().__init__(table, roll)
        self.set_roll, self.subject = set_roll, subject

    def about(self, width: int) -> list[Line]:
        fight, events, lines = self.table.fight, self.table.timeline.events, list[Line]()
        if subject := self.subject:
            objections = scouting.objections(fight, self.set_roll, subject, self.roll.who, events)
            lines = [
                styled(msg("It is a ruling: {reason}.", reason=o), "warning") for o in objections
            ]
        return wrapped([*lines, *_described(self.set_roll)], width)

    def results(self, settled: RollSettled, botched: list[str]) -> list[Event]:
        table, set_roll, roll = self.table, self.set_roll, self.roll
        events: list[Event] = [*set_rolls.gave(set_roll, roll, settled, botched)]
        if self.subject:
            earlier = earlier_events(table)
            events += scouting.scouted(table.fight, set_roll, self.subject, roll, settled, earlier)
        return events

    def tell(self, settled: RollSettled, results: list[Event]) -> None:
        gave = [gave_words(each) for each in results if isinstance(each, RollGave)]
        reports = [each for each in results if isinstance(each, Scouted)]
        tell_outcomes(self.table, [*settled.outcomes, *gave, *map(scouted_words, reports)])
        if self.subject and reports and not settled.totals:
            self.table.ask(Dossier(self.table, self.set_roll, self.subject))
