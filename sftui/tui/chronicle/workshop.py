"""The encounters' own screen: building, copying and simulating them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import structs

from sftui.chronicle.encounters import for_a_trial
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.arena import Arena
from sftui.rules.model.state import Seat, Terms
from sftui.rules.rulings.lineup import OPPOSITION, PARTY, Entrant
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, bout_of_file
from sftui.store.disk.files import free_name, read_bytes, write_whole
from sftui.store.disk.ids import fresh_id
from sftui.store.encounters import save_encounter
from sftui.store.fight_files import FightFile, load_fight
from sftui.store.roster import Roster
from sftui.store.sheet_writer import create_sheet, file_for
from sftui.tui.chronicle.encounters import WORD, encounter_items
from sftui.tui.fight.overrule import HexDialog
from sftui.tui.fight.prompts.idle import IdlePrompt
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Finder, Item, Menu, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.typed_text import Typing
from sftui.tui.table.table import Table
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import styled


def build_encounter(table: Table, title: str) -> None:
    table.need_a_chronicle()
    table.next_controller = Workshop(table, table.roster, title)


class Workshop(Table):
    """A table that is kept in no file, for preparing encounters. Its dialogs are its screen."""

    back_to: Controller

    def __init__(self, back_to: Controller, roster: Roster, title: str = "") -> None:
        """With a `title`, it is for that one new encounter."""
        super().__init__(Session(), roster, back_to.keymap, IdlePrompt)
        self.back_to = back_to
        self.commands = {"quit": self.commands["quit"]}  # it has no fight's panes to work
        if title:
            _begin(self, title)
        else:
            self.ask(_Shelf(self))

    @property
    def is_at_scene(self) -> bool:
        return False

    @property
    def place(self) -> Words:
        return msg("Encounters")

    def everywhere(self) -> list[Hint]:
        return []

    def parting_words(self, key: str) -> Words:
        return self.back_to.parting_words(key)

    def put_away(self) -> None:
        for dialog in self.dialogs:
            dialog.close()
            if isinstance(dialog, _Builder):
                dialog.keep_the_draft()

    def close(self) -> None:
        with suppress(InputError):
            self.put_away()
        self.back_to.close()

    def attempt(self, act: Callable[[], object]) -> None:
        super().attempt(act)
        if not self.dialogs and self.next_controller:
            self.next_controller, self.back_to.next_controller = self.back_to, self.back_to
            self.back_to.message = self.message


def _begin(table: Table, title: str) -> None:
    if not title:
        raise InputError(msg("Type a name, or press esc."))
    bout = Bout((), None, Terms(title, table.roster.ruleset, turn_limit=0))
    table.ask(_Builder(table, file_for(table.chronicle.encounters, title), bout))


class _Shelf(Finder):
    """Every encounter. It stays under whatever is done with one."""

    is_modal, fills_screen = False, True

    def __init__(self, table: Table) -> None:
        super().__init__(table, WORD, msg("Which?"), [])
        self.table = table
        self.read()

    def read(self) -> None:
        table = self.table
        naming = TextField(table, WORD, msg("Its name:"), partial(_begin, table))
        about = msg(
            "An encounter is a fight that is made ready beforehand: the opponents, the map and "
            "your notes. At the table, {key} starts it with tonight's party.",
            key=table.keymap["encounter"],
        )
        new = Item(msg("A new encounter"), partial(table.ask, naming), more=[styled(about)])
        self.items = [new, *encounter_items(table, self._offer, in_full=True)]
        self.typing, self.cursor = Typing(), min(self.cursor, len(self.items) - 1)

    def finish(self, then: Callable[[], object]) -> bool:
        then()
        return True

    def _offer(self, file: FightFile) -> None:
        table, bout = self.table, bout_of_file(file)
        items = [
            Item(msg("Change it"), lambda: table.ask(_Builder(table, file.path, bout)), "e"),
            Item(
                msg("Simulate it"),
                lambda: _Builder(table, file.path, bout).simulate(),
                "w",
                msg("against the players"),
            ),
            Item(msg("Copy it"), partial(self._copy, file.path), "c"),
        ]
        table.ask(Menu(table, WORD, file.terms.title or file.path.stem, items))

    def _copy(self, path: Path) -> None:
        write_whole(twin := free_name(path), read_bytes(path))
        self.table.ask(
            _Builder(self.table, twin, bout_of_file(load_fight(twin, self.table.roster)))
        )


class _Builder(Setup):
    """The setup screen, saving to a file instead of starting a fight."""

    title = msg("The party comes up against")
    fills_screen = True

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
        own: list[Hint] = [
            ("⏎", msg("save")),
            ("n", msg("private notes")),
            ("P", msg("place")),
            ("T", msg("title")),
        ]
        return [*own, *super().hints()[1:]]

    def press(self, key: Key) -> bool:
        if key.name == "escape":
            self.keep_the_draft()
        return super().press(key)

    def keep_the_draft(self) -> None:
        """Backing out loses nothing."""
        if self.entrants:
            self._save()

    def bout(self) -> Bout:
        return for_a_trial(super().bout(), self.table.roster)

    def on_sides(self) -> list[Entrant]:
        return [
            structs.replace(e, side=e.side or (PARTY if e.is_friendly else OPPOSITION))
            for e in self.entrants
        ]

    def _done(self) -> None:
        self.finish(self._save)

    def _save(self) -> None:
        if not self.entrants:
            raise InputError(msg("Add an opponent first."))
        self.entrants = [self._with_a_file(entrant) for entrant in self.entrants]
        terms = structs.replace(self.terms, turn_limit=self.turn_limit)
        save_encounter(self.path, terms, self.arena, self.entrants, self.notes)
        for shelf in self.table.dialogs:
            if isinstance(shelf, _Shelf):
                shelf.read()
        self.table.say(msg("Saved as {file}.", file=str(self.path)), "good")

    def _with_a_file(self, entrant: Entrant) -> Entrant:
        """A walk-on becomes one of the chronicle's opponents."""
        if entrant.origin:
            return entrant
        if entrant.sheet.guest:
            raise InputError(
                msg("{name} is a guest, and cannot be prepared for.", name=entrant.sheet.name)
            )
        path = file_for(self.table.chronicle.characters, entrant.sheet.name)
        sheet = structs.replace(entrant.sheet, id=fresh_id())
        if "part" not in sheet.details:
            sheet = sheet.described(role=keyword("Opponent"))
        create_sheet(path, sheet, self.table.roster.packs.library(sheet.ruleset))
        return structs.replace(entrant, origin=str(path.resolve()))

    def _place(self) -> None:
        """On the arena, with everyone where they would start."""
        table, index = self.table, self.cursor
        if not self.entrants:
            raise InputError(msg("Add an opponent first."))
        self.fix_terms(self.arena or Arena(), self.turn_limit)
        entrant = self.entrants[index]

        def done(at: Hex) -> None:
            if self.arena and not self.arena.is_open(at):
                raise InputError(msg("Nobody can stand there."))
            self.entrants[index] = structs.replace(entrant, at=at)
            table.finish(cursor, lambda: None)

        bout = self.bout()
        present = [structs.replace(e, arrives=0, seat=Seat()) for e in bout.entrants]
        if len(present) == len(self.entrants):  # with no party, someone stands in for it
            present.append(structs.replace(table.roster.demo()[0].entrant, side=PARTY))
        table.start_fight(structs.replace(bout, entrants=tuple(present)))
        question = msg("Where does {name} start?", name=entrant.name or entrant.sheet.name)
        cursor = HexDialog(table, keyword("PLACE"), question, entrant.at or (0, 0), done)
        table.ask(cursor)

    def _ask_notes(self) -> None:
        keep, limit = partial(setattr, self, "notes"), max(limits.NOTE, len(self.notes))
        field = TextField(self.table, WORD, msg("Private notes:"), keep, limit=limit)
        field.paste(self.notes)
        self.table.ask(field)

    def _ask_title(self) -> None:
        def done(title: str) -> None:
            self.terms, self.question = structs.replace(self.terms, title=title), title

        self.table.ask(TextField(self.table, WORD, msg("Its title:"), done, str(self.terms.title)))
