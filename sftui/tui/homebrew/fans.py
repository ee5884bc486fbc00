"""Giving a fan maneuver or a fan style its figures, from any screen that shows a sheet."""

from functools import partial

from sftui.chronicle.sheet_editor import builder_for
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.fan import FAN, without_figures
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulings.figuring import figured
from sftui.store import fan_pack
from sftui.store.chronicle import Chronicle
from sftui.store.packs import Packs
from sftui.tui.homebrew.figures_form import WORD, FiguresForm
from sftui.tui.homebrew.style_form import StyleForm
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.destinations import GiveFigures
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.surroundings import chronicle_of
from sftui.tui.table.table import Table
from sftui.words.message import Words, joined, msg, named, sentences

_KEYS = "1234567890"


def give_figures(controller: Controller, wanted: GiveFigures) -> None:
    found = [
        (sheet, name, lacks)
        for sheet in {sheet.name: sheet for sheet in wanted.sheets}.values()
        for name, lacks in _fan_made(controller, wanted.packs, sheet).items()
    ]
    if wanted.name:
        _open(controller, wanted, wanted.sheets[0], wanted.name)
    elif not found:
        raise InputError(msg("There is no fan maneuver or fan style here to give figures to."))
    elif len(found) == 1:
        _open(controller, wanted, *found[0][:2])
    else:
        found.sort(key=lambda each: not each[2])
        items = [
            Item(
                name,
                partial(_open, controller, wanted, sheet, name),
                _KEYS[place : place + 1],
                joined(", ", [sheet.name, _standing(sheet, name, lacks=lacks)]),
            )
            for place, (sheet, name, lacks) in enumerate(found)
        ]
        controller.ask(Menu(controller, WORD, msg("Give figures to which?"), items))


def _standing(sheet: Sheet, name: str, *, lacks: bool) -> Words:
    what = msg("style") if name not in sheet.maneuvers else ""
    return joined(", ", [what, msg("no figures yet") if lacks else msg("to correct")])


def _fan_made(controller: Controller, packs: Packs, sheet: Sheet) -> dict[str, bool]:
    """Each of a sheet's fan maneuvers, and its fan style, with whether it lacks figures."""
    library = packs.library(sheet.ruleset)
    records: dict[str, Maneuver | Style | None]
    if isinstance(controller, Table):  # it plays from its own copies
        records = {name: controller.fight.state.maneuvers.get(name) for name in sheet.maneuvers}
        lacking = [name for name in records if not records[name]]
        lacking += [name for name in without_figures(sheet, library) if name not in records]
    else:
        records = {name: library.maneuver(name) for name in sheet.maneuvers}
        lacking = without_figures(sheet, library)
    records.setdefault(sheet.style, library.style(sheet.style))
    made = {name: False for name, record in records.items() if record and record.book == FAN}
    return made | dict.fromkeys(lacking, True)


def _open(controller: Controller, wanted: GiveFigures, sheet: Sheet, name: str) -> None:
    keeper = _Keeper(controller, wanted, sheet.ruleset, name)
    builder = builder_for(sheet.ruleset, wanted.packs)
    if name not in sheet.maneuvers:
        if keeper.chronicle is None:
            raise InputError(keeper.why_not_kept)
        controller.ask(StyleForm(controller, builder, name, keeper.keep))
        return
    known, is_on_paper = builder.library.maneuver(name), False
    for table in keeper.tables:
        state = table.fight.state
        known = known or state.maneuvers.get(match(name, state.maneuvers) or "")
        theirs = (f for f in state.fighters.values() if f.sheet.name == sheet.name)
        is_on_paper = table is controller and any(f.seat.cards == "paper" for f in theirs)
    form = FiguresForm(controller, wanted.packs, builder, sheet, name, known, keeper.keep)
    form.as_totals = is_on_paper
    controller.ask(form)


class _Keeper:
    """It puts what a form has made in the pack, and in the hands of those at the table."""

    def __init__(
        self, controller: Controller, wanted: GiveFigures, ruleset: str, typed: str
    ) -> None:
        self.controller, self.wanted, self.ruleset, self.typed = controller, wanted, ruleset, typed
        self.screens = [*controller.trail, *controller.trail[-1].tables_left]
        self.tables = [
            screen
            for screen in self.screens
            if isinstance(screen, Table)
            and screen.roster.packs is wanted.packs
            and screen.fight.ruleset.name == ruleset
        ]
        self.chronicle: Chronicle | None = None
        self.why_not_kept: Words = ""
        try:
            controller.need_for_keeps()
            self.chronicle = chronicle_of(controller)
        except InputError as error:  # the demo, or a what-if
            self.why_not_kept = error.words
            if not self.tables:
                raise

    def keep(self, record: Maneuver | Style) -> None:
        # Worked out first, so that what a fight refuses never reaches the pack.
        due = [
            (table, events)
            for table in self.tables
            if isinstance(record, Maneuver) and (events := figured(table.fight, self.typed, record))
        ]
        if self.chronicle:
            path = fan_pack.keep(
                self.chronicle, self.wanted.packs, self.ruleset, self.typed, record
            )
            where = msg("It is in packs/{file}, for everyone.", file=path.name)
        elif due:
            where = msg("Only this session keeps it, and no pack.")
        else:
            raise InputError(self.why_not_kept)
        for table, events in due:
            if table.session.reopened:
                table.session.ahead_of_the_correction(events)
            else:
                table.session.override(events)
            table.look_again()
        for screen in self.screens:
            screen.read_files()
        if self.wanted.then and isinstance(record, Maneuver):
            self.wanted.then(record.name)
        if key(record.name) == key(self.typed):
            what = msg("{name} has its figures.", name=record.name)
        else:
            what = msg("{typed} is our {name}.", typed=self.typed, name=named(record.name))
        self.controller.say(sentences(what, where), "good")
