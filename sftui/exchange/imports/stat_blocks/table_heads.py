"""The head of a table: "Speed  Damage  Move" opens one of maneuvers, and "Trait  Dots" is idle."""

from typing import NamedTuple

from sftui.exchange.imports.stat_blocks.clauses import LISTS
from sftui.exchange.imports.stat_blocks.columns import Place
from sftui.exchange.imports.stat_blocks.lexicon import FIGURES, is_sentence
from sftui.exchange.imports.stat_blocks.tokens import Token


class TableHead(NamedTuple):
    headings: list[Token]
    """Those of its words that are still to be read."""
    opens: Place | None = None


def table_head(tokens: list[Token], above: Place | None, is_just_opened: bool) -> TableHead | None:
    """`above` is the heading in force, and `is_just_opened` whether it has nothing under it yet."""
    words = [each for token in tokens for each in token.inside or [token] if not each.is_sign]
    if any(word.is_rating for word in words) or is_sentence(tokens):
        return None
    figures = [place for place, word in enumerate(words) if word.says(*FIGURES)]
    if len(figures) < 2:
        is_idle = any(word.says("rating") for word in words) and all(
            word.says("rating") or word.meaning("heading", "header") for word in words
        )
        headings = [w for w in words if (m := w.meaning("heading")) and m.key != "traits"]
        return TableHead(headings) if is_idle and len(words) > 1 else None
    if any(word.meaning("maneuver") and not word.says(*FIGURES) for word in words):
        return None
    before = words[: figures[0]]
    keys = [meaning.key for word in before if (meaning := word.meaning("heading", "header"))]
    if len(keys) > 1 and keys[-1] == "maneuvers" and keys[0] not in (*LISTS, "name", "techniques"):
        return TableHead(before)  # it is one column among others
    heading = "maneuvers"
    if keys[:1] in (["weapon"], ["weapons"]):
        heading = "weapons"
    elif keys[:1] == ["combos"]:
        heading = "combos"
    elif above and above.heading in LISTS and is_just_opened and "maneuvers" not in keys:
        heading = above.heading
    return TableHead([], Place(heading, is_block=True, is_table=True))
