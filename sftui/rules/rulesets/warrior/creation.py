"""Warrior: the budgets of a new character, and the prices in experience."""

from collections import Counter
from math import ceil

from sftui.rules.basics.names import key
from sftui.rules.basics.sums import spell, total
from sftui.rules.core.budgets import Allowance, Charter, Remark
from sftui.rules.core.creation import Creation, Offer, needs_approval, offer_of
from sftui.rules.core.traits import Traits, abilities_of, by_group, keys_of
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.trait import free_section, free_traits
from sftui.rules.rulesets.warrior import merits
from sftui.rules.rulesets.warrior.cards import can_be_restricted, is_restricted
from sftui.rules.rulesets.warrior.chart import chart_price
from sftui.rules.rulesets.warrior.traits import (
    ABILITIES,
    ARMED_STYLE,
    ATTRIBUTES,
    BACKGROUNDS,
    COMBAT_ABILITIES,
    FAVORITE,
    FOCUS,
    RESTRICTIONS,
    WarriorTraits,
)
from sftui.words.message import either, keyword, listed, msg, named, plural

ATTACKS = (keyword("Punch"), keyword("Kick"), keyword("Grab"), keyword("Throw"))
MOST_FROM_FLAWS = 7
POINTS_A_DOT = 2
NEW_ABILITY = 3
ABILITY_FREEBIES = 2
HIGHEST_TRAIT = 5

_TRAITS = {trait.key: trait for trait in WarriorTraits.declared}
_POOLS = ("chi", "willpower")
_CEILINGS = dict.fromkeys(_TRAITS, HIGHEST_TRAIT) | dict.fromkeys(_POOLS, 10)


class WarriorCreation(Creation):
    def __init__(self, traits: Traits) -> None:
        self.traits = traits

    def offers(self, kind: str, sheet: Sheet, library: Library) -> list[Offer]:
        if kind in RESTRICTIONS:
            return [offer_of(m) for m in _known(sheet, library) if can_be_restricted(m)]
        return list(merits.by_name(kind).values())

    def charter(self, sheet: Sheet, library: Library) -> Charter:
        abilities, ungrouped = abilities_of(sheet, ABILITIES)
        backgrounds = keys_of(*BACKGROUNDS, *free_traits(sheet, "backgrounds"))
        combat = keys_of(*COMBAT_ABILITIES, *free_traits(sheet, "techniques"))
        return Charter(
            allowances=(
                Allowance(
                    keyword("Attributes"), by_group(ATTRIBUTES), (7, 5, 3), 4, 5, by_priority=True
                ),
                Allowance(
                    keyword("Abilities"),
                    abilities,
                    (9, 7, 4),
                    5,
                    ABILITY_FREEBIES,
                    by_priority=True,
                ),
                Allowance(keyword("Backgrounds"), {"": backgrounds}, (7,), 5, 1),
                Allowance(keyword("Chi and Willpower"), {"": _POOLS}, (7,), 10, 1),
                Allowance(keyword("Combat Abilities"), {"": combat}, (8,), 5, 4),
            ),
            free=dict.fromkeys(keys_of(*ATTRIBUTES, *FOCUS), 1),
            least={},
            most=_CEILINGS | dict.fromkeys(sheet.traits, HIGHEST_TRAIT),
            prices={"focus": 8} | dict.fromkeys(ungrouped, ABILITY_FREEBIES),
            power_points=_purses(sheet),
            power_point_price=None,
            renown=0,
            renown_keys=(),
            freebies=17,
            charges={
                keyword("Merits"): _points(sheet, merits.MERITS),
                keyword("Flaws"): -min(_points(sheet, merits.FLAWS), MOST_FROM_FLAWS),
            },
        )

    def choices(self, sheet: Sheet, library: Library) -> dict[str, tuple[str, ...]]:
        styles = tuple(style.name for style in library.styles)
        return {FAVORITE: ATTACKS, ARMED_STYLE: styles, "nature": (), "demeanor": ()}

    def purse(self, maneuver: Maneuver) -> str:
        return self.traits.label(maneuver.technique)

    def price(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> int | None:
        """Once play has begun, any style's maneuvers can be learned from a mentor."""
        if not maneuver.suits(sheet):
            return None
        if maneuver.everyone:
            return 0
        prices = _in_own_style(sheet, maneuver, library)
        if not prices and not sheet.draft:
            styles = filter(None, map(library.style, maneuver.power_points))
            prices = [maneuver.power_points[s.name] for s in styles if _has_mentor(sheet, s)]
        if not prices:
            return None
        discount = 0
        if maneuver.technique == key(sheet.details.get(FAVORITE, "")):
            discount += 1
        if is_restricted(sheet, maneuver):
            discount += 1
        return max(min(1, *prices), min(prices) - discount)

    def dot_price(self, sheet: Sheet, key: str, *, taught: bool) -> int | None:
        if key in _POOLS:
            return max(1, sheet.pools[key])
        trait, now = _TRAITS.get(key), sheet.rating(key)
        section = trait.section if trait else free_section(key)
        if section in ("", "backgrounds"):
            return None
        if trait in ATTRIBUTES or trait in FOCUS:
            return max(1, now) * (8 if trait in FOCUS else 4)
        price = 2 * now or NEW_ABILITY
        is_halved = section == "techniques" and merits.DEDICATED in sheet.entries(merits.MERITS)
        return ceil(price / 2) if is_halved else price

    def point_price(self, *, taught: bool) -> int:
        """Power Points are not for sale: each dot brings its own."""
        return 0

    def needs_teacher(self, sheet: Sheet, maneuver: Maneuver, library: Library) -> bool:
        """A new style needs a mentor (B40)."""
        return not (maneuver.everyone or _in_own_style(sheet, maneuver, library))

    def ceiling(self, key: str) -> int | None:
        return HIGHEST_TRAIT if free_section(key) else _CEILINGS.get(key)

    def problems(self, sheet: Sheet, library: Library, *, new: bool) -> list[Remark]:
        problems = [*_of_styles(sheet, library), *_of_merits(sheet)]
        if (favorite := sheet.details.get(FAVORITE)) and key(favorite) not in map(key, ATTACKS):
            text = msg("{favorite} is no attack", favorite=favorite)
            fix = msg("Take {attacks}", attacks=either(map(named, ATTACKS)))
            problems.append(Remark(text, fix, FAVORITE))
        if sheet.combos or sheet.team_combos:
            problems.append(Remark(msg("This game has no combos"), msg("Drop them")))
        if not new:  # a new character's are in the audit's own budgets
            return problems + self._overdrawn(sheet, library)
        if not sheet.style:
            problems.append(Remark(msg("There is no style"), msg("Choose one"), "style"))
        for maneuver in _known(sheet, library):
            is_taught = self.price(sheet, maneuver, library) is not None and not maneuver.everyone
            if is_taught and not _in_own_style(sheet, maneuver, library):
                text = msg(
                    "{maneuver} belongs to {styles}",
                    maneuver=named(maneuver.name),
                    styles=either(map(named, maneuver.power_points)),
                )
                problems.append(
                    Remark(text, msg("A new warrior learns only their own style"), maneuver.name)
                )
        return problems

    def notes(self, sheet: Sheet, library: Library) -> list[Remark]:
        notes = []
        style = library.style(sheet.style)
        if style and style.restricted and style.name not in merits.TEACHERS:
            notes.append(needs_approval(named(style.name)))
        if FAVORITE not in sheet.details:
            text = msg("There is no favorite attack")
            notes.append(Remark(text, msg("One makes its maneuvers cheaper")))
        if (flaws := _points(sheet, merits.FLAWS)) > MOST_FROM_FLAWS:
            text = msg("Flaws of {n} points give back only {most}", n=flaws, most=MOST_FROM_FLAWS)
            notes.append(Remark(text))
        for maneuver in _known(sheet, library):
            if maneuver.speed == "none":
                text = msg("{maneuver} has no figures", maneuver=named(maneuver.name))
                notes.append(Remark(text, msg("A pack can give them")))
            elif maneuver.is_learned and not maneuver.power_points:
                price = chart_price(maneuver)
                text = msg(
                    "The chart prices {maneuver} at {price} ({working})",
                    maneuver=named(maneuver.name),
                    price=total(price),
                    working=spell(price),
                )
                notes.append(Remark(text, msg("It needs the storyteller's approval")))
        return notes

    def _overdrawn(self, sheet: Sheet, library: Library) -> list[Remark]:
        spent: Counter[str] = Counter()
        for maneuver in _known(sheet, library):
            spent[self.purse(maneuver)] += self.price(sheet, maneuver, library) or 0
        problems = []
        for purse, points in spent.items():
            if points > (has := _purses(sheet).get(purse, 0)):
                text = plural(
                    "{technique} maneuvers take {n} Power Point, and there are {available}",
                    "{technique} maneuvers take {n} Power Points, and there are {available}",
                    points,
                    technique=named(purse),
                    available=has,
                )
                fix = msg("Raise {technique}, or drop one", technique=named(purse))
                problems.append(Remark(text, fix))
        return problems


def _in_own_style(sheet: Sheet, maneuver: Maneuver, library: Library) -> list[int]:
    """Its prices for a new character. An armed style adds only its weapon maneuvers."""
    if not maneuver.power_points:
        return [total(chart_price(maneuver))]
    styles = [sheet.style]
    armed = library.style(sheet.details.get(ARMED_STYLE, ""))
    if armed and maneuver.technique == "melee":
        styles.append(armed.name)
    own = [price for style, price in maneuver.power_points.items() if style in styles]
    return own or [price for style, price in maneuver.power_points.items() if style == "Any"]


def _has_mentor(sheet: Sheet, style: Style) -> bool:
    return not style.restricted or merits.TEACHERS.get(style.name) in sheet.entries(merits.MERITS)


def _of_styles(sheet: Sheet, library: Library) -> list[Remark]:
    armed = sheet.details.get(ARMED_STYLE, "")
    problems = []
    for style in filter(None, map(library.style, (sheet.style, armed))):
        if style.name in merits.TEACHERS and not _has_mentor(sheet, style):
            merit = named(merits.TEACHERS[style.name])
            text = msg("{style} needs the merit {merit}", style=named(style.name), merit=merit)
            problems.append(Remark(text, msg("Take another style"), "style"))
    if armed and not library.style(armed):
        text = msg('There is no style "{name}"', name=armed)
        problems.append(Remark(text, msg("Take another armed style"), ARMED_STYLE))
    elif armed and not sheet.rating("melee"):
        text = msg("An armed style is for a fighter with Melee")
        problems.append(Remark(text, msg("Take a dot of it"), "melee"))
    return problems


def _of_merits(sheet: Sheet) -> list[Remark]:
    problems = [
        Remark(
            plural(
                "{entry} is listed at {n} point",
                "{entry} is listed at {n} points",
                points,
                entry=named(name),
            ),
            msg("It takes {points}", points=either(offer.points)),
            name,
        )
        for kind in (merits.MERITS, merits.FLAWS)
        for name, points in sheet.entries(kind).items()
        if (offer := merits.by_name(kind).get(name)) and points not in offer.points
    ]
    if all(merit in sheet.entries(merits.MERITS) for merit in merits.EXTRA_BOX):
        text = msg("{merits} cannot be combined", merits=listed(map(named, merits.EXTRA_BOX)))
        problems.append(Remark(text, msg("Drop one"), next(iter(merits.EXTRA_BOX))))
    return problems


def _known(sheet: Sheet, library: Library) -> list[Maneuver]:
    return list(filter(None, map(library.maneuver, sheet.maneuvers)))


def _purses(sheet: Sheet) -> dict[str, int]:
    techniques = (*COMBAT_ABILITIES, *FOCUS, *free_traits(sheet, "techniques"))
    return {t.label: POINTS_A_DOT * sheet.rating(t.key) for t in techniques}


def _points(sheet: Sheet, kind: str) -> int:
    return sum(sheet.entries(kind).values())
