"""A sheet, its cards and a maneuver, as lines of text."""

from collections.abc import Sequence

from rich.cells import cell_len

from sftui.rules.basics.names import count
from sftui.rules.core.cards import Card
from sftui.rules.core.effect import Mark
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model import weapons
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.store.sheet_lists import written
from sftui.words.columns import dots, fit, pad, wrapped
from sftui.words.styled import Line

_MARK_WORDS = {
    Mark.AERIAL: "aerial",
    Mark.CROUCHING: "crouching",
    Mark.HOLD: "hold",
    Mark.ABORT: "abort",
    Mark.DODGES: "dodges",
}


def sheet_title(sheet: Sheet) -> str:
    return f"{sheet.name} · {sheet.style}" if sheet.style else sheet.name


def sheet_lines(
    sheet: Sheet, ruleset: Ruleset, width: int, pools: dict[str, int] | None = None
) -> list[Line]:
    """What matters in a fight comes first. `pools` is what is left of each, if that is known."""
    left = pools or ruleset.full_pools(sheet)
    top: Line = []
    for pool in (p for p in ruleset.every_pool if p.key in pools) if pools else ruleset.pools:
        full = sheet.pools.get(pool.key)
        if full is not None or left[pool.key]:
            figure = f"{left[pool.key]}/{full}" if pools and full is not None else left[pool.key]
            top += [(f"{pool.label}\u00a0", "muted"), (f"{figure}", "name"), ("  ", "")]

    def rated(section: str) -> list[tuple[str, int]]:
        traits = [trait for trait in ruleset.traits_of(sheet) if trait.section == section]
        return [(t.label, sheet.rating(t.key)) for t in traits if sheet.rating(t.key)]

    lists = {
        ruleset.heading("techniques"): [
            f"{label}\u00a0{rating}" for label, rating in rated("techniques")
        ],
        "Maneuvers": list(sheet.maneuvers),
        "Combos": [str(combo) for combo in sheet.combos],
        "Team combos": [str(combo) for combo in sheet.team_combos],
        **{kind.label: written(sheet.entries(kind.key)) for kind in ruleset.lists},
        "Abilities": [f"{label}\u00a0{rating}" for label, rating in rated("abilities")],
        "Backgrounds": [f"{label}\u00a0{rating}" for label, rating in rated("backgrounds")],
        "Record": [f"{ruleset.label(tally)}\u00a0{n}" for tally, n in sheet.tallies.items()],
    }
    prose: list[Line] = [
        [(f"{heading} ", "muted"), (", ".join(items), "")]
        for heading, items in lists.items()
        if items
    ]
    for detail, text in sheet.details.items():
        first, *rest = text.split("\n")
        prose += [
            [(f"{detail.replace('_', ' ').capitalize()} ", "muted"), (first, "")],
            *([(f"  {x}", "")] for x in rest),
        ]
    lines = [*wrapped([top[:-1]], width), *_attributes(sheet, width), *wrapped(prose, width)]
    # The no-break spaces only kept each rating beside its name while wrapping.
    return [[(text.replace("\u00a0", " "), role) for text, role in line] for line in lines]


def card_lines(cards: list[Card], ruleset: str) -> list[Line]:
    speed, damage, move = ruleset_named(ruleset).figure_words
    aim = "Accuracy  " * any(card.accuracy_terms for card in cards)
    width = max(cell_len(card.name) for card in cards) + 2
    lines: list[Line] = [
        [(f"{pad('Card', width)}{speed}  {aim}{damage}  {move}  Cost   Notes", "muted")]
    ]
    for card in cards:
        figures = (
            f"{card.speed:>{len(speed)}}  {f'{figure(card.accuracy):>8}  ' * bool(aim)}"
            f"{figure(card.damage):>{len(damage)}}  "
            f"{figure(card.move if card.move_terms else None):>{len(move)}}  "
        )
        notes = ", ".join(card_notes(card))
        lines.append([(pad(card.name, width), "card"), (f"{figures}{cost(card):<7}{notes}", "")])
    return lines


def figure(value: int | None) -> str:
    return "–" if value is None else str(value)


def cost(card: Card) -> str:
    if not card.cost:
        return ""
    marks = {pool.key: pool.mark for pool in ruleset_named(card.maneuver.ruleset).every_pool}
    return " ".join(f"{n}{marks.get(pool) or pool[0].upper()}" for pool, n in card.cost.items())


def card_notes(card: Card) -> list[str]:
    ruleset = ruleset_named(card.maneuver.ruleset)
    notes = [ruleset.worded(note) for effect in card.effects if (note := effect.note())]
    notes += [ruleset.lethal_word] * (Mark.LETHAL in card.marks)
    if card.reach > 1:
        notes.append("in sight" if card.reach >= weapons.SIGHT else f"range {card.reach}")
    notes += [word for mark, word in _MARK_WORDS.items() if mark in card.marks]
    return list(dict.fromkeys(notes + ["by hand"] * bool(card.maneuver.reminders)))


def technique_words(record: Maneuver) -> str:
    technique = record.technique.replace("_", " ").title()
    return f"Weapon: {technique}" if record.weapon else technique


def maneuver_lines(maneuver: Maneuver, leads_to: Sequence[str] = ()) -> list[Line]:
    """Everything that a pack says of a maneuver."""
    m, label = maneuver, ruleset_named(maneuver.ruleset).label
    costs = [
        f"{n} {pool}" for pool, n in ((label("energy"), m.chi), (label("effort"), m.willpower)) if n
    ]
    needs = [f"{label(trait)} {n}" for trait, n in m.requires_traits.items()]
    facts = {
        "Also": ", ".join(m.also) if m.is_learned or m.weapon else "",
        "Figures": _figures(m) if m.has_card else "",
        **(_weapon_facts(m) if m.weapon else {}),
        "Cost": ", ".join(costs),
        "Needs": ", ".join([*needs, *m.requires_maneuvers, *filter(None, [m.merit])]),
        "Leads to": ", ".join(leads_to),
        "Power Points": ", ".join(f"{style} {n}" for style, n in m.power_points.items()),
        "Our ruling": m.ruling,
    }
    lines: list[Line] = [
        [(f"{head} ", "muted"), (text, "")] for head, text in facts.items() if text
    ]
    lines[:0] = [[(m.help, "")]] * bool(m.help)
    lines += [[(f"• {rule}", "")] for rule in m.rules]
    return lines + [[("• Left to you: ", "warning"), (text, "")] for text in m.reminders]


def _figures(m: Maneuver) -> str:
    ruleset = ruleset_named(m.ruleset)
    if m.speed == "none":
        return "blank, until a pack fills them in"
    accuracy = "" if ruleset.rolls_once_a_hit else f", Accuracy {m.accuracy}"
    return ruleset.worded(f"Speed {m.speed}{accuracy}, Damage {m.damage}, Move {m.move}")


def _weapon_facts(record: Maneuver) -> dict[str, str]:
    weapon, (hexes, traits) = weapons.build(record), weapons.range_of(record)
    reach = [str(hexes)] * (hexes > 0 or not traits)
    reach += [trait.replace("might", "strength").replace("_", " ").title() for trait in traits]
    against = f" against {weapon.soak_against} weapons" if weapon.soak_against else ""
    cost = f" for {weapon.throw_cost} Willpower" if weapon.throw_cost else ""
    extras = {
        f"adds to {'basic ' * (weapon.punches == 'basic')}Punches": weapon.punches != "none",
        f"+{weapon.block_soak} Soak on a Block or Parry{against}": weapon.block_soak,
        f"+{count(weapon.disarm_dice, 'die', 'dice')} to Disarm": weapon.disarm_dice,
        f"Grabs for {count(weapon.grab_dice or 0, 'die', 'dice')}": weapon.grab_dice is not None,
        f"can be thrown{cost}": weapon.throw_cost is not None,
        f"an untrained botch costs {weapon.backlash} Health": weapon.backlash,
        f"radius {weapon.radius}": weapon.radius,
        count(weapon.shots, "shot") + ", then a turn to reload" * weapon.reloads: weapon.shots,
        "bladed": weapon.bladed,
    }
    return {
        "Weapon": f"{weapon.kind}, {count(weapon.hands, 'hand')}, range "
        + ("as far as sight" if hexes >= weapons.SIGHT else " + ".join(reach)),
        "Besides": ruleset_named(record.ruleset).worded(
            ", ".join(text for text, applies in extras.items() if applies)
        ),
    }


def _attributes(sheet: Sheet, width: int) -> list[Line]:
    """Three columns, with as much of each name as there is room for."""
    traits = [t for t in ruleset_named(sheet.ruleset).traits if t.section == "attributes"]
    column = min(width // 3, 22)
    label = 13 if column >= 20 else 4
    rows: list[Line] = [[], [], []]
    for number, trait in enumerate(traits):
        rating = sheet.rating(trait.key)
        shown = dots(rating) if label + max(rating, 5) < column else [(str(rating), "dot")]
        rows[number % 3] += fit([(trait.label[: label - 1].ljust(label), "muted"), *shown], column)
    return rows
