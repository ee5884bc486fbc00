"""Combat Cards to cut out. Nine of poker size fit both A4 and Letter, and a card sleeve."""

from itertools import accumulate

from rich.cells import cell_len

from sftui.exchange.html.paper import Html, document, tag
from sftui.exchange.text.card_faces import Face
from sftui.rules.model.sheet import Sheet

_TO_A_PAGE = 9
# The characters in a line and the lines in a card's text, for each size of type.
_ROOM = {"large": (36, 14), "medium": (44, 17), "small": (49, 20)}
_STYLE = """
.page { display: grid; grid-template-columns: repeat(3, 63mm); grid-auto-rows: 88mm;
  break-inside: avoid }
.page + .page { break-before: page }
.card { display: flex; flex-direction: column; gap: 1.3mm; padding: 3.5mm; overflow: hidden;
  border: .1mm dashed #777 }
.card h2 { font-size: 11pt; line-height: 1.1; border-bottom: .7mm solid; padding-bottom: 1mm }
.card h2.long { font-size: 8.5pt }
.kind { display: flex; justify-content: space-between; gap: 2mm; font-size: 8pt }
.figures { display: flex; gap: 1.5mm; text-align: center }
.figures p { flex: 1; border: .3mm solid; border-radius: 1.5mm; padding: .8mm 0; font-size: 7pt }
.figures b { display: block; font-size: 19pt; line-height: 1.1 }
.text { flex: 1; overflow: hidden; line-height: 1.2 }
.text p { margin-bottom: .5mm }
.large { font-size: 8.5pt }
.medium { font-size: 7pt }
.small { font-size: 6pt }
.notes { font-weight: bold }
.combo { font-style: italic }
footer { font-size: 6.5pt; color: #444; white-space: nowrap; overflow: hidden; flex: none;
  text-overflow: ellipsis }
@media screen { .page { margin-bottom: 10mm } }
"""


def cards_html(sheet: Sheet, faces: list[Face], paper: str) -> str:
    cards = [_card(face, sheet) for face in faces]
    pages = [
        tag("div.page", *cards[first : first + _TO_A_PAGE])
        for first in range(0, len(cards), _TO_A_PAGE)
    ]
    return document(f"{sheet.name}: Combat Cards", paper, "7mm", _STYLE, pages)


def _card(face: Face, sheet: Sheet) -> Html:
    figures = [tag("p", tag("b", figure), word) for word, figure in face.figures.items()]
    return tag(
        "article.card",
        tag("h2.long" if cell_len(face.name) > 19 else "h2", face.name),
        tag("p.kind", tag("span", face.technique), tag("b", face.cost)),
        tag("div.figures", *(figures or [tag("p", "Played with a card")])),
        _text(face),
        tag("footer", sheet.name),
    )


def _text(face: Face) -> Html:
    """In the largest type that fits. A rule is left out whole, never cut, and the card says so."""
    parts = [("p.notes", ", ".join(face.notes))] * bool(face.notes)
    parts += [("p.combo", f"Combo: {combo}") for combo in face.combos]
    parts += [("p", rule) for rule in face.rules]
    for size, (width, height) in _ROOM.items():
        lines = list(accumulate(cell_len(text) // width + 1.2 for _, text in parts))
        if not lines or lines[-1] <= height:
            return tag(f"div.text.{size}", *(tag(*part) for part in parts))
    fitting = [tag(*part) for part, end in zip(parts, lines, strict=True) if end <= height - 1]
    return tag("div.text.small", *fitting, tag("p.notes", "There is more: see sftui maneuvers."))
