"""A character sheet on paper. It draws whatever the sheet's ruleset declares."""

from collections.abc import Iterator

from markupsafe import Markup

from sftui.exchange.html.pages import PAPERS, page
from sftui.exchange.text.card_faces import Face
from sftui.exchange.text.sheet_text import career_lists, detail_label, detail_words, entry_words
from sftui.rules.career.rank import division_title
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.core.traits import Trait
from sftui.rules.model.prelude import answers_of
from sftui.rules.model.sheet import Sheet, combo_words
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named, plural

_MOST_DOTS = 20
_BRIEF = 60
"""A detail longer than this goes at the end, and not in the heading."""
_WORDS = {
    "standing": msg("Standing"),
    "cards": msg("Combat Cards"),
    "card": msg("Card"),
    "cost": msg("Cost"),
    "notes": msg("Notes"),
    "prelude": msg("Prelude"),
}
_Rating = tuple[Words, str]
"""A Trait's name, and its dots."""


def sheet_html(sheet: Sheet, ruleset: Ruleset, faces: list[Face], paper: str) -> str:
    return sheets_html([(sheet, ruleset, faces)], paper)


def sheets_html(sheets: list[tuple[Sheet, Ruleset, list[Face]]], paper: str) -> str:
    """Each begins a page."""
    return page(
        "sheet.html",
        title=listed(sheet.name for sheet, _, _ in sheets),
        paper=PAPERS[paper],
        sheets=[Markup(_body(*each)) for each in sheets],  # its template has escaped it
    )


def _body(sheet: Sheet, ruleset: Ruleset, faces: list[Face]) -> str:
    details = _details(sheet, ruleset)
    return page(
        "sheet_body.html",
        title=sheet.name,
        words=_WORDS,
        brief_details=[(label, text) for label, text in details if _is_brief(text)],
        sections=[
            (msg("Attributes"), _grouped(sheet, ruleset, "attributes")),
            (msg("Abilities"), _grouped(sheet, ruleset, "abilities")),
        ],
        columns=[
            (named(ruleset.traits.heading("techniques")), _techniques(sheet, ruleset)),
            (msg("Backgrounds"), _backgrounds(sheet, ruleset)),
        ],
        tallies=_tallies(sheet, ruleset),
        pools=_pools(sheet, ruleset),
        lists=_lists(sheet, ruleset),
        figure_words={word: named(word) for face in faces for word in face.figures},
        cards=[(named(face.name), face, _notes(face)) for face in faces],
        long_details=[(label, text) for label, text in details if not _is_brief(text)],
        prelude=[(topic.label, answer) for topic, answer in answers_of(sheet)],
    )


def _details(sheet: Sheet, ruleset: Ruleset) -> list[tuple[Words, str]]:
    style, rules = show(named(sheet.style)), show(named(ruleset.title))
    details = {"style": style, **sheet.details, "rules": rules}
    return [
        (detail_label(detail), show(detail_words(detail, text)))
        for detail, text in details.items()
        if text
    ]


def _is_brief(text: str) -> bool:
    return "\n" not in text and len(text) <= _BRIEF


def _rating(sheet: Sheet, trait: Trait) -> _Rating:
    rating = sheet.rating(trait.key)
    return named(trait.label), "●" * rating + "○" * (5 - rating) if rating <= 8 else str(rating)


def _grouped(sheet: Sheet, ruleset: Ruleset, section: str) -> dict[Words, list[_Rating]]:
    """A column for each group. A supplement's or a house rule's Trait needs a dot to be there."""
    groups: dict[Words, list[_Rating]] = {}
    for trait in ruleset.traits.traits_of(sheet):
        is_rare = trait.is_supplement or trait.house_rule
        if trait.section == section and (sheet.rating(trait.key) or not is_rare):
            groups.setdefault(named(trait.group), []).append(_rating(sheet, trait))
    return groups


def _techniques(sheet: Sheet, ruleset: Ruleset) -> list[_Rating]:
    """The first group is everyone's, and is listed even with no dots."""
    traits = [trait for trait in ruleset.traits.traits_of(sheet) if trait.section == "techniques"]
    return [_rating(sheet, t) for t in traits if sheet.rating(t.key) or t.group == traits[0].group]


def _backgrounds(sheet: Sheet, ruleset: Ruleset) -> list[_Rating]:
    traits = [trait for trait in ruleset.traits.traits_of(sheet) if trait.section == "backgrounds"]
    return [_rating(sheet, trait) for trait in traits if sheet.rating(trait.key)]


def _tallies(sheet: Sheet, ruleset: Ruleset) -> list[tuple[str, int | str]]:
    labels = {tally: show(named(label)) for tally, label in ruleset.career.tallies.items()}
    return [(label[0].upper() + label[1:], sheet.tallies.get(t, "")) for t, label in labels.items()]


def _pools(sheet: Sheet, ruleset: Ruleset) -> Iterator[tuple[Words, int, Words]]:
    """A box to tick for each point. Those already spent are ticked."""
    for pool in ruleset.pools:
        full, spent = sheet.pools.get(pool.key), sheet.spent.get(pool.key, 0)
        if full is None and not spent:
            continue
        size = spent if full is None else full
        boxes: Words = ("☒" * spent + "☐" * size)[:size]
        if size > _MOST_DOTS:
            boxes = msg("{points} gone", points=spent) if spent else ""
        yield named(pool.label), size, boxes


def _lists(sheet: Sheet, ruleset: Ruleset) -> list[tuple[Words, Words]]:
    records = [
        plural(
            "{division}: {wins} won, {losses} lost, {draws} drawn; {n} knockout scored",
            "{division}: {wins} won, {losses} lost, {draws} drawn; {n} knockouts scored",
            record.knockouts,
            division=division_title(division),
            wins=record.wins,
            losses=record.losses,
            draws=record.draws,
        )
        for division, record in sheet.records.items()
    ]
    return [
        (msg("Special Maneuvers"), joined(", ", map(named, sheet.maneuvers))),
        (msg("Combos"), joined("; ", map(combo_words, sheet.combos))),
        (msg("Team combos"), joined("; ", map(combo_words, sheet.team_combos))),
        *(
            (named(kind.label), joined(", ", entry_words(sheet, kind.key)))
            for kind in ruleset.traits.lists
        ),
        (msg("Record"), joined("; ", records)),
        *((heading, joined(", ", items)) for heading, items in career_lists(sheet)),
    ]


def _notes(face: Face) -> Words:
    return joined(", ", face.notes if face.figures else (msg("with a card"), *face.notes))
