"""A paragraph as pieces: its looks, its links and its rolls."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import PurePosixPath
from urllib.parse import unquote

from markdown_it.token import Token

from sftui.rules.basics.names import plain
from sftui.store.adventures.outline import Link, Look, Piece, Problem, WrittenRoll
from sftui.store.adventures.written_rolls import RollFinder

NEW_LINE = Piece("\n")
_LOOKS: dict[str, Look] = {"strong": "strong", "em": "emphasis"}
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]|\n]{1,300})(?:\|([^\[\]\n]{0,300}))?\]\]")
_OBSIDIAN_MARKS = re.compile(r"==(?=\S)([^=\n]{1,500})==| \^[\w-]+$")
"""A highlight, and the id at the end of a block."""
_OUTSIDE = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.I)
_MEDIA = re.compile(r"\.(png|jpe?g|gif|webp|svg|bmp|pdf|mp3|ogg|wav|m4a|mp4|webm|canvas)$", re.I)
_BREAK = re.compile(r"<br\s*/?>", re.I)
_TAG = re.compile(r"</?(b|i|u|em|strong|span|font|mark|sub|sup|a|p|div|img)\b[^>]*>", re.I)


class RunningText:
    """The text, with a look, a use and a line of the file for each of its characters."""

    def __init__(self, tokens: Sequence[Token], line: int) -> None:
        self.text = ""
        self.looks: list[Look] = []
        self.uses: list[WrittenRoll | Link | None] = []
        self.lines: list[int] = []
        looks: list[Look] = [""]
        link = None
        for token in tokens:
            if token.tag in _LOOKS:
                looks = [*looks, _LOOKS[token.tag]] if token.nesting > 0 else looks[:-1]
            elif token.tag == "a":
                link = _link_to_a_file(str(token.attrs.get("href", "")), line)
            elif token.type != "image":
                text = _text_of(token)
                self.text += text
                self.looks += ["code" if token.type == "code_inline" else looks[-1]] * len(text)
                self.uses += [link] * len(text)
                self.lines += [line] * len(text)
                line += token.type in ("softbreak", "hardbreak")
        for found in reversed(list(_OBSIDIAN_MARKS.finditer(self.text))):
            self.replace(*found.span(), found[1] or "")
        self._find_wiki_links()

    def replace(self, start: int, end: int, text: str, use: Link | None = None) -> None:
        self.text = self.text[:start] + text + self.text[end:]
        self.looks[start:end] = self.looks[start : start + 1] * len(text)
        self.lines[start:end] = self.lines[start : start + 1] * len(text)
        self.uses[start:end] = [use] * len(text)

    def find_rolls(self, finder: RollFinder) -> list[Problem]:
        problems = []
        for start, end, roll in finder.rolls_in(self.text, self.lines.__getitem__):
            if isinstance(roll, Problem):
                problems.append(roll)
            else:
                self.uses[start:end] = [roll] * (end - start)
        return problems

    def pieces(self) -> list[Piece]:
        """A roll or a link is one piece, whatever looks it has."""
        pieces: list[Piece] = []
        start = 0
        looks: list[Look] = ["" if use else x for x, use in zip(self.looks, self.uses, strict=True)]
        marks = zip(looks, self.uses, (each == "\n" for each in self.text), strict=True)
        for (look, use, is_break), run in groupby(marks):
            end = start + len(list(run))
            text = re.sub(" +", " ", plain(self.text[start:end]))
            pieces.append(NEW_LINE if is_break else Piece(text, look, use))
            start = end
        return pieces

    def strip(self) -> None:
        self.replace(len(self.text.rstrip()), len(self.text), "")
        self.replace(0, len(self.text) - len(self.text.lstrip()), "")

    def _find_wiki_links(self) -> None:
        """In the parsed text, since a word processor's export escapes their brackets."""
        for found in reversed(list(_WIKI_LINK.finditer(self.text))):
            if self.looks[found.start()] == "code":
                continue
            name, _, heading = (part.strip(" \\") for part in found[1].partition("#"))
            heading = "" if heading.startswith("^") else heading.rpartition("#")[2]
            link = Link(name or heading, self.lines[found.start()], heading, is_within=not name)
            shown = (found[2] or "").strip() or PurePosixPath(name).name or heading
            if _MEDIA.search(name) or not link.name:
                self.replace(*found.span(), "" if found[0].startswith("!") else shown)
            else:
                self.replace(*found.span(), shown, link)


def _text_of(token: Token) -> str:
    if token.type == "html_inline":  # anything else in angle brackets is the writer's own
        return _TAG.sub("", _BREAK.sub("\n", token.content))
    return {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)


def _link_to_a_file(address: str, line: int) -> Link | None:
    path, _, heading = map(unquote, address.partition("#"))
    if _OUTSIDE.match(address) or _MEDIA.search(path) or not (path or heading):
        return None
    path, heading = plain(path.replace("\\", "/")), plain(heading)
    return Link(path or heading, line, heading, is_within=not path, is_path=bool(path))
