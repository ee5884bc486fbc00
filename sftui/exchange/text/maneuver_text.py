"""All that a pack says of a maneuver or a weapon, as text."""

from collections.abc import Iterator, Sequence

from sftui.exchange.text.sheet_text import labelled
from sftui.rules.model import weapons
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.rulesets import ruleset_named
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named, plural
from sftui.words.styled import Line, styled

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
    lines += [labelled(head, ", ".join(map(show, items))) for head, items in facts.items() if items]
    lines += [[(f"• {show(named(rule))}", "")] for rule in m.rules]
    for text in m.reminders:
        reminder = msg("Left to you: {rule}", rule=named(text))
        lines.append(styled(joined(" ", ["•", reminder]), "warning", rule=""))
    return lines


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
