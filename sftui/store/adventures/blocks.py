"""Markdown as the blocks of an adventure: what is read aloud, what is secret, and the rest."""

import re
from collections.abc import Iterator
from functools import cache
from io import StringIO
from itertools import pairwise
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import structs

from sftui.rules.basics.names import key, plain
from sftui.store.adventures.outline import Block, BlockKind, Piece, Problem
from sftui.store.adventures.running_text import NEW_LINE, RunningText
from sftui.store.adventures.written_rolls import RollFinder

_SECTION = re.compile(r"^(?=#{1,6} )", re.M)
_SHAPING = re.compile(r"```|~~~|\]:|^[ \t]*(?:#|[=-]+[ \t]*$)", re.M)
_CALLOUT = re.compile(r"^\s*([*_]*)\\?\[\\?!(?P<kind>[^\]\\|\n]*)[^\]\n]*\][+-]?\1?[ \t]*", re.M)
_READ_ALOUD = ("quote", "readaloud", "citacao", "emvozalta", "leremvozalta", "leiaemvozalta")
_TASK = re.compile(r"(?:\[([^\]]?)\]|([☐☑☒]))\s+")
_HEADING_ID = re.compile(r"\s*\{[#.][^{}]*\}$")


class Heading(NamedTuple):
    """One that stands in no quotation or list, and so may begin a scene."""

    level: int
    title: str
    line: int


@cache
def _markdown() -> MarkdownIt:
    """Indented text is a paragraph, as it is to someone who types in a plain editor."""
    return MarkdownIt().enable(["table", "strikethrough"]).disable(["code", "html_block"])


class Parsed:
    """A file's blocks as Markdown sees them. A scene is parsed only when it is asked for."""

    def __init__(self, text: str, finder: RollFinder) -> None:
        self.finder = finder
        self.references: dict[str, Any] = {}
        self._lines = StringIO(text).readlines()
        self._outline = self._tokens("".join(map(_if_it_shapes_the_file, _SECTION.split(text))))

    def _tokens(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        _markdown().block.parse(text, _markdown(), self.references, tokens)
        return tokens

    def headings(self) -> Iterator[Heading]:
        for token, inline in pairwise(self._outline):
            if token.type == "heading_open" and token.level == 0:
                typed = _HEADING_ID.sub("", inline.content)
                text = typed if typed.replace(" ", "").isalnum() else self.running(typed, 0).text
                title = " ".join(plain(text).split())
                if title:
                    yield Heading(int(token.tag[1]), title, _line(token))

    def running(self, source: str, line: int) -> RunningText:
        children = _markdown().parseInline(source, self.references)[0].children
        return RunningText(children or (), line)

    def blocks(self, lines: range, title: int) -> tuple[list[Block], list[Problem]]:
        """Those of some lines, less the heading that is on the line `title`."""
        reader = _Reader(self)
        text = "".join(self._lines[lines.start - 1 : lines.stop - 1])
        for token in self._tokens(text):
            token.map = token.map and [each + lines.start - 1 for each in token.map]
            if not (token.type == "inline" and _line(token) == title):
                reader.read(token)
        return reader.blocks, reader.problems


def _if_it_shapes_the_file(section: str) -> str:
    """A section that holds no other heading, fence or link's address needs only its own heading."""
    first, line_end, rest = section.partition("\n")
    return section if _SHAPING.search(rest) else first + line_end + "\n" * rest.count("\n")


class _Reader:
    def __init__(self, parsed: Parsed) -> None:
        self.parsed = parsed
        self.blocks: list[Block] = []
        self.problems: list[Problem] = []
        self.quotes: list[BlockKind] = []
        """What each open quotation holds, outermost first."""
        self.goes_on = False
        """The last block is text to read aloud, whose quotation has not ended."""
        self.depth, self.bullet = 0, ""
        self.is_heading = False
        self.cells: list[str] | None = None
        self.row_line = 0

    def read(self, token: Token) -> None:
        match token.type:
            case "blockquote_open":
                self.quotes.append(self.quotes[-1] if self.quotes else "aloud")
            case "blockquote_close":
                self.quotes.pop()
                self.goes_on = self.goes_on and bool(self.quotes)
            case "list_item_open" | "list_item_close":
                self.depth += token.nesting
                bullet = f"{token.info}." if token.info else "•"
                self.bullet = bullet if token.nesting > 0 else ""
            case "heading_open" | "heading_close":
                self.is_heading = token.nesting > 0
            case "tr_open":
                self.cells = []
            case "inline" if self.cells is not None:
                self.cells.append(token.content)
                self.row_line = _line(token)
            case "tr_close":
                self._paragraph(" · ".join(filter(None, self.cells or ())), self.row_line, "•")
                self.cells = None
            case "inline":
                self._inline(token.content, _line(token))
            case "fence":
                lines = [Piece(plain(x.expandtabs(4)), "code") for x in token.content.splitlines()]
                pieces = [piece for line in lines for piece in (NEW_LINE, line)][1:]
                self._add(Block("verbatim", tuple(pieces), _line(token), self.depth))

    def _inline(self, source: str, line: int) -> None:
        """A callout may begin on any line of a quotation, and holds for the rest of it."""
        callout = _CALLOUT.search(source) if self.quotes else None
        if callout is None:
            self._paragraph(source, line)
            return
        self._paragraph(source[: callout.start()], line)
        line += source.count("\n", 0, callout.end())
        title, _, rest = source[callout.end() :].partition("\n")
        is_aloud = key(callout["kind"]) in _READ_ALOUD and "aside" not in self.quotes[:-1]
        self.goes_on, self.quotes[-1] = False, "aloud" if is_aloud else "aside"
        if not is_aloud:
            label = title.strip() or callout["kind"].strip().capitalize()
            self._paragraph(f"**{label.strip('*')}**" if rest or not title else title, line)
        elif not rest:  # it is all on the one line
            self._paragraph(title, line)
        else:
            self.quotes[-1] = "text"
            self._paragraph(title, line)
            self.quotes[-1] = "aloud"
        self._inline(rest, line + 1)

    def _paragraph(self, source: str, line: int, bullet: str = "") -> None:
        text = self.parsed.running(_HEADING_ID.sub("", source) if self.is_heading else source, line)
        kind: BlockKind = self.quotes[-1] if self.quotes else "text"
        is_ticked = False
        if self.bullet and (task := _TASK.match(text.text)):
            kind, is_ticked = "secret", (task[1] or task[2] or "").strip() not in ("", "☐")
            text.replace(0, task.end(), "")
        elif self.is_heading and kind == "text":
            kind = "heading"
        text.strip()
        if text.text:
            self.problems += text.find_rolls(self.parsed.finder)
            pieces = tuple(text.pieces())
            self._add(Block(kind, pieces, line, self.depth, bullet or self.bullet, is_ticked))

    def _add(self, block: Block) -> None:
        """The paragraphs of one quotation are read aloud together."""
        if block.kind == "aloud" and block.bullet and (self.goes_on or self.depth > 1):
            block = structs.replace(block, pieces=(Piece(f"{block.bullet} "), *block.pieces))
        if block.kind == "aloud" and self.goes_on:
            last = self.blocks.pop()
            block = structs.replace(last, pieces=(*last.pieces, NEW_LINE, *block.pieces))
        self.blocks.append(block)
        self.goes_on, self.bullet = block.kind == "aloud", ""


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0
