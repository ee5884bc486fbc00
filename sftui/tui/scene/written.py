"""A scene of the adventure as paragraphs, with a key beside each thing in it."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from sftui.chronicle.links import Links, at_line
from sftui.rules.model.events import Shown
from sftui.store.adventures.outline import Block, Link, Piece, Scene, WrittenRoll
from sftui.tui.scene import cast, following, showing
from sftui.tui.scene.things import Paragraph, Thing, Things
from sftui.tui.table.table import Table
from sftui.words.columns import cell_len
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

_NO_BREAK = "\u00a0"
_LOOKS = {"strong": "name", "emphasis": "name", "code": "dot"}
_KINDS = {"heading": "heading", "aside": "muted", "verbatim": "muted"}
_LEADS_TO: dict[str, Words] = {
    "encounter": msg("(fight)"),
    "tournament": msg("(bracket)"),
    "scene": "→",
    "unknown": "(?)",
}


class Written:
    def __init__(self, table: Table, links: Links, scene: Scene, things: Things) -> None:
        self.table, self.links, self.scene, self.things = table, links, scene, things
        self.known = table.script.known(scene)
        self.shown = {event.text for event in table.timeline.events if type(event) is Shown}

    def paragraphs(self) -> Iterator[Paragraph]:
        for before, block in pairwise([None, *self.scene.blocks]):
            assert block
            yield self._paragraph(block, is_tight=bool(before and _go_together(before, block)))
        adventure = self.links.adventure
        of_the_file = adventure.problems if self.scene is adventure.pages[0] else ()
        if problems := [*of_the_file, *self.links.problems(self.scene)]:
            yield Paragraph([styled(at_line(problem), "warning") for problem in problems])

    def _paragraph(self, block: Block, *, is_tight: bool) -> Paragraph:
        margin, rule, things = self._margin(block)
        lines: list[Line] = [[]]
        for piece in block.pieces:
            if piece.text == "\n":
                lines.append([])
            elif piece.use is None:
                lines[-1].append((piece.text, _LOOKS.get(piece.look) or _KINDS.get(block.kind, "")))
            else:
                thing, spans = self._usable(piece, piece.use)
                things.append(thing)
                lines[-1] += [thing.span, (_NO_BREAK, ""), *spans]
        if block.kind == "aloud" and block.text in self.shown:
            lines[-1] += [(" ", ""), (f"✓{_NO_BREAK}{show(msg('shown'))}", "good")]
        indent = ("  " * min(4, max(0, block.depth - 1)), "")
        return Paragraph(lines, things, [indent, *margin], [indent, *rule], is_tight, block.line)

    def _margin(self, block: Block) -> tuple[Line, Line, list[Thing]]:
        if block.kind == "aloud" or block.kind == "secret":
            use = partial(showing.put_on_show, self.table, block.kind, block.text)
            thing = self.things.of(block, block.text, use, is_for_players=True)
            if block.kind == "aloud":
                return [thing.span, (" ┃ ", "accent")], [("    ┃ ", "accent")], [thing]
            box = (" ☒ ", "good") if block in self.known else (" ☐ ", "accent")
            return [thing.span, box], [(" " * 6, "")], [thing]
        bar: Line = [("│ ", "faint")] if block.kind == "aside" else []
        bullet = f"{block.bullet or ' '} " if block.bullet or block.depth else ""
        return [*bar, (bullet, "muted")], [*bar, (" " * cell_len(bullet), "")], []

    def _usable(self, piece: Piece, use: WrittenRoll | Link) -> tuple[Thing, Line]:
        table = self.table
        if isinstance(use, WrittenRoll):
            roll = partial(following.roll, table, use)
            thing = self.things.of((use.traits, use.difficulty), piece.text, roll)
            return thing, [(piece.text, "good")]
        target = self.links.target(use)
        follow = partial(following.follow, table, target)
        what = cast.as_a_thing(target.name) if target.kind == "person" else target
        spans: Line = [(piece.text, "warning" if target.kind == "unknown" else "card")]
        if target.kind in _LEADS_TO:
            spans.append((f"{_NO_BREAK}{show(_LEADS_TO[target.kind])}", "muted"))
        return self.things.of(what, piece.text, follow), spans


def _go_together(before: Block, block: Block) -> bool:
    """The items of a list, the paragraphs of a callout, and a heading with what it heads."""
    if before.kind == "aside" == block.kind:
        return not (len(block.pieces) == 1 and block.pieces[0].look == "strong")
    return before.kind == "heading" or bool(before.bullet and block.bullet)
