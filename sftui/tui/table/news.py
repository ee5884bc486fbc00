"""What the storyteller should not miss in the log, after a step."""

from sftui.rules.model.events import Reminded, Ruled, SpeedsAnnounced, Warned
from sftui.rules.model.state import State
from sftui.session.play.timeline import Timeline
from sftui.session.telling.narration import narrate
from sftui.session.telling.phrases import speed_words
from sftui.words.message import msg
from sftui.words.styled import Line, styled


def news(timeline: Timeline, state: State) -> Line:
    """Since a person last spoke."""
    first = timeline.last_by_person()
    events = [] if first is None else timeline.events[timeline.ends[first] :]
    speeds = [place for place, event in enumerate(events) if isinstance(event, SpeedsAnnounced)]
    told: Line = []
    for place, event in enumerate(events):
        if state.phase != "idle" and isinstance(event, SpeedsAnnounced) and place == speeds[-1]:
            told += _to_read_aloud(event, state)
        elif isinstance(event, Ruled | Warned | Reminded):
            told += [span for line in narrate(event) for span in (*line, (" ", ""))]
    return told


def _to_read_aloud(announced: SpeedsAnnounced, state: State) -> Line:
    """The Speeds that players with paper cards have yet to hear."""
    fighters = state.fighters
    if all(fighter.seat.cards != "paper" for fighter in fighters.values()):
        return []
    theirs = {
        name: speed
        for name, speed in announced.speeds.items()
        if fighters[name].seat.cards != "paper" and not fighters[name].hidden
    }
    if not theirs:
        return []
    said = msg("Read out: {speeds}", speeds=speed_words(theirs))
    return [*styled(said, "accent", speeds="name"), (" ", "name")]
