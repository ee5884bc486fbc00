"""Going to a fixture: the days pass, and its bracket is drawn."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from sftui.chronicle.days import calendar_of, entered
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.prospects import Prospect
from sftui.rules.rulings.lineup import Entrant
from sftui.tui.chronicle.days import pass_days
from sftui.tui.chronicle.tournaments import go_to_bracket
from sftui.tui.kit.dialogs import Item, Meanwhile, Menu
from sftui.tui.table.table import Table
from sftui.words.message import Words, keyword, listed, msg, plural

WORD = keyword("CALENDAR")


def offer_to_go(
    table: Table, prospect: Prospect, party: Sequence[Entrant], days: int, *, doctor: bool
) -> None:
    """The entry rules only warn, so the storyteller may let everyone in."""
    fixture, qualified = prospect.fixture, prospect.qualified

    def once_there(then: Callable[[], None] | None) -> Callable[[], object]:
        if days:
            return partial(pass_days, table, days, doctor=doctor, then=then)
        return then or (lambda: None)

    def entering(label: Words, key: str, who: Sequence[Entrant]) -> Item:
        names = listed(each.sheet.name for each in who)
        enter = partial(_enter, table, fixture, who)
        making = Meanwhile(table, WORD, msg("Generating the fighters."), enter)
        return Item(label, once_there(partial(table.ask, making)), key, names)

    items = []
    if path := entered(table.ledger).get(fixture.id):
        items.append(Item(msg("Go to its bracket"), once_there(partial(_open, table, path)), "e"))
    elif not table.ledger.is_what_if:
        if qualified:
            items.append(entering(msg("Enter"), "e", qualified))
        if len(qualified) < len(party):
            items.append(entering(msg("Waive the rules, and enter"), "a", party))
        items.append(entering(msg("Watch it"), "w", ()))
    if days:
        items.append(Item(msg("Only let the days pass"), once_there(None), "d"))
    if not items:
        table.need_for_keeps()
    name = fixture.title
    question = plural("{name} is in {n} day.", "{name} is in {n} days.", days, name=name)
    table.ask(Menu(table, WORD, question if days else msg("{name} is today.", name=name), items))


def _enter(table: Table, fixture: Fixture, who: Sequence[Entrant]) -> None:
    from sftui.chronicle.entering import enter  # the generator is slow to load

    calendar = calendar_of(table.ledger)
    party = [each.sheet for each in who]
    _open(
        table, enter(table.ledger, table.roster, fixture, party, calendar.seed if calendar else 0)
    )


def _open(table: Table, path: Path) -> None:
    table.dialogs.clear()
    go_to_bracket(table, path)
