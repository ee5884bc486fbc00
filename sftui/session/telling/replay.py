"""Going back through a session. Nothing here runs a rule or changes the file."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from sftui.rules.basics.errors import Unreadable
from sftui.rules.basics.names import key
from sftui.rules.core.fight import Fight
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.views.table_view import Viewer
from sftui.session.play.corruption import sound_entries
from sftui.session.play.timeline import Timeline
from sftui.session.telling.account import Account, Chapter, Mention
from sftui.session.telling.beats import state_after
from sftui.session.telling.consequences import is_consequence
from sftui.store.disk.files import in_file
from sftui.store.sessions.journal import read_session
from sftui.words.message import Words, msg
from sftui.words.styled import text_of


def load_timeline(path: Path) -> tuple[Timeline, list[Words]]:
    """A session file's steps, and a warning if it is damaged part-way."""
    reading = read_session(path)
    timeline = Timeline(reading.entries)
    try:
        timeline.state_at(len(timeline.steps))
    except Unreadable:
        reading = read_session(path, sound_entries(reading.entries))
        timeline = Timeline(reading.entries)
    if not reading.damage:
        return timeline, []
    warning = in_file(path, msg("{damage}. This is what comes before it.", damage=reading.damage))
    return timeline, [warning]


class Stops:
    """Where a replay can stop for one viewer, as positions in order. A jump is a bisection."""

    def __init__(self, account: Account) -> None:
        self.account = account
        mentions = account.mentions
        self.lines = [mention.position for mention in mentions]
        pairs = zip(mentions, [*mentions[1:], None], strict=False)
        self.actions = [mention.position for mention, then in pairs if not _runs_on(mention, then)]
        self.turns = [mentions[n].position for fight in account.fights for n in fight.turns]
        # With everyone on the floor, rather than at the bare title.
        self.fights = [
            self.actions[bisect_left(self.actions, mentions[fight.first].position)]
            for fight in account.fights
        ]
        self.knockouts = self._where(
            lambda e: isinstance(e, ev.StatusChanged) and e.status == "out"
        )
        self.dizzies = self._where(lambda e: isinstance(e, ev.Dizzied))
        self._hits: dict[str, list[int]] = {}

    def search(self, typed: str) -> list[int]:
        """The lines that have every word, whatever the case and accents."""
        if typed not in self._hits:
            words = [key(word) for word in typed.split()]
            texts = zip(self.lines, self._texts, strict=True)
            self._hits[typed] = [at for at, text in texts if all(word in text for word in words)]
        return self._hits[typed]

    @cached_property
    def _texts(self) -> list[str]:
        texts = (" ".join(map(text_of, mention.lines)) for mention in self.account.mentions)
        return [" ".join([text, *map(key, text.split())]) for text in texts]

    def _where(self, is_wanted: Callable[[ev.Event], bool]) -> list[int]:
        return [mention.position for mention in self.account.mentions if is_wanted(mention.event)]


def _runs_on(mention: Mention, then: Mention | None) -> bool:
    """Whether the next mention is part of the same step."""
    if then is None:
        return False
    if isinstance(then.event, ev.Joined):
        return isinstance(mention.event, ev.FightBegan | ev.Joined)
    if mention.action is None and then.action is None:
        return is_consequence(then.event)
    return mention.action == then.action


class Replay:
    """The place is counted in the timeline's events, so it holds when the viewer changes."""

    def __init__(self, timeline: Timeline, viewer: Viewer) -> None:
        self.timeline, self.viewer = timeline, viewer
        self.length = len(timeline.events)
        self._stops: dict[Viewer, Stops] = {}
        self.position = next(iter(self.stops.turns), self.length)

    @property
    def stops(self) -> Stops:
        if self.viewer not in self._stops:
            self._stops[self.viewer] = Stops(Account(self.timeline, self.viewer))
        return self._stops[self.viewer]

    def forget_words(self) -> None:
        """An account is told in the language of the moment."""
        self._stops.clear()

    @property
    def account(self) -> Account:
        return self.stops.account

    @property
    def mention(self) -> int:
        """The last one that has happened, or -1."""
        return bisect_right(self.stops.lines, self.position) - 1

    @property
    def chapter(self) -> Chapter | None:
        """The fight that is on or was last on. Before any, the first."""
        fights = self.account.fights
        place = bisect_right(fights, self.mention, key=lambda fight: fight.first)
        return fights[max(0, place - 1)] if fights else None

    @property
    def plotted(self) -> Words:
        """What the plot shows, in the words of the fight's game."""
        return self.chapter.track if self.chapter else msg("health")

    @property
    def steps(self) -> int:
        """How many of the timeline's steps have begun."""
        return bisect_left(self.timeline.ends, self.position)

    def fight(self) -> Fight:
        return fight_of(state_after(self.timeline, self.position))

    def jump(self, stops: Sequence[int], by: int) -> bool:
        """To the next of some stops, or with -1 the one before. False if there is none."""
        here = self.position
        if by < 0 <= self.mention:  # from the end, the last line is no step back
            here = self.stops.lines[self.mention]
        place = bisect_right(stops, here) if by > 0 else bisect_left(stops, here) - 1
        if is_found := 0 <= place < len(stops):
            self.position = stops[place]
        return is_found

    def step(self, stops: Sequence[int], by: int) -> None:
        """The same, but past the last of them to that end of the session."""
        if not self.jump(stops, by) or self.position == self.stops.lines[-1]:
            self.position = self.length if by > 0 else next(iter(self.stops.actions), 0)
