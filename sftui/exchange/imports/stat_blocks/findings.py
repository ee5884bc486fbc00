"""What the rows of one character have been found to say, before it is weighed."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.result import Choice, Doubt, Span, Taken
from sftui.exchange.imports.stat_blocks.tokens import Token, leaves, text_of
from sftui.words.message import Words

Field = Literal[
    "name", "style", "details", "traits", "pools", "tallies", "records",
    "maneuver", "fan_maneuver", "weapon", "combo", "team_combo", "unrated",
]  # fmt: skip
Weight = Literal["stated", "in_prose", "mentioned"]
RATINGS = ("traits", "pools", "tallies")
_LONGEST_QUOTE = 80


class Fact(Struct, frozen=True):
    field: Field
    key: str
    tokens: Sequence[Token]
    text: str = ""
    number: int = 0
    weight: Weight = "stated"
    """What is said in prose gives way to what is stated. A mere mention is only offered."""


class Findings:
    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self.doubts: list[Doubt] = []
        self.taken: dict[Span, Taken] = {}
        """A word or a rating that is not here was not understood."""
        self.groups: dict[str, str] = {}
        """Of the Traits of the table's own, such as "Skills"."""
        self.hearsay: set[int] = set()
        """The lines whose ratings may be someone else's."""

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        if fact.weight != "mentioned":
            self.mark(fact.tokens)

    def mark(self, tokens: Sequence[Token], taken: Taken = Taken.UNDERSTOOD) -> None:
        for token in leaves(tokens):
            self.taken[token.span] = taken

    def doubt(self, message: Words, tokens: Sequence[Token], *choices: Choice) -> None:
        self.mark(tokens)
        span = span_of(tokens)
        self.mark([t for t in leaves(tokens) if span and t.span.line == span.line], Taken.UNCLEAR)
        self.doubts.append(Doubt(message, span, choices))

    def notice(self, message: Words, tokens: Sequence[Token] = ()) -> None:
        """About something that was understood."""
        self.doubts.append(Doubt(message, span_of(tokens)))


def span_of(tokens: Sequence[Token]) -> Span | None:
    """As far as they lie on one line."""
    spans = [token.span for token in leaves(tokens)]
    if not spans:
        return None
    line = spans[0].line
    return Span(line, spans[0].start, max(span.end for span in spans if span.line == line))


def quoted(tokens: Sequence[Token]) -> str:
    return shortened(text_of(tokens[:_LONGEST_QUOTE]))


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
