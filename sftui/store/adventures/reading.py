"""Reading an adventure: a Markdown file, cut into scenes. It is never written to."""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import lru_cache, partial
from itertools import pairwise
from pathlib import Path

from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import key, plain
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.vocabulary import Vocabulary, vocabulary_of
from sftui.rules.model.trait import Trait, free_traits
from sftui.store.adventures.blocks import Heading, Parsed
from sftui.store.adventures.outline import Adventure, Block, Problem, Scene
from sftui.store.adventures.source import prepared
from sftui.store.adventures.written_rolls import RollFinder
from sftui.store.disk.files import in_file, read_bytes, read_text
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.words.message import msg

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")
"""How a word processor's own files begin."""


def load_adventure(path: Path, ruleset: Ruleset, roster: Roster | None = None) -> Adventure:
    """With the table's `roster`, a roll may use its packs' names, and its people's own Traits."""
    if read_bytes(path).startswith(_DOCUMENTS) or "\0" in (typed := read_text(path).text):
        problem = msg("it is not Markdown. Save or export it as Markdown, or as plain text.")
        raise Unreadable(in_file(path, problem))
    library = (roster.packs if roster else Packs()).library(ruleset.name)
    return _adventure(path, typed, vocabulary_of(ruleset, library), roster)


@lru_cache(maxsize=1)  # a command reads it to refuse a bad one, and then the screen does
def _adventure(path: Path, typed: str, words: Vocabulary, roster: Roster | None) -> Adventure:
    text, comments, problems = prepared(typed)
    parsed = Parsed(text, RollFinder(words, partial(_own_traits, roster)))
    headings = list(parsed.headings())
    tops = [heading for heading in headings if heading.level == 1]
    title, level = Heading(1, plain(path.stem), 0), 1 if len(tops) > 1 else 2
    starts = [heading for heading in headings if heading.level <= level]
    if len(tops) == 1 and starts[0] is tops[0]:
        title = starts.pop(0)
    starts.insert(0, title._replace(line=0))
    end = Heading(level, "", text.count("\n") + 2)
    lines, scenes, seen = [each.line for each in headings], [], Counter[str]()
    for heading, following in pairwise([*starts, end]):
        own = range(max(1, heading.line), following.line)
        its_comments = [each for each in comments if each.line in own]
        read = partial(_contents, parsed, own, heading.line or title.line, its_comments)
        within = headings[bisect_right(lines, heading.line) : bisect_left(lines, following.line)]
        deeper = [each.title for each in within]
        unique = _unique(heading.title, seen)
        scenes.append(Scene(unique, heading.title, heading.line, deeper, read))
        if not heading.line and len(starts) > 1 and not scenes[0].blocks:
            seen.clear()
    preface = scenes.pop(0) if len(scenes) > 1 else None
    preface = preface if preface and preface.blocks else None
    return Adventure(path, title.title, tuple(scenes), preface, tuple(problems))


def _own_traits(roster: Roster | None) -> list[Trait]:
    return [trait for file in (roster.own() if roster else ()) for trait in free_traits(file.sheet)]


def _contents(
    parsed: Parsed, lines: range, title: int, comments: list[Block]
) -> tuple[list[Block], list[Problem]]:
    blocks, problems = parsed.blocks(lines, title)
    return sorted([*blocks, *comments], key=lambda block: block.line), problems


def _unique(title: str, seen: Counter[str]) -> str:
    seen[key(title)] += 1
    return title if seen[key(title)] == 1 else _unique(f"{title} ({seen[key(title)]})", seen)
