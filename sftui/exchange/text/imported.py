"""What an import wrote, and what it could not map."""

from sftui.exchange.imports.fighter_sheet.importing import Imported
from sftui.words.language import show
from sftui.words.message import msg
from sftui.words.styled import Line, styled


def imported_lines(done: Imported) -> list[Line]:
    lines: list[Line] = []
    for made in (*done.packs, *done.characters):
        saved = msg("{name} is saved as {path}", name=made.name, path=made.file)
        lines.append(styled(saved, name="name"))
        if made.original and made.unmapped:
            kept = msg("Not mapped, and kept in {path}:", path=made.original)
            lines.append([(f"  {show(kept)}", "warning")])
            lines += [[(f"    {show(what)}", "")] for what in made.unmapped]
    return lines
