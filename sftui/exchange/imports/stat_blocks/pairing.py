"""Which rating goes with which name, whether it comes before, after, or in a row of its own."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec import Struct, structs

from sftui.exchange.imports.stat_blocks.lexicon import COUNTED, is_small
from sftui.exchange.imports.stat_blocks.tokens import (
    CELL,
    COLONS,
    MINUSES,
    STOPS,
    WIDE,
    Kind,
    Token,
    is_dash,
    trimmed,
)

QUALIFIERS = ("temporary", "permanent", "current")
_JOINTS = ("-", "/", "&", "_", "+")
_IN_A_SUM = ("+", ",", ".")


class Name(Struct):
    tokens: list[Token]
    term: Token | None = None
    """The word of the vocabulary, if it is one."""
    qualifier: str = ""
    joint: str = ""
    """What stands before it: "," for any stop, ":" for a colon or a dash, "/", or " " for a gap."""

    @property
    def is_known(self) -> bool:
        return bool(self.term or self.qualifier)

    def means(self, *kinds: str) -> bool:
        return bool(self.term and self.term.meaning(*kinds))


class Rating(Struct):
    tokens: list[Token]
    values: list[int]
    """Several, if it is written "4/3/4" or "9 of 11"."""
    joint: str = ""
    minus: Token | None = None
    """Where none can be, as in "Drive -1". It may be only a dash."""

    @property
    def is_odd(self) -> bool:
        """A sum or a fraction: "2+1", "1,5"."""
        return any(token.text in _IN_A_SUM for token in self.tokens)

    def each(self) -> "list[Rating]":
        return [Rating(self.tokens, [value]) for value in self.values]


Unit = Name | Rating
Pair = tuple[Name | None, Rating | None]


def units_of(tokens: Sequence[Token], is_strict: bool) -> tuple[list[Unit], list[Token]]:
    """The names and ratings, and the remarks that are neither.

    `is_strict` is under a heading, where "Lore of Law" is one name and not talk about Law.
    """
    units: list[Unit] = []
    remarks: list[Token] = []
    tokens, place, joint = _with_remarks_opened(tokens), 0, ","
    while place < len(tokens):
        token, end = tokens[place], place + 1
        joint = joint or (" " if token.gap >= WIDE else "")
        found: list[Unit] = []
        if _is_rating(token):
            end = _end_of_rating(tokens, place)
            found = [_rating(tokens, place, end)]
        elif token.is_word:
            end = _end_of_name(tokens, place)
            found = [*_names(list(tokens[place:end]), is_strict, remarks)]
            joint = "," if token.says("and") else joint
        elif token.kind is Kind.REMARK:
            last = units[-1] if units and not joint else None
            is_worded = bool(token.inside) and all(each.is_word for each in token.inside)
            if isinstance(last, Name) and not last.is_known and is_worded:
                last.tokens.append(token)  # as in "Lore (Asia)"
            else:
                remarks.append(token)
        elif token.text in STOPS and not (token.text == "." and _is_cut_short(units)):
            joint = ","
        elif joint != ",":
            is_colon = token.text in COLONS or is_dash(tokens, place)
            joint = ":" if is_colon else "/" if token.text in ("/", "-") else joint
        if found:
            found[0].joint, joint = joint, ""
            units += found
        place = end
    return units, remarks


def _is_cut_short(units: list[Unit]) -> bool:
    return bool(units) and isinstance(units[-1], Name) and units[-1].is_known


def _is_rating(token: Token) -> bool:
    return token.is_rating or token.says("none")


def _with_remarks_opened(tokens: Sequence[Token]) -> list[Token]:
    """ "(3)" is a rating, and "(temporary 4)" says more of a pool. "(Navy)" stays a remark."""
    opened: list[Token] = []
    is_of_a_trait = False
    for token in tokens:
        inside = trimmed(token.inside)
        words = [each for each in inside if each.is_word]
        if token.is_word:
            is_of_a_trait = not token.meaning("pool", "tally", "record", "division", "word")
        is_only_ratings = inside and all(each.is_rating or each.is_sign for each in inside)
        says_more = any(
            w.meaning("record", "division", "tally") or w.says(*QUALIFIERS) for w in words
        )
        if inside and words == inside and all(word.says(*QUALIFIERS) for word in words):
            closes = bool(opened) and opened[-1].is_rating
            opened += [*inside, Token(Kind.SIGN, ",", token.span)] if closes else inside
        elif is_only_ratings or (words and all(word.says("rating") for word in words)):
            first, *rest = token.inside
            opened += [token.parts[0], structs.replace(first, gap=first.gap or 1), *rest]
        elif says_more and not is_of_a_trait:
            stop = Token(Kind.SIGN, ",", token.span, gap=1)
            opened += [stop, *inside, stop]
        else:
            opened.append(token)
    return opened


def _end_of_rating(tokens: Sequence[Token], place: int) -> int:
    end = place + 1
    tight = list(takewhile(lambda token: not token.gap, tokens[end : end + 4]))
    is_one_of_two = (
        sum(token.is_rating for token in (*tokens[max(0, place - 2) : place], *tight)) == 1
    )
    if (
        is_one_of_two
        and len(tight) > 1
        and tight[0].text in _IN_A_SUM
        and tight[1].kind is Kind.NUMBER
    ):
        return end + 2
    while end < len(tokens):
        token, last = tokens[end], tokens[end - 1]
        after = tokens[end + 1] if end + 1 < len(tokens) else None
        is_tight = after is not None and not token.gap and not after.gap
        is_joint = token.text == "/" or token.says("of") or (token.text in "-–" and is_tight)
        if is_joint and after and after.is_rating and after.kind is last.kind and after.gap < CELL:
            end += 2
        else:
            break
    return end


def _rating(tokens: Sequence[Token], place: int, end: int) -> Rating:
    """Only Renown can be negative, as in "Honor -1"."""
    own = list(tokens[place:end])
    values = [token.value for token in own[::2]]
    if place < 2 or own[0].gap or (minus := tokens[place - 1]).text not in MINUSES:
        return Rating(own, values)
    before = reversed(tokens[max(0, place - 6) : place - 1])
    name = next((t for t in before if not t.is_sign and not t.says(*QUALIFIERS)), None)
    if name is None or not (minus.gap or tokens[place - 2].is_sign):
        return Rating(own, values)
    if name.meaning("tally"):
        return Rating(own, [-value for value in values])
    return Rating(own, values, minus=minus)


def _end_of_name(tokens: Sequence[Token], place: int) -> int:
    end = place + 1
    while end < len(tokens) and tokens[end].gap < WIDE:
        token = tokens[end]
        after = tokens[end + 1] if end + 1 < len(tokens) else None
        if token.is_word and not token.says("none"):
            end += 1
        elif token.text in _JOINTS and after and after.is_word and not is_dash(tokens, end):
            end += 2
        else:
            break
    return end


def _is_filler(token: Token) -> bool:
    return not token.meaning(*COUNTED) and (is_small(token) or token.says("rating", "hello"))


def _names(run: list[Token], is_strict: bool, remarks: list[Token]) -> Iterator[Name]:
    words = [token for token in run if token.is_word and not _is_filler(token)]
    if all(word.meaning(*COUNTED, "division") or word.says(*QUALIFIERS) for word in words):
        remarks += [token for token in run if token.is_word and _is_filler(token)]
        yield from _known_names(run)
    elif not is_strict and words[-1].meaning(*COUNTED) and len(run) > 2 and _is_filler(run[-2]):
        yield Name(run[:-1])
        yield Name(run[-1:], run[-1])
    elif not is_strict and run[0].meaning(*COUNTED) and len(run) > 1 and _is_filler(run[1]):
        yield Name(run[:1], run[0])
        yield Name(run[1:], joint=",")
    else:
        is_led = run[0].says("and")
        remarks += run[:is_led]
        yield Name(run[is_led:])


def _known_names(run: list[Token]) -> list[Name]:
    names: list[Name] = []
    joint = ""
    for token in run:
        qualifier = next((word for word in QUALIFIERS if token.says(word)), "")
        last = names[-1] if names and not joint else None
        if token.is_sign or _is_filler(token):
            joint = "/" if token.is_sign else "," if token.says("and") else joint
            continue
        if last and qualifier and not last.qualifier:
            last.tokens, last.qualifier = [*last.tokens, token], qualifier
        elif last and not qualifier and not last.term:
            last.tokens, last.term = [*last.tokens, token], token
        else:
            names.append(Name([token], None if qualifier else token, qualifier, joint))
        joint = ""
    return names


def pairs_of(units: list[Unit], awaits_values: bool) -> Iterator[Pair]:
    """`awaits_values` is when the row above ended in labels, whose values may open this one."""
    leads = False
    for chain in _chains(list(_spread(units))):
        first, last = chain[0], chain[-1]
        ends_in_a_name = isinstance(last, Name) and len(chain) > 1
        if isinstance(first, Rating):
            leads = ends_in_a_name and not (awaits_values and chain[1].joint == " ")
        elif isinstance(last, Name) and ends_in_a_name:
            is_counted = bool(last.term and last.term.meaning("record")) and not last.joint
            leads = leads or is_counted or (last.is_known and not first.is_known and not last.joint)
        else:
            leads = False
        if isinstance(first, Rating) != leads:
            yield (None, first) if isinstance(first, Rating) else (first, None)
            chain = chain[1:]
        for place in range(0, len(chain), 2):
            two = chain[place : place + 2]
            name = next((unit for unit in two if isinstance(unit, Name)), None)
            yield name, next((unit for unit in two if isinstance(unit, Rating)), None)


def _spread(units: list[Unit]) -> Iterator[Unit]:
    """ "Chi/Willpower 3/5" and "Str Dex Sta 4 3 4" give each name its own."""
    place = 0
    while place < len(units):
        names: list[Name] = []
        while place < len(units) and isinstance(unit := units[place], Name):
            names.append(unit)
            place += 1
        ratings: list[Rating] = []
        while place < len(units) and isinstance(unit := units[place], Rating):
            ratings.append(unit)
            place += 1
        values = [each for rating in ratings for each in rating.each()]
        is_slashed = all(name.joint == "/" for name in names[1:])
        is_a_row = len(ratings) == len(names) > 2
        if len(names) == len(values) > 1 and (is_slashed or is_a_row):
            for name, value in zip(names, values, strict=True):
                name.joint = ","
                yield name
                yield value
        else:
            yield from names
            yield from ratings


def _chains(units: list[Unit]) -> Iterator[list[Unit]]:
    """Runs in which names and ratings take turns."""
    chain: list[Unit] = []
    for unit in units:
        if chain and (
            unit.joint == ","
            or type(unit) is type(chain[-1])
            or _is_division(chain[-1])
            or _is_division(unit)
        ):
            yield chain
            chain = []
        chain.append(unit)
    if chain:
        yield chain


def _is_division(unit: Unit) -> bool:
    return isinstance(unit, Name) and unit.means("division")
