"""An import of stat blocks: new sheets in a chronicle. Nothing that is there already is touched."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import BinaryIO

from sftui.exchange.imports.fighter_sheet.importing import SUFFIXES, Imported
from sftui.exchange.imports.stat_blocks.reading import read_characters
from sftui.exchange.imports.stat_blocks.result import Character
from sftui.exchange.imports.stat_blocks.saving import save_character
from sftui.rules.basics import limits
from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import key
from sftui.store.chronicle import Chronicle
from sftui.store.disk.fields import at
from sftui.store.disk.files import decode, in_file, read_text
from sftui.words.message import msg


def is_text(path: Path) -> bool:
    """Whether a file is to be read for stat blocks, and not as the Fighter Sheet app's JSON."""
    if path.suffix.lower() in (*SUFFIXES, ".json"):
        return False
    try:
        if not path.is_file():  # a pipe can be read only once
            return bool(path.suffix)
        return not re.match(r'\s*\{\s*"', read_text(path).text)
    except (OSError, Unreadable):  # whichever reads it will say why it cannot
        return True


def text_in(stream: BinaryIO, source: str) -> str:
    data = stream.read(limits.FILE_BYTES + 1)
    if len(data) > limits.FILE_BYTES:
        most = limits.FILE_BYTES // 1_000_000
        problem = msg("larger than {most} MB, the limit for such a file.", most=most)
    elif (decoded := decode(data)) is None:
        problem = msg("it is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    else:
        return decoded.text
    raise Unreadable(in_file(source, problem))


def import_texts(
    texts: Mapping[str, str], chronicle: Chronicle, into: Path | None, packs: Sequence[Path]
) -> Imported:
    """`texts` are by where they came from. If one cannot be read, nothing is written."""
    roster = chronicle.roster(packs)
    library = roster.packs.library()
    characters: list[Character] = []
    for source, text in texts.items():
        with at(source):
            characters += read_characters(text, library)
    if into is None:
        chronicle.make()
    done = Imported()
    taken = {key(file.sheet.name) for file in ([] if into else roster.own())}
    for character in characters:
        made = save_character(character, into or chronicle.characters, library)
        done.characters.append(made)
        if any(doubt.is_question for doubt in character.doubts):
            made.unmapped.append(msg("To settle the questions, paste the text on screen instead."))
        if key(made.name) in taken:
            done.warnings.append(
                msg(
                    "{path}: there was a {name} already, who is left as they were.",
                    path=made.file,
                    name=made.name,
                )
            )
        taken.add(key(made.name))
    return done
