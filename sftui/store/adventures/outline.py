"""What an adventure holds, once it has been read."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Literal

from msgspec import Struct

from sftui.rules.basics.names import match
from sftui.words.message import Words

BlockKind = Literal["text", "heading", "aloud", "secret", "aside", "verbatim"]
"""An aside is a callout or a comment. Only `aloud` and `secret` can be shown to the players."""
_FIRST_WORDS = 60
Look = Literal["", "strong", "emphasis", "code"]


class WrittenRoll(Struct, frozen=True):
    traits: tuple[str, ...]
    """Their keys."""
    difficulty: int
    line: int


class Link(Struct, frozen=True):
    name: str
    """As it is written, less any `#heading`. A link within the file has the heading here."""
    line: int
    heading: str = ""
    is_within: bool = False
    is_path: bool = False


class Piece(Struct, frozen=True):
    """A run of text. A new line is a piece of its own."""

    text: str
    look: Look = ""
    use: WrittenRoll | Link | None = None


class Block(Struct, frozen=True):
    kind: BlockKind
    pieces: tuple[Piece, ...]
    line: int
    depth: int = 0
    """How many lists it lies within."""
    bullet: str = ""
    is_ticked: bool = False

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


class Problem(Struct, frozen=True):
    line: int
    words: Words


class Scene:
    """Its text is parsed when it is first asked for, so a long adventure opens at once."""

    def __init__(
        self,
        title: str,
        heading: str,
        line: int,
        deeper: list[str],
        read: Callable[[], tuple[list[Block], list[Problem]]],
    ) -> None:
        self.title = title
        """Its heading, with a number if an earlier scene has the same."""
        self.heading, self.line, self.deeper, self._read = heading, line, deeper, read

    @cached_property
    def _contents(self) -> tuple[list[Block], list[Problem]]:
        return self._read()

    @property
    def blocks(self) -> list[Block]:
        return self._contents[0]

    @property
    def problems(self) -> list[Problem]:
        return self._contents[1]

    @property
    def first_words(self) -> str:
        return self.blocks[0].text[:_FIRST_WORDS] if self.blocks else ""

    @property
    def aloud(self) -> list[str]:
        return [block.text for block in self.blocks if block.kind == "aloud"]

    @property
    def secrets(self) -> list[Block]:
        return [block for block in self.blocks if block.kind == "secret"]

    @property
    def rolls(self) -> list[WrittenRoll]:
        uses = (piece.use for block in self.blocks for piece in block.pieces)
        return [use for use in uses if isinstance(use, WrittenRoll)]

    @property
    def links(self) -> list[Link]:
        uses = (piece.use for block in self.blocks for piece in block.pieces)
        return [use for use in uses if isinstance(use, Link)]


class Adventure(Struct, frozen=True):
    path: Path
    title: str
    scenes: tuple[Scene, ...]
    """There is always at least one."""
    preface: Scene | None = None
    """What stands before the first scene."""
    problems: tuple[Problem, ...] = ()
    """Those of the file as a whole. Each scene has its own."""

    @property
    def pages(self) -> tuple[Scene, ...]:
        return (self.preface, *self.scenes) if self.preface else self.scenes

    def page(self, title: str) -> Scene | None:
        found = match(title, [page.title for page in self.pages])
        return next((page for page in self.pages if page.title == found), None)

    def page_with(self, heading: str) -> Scene | None:
        """The scene of that title, or the one that has it as a deeper heading."""
        deeper = (page for page in self.pages if match(heading, page.deeper))
        return self.page(heading) or next(deeper, None)
