"""What follows a label such as "Name", "Style" or "Concept"."""

from collections.abc import Sequence

from sftui.exchange.imports.stat_blocks.findings import Fact, Findings, quoted
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon, is_sentence
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.tokens import Kind, Token, is_dash, text_of, trimmed
from sftui.rules.basics import limits
from sftui.rules.basics.names import plain
from sftui.words.message import msg, named

_SEPARATORS = (",", ";", "/", "·", "•", "-", "–", "—", "=")
_SENTENCES = ("concept", "signature", "notes")


def read_header(
    field: str, tokens: list[Token], lexicon: Lexicon, found: Findings, *, ends_row: bool = True
) -> None:
    words = trimmed(tokens)
    if not words or (len(words) == 1 and words[0].says("none")):
        found.mark(tokens)
    elif field == "style":
        read_style(words, lexicon, found)
    elif field == "name" and is_sentence(words) and words[-1].text.islower():
        found.mark(tokens, Taken.PROSE)  # as in "Character: kind, but slow to forgive"
    elif field == "name":
        if style := _style_in(words[-1].inside, lexicon):
            found.add(Fact("style", "", words[-1:], style))
            tokens = words[:-1]
        if name := name_of(tokens):
            found.add(Fact("name", "", tokens, name))
    elif field == "division" and (division := words[0].meaning("division")):
        found.add(Fact("details", field, words[:1], division.label))
    else:
        text = _text(tokens, keeps_stop=field in _SENTENCES and ends_row)
        found.add(Fact("details", field, tokens, text))


def name_of(tokens: Sequence[Token]) -> str:
    return _text(tokens, keeps_stop=len(tokens) > 1 and len(tokens[-2].text) < 3)[
        : limits.NAME
    ].strip()


def _text(tokens: Sequence[Token], keeps_stop: bool) -> str:
    end = len(tokens)
    while end and (
        tokens[end - 1].text[0] in (*_SEPARATORS, "_")
        or (tokens[end - 1].text == "." and not keeps_stop)
    ):
        end -= 1
    text = plain(text_of(tokens[:end]))
    is_quoted = (
        text[:1] in '"“' and text[-1:] in '"”' and not any(sign in text[1:-1] for sign in '"“')
    )
    return text[1:-1].strip() if is_quoted else text


def read_style(tokens: list[Token], lexicon: Lexicon, found: Findings) -> None:
    """Of "Ninjitsu (Bojutsu)" or "Vale-Tudo / Boxe", the one that is known."""
    if style := _style_in(tokens, lexicon):
        found.add(Fact("style", "", tokens, style))
        return
    parts: list[list[Token]] = [[]]
    for place, token in enumerate(tokens):
        if token.kind is Kind.REMARK:
            parts += [token.inside, []]
        elif token.text in (",", ";", "/", "+", "&") or token.says("and") or is_dash(tokens, place):
            parts.append([])
        else:
            parts[-1].append(token)
    parts = [words for part in parts if (words := trimmed(part))]
    known = next((part for part in parts if _style_in(part, lexicon)), None)
    if known is None:
        found.add(Fact("style", "", tokens, name_of(tokens)))
        return
    found.mark(tokens, Taken.PROSE)
    style = _style_in(known, lexicon)
    found.add(Fact("style", "", known, style))
    for other in (part for part in parts if _style_in(part, lexicon) != style):
        message = msg(
            'The style is {style}. A sheet has no place for "{text}" beside it.',
            style=named(style),
            text=quoted(other),
        )
        found.notice(message, other)


def _style_in(tokens: Sequence[Token], lexicon: Lexicon) -> str:
    style = lexicon.library.style(text_of(tokens)) if 0 < len(tokens) < 9 else None
    return style.name if style else ""
