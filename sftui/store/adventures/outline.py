"""What an adventure holds, once it has been read."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from sftui.words.message import Words

BlockKind = Literal["text", "heading", "aloud", "secret", "aside", "verbatim"]
"""An aside is a callout or a comment. Only `aloud` and `secret` can be shown to the players."""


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
    look: Literal["", "strong", "emphasis", "code"] = ""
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


class Scene(Struct, frozen=True):
    title: str
    """No other scene of the adventure has it."""
    line: int
    blocks: tuple[Block, ...]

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


class Problem(Struct, frozen=True):
    line: int
    words: Words


class Adventure(Struct, frozen=True):
    path: Path
    title: str
    scenes: tuple[Scene, ...]
    """There is always at least one."""
    preface: Scene | None = None
    """What stands before the first scene."""
    problems: tuple[Problem, ...] = ()

    @property
    def pages(self) -> tuple[Scene, ...]:
        return (self.preface, *self.scenes) if self.preface else self.scenes
