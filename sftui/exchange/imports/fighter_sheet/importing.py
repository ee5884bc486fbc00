"""An import: new sheets and packs in a chronicle. Nothing that is there already is touched."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import tomlkit
from msgspec import Struct, structs

from sftui.exchange.imports.fighter_sheet.characters import convert
from sftui.exchange.imports.fighter_sheet.glossary import Glossary
from sftui.exchange.imports.fighter_sheet.libraries import pack_entries
from sftui.exchange.imports.fighter_sheet.reading import Entry, Json, brief, read_export, tidy
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.store.chronicle import Chronicle
from sftui.store.disk.files import (
    FORMAT,
    free_name,
    in_file,
    read_text,
    rewrite,
    without_file,
    write_whole,
)
from sftui.store.disk.ids import with_an_id
from sftui.store.packs import Packs
from sftui.store.sheet_writer import create_sheet, file_for
from sftui.store.sheets import load_sheet
from sftui.words.message import Words, msg

SUFFIXES = (".fscharacters", ".fslibrary")
_MOST_COMMENTS = 200


class Made(Struct):
    """A file that was written."""

    name: str
    file: str
    unmapped: list[Words]
    original: str | None
    """Where the app's own data is kept, if any of it could not be mapped."""

    def as_json(self) -> Json:
        return structs.asdict(self) | {"unmapped": list(map(str, self.unmapped))}


class Imported(Struct):
    characters: list[Made] = []
    packs: list[Made] = []
    warnings: list[Words] = []

    def as_json(self) -> Json:
        return {
            "characters": [made.as_json() for made in self.characters],
            "packs": [made.as_json() for made in self.packs],
            "warnings": list(map(str, self.warnings)),
        }


def import_files(
    paths: Sequence[Path], chronicle: Chronicle, into: Path | None, packs: Sequence[Path]
) -> Imported:
    """Libraries come first, so that the characters can play their homebrew at once."""
    files = {path: read_export(path) for path in paths}
    libraries = {path: data for path, data in files.items() if "characters" not in data}
    done, packs = Imported(), list(packs)
    roster = chronicle.roster(packs)
    if into is None:
        chronicle.make()
    for path, data in libraries.items():
        glossary = Glossary(roster.packs.library(), libraries.values())
        if made := _write_pack(path, data, glossary, into or chronicle.folder / "packs", done):
            packs += [made] if into else []
            roster = chronicle.roster(packs)
    glossary = Glossary(roster.packs.library(), libraries.values())
    taken = {key(file.sheet.name) for file in ([] if into else roster.own())}
    for path, data in files.items():
        for number, character in enumerate(Entry(data).items("characters"), 1):
            if not isinstance(character, dict):
                done.warnings.append(
                    msg(
                        "{path}: character {number} is skipped: {data}.",
                        path=str(path),
                        number=number,
                        data=brief(character),
                    )
                )
                continue
            made = _write_sheet(character, glossary, into or chronicle.characters, done)
            file = load_sheet(made, roster.packs)
            done.warnings += file.warnings
            if key(file.sheet.name) in taken:
                done.warnings.append(
                    msg(
                        "{path}: there was a {name} already, who is left as they were.",
                        path=str(made),
                        name=file.sheet.name,
                    )
                )
            taken.add(key(file.sheet.name))
    if not (libraries or done.characters):
        raise InputError(msg("{path}: there is no character in it.", path=str(paths[0])))
    return done


def _write_sheet(data: Json, glossary: Glossary, folder: Path, done: Imported) -> Path:
    converted = convert(data, glossary)
    path = file_for(folder, converted.sheet.name)
    kept = _keep({"characters": [data]}, path, ".fscharacters") if converted.unmapped else None
    create_sheet(path, with_an_id(converted.sheet), glossary.library)
    rewrite(path, _heading(converted.unmapped, kept) + read_text(path).text)
    done.characters.append(Made(converted.sheet.name, str(path), converted.unmapped, kept))
    done.warnings += [in_file(path, guess) for guess in converted.guesses]
    return path


def _write_pack(
    source: Path, data: Json, glossary: Glossary, folder: Path, done: Imported
) -> Path | None:
    name = tidy(Entry(data).text("name")) or tidy(source.stem)
    tables, unmapped = pack_entries(data, glossary)
    if not tables:
        done.warnings.append(
            msg("{path}: it has no Trait, style, maneuver or weapon to add.", path=str(source))
        )
        done.warnings += [
            msg("{path}: not mapped: {what}", path=str(source), what=what) for what in unmapped
        ]
        return None
    text = _pack_text(name, tables)
    with TemporaryDirectory() as trial:  # a pack that does not load would stop every command
        rewrite(draft := Path(trial) / "pack.toml", text)
        try:
            Packs([draft])
        except InputError as error:
            raise InputError(in_file(source, without_file(error.words, draft))) from None
    path = file_for(folder, name)
    kept = _keep(data, path, ".fslibrary") if unmapped else None
    rewrite(path, _heading(unmapped, kept) + text)
    done.packs.append(Made(name, str(path), unmapped, kept))
    return path


def _pack_text(name: str, tables: dict[str, list[Json]]) -> str:
    """Laid out as one written by hand, so that it can be added to."""
    text = tomlkit.dumps({"format": FORMAT, "name": name})
    for kind, entries in tables.items():
        for entry in entries:
            text += f"\n[[{kind}]]\n"
            for field, value in entry.items():
                if isinstance(value, dict):
                    value, pairs = tomlkit.inline_table(), value
                    value.update(pairs)
                text += tomlkit.dumps({field: value}) if value else ""
    return text


def _keep(data: Json, beside: Path, suffix: str) -> str:
    path = free_name(beside.with_suffix(suffix))
    write_whole(path, json.dumps(data, indent=1).encode())
    return str(path)


def _heading(unmapped: list[Words], kept: str | None) -> str:
    """In English, like all that is written into a file."""
    lines = ["Imported from the Fighter Sheet app."]  # not prose
    if kept:
        lines.append(f"Not mapped, and kept whole in {Path(kept).name}:")  # not prose
        lines += [f"  {what}" for what in unmapped[:_MOST_COMMENTS]]
    return "".join(f"# {line}\n" for line in lines)
