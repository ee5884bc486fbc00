"""Combat Cards to cut out. Nine of poker size fit both A4 and Letter, and a card sleeve."""

from itertools import accumulate

from msgspec import Struct, structs
from rich.cells import cell_len

from sftui.exchange.html.pages import PAPERS, page
from sftui.exchange.text.card_faces import Face
from sftui.rules.model.sheet import Sheet
from sftui.words.language import show
from sftui.words.message import Words, listed, msg, named

# The characters in a line and the lines in a card's text, for each size of type.
_ROOM = {"large": (36, 14), "medium": (44, 17), "small": (49, 20)}
_TO_FILL_IN = "_" * 8
_Paragraph = tuple[str, str]
"""Its class, and its text."""


class _Card(Struct, frozen=True):
    face: Face
    name: str
    figures: list[tuple[Words, str]]
    size: str
    paragraphs: list[_Paragraph]

    @property
    def has_long_name(self) -> bool:
        return cell_len(self.name) > 19


def cards_html(sheet: Sheet, faces: list[Face], paper: str) -> str:
    return decks_html([(sheet, faces)], paper)


def decks_html(decks: list[tuple[Sheet, list[Face]]], paper: str) -> str:
    """One fighter's cards run on from another's, since each card bears its owner's name."""
    return page(
        "cards.html",
        title=msg("{name}: Combat Cards", name=listed(sheet.name for sheet, _ in decks)),
        paper=PAPERS[paper],
        cards=[(sheet.name, _card(face)) for sheet, faces in decks for face in faces],
        no_figures=msg("Played with a card"),
    )


def _card(face: Face) -> _Card:
    if face.is_blank:
        face = structs.replace(
            face,
            technique=f"{show(msg('Technique'))} {_TO_FILL_IN}",
            cost=f"{show(msg('Cost'))} {_TO_FILL_IN}",
            figures=dict.fromkeys(face.figures, "\u00a0"),  # or the box would lose its height
        )
    figures: list[tuple[Words, str]] = [(named(word), n) for word, n in face.figures.items()]
    return _Card(face, show(named(face.name)), figures, *_text(face))


def _text(face: Face) -> tuple[str, list[_Paragraph]]:
    """In the largest type that fits. A rule is left out whole, never cut, and the card says so."""
    parts = [("notes", ", ".join(face.notes))] if face.notes else []
    parts += [("combo", show(msg("Combo: {combo}", combo=combo))) for combo in face.combos]
    parts += [("", rule) for rule in face.rules]
    for size, (width, height) in _ROOM.items():
        lines = list(accumulate(cell_len(text) // width + 1.2 for _, text in parts))
        if not lines or lines[-1] <= height:
            return size, parts
    fitting = [part for part, end in zip(parts, lines, strict=True) if end <= height - 1]
    return "small", [*fitting, ("notes", show(msg("There is more: see sftui maneuvers.")))]
