"""Prepared encounters: building, copying and simulating them, and starting one tonight."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.encounters import for_a_trial, for_tonight
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Seat, Terms
from sftui.rules.rulings.lineup import OPPOSITION, PARTY, Entrant
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, bout_of_file
from sftui.store.disk.files import free_name, read_bytes, toml_files, write_whole
from sftui.store.disk.ids import fresh_id
from sftui.store.encounters import save_encounter
from sftui.store.fight_files import FightFile, load_fight
from sftui.store.roster import Roster
from sftui.store.sheet_writer import create_sheet, file_for
from sftui.tui.fight.idle import IdlePrompt
from sftui.tui.fight.overrule import HexDialog
from sftui.tui.fight.results import once_settled
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import Words

WORD = "ENCOUNTER"


def start_encounter(table: Table) -> None:
    def start(file: FightFile) -> None:
        bout = for_tonight(bout_of_file(file), table.fight.state, table.roster)
        table.start_fight(bout)

    def pick() -> None:
        items = _listed(table, start)
        if not items:
            raise InputError("No encounters are prepared. The home screen builds them.")
        table.ask(Finder(table, WORD, "Start which, with tonight's party?", items))

    once_settled(table, pick)


class Workshop(Table):
    """A table that is kept in no file, for preparing encounters. Backing out of it goes home."""

    def __init__(self, home: Controller, roster: Roster) -> None:
        super().__init__(Session(), roster, home.keymap, IdlePrompt)
        self.home = home
        prepare(self)

    def everywhere(self) -> list[Hint]:
        return []

    def parting_words(self, key: str) -> Words:
        return self.home.parting_words(key)

    def press(self, name: str) -> None:
        super().press(name)
        if not self.dialogs and self.next_controller:
            self.next_controller, self.home.next_controller = self.home, self.home
            self.home.message = self.message


def prepare(table: Table) -> None:
    def named(title: str) -> None:
        if not title:
            raise InputError("Type a name, or press esc.")
        terms = Terms(title, table.roster.ruleset, turn_limit=0)
        table.ask(
            _Builder(table, file_for(table.chronicle.encounters, title), Bout((), None, terms))
        )

    def menu(file: FightFile) -> None:
        bout = bout_of_file(file)
        items = [
            Item("Change it", lambda: table.ask(_Builder(table, file.path, bout)), "e"),
            Item(
                "Simulate it",
                lambda: _Builder(table, file.path, bout).simulate(),
                "w",
                "against the players",
            ),
            Item("Copy it", partial(copy, file.path), "c"),
        ]
        table.ask(Menu(table, WORD, file.terms.title or file.path.stem, items))

    def copy(path: Path) -> None:
        write_whole(twin := free_name(path), read_bytes(path))
        table.ask(_Builder(table, twin, bout_of_file(load_fight(twin, table.roster))))

    new = Item("A new encounter", lambda: table.ask(TextField(table, WORD, "Its name:", named)))
    table.ask(Finder(table, WORD, "Which?", [new, *_listed(table, menu)]))


def _listed(table: Table, act: Callable[[FightFile], None]) -> list[Item]:
    """One that is broken is listed with its error."""
    items = []
    for path in toml_files(table.chronicle.encounters):
        try:
            file = load_fight(path, table.roster)
        except InputError as error:
            said = partial(table.say, str(error), "danger")
            items.append(
                Item(path.stem, said, detail="cannot be read", more=[[(str(error), "danger")]])
            )
            continue
        cast = ", ".join(
            (e.name or e.sheet.name) + f" ×{e.count}" * (e.count > 1) for e in file.entrants
        )
        more = [[(file.notes, "")]] * bool(file.notes)
        items.append(
            Item(
                f"{file.terms.title or path.stem}",
                partial(act, file),
                detail=f"{path.stem}: {cast}",
                more=more,
            )
        )
    return items


class _Builder(Setup):
    """The setup screen, saving to a file instead of starting a fight."""

    title = "The party comes up against"

    def __init__(self, table: Table, path: Path, bout: Bout) -> None:
        super().__init__(table, bout)
        self.word, self.question = WORD, self.terms.title or path.stem
        self.path, self.notes = path, bout.notes
        self.fix_terms(bout.arena, self.terms.turn_limit)
        self.keys |= {
            "enter": self._done,
            "n": self._ask_notes,
            "T": self._ask_title,
            "P": self._place,
        }

    def hints(self) -> list[Hint]:
        own = [("⏎", "save"), ("n", "private notes"), ("P", "place"), ("T", "title")]
        return [*own, *super().hints()[1:]]

    def press(self, key: Key) -> bool:
        if key.name == "escape" and self.entrants:  # backing out loses nothing
            self._save()
        return super().press(key)

    def bout(self) -> Bout:
        return for_a_trial(super().bout(), self.table.roster)

    def on_sides(self) -> list[Entrant]:
        return [
            structs.replace(e, side=e.side or (PARTY if e.party else OPPOSITION))
            for e in self.entrants
        ]

    def _done(self) -> None:
        self.finish(self._save)
        prepare(self.table)

    def _save(self) -> None:
        if not self.entrants:
            raise InputError("Add an opponent first.")
        self.entrants = [self._with_a_file(entrant) for entrant in self.entrants]
        terms = structs.replace(self.terms, turn_limit=self.turn_limit)
        save_encounter(self.path, terms, self.arena, self.entrants, self.notes)
        self.table.say(f"Saved as {self.path}.", "good")

    def _with_a_file(self, entrant: Entrant) -> Entrant:
        """A walk-on becomes one of the chronicle's opponents."""
        if entrant.origin:
            return entrant
        if entrant.sheet.guest:
            raise InputError(f"{entrant.sheet.name} is a guest, and cannot be prepared for.")
        path = file_for(self.table.chronicle.characters, entrant.sheet.name)
        sheet = structs.replace(entrant.sheet, details={"role": "Opponent"}, id=fresh_id())
        create_sheet(path, sheet, self.table.roster.packs.library(sheet.ruleset))
        return structs.replace(entrant, origin=str(path.resolve()))

    def _place(self) -> None:
        """On the arena, with everyone where they would start."""
        table, index = self.table, self.cursor
        if not self.entrants:
            raise InputError("Add an opponent first.")
        self.fix_terms(self.arena or Arena(), self.turn_limit)
        entrant = self.entrants[index]

        def done(at: Hex) -> None:
            if self.arena and not self.arena.is_open(at):
                raise InputError("Nobody can stand there.")
            self.entrants[index] = structs.replace(entrant, at=at)
            table.finish(cursor, lambda: None)

        bout = self.bout()
        present = [structs.replace(e, arrives=0, seat=Seat()) for e in bout.entrants]
        present += [structs.replace(table.roster.demo()[0].entrant, side=PARTY)] * (
            len(present) == len(self.entrants)
        )
        table.start_fight(structs.replace(bout, entrants=tuple(present)))
        question = f"Where does {entrant.name or entrant.sheet.name} start?"
        cursor = HexDialog(table, "PLACE", question, entrant.at or (0, 0), done)
        table.ask(cursor)

    def _ask_notes(self) -> None:
        keep, limit = partial(setattr, self, "notes"), max(limits.NOTE, len(self.notes))
        field = TextField(self.table, WORD, "Private notes:", keep, limit=limit)
        field.paste(self.notes)
        self.table.ask(field)

    def _ask_title(self) -> None:
        def done(title: str) -> None:
            self.terms, self.question = structs.replace(self.terms, title=title), title

        self.table.ask(TextField(self.table, WORD, "Its title:", done, self.terms.title))
