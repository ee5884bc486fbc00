"""An adventure's text, made ready to be parsed. Every line keeps its number."""

import re
import unicodedata

from sftui.store.adventures.outline import Block, Piece, Problem
from sftui.words.message import msg

_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?=\s*[\w\"'-][\w\"'. -]*:|#|---)(.*?\n)??(---|\.\.\.)[ \t]*$", re.S | re.M
)
_CODE_OR_COMMENT = re.compile(
    r"^[ >]*(?P<fence>```|~~~).*?^[ >]*(?P=fence)|(?<!\w)`[^`\n]+`|(?P<opening>%%|<!--)",
    re.S | re.M,
)
_CLOSINGS = {"%%": "%%", "<!--": "-->"}
_ALONE = re.compile(r"^%%[ \t]*$", re.M)
_PARAGRAPH_END = re.compile(r"\n[ \t]*\n|\Z")
_AS_TYPED = (
    (re.compile(r"\r\n?"), "\n"),
    (re.compile("[\u00a0\u2007\u202f]"), " "),
    (re.compile("[\ufeff\u200b\u00ad]"), ""),
    (re.compile(r"^(#{2,6})(?=\w)", re.M), r"\1 "),
    (
        re.compile(r"^([ \t]*)(?:[•◦▪][ \t]*|[-–*][ \t]*(?=\\?\[[ xX]?\\?\] )|(?=[☐☑☒]))", re.M),
        r"\1- ",
    ),
)
"""What a word processor or a plain editor leaves, and the Markdown that is meant by it."""


def prepared(text: str) -> tuple[str, list[Block], list[Problem]]:
    """The Markdown, and its comments apart from it, so that no part of one can ever be shown."""
    text = unicodedata.normalize("NFC", text)
    for typed, meant in _AS_TYPED:
        text = typed.sub(meant, text)
    text = _FRONT_MATTER.sub(lambda found: _line_ends(found[0]), text)
    kept: list[str] = []
    comments: list[Block] = []
    problems: list[Problem] = []
    done, line = 0, 1
    while found := _CODE_OR_COMMENT.search(text, done):
        start = found.start() if found["opening"] else found.end()
        kept.append(text[done:start])
        line, done = line + kept[-1].count("\n"), start
        if not found["opening"]:
            continue
        closing = _CLOSINGS[found["opening"]]
        end = text.find(closing, found.end())
        done = end + len(closing)
        if end < 0 and _ALONE.match(text, start):  # as Obsidian has it
            end = done = len(text)
            problems.append(Problem(line, msg("A comment has no %%, so it hides the rest.")))
        elif end < 0:
            end = done = next(_PARAGRAPH_END.finditer(text, found.end())).start()
            unclosed = msg(
                "A comment has no {closing}, so it is taken to end with its paragraph.",
                closing=closing,
            )
            problems.append(Problem(line, unclosed))
        if said := " ".join(text[found.end() : end].split()):
            comments.append(Block("aside", (Piece(said),), line))
        kept.append(_line_ends(text[start:done]))
        line += len(kept[-1])
    return "".join([*kept, text[done:]]), comments, problems


def _line_ends(text: str) -> str:
    return "\n" * text.count("\n")
