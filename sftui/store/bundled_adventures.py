"""The adventure that comes with sftui: a small chronicle, which is copied before it is played."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from platformdirs import user_data_path

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.store.chronicle import MARKER, Chronicle, read_rules
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import bundled, read_bytes, toml_files, write_whole
from sftui.store.notes import change_note, load_notes
from sftui.store.sheet_names import adopt_name
from sftui.words.message import Words, listed, msg, plural, sentences

NAME, TITLE = "insert-coin", "Insert Coin"  # not prose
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


def demo_chronicle() -> Chronicle:
    return Chronicle(user_data_path("sftui", appauthor=False) / NAME)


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


def copy_into(chronicle: Chronicle, *, with_party: bool) -> Copied:
    """Nothing is overwritten. The adventure comes last, so where it is, the copy was finished."""
    chronicle.make()
    need_its_ruleset(chronicle)
    source = original()
    written = [chronicle.notes] if _add_notes(source, chronicle) else []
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
            copy = people.get(key(Fields.of_file(path).name("name")), copy)
        if os.path.lexists(copy):
            kept.append(copy)
        else:
            write_whole(copy, read_bytes(path))
            written.append(copy)
    return Copied(adventure_in(chronicle), tuple(written), tuple(kept))


def _add_notes(source: Chronicle, chronicle: Chronicle) -> bool:
    """On each subject that the chronicle has no note about. Returns whether there were any."""
    subjects = {key(note.about) for note in load_notes(chronicle.notes)}
    new = [note for note in load_notes(source.notes) if key(note.about) not in subjects]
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
