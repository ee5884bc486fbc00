"""What a session came to, and what happened in its last fight."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sftui.rules.career.dates import date_words
from sftui.rules.career.renown import Conduct
from sftui.rules.engine import fight_of
from sftui.rules.model import events as ev
from sftui.rules.model.state import State
from sftui.rules.views.table_view import PUBLIC, table_view
from sftui.session.play.timeline import Timeline
from sftui.session.telling.beats import state_after
from sftui.session.telling.bouts import who_beat_whom
from sftui.session.telling.highlights import highlights
from sftui.session.telling.log import Log
from sftui.session.telling.phrases import together, verdict
from sftui.session.telling.story_so_far import full_stop, story_so_far
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import Msg, Words, listed, msg


def recap(timeline: Timeline, date: Words = "") -> str:
    """The storyteller's own, if the night was closed. Otherwise what was shown, revealed and won.

    The next session shows it to all, so it is made of what the players saw. Once accepted it
    is the storyteller's own text, and so it comes already in their language.
    It ends with the `date`, or else with that to which days have passed.
    """
    parts: list[str] = []
    events = Log(timeline).events(PUBLIC)
    told = dict(enumerate(highlights(events))) | story_so_far(timeline, events)
    told |= who_beat_whom(timeline)
    ended_at, is_closed = 0, False
    came_to: Words = ""
    for place, event in enumerate(timeline.events):
        if isinstance(event, ev.FightEnded):
            ended_at = place
            told[place] = _who_fought(timeline, place) or told[place]
        elif isinstance(event, ev.FightResumed):
            told[ended_at] = ""
    for place, seen in enumerate(events):
        if isinstance(seen, ev.NightClosed):
            parts, is_closed, came_to = [full_stop(seen.recap)], True, ""
        elif isinstance(passed := timeline.events[place], ev.DaysPassed):
            came_to = date_words(passed.to)
        parts.append(show(told[place]))
    if is_closed and came_to:
        parts.append(show(msg("It is now {date}.", date=came_to)))
    elif not is_closed and (date := date or came_to):
        parts.append(show(msg("The date was {date}.", date=date)))
    return " ".join(filter(None, parts))


def _who_fought(timeline: Timeline, ended_at: int) -> Words:
    """For a fight between teams that has no title but their sides, which name nobody."""
    state = state_after(timeline, ended_at + 1)
    view = table_view(fight_of(state), PUBLIC)
    sides: dict[str, list[str]] = {}
    for fighter in view.fighters.values():
        if fighter.name in view.ladder:
            sides.setdefault(fighter.side, []).append(fighter.name)
    is_titled = state.terms.game or (state.terms.title and not isinstance(state.terms.title, Msg))
    if is_titled or view.result is None or not 1 < len(sides) < len(view.ladder):
        return ""
    first, *others = map(together, sides.values())
    told = {"first": first, "others": listed(others), "verdict": verdict(view.result)}
    if view.arena and view.arena.name:
        return msg(
            "{first} fought {others} ({place}): {verdict}.",
            place=arena_text(view.arena.name),
            **told,
        )
    return msg("{first} fought {others}: {verdict}.", **told)


def earnings(events: Iterable[ev.Event]) -> dict[str, Counter[str]]:
    """What each has earned, by tally, under the name that they have now."""
    earned: dict[str, Counter[str]] = {}
    for event in events:
        match event:
            case ev.Earned(name, tally, amount):
                earned.setdefault(name, Counter())[tally] += amount
            case ev.Renamed(name, to) if name in earned:
                earned[to] = earned.pop(name)
    return earned


def conduct(timeline: Timeline) -> Conduct:
    return Conduct(_last_fight(timeline))


def _last_fight(timeline: Timeline) -> Iterator[tuple[ev.Event, State]]:
    """Each event, with the state just before it."""
    start = max(0, timeline.fight_start() - 1)
    state = timeline.state_at(start)
    for event in timeline.events[timeline.ends[start] :]:
        yield event, state
        event.apply(state)
