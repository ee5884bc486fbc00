"""Working a fan maneuver out from what is known at the table: a name, and a paper card."""

import re
from collections import Counter
from collections.abc import Mapping

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key
from sftui.rules.basics.sums import Sum, total
from sftui.rules.core.cards import Card, card_of
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.creation.builder import Builder
from sftui.rules.model.fan import FAN
from sftui.rules.model.maneuver import EffectRecord, Maneuver, Style
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.weapons import with_weapon
from sftui.words.message import msg

USUAL_PRICE = 2
"""In Power Points, to any style."""
_ONLY_WITH_DAMAGE = ("knockdown", "hits", "projectile")
_SHORTEST_CLUE = 3
"""In letters: "of" and "do" tell nothing."""


def figures_of(ruleset: Ruleset) -> tuple[str, ...]:
    """Those on this game's cards, in their order."""
    aim = () if ruleset.attacks.rolls_once_a_hit else ("accuracy",)
    return "speed", *aim, "damage", "move"


def techniques_for(builder: Builder, sheet: Sheet) -> list[str]:
    """Those that the game's Special Maneuvers use, and every other that the sheet could have."""
    used = Counter(m.technique for m in builder.library.maneuvers if m.is_special and m.has_card)
    declared = [trait.key for trait in builder.traits(sheet) if trait.section == "techniques"]
    found = dict.fromkeys([*declared, *used])
    return sorted(found, key=lambda each: (each not in used, not sheet.rating(each)))


def likely_technique(builder: Builder, sheet: Sheet, name: str) -> str:
    """The one that the name has in it, or else that of the maneuvers which share a word with it."""
    library, techniques = builder.library, techniques_for(builder, sheet)
    words = _words(name)
    for word in reversed(words):
        meant = {word, *map(key, library.other_names.named("traits", word))}
        for technique in techniques:
            if meant & {key(technique), key(builder.ruleset.traits.label(technique))}:
                return technique
    votes: dict[str, float] = dict.fromkeys(techniques, 0)
    known = [
        (m.technique, {word for each in library.names_of(m) for word in _words(each)})
        for m in library.maneuvers
        if m.technique in votes and m.kind in ("basic", "special")
    ]
    for word in words:
        sharing = [technique for technique, its_words in known if word in its_words]
        for technique in sharing:
            votes[technique] += 1 / len(sharing)
    return max(techniques, key=lambda each: (votes[each], sheet.rating(each)))


def _words(name: str) -> list[str]:
    return [key(word) for word in re.findall(r"\w+", name) if len(word) >= _SHORTEST_CLUE]


def first_draft(builder: Builder, sheet: Sheet, name: str) -> Maneuver:
    """It is open to every style, unless the game has its own way to price it."""
    technique = likely_technique(builder, sheet, name)
    draft = Maneuver(name, technique, book=FAN, ruleset=builder.ruleset.name)
    if builder.price(sheet, draft) is None:
        return structs.replace(draft, power_points={"Any": USUAL_PRICE})
    return draft


def paper_card(builder: Builder, sheet: Sheet, record: Maneuver) -> Card:
    """As its owner would write it down: with what always counts, but with no weapon in hand."""
    passives = builder.deck(with_weapon(sheet, "")).passives
    return card_of(record, sheet, builder.ruleset).modified(passives)


def terms_of(card: Card, figure: str) -> Sum:
    terms: Sum | None = getattr(card, f"{figure}_terms")
    return terms or ()


def unmodified(builder: Builder, sheet: Sheet, record: Maneuver) -> dict[str, int]:
    """What each figure on this fighter's card would be, if its modifier were +0."""
    figures = figures_of(builder.ruleset)
    card = paper_card(builder, sheet, structs.replace(record, **dict.fromkeys(figures, "+0")))
    return {figure: total(terms_of(card, figure)) for figure in figures}


def with_totals(
    builder: Builder, sheet: Sheet, record: Maneuver, totals: Mapping[str, int]
) -> Maneuver:
    """With the modifiers that give this fighter a card with these totals."""
    bases = unmodified(builder, sheet, record)
    return structs.replace(record, **{f: f"{n - bases[f]:+}" for f, n in totals.items()})


def effect_in(record: Maneuver, use: str) -> EffectRecord | None:
    return next((effect for effect in record.effects if effect["use"] == use), None)


def with_effect(record: Maneuver, use: str, effect: EffectRecord | None) -> Maneuver:
    """In place of any that it has of that kind."""
    others = tuple(each for each in record.effects if each["use"] != use)
    return structs.replace(record, effects=(*others, effect) if effect else others)


def usual_effect(builder: Builder, use: str) -> EffectRecord:
    """As most of the game's maneuvers have it: games differ in how far a projectile flies."""
    uses = [e for m in builder.library.maneuvers if (e := effect_in(m, use)) and "when" not in e]
    return max(uses, key=uses.count, default={"use": use})


def completed(record: Maneuver) -> Maneuver:
    """A Block that does nothing else blocks. Effects that could never happen are refused."""
    if record.speed == "none":
        raise InputError(msg("Every card acts at some point: its first figure cannot be none."))
    if record.damage == "none" and any(effect_in(record, use) for use in _ONLY_WITH_DAMAGE):
        raise InputError(msg("With no damage it cannot knock down, hit again or be a projectile."))
    if (record.technique, record.damage, record.effects) == ("block", "none", ()):
        return with_effect(record, "block", {"use": "block"})
    return record


def style_pools(builder: Builder) -> dict[str, str]:
    """Each starting figure that a style has in this game, with the pool that it fills."""
    ruleset = builder.ruleset
    rated = {pool.key for pool in ruleset.pools if not pool.is_derived}
    pools = {"chi": ruleset.traits.role("energy"), "willpower": ruleset.traits.role("effort")}
    return {
        field: pool
        for field, pool in pools.items()
        if pool in rated and any(getattr(style, field) for style in builder.library.styles)
    }


def fan_style(name: str, starts: Mapping[str, int], model: Style | None) -> Style:
    """With no `model`, it may learn only what is open to any style."""
    style = Style(name, starts.get("chi", 0), starts.get("willpower", 0), book=FAN)
    if model is None:
        return style
    return structs.replace(
        style, prices_of=model.name, borrows=model.borrows, restricted=model.restricted
    )
