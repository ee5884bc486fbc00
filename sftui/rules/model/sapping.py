"""Points of Attributes that outlast the fight in which they were lost, as spent Chi does.

Each is a lasting effect. Between sessions a sheet keeps their count among what is `spent`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import count

from msgspec import structs

from sftui.rules.model.maneuver import EffectRecord
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.state import Lasting
from sftui.words.message import keyword

SAPPED = keyword("sapped")


def record(trait: str) -> EffectRecord:
    return {"use": SAPPED, "trait": trait}


def points(lasting: Iterable[Lasting]) -> Counter[str]:
    """How many each Trait lacks."""
    return Counter(filter(None, map(_trait_of, lasting)))


def on_the_sheet(sheet: Sheet, pools: Iterable[str]) -> dict[str, int]:
    """What is spent, other than of the game's `pools`."""
    return {trait: sheet.spent[trait] for trait in sorted(sheet.spent.keys() - pools)}


def of_trait(lasting: Iterable[Lasting], trait: str) -> list[Lasting]:
    return [each for each in lasting if _trait_of(each) == trait]


def carried_on(lasting: Iterable[Lasting]) -> tuple[Lasting, ...]:
    """Those that go into the next fight, whose turns are counted afresh."""
    return tuple(structs.replace(x, starts=0, source="") for x in lasting if _trait_of(x))


def added(lasting: Iterable[Lasting], more: Mapping[str, int]) -> tuple[Lasting, ...]:
    """The effects for so many more points, named apart from those that are there."""
    taken = {each.name for each in lasting}
    names = (SAPPED if number == 1 else f"{SAPPED} {number}" for number in count(1))
    free = (name for name in names if name not in taken)
    return tuple(Lasting(next(free), (record(trait),), 0) for trait in Counter(more).elements())


def _trait_of(lasting: Lasting) -> str:
    return next((each["trait"] for each in lasting.effects if each["use"] == SAPPED), "")
