"""Sending a player's character to fight a fixture off screen."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import structs

from sftui.chronicle.days import calendar_of, entered
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.people import id_of
from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Fixture
from sftui.rules.career.fields import barred, can_fight
from sftui.rules.career.rank import rank_in
from sftui.rules.creation.builder import Builder
from sftui.rules.model.sheet import Sheet
from sftui.store.calendars import change_calendar
from sftui.store.roster import Roster
from sftui.tui.chronicle.circuit.working import WORD
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.dialogs import Item, Menu
from sftui.words.message import Words, joined, msg


def send_ahead(controller: Controller, ledger: Ledger, roster: Roster, fixture: Fixture) -> None:
    """The calendar keeps it until the day comes."""

    def keep(sheet: Sheet, sent: tuple[str, ...]) -> None:
        change_calendar(
            ledger.chronicle.calendar,
            lambda was: structs.replace(was, sent=was.sent | {fixture.id: sent}),
        )
        controller.say(sent_words(sheet, fixture, sent), "good")

    ledger.need_for_keeps()
    calendar, name = calendar_of(ledger), fixture.title
    if not (calendar and calendar.circuit):
        raise InputError(
            msg("Nobody fights off screen while the circuit is off. c switches it on.")
        )
    if fixture.id in calendar.struck:
        raise InputError(msg("{name} is struck out. x restores it.", name=name))
    if fixture.id in entered(ledger):
        raise InputError(msg("{name} has been entered, and is fought at the table.", name=name))
    players = [
        structs.replace(file.sheet, id=id_of(ledger, file))
        for file in roster.own()
        if file.sheet.is_played
    ]
    builder = builder_for(roster.ruleset, roster.packs)
    ask_whom_to_send(controller, builder, players, fixture, calendar.sent.get(fixture.id, ()), keep)


def ask_whom_to_send(
    controller: Controller,
    builder: Builder,
    sheets: Iterable[Sheet],
    fixture: Fixture,
    sent: tuple[str, ...],
    done: Callable[[Sheet, tuple[str, ...]], None],
) -> None:
    """Picking one who is sent calls them back. The entry rules only warn."""

    def item(number: int, sheet: Sheet) -> Item:
        key = str(number) if number < 10 else ""
        if sheet.id in sent:
            others = tuple(who for who in sent if who != sheet.id)
            return Item(sheet.name, partial(done, sheet, others), key, msg("is sent: call back"))
        rank = msg("Rank {rank}", rank=rank_in(sheet, fixture.terms.division))
        detail = joined(" · ", [rank, barred(builder, sheet, fixture)])
        return Item(sheet.name, partial(done, sheet, (*sent, sheet.id)), key, detail)

    players = [sheet for sheet in sheets if sheet.is_played and can_fight(builder, sheet)]
    if not players:
        raise InputError(msg("The chronicle has no player's character to send."))
    question = msg("Who fights {tournament} off screen?", tournament=fixture.title)
    items = [item(*each) for each in enumerate(players, 1)]
    controller.ask(Menu(controller, WORD, question, items))


def sent_words(sheet: Sheet, fixture: Fixture, sent: tuple[str, ...]) -> Words:
    name, tournament = sheet.name, fixture.title
    if sheet.id in sent:
        return msg("{name} is sent to {tournament}.", name=name, tournament=tournament)
    return msg("{name} stays away from {tournament}.", name=name, tournament=tournament)
