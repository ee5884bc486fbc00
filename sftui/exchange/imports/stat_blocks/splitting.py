"""Where one character ends and the next begins: at a name, after which things are said again."""

from collections.abc import Iterator

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.findings import RATINGS, Fact
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon
from sftui.exchange.imports.stat_blocks.titles import Sureness, best_title, title_of
from sftui.exchange.imports.stat_blocks.tokens import Row
from sftui.exchange.imports.stat_blocks.walk import Walk

Said = tuple[str, str]
"""A fact's field and key."""
_NAME, _STYLE = ("name", ""), ("style", "")
_SINGLE = (*RATINGS, "name", "style", "details")
_MOST_DETAILS = 4
_TWICE = ("pools", "health")
"""Some sheets give it as a rating and again as a track."""


class _Stretch(Struct):
    """Rows from one place where a character might begin, up to the next."""

    start: int
    is_titled: bool
    said: dict[Said, None] = {}
    is_sure: bool = False

    @property
    def has_ratings(self) -> bool:
        return any(field in RATINGS and key != "rank" for field, key in self.said)


def facts_by_row(rows: list[Row], lexicon: Lexicon) -> list[list[Fact]]:
    walk, found = Walk(lexicon), []
    for row in rows:
        known = len(walk.found.facts)
        walk.read(row)
        found.append([f for f in walk.found.facts[known:] if f.weight != "mentioned"])
    return found


def is_firm(row: Row, facts: list[Fact]) -> bool:
    """Whether a row is surely part of the stats. A fighter may be called Venom, or Thug 2."""
    facts = [fact for fact in facts if fact.field != "unrated"]
    if len(facts) != 1:
        return bool(facts)
    fact = facts[0]
    is_whole = fact.tokens[0].span == row.tokens[0].span and not row.is_bulleted
    if is_whole and fact.field in ("maneuver", "weapon"):
        return not (row.follows_a_blank or row.stands_out or row.line == 0)
    is_own_trait = fact.field == "traits" and ":" in fact.key and row.follows_a_blank
    return not (is_whole and (fact.field == "fan_maneuver" or is_own_trait))


def starts_of(rows: list[Row], facts: list[list[Fact]]) -> list[int]:
    """The first row of each character."""
    starts = [0]
    said: set[Said] = set()
    heads: list[_Stretch] = []  # those since the last ratings, which may belong to the next
    is_rated = False
    for stretch in _stretches(rows, facts):
        is_new = _is_another(stretch, said, is_rated)
        if is_new and stretch.start > starts[-1]:
            first = next((h for h in heads if h.is_titled or said & {*h.said}), stretch)
            is_named_twice = _NAME in stretch.said and any(_NAME in h.said for h in heads)
            is_its_own = is_named_twice or stretch.is_sure or first.start <= starts[-1]
            first = stretch if is_its_own else first
            starts.append(first.start)
            said = {each for head in heads if head.start >= first.start for each in head.said}
            heads, is_rated = [], False
        if stretch.has_ratings or is_new or not is_rated:
            said |= {*stretch.said, *(each for head in heads for each in head.said)}
            heads, is_rated = [], is_rated or stretch.has_ratings
        else:
            heads = [*heads[-3:], stretch]
    return starts


def _is_another(stretch: _Stretch, said: set[Said], is_rated: bool) -> bool:
    """`said` is what is known of the last character, and `is_rated` whether they have ratings."""
    again, size = [each for each in stretch.said if each in said], len(stretch.said)
    if _NAME in stretch.said and size > 1 and len(said) > 1:
        return _NAME in said or (is_rated and size > 2 and bool(again))
    if not stretch.is_titled:
        return is_rated and len(again) > 3 and 2 * len(again) > size
    if size < 2 or not is_rated:
        return size > 1 and _STYLE in again and len(said) > 2
    opens_alike = again[:1] == list(stretch.said)[:1]
    return (
        _STYLE in again
        or (stretch.is_sure and bool(again))
        or opens_alike
        or 3 * len(again) > max(3, size)
    )


def _stretches(rows: list[Row], facts: list[list[Fact]]) -> Iterator[_Stretch]:
    stretch, loose = _Stretch(0, True), 0  # from `loose` on, no row is firmly of the stats
    for place, row in enumerate(rows):
        title = title_of(row)
        is_sure = title is not None and title.sureness is Sureness.SURE
        if not is_firm(row, facts[place]) and not is_sure:
            continue
        said: list[Said] = [
            (f.field, f.key) for f in facts[place] if f.field in _SINGLE and f.key != "notes"
        ]
        said = [_STYLE, *said] if title and is_sure and title.headers else said
        end = place + (is_sure or (title is not None and bool(title.rest)))
        listed = {number - loose for number in range(loose, place) if facts[number]}
        titles = best_title(rows[loose:end], listed) if said else []
        is_again = any(each in stretch.said for each in said if each != _TWICE)
        if titles or _NAME in said or is_again:
            yield stretch
            start = _above_headings(rows, loose, place)
            stretch = _Stretch(
                _above_details(rows, facts, start) if _NAME in said else start, False
            )
        if titles:
            at, best = titles[0]
            if _NAME not in said:
                stretch = _Stretch(loose + at, True, {}, best.sureness is Sureness.SURE)
            elif best.sureness >= Sureness.LIKELY and at not in listed:
                stretch.start = loose + at
        stretch.said |= dict.fromkeys(said)
        loose = place + 1
    yield stretch


def _above_headings(rows: list[Row], loose: int, place: int) -> int:
    while place > loose and any(
        t.meaning("heading", "header", "trait") or t.says("sheet")
        for t in rows[place - 1].tokens[:1]
    ):
        place -= 1
    return place


def _above_details(rows: list[Row], facts: list[list[Fact]], place: int) -> int:
    """ "Player" or "Chronicle" may come before "Name", in the same paragraph."""
    for top in range(place, max(0, place - _MOST_DETAILS), -1):
        if rows[top].follows_a_blank or not facts[top - 1]:
            return top
        if any(fact.field != "details" for fact in facts[top - 1]):
            break
    return place
