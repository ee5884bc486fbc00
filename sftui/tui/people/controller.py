"""The controller of the people's screen: the roster, with any pages that are open over it."""

from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from sftui.chronicle.days import has_a_circuit
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.memory import Memory
from sftui.chronicle.people import file_named, file_of
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.fan import without_figures
from sftui.rules.model.sheet import EXTRA, OPPONENT, PLAYER, Sheet
from sftui.rules.rulings.walk_ons import stranger
from sftui.store.notes import Note, load_notes
from sftui.store.roster import Roster
from sftui.tui.chronicle.notes import Notebook
from sftui.tui.kit.controller import Controller, Hint, Prompt
from sftui.tui.kit.destinations import GiveFigures
from sftui.tui.kit.recall import Recall
from sftui.tui.people.walk_ons import walk_ons
from sftui.tui.table.table import Table
from sftui.words.message import Words, msg
from sftui.words.styled import Line


class Someone(Struct, frozen=True):
    sheet: Sheet
    path: Path | None = None
    """Their file among the chronicle's characters, if they have one."""


class View(Prompt):
    """The roster's list, or a page."""

    is_page = False

    @property
    @abstractmethod
    def someone(self) -> Someone | None:
        """Whoever is on show, or under the cursor."""

    @abstractmethod
    def more_keys(self) -> list[Hint]: ...


class People(Controller):
    back_to: Controller

    def __init__(self, back_to: Controller, roster: Roster, ledger: Ledger) -> None:
        super().__init__(back_to.keymap)
        self.back_to, self.roster, self.ledger = back_to, roster, ledger
        self.routes = back_to.routes
        self.table = back_to if isinstance(back_to, Table) else None
        self.ruleset = self.table.ruleset.name if self.table else roster.ruleset
        self.notebook = Notebook(self, ledger.chronicle, self.read)
        self._recall: Recall | None = None
        self._who_is_who: object = None
        self.has_settled = False
        """Until then the roster leaves the sessions alone, so as to be drawn sooner."""
        self.errands.append(self._settle)
        self.edition = 0
        """Goes up whenever the files have been read again."""
        self._views: list[tuple[View, list[Prompt]]] = []
        """Each with the dialogs that were open under it."""
        self.commands["figures"] = self._give_figures
        self.read()

    @property
    def resting_prompt(self) -> Prompt:
        return self._views[-1][0]

    @property
    def standing_notice(self) -> Line:
        """The table's warnings, but not its guide."""
        journal = self.table.session.journal if self.table else None
        is_amiss = self.ledger.is_what_if or (journal and journal.trouble)
        return self.back_to.standing_notice if is_amiss else []

    def _settle(self) -> bool:
        self.has_settled = True
        return False

    @property
    def recall(self) -> Recall | None:
        if self._recall is None and self.roster.home:
            self._recall = Recall(self, self.ledger)
        return self._recall

    @property
    def memory(self) -> Memory | None:
        return self.recall.memory if self.recall else None

    def everywhere(self) -> list[Hint]:
        moving: list[Hint] = [("↑↓ ←→ tab", msg("move about"))]
        key, sheet = self.key_for("figures"), self.sheet_on_show
        if key and sheet and self.without_figures(sheet):
            moving.insert(0, (key, msg("give figures")))
        return [*moving, ("esc", msg("back"))]

    def without_figures(self, sheet: Sheet) -> list[str]:
        return without_figures(sheet, self.roster.packs.library(sheet.ruleset))

    def _give_figures(self) -> None:
        sheet = self.sheet_on_show
        self.go_to(GiveFigures(self.roster.packs, [sheet] if sheet else []))

    @property
    def place(self) -> Words:
        return msg("Roster")

    @property
    def sheet_on_show(self) -> Sheet | None:
        someone = self._views[-1][0].someone
        return someone.sheet if someone else None

    def more_keys(self) -> list[Hint]:
        return self._views[-1][0].more_keys()

    def read_files(self) -> None:
        self.read()

    def need_for_keeps(self) -> None:
        if self.table:
            self.table.need_a_chronicle()
        self.ledger.need_for_keeps()

    def parting_words(self, key: str) -> Words:
        return self.back_to.parting_words(key)

    def close(self) -> None:
        self.back_to.close()

    def read(self) -> None:
        """Take in the files, and tonight's walk-ons, as they now stand."""
        self.files, self.errors = self.roster.own_and_errors()
        self.notes: list[Note] = []
        try:
            self.notes = load_notes(self.ledger.chronicle.notes) if self.roster.home else []
        except InputError as error:
            self.errors.append(error.words)
        self.has_a_circuit = False
        with suppress(InputError):  # the calendar's screen tells of it
            self.has_a_circuit = bool(self.roster.home) and has_a_circuit(self.ledger.chronicle)
        here, earlier = walk_ons(self.table) if self.table else ([], [])
        self.walk_ons = [*here, *earlier]
        self._cast: dict[Path | str, Sheet] = {
            file.path if (file := file_of(self.files, sheet)) else sheet.name: sheet
            for sheet in (self.table.fight.state.story.cast if self.table else ())
        }
        who_is_who = [(file.path, file.sheet.name, file.sheet.id) for file in self.files]
        if who_is_who != self._who_is_who:
            self._who_is_who, self._recall = who_is_who, None
        self.edition += 1

    def everyone(self) -> list[Someone]:
        return [*map(Someone, self.walk_ons), *(Someone(f.sheet, f.path) for f in self.files)]

    def named(self, name: str) -> Someone:
        """A name that only the sessions know still has a page, for its history."""
        if walk_on := next((each for each in self.walk_ons if key(each.name) == key(name)), None):
            return Someone(walk_on)
        if file := file_named(self.files, name):
            return Someone(file.sheet, file.path)
        if walk_on := next((each for each in self.walk_ons if match(name, each.also)), None):
            return Someone(walk_on)
        with suppress(InputError):  # one of the bundled fighters
            file = self.roster.find(name)
            if self.roster.is_for_a_player(file) or file.sheet.part != PLAYER:
                return Someone(file.sheet)
            return Someone(file.sheet.described(part=OPPONENT))
        return Someone(stranger(name, "", self.ruleset, EXTRA))

    def as_they_stand(self, someone: Someone) -> Someone:
        file = next((file for file in self.files if file.path == someone.path), None)
        return Someone(file.sheet, file.path) if file else self.named(someone.sheet.name)

    def in_the_scene(self, someone: Someone) -> Sheet | None:
        """The session's copy of them, if they are."""
        return self._cast.get(someone.path or someone.sheet.name)

    def at_the_table(self, act: Callable[[Table], object]) -> None:
        """Do something there, and pass on what it says."""
        if self.table is None:
            raise InputError(msg("No session is open, so there is no scene."))
        self.table.message = []
        act(self.table)
        self.message, self.table.message = self.table.message, []
        self.read()

    def open(self, view: View) -> None:
        self._views.append((view, self.dialogs))
        self.dialogs = []

    def back(self) -> None:
        if len(self._views) == 1:
            self.leave()
        else:
            _, self.dialogs = self._views.pop()

    def close_the_page(self) -> None:
        if self._views[-1][0].is_page:
            self.back()

    def leave(self) -> None:
        self.next_controller, self.back_to.message = self.back_to, self.message
