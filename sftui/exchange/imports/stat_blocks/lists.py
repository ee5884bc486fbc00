"""Reading maneuvers and weapons, from a running list or from the rows of a table."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.findings import Fact, Findings, quoted
from sftui.exchange.imports.stat_blocks.lexicon import (
    Lexicon,
    is_figure,
    is_rated_at,
    is_sentence,
    is_small,
)
from sftui.exchange.imports.stat_blocks.result import Choice, Taken, left_out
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
from sftui.words.message import msg

_LONGEST_NAME = 8
_GROUPS = ("punch", "kick", "block", "grab", "athletics", "focus")
"""The Techniques that maneuvers are listed under."""


class Item(Struct):
    name: list[Token]
    rest: list[Token]
    """Its figures, and what is said of it."""
    is_a_group: bool = False
    """It only heads the names after it, as in "Punch: Head Butt"."""


def read_names(
    tokens: Sequence[Token], lexicon: Lexicon, found: Findings, *, are_weapons: bool = False
) -> None:
    found.mark([token for token in tokens if token.kind is Kind.DOTS])  # they part the names
    for item in items_of(tokens, lexicon):
        found.mark(item.rest, Taken.PROSE)
        found.mark([token for token in item.rest[-1:] if token.says("and")])
        name, library = item.name, lexicon.library
        text = plain(text_of(name))
        if item.rest and item.rest[0].kind is Kind.REMARK:
            whole = library.maneuver(f"{text} {item.rest[0].text}")
            if whole or (_tells_apart(item.rest[0]) and not _is_of_the_game(name, text, lexicon)):
                name = [*name, item.rest[0]]
                text = whole.name if whole else plain(text_of(name))
        known = library.maneuver(text)
        is_a_trait = len(name) == 1 and name[0].meaning("trait") and not known
        if len(name) == 1 and (name[0].says("none", "cost") or (is_a_trait and item.is_a_group)):
            found.mark(name)
        elif len(text) > limits.NAME:
            found.mark(name if is_sentence(name) else [], Taken.PROSE)
        elif is_a_trait or not (known or may_be_a_name(item.name)):
            _ask_about(name, text, found, is_a_weapon=are_weapons)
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


def may_be_a_name(words: Sequence[Token]) -> bool:
    """ "Punho sagrado do dragão de fogo" may. "Fights dirty when she is losing" may not."""
    if not is_sentence(words):
        return True
    is_talk = any(word.says("the", "hello") and not word.says("particle") for word in words)
    is_led = is_small(words[0]) or words[0].text.islower()
    return len(words) <= _LONGEST_NAME and not (is_talk or is_led)


def _ask_about(name: list[Token], text: str, found: Findings, *, is_a_weapon: bool) -> None:
    keep = msg("Keep it as typed")
    kept = (
        Choice(keep, details={"weapon": text}) if is_a_weapon else Choice(keep, maneuvers=(text,))
    )
    message = msg(
        '"{text}" is listed, but may be no name. Does it go on the sheet?', text=quoted(name)
    )
    found.doubt(message, name, kept, left_out())


def _tells_apart(remark: Token) -> bool:
    """ "(Air)" may be part of a name. Figures and sentences are not."""
    return 0 < len(remark.inside) <= 2 and all(
        word.is_word and not (is_figure(word) or word.meaning("pool") or word.says("homebrew"))
        for word in remark.inside
    )


def _is_of_the_game(name: list[Token], text: str, lexicon: Lexicon) -> bool:
    return (len(name) == 1 and bool(name[0].meanings)) or _is_basic(name, text, lexicon)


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
    for place, (joint, piece) in enumerate(pieces):
        has_more_figures = any(
            not any(t.is_word for t in more) for _, more in pieces[place + 1 : place + 2]
        )
        item = _item(piece, lexicon, has_more_figures)
        word = item.name[0] if len(item.name) == 1 else None
        is_known = word is not None and _is_listed(word, lexicon)
        is_capital = text_of(item.name)[:1].isupper() and may_be_a_name(item.name)
        if last and joint in (":", "-") and _is_a_group(last):
            last.is_a_group = True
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
        is_a_heading = len(pieces) == 1 and any(m.key in _GROUPS for m in last.name[0].meanings)
        last.is_a_group = last.is_a_group or is_a_heading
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
        ahead = tokens[place + 1 : place + 6]
        is_last = is_running and len(ahead) < 5 and not any(t.text in (",", ";") for t in ahead)
        # Two names, and not "Soco de Ferro e Fogo", if the second has several words.
        is_last = is_last and not is_of_a_name and len(trimmed(ahead)) > 1
        return "," if is_last or _is_listed(before, lexicon) or _is_listed(after, lexicon) else ""
    return ""


def _item(piece: list[Token], lexicon: Lexicon, has_more_figures: bool) -> Item:
    start = 0
    while start < len(piece) and (piece[start].is_sign or piece[start].says("and")):
        start += 1
    is_counted = len(piece) > start + 1 and piece[start].value >= 10 and piece[start + 1].is_word
    is_counted = is_counted and not piece[start + 1].meaning("pool", "tally", "record", "word")
    end = start + is_counted  # as in "1000 Palms"
    while end < len(piece) and piece[end].kind is not Kind.REMARK:
        if piece[end].is_rating and (
            has_more_figures or not _is_in_a_name(piece[start:], end - start, lexicon)
        ):
            break
        if end > start and is_figure(piece[end]) and any(t.is_rating for t in piece[end : end + 4]):
            break
        end += 1
    return Item(trimmed(piece[start:end]), [*piece[end:], *piece[:start]])


def _is_in_a_name(piece: list[Token], place: int, lexicon: Lexicon) -> bool:
    """The only number of "Fist of Iron 2" or "Soco 3 Estrelas", but not of "Jump 1"."""
    number, name, after = piece[place], piece[:place], piece[place + 1 : place + 2]
    if not name or not name[-1].is_word or number.kind is not Kind.NUMBER or number.gap > 1:
        return False
    if sum(token.is_rating for token in piece) > 1:
        return False
    if after and after[0].is_word:
        return not after[0].meanings and not after[0].text.islower()
    return not _is_of_the_game(name, text_of(name), lexicon)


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
