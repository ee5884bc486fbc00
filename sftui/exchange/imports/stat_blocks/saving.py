"""A character who was read from text, as a new sheet with that text beside it."""

from pathlib import Path

from sftui.exchange.imports.fighter_sheet.importing import Made
from sftui.exchange.imports.stat_blocks.result import Character, Doubt
from sftui.rules.basics.names import plain
from sftui.rules.model.library import Library
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk.files import free_name, read_text, rewrite
from sftui.store.disk.ids import with_an_id
from sftui.store.sheet_writer import create_sheet, file_for
from sftui.words.message import Words, joined, msg, named

_MOST_COMMENTS = 200


def save_character(character: Character, folder: Path, library: Library) -> Made:
    """Nothing is overwritten. The doubts that are still open are listed at the sheet's head."""
    path = file_for(folder, character.sheet.name)
    original = free_name(path.with_suffix(".txt"))
    rewrite(original, character.original + "\n")
    create_sheet(path, with_an_id(character.sheet), library)
    unmapped = [_unsettled(doubt, character.sheet) for doubt in character.doubts]
    lines = [f"Imported from the text in {original.name}."]  # not prose
    lines += [f"  {plain(str(what))}" for what in unmapped[:_MOST_COMMENTS]]
    rewrite(path, "".join(f"# {line}\n" for line in lines) + read_text(path).text)
    return Made(character.sheet.name, str(path), unmapped, str(original))


def _unsettled(doubt: Doubt, sheet: Sheet) -> Words:
    """A question, with what is saved while it has no answer."""
    if not doubt.is_question:
        return doubt.message
    saved = sheet.traits | sheet.pools
    asked = [name for each in doubt.choices for name in each.traits | each.pools if name in saved]
    if doubt.wants_name or any(each.name for each in doubt.choices):
        meanwhile = msg("The sheet is saved as {name}.", name=sheet.name)
    elif asked:
        label = named(ruleset_named(sheet.ruleset).traits.label(asked[0]))
        meanwhile = msg("The sheet is saved with {trait} {n}.", trait=label, n=saved[asked[0]])
    else:
        meanwhile = msg("The sheet is saved without it.")
    return joined(" ", [doubt.message, meanwhile])
