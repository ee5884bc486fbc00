"""What pairing leaves over: more dots, a word such as "temporary", and values under labels."""

from itertools import pairwise

from msgspec import structs

from sftui.exchange.imports.stat_blocks.findings import Findings
from sftui.exchange.imports.stat_blocks.pairing import Name, Pair, Rating
from sftui.exchange.imports.stat_blocks.result import Taken
from sftui.exchange.imports.stat_blocks.tokens import Kind


def tidied(pairs: list[Pair], columns: list[str], found: Findings) -> list[Pair]:
    """With what trails a pair folded into it: more dots, a qualifier, or a remark."""
    mended: list[Pair] = []
    for name, rating in pairs:
        last, rated = mended[-1] if mended else (None, None)
        unit = name or rating
        is_the_full = name and rating and name.qualifier == "permanent" and not name.term
        if last and rated and is_the_full and not last.qualifier:
            last.qualifier = "current"  # as in "Health 9 (max 12)"
        if last and last.term and not rated and rating and not name and len(pairs) == 2:
            mended[-1] = last, rating  # as in "Strength, 3"
        elif last is None or unit is None or unit.joint == ",":
            mended.append((name, rating))
        elif rated and rating and not name and len(columns) == 2 and last.means("pool", "tally"):
            last.qualifier = columns[0]
            mended.append((Name([], last.term, columns[1]), rating))
        elif rated and rating and not name and _is_restated(rated, rating):
            found.mark(rating.tokens)
        elif rated and rating and not name and are_one_run([rated, rating]):
            mended[-1] = last, as_one([rated, rating])
        elif rated and name and not rating and name.qualifier and not name.term:
            last.tokens, last.qualifier = [*last.tokens, *name.tokens], name.qualifier
        elif (
            name
            and not name.is_known
            and name.joint == ":"
            and not (rated and rating)
            and (rated or last.term)
        ):
            found.mark(name.tokens, Taken.PROSE)
            mended[-1] = last, rated or rating
        elif name and not name.term and name.qualifier and not rated and last.term and rating:
            mended[-1] = Name([*last.tokens, *name.tokens], last.term, name.qualifier), rating
        else:
            mended.append((name, rating))
    return mended


def _is_restated(first: Rating, second: Rating) -> bool:
    """ "●●● (3)", or the boxes in which a pool's points are crossed off."""
    kinds = first.tokens[0].kind, second.tokens[0].kind
    return kinds[0] is not kinds[1] and (first.values == second.values or kinds[1] is Kind.BOXES)


def are_one_run(ratings: list[Rating]) -> bool:
    """Dots in groups. A group can only follow one that is full, or be empty itself."""
    drawn = [rating.tokens[0] for rating in ratings]
    return len(drawn) > 1 and all(
        one.kind is other.kind is not Kind.NUMBER
        and other.gap <= 4
        and (not other.value or one.value == len(one.text) >= 5)
        for one, other in pairwise(drawn)
    )


def as_one(ratings: list[Rating]) -> Rating:
    first = structs.replace(ratings[0].tokens[0], value=sum(each.values[0] for each in ratings))
    first.text = "".join(each.tokens[0].text for each in ratings)[:40]
    first.parts = [token for each in ratings for token in (each.tokens[0].parts or each.tokens)][
        :40
    ]
    return Rating([first], [first.value])


def aligned(above: list[Name], loose: list[Rating]) -> dict[int, Rating]:
    """Where some labels have no value: by the cell, or else by what stands straight below."""
    labels = {number: name.tokens[0] for number, name in enumerate(above) if name.tokens}
    if any(label.cell for label in labels.values()):
        cells = {label.cell: number for number, label in labels.items()}
        return {cells[r.tokens[0].cell]: r for r in loose if r.tokens[0].cell in cells}
    if len(above) == 1 and loose:
        return {0: loose[0]} if loose[0].joint == "," and len(loose[0].values) < 3 else {}
    columns = {
        column: number
        for number, label in labels.items()
        for column in range(label.span.start - 1, label.span.start + len(label.text))
    }
    return {columns[at]: r for r in loose if (at := r.tokens[0].span.start) in columns}
