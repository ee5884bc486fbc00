"""A sheet being made or changed. Every change is saved at once, and can be undone."""

import os
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from msgspec import structs

from sftui.chronicle.days import today
from sftui.chronicle.identity import namesake_warnings
from sftui.chronicle.ledger import Ledger
from sftui.chronicle.people import sheet_named
from sftui.rules.basics.errors import InputError
from sftui.rules.career.teaching import Teaching
from sftui.rules.creation.builder import Builder
from sftui.rules.model.fan import respelt
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk.files import in_file, refuse_taken, toml_files
from sftui.store.disk.ids import fresh_id
from sftui.store.disk.locks import InUse, Lock
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sheet_writer import copy_sheet, create_sheet, file_for, update_sheet
from sftui.store.sheets import load_sheet
from sftui.words.message import Words, msg

DRAFTS = "drafts"
"""The folder, among a chronicle's characters, of those that are only half made."""
_PERSONAL = ("concept", "player", "signature", "team", "notes", "part", "faction", "attitude")


def builder_for(ruleset: str, packs: Packs) -> Builder:
    return Builder(ruleset_named(ruleset), packs.library(ruleset))


class Workbench:
    def __init__(self, path: Path, packs: Packs, ruleset: str, home: Path | None = None) -> None:
        """Open the sheet at `path`, or start one there. With a `home`, it moves there when done."""
        self.path, self._home, self.packs = path, home, packs
        self._lock = Lock(path)
        try:
            file = load_sheet(path, packs) if path.exists() else None
            self.builder = builder_for(file.sheet.ruleset if file else ruleset, packs)
        except InputError:
            self._lock.release()
            raise
        self.unknown = file.problems if file else ()
        self.sheet = (
            file.sheet if file else structs.replace(self.builder.blank(), draft=True, id=fresh_id())
        )
        self.is_new = self.sheet.draft
        self.trouble: Words = ""
        """Why the last change was not saved. It is tried again with the next."""
        self._chronicle: tuple[Roster, Ledger] | None = None
        self._saved = file.sheet if file else None
        self._undo: list[Sheet] = []
        self._redo: list[Sheet] = []

    @classmethod
    def create(cls, path: Path, packs: Packs, ruleset: str) -> "Workbench":
        """Start a sheet, or take up a half-made one. Any other file is left alone."""
        if os.path.lexists(path) and not _is_draft(path, packs):
            raise InputError(in_file(path, msg("it already exists. `sftui edit` changes a sheet.")))
        return cls(path, packs, ruleset)

    @classmethod
    def create_in(
        cls, folder: Path, packs: Packs, ruleset: str, *, afresh: bool = False
    ) -> "Workbench":
        """Take up a draft that was left half made, or else start one."""
        files = [] if afresh else toml_files(folder / DRAFTS)
        drafts = [path for path in files if _is_draft(path, packs)]
        numbered = (folder / DRAFTS / f"draft-{number}.toml" for number in range(1, 100))
        for path in chain(drafts, (path for path in numbered if not path.exists())):
            with suppress(InUse):
                return cls(path, packs, ruleset, folder)
        raise InputError(in_file(folder / DRAFTS, msg("there are too many drafts. Delete some.")))

    @property
    def is_saved(self) -> bool:
        return self._saved is not None and not self.trouble

    def look_in(self, roster: Roster, ledger: Ledger) -> None:
        """For the sheets of its teachers, and for the day."""
        self._chronicle = roster, ledger

    def teaching(self) -> Teaching:
        if self._chronicle is None:
            return Teaching(self.builder)
        roster, ledger = self._chronicle
        return Teaching(self.builder, partial(sheet_named, roster.own()), today(ledger))

    def namesakes(self) -> list[Words]:
        """A warning, if another sheet where this one is to be kept has its name."""
        return namesake_warnings((self._home or self.path.parent) / self.path.name, self.sheet.name)

    def in_ruleset(self, ruleset: str) -> Sheet:
        """A blank draft for another game. Only the name and what is said of the person stay."""
        details = {k: text for k, text in self.sheet.details.items() if k in _PERSONAL}
        blank = builder_for(ruleset, self.packs).blank(self.sheet.name)
        return structs.replace(
            blank, details=details, prelude=self.sheet.prelude, draft=True, id=self.sheet.id
        )

    def change(self, sheet: Sheet) -> None:
        if self._with_rolls(sheet) != self.sheet:
            self._undo.append(self.sheet)
            self._redo.clear()
        if sheet != self.sheet:
            self._become(sheet)

    def undo(self) -> bool:
        return self._step(self._undo, self._redo)

    def redo(self) -> bool:
        return self._step(self._redo, self._undo)

    def read_packs_again(self) -> None:
        """They may now have a maneuver or the style that the sheet had only as typed."""
        was, had_style = self.sheet, self.builder.library.style(self.sheet.style)
        self.builder = builder = builder_for(was.ruleset, self.packs)
        style = builder.library.style(was.style)
        pools = was.pools
        if self.is_saved:
            with suppress(InputError):  # the next change says what is wrong with the file
                file = load_sheet(self.path, self.packs)
                # A pool that the file leaves out follows the style.
                pools, self.unknown = file.sheet.pools, file.problems

        def caught_up(sheet: Sheet) -> Sheet:
            if style and sheet.style == was.style:
                kept = pools if sheet.pools == was.pools else sheet.pools
                sheet = structs.replace(sheet, style=style.name, pools=kept)
            is_same_game = sheet.ruleset == was.ruleset
            return respelt(sheet, builder.library.maneuver) if is_same_game else sheet

        self.sheet, self._saved = caught_up(was), self._saved and caught_up(self._saved)
        self._undo, self._redo = [*map(caught_up, self._undo)], [*map(caught_up, self._redo)]
        if self.is_new and style and not had_style:
            sheet = self.sheet
            for rating, free in builder.charter(sheet).free.items():
                sheet = builder.rated(sheet, rating, max(free, builder.rating(sheet, rating)))
            self.change(sheet)

    def finish(self) -> Path:
        """It is no longer a draft. One with no file of its own gets one, under its name."""
        done = structs.replace(self.sheet, draft=False)
        if self._home is None:
            self._become(done)
            if self.trouble:
                raise InputError(self.trouble)
            return self.path
        return self.save_as(file_for(self._home, done.name), done)

    def save_as(self, path: Path, sheet: Sheet | None = None) -> Path:
        sheet = sheet or self.sheet
        refuse_taken(path)
        lock = Lock(path)
        try:
            if self._saved is None:
                create_sheet(path, sheet, self.builder.library)
            else:
                copy_sheet(self.path, path, self._saved, sheet, self.builder.library)
        except InputError:
            lock.release()
            raise
        if self._home is not None and not self.trouble:
            with suppress(OSError):
                self.path.unlink()
        self.close()
        self.path, self._lock, self._home = path, lock, None
        self.sheet, self._saved, self.trouble = sheet, sheet, ""
        return path

    def close(self) -> None:
        self._lock.release()

    def _step(self, source: list[Sheet], other: list[Sheet]) -> bool:
        if not source:
            return False
        other.append(self.sheet)
        self._become(self._with_rolls(source.pop()))
        return True

    def _with_rolls(self, sheet: Sheet) -> Sheet:
        """Undo takes back a purchase, but never its teaching roll, nor the study that it used."""
        return structs.replace(sheet, lessons=self.sheet.lessons, studies=self.sheet.studies)

    def _become(self, sheet: Sheet) -> None:
        self.sheet = sheet
        if sheet.ruleset != self.builder.ruleset.name:
            self.builder = builder_for(sheet.ruleset, self.packs)
        try:
            if self._saved is None or not self.path.exists():
                create_sheet(self.path, sheet, self.builder.library)
            else:
                update_sheet(self.path, self._saved, sheet, self.builder.library)
        except InputError as error:
            self.trouble = error.words
        else:
            self._saved, self.trouble = sheet, ""


def _is_draft(path: Path, packs: Packs) -> bool:
    try:
        return load_sheet(path, packs).sheet.draft
    except InputError:
        return False
