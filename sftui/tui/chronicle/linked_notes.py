"""One subject's notes as lines, with a number on each link."""

from collections.abc import Sequence

from sftui.chronicle.subjects import Subject
from sftui.rules.basics.names import match, plain
from sftui.store.notes import Note, pieces_of
from sftui.words.columns import wrapped
from sftui.words.language import show
from sftui.words.message import Words, msg
from sftui.words.styled import Line, styled

MOST_NUMBERED = 9


class LinkedNotes:
    def __init__(
        self,
        subject: Subject,
        faction: str = "",
        on_the_sheet: str = "",
        ties: Sequence[tuple[Words, list[str]]] = (),
    ) -> None:
        """`ties` are the names on a sheet, such as a sensei's, by heading."""
        self.links: list[str] = []
        """Each name once, in the order of their numbers."""
        self.faction = self._link(faction, faction) if faction else []
        self._told: list[tuple[list[Line], Note | None]] = [
            (self._lines_of(note.text, is_public=note.public), note) for note in subject.notes
        ]
        if on_the_sheet:
            self._told.append((self._lines_of(on_the_sheet, is_public=False), None))
        self.has_any = bool(self._told)
        self._others = [
            *(line for label, names in ties for line in self._names(label, names)),
            *self._names(msg("Members"), subject.members),
            *self._names(msg("Named by"), subject.named_by),
        ]

    def lines(self, width: int) -> list[tuple[Line, Note | None]]:
        """Wrapped, each with the note of the chronicle's that it is a part of."""
        lines = [(line, note) for told, note in self._told for line in wrapped(told, width)]
        none = [] if lines else [styled(msg("No notes yet."), "muted")]
        gap: list[Line] = [[]] if self._others else []
        return lines + [(line, None) for line in wrapped([*none, *gap, *self._others], width)]

    def _lines_of(self, whole: str, *, is_public: bool) -> list[Line]:
        lines: list[Line] = []
        for text in whole.split("\n"):
            lines.append([("  " if lines else "• ", "faint")])
            for words, name in pieces_of(plain(text)):
                lines[-1] += self._link(words, name) if name else [(words, "")]
        if is_public:
            lines[-1].append((f" {show(msg('(public)'))}", "good"))
        return lines

    def _names(self, label: Words, names: list[str]) -> list[Line]:
        spans = [span for name in names for span in ((", ", "muted"), *self._link(name, name))]
        return [[(f"{show(label)} ", "muted"), *spans[1:]]] if names else []

    def _link(self, words: str, name: str) -> Line:
        if (known := match(name, self.links)) is None:
            self.links.append(known := name)
        number = self.links.index(known) + 1
        return [(words, "card"), (f"[{number}]" if number <= MOST_NUMBERED else "", "key")]
