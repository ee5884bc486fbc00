"""Finding a fighter by a path or by a name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock

from msgspec import structs

from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError, Unreadable
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.model.sheet import PLAYER
from sftui.rules.rulesets import DEFAULT, ruleset_named
from sftui.store.disk.files import at_home, bundled, read_bytes, toml_files
from sftui.store.pack_opponents import Opponents, opponents_of
from sftui.store.packs import Packs
from sftui.store.sheets import SheetFile, load_sheet
from sftui.words.catalogues import in_every_language
from sftui.words.message import Words, either, msg, named, sentences


class Roster:
    """The sheets in a table's own folders, and then the bundled ones."""

    def __init__(self, packs: Packs, folders: Sequence[Path] = ()) -> None:
        self.packs = packs
        self.home = next(iter(folders), None)
        """Where new characters go."""
        self.ruleset = DEFAULT
        self._bundled = [bundled("content") / folder for folder in ("fighters", "opponents")]
        self._folders = [*folders, *self._bundled]
        self._loaded: dict[Path, tuple[object, SheetFile]] = {}
        self._loading = Lock()
        """A screen may be reading ahead, and then no sheet is read twice."""

    @property
    def house_rules(self) -> tuple[str, ...]:
        """With `ruleset`, what the table's new fights are fought under."""
        return self.packs.house_rules

    @house_rules.setter
    def house_rules(self, chosen: tuple[str, ...]) -> None:
        self.packs.house_rules = chosen

    def is_own(self, file: SheetFile) -> bool:
        """Whether a sheet is a file of the table's own: not bundled, nor an entry of a pack."""
        return not _is_bundled(file.path) and file.path not in self.packs.homebrew

    def is_stock_opponent(self, file: SheetFile) -> bool:
        """A bundled one, whose name is a common noun."""
        return file.path.parent == self._bundled[1]

    def name_of(self, file: SheetFile) -> Words:
        return named(file.sheet.name) if self.is_stock_opponent(file) else file.sheet.name

    def is_for_a_player(self, file: SheetFile) -> bool:
        """The bundled opponents, and those of packs, need not say that they are not."""
        is_stock = not self.is_own(file) and file.path.parent != self._bundled[0]
        return file.sheet.part == PLAYER and not is_stock

    def pack_opponents(self) -> Opponents:
        return opponents_of(self.packs, [p for folder in self._bundled for p in toml_files(folder)])

    def own(self) -> list[SheetFile]:
        return self.own_and_errors()[0]

    def own_and_errors(self) -> tuple[list[SheetFile], list[Words]]:
        folders = (folder for folder in self._folders if folder not in self._bundled)
        sheets, errors = self._read(path for folder in folders for path in toml_files(folder))
        return _rivals_last(filter(self.is_own, sheets)), errors

    def paths(self) -> list[Path]:
        return [path for folder in self._folders for path in toml_files(folder)]

    def everyone(self) -> tuple[list[SheetFile], list[Words]]:
        """Every sheet that opens, and the error of each that does not."""
        sheets, errors = self._read(self.paths())
        added, mistakes = self.pack_opponents()
        kept = [file for file in sheets if key(file.sheet.name) not in added or self.is_own(file)]
        return _rivals_last([*kept, *added.values()]), errors + [error for _, error in mistakes]

    def _read(self, paths: Iterable[Path]) -> tuple[list[SheetFile], list[Words]]:
        sheets, errors = [], []
        for path in paths:
            try:
                sheets.append(self._load(path))
            except InputError as error:
                errors.append(error.words)
        return sheets, errors

    def _load(self, path: Path) -> SheetFile:
        """A big roster is slow to read, and a change of one sheet has it listed again."""
        read_from = read_bytes(path, limits.FILE_BYTES), self.packs.homebrew, self.house_rules
        with self._loading:
            if path not in self._loaded or self._loaded[path][0] != read_from:
                self._loaded[path] = read_from, load_sheet(path, self.packs)
            return self._loaded[path][1]

    def find(self, typed: str, beside: Path = Path()) -> SheetFile:
        """The sheet at a path from `beside`, or else the one with that file name or name."""
        path = beside / at_home(Path(typed.replace("\\", "/")))
        if path.suffix.lower() == ".toml" or len(Path(typed).parts) > 1 or _is_file(path):
            return load_sheet(path, self.packs)
        for known in self.paths():
            if key(known.stem) == key(typed):
                file = load_sheet(known, self.packs)
                changed = {} if self.is_own(file) else self.pack_opponents()[0]
                return changed.get(key(file.sheet.name), file)
        sheets = self.everyone()[0]
        for file in sheets:
            if key(file.sheet.name) == key(typed):
                return file
        for file in sheets:
            if match(typed, file.sheet.also):
                return file
        for file in filter(self.is_stock_opponent, sheets):
            if name := match(typed, in_every_language(self.name_of(file))):
                return called(file, name)
        for name, error in self.pack_opponents()[1]:
            if name.casefold() == typed.casefold():
                raise Unreadable(error)
        ours = [*map(self.name_of, sheets)]
        names = [name for words in ours for name in in_every_language(words)]
        advice = msg("Give a .toml file, or {names}.", names=either(ours[:6]))
        problem = msg('There is no fighter "{name}".', name=typed)
        raise Unreadable(sentences(problem, did_you_mean(typed, names) or advice))

    def demo(self) -> list[SheetFile]:
        folder = bundled("content") / "fighters"
        pair = ruleset_named(self.ruleset).quick_fight
        return [load_sheet(folder / f"{name}.toml", self.packs) for name in pair]


def called(file: SheetFile, name: str) -> SheetFile:
    """A Thug who fights as Capanga. The sheet keeps its name, and an encounter's file has both."""
    return structs.replace(file, entrant=structs.replace(file.entrant, name=name))


def _rivals_last(files: Iterable[SheetFile]) -> list[SheetFile]:
    """They may be hundreds, and every list of people is made from these."""
    return sorted(files, key=lambda file: file.sheet.rival)


@lru_cache(maxsize=4096)  # every list of people asks it of each sheet
def _is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(bundled("content"))


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # a name too long to be a path
        return False


def told_apart(files: Sequence[SheetFile]) -> list[tuple[SheetFile, Words]]:
    """Each with its style for a list, and with its file's name too if it has a namesake there."""
    names = Counter(key(file.sheet.name) for file in files)
    return [
        (file, msg("{file}  {style}", file=file.path.name, style=named(file.sheet.style)))
        if names[key(file.sheet.name)] > 1
        else (file, named(file.sheet.style) if file.sheet.style else "")
        for file in files
    ]
