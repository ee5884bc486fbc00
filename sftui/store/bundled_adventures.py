"""The adventure that comes with sftui: a small chronicle, which is copied before it is played.

A translation is a folder in it, named for its language. It has the text and the notes, and in
`words.toml` what is laid over the other files, so that the figures are written only once.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import rtoml
from msgspec import Struct
from platformdirs import user_data_path

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.store.chronicle import MARKER, Chronicle, read_rules
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled, read_bytes, toml_files, write_whole
from sftui.store.notes import change_note, load_notes
from sftui.store.sheet_names import adopt_name
from sftui.words.locales import ENGLISH, tag_of
from sftui.words.message import Words, listed, msg, plural, sentences

NAME, TITLE = "insert-coin", "Insert Coin"  # not prose
_WORDS = "words.toml"
_MOST_NAMED = 3


class Copied(Struct, frozen=True):
    adventure: Path
    written: tuple[Path, ...]
    kept: tuple[Path, ...]
    """The chronicle's own, which stand where ours would have."""

    @property
    def words(self) -> Words:
        if not self.written:
            return msg("The chronicle has all of {title} already.", title=TITLE)
        copied = plural(
            "Copied {title} into the chronicle: {n} file.",
            "Copied {title} into the chronicle: {n} files.",
            len(self.written),
            title=TITLE,
        )
        if not self.kept:
            return copied
        names: list[Words] = [path.name for path in self.kept[:_MOST_NAMED]]
        if more := len(self.kept[_MOST_NAMED:]):
            names.append(plural("{n} other", "{n} others", more))
        return sentences(copied, msg("Your own are left, and used: {files}.", files=listed(names)))


def original() -> Chronicle:
    return Chronicle(bundled("content") / "adventures" / NAME)


def editions() -> list[str]:
    """The languages that it is written in."""
    return [ENGLISH, *sorted(path.parent.name for path in original().folder.glob(f"*/{_WORDS}"))]


def demo_chronicle(language: str = ENGLISH) -> Chronicle:
    """Each edition has its own, since a copy stays in the language that it was made in."""
    name = f"{NAME}-{tag_of(language)}" if language in editions()[1:] else NAME
    return Chronicle(user_data_path("sftui", appauthor=False) / name)


def adventure_in(chronicle: Chronicle) -> Path:
    return chronicle.adventures / f"{NAME}.md"


def need_its_ruleset(chronicle: Chronicle) -> None:
    ours, theirs = (read_rules(each.folder / MARKER)[0] for each in (original(), chronicle))
    if ours != theirs:
        raise InputError(
            msg(
                "{title} is written for {ours}, and this chronicle plays {theirs}. "
                "`sftui demo --adventure` opens it in a chronicle of its own.",
                title=TITLE,
                ours=ours,
                theirs=theirs,
            )
        )


def copy_into(chronicle: Chronicle, *, with_party: bool, language: str = ENGLISH) -> Copied:
    """Nothing is overwritten. The adventure comes last, so where it is, the copy was finished."""
    chronicle.make()
    need_its_ruleset(chronicle)
    source, edition = original(), _Edition.for_a_copy(chronicle, language)
    written = [chronicle.notes] if _add_notes(edition.notes, chronicle) else []
    kept = []
    sheets = [
        path
        for path in toml_files(source.characters)
        if with_party or Fields.of_file(path).text("part", "") != "player"
    ]
    people = _people(chronicle)
    others = [*toml_files(source.encounters), *toml_files(source.tournaments), adventure_in(source)]
    for path in (*sheets, *others):
        copy = chronicle.folder / path.relative_to(source.folder)
        if path in sheets:
            copy = people.get(key(edition.text(path, "name")), copy)
        if os.path.lexists(copy):
            kept.append(copy)
        else:
            edition.write(path, copy)
            written.append(copy)
    return Copied(adventure_in(chronicle), tuple(written), tuple(kept))


class _Edition:
    def __init__(self, language: str) -> None:
        source = original()
        self.notes, self.adventure = source.notes, adventure_in(source)
        self._words: dict[str, Any] = {}
        if language in editions()[1:]:
            folder = source.folder / language
            self.notes, self.adventure = folder / self.notes.name, folder / self.adventure.name
            self._words = rtoml.loads((folder / _WORDS).read_text("utf-8"))

    @classmethod
    def for_a_copy(cls, chronicle: Chronicle, language: str) -> "_Edition":
        """One that was begun is finished in its own language, or its links would lead nowhere."""
        begun = (each for each in map(cls, editions()) if each.has_a_fight_in(chronicle))
        return next(begun, None) or cls(language)

    def has_a_fight_in(self, chronicle: Chronicle) -> bool:
        for path in toml_files(original().encounters):
            with suppress(InputError):  # it is not there, or `check` names it
                title = Fields.of_file(chronicle.encounters / path.name).text("title", "")
                if title == self.text(path, "title"):
                    return True
        return False

    def text(self, path: Path, name: str) -> str:
        return str(self._words_for(path).get(name) or Fields.of_file(path).text(name, ""))

    def write(self, path: Path, copy: Path) -> None:
        if words := self._words_for(path):
            import tomlkit  # it is slow to load

            _lay_over(document := tomlkit.parse(read_bytes(path)), words)
            write_whole(copy, tomlkit.dumps(document).encode())
        else:
            write_whole(copy, read_bytes(self.adventure if path.suffix == ".md" else path))

    def _words_for(self, path: Path) -> dict[str, Any]:
        return dict(self._words.get(path.parent.name, {}).get(path.stem, {}))


def _lay_over(table: Any, words: dict[str, Any]) -> None:
    for name, value in words.items():
        if isinstance(value, dict):
            _lay_over(table[name], value)
        elif isinstance(value, list) and isinstance(value[0], dict):
            for entry, its_words in zip(table[name], value, strict=True):
                _lay_over(entry, its_words)
        else:
            table[name] = value


def _add_notes(notes: Path, chronicle: Chronicle) -> bool:
    """On each subject that the chronicle has no note about. Returns whether there were any."""
    subjects = {key(note.about) for note in load_notes(chronicle.notes)}
    new = [note for note in load_notes(notes) if key(note.about) not in subjects]
    for note in new:
        change_note(chronicle.notes, None, note)
    return bool(new)


def _people(chronicle: Chronicle) -> dict[str, Path]:
    """By their names, past and present, so that a second copy gives nobody a twin."""
    found: dict[str, Path] = {}
    for path in toml_files(chronicle.characters):
        with suppress(InputError):  # the roster names it
            file = adopt_name(Fields.of_file(path))
            found |= dict.fromkeys(map(key, (file.name("name"), *file.texts("also"))), path)
    return found
