"""What goes on the page: which facts are recent, and the few items that tell most."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from sftui.chronicle.memory import Memory
from sftui.chronicle.memory.moments import Circuit
from sftui.chronicle.news.facts import Fact, Facts, Who
from sftui.chronicle.news.items import Desk, News
from sftui.rules.career.dates import MONTH
from sftui.rules.model.season import Season
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words

ITEMS, REMATCHES = 10, 5
_OF_A_KIND = 3
_WITHOUT_THE_PARTY = 2
"""Of the rematches."""


class Front(Struct, frozen=True):
    news: list[News]
    rematches: list[News]
    fresh: list[News]
    """Of the news, what the circuit has brought since the last session at the table began."""


def front_page(sheets: Sequence[Sheet], memory: Memory) -> Front:
    """Of the last season or month, whichever is longer, and the last two sessions in that time."""
    facts = Facts(sheets, memory)
    start, end = max(facts.stretches, key=lambda days: days[::-1], default=(0, 0))
    played = sorted(
        {n.number for n in memory.nights if any(not isinstance(m, Circuit) for m in n.counted)}
    )
    recent = [
        fact
        for fact, day in facts.days.items()
        if day >= min(start, end - MONTH) and (fact.day is not None or fact.session in played[-2:])
    ]
    desk = Desk(facts.all, recent)
    order = {fact: place for place, fact in enumerate(facts.all)}
    news = _most_telling(desk.news(), order, ITEMS)
    last = played[-1] if played else 0
    fresh = [n for n in news if n.facts[0].day is not None and n.facts[0].session >= last]
    return Front(news, _keenest(desk.rematches(), order), fresh)


def headlines(
    season: Season, sheets: Sequence[Sheet], memory: Memory | None = None, most: int = 5
) -> list[Words]:
    """Of a season that is only proposed. With no `memory`, nothing earlier is brought in."""
    facts = Facts(sheets, memory)
    recent = facts.add_proposed(season)
    order = {fact: place for place, fact in enumerate(facts.all)}
    return [each.words for each in _most_telling(Desk(facts.all, recent).news(), order, most)]


def _most_telling(news: Iterable[News], order: dict[Fact, int], most: int) -> list[News]:
    """Nobody fills the page, nor does one kind of news, and no bout is told twice.

    The party's news comes first, and leaves a third of the room for the rest of the world's.
    """
    kept: list[News] = []
    subjects: Counter[Who] = Counter()
    for each in sorted(news, key=lambda each: (-each.weight, -order[each.facts[0]])):
        who, is_ours = each.people[0], each.touches_the_party
        alike = sum((other.kind, other.touches_the_party) == (each.kind, is_ours) for other in kept)
        is_told = any(_tells_of(other, each) for other in kept)
        if not is_told and alike < _OF_A_KIND and subjects[who] < (2 if who.is_party else 1):
            kept.append(each)
            subjects[who] += 1
    ours = [each for each in kept if each.touches_the_party]
    others = [each for each in kept if not each.touches_the_party]
    return [*ours[: most - min(len(others), most // 3)], *others][:most]


def _tells_of(one: News, other: News) -> bool:
    """A bare result is told by anything that names both its fighters and rests on it."""
    fact = other.facts[0]
    is_within = other.kind == "result" and fact in one.facts and {*other.people} <= {*one.people}
    return fact is one.facts[0] or is_within


def _keenest(rematches: Iterable[News], order: dict[Fact, int]) -> list[News]:
    """The party's come first, and the latest of those. Each opponent is there once."""
    kept: list[News] = []
    named: set[Who] = set()
    for each in sorted(rematches, key=lambda n: (not n.touches_the_party, -order[n.facts[0]])):
        opponents = {who for who in each.people if not who.is_party}
        is_wanted = each.touches_the_party or len(kept) < _WITHOUT_THE_PARTY
        if is_wanted and not opponents & named:
            kept.append(each)
            named |= opponents
    return kept[:REMATCHES]
