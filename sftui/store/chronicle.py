"""A chronicle: the folder that holds a table's characters, packs and sessions."""

import os
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from sftui.rules.basics.errors import InputError
from sftui.rules.rulings.lineup import house_rules_named
from sftui.store.disk.fields import Fields, at
from sftui.store.disk.files import FORMAT, at_home, free_name, in_file, toml_files, write_whole
from sftui.store.packs import Packs, ruleset_of
from sftui.store.roster import Roster
from sftui.words.message import msg

MARKER = "chronicle.toml"
LEDGER = "ledger.toml"
CALENDAR = "calendar.toml"
NOTES = "notes.toml"
FOLDERS = ("characters", "encounters", "sessions", "tournaments", "packs")


class Chronicle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.characters = folder / "characters"
        self.encounters = folder / "encounters"
        self.sessions_folder = folder / "sessions"
        self.tournaments = folder / "tournaments"
        self.adventures = folder / "adventures"
        self.notes = folder / NOTES
        self.ledger = folder / LEDGER
        self.calendar = folder / CALENDAR

    @classmethod
    def find(cls, named: Path | None = None) -> "Chronicle":
        """The one named, that of SFTUI_CHRONICLE, the current folder, or else the default."""
        if named is None and os.environ.get("SFTUI_CHRONICLE"):
            named = Path(os.environ["SFTUI_CHRONICLE"])
        if named is not None:
            return cls(at_home(named))
        if Path(MARKER).is_file():
            return cls(Path())
        from platformdirs import user_data_path

        return cls(user_data_path("sftui", appauthor=False) / "chronicle")

    def make(self) -> None:
        """Make the folder on first use, and check it on later ones."""
        if self.folder.is_file():
            problem = msg("a chronicle is a folder, and this is a file.")
            raise InputError(in_file(self.folder, problem))
        if (self.folder / MARKER).exists():
            Fields.of_file(self.folder / MARKER)
            return
        write_whole(self.folder / MARKER, f"format = {FORMAT}\n".encode())
        for name in (*FOLDERS, self.adventures.name):
            (self.folder / name).mkdir(exist_ok=True)

    def roster(self, more_packs: Sequence[Path] = ()) -> Roster:
        packs = Packs([*toml_files(self.folder / "packs"), *more_packs])
        roster = Roster(packs, [self.characters])
        if (self.folder / MARKER).is_file():
            roster.ruleset, roster.house_rules = read_rules(self.folder / MARKER)
        return roster

    def set_rules(self, ruleset: str, house_rules: tuple[str, ...]) -> None:
        from sftui.store.disk.documents import put, rewriting  # tomlkit is slow to load

        with rewriting(self.folder / MARKER) as document:
            put(document, "ruleset", ruleset)
            put(document, "house_rules", list(house_rules))

    def sessions(self) -> list[Path]:
        """The files in its own folder. The ledger knows of others, and of their order."""
        return list(filter(Path.exists, toml_files(self.sessions_folder)))

    def new_session(self) -> Path:
        return free_name(self.sessions_folder / f"{date.today().isoformat()}.toml")


def is_sessions_folder(folder: Path) -> bool:
    """Whether it is where some chronicle keeps its sessions."""
    return folder.name == "sessions" and (folder.parent / MARKER).is_file()


def read_rules(path: Path) -> tuple[str, tuple[str, ...]]:
    """The ruleset and house rules in a chronicle's own file."""
    file = Fields.of_file(path)
    ruleset, typed = ruleset_of(file).name, file.texts("house_rules")
    with at(path):
        return ruleset, house_rules_named(ruleset, typed)
