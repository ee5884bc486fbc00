"""What a fight's house rules make of a sheet, which may have been written under others."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import structs

from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, listed, msg, named, plural

if TYPE_CHECKING:
    from sftui.rules.core.ruleset import Ruleset

DROP_IT = msg("Drop it, or change the table's house rules")


def idle_traits(ruleset: Ruleset, in_force: frozenset[str]) -> dict[str, str]:
    """The Traits of house rules that are off, each with its rule."""
    return {
        t.key: t.house_rule for t in ruleset.traits if t.house_rule and t.house_rule not in in_force
    }


def barred_traits(
    sheet: Sheet, ruleset: Ruleset, in_force: frozenset[str]
) -> list[tuple[str, Words]]:
    """Each Trait that a sheet has and a house rule takes out of the game, with the reason."""
    return [
        (t.key, msg("{trait} is barred by the house rule {rule}", trait=named(t.label), rule=rule))
        for t in ruleset.traits
        if (rule := t.barred_by) in in_force and sheet.rating(t.key)
    ]


def as_played(
    sheet: Sheet, records: Mapping[str, Maneuver], in_force: frozenset[str], idle: Mapping[str, str]
) -> Sheet:
    """With what the house rules lend to everyone, and without the dots in `idle` Traits."""
    if not idle.keys().isdisjoint(sheet.traits):
        traits = {trait: dots for trait, dots in sheet.traits.items() if trait not in idle}
        sheet = structs.replace(sheet, traits=traits)
    if in_force and not sheet.guest:
        lent = [name for name, m in records.items() if m.house_rule in in_force and m.is_lent]
        sheet = structs.replace(sheet, maneuvers=(*sheet.maneuvers, *lent)) if lent else sheet
    return sheet


def with_card_in_play(sheet: Sheet, card: Maneuver | None) -> Sheet:
    """A card that was only being tried sees the turn out, even if a ruling has taken it away."""
    if card is None or not card.is_special or card.name in sheet.maneuvers:
        return sheet
    return structs.replace(sheet, maneuvers=(*sheet.maneuvers, card.name))


def left_out(
    sheet: Sheet, records: Mapping[str, Maneuver], ruleset: Ruleset, in_force: frozenset[str]
) -> list[Words]:
    """Why each part of a sheet that the house rules leave out is left out."""
    unused: dict[str, list[str]] = {}
    for trait, rule in idle_traits(ruleset, in_force).items():
        if sheet.rating(trait):
            unused.setdefault(rule, []).append(ruleset.traits.label(trait))
    reasons: list[Words] = [
        plural(
            "{traits} counts only under the house rule {rule}",
            "{traits} count only under the house rule {rule}",
            len(labels),
            traits=listed(map(named, labels)),
            rule=rule,
        )
        for rule, labels in unused.items()
    ]
    known = (records[name] for name in sheet.maneuvers if name in records)
    reasons += [reason for _, reason in barred_traits(sheet, ruleset, in_force)]
    return reasons + [reason for m in known if (reason := m.absence(in_force))]
