"""A session as one viewer may know it, gathered in one pass for the replay and the exports.

Everything is counted in mentions, the events that the log tells of. So not even the width of a plot
depends on how many secret events lie between them. Its text is already in the reader's language.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, field

from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.state import Fighter, Result, State
from sftui.rules.views.table_view import HEALTH_WORDS, Viewer, health_seen, is_card_seen
from sftui.session.play.corruption import expecting_all_there
from sftui.session.play.timeline import Timeline
from sftui.session.telling.ending import Tally, count_damage
from sftui.session.telling.log import happenings
from sftui.session.telling.narration import narrate
from sftui.session.telling.phrases import title_words
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import named
from sftui.words.styled import Line


class Mention(Struct, frozen=True):
    position: int
    """How many of the timeline's events have happened once this one has."""
    event: ev.Event
    lines: list[Line]
    fight: int
    turn: int
    action: int | None
    """The number of the action under way."""


class Health(Struct, frozen=True):
    level: float | None
    """From 0 to 1. None while the fighter is out of the viewer's sight."""
    shown: str = ""
    """The points, as "7/10", or for an opponent in the players' view a word."""
    is_fighting: bool = False


UNSEEN = Health(None)


class Totals(Tally):
    cards: Counter[str] = field(default_factory=Counter)


class Showing(Struct):
    """One fighter's part in one fight."""

    name: str
    side: str
    group: str
    mentions: list[int] = []
    """Where their Health changed, in step with `healths`."""
    healths: list[Health] = []
    knockouts: list[int] = []
    dizzies: list[int] = []
    """The mentions at which they suffered these."""
    totals: Totals = field(default_factory=Totals)

    def health_at(self, mention: int) -> Health:
        place = bisect_right(self.mentions, mention)
        return self.healths[place - 1] if place else UNSEEN


class Chapter(Struct):
    """One fight, from mention `first` to mention `last`."""

    number: int
    title: str
    arena: str
    track: str
    """What the game calls Health."""
    first: int
    last: int
    turns: list[int] = []
    """The mention at which each turn began."""
    result: Result | None = None
    fighters: dict[str, Showing] = {}

    @property
    def plotted(self) -> range:
        """The mentions that a plot covers: from the first turn, when everyone has entered."""
        return range(self.turns[0] if self.turns else self.first, self.last + 1)

    def sides(self) -> dict[str, list[Showing]]:
        sides: dict[str, list[Showing]] = {}
        for showing in self.fighters.values():
            sides.setdefault(showing.side, []).append(showing)
        return sides

    def totals(self) -> dict[str, Totals]:
        return {each.name: each.totals for side in self.sides().values() for each in side}


class Account:
    def __init__(self, timeline: Timeline, viewer: Viewer) -> None:
        self.viewer = viewer
        self.mentions: list[Mention] = []
        self.fights: list[Chapter] = []
        self._measured: dict[str, Fighter] = {}
        with expecting_all_there():
            self._gather(timeline)

    def _gather(self, timeline: Timeline) -> None:
        state = State()
        for position, (happened, event, state) in enumerate(happenings(timeline, self.viewer), 1):
            if isinstance(happened, ev.TurnEnded):
                self._count_cards(state, shown_only=False)
            elif isinstance(happened, ev.HealthShownAs | ev.FightBegan):
                self._measured.clear()
            if isinstance(event, ev.Renamed):
                self._follow_a_name(event, state)
            if event is None or not (lines := narrate(event)):
                continue
            action = state.actions[-1].number if state.actions else None
            self.mentions.append(Mention(position, event, lines, state.fight, state.turn, action))
            if state.phase != "idle" or isinstance(event, ev.FightEnded):
                self._follow(event, state, len(self.mentions) - 1)
        if state.phase not in ("idle", "between turns"):  # not prose
            self._count_cards(state, shown_only=True)

    def _follow_a_name(self, renamed: ev.Renamed, state: State) -> None:
        """What they have done goes under the new name. A mention's lines stay as they were told."""
        renaming, fighter = renamed.renaming, state.fighters[renamed.to]
        stays = fighter.party or fighter.source  # any other namesake was someone else
        for chapter in self.fights if stays else self.fights[-1:]:
            if renamed.fighter not in chapter.fighters or renamed.to in chapter.fighters:
                continue
            chapter.result = renaming.of(chapter.result)
            for each in chapter.fighters.values():
                each.name = renaming.of(each.name, "fighter")
                each.side = renaming.of(each.side, "side")
            chapter.fighters = {each.name: each for each in chapter.fighters.values()}
            for place in range(chapter.first, chapter.last + 1):
                self.mentions[place] = renaming.of(self.mentions[place])

    def _follow(self, event: ev.Event, state: State, mention: int) -> None:
        if isinstance(event, ev.FightBegan):
            title = show(title_words(event.terms.title))
            arena = show(arena_text(event.arena.name)) if event.arena else ""
            pools = fight_of(state).ruleset.pools
            tracks = (p.label for p in pools if p.is_track and p.default is not None)
            track = " + ".join(show(named(label)) for label in tracks)
            self.fights.append(Chapter(state.fight, title, arena, track, mention, mention))
        chapter = self.fights[-1]
        chapter.last = mention
        chapter.result = event.result if isinstance(event, ev.FightEnded) else None
        for name, fighter in state.fighters.items():
            if fighter is not self._measured.get(name):
                self._measure(state, fighter, mention)
        fighters = chapter.fighters
        match event:
            case ev.Joined(joined) if joined.name in fighters:
                fighters[joined.name].side = joined.side  # its namesake may be yet to join
            case ev.TurnBegan():
                chapter.turns.append(mention)
            case ev.Damaged():
                count_damage({name: each.totals for name, each in fighters.items()}, event)
            case ev.Dizzied(name) if name in fighters:
                fighters[name].dizzies.append(mention)
            case ev.StatusChanged(name, "out") if name in fighters:
                fighters[name].knockouts.append(mention)

    def _measure(self, state: State, fighter: Fighter, mention: int) -> None:
        before, self._measured[fighter.name] = self._measured.get(fighter.name), fighter
        if before and _same_to_look_at(before, fighter):
            return
        showing, health = self.fights[-1].fighters.get(fighter.name), self._health(state, fighter)
        if showing is None and health != UNSEEN:
            side = self.viewer.veil(state).name(fighter.side)
            showing = Showing(fighter.name, side, fighter.group)
            self.fights[-1].fighters[fighter.name] = showing
        if showing and health != showing.health_at(mention):
            showing.mentions.append(mention)
            showing.healths.append(health)

    def _health(self, state: State, fighter: Fighter) -> Health:
        if fighter.status == "aside" or not self.viewer.sees(fighter):
            return UNSEEN
        fight = fight_of(state)
        level, word = health_seen(fight, fighter, self.viewer)
        if level is None:
            level = HEALTH_WORDS.index(word) / (len(HEALTH_WORDS) - 1)
        points = "{}/{}".format(*fight.ruleset.wounds.health(fighter))
        shown = points if self.viewer.knows(fighter) else show(named(word))
        return Health(max(0, level), shown, fighter.is_fighting)

    def _count_cards(self, state: State, *, shown_only: bool) -> None:
        """One a turn: the card after any abort, even if the action was lost."""
        for name, showing in self.fights[-1].fighters.items():
            if name not in state.fighters:  # renamed while out of sight
                continue
            fighter, play = state.fighters[name], state.plays[name]
            is_seen = self.viewer.sees(fighter) and is_card_seen(state, fighter, self.viewer)
            if play.card and is_seen and (play.shown or not shown_only):
                showing.totals.cards[play.card] += 1


def added_up(fights: Iterable[Chapter]) -> dict[str, Totals]:
    """The totals of several fights, by name."""
    sums: dict[str, Totals] = {}
    for name, totals in (pair for fight in fights for pair in fight.totals().items()):
        so_far = sums.get(name, Totals())
        sums[name] = Totals(
            so_far.dealt + totals.dealt,
            so_far.taken + totals.taken,
            max(so_far.best, totals.best),
            cards=so_far.cards + totals.cards,
        )
    return sums


def _same_to_look_at(a: Fighter, b: Fighter) -> bool:
    """Most changes to a fighter are moves, which need no new measure."""
    unchanged = a.pools is b.pools and a.sheet is b.sheet
    return unchanged and (a.status, a.hidden, a.party) == (b.status, b.hidden, b.party)
