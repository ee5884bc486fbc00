"""Which file is whose. A character or a tournament is an id, and not a path or a name."""

import re
from collections import defaultdict
from collections.abc import Container, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePath

from msgspec import Struct

from sftui.chronicle.claims import Kind, Owner
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import read_bytes, read_text, toml_files
from sftui.store.disk.ids import usual_id
from sftui.store.disk.kinds import kind_of
from sftui.store.sheet_names import adopt_name
from sftui.words.message import Words, listed, msg

_RESULT_ID = re.compile(r"~?[0-9a-f]{10}-[0-9a-f]{4,6}")


class Label(Struct, frozen=True):
    """As much of a sheet or a tournament as tells whose it is, and what it has had."""

    path: Path
    name: str = ""
    id: str = ""
    applied: frozenset[str] = frozenset()
    error: Words = ""
    also: tuple[str, ...] = ()
    """Earlier names."""


class Search(Struct, frozen=True):
    """An owner's file, or else why there is none."""

    found: Label | None = None
    cause: Words = ""
    rivals: tuple[Path, ...] = ()
    """The files that the storyteller has to pick from."""
    mentioned: frozenset[str] = frozenset()
    """The results that stand in a file that cannot be read, and so are not waiting."""


def label_of(path: Path, kind: Kind) -> Label:
    try:
        return _label_of(path, kind, read_bytes(path, limits.FILE_BYTES))
    except InputError as error:
        return Label(path, error=error.words)


@lru_cache(maxsize=1024)
def _label_of(path: Path, kind: Kind, _contents: bytes) -> Label:
    """One key may open the books several times, and a circuit has hundreds of sheets."""
    file = adopt_name(Fields.of_file(path))
    if kind_of(file) not in ("sheet" if kind == "sheet" else "tournament", None):
        return Label(path)
    name = file.name("name", None if kind == "sheet" else path.stem)
    applied = frozenset(file.ids("applied"))
    return Label(path, name, file.name("id", ""), applied, also=file.texts("also"))


def calendar_search(path: Path, owner: Owner) -> Search:
    """A chronicle has one. If that was deleted, or begun afresh, none is found and none missed."""
    try:
        file = Fields.of_file(path) if path.exists() else Fields({}, "")
        label = Label(path, owner.name, file.name("id", ""), frozenset(file.ids("applied")))
    except InputError as error:
        return Search(cause=error.words, mentioned=frozenset(re.findall(r"\w+", _text_of(path))))
    return Search(label if label.id == owner.id else None)


def namesake_warnings(path: Path, name: str = "") -> list[Words]:
    """Of other sheets beside this one that have its name."""
    name = name or label_of(path, "sheet").name
    others = (label_of(other, "sheet") for other in toml_files(path.parent) if other != path)
    files = [label.path.name for label in others if name and key(label.name) == key(name)]
    return (
        [msg("There is another {name}, in {files}.", name=name, files=listed(files))]
        if files
        else []
    )


class Shelf:
    """One folder's sheets or tournaments, as they stood when it was made."""

    def __init__(self, folder: Path, kind: Kind, known: Mapping[str, Owner]) -> None:
        """`known` is everyone whom the sessions know of, by id."""
        self.kind, self.known = kind, known
        self.labels = {path.name: label_of(path, kind) for path in toml_files(folder)}
        self._sort()

    def read_again(self, path: Path) -> None:
        self.labels[path.name] = label_of(path, self.kind)
        if not path.exists():
            del self.labels[path.name]
        self._sort()

    def holders(self, owner_id: str) -> list[Label]:
        return self._holders.get(owner_id, [])

    def search(self, owner: Owner, batches: Container[str] = ()) -> Search:
        """`batches` are the ids under which 0.1.0 wrote the owner's results."""
        there = self.labels.get(PurePath(owner.source).name)
        holders = self.holders(owner.id)
        if not holders and there and not there.id and _is_named(there, owner):
            return Search(there)
        namesakes = [label for label in holders if _is_named(label, owner)]
        if there not in namesakes and (broken := self._broken(owner, there)):
            mentioned = frozenset(_RESULT_ID.findall(_text_of(broken.path)))
            return Search(cause=broken.error, mentioned=mentioned)
        if not holders and owner.had_no_id:
            holders = self._known_without_an_id(owner, there, batches)
            namesakes = [label for label in holders if _is_named(label, owner)]
        match namesakes or holders:
            case [only]:
                return Search(only)
            case []:
                return Search(cause=self._gone(owner, there))
            case rivals:
                files = listed(label.path.name for label in rivals)
                cause = msg("Copies of one sheet are in {files}. Pick the real one.", files=files)
                if self.kind == "bracket":
                    cause = msg(
                        "Copies of one bracket are in {files}. Pick the real one.", files=files
                    )
                return Search(cause=cause, rivals=tuple(label.path for label in rivals))

    def _sort(self) -> None:
        self._holders: dict[str, list[Label]] = defaultdict(list)
        for label in self.labels.values():
            self._holders[label.id].append(label)

    def _broken(self, owner: Owner, there: Label | None) -> Label | None:
        """A file that cannot be read, and may be the one. A copy must not stand in for it."""
        for label in self.holders(""):
            if label.error and owner.id in _text_of(label.path):
                return label
        return there if there and there.error and not self.holders(owner.id) else None

    def _known_without_an_id(
        self, owner: Owner, there: Label | None, batches: Container[str]
    ) -> list[Label]:
        """A sheet that was renamed before it had an id: by what it has had, or else by its name."""
        strangers = [
            label
            for label in self.labels.values()
            if (label.id or usual_id(label.name, label.path)) not in self.known
        ]
        # With both name and file changed, it cannot be told from someone made out of a copy.
        its_own = [
            label
            for label in self.labels.values()
            if (_is_named(label, owner) or (label in strangers and label is there))
            and any(each in batches for each in label.applied)
        ]
        return its_own or [label for label in strangers if _is_named(label, owner) and not label.id]

    def _gone(self, owner: Owner, there: Label | None) -> Words:
        file, other = PurePath(owner.source).name, there.name if there else ""
        if self.kind == "bracket":
            if other:
                return msg(
                    "{file} now holds another bracket, that of {name}.", file=file, name=other
                )
            return msg("The bracket was {file}, and cannot be found.", file=file)
        if other:
            return msg("{file} now holds another sheet, that of {name}.", file=file, name=other)
        return msg("The sheet was {file}, and cannot be found.", file=file)


def _text_of(path: Path) -> str:
    with suppress(InputError):
        return read_text(path).text
    return ""


def _is_named(label: Label, owner: Owner) -> bool:
    return bool(label.name) and key(label.name) == key(owner.name)
