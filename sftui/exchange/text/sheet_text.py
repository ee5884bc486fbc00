"""A sheet as text."""

from collections.abc import Sequence

from msgspec import structs

from sftui.rules.career.rank import DIVISIONS
from sftui.rules.career.titles import titles_of
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.natures import ability_words
from sftui.rules.model.sheet import CASH, Sheet, combo_words
from sftui.rules.model.teachers import ROLES, Teacher
from sftui.rules.rulesets import ruleset_named
from sftui.words.columns import dots, fit, left, wrapped
from sftui.words.homonyms import concept_text, fixture_text, quality_named, record_named
from sftui.words.language import show
from sftui.words.message import Words, joined, msg, named, plural
from sftui.words.money import dollars
from sftui.words.styled import Line

_DETAILS = {
    "style": msg("Style"),
    "rules": msg("Rules"),
    "player": msg("Player"),
    "concept": msg("Concept"),
    "signature": msg("Signature"),
    "school": msg("School"),
    "team": msg("Team"),
    "stable": msg("Stable"),
    "chronicle": msg("Chronicle"),
    "notes": msg("Notes"),
    "role": msg("Role"),
    "element": msg("Element"),
    "former_style": msg("Former style"),
    "weapon": msg("Weapon"),
    "companion": msg("Companion"),
    "temperament": msg("Temperament"),
    "natural_abilities": msg("Natural abilities"),
    "division": msg("Division"),
    "part": msg("Part"),
    "faction": msg("Faction"),
    "attitude": msg("Attitude"),
    "nature": msg("Nature"),
    "demeanor": msg("Demeanor"),
    "favorite_attack": msg("Favorite attack"),
    "armed_style": msg("Armed style"),
}
ROLE_HEADINGS = dict(
    zip(ROLES, (msg("Sensei"), msg("Manager"), msg("Staff"), msg("Learns from")), strict=True)
)
_CHOSEN = ("role", "part", "element", "favorite_attack", "armed_style")
"""The details whose value is picked from the rules' own, and not written by the player."""


def sheet_title(sheet: Sheet) -> str:
    return f"{sheet.name} · {show(named(sheet.style))}" if sheet.style else sheet.name


def under_the_name(name: Words, sheet: Sheet) -> Sheet:
    """A stock opponent's sheet as the reader calls it. It is to be printed, and never stored."""
    return structs.replace(sheet, name=show(name))


def detail_words(detail: str, value: str) -> Words:
    if detail == "weapon":
        return record_named(value)
    if detail == "concept":
        return concept_text(value)
    if detail == "natural_abilities":
        return ability_words(value)
    if detail == "division" and value in DIVISIONS:
        return named(value.title())
    return named(value) if detail in _CHOSEN else value


def line_words(sheet: Sheet) -> Words:
    return detail_words("concept", sheet.line)


def detail_label(detail: str) -> Words:
    return _DETAILS.get(detail) or detail.replace("_", " ").capitalize()


def entry_words(sheet: Sheet, kind: str) -> list[Words]:
    """One of a sheet's lists, such as its merits, with the points of each."""
    entries = sheet.entries(kind).items()
    return [joined(" ", [entry_named(kind, name), points or ""]) for name, points in entries]


def entry_named(kind: str, name: str) -> Words:
    """Short is a kick among those that are mastered, and a flaw among the flaws."""
    return quality_named(name) if kind == "flaws" else named(name)


def career_lists(sheet: Sheet) -> list[tuple[Words, list[Words]]]:
    """Cash, titles, prizes and teachers: only those that the sheet has."""
    lists: list[tuple[Words, list[Words]]] = [
        (msg("Cash"), [dollars(sheet.tallies[CASH])] if CASH in sheet.tallies else []),
        (msg("Titles"), titles_of(sheet)),
        (msg("Trophies"), [*map(fixture_text, sheet.trophies)]),
        (msg("Scrolls"), [*map(named, sheet.scrolls)]),
        (msg("Study with"), [*map(fixture_text, sheet.studies)]),
    ]
    for role, heading in ROLE_HEADINGS.items():
        lists.append((heading, [_teacher(each) for each in sheet.teachers if each.role == role]))
    return [(heading, items) for heading, items in lists if items]


def subject_words(teacher: Teacher) -> list[Words]:
    return [joined(" ", [named(name), dots or ""]) for name, dots in teacher.teaches.items()]


def _teacher(teacher: Teacher) -> Words:
    dice = plural("{n} die", "{n} dice", teacher.dice) if teacher.dice else ""
    about = joined(", ", [dice, *subject_words(teacher)])
    return msg("{name} ({about})", name=teacher.name, about=about) if about else teacher.name


def sheet_lines(
    sheet: Sheet, ruleset: Ruleset, width: int, pools: dict[str, int] | None = None
) -> list[Line]:
    """What matters in a fight comes first. `pools` is what is left of each, if that is known."""
    now = pools or ruleset.pools.full_pools(sheet)
    top: Line = []
    for pool in (p for p in ruleset.pools.every_pool if p.key in pools) if pools else ruleset.pools:
        full = sheet.pools.get(pool.key)
        if full is not None or now[pool.key]:
            figure = f"{now[pool.key]}/{full}" if pools and full is not None else now[pool.key]
            top += [
                (f"{show(named(pool.label))}\u00a0", "muted"),
                (f"{figure}", "name"),
                ("  ", ""),
            ]

    def rating(label: str, n: int) -> Words:
        return f"{show(named(label))}\u00a0{n}"

    def rated(section: str) -> list[Words]:
        traits = [trait for trait in ruleset.traits.traits_of(sheet) if trait.section == section]
        return [rating(t.label, sheet.rating(t.key)) for t in traits if sheet.rating(t.key)]

    lists: list[tuple[Words, Sequence[Words]]] = [
        (named(ruleset.traits.heading("techniques")), rated("techniques")),
        (msg("Maneuvers"), [named(maneuver) for maneuver in sheet.maneuvers]),
        (msg("Combos"), [combo_words(combo) for combo in sheet.combos]),
        (msg("Team combos"), [combo_words(combo) for combo in sheet.team_combos]),
        *((named(kind.label), entry_words(sheet, kind.key)) for kind in ruleset.traits.lists),
        (msg("Abilities"), rated("abilities")),
        (msg("Backgrounds"), rated("backgrounds")),
        (
            msg("Record"),
            [
                rating(ruleset.traits.label(tally), n)
                for tally, n in sheet.tallies.items()
                if tally != CASH
            ],
        ),
        *career_lists(sheet),
    ]
    prose = [labelled(heading, ", ".join(map(show, items))) for heading, items in lists if items]
    for detail, text in sheet.details.items():
        first, *rest = show(detail_words(detail, text)).split("\n")
        prose += [labelled(detail_label(detail), first), *([(f"  {more}", "")] for more in rest)]
    if sheet.needs_stats and not pools:
        dice = [labelled(msg("Dice"), str(sheet.dice))] if sheet.dice else []
        return wrapped([*prose, *dice], width)
    lines = [*wrapped([top[:-1]], width), *_attributes(sheet, width), *wrapped(prose, width)]
    # The no-break spaces only kept each rating beside its name while wrapping.
    return [[(text.replace("\u00a0", " "), role) for text, role in line] for line in lines]


def labelled(label: Words, text: str) -> Line:
    return [(f"{show(label)} ", "muted"), (text, "")]


def _attributes(sheet: Sheet, width: int) -> list[Line]:
    """Three columns, with as much of each name as there is room for."""
    traits = [t for t in ruleset_named(sheet.ruleset).traits if t.section == "attributes"]
    column = min(width // 3, 22)
    label = 13 if column >= 20 else 4
    rows: list[Line] = [[], [], []]
    for number, trait in enumerate(traits):
        rating = sheet.rating(trait.key)
        shown = dots(rating) if label + max(rating, 5) < column else [(str(rating), "dot")]
        whole = show(named(trait.label))
        name = left(whole[: label - 1], label)
        if 15 <= column < 20:  # whole names come before dots
            name, shown = f"{whole[:12]} ", [(str(rating), "dot")]
        rows[number % 3] += fit([(name, "muted"), *shown], column)
    return rows
