"""Where one character ends and the next begins: at a name, after which things are said again."""

from collections.abc import Iterator

from msgspec import Struct

from sftui.exchange.imports.stat_blocks.findings import RATINGS, Fact
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon
from sftui.exchange.imports.stat_blocks.rows import Row
from sftui.exchange.imports.stat_blocks.titles import Sureness, best_title, title_of
from sftui.exchange.imports.stat_blocks.walk import Walk

Said = tuple[str, str]
"""A fact's field and key."""
_NAME, _STYLE = ("name", ""), ("style", "")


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
    return not (is_whole and (fact.field == "fan maneuver" or is_own_trait))


def starts_of(rows: list[Row], facts: list[list[Fact]]) -> list[int]:
    """The first row of each character."""
    starts = [0]
    said: set[Said] = set()
    heads: list[_Stretch] = []  # those since the last ratings, which may belong to the next
    is_rated = False
    for stretch in _stretches(rows, facts):
        is_new = _is_another(stretch, said, is_rated)
        if is_new:
            first = next((h for h in heads if h.is_titled or said & {*h.said}), stretch)
            is_named_twice = _NAME in stretch.said and any(_NAME in h.said for h in heads)
            first = stretch if is_named_twice or stretch.is_sure else first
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
    again = [each for each in stretch.said if each in said]
    if _NAME in stretch.said and (_NAME in said or (is_rated and len(stretch.said) > 2 and again)):
        return True
    if not is_rated:
        return (
            stretch.is_titled
            and _STYLE in again
            and (stretch.is_sure or len(said) > 1)
            and len(said) > 2
        )
    if not stretch.is_titled:
        return len(again) > 3 and 2 * len(again) > len(stretch.said)
    opens_alike = bool(again) and again[0] == next(iter(stretch.said)) and len(stretch.said) > 1
    return (
        _STYLE in again
        or (stretch.is_sure and len(stretch.said) > 1)
        or opens_alike
        or 3 * len(again) > max(3, len(stretch.said))
    )


def _stretches(rows: list[Row], facts: list[list[Fact]]) -> Iterator[_Stretch]:
    stretch, loose = _Stretch(0, True), 0
    for place, row in enumerate(rows):
        title = title_of(row)
        is_sure = title is not None and title.sureness is Sureness.SURE
        is_headed = is_sure or (title is not None and bool(title.rest))
        if not is_firm(row, facts[place]) and not is_sure:
            continue
        said = [
            (f.field, f.key)
            for f in facts[place]
            if f.field in (*RATINGS, "name", "style", "details") and f.key != "notes"
        ]
        if title and is_sure and title.headers:
            said = [_STYLE, *said]
        is_a_list = any(
            f.field not in (*RATINGS, "name", "style", "details", "unrated") for f in facts[place]
        )
        above = range(loose, place + is_headed)
        listed = {n - loose for n in above if facts[n] and n < place}
        titles = [] if is_a_list and not said else best_title(rows[loose : above.stop], listed)
        is_again = any(each in stretch.said for each in said if each != ("pools", "health"))
        if titles or _NAME in said or is_again:
            yield stretch
            is_titled = bool(titles) and _NAME not in said
            start = (
                loose + titles[0][0]
                if titles
                and (
                    is_titled
                    or (titles[0][1].sureness >= Sureness.LIKELY and titles[0][0] not in listed)
                )
                else _above_headings(rows, loose, place)
            )
            stretch = _Stretch(
                start, is_titled, {}, is_titled and titles[0][1].sureness is Sureness.SURE
            )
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
