"""An adventure as the search reads it: each scene's title, and each block of its text."""

from functools import cached_property, lru_cache
from html import unescape
from pathlib import Path

from msgspec import Struct

from sftui.chronicle.index import Stamp, stamp_of
from sftui.chronicle.memory.query import Query, folded
from sftui.rules.basics.errors import InputError
from sftui.rules.rulesets import ruleset_named
from sftui.store.adventures.outline import Scene
from sftui.store.disk.files import read_text
from sftui.words.message import Words


class Passage(Struct, frozen=True):
    path: Path
    adventure: str
    scene: Scene
    line: int
    text: str
    is_title: bool = False


class Passages:
    def __init__(self, path: Path, ruleset: str) -> None:
        self.path, self._ruleset = path, ruleset
        self.trouble: Words = ""
        self.is_read = False

    def having(self, query: Query) -> list[Passage]:
        """A file is parsed only if it has the words."""
        if not query.is_in(self._letters):
            return []
        return [passage for passage, letters in self._all if query.is_in(letters)]

    def read(self) -> None:
        self.having(Query(""))
        self.is_read = True

    @cached_property
    def _letters(self) -> str:
        try:
            return folded(f"{self.path.stem} {unescape(read_text(self.path).text)}")
        except InputError as error:
            self.trouble = error.words
            return ""

    @cached_property
    def _all(self) -> list[tuple[Passage, str]]:
        from sftui.store.adventures.reading import load_adventure  # the parser is slow to load

        try:
            adventure = load_adventure(self.path, ruleset_named(self._ruleset))
        except InputError as error:
            self.trouble = error.words
            return []
        where, found = (self.path, adventure.title), []
        if adventure.page(adventure.title) is None:
            found.append(Passage(*where, adventure.pages[0], 1, adventure.title, is_title=True))
        for page in adventure.pages:
            found.append(Passage(*where, page, max(1, page.line), page.title, is_title=True))
            found += [Passage(*where, page, b.line, " ".join(b.text.split())) for b in page.blocks]
        return [(passage, folded(passage.text)) for passage in found]


def passages_of(path: Path, ruleset: str) -> Passages:
    return _as_it_stands(path, ruleset, stamp_of(path))


@lru_cache(maxsize=1024)
def _as_it_stands(path: Path, ruleset: str, _stamp: Stamp) -> Passages:
    return Passages(path, ruleset)
