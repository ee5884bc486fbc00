"""Reading maneuvers, weapons and combos, from a running list or from the rows of a table."""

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
from sftui.rules.model.written_combos import read_combo

_LONGEST_NAME = 8
_LONGEST_COMBO = 60


class Item(Struct):
    name: list[Token]
    rest: list[Token]
    """Its figures, and what is said of it."""


def read_names(
    tokens: Sequence[Token], lexicon: Lexicon, found: Findings, *, are_weapons: bool = False
) -> None:
    for item in items_of(tokens, lexicon):
        found.mark(item.rest, Taken.PROSE)
        name, library = item.name, lexicon.library
        text = plain(text_of(name))
        if item.rest and item.rest[0].kind is Kind.REMARK:
            whole = library.maneuver(f"{text} {item.rest[0].text}")
            name, text = ([*name, item.rest[0]], whole.name) if whole else (name, text)
        known = library.maneuver(text)
        if len(name) == 1 and (name[0].says("none") or (name[0].meaning("trait") and not known)):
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
            found.add(Fact("fan maneuver", "", name, text))


def _is_basic(name: list[Token], text: str, lexicon: Lexicon) -> bool:
    """Everyone has it: "Jab", "Jumping Fierce", "Faca Jab", "Soco Jab"."""
    if card := lexicon.library.card_name(text):
        known = lexicon.library.maneuver(card)
        return known is None or known.kind in ("basic", "armed", "stunt")
    words = [token for token in name if token.is_word]
    cards = [card for token in words if (card := lexicon.card(token)) and card.kind == "basic"]
    has_technique = any(
        token.meaning("trait", "weapon") and not lexicon.card(token) for token in words
    )
    return (
        len(words) == 2
        and len(cards) == 1
        and has_technique
        and bool(cards[0].technique in ("punch", "kick"))
    )


def items_of(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[Item]:
    is_running = any(token.text in (",", ";") for token in tokens)
    is_described = is_figured = False
    pieces = list(_pieces(tokens, lexicon, is_running))
    is_dashed = sum(joint == "-" for joint, _ in pieces) > 1 and not is_sentence(tokens)
    is_dashed = is_dashed and not any(token.is_rating for token in tokens)
    last: Item | None = None
    for joint, piece in pieces:
        item = _item(piece)
        is_known = len(item.name) == 1 and (
            lexicon.is_special(item.name[0]) or bool(item.name[0].meaning("weapon"))
        )
        # After "Punch:" or "Special:", the names are still to come.
        is_a_group = last is not None and len(last.name) == 1 and not last.rest and joint in ":- "
        is_a_group = is_a_group and last is not None and _is_a_technique(last.name[0])
        if joint in (":", "-") and not (is_known or is_a_group or (joint == "-" and is_dashed)):
            is_described = True
        elif joint == "," and is_described and (is_known or text_of(item.name).istitle()):
            is_described = is_sentence(piece)
        is_a_figure = not item.name or (
            len(item.name) == 1
            and (is_figure(item.name[0]) or item.name[0].meaning("pool", "heading"))
        )
        is_a_note = (
            is_figured
            and not is_known
            and (joint != "," or not text_of(item.name).istitle() or is_figured > 1)
        )
        if last and (is_a_figure or is_described or is_a_note):
            last.rest += piece
        elif item.name:
            if last:
                yield last
            last = item
        has_figures = any(token.kind is Kind.NUMBER for token in item.rest)
        is_figured = max(
            is_figured, has_figures + (has_figures and (joint == " " or any(map(is_figure, piece))))
        )
    if last:
        yield last


def _is_a_technique(token: Token) -> bool:
    return any(each.kind == "trait" and each.section == "techniques" for each in token.meanings)


def _pieces(
    tokens: Sequence[Token], lexicon: Lexicon, is_running: bool
) -> Iterator[tuple[str, list[Token]]]:
    """Each with what parts it from the last: "," for a separator, ":", "-", or " " for a gap."""
    joint, piece = ",", []  # type: str, list[Token]
    is_bare = len(tokens) > 2 and sum(map(lexicon.is_special, tokens)) > max(2, len(tokens) / 2)
    is_bare = is_bare and not any(token.is_sign or token.gap >= WIDE for token in tokens[1:-1])
    for place, token in enumerate(tokens):
        before = tokens[place - 1] if piece else None
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        is_between = any(
            each and (lexicon.is_special(each) or each.meaning("weapon"))
            for each in (before, after)
        )
        is_stop = token.text == "." and (after is None or after.gap > 0)
        is_and = (token.says("and") and token.text.islower()) or token.text in ("&", "+")
        is_last = (
            is_running
            and is_and
            and len(tokens) - place < 6
            and not (after and (card := lexicon.card(after)) and card.kind == "basic")
        )
        if (
            token.text in (",", ";", "·", "/")
            or is_stop
            or (token.kind is Kind.DOTS and len(token.text) == 1)
            or (is_and and (is_between or is_last))
            or (
                token.text == "-"
                and before
                and after
                and lexicon.is_special(before)
                and lexicon.is_special(after)
            )
        ):
            parting = ","
        elif token.text in COLONS or is_dash(tokens, place):
            parting = ":" if token.text in COLONS else "-"
        else:
            is_wide = token.gap >= (CELL if is_running and not token.is_rating else WIDE)
            is_next = (
                is_bare
                and before is not None
                and (lexicon.is_special(token) or lexicon.is_special(before))
            )
            if piece and (
                is_wide
                or is_next
                or (before is not None and before.kind is Kind.REMARK and token.is_word)
            ):
                yield joint, piece
                joint, piece = " ", []
            piece.append(token)
            continue
        if piece:
            yield joint, piece
        joint, piece = parting, [token] if token.is_word else []
    if piece:
        yield joint, piece


def _item(piece: list[Token]) -> Item:
    start = 0
    while start < len(piece) and (piece[start].is_sign or piece[start].says("and")):
        start += 1
    is_counted = len(piece) > start + 1 and piece[start].value >= 10 and piece[start + 1].is_word
    end = start + (is_counted and not piece[start + 1].meanings)  # as in "1000 Palms"
    while end < len(piece) and not piece[end].is_rating and piece[end].kind is not Kind.REMARK:
        if end > start and is_figure(piece[end]) and any(t.is_rating for t in piece[end:][:4]):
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


def has_a_combo(tokens: Sequence[Token], lexicon: Lexicon, *, by_dashes: bool) -> bool:
    """Whether a row opens with one. Dashes may also part maneuvers, or a name from its notes."""
    opening = list(tokens[:_LONGEST_COMBO])
    if not any(token.meaning("maneuver") for token in opening) and not any(map(_is_dizzy, opening)):
        return False
    end = next((n for n, token in enumerate(opening) if token.text in (",", ";")), len(opening))
    first = _without_its_name(opening[:end])
    is_linked = any(token.kind is Kind.ARROW or token.says("then") for token in first)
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
    return any(each.says("dizzy") for each in (token, *token.inside))


def _without_its_name(tokens: list[Token]) -> list[Token]:
    """ "Thunder Rush: Jab > Fierce". "Dizzy:" is no name, and stays."""
    colon = next((n for n, token in enumerate(tokens[:_LONGEST_NAME]) if token.text == ":"), None)
    if colon is None or any(map(_is_dizzy, tokens[:colon])):
        return tokens
    is_a_chain = any(token.kind is Kind.ARROW or token.says("then") for token in tokens[:colon])
    return tokens[:colon] if is_a_chain else tokens[colon + 1 :]


def read_combos(tokens: Sequence[Token], lexicon: Lexicon, found: Findings) -> None:
    """Only cut apart. Their steps are read once all the fighter's own maneuvers are known."""
    for piece in _combos(tokens):
        kept = _without_its_name(trimmed(piece))
        dizzy = " (dizzy)" if any(map(_is_dizzy, kept)) else ""
        chain = [token for token in kept if not _is_dizzy(token) and not _is_an_aside(token)]
        tail = next(
            (
                n
                for n in range(2, len(chain))
                if is_dash(chain, n) and is_sentence(chain[n + 1 :][:12])
            ),
            None,
        )
        chain = trimmed(chain[:tail])
        if not chain or (len(chain) == 1 and chain[0].says("none")):
            found.mark(piece)
        elif is_sentence([t for t in chain if not t.says("then")]) and not has_a_combo(
            chain, lexicon, by_dashes=True
        ):
            found.mark(piece, Taken.PROSE)
        else:
            found.add(Fact("combo", "", piece, plain(text_of(chain)) + dizzy))


def _is_an_aside(token: Token) -> bool:
    """A remark, such as its cost. "(x2)" is none, and nor is the end of a card's name."""
    return (
        token.kind is Kind.REMARK
        and not (len(token.inside) == 2 and "x" in token.text.lower())
        and token.text != "(Wieck)"
    )


def _combos(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    piece: list[Token] = []
    is_linked = False
    for place, token in enumerate(tokens):
        ahead = tokens[place + 1 : place + 9]
        is_stop = token.text == "." and bool(ahead) and ahead[0].gap > 0
        is_weak = token.text in ("/", "·", "•", "&") or (token.says("and") and token.text.islower())
        links_ahead = any(t.kind is Kind.ARROW or t.says("then") or t.text in "-–" for t in ahead)
        is_over = (
            token.text == ","
            and is_linked
            and not (ahead and _is_dizzy(ahead[0]) and links_ahead is False)
        )
        if token.text == ";" or is_stop or is_over or (is_weak and is_linked and links_ahead):
            yield piece
            piece, is_linked = [token], False
            piece = piece if token.is_word else []
            continue
        was_closed = (
            bool(piece) and piece[-1].kind is Kind.REMARK and _is_dizzy(piece[-1]) and is_linked
        )
        is_new = token.gap >= CELL or was_closed
        if (
            is_new
            and is_linked
            and token.is_word
            and not _is_dizzy(token)
            and not token.says("then")
            and not piece[-1].is_sign
        ):
            yield piece
            piece, is_linked = [], False
        piece.append(token)
        is_linked = (
            is_linked
            or token.kind is Kind.ARROW
            or token.says("then")
            or (
                len(piece) > 1
                and (token.text in ("-", "–", "—") or token.is_rating or _is_dizzy(token))
            )
        )
    yield piece
