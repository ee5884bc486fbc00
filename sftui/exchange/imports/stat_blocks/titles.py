"""Finding a name that has no label: on a line of its own, or at the head of one."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from msgspec import Struct, structs

from sftui.exchange.imports.stat_blocks.findings import Fact, Findings
from sftui.exchange.imports.stat_blocks.headers import name_of, read_header
from sftui.exchange.imports.stat_blocks.lexicon import (
    COUNTED,
    LABELS,
    Lexicon,
    count_rated,
    is_figure,
    is_rated_at,
    is_sentence,
    is_small,
    is_style,
)
from sftui.exchange.imports.stat_blocks.pairing import QUALIFIERS
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    WIDE,
    Kind,
    Row,
    Token,
    is_dash,
    text_of,
    trimmed,
)

_LONGEST_NAME = 7
_LOOK = 80
_QUOTES = ('"', "“", "”", "'", "‘", "’")


class Sureness(IntEnum):
    UNLIKELY = 0
    IN_A_SENTENCE = 1
    LIKELY = 2
    """It is written as names are."""
    SURE = 3
    """A style or ratings follow it."""


class Title(Struct):
    name: list[Token]
    sureness: Sureness
    headers: list[tuple[str, list[Token]]] = []
    """The style, concept and signature that follow the name."""
    rest: list[Token] = []
    """From the first rating or label on."""


def title_of(row: Row) -> Title | None:
    tokens = row.tokens
    if row.is_chatter or not tokens:
        return None
    if len(tokens) > 1 and tokens[0].meaning("heading") and tokens[1].meaning("heading", *COUNTED):
        return None
    end = next(
        (n for n in range(1, min(len(tokens), _LOOK)) if _opens_the_stats(tokens, n)), len(tokens)
    )
    head, rest = tokens[:end], tokens[end:]
    if len(head) > _LOOK:
        return None
    parts = _parts(head[head[0].says("called") :])
    while parts and _is_furniture(parts[0]):
        parts = parts[1:]
    if len(parts) > 1 and all(len(p) == 1 and p[0].meaning("maneuver") for p in parts[:2]):
        return None  # a list of them, where a fan's name may hold a style's: "Meia-Lua"
    name = trimmed(parts[0]) if parts else []
    if not _is_a_name(name, has_stats=bool(rest)) or (head[-1].text == "?" and not rest):
        return _in_a_sentence(head, rest)
    is_a_label = len(parts) > 1 and head[min(len(parts[0]), len(head) - 1)].text in (":", "=")
    headers = _headers([part for part in parts[1:] if not _is_furniture(part)], head)
    has_style = any(field == "style" for field, _ in headers)
    is_capital = all(not word.text.islower() or is_small(word) for word in name if word.is_word)
    if not is_capital and not has_style and (later := _in_a_sentence(head, rest)):
        return later
    if not rest and len(parts) == 2 and _is_a_printed_style(head, parts[1]):
        headers = [("style", parts[1])]
    is_ranked = _are_a_fighters_first(rest)
    if (has_style and (is_capital or not is_sentence(head))) or (
        is_ranked and is_capital and not name[-1].is_rating
    ):
        return Title(_with_quotes(name, parts[0]), Sureness.SURE, headers, rest)
    if rest or is_a_label or (head[-1].text == "." and not is_capital):
        return _in_a_sentence(head, rest)
    is_quoted = parts[0][0].text in _QUOTES and parts[0][-1].text in _QUOTES
    is_likely = is_capital and not is_quoted and not is_small(name[0]) and not row.is_bulleted
    is_likely = is_likely and not any(word.is_rating and not word.gap for word in name)
    sureness = Sureness.LIKELY if is_likely else Sureness.UNLIKELY
    return Title(_with_quotes(name, parts[0]), sureness, headers if len(parts) == 2 else [])


def _is_a_printed_style(head: list[Token], part: list[Token]) -> bool:
    """`sftui sheet` prints "Name · Style", whether or not a pack has the style."""
    is_named = not (_is_a_standing(part) or _is_furniture(part) or is_small(part[0]))
    return is_named and text_of(head[-len(part) - 1 :][:1]) == "·"


def _are_a_fighters_first(rest: list[Token]) -> bool:
    """A Rank, a style or Attributes, and not what comes late in a stat block."""
    opening = (rest[0].inside or rest)[0].meanings if rest else ()
    if any(each.key in ("rank", "style") or each.section == "attributes" for each in opening):
        return True
    return any(each.kind in ("trait", "pool") for each in opening) and count_rated(rest[:30]) > 2


def _opens_the_stats(tokens: Sequence[Token], place: int) -> bool:
    token, before = tokens[place], tokens[place - 1]
    if token.kind is Kind.REMARK:
        return bool(token.inside) and is_rated_at(token.inside, 0)
    is_labelled = any(each.text == ":" for each in tokens[place + 1 : place + 2])
    is_parted = not before.is_word or token.gap >= WIDE or is_style(before)
    return (is_parted and is_rated_at(tokens, place)) or (
        is_labelled and is_parted and bool(token.meaning(*LABELS))
    )


def _parts(head: list[Token]) -> list[list[Token]]:
    """A hyphen parts them only in "Name-Style-Concept", and is otherwise inside a name."""
    hyphens = [n for n, token in enumerate(head) if token.text == "-" and not is_dash(head, n)]
    style = next((n for n in hyphens if head[n + 1 :] and is_style(head[n + 1])), None)
    if style is None and len(hyphens) > 2 and not is_sentence(head[: hyphens[1]]):
        style = hyphens[0]
    cuts = {n for n in hyphens if style is not None and n >= style}
    if len(cuts) > 3:  # as in "Ex-cop" or "Vale-Tudo"
        cuts -= {n for n in cuts if n != style and head[n + 1 :] and head[n + 1].text.islower()}
    is_dashed = bool(cuts) or any(is_dash(head, n) for n in range(len(head)))
    parts: list[list[Token]] = [[]]
    for place, token in enumerate(head):
        is_weak = token.text in (",", ":", ";", "=") and (not is_dashed or len(parts) == 1)
        if place in cuts or is_dash(head, place) or is_weak or token.text in ("·", "•", "/", "~"):
            parts.append([])
        elif (
            token.kind is Kind.REMARK
            and len(parts) == 1
            and not any(t.is_word for t in head[place + 1 : place + 2])
        ):
            parts += [*_parts(token.inside), []]
        elif token.gap >= CELL or token.gap > WIDE:
            parts.append([token])
        else:
            parts[-1].append(token)
    return [part for part in parts if trimmed(part)]


def _is_furniture(part: list[Token]) -> bool:
    words = trimmed(part)
    is_numbered = (
        len(words) <= 2
        and words[-1].is_rating
        and (len(words) == 1 or bool(words[0].meaning("header")))
    )
    is_a_role = len(words) == 1 and any(m.key == "name" for m in words[0].meanings)
    return (
        is_numbered
        or is_a_role
        or (
            all(token.says("sheet") or token.is_sign or is_small(token) for token in words)
            and any(t.says("sheet") for t in words)
        )
    )


def _is_a_name(name: list[Token], *, has_stats: bool = False) -> bool:
    words = [token for token in name if token.is_word]
    if not 0 < len(words) <= _LONGEST_NAME or is_sentence(name) or not name[0].is_word:
        return False
    if any(t.says("hello", "sheet", "called") or t.kind in (Kind.ARROW, Kind.DOTS) for t in name):
        return False
    if count_rated(name) or (is_small(words[0]) and words[0].text.islower()):
        return False
    is_two_words = has_stats and len(words) == len(name) == 2 and words[1].gap == 1  # "Knife Man"
    return is_two_words or not all(map(_is_of_a_sheet, words))


def _is_of_a_sheet(word: Token) -> bool:
    is_a_label = word.meaning(*LABELS, *COUNTED, "division") or word.says(
        "none", "rating", *QUALIFIERS
    )
    return bool(is_a_label) or is_figure(word) or is_style(word)


def _with_quotes(name: list[Token], part: list[Token]) -> list[Token]:
    """A nickname at either end keeps its quotation marks, and "Jr." its stop."""
    start = next(n for n, token in enumerate(part) if token is name[0])
    end = start + len(name)
    start -= start > 0 and part[start - 1].text in _QUOTES
    end += end < len(part) and part[end].text in (*_QUOTES, ".")
    return part[start:end]


def _headers(parts: list[list[Token]], head: list[Token]) -> list[tuple[str, list[Token]]]:
    """In the order of "Name-Style-Concept-Signature"."""
    styles = [
        n for n, part in enumerate(parts) if any(map(is_style, part)) and not is_sentence(part)
    ]
    is_dashed = sum(
        token.text in ("-", "–", "—", "·", "/") or token.gap >= CELL for token in head[1:]
    ) >= len(parts)
    if not styles and not (len(parts) == 3 and is_dashed):
        return []
    at = styles[0] if styles else 0
    words = trimmed(parts[at])
    is_whole = not styles or len(words) == 1 or words[-1].kind is Kind.REMARK or len(parts) == 3
    style = parts[at] if is_whole else [token for token in words if is_style(token)][:1]
    after = [part for part in parts[at + 1 :] if not _is_a_standing(part)]
    headers = [("style", style), *(("division", p) for p in parts if p[0].meaning("division"))]
    if after:
        headers.append(("concept", after[0]))
    if len(after) > 1 and is_dashed:
        start = next(
            n
            for n, token in enumerate(head)
            if token is after[1][0] or token.span >= after[1][0].span
        )
        headers.append(("signature", head[start:]))
    return headers


def _is_a_standing(part: list[Token]) -> bool:
    """A division, a Rank or an age, and so no concept."""
    return bool(part[0].meaning("division")) or part[0].is_rating or is_rated_at(part, 0)


def _in_a_sentence(head: list[Token], rest: list[Token]) -> Title | None:
    """ "Meet Ana Reis, who…", or "here's mine: Ana Reis"."""
    for place in reversed(range(len(head) - 1)):
        token = head[place]
        is_led = token.says("called")
        if not is_led and token.text not in (":", ",", "!") and not is_dash(head, place):
            continue
        start = end = place + 1
        start = end = start + (is_led and is_small(head[start]) and head[start].text.islower())
        while (
            end < len(head)
            and end - start < 2 * _LONGEST_NAME
            and _goes_on(head, end, end == start)
        ):
            end += 1
        name, after = trimmed(head[start:end]), trimmed(head[end:])
        styles = [t for each in after[:12] for t in (each, *each.inside) if is_style(t)]
        has_talk = any(each.says("hello", "sheet") or each.text.islower() for each in head[:place])
        if _is_a_name(name) and (is_led or (has_talk and (not after or styles))):
            headers = [("style", styles[:1])] if styles else []
            rest = [*head[end:], *rest] if count_rated(head[end:], "trait", "pool") else rest
            return Title(_with_quotes(name, head[start:end]), Sureness.IN_A_SENTENCE, headers, rest)
    return None


def _goes_on(head: list[Token], place: int, is_first: bool) -> bool:
    token = head[place]
    if token.is_word:
        ahead = head[place + 1 : place + 2]
        is_a_particle = token.says("of", "the") and any(
            each.text.istitle() and not each.meanings for each in ahead
        )
        return not is_style(token) and (
            not token.text.islower() or (is_a_particle and not is_first)
        )
    return token.text in _QUOTES or (token.text == "-" and not is_dash(head, place))


def best_title(rows: Sequence[Row], listed: set[int]) -> list[tuple[int, Title]]:
    """The likeliest among the rows above the stats, and after it any that are as likely.

    `listed` are the rows that could also be the end of the last fighter's maneuvers.
    """
    scored: list[tuple[tuple[int, int, int, int], int, Title]] = []
    paragraph, was_a_title = 0, False
    for place, row in enumerate(rows):
        title = title_of(row)
        paragraph += row.follows_a_blank or not was_a_title or place in listed
        was_a_title = title is not None
        if title and not (place in listed and row.is_bulleted):
            is_heading = row.stands_out or all(t.text.isupper() for t in title.name if t.is_word)
            sureness = max(title.sureness, Sureness.LIKELY if row.stands_out else 0)
            scored.append(
                ((sureness, paragraph, is_heading, -place if sureness else place), place, title)
            )
    scored.sort(key=lambda each: each[0], reverse=True)
    return [(place, title) for score, place, title in scored[:4] if score[:3] == scored[0][0][:3]]


def read_title(title: Title, row: Row, lexicon: Lexicon, found: Findings) -> None:
    head = row.tokens[: len(row.tokens) - len(title.rest)]
    is_prose = title.sureness is Sureness.IN_A_SENTENCE or is_sentence(head)
    furniture = [t for part in _parts(head) if _is_furniture(part) for t in part]
    furniture += [token for token in head[:1] if token.says("called")]
    found.mark(
        head if is_prose else [*furniture, *(t for t in head if t.kind is Kind.DOTS)], Taken.PROSE
    )
    found.add(Fact("name", "", title.name, name_of(title.name)))
    known = len(found.facts)
    for field, tokens in title.headers:
        read_header(field, tokens, lexicon, found, ends_row=False)
    for token, after in pairwise(each for part in _parts(head) for each in part):
        if (tally := token.meaning("tally")) and after.kind is Kind.NUMBER:
            found.add(Fact("tallies", tally.key, [token, after], "", after.value))
    # A line of its own, further down, knows better.
    found.facts[known:] = [structs.replace(fact, weight="in_prose") for fact in found.facts[known:]]
