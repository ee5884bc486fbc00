"""Reading maneuvers and weapons, from a running list or from the rows of a table."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.findings import Fact, Findings
from sftui.exchange.imports.stat_blocks.lexicon import (
    Lexicon,
    is_figure,
    is_rated_at,
    is_sentence,
)
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    WIDE,
    Kind,
    Token,
    is_dash,
    text_of,
    trimmed,
)
from sftui.rules.basics import limits
from sftui.rules.basics.names import plain


class Item(Struct):
    name: list[Token]
    rest: list[Token]
    """Its figures, and what is said of it."""


def read_names(
    tokens: Sequence[Token], lexicon: Lexicon, found: Findings, *, are_weapons: bool = False
) -> None:
    found.mark([token for token in tokens if token.kind is Kind.DOTS])  # they part the names
    for item in items_of(tokens, lexicon):
        found.mark(item.rest, Taken.PROSE)
        name, library = item.name, lexicon.library
        text = plain(text_of(name))
        if item.rest and item.rest[0].kind is Kind.REMARK:
            whole = library.maneuver(f"{text} {item.rest[0].text}")
            name, text = ([*name, item.rest[0]], whole.name) if whole else (name, text)
        known = library.maneuver(text)
        if len(name) == 1 and (
            name[0].says("none", "cost") or (name[0].meaning("trait") and not known)
        ):
            found.mark(name)
        elif len(text) > limits.NAME or is_sentence(name):
            found.mark(name if is_sentence(name) else [], Taken.PROSE)
        elif known and known.weapon:
            found.add(Fact("weapon", "", name, known.name))
        elif known and known.is_learned and not are_weapons:
            found.add(Fact("maneuver", "", name, known.name))
        elif _is_basic(name, text, lexicon):
            found.mark(name)
        elif are_weapons:
            found.add(Fact("weapon", "", name, text))
        elif not known:
            found.add(Fact("fan_maneuver", "", name, text))


def _is_basic(name: list[Token], text: str, lexicon: Lexicon) -> bool:
    """Everyone has it: "Jab", "Jumping Fierce", "Faca Jab", "Soco Jab"."""
    if card := lexicon.library.card_name(text):
        known = lexicon.library.maneuver(card)
        return known is None or known.kind in ("basic", "armed", "stunt")
    techniques = {m.key for token in name for m in token.meanings if m.kind == "trait"}
    cards = [each for token in name if (each := lexicon.card(token)) and not token.meaning("trait")]
    return len(name) == 2 and any(c.kind == "basic" and c.technique in techniques for c in cards)


def items_of(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Item]:
    """After a name come more names, or else its figures and a description."""
    pieces = list(_pieces(tokens, lexicon))
    is_dashed = sum(joint == "-" for joint, _ in pieces) > 1 and not is_sentence(tokens)
    is_dashed = is_dashed and not any(token.is_rating for token in tokens)
    is_described = has_figures = is_a_card = False
    last: Item | None = None
    for joint, piece in pieces:
        item = _item(piece)
        word = item.name[0] if len(item.name) == 1 else None
        is_known = word is not None and _is_listed(word, lexicon)
        is_capital = text_of(item.name).istitle()
        if joint in (":", "-"):
            is_next = is_known or _is_a_group(last) or (joint == "-" and is_dashed)
            is_described = is_described or not is_next
        elif joint == "," and is_described and (is_known or is_capital):
            is_described = is_sentence(piece)
        is_a_figure = word is not None and (is_figure(word) or word.meaning("pool", "heading"))
        is_a_note = has_figures and not is_known and (is_a_card or joint != "," or not is_capital)
        if last and (not item.name or is_a_figure or is_described or is_a_note):
            last.rest += piece
        elif item.name:
            if last:
                yield last
            last = item
        if any(token.kind is Kind.NUMBER for token in item.rest):
            has_figures, is_a_card = True, is_a_card or joint == " " or any(map(is_figure, piece))
    if last:
        yield last


def _is_listed(token: Token | None, lexicon: Lexicon) -> bool:
    return token is not None and (lexicon.is_special(token) or bool(token.meaning("weapon")))


def _is_a_group(item: Item | None) -> bool:
    """After "Punch:" or "Special:", the names are still to come."""
    if item is None or len(item.name) > 1 or item.rest:
        return False
    word = item.name[0]
    return word.says("cost") or any(each.section == "techniques" for each in word.meanings)


def _pieces(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[str, list[Token]]]:
    """Each with what parts it from the last: "," for a separator, ":", "-", or " " for a gap."""
    is_running = any(token.text in (",", ";") for token in tokens)
    has_only_spaces = not any(token.is_sign or token.gap >= WIDE for token in tokens[1:-1])
    is_bare = has_only_spaces and sum(map(lexicon.is_special, tokens)) > max(2, len(tokens) / 2)
    joint = ","
    piece: list[Token] = []
    for place, token in enumerate(tokens):
        parting = _parting(tokens, place, lexicon, is_running)
        if not parting and piece:
            is_wide = token.gap >= (CELL if is_running and not token.is_rating else WIDE)
            is_next = is_bare and (lexicon.is_special(token) or lexicon.is_special(piece[-1]))
            was_closed = piece[-1].kind is Kind.REMARK and token.is_word
            parting = " " if is_wide or is_next or was_closed else ""
        if parting:
            if piece:
                yield joint, piece
            joint, piece = parting, []
        if token.is_word or parting in ("", " "):
            piece.append(token)
    if piece:
        yield joint, piece


def _parting(tokens: Sequence[Token], place: int, lexicon: Lexicon, is_running: bool) -> str:
    token, before = tokens[place], tokens[place - 1] if place else None
    after = tokens[place + 1] if place + 1 < len(tokens) else None
    is_stop = token.text == "." and (after is None or after.gap > 0)
    is_a_bullet = token.kind is Kind.DOTS and len(token.text) == 1
    if token.text in (",", ";", "·", "/") or is_stop or is_a_bullet:
        return ","
    if token.text in COLONS or is_dash(tokens, place):
        return ":" if token.text in COLONS else "-"
    if token.text == "-":
        return "," if _is_listed(before, lexicon) and _is_listed(after, lexicon) else ""
    if (token.says("and") and token.text.islower()) or token.text in ("&", "+"):
        is_of_a_name = after is not None and after.meaning("trait")  # as "Block and Grab"
        is_last = is_running and len(tokens) - place < 6 and not is_of_a_name
        return "," if is_last or _is_listed(before, lexicon) or _is_listed(after, lexicon) else ""
    return ""


def _item(piece: list[Token]) -> Item:
    start = 0
    while start < len(piece) and (piece[start].is_sign or piece[start].says("and")):
        start += 1
    is_counted = len(piece) > start + 1 and piece[start].value >= 10 and piece[start + 1].is_word
    end = start + (is_counted and not piece[start + 1].meanings)  # as in "1000 Palms"
    while end < len(piece) and not piece[end].is_rating and piece[end].kind is not Kind.REMARK:
        if end > start and is_figure(piece[end]) and any(t.is_rating for t in piece[end : end + 4]):
            break
        end += 1
    return Item(trimmed(piece[start:end]), [*piece[end:], *piece[:start]])


def has_maneuvers(tokens: Sequence[Token], lexicon: Lexicon) -> bool:
    """Whether a row under no heading is a list of them."""
    if not any(map(lexicon.is_special, tokens)):
        return False
    if any(
        is_rated_at(tokens, place) and not tokens[place].meaning("maneuver")
        for place in range(len(tokens))
    ):
        return lexicon.is_special(tokens[0]) and any(map(is_figure, tokens))
    items = list(items_of(tokens, lexicon))
    known = sum(len(item.name) == 1 and bool(lexicon.card(item.name[0])) for item in items)
    return (
        known > 0
        and 3 * known >= len(items)
        and not any(is_sentence(item.name) for item in items)
        and (known > 1 or not is_sentence(tokens))
    )


def rates_a_technique(tokens: Sequence[Token]) -> bool:
    """Under "Weapons", "Sword 3" is one. "Sword +1 +3 0" is a weapon with its figures."""
    if not tokens or not is_rated_at(tokens, 0, "trait"):
        return False
    opening = "".join("#" if token.is_rating else token.text for token in tokens[1:4])
    return "+" not in opening and (opening.count("#") == 1 or "#," in opening)
