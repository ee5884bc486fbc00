"""Prepared encounters: listing them, and starting one tonight."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.encounters import for_tonight
from sftui.rules.basics.errors import InputError
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, bout_of_file
from sftui.store.disk.files import toml_files
from sftui.store.fight_files import FightFile, load_fight
from sftui.tui.fight.results import once_settled
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.dialogs import Finder, Item, Menu
from sftui.tui.table.table import Table
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import keyword, msg, named
from sftui.words.styled import Line, styled

WORD = keyword("ENCOUNTER")


def start_encounter(table: Table) -> None:
    def pick() -> None:
        items = encounter_items(table, lambda file: table.start_fight(_tonight(table, file)))
        if not items:
            raise InputError(msg("No encounters are prepared. The home screen builds them."))
        table.ask(Finder(table, WORD, msg("Start which, with tonight's party?"), items))

    once_settled(table, pick)


def offer_encounter(table: Table, path: Path) -> None:
    """One that an adventure leads to: who is in it, and its notes, before it starts."""

    def odds() -> None:
        from sftui.tui.fight.simulating import Simulating

        table.ask(menu)
        table.ask(Simulating(table, _tonight(table, file)))

    def start() -> None:
        table.start_fight(_tonight(table, file))

    file = load_fight(path, table.roster)
    notes = [[(line, "")] for line in file.notes.splitlines()]
    cast = ", ".join(map(_counted, file.entrants))
    items = [
        Item(msg("Start the fight"), partial(once_settled, table, start), "", cast, notes),
        Item(msg("Who wins?"), odds, "w", msg("simulated, with the party as it is now"), notes),
        Item(
            msg("Change it first"),
            partial(once_settled, table, lambda: table.ask(_Changed(table, file))),
            "e",
            msg("for tonight only"),
            notes,
        ),
    ]
    table.ask(menu := Menu(table, WORD, file.terms.title or path.stem, items))


class _Changed(Setup):
    """With another line-up it is still that encounter, by its title and its notes."""

    def __init__(self, table: Table, file: FightFile) -> None:
        self.written = _tonight(table, file)
        super().__init__(table, self.written)
        self.title = self.terms.title or self.title

    def bout(self) -> Bout:
        bout = super().bout()
        assert bout.terms
        terms = structs.replace(bout.terms, title=self.terms.title)
        return structs.replace(bout, terms=terms, notes=self.written.notes)


def _tonight(table: Table, file: FightFile) -> Bout:
    return for_tonight(bout_of_file(file), table.fight.state, table.roster)


def encounter_items(
    table: Table, act: Callable[[FightFile], None], *, in_full: bool = False
) -> list[Item]:
    """One that is broken is listed with its error."""
    items = []
    for path in toml_files(table.chronicle.encounters):
        try:
            file = load_fight(path, table.roster)
        except InputError as error:
            said = partial(table.say, error.words, "danger")
            items.append(
                Item(
                    path.stem,
                    said,
                    detail=msg("cannot be read"),
                    more=[styled(error.words, "danger")],
                )
            )
            continue
        cast = ", ".join(map(_counted, file.entrants))
        notes: list[Line] = [[(line, "")] for line in file.notes.splitlines()]
        more = [*_line_up(file), *notes] if in_full else notes
        items.append(
            Item(
                file.terms.title or path.stem,
                partial(act, file),
                detail=f"{path.stem}: {cast}",
                more=more,
            )
        )
    return items


def _line_up(file: FightFile) -> list[Line]:
    lines: list[Line] = [styled(file.terms.title or file.path.stem, "title")]
    lines += [
        [(_counted(each), "name"), (f"  {show(named(each.sheet.style))}", "muted")]
        for each in file.entrants
    ]
    return [
        *lines,
        styled(arena_text(file.arena.name) if file.arena else msg("No map"), "accent"),
        [],
    ]


def _counted(entrant: Entrant) -> str:
    name = entrant.name or entrant.sheet.name
    return f"{name} ×{entrant.count}" if entrant.count > 1 else name
