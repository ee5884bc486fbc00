"""The sentences of a recap that tell of the story: what was shown and revealed, and the deeds."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from sftui.rules.model import events as ev
from sftui.session.play.timeline import Timeline
from sftui.session.telling.phrases import gains_words
from sftui.words.language import show
from sftui.words.message import Words, listed, msg

_FIRST_SENTENCE = re.compile(r""".{12,}?[.!?…]["'”’»]?(?= |$)""")  # not prose
_ENDED = re.compile(r"""[.!?…]["'”’»]?$""")  # not prose
_LONGEST_QUOTE = 160
_TOLD_APART = (ev.FightBegan, ev.BoutDecided, ev.TournamentWon, ev.Noted, ev.NightClosed)
Seen = Sequence[ev.Event | None]


def story_so_far(timeline: Timeline, seen: Seen) -> dict[int, Words]:
    """By the place of each event. Words come from `seen` alone, which is the public view."""
    begins = (ev.SceneEntered, ev.SceneBegan, ev.NightClosed)
    starts = [place for place, event in enumerate(timeline.events) if isinstance(event, begins)]
    told: set[ev.Shown] = set()
    found = dict(_deeds(timeline, seen))
    apart = [at for at, event in enumerate(seen) if isinstance(event, _TOLD_APART)]
    scenes: dict[int, str] = {}
    for start, end in pairwise([0, *starts, len(seen)]):
        new: dict[int, ev.Shown] = {}
        for place, event in enumerate(seen[start:end], start):
            if isinstance(event, ev.Shown) and event not in told:
                told.add(new.setdefault(place, event))
        began = next((e for e in seen[start : start + 1] if isinstance(e, ev.SceneBegan)), None)
        titles = _texts(new, "title") | ({start: began.title} if began else {})
        found |= _of_a_scene(new, is_named=bool(titles))
        found |= _secrets(_texts(new, "secret"), [*found, *titles, *apart])
        scenes |= titles
    return found | dict.fromkeys(scenes, "") | dict(_titles(scenes, [*found, *apart]))


def _titles(scenes: dict[int, str], others: list[int]) -> Iterator[tuple[int, Words]]:
    """Those with nothing told between them share a sentence."""
    places = sorted(place for place, title in scenes.items() if title)
    for before, (*run,) in groupby(places, lambda place: sum(at < place for at in others)):
        titles = listed('"' + scenes[at].rstrip(".") + '"' for at in run)
        if before:
            yield run[0], msg("Then came {scenes}.", scenes=titles)
        else:
            yield run[0], msg("It began with {scenes}.", scenes=titles)


def _texts(shown: dict[int, ev.Shown], what: str) -> dict[int, str]:
    texts = {at: show(each.text) for at, each in shown.items() if each.what == what}
    return {at: " ".join(text.split()) for at, text in texts.items()}


def _of_a_scene(shown: dict[int, ev.Shown], *, is_named: bool) -> Iterator[tuple[int, Words]]:
    """One with no title on show is told by the first words that were read aloud."""
    people, aloud = _texts(shown, "person"), _texts(shown, "aloud")
    if aloud and not is_named:
        yield min(aloud), _opening(aloud[min(aloud)])
    if people:
        yield min(people), msg("The party met {names}.", names=listed(people.values()))


def _secrets(secrets: dict[int, str], others: list[int]) -> Iterator[tuple[int, Words]]:
    """Those with nothing told between them follow one lead, or the recap is a drone."""
    for _, (*run,) in groupby(secrets, lambda place: sum(at < place for at in others)):
        learned = " ".join(full_stop(secrets[at]) for at in run)
        yield run[0], msg("The party learned: {secret}", secret=learned)


def _deeds(timeline: Timeline, seen: Seen) -> Iterator[tuple[int, Words]]:
    """What was given by itself, and not among a fight's results or the night's awards."""
    for step, start in zip(timeline.steps, timeline.ends, strict=False):
        if step.override and all(isinstance(event, ev.Earned) for event in step.override):
            gains = [
                e for e in seen[start : start + len(step.override)] if isinstance(e, ev.Earned)
            ]
            if gains := [each for each in gains if each.reason == gains[0].reason]:
                told = msg(
                    "{names}: {deed} ({gains}).",
                    names=listed(dict.fromkeys(each.fighter for each in gains)),
                    deed=gains[0].reason,
                    gains=gains_words({each.tally: each.amount for each in gains}),
                )
                yield start, told


def _opening(text: str) -> str:
    first = found[0] if (found := _FIRST_SENTENCE.match(text)) else text
    if len(first) > _LONGEST_QUOTE:
        return first[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
    return full_stop(first)


def full_stop(text: str) -> str:
    return text if not text or _ENDED.search(text) else f"{text}."
