"""Text that is searched whatever its case and accents, and a session's log as such text."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from sftui.chronicle.memory.query import folded
from sftui.rules.basics.names import plain
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import Viewer
from sftui.session.play.timeline import Timeline
from sftui.session.telling.log import Log
from sftui.session.telling.narration import narrate
from sftui.words.styled import text_of

_ALWAYS_STORY = (ev.FightBegan, ev.FightEnded, ev.Noted, ev.Shown, ev.Earned)


class Lines(Struct, omit_defaults=True):
    """Many lines in two strings of bytes, which are quick to load and to look through."""

    told: bytes = b""
    folded: bytes = b""
    positions: list[int] = []
    """For each, how many of the session's events had happened."""

    @classmethod
    def of(cls, lines: dict[int, str]) -> "Lines":
        texts = lines.values()
        return cls("\n".join(texts).encode(), "\n".join(map(folded, texts)).encode(), [*lines])

    def having(self, words: Sequence[str], after: int = 0) -> Iterator[tuple[int, str]]:
        """The position and text of each line that has all of these folded words, past a place."""
        wanted = sorted((word.encode() for word in words), key=len, reverse=True)
        if not all(word in self.folded for word in wanted):
            return
        rows, told = self.folded.split(b"\n"), self.told.split(b"\n")
        first, *others = wanted
        for number in [number for number, row in enumerate(rows) if first in row]:
            if self.positions[number] > after and all(word in rows[number] for word in others):
                yield self.positions[number], told[number].decode()


class Told(Struct, omit_defaults=True):
    """A session's log, in the reader's language."""

    story: Lines
    blows: Lines
    """The lines of its fights, which are many and alike."""


def told_of(timeline: Timeline, viewer: Viewer) -> Told:
    story: dict[int, str] = {}
    blows: dict[int, str] = {}
    is_fighting = False
    for position, event in enumerate(Log(timeline).events(viewer), 1):
        if isinstance(event, ev.FightBegan | ev.FightEnded | ev.TurnBegan):
            is_fighting = not isinstance(event, ev.FightEnded)
        if event is not None and (lines := narrate(event)):
            text = plain(" ".join(text_of(line).strip("┃ ") for line in lines))
            is_a_blow = is_fighting and not isinstance(event, _ALWAYS_STORY)
            (blows if is_a_blow else story)[position] = text
    return Told(Lines.of(story), Lines.of(blows))
