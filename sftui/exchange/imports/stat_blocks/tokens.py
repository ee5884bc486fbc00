"""A line as words, numbers, runs of dots, signs and remarks in brackets."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.markup import HIDDEN
from sftui.exchange.imports.stat_blocks.result import Span
from sftui.rules.core.vocabulary import Meaning

WIDE = 2
"""A gap of this many spaces may part two columns."""
CELL = 1000
"""The gap that a tab or a bar makes."""
DASHES = ("-", "–", "—", "--", "−")
MINUSES = ("-", "−", "–")
COLONS = (":", "=", "：")
STOPS = (",", ";", ".", "·")

_FULL = "●•*★⬤◆♦⚫🔴🔵🟢🟡🟠🟣⭐∙◉⦿✦✪⏺❤♥"
_FULL_BOXES, _EMPTY_BOXES = "■◼▪▮▰█☒☑⬛🟥🟩🟦", "□◻▫▯▱░☐❏❑⬜"
_EMPTY = "○◯◦☆◇⚪〇◌°✧♡❍"
_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    rf"(?P<space>[\s|│┃║¦]+)"
    rf"|(?P<dots>[{_FULL}{_EMPTY}](?: ?[{_FULL}{_EMPTY}]|·|[oO0]{{1,9}}(?!\w))*|·{{2,10}}(?!·))"
    rf"|(?P<boxes>[{_FULL_BOXES}{_EMPTY_BOXES}](?: ?[{_FULL_BOXES}{_EMPTY_BOXES}])*)"
    rf"|(?P<ticks>(?:[\[(][xX*•● _][\])] ?){{2,}})"
    rf"|(?P<scientific>[0-9](?:[.,][0-9]{{1,15}})?[eE]\+0?[0-8](?![0-9]))"
    rf"|(?P<number>[0-9]+(?:[ºª°]|\.00?(?![.0-9])|,00(?![,0-9]))?)"
    rf"|(?P<word>{_LETTER}+(?:['’]{_LETTER}+)?)"
    rf"|(?P<arrow>[-–—=]{{0,2}}>{{1,3}}|[→⇒➔➜»])"
    rf"|(?P<sign>\.+|-+|_+|=+|\++|.)"
)
_LETTER_DOTS = re.compile(r"[xX]+[oO]*|O+o*|o+")
_DRAWN_IN_LETTERS = re.compile(r"\b(?:[oO]{3,10}|[xX]{3,10}|[xX]{1,9}[oO]{2,9}|O{1,9}o{2,9})\b")
_HOLLOW_O = re.compile(rf"(?:[{_FULL}]|\b[xX]{{1,9}})[oO]{{1,9}}\b|\bO{{1,9}}o{{2,9}}\b")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "【": "】"}
_LONGEST_REMARK = 80


class Kind(Enum):
    WORD = auto()
    NUMBER = auto()
    DOTS = auto()
    BOXES = auto()
    ARROW = auto()
    SIGN = auto()
    REMARK = auto()


_RATINGS, _SIGNS = (Kind.NUMBER, Kind.DOTS, Kind.BOXES), (Kind.SIGN, Kind.ARROW)


class Token(Struct):
    kind: Kind
    text: str
    span: Span
    """Of its first part, if it has several."""
    gap: int = 0
    """The spaces before it, or `CELL`."""
    cell: int = 0
    value: int = 0
    meanings: Sequence[Meaning] = ()
    parts: "Sequence[Token]" = ()
    """The words of a longer name, or a remark with its brackets."""
    # These follow from the kind, and are asked for too often to be worked out each time.
    is_word: bool = False
    is_rating: bool = False
    is_sign: bool = False

    def __post_init__(self) -> None:
        self.is_word = self.kind is Kind.WORD
        self.is_rating = self.kind in _RATINGS
        self.is_sign = self.kind in _SIGNS

    @property
    def inside(self) -> "list[Token]":
        return list(self.parts[1:-1]) if self.kind is Kind.REMARK else []

    def meaning(self, *kinds: str) -> Meaning | None:
        for meaning in self.meanings:
            if meaning.kind in kinds:
                return meaning
        return None

    def says(self, *words: str) -> bool:
        """Whether it is one of these small words of the vocabulary, in any language."""
        return bool(self.meanings) and any(
            m.key in words and m.kind == "word" for m in self.meanings
        )


class Row(Struct):
    tokens: list[Token]
    line: int
    is_bulleted: bool = False
    stands_out: bool = False
    is_chatter: bool = False
    follows_a_blank: bool = False


class Habits(Struct, frozen=True):
    """What only the whole text can tell."""

    has_letter_dots: bool
    is_o_hollow: bool

    @classmethod
    def of(cls, text: str) -> "Habits":
        drawn = len(_DRAWN_IN_LETTERS.findall(text)) > 1
        return cls(drawn, bool(_HOLLOW_O.search(text)))


def tokens_of(line: str, number: int, habits: Habits) -> list[Token]:
    """`line` has had its markup hidden."""
    places: Sequence[int] = range(len(line))
    if HIDDEN in line:
        places = [place for place, letter in enumerate(line) if letter != HIDDEN]
        line = line.replace(HIDDEN, "")
    tokens: list[Token] = []
    gap = cell = 0
    for found in _TOKEN.finditer(line):
        text = found[0]
        if found.lastgroup == "space":
            bars = sum(letter == "\t" or not letter.isspace() for letter in text)
            gap, cell = CELL if bars else min(len(text), CELL - 1), cell + bars
            continue
        kind, value = _kind(found, habits)
        if kind is Kind.DOTS and text in "•∙●◆♦★" and tokens and tokens[-1].kind is Kind.NUMBER:
            kind, text = Kind.SIGN, "·"  # as in "Str 3 • Dex 4"
        span = Span(number, places[found.start()], places[found.end() - 1] + 1)
        tokens.append(Token(kind, text, span, gap, cell, value))
        gap = 0
    return tokens


def _kind(found: re.Match[str], habits: Habits) -> tuple[Kind, int]:
    text = found[0]
    match found.lastgroup:
        case "number":
            return Kind.NUMBER, int(re.split("[^0-9]", text)[0][:9])
        case "scientific":  # as a spreadsheet may save one. A fraction is left to be asked about.
            whole, fraction = divmod(round(float(text.replace(",", ".")), 6), 1)
            return (Kind.WORD, 0) if fraction else (Kind.NUMBER, int(whole))
        case "dots":
            return Kind.DOTS, len(text) if text[0] == "·" else sum(each in _FULL for each in text)
        case "boxes":
            return Kind.BOXES, sum(each in _FULL_BOXES for each in text)
        case "ticks":
            return Kind.BOXES, sum(each in "xX*•●" for each in text)
        case "arrow":
            return Kind.ARROW, 0
        case "sign":
            return Kind.SIGN, 0
    if not habits.has_letter_dots or not _LETTER_DOTS.fullmatch(text):
        return Kind.WORD, 0
    after = found.string[found.end() : found.end() + 2]
    if len(text) == 1 and (found.start() == 0 or after[-1:].islower() or after[:1].isdigit()):
        return Kind.WORD, 0
    if text[0] in "xX":
        return Kind.DOTS, len(text.rstrip("oO"))
    if text[0] == "O" and text[-1] == "o":
        return Kind.DOTS, text.count("O")
    is_hollow = habits.is_o_hollow and (text[0] == "o" or not re.search("Oo", found.string[:200]))
    return Kind.DOTS, 0 if is_hollow and len(text) > 1 else len(text)


def with_remarks(tokens: list[Token]) -> list[Token]:
    """What stands in brackets becomes one token. A bracket with no partner stays a sign."""
    grouped: list[Token] = []
    opened: list[int] = []
    for token in tokens:
        grouped.append(token)
        if token.text in _CLOSERS:
            opened.append(len(grouped) - 1)
        elif opened and token.text == _CLOSERS[grouped[opened[-1]].text]:
            start = opened.pop()
            if len(grouped) - start <= _LONGEST_REMARK and len(opened) < 4:
                grouped[start:] = [merged(Kind.REMARK, grouped[start:])]
    return grouped


def merged(kind: Kind, parts: list[Token], meanings: Sequence[Meaning] = ()) -> Token:
    first = parts[0]
    return Token(kind, text_of(parts), first.span, first.gap, first.cell, 0, meanings, parts)


def text_of(tokens: Iterable[Token]) -> str:
    return "".join(f" {token.text}" if token.gap else token.text for token in tokens).strip()


def leaves(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.parts:
            yield from leaves(token.parts)
        else:
            yield token


def trimmed(tokens: Sequence[Token]) -> list[Token]:
    """Without the signs at either end."""
    kept = [place for place, token in enumerate(tokens) if not token.is_sign]
    return list(tokens[kept[0] : kept[-1] + 1]) if kept else []


def cut_before(tokens: Sequence[Token], gap: int) -> list[list[Token]]:
    """Parted at each gap as wide as this."""
    pieces: list[list[Token]] = []
    for token in tokens:
        if not pieces or token.gap >= gap:
            pieces.append([])
        pieces[-1].append(token)
    return pieces


def is_dash(tokens: Sequence[Token], place: int) -> bool:
    """A dash, and not the hyphen in a name."""
    token = tokens[place]
    is_spaced = token.gap or (place + 1 < len(tokens) and tokens[place + 1].gap)
    return token.text in DASHES and (token.text != "-" or bool(is_spaced))
