"""What commands give as JSON. Programs rely on these keys: add, but never rename or remove."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec

from sftui.rules.core.cards import Card
from sftui.rules.core.deck import deck_at_table
from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.sheet import AWARDS
from sftui.rules.model.trait import OTHER, SECTIONS, Trait, free_traits
from sftui.store.sheet_teachers import teacher_line
from sftui.store.sheets import SheetFile
from sftui.words.message import Words

if TYPE_CHECKING:
    from sftui.rules.model.rule import Rule
    from sftui.session.play.timeline import Timeline

Json = dict[str, Any]


def printed_cards(file: SheetFile) -> list[Card]:
    """All but the Stunt, which has no figures until the storyteller gives it some."""
    deck = deck_at_table(file.sheet, file.entrant.records, file.ruleset, file.house_rules)
    return [card for card in deck.cards.values() if card.maneuver.kind != "stunt"]


def cards(file: SheetFile) -> Json:
    found = [_card(card) for card in printed_cards(file)]
    deck = deck_at_table(file.sheet, file.entrant.records, file.ruleset, file.house_rules)
    return {
        "name": file.sheet.name,
        "cards": found,
        "no_figures": list(deck.blanks),
        "warnings": list(map(str, file.warnings)),
    }


def sheet(file: SheetFile) -> Json:
    sheet = file.sheet
    traits = file.ruleset.traits.traits_of(sheet)
    sections = {
        section: {
            _trait_name(trait): sheet.rating(trait.key)
            for trait in traits
            if trait.section == section and trait.key in sheet.traits
        }
        for section in SECTIONS
    }
    return {
        "name": sheet.name,
        "ruleset": sheet.ruleset,
        "style": sheet.style or None,
        **{
            pool.key: sheet.pools[pool.key]
            for pool in file.ruleset.pools
            if pool.key in sheet.pools
        },
        **sheet.tallies,
        **sections,
        "maneuvers": list(sheet.maneuvers),
        "combos": [str(combo) for combo in sheet.combos],
        **sheet.lists,
        **sheet.details,
        **{name: value for name, value in _occasional(file).items() if value},
        "warnings": list(map(str, file.warnings)),
    }


def _trait_name(trait: Trait) -> str:
    return trait.label.lower().replace(" ", "_")


def _occasional(file: SheetFile) -> Json:
    """The keys that only some sheets have, shaped as in the file."""
    sheet = file.sheet
    spare = [pool.key for pool in file.ruleset.pools.spare_pools if not pool.is_derived]
    standings = {
        division: {"rank": each.rank, "fights": [f"{b.result} {b.against}" for b in each.bouts]}
        for division, each in sheet.standings.items()
    }
    return {
        "id": sheet.id,
        **{pool: sheet.pools.get(pool) for pool in spare},
        "team_combos": [str(combo) for combo in sheet.team_combos],
        "record": {name: msgspec.structs.asdict(each) for name, each in sheet.records.items()},
        "standing": standings,
        "spent": sheet.spent,
        "ripening": list(sheet.ripening),
        "applied": list(sheet.applied),
        "ledger": [msgspec.to_builtins(purchase) for purchase in sheet.ledger],
        "draft": sheet.draft,
        "prelude": sheet.prelude,
        "trait_groups": {
            _trait_name(trait): trait.group for trait in free_traits(sheet) if trait.group != OTHER
        },
        "also": list(sheet.also),
        "dice": sheet.dice,
        **{kind: list(getattr(sheet, kind)) for kind in AWARDS},
        "teachers": [teacher_line(teacher) for teacher in sheet.teachers],
        "lessons": [msgspec.to_builtins(lesson) for lesson in sheet.lessons],
        "retired": sheet.retired,
        "rival": sheet.rival,
        "pinned": sheet.pinned,
    }


def maneuvers(found: list[Maneuver]) -> Json:
    records = [
        {**msgspec.to_builtins(msgspec.structs.asdict(m)), "automation": m.automation}
        for m in found
    ]
    return {"maneuvers": records, "warnings": []}


def rules(found: Iterable["Rule"], ruleset: str) -> Json:
    """`text` is the whole of a rule. `ruling` is the part of that which is ours."""
    entries = [
        {
            "name": rule.name,
            "text": rule.text,
            "subject": rule.subject,
            "number": rule.number or None,
            "ruling": " ".join(rule.ruling) or None,
            "house_rule": rule.house_rule or None,
            "in_force": not rule.is_off,
        }
        for rule in found
    ]
    return {"ruleset": ruleset, "rules": entries, "warnings": []}


def run(timeline: "Timeline", warnings: Iterable[Words]) -> Json:
    from sftui.session.telling.report import fight_reports  # `cards` starts sooner without sessions

    return {**fight_reports(timeline)[-1], "warnings": list(map(str, warnings))}


def _card(card: Card) -> Json:
    return {
        "name": card.name,
        "speed": card.speed,
        **({"accuracy": card.accuracy} if card.accuracy_terms else {}),
        "damage": card.damage,
        "move": card.move,
        "chi": card.maneuver.chi,
        "willpower": card.maneuver.willpower,
        "automation": card.maneuver.automation,
    }
