"""A sheet, its cards and a maneuver, as lines of text."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.career.rank import DIVISIONS
from sftui.rules.career.titles import titles_of
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model import weapons
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.natures import ability_words
from sftui.rules.model.sheet import CASH, Sheet, combo_words
from sftui.rules.model.teachers import ROLES, Teacher
from sftui.rules.rulesets import ruleset_named
from sftui.words.columns import cell_len, dots, fit, left, pad, under, wrapped
from sftui.words.homonyms import concept_text, fixture_text, quality_named, record_named
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, plural
from sftui.words.money import dollars
from sftui.words.styled import Line, styled

_MARK_WORDS = {
    Mark.AERIAL: msg("aerial"),
    Mark.CROUCHING: msg("crouching"),
    Mark.HOLD: msg("hold"),
    Mark.ABORT: msg("abort"),
    Mark.DODGES: msg("dodges"),
}
_ABBREVIATED = {"Speed": msg("Spd"), "Damage": msg("Dmg"), "Move": msg("Mov")}
_INITIALS = {"C": msg("C"), "W": msg("W")}
"""Of Chi and Willpower, in a card's cost."""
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
_WEAPON_KINDS = {
    "melee": msg("melee"),
    "fist": msg("fist"),
    "hold": msg("hold"),
    "thrown": msg("thrown"),
    "bow": msg("bow"),
    "gun": msg("gun"),
    "heavy": msg("heavy"),
    "gadget": msg("gadget"),
}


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
    prose = [_labelled(heading, ", ".join(map(show, items))) for heading, items in lists if items]
    for detail, text in sheet.details.items():
        first, *rest = show(detail_words(detail, text)).split("\n")
        prose += [_labelled(detail_label(detail), first), *([(f"  {more}", "")] for more in rest)]
    if sheet.needs_stats and not pools:
        dice = [_labelled(msg("Dice"), str(sheet.dice))] if sheet.dice else []
        return wrapped([*prose, *dice], width)
    lines = [*wrapped([top[:-1]], width), *_attributes(sheet, width), *wrapped(prose, width)]
    # The no-break spaces only kept each rating beside its name while wrapping.
    return [[(text.replace("\u00a0", " "), role) for text, role in line] for line in lines]


def abbreviated(figure_word: str) -> str:
    if figure_word in _ABBREVIATED:
        return show(_ABBREVIATED[figure_word])
    return show(named(figure_word))[:3]


def figure_head(figure_word: str) -> str:
    """In full, unless that would make its column wider than it is in English."""
    word = show(named(figure_word))
    return word if cell_len(word) <= len(figure_word) else abbreviated(figure_word)


def card_lines(cards: list[Card], ruleset: str) -> list[Line]:
    speed, damage, move = map(figure_head, ruleset_named(ruleset).traits.figure_words)
    rolls_to_hit = any(card.accuracy_terms for card in cards)
    words = [speed, show(msg("Accuracy")), damage, move] if rolls_to_hit else [speed, damage, move]
    heads = [f"  {word}" for word in words]
    names = [show(key_words(card.name)) for card in cards]
    width = max(map(cell_len, names))
    costs = left(f"{show(msg('Cost'))} ", 7)
    header = f"{pad(show(msg('Card')), width)}{''.join(heads)}  {costs}{show(msg('Notes'))}"
    lines: list[Line] = [[(header, "muted")]]
    for name, card in zip(names, cards, strict=True):
        aim = [card.accuracy] if rolls_to_hit else []
        figures = [card.speed, *aim, card.damage, card.move if card.move_terms else None]
        row = f"{under(heads, map(figure, figures))}  {left(cost(card), cell_len(costs))}"
        lines.append([(pad(name, width), "card"), (row + ", ".join(card_notes(card)), "")])
    return lines


def figure(value: int | None) -> str:
    return "–" if value is None else str(value)


def cost(card: Card) -> str:
    if not card.cost:
        return ""
    pools = ruleset_named(card.maneuver.ruleset).pools.every_pool
    marks = {pool.key: pool.mark for pool in pools}
    return " ".join(f"{n}{show(_mark(pool, marks.get(pool)))}" for pool, n in card.cost.items())


def _mark(pool: str, its_own: str | None) -> Words:
    initial = pool[0].upper()
    return named(its_own) if its_own else _INITIALS.get(initial, initial)


def card_notes(card: Card) -> list[str]:
    ruleset = ruleset_named(card.maneuver.ruleset)
    notes: list[Words] = [
        ruleset.traits.worded(note) for effect in card.effects if (note := effect.note())
    ]
    if Mark.LETHAL in card.marks:
        notes.append(named(ruleset.wounds.lethal_word))
    if card.reach >= weapons.SIGHT:
        notes.append(msg("in sight"))
    elif card.reach > 1:
        notes.append(msg("range {hexes}", hexes=card.reach))
    notes += [word for mark, word in _MARK_WORDS.items() if mark in card.marks]
    if card.maneuver.reminders:
        notes.append(msg("by hand"))
    return list(dict.fromkeys(map(show, notes)))


def technique_words(record: Maneuver) -> str:
    technique = _trait_name(record.technique)
    return show(msg("Weapon: {technique}", technique=technique) if record.weapon else technique)


def maneuver_lines(maneuver: Maneuver, leads_to: Sequence[str] = ()) -> list[Line]:
    """Everything that a pack says of a maneuver."""
    m, label = maneuver, ruleset_named(maneuver.ruleset).traits.label
    spent = {"energy": m.chi, "effort": m.willpower}
    needs = [joined(" ", [named(label(trait)), n]) for trait, n in m.requires_traits.items()]
    needs += [named(name) for name in (*m.requires_maneuvers, m.merit) if name]
    facts: dict[Words, Sequence[Words]] = {
        msg("Also"): [named(name) for name in m.also] if m.is_learned or m.weapon else [],
        msg("Figures"): [*_figures(m), *_bases(m)] if m.has_card else [],
        msg("Weapon"): _weapon_facts(m) if m.weapon else [],
        msg("Besides"): list(_weapon_extras(m)) if m.weapon else [],
        msg("Cost"): [joined(" ", [n, named(label(pool))]) for pool, n in spent.items() if n],
        msg("Needs"): needs,
        msg("Leads to"): [named(name) for name in leads_to],
        msg("Power Points"): [
            joined(" ", [named(style), n]) for style, n in m.power_points.items()
        ],
        msg("Our ruling"): [named(m.ruling)] if m.ruling else [],
    }
    lines = [styled(named(m.help))] if m.help else []
    lines += [
        _labelled(head, ", ".join(map(show, items))) for head, items in facts.items() if items
    ]
    lines += [[(f"• {show(named(rule))}", "")] for rule in m.rules]
    for text in m.reminders:
        reminder = msg("Left to you: {rule}", rule=named(text))
        lines.append(styled(joined(" ", ["•", reminder]), "warning", rule=""))
    return lines


def _labelled(label: Words, text: str) -> Line:
    return [(f"{show(label)} ", "muted"), (text, "")]


def _trait_name(key: str) -> Words:
    return named(key.partition(":")[2] or key.replace("_", " ").title())


def _bases(m: Maneuver) -> Iterator[Words]:
    """The Traits of each figure that does not start from its Technique's usual ones."""
    traits = ruleset_named(m.ruleset).traits
    bases = (m.speed_traits, m.damage_traits, m.move_traits)
    for figure, base in zip(traits.figure_words, bases, strict=True):
        if base:
            labels = joined(" + ", [named(traits.label(trait)) for trait in base])
            yield msg("{figure} from {traits}", figure=named(figure), traits=labels)


def _figures(m: Maneuver) -> list[Words]:
    if m.speed == "none":
        return [msg("blank, until a pack fills them in")]
    ruleset = ruleset_named(m.ruleset)
    speed, damage, move = ruleset.traits.figure_words
    aim = {} if ruleset.attacks.rolls_once_a_hit else {keyword("Accuracy"): m.accuracy}
    return [
        msg("{figure} none", figure=named(word))
        if value == "none"
        else joined(" ", [named(word), value])
        for word, value in {speed: m.speed, **aim, damage: m.damage, move: m.move}.items()
    ]


def _weapon_facts(record: Maneuver) -> list[Words]:
    weapon, (hexes, traits) = weapons.build(record), weapons.range_of(record)
    facts = [_WEAPON_KINDS[weapon.kind], plural("{n} hand", "{n} hands", weapon.hands)]
    if hexes >= weapons.SIGHT:
        return [*facts, msg("range as far as sight")]
    reach = [_trait_name("strength" if trait == "might" else trait) for trait in traits]
    if hexes > 0 or not traits:
        reach.insert(0, str(hexes))
    return [*facts, msg("range {hexes}", hexes=joined(" + ", reach))]


def _weapon_extras(record: Maneuver) -> Iterator[Words]:
    weapon, ruleset = weapons.build(record), ruleset_named(record.ruleset)
    if weapon.punches == "basic":
        yield msg("adds to basic Punches")
    elif weapon.punches == "all":
        yield msg("adds to Punches")
    if weapon.block_soak and weapon.soak_against:
        yield msg(
            "+{soak} Soak on a Block or Parry against {kind} weapons",
            soak=weapon.block_soak,
            kind=named(weapon.soak_against),
        )
    elif weapon.block_soak:
        yield msg("+{soak} Soak on a Block or Parry", soak=weapon.block_soak)
    if weapon.disarm_dice:
        yield plural("+{n} die to Disarm", "+{n} dice to Disarm", weapon.disarm_dice)
    if weapon.grab_dice is not None:
        yield plural("Grabs for {n} die", "Grabs for {n} dice", weapon.grab_dice)
    if weapon.trips:
        yield msg("can Trip")
    if weapon.throw_cost:
        effort = named(ruleset.traits.label("effort"))
        yield msg("can be thrown for {cost} {pool}", cost=weapon.throw_cost, pool=effort)
    elif weapon.throw_cost is not None:
        yield msg("can be thrown")
    if weapon.backlash:
        yield msg(
            "an untrained {botch} costs {levels} {track}",
            botch=named(ruleset.dice.botch_word),
            levels=weapon.backlash,
            track=named(ruleset.traits.label("vitality")),
        )
    if weapon.radius:
        yield msg("radius {hexes}", hexes=weapon.radius)
    if weapon.shots and weapon.reloads:
        yield plural(
            "{n} shot, then a turn to reload", "{n} shots, then a turn to reload", weapon.shots
        )
    elif weapon.shots:
        yield plural("{n} shot", "{n} shots", weapon.shots)
    if weapon.bladed:
        yield msg("bladed")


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
