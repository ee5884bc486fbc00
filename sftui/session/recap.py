"""What a session came to, and what happened in its last fight."""

from collections.abc import Iterator

from sftui.rules import events as ev
from sftui.rules.career.renown import Conduct
from sftui.rules.state import State
from sftui.session.narration import verdict
from sftui.session.timeline import Timeline


def recap(timeline: Timeline) -> str:
    """The storyteller's own, if the night was closed. Otherwise its scenes and results."""
    parts, title = [], ""
    for event in timeline.events:
        match event:
            case ev.SceneBegan(text) | ev.Noted(text, True):
                parts.append(text.rstrip("."))
            case ev.FightBegan(terms):
                title = "" if terms.game else terms.title or "A fight"
            case ev.FightEnded(result) if title:
                parts.append(f"{title}: {verdict(result)}")
            case ev.TournamentWon(tournament, winner):
                parts.append(f"{winner} won {tournament}")
            case ev.MatchRecorded(name, new_rank=rank) if rank:
                parts.append(f"{name} is now Rank {rank}")
            case ev.NightClosed(text):
                parts = [text.rstrip(".")] * bool(text)
    return "".join(f"{part}. " for part in parts).strip()


def conduct(timeline: Timeline) -> Conduct:
    return Conduct(_last_fight(timeline))


def _last_fight(timeline: Timeline) -> Iterator[tuple[ev.Event, State]]:
    """Each event, with the state just before it."""
    start = max(0, timeline.fight_start() - 1)
    state = timeline.state_at(start)
    for event in timeline.events[timeline.ends[start] :]:
        yield event, state
        event.apply(state)
