"""Finding combos in a row, and cutting them apart."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from sftui.exchange.imports.stat_blocks.findings import Fact, Findings
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon, is_link, is_sentence
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    DASHES,
    WIDE,
    Kind,
    Token,
    is_dash,
    merged,
    text_of,
    trimmed,
)
from sftui.rules.basics.names import plain
from sftui.rules.model.library import TOGETHER, Library
from sftui.rules.model.sheet import Combo
from sftui.rules.model.written_combos import read_combo

_LONGEST_NAME = 8
_LONGEST_COMBO = 60


def has_a_combo(tokens: Sequence[Token], lexicon: Lexicon, *, by_dashes: bool) -> bool:
    """Whether a row opens with one. Dashes may also part maneuvers, or a name from its notes."""
    opening = list(tokens[:_LONGEST_COMBO])
    if not any(token.meaning("maneuver") for token in opening) and not any(map(_is_dizzy, opening)):
        return False
    end = next((n for n, token in enumerate(opening) if token.text in (",", ";")), len(opening))
    first = _without_its_name(opening[:end])
    is_linked = any(is_link(token) for token in first)
    is_dizzy = any(map(_is_dizzy, first))
    has_basics = any((card := lexicon.card(t)) and card.kind == "basic" for t in first)
    if not (is_linked or is_dizzy or by_dashes or has_basics):
        return False
    steps = read_combo(text_of(first), lexicon.library).steps
    known = sum(bool(lexicon.library.card_name(step)) for step in steps)
    is_short = all(0 < len(step.split()) <= 4 for step in steps)
    is_sure = is_dizzy or any(token.kind is Kind.ARROW for token in first)
    if len(steps) < 2 or not is_short or any(step[0].isdigit() for step in steps):
        return False
    return known == len(steps) or (
        known > 0 and (is_sure or by_dashes or (is_linked and not is_sentence(first)))
    )


def _is_dizzy(token: Token) -> bool:
    """ "(Dizzy!)" is, and "(not dizzy)" is not."""
    return all(each.says("dizzy") for each in trimmed(token.inside) or [token])


def _with_denials_closed(tokens: Sequence[Token]) -> list[Token]:
    """ "not dizzy" is a remark, with or without its brackets."""
    closed: list[Token] = []
    for token in tokens:
        closed.append(token)
        start = -3 if text_of(closed[-2:-1]) == "-" else -2
        if token.says("dizzy") and any(each.says("without") for each in closed[start:][:1]):
            closed[start:] = [merged(Kind.REMARK, [closed[start], token])]
    return closed


def _without_its_name(tokens: list[Token]) -> list[Token]:
    """ "Thunder Rush: Jab > Fierce". "Dizzy:" is no name, and stays."""
    colon = next((n for n, token in enumerate(tokens[:_LONGEST_NAME]) if token.text == ":"), None)
    if colon is None or any(map(_is_dizzy, tokens[:colon])):
        return tokens
    is_a_chain = any(is_link(token) for token in tokens[:colon])
    return (
        [*tokens[:colon], *filter(_is_dizzy, tokens[colon:])] if is_a_chain else tokens[colon + 1 :]
    )


def read_combos(
    tokens: Sequence[Token], lexicon: Lexicon, found: Findings, label: Sequence[Token] = ()
) -> None:
    """Only cut apart. Their steps are read once all the fighter's own maneuvers are known."""
    found.mark([token for token in tokens if token.kind is Kind.DOTS])
    ahead = [*tokens[1:], *tokens[-1:]]  # "Jab, then Fierce" is one combo
    linked = [
        t for t, after in zip(tokens, ahead, strict=True) if t.text != "," or not is_link(after)
    ]
    for piece in _pieces(_with_denials_closed(linked)):
        opens = any(token.says("and") or token.kind is Kind.DOTS for token in piece[:1])
        kept = _without_its_name(trimmed(piece[opens:]))
        chain = _chain(kept, lexicon, found)
        is_talk = is_sentence([token for token in chain if not is_link(token)])
        if not chain or (len(chain) == 1 and chain[0].says("none")):
            found.mark(piece)
        elif is_talk and not has_a_combo(chain, lexicon, by_dashes=True):
            found.mark(piece, Taken.PROSE)
        else:
            dizzy = " (dizzy)" if any(map(_is_dizzy, (*label, *kept))) else ""
            found.add(Fact("combo", "", piece, plain(text_of(chain)) + dizzy))
        used = {token.span for token in chain}
        said = (t for t in kept if not (t.span in used or t.is_sign or _is_dizzy(t)))
        found.mark(list(said), Taken.PROSE)


def _chain(tokens: list[Token], lexicon: Lexicon, found: Findings) -> list[Token]:
    """The steps, without what is said of them in brackets, after a dash or in the next cell."""
    chain: list[Token] = []
    for place, token in enumerate(tokens):
        is_described = (
            place > 1 and is_dash(tokens, place) and is_sentence(tokens[place + 1 : place + 13])
        )
        if is_described or (token.gap >= CELL and any(map(is_link, chain[-9:-1]))):
            break
        is_a_count = len(token.inside) == 2 and token.text.strip("()[] 123456789") in (
            "x",
            "X",
            "×",
        )
        ending = text_of([*chain[-1:], token])
        is_of_a_name = (
            token.kind is Kind.REMARK
            and bool(chain)
            and (
                lexicon.library.maneuver(ending)
                or any(
                    f.field == "fan_maneuver" and f.text.endswith(ending)
                    for f in found.facts[-_LONGEST_COMBO:]
                )
            )
        )
        if not _is_dizzy(token) and (token.kind is not Kind.REMARK or is_a_count or is_of_a_name):
            chain.append(token)
    return trimmed(chain)


def _pieces(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """A comma parts combos, unless it is all that parts the steps of one."""
    piece: list[Token] = []
    is_linked = False
    for place, token in enumerate(tokens):
        is_before_one = token.text == "," and _has_links(tokens[place + 1 : place + 5])
        if token.text == ";" or is_before_one or (is_linked and _starts_another(tokens, place)):
            yield piece
            piece, is_linked = [], False
        piece.append(token)
        is_a_step = token.text in DASHES or token.is_rating or _is_dizzy(token)
        is_linked = (
            is_linked or is_link(token) or (len(piece) > 1 and is_a_step and not piece[-2].is_sign)
        )
    yield piece


def _has_links(tokens: Sequence[Token]) -> bool:
    first = takewhile(lambda token: token.text not in (",", ";"), tokens)
    return any(is_link(token) or token.text in DASHES for token in first)


def _starts_another(tokens: Sequence[Token], place: int) -> bool:
    token, before, ahead = tokens[place], tokens[place - 1], tokens[place + 1 : place + 9]
    has_links = _has_links(ahead)
    if token.text == ",":
        return has_links or not any(map(_is_dizzy, ahead[:1]))
    if token.text == ".":
        return bool(ahead) and ahead[0].gap > 0
    if token.text in ("/", "·", "•", "&") or (token.says("and") and token.text.islower()):
        return has_links
    is_apart = token.gap >= WIDE or (before.kind is Kind.REMARK and _is_dizzy(before))
    is_a_step = token.is_word and not _is_dizzy(token) and not is_link(token)
    return is_apart and is_a_step and has_links and not before.is_sign and not is_link(before)


def combo_in(text: str, library: Library, own: Sequence[str]) -> Combo:
    """Where nothing else links its steps, commas may, or plus signs between whole turns."""
    combo = read_combo(text, library, own)
    if len(combo.steps) == 1:
        listed = read_combo(text.replace(",", " >").replace("/", ">"), library, own)
        combo = listed if any(map(library.card_name, listed.steps)) else combo
    cards = combo.steps[0].split(TOGETHER) if len(combo.steps) == 1 else []
    kinds = {known.kind for card in cards if (known := library.maneuver(card))}
    if cards and "together" not in kinds:
        return Combo(tuple(cards), combo.dizzy)
    return combo
