"""A character sheet on paper. It draws whatever the sheet's ruleset declares."""

from sftui.exchange.html.paper import Html, document, tag
from sftui.exchange.text.card_faces import Face
from sftui.rules.core.ruleset import Ruleset, Trait
from sftui.rules.model.sheet import Sheet
from sftui.store.sheet_lists import written

_MOST_DOTS = 20
_BRIEF = 60
"""A detail longer than this goes at the end, and not in the heading."""
_STYLE = """
body { width: 186mm }
h1 { font-size: 20pt; line-height: 1.1; border-bottom: 1mm solid; margin-bottom: 1.5mm }
h2 { font-size: 9.5pt; border-bottom: .4mm solid; margin: 3mm 0 1mm; break-after: avoid }
h3 { font-size: 7.5pt; color: #444; text-transform: uppercase }
.columns { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0 7mm; break-inside: avoid }
.columns > * { min-width: 0 }
.row { display: flex; justify-content: space-between; gap: 2mm }
.row > :last-child { white-space: nowrap }
.dots { font-family: "DejaVu Sans", "Segoe UI Symbol", sans-serif; line-height: 1.2 }
.boxes { font-size: 12pt }
.list { margin-top: 1mm }
.pools { display: flex; gap: 7mm; margin-bottom: 2mm; break-inside: avoid }
.pools > * { flex: 1 }
.label { color: #444 }
table { width: 100%; border-collapse: collapse; font-size: 8.5pt; line-height: 1.2 }
tr { break-inside: avoid; border-bottom: .1mm solid #999 }
th, td { text-align: left; padding: .3mm 2mm .3mm 0; overflow-wrap: normal }
td:first-child { overflow-wrap: break-word; width: 45mm; max-width: 45mm }
th { font-size: 7.5pt; color: #444 }
.figure { text-align: center; width: 15mm }
td.figure { font-weight: bold }
.cost { min-width: 20mm }
.prose p { white-space: pre-wrap; min-height: 1.3em }
"""


def sheet_html(sheet: Sheet, ruleset: Ruleset, faces: list[Face], paper: str) -> str:
    details = {"style": sheet.style, **sheet.details, "rules": ruleset.title}
    details = {name.replace("_", " ").capitalize(): text for name, text in details.items() if text}
    prose = {name: text for name, text in details.items() if "\n" in text or len(text) > _BRIEF}
    brief = [_labelled(name, text) for name, text in details.items() if name not in prose]
    side = {
        ruleset.heading("techniques"): _techniques(sheet, ruleset),
        "Backgrounds": _backgrounds(sheet, ruleset),
        "Standing": _tallies(sheet, ruleset),
    }
    parts = [
        tag("h1", sheet.name),
        tag("div.columns", *brief),
        *_grouped(sheet, ruleset, "attributes"),
        *_grouped(sheet, ruleset, "abilities"),
        tag("div.columns", *(tag("div", tag("h2", h), *rows) for h, rows in side.items() if rows)),
        tag("div.pools", *_pools(sheet, ruleset)),
        *_lists(sheet, ruleset),
        tag("h2", "Combat Cards"),
        _cards(faces),
    ]
    for name, text in prose.items():
        parts += [tag("h2", name), tag("div.prose", *(tag("p", line) for line in text.split("\n")))]
    return document(sheet.name, paper, "11mm", _STYLE, parts)


def _labelled(label: str, text: str) -> Html:
    return tag("p", tag("span.label", f"{label} "), text)


def _rating(sheet: Sheet, trait: Trait) -> Html:
    rating = sheet.rating(trait.key)
    dots = "●" * rating + "○" * (5 - rating) if rating <= 8 else str(rating)
    return tag("p.row", tag("span", trait.label), tag("span.dots", dots))


def _grouped(sheet: Sheet, ruleset: Ruleset, section: str) -> list[Html]:
    """A column for each group. A supplement's or a house rule's Trait needs a dot to be there."""
    groups: dict[str, list[Html]] = {}
    for trait in ruleset.traits_of(sheet):
        is_rare = trait.is_supplement or trait.house_rule
        if trait.section == section and (sheet.rating(trait.key) or not is_rare):
            groups.setdefault(trait.group, []).append(_rating(sheet, trait))
    columns = [tag("div", tag("h3", group), *rows) for group, rows in groups.items()]
    return [tag("h2", section.capitalize()), tag("div.columns", *columns)] * bool(columns)


def _techniques(sheet: Sheet, ruleset: Ruleset) -> list[Html]:
    """The first group is everyone's, and is listed even with no dots."""
    traits = [trait for trait in ruleset.traits_of(sheet) if trait.section == "techniques"]
    return [_rating(sheet, t) for t in traits if sheet.rating(t.key) or t.group == traits[0].group]


def _backgrounds(sheet: Sheet, ruleset: Ruleset) -> list[Html]:
    traits = [trait for trait in ruleset.traits_of(sheet) if trait.section == "backgrounds"]
    return [_rating(sheet, trait) for trait in traits if sheet.rating(trait.key)]


def _tallies(sheet: Sheet, ruleset: Ruleset) -> list[Html]:
    return [
        tag(
            "p.row",
            tag("span", label[0].upper() + label[1:]),
            tag("b", str(sheet.tallies.get(t, ""))),
        )
        for t, label in ruleset.tallies.items()
    ]


def _pools(sheet: Sheet, ruleset: Ruleset) -> list[Html]:
    """A box to tick for each point. Those already spent are ticked."""
    columns = []
    for pool in ruleset.pools:
        full, spent = sheet.pools.get(pool.key), sheet.spent.get(pool.key, 0)
        if full is None and not spent:
            continue
        size = spent if full is None else full
        boxes = ("☒" * spent + "☐" * size)[:size]
        if size > _MOST_DOTS:
            boxes = f"{spent} gone" if spent else ""
        columns.append(tag("div", tag("h2", f"{pool.label} {size}"), tag("p.dots.boxes", boxes)))
    return columns


def _lists(sheet: Sheet, ruleset: Ruleset) -> list[Html]:
    records = [
        f"{division}: {r.wins} won, {r.losses} lost, {r.draws} drawn, {r.knockouts} by knockout"
        for division, r in sheet.records.items()
    ]
    lists = {
        "Special Maneuvers": ", ".join(sheet.maneuvers),
        "Combos": "; ".join(map(str, sheet.combos)),
        "Team combos": "; ".join(map(str, sheet.team_combos)),
        **{kind.label: ", ".join(written(sheet.entries(kind.key))) for kind in ruleset.lists},
        "Record": "; ".join(records),
    }
    return [tag("p.list", tag("b", f"{name} "), text) for name, text in lists.items() if text]


def _cards(faces: list[Face]) -> Html:
    words = dict.fromkeys(word for face in faces for word in face.figures)
    heads = [tag("th.figure", word) for word in words]
    head = tag("tr", tag("th", "Card"), *heads, tag("th.cost", "Cost"), tag("th", "Notes"))
    rows = [
        tag(
            "tr",
            tag("td", face.name),
            *(tag("td.figure", face.figures.get(word, "")) for word in words),
            tag("td", face.cost),
            tag("td", ", ".join(face.notes if face.figures else ("with a card", *face.notes))),
        )
        for face in faces
    ]
    return tag("table", tag("thead", head), tag("tbody", *rows))
