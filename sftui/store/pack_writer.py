"""Making a maneuver out of another, and adding it to a pack."""

import json
import re
from pathlib import Path
from typing import Any

import rtoml
from msgspec import to_builtins

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk.fields import Fields
from sftui.store.disk.files import FORMAT, in_file, rewrite, toml_text
from sftui.store.pack_checks import loose_ends
from sftui.store.pack_entries import Game, Mistakes, maneuver_of
from sftui.store.packs import Packs, ruleset_of, with_proper_names
from sftui.words.message import msg, named

_UNNAMED = msg("The maneuver")


def changed(draft: Maneuver, packs: Packs, **keys: object) -> Maneuver:
    """A draft with some keys as a pack would give them, and held to what a pack is held to."""
    where = draft.name or _UNNAMED
    library = packs.library(draft.ruleset)
    game = Game(ruleset_named(draft.ruleset), library.traits.values(), library.other_names)
    try:
        record = maneuver_of(Fields(keys, where), draft, game)
    except Mistakes as mistakes:
        raise InputError(mistakes.each[0]) from None
    record = with_proper_names(record, library)
    for field, text in loose_ends(record, library, draft.ruleset):
        if field in keys:
            raise InputError(in_file(where, text))
    return record


def check_name(name: str, ruleset: str, packs: Packs) -> None:
    if not Fields({"name": name}, _UNNAMED).name("name", ""):
        raise InputError(msg("Give the maneuver a name of its own."))
    if taken := packs.library(ruleset).card_name(name):
        raise InputError(
            msg('"{name}" is taken, by {card}. Give it another name.', name=name, card=named(taken))
        )


def add_to_pack(path: Path, record: Maneuver, packs: Packs) -> None:
    """Add an entry after the pack's last line, and leave every line before it as it is."""
    paths = [known for known in dict.fromkeys([*packs.homebrew, path]) if known.exists()]
    packs.read(paths)  # they may have been edited since they were read
    check_name(record.name, record.ruleset, packs)
    text = f"format = {FORMAT}\nruleset = {inline(record.ruleset)}\n"
    if path.exists():
        if (ruleset := ruleset_of(Fields.of_file(path)).name) != record.ruleset:
            raise InputError(
                msg(
                    "{file} is a pack for {ruleset}. Save this in another.",
                    file=str(path),
                    ruleset=ruleset,
                )
            )
        text = toml_text(path)
    _add_entry(path, text, record)
    packs.read([*paths, path] if path not in paths else paths)


def _add_entry(path: Path, text: str, record: Maneuver) -> None:
    keys: dict[str, Any] = to_builtins(record)
    lines = [f"{name} = {inline(value)}" for name, value in keys.items() if name != "ruleset"]
    entry = "\n".join(lines)
    table = match("maneuver", rtoml.loads(text)) or "maneuver"
    text = text.removesuffix("\n") + f"\n\n[[{_key(table)}]]\n{entry}\n"
    try:
        rtoml.loads(text)
    except rtoml.TomlParsingError:  # its maneuvers are an inline list, or one [maneuver]
        from sftui.store.disk.documents import append, rewriting  # tomlkit is slow to load

        with rewriting(path) as document:
            append(document, table, rtoml.loads(entry))
    else:
        rewrite(path, text)


def inline(value: object) -> str:
    """A value on one line, as a pack has it. An effect's `use` comes first."""
    if isinstance(value, dict):
        pairs = sorted(value.items(), key=lambda pair: pair[0] != "use")
        return "{ " + ", ".join(f"{_key(key)} = {inline(each)}" for key, each in pairs) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else inline(name)
