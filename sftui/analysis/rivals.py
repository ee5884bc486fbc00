"""Making the circuit's rivals: those who are there when it opens, and those who come later."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from hashlib import blake2b
from itertools import count
from random import Random
from typing import Any, TypeVar

from msgspec import Struct, msgpack, structs

from sftui.analysis import generator_weights
from sftui.analysis.generator import finish_at
from sftui.analysis.leanings import FOCUS, leaning_of
from sftui.analysis.training import train
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.career.aftermath import after_match
from sftui.rules.career.rank import rank_in
from sftui.rules.career.tournament.terms import TRADITIONAL_HONOR
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.creation.builder import Builder
from sftui.rules.model.arena import Arena
from sftui.rules.model.country import Country, home_of
from sftui.rules.model.sheet import OPPONENT, Record, Sheet
from sftui.rules.model.weapons import with_weapon
from sftui.words.message import msg

T = TypeVar("T")
SHARES = ("freestyle", "traditional", "freestyle", "duelist")
"""The divisions of each four rivals."""
LONGEST_PAST = 80
"""In matches."""
_EDGE = 3.5
"""How surely the better of two won, before the circuit opened."""
_KNOCKOUTS = 0.9
_HEAD_START = 80
"""The experience that a newcomer brings for each point of talent above the usual."""
_NAMES_TRIED = 50


class World(Struct, frozen=True):
    """What stays the same from one season to the next."""

    builder: Builder
    countries: Sequence[Country]
    seed: int
    arena: Arena | None = None
    """Where every bout is fought. With none there is no map."""
    _done: dict[bytes, Any] = {}

    def __post_init__(self) -> None:
        if "rank" not in self.builder.ruleset.career.tallies:
            raise InputError(
                msg(
                    "{game} has no Ranks, so it has no circuit. The calendar works without one.",
                    game=self.builder.ruleset.title,
                )
            )

    def once(self, given: object, work: Callable[[], T]) -> T:
        """`given` is all that the work rests on. So a wish costs only what it changes."""
        known_by = blake2b(msgpack.encode(given), digest_size=16).digest()
        if known_by not in self._done:
            self._done[known_by] = work()
        done: T = self._done[known_by]
        return done


def seeded(world: World, number: int, taken: Iterable[str] = ()) -> Iterator[Sheet]:
    """So many rivals, with none of the names that are `taken`.

    Their records are of matches against each other, so wins and losses balance in each division.
    """
    names = {*map(key, taken)}
    occasion = f"{world.seed} {len(names)}"
    divisions = [SHARES[place % len(SHARES)] for place in range(number)]
    for division in dict.fromkeys(divisions):
        random = Random(f"{occasion} {division}")
        for past in _pasts(world, division, divisions.count(division), random):
            rank = rank_in(past, division)
            sheet = newcomer(world, division, str(random.random()), names, rank)
            names.add(key(sheet.name))
            yield structs.replace(sheet, records=past.records, standings=past.standings)


def newcomer(
    world: World, division: str, occasion: str, taken: Collection[str], rank: int = 1
) -> Sheet:
    """A rival who is fit for the division. `taken` has the `key` of each name that is in use."""
    builder, random = world.builder, Random(f"{world.seed} {occasion}")
    blank, seed = builder.blank(), random.getrandbits(32)
    sheet = builder.with_free_dots(builder.styled(blank, _style(builder, division, random)), blank)
    sheet = sheet.described(part=OPPONENT, division=division)
    country = home_of(world.countries, sheet.style, random) if world.countries else None
    if division == "duelist":
        sheet = with_weapon(sheet, _weapon(builder, country, random))
    name = next(name for name in _names(country, random) if key(name) not in taken)
    its_id = Random(f"{seed} {name}").randbytes(5).hex()
    given = structs.replace(sheet, name=name), seed, rank
    sheet = world.once(("made", given), partial(finish_at, builder, *given))
    if rank == 1 and (head_start := int(_HEAD_START * (talent(world, its_id) - 1))) > 0:
        sheet = train(builder, builder.rated(sheet, EXPERIENCE, head_start), seed, saving=False)
    if division == "traditional":  # nobody is admitted with less
        honor = max(TRADITIONAL_HONOR, builder.rating(sheet, "honor"))
        sheet = builder.rated(sheet, "honor", honor)
    return structs.replace(sheet, id=its_id, rival=True)


def talent(world: World, who: str) -> float:
    """How fast a rival learns, the usual being 1. One in eight has over 1.6."""
    return 0.7 + 1.8 * Random(f"{world.seed} {who} talent").random() ** 5  # not prose: a seed


def _style(builder: Builder, division: str, random: Random) -> str:
    styles = [style for style in builder.library.styles if not style.restricted]
    if division == "traditional":
        styles = [style for style in styles if not _rests_on_focus(builder, style.name)]
    return random.choice(styles).name if styles else ""


def _rests_on_focus(builder: Builder, style: str) -> bool:
    sheet = builder.styled(builder.blank(), style)
    granted = filter(None, map(builder.library.maneuver, sheet.maneuvers))
    return FOCUS in (leaning_of(builder, sheet).chief, *(m.technique for m in granted))


def _weapon(builder: Builder, country: Country | None, random: Random) -> str:
    own = list(filter(None, map(builder.library.weapon, country.weapons if country else ())))
    melee = [
        each for each in builder.library.weapons if each.weapon and each.weapon.kind == "melee"
    ]
    return random.choice(own or melee).name if own or melee else ""


def _names(country: Country | None, random: Random) -> Iterator[str]:
    """Once a country's seem to have run out, they are numbered."""
    for _ in range(_NAMES_TRIED):
        yield (name := country.a_name(random) if country else generator_weights.name(random))
    yield from (f"{name} {number}" for number in count(2))


def _pasts(world: World, division: str, number: int, random: Random) -> list[Sheet]:
    """Bare sheets with a record each. Most careers are short, and the long ones are the better."""
    blank = Sheet("", world.builder.ruleset.name, details={"division": division})
    sheets = [blank] * number
    ages = [(place + random.random()) / number for place in range(number)]
    skills = [age**3 + random.gauss(0, 0.1) for age in ages]
    left = [round(LONGEST_PAST * age**2) for age in ages]
    while sum(map(bool, left)) > 1:
        (one,) = random.choices(range(number), left)
        others = [who for who in range(number) if left[who] and who != one]
        random.shuffle(others)
        if world.builder.ruleset.career.rank_needs_peers:
            gaps = [abs(rank_in(s, division) - rank_in(sheets[one], division)) for s in sheets]
            others.sort(key=gaps.__getitem__)
        other = others[0]
        if random.gauss(_EDGE * (skills[one] - skills[other]), 1) < 0:
            one, other = other, one
        won = Record(wins=1, knockouts=int(random.random() < _KNOCKOUTS))
        winner, loser = sheets[one], sheets[other]
        sheets[one] = after_match(winner, division, won, [loser])[0]
        sheets[other] = after_match(loser, division, Record(losses=1), [winner])[0]
        left[one] -= 1
        left[other] -= 1
    return sheets
