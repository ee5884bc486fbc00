"""Interrupts and aborts (C10 to C12)."""

from sftui.rules.model.answers import Abort, Interrupt
from sftui.rules.model.events import (
    ActionLost,
    Displaced,
    Dizzied,
    Held,
    KnockedDown,
    Performed,
    Ruled,
    Warned,
)
from sftui.rules.model.questions import Opening, Roll
from tests.rules.meetings.book import UNSEEN
from tests.rules.meetings.reading import (
    NOTHING,
    actor,
    befell,
    cut_in_with,
    gap,
    harm,
    has_played,
    rolls,
    told,
)


def _first_harm_while_waiting(m):
    first = next(iter(harm(m)), None)
    return first if first and first.state.plays["bo"].progress == "waiting" else None


def _goes_unnoticed(m):
    return m.name in UNSEEN and not m.parts["bo"].scores


def _chances(m, before):
    asked = [x.what for x in m.all(Opening, target="bo") if x.number < before.number]
    return [call for opening in asked for call in opening.calls]


def whoever_is_attacked_and_is_faster_may_interrupt(m):
    if first := _first_harm_while_waiting(m):
        speeds = {name: play.speed for name, play in first.state.plays.items()}
        if speeds["bo"] != speeds[actor(first) or "ana"] and not _goes_unnoticed(m):
            is_faster = speeds["bo"] > speeds[actor(first) or "ana"]
            yield Interrupt("bo") in _chances(m, first), is_faster


def whoever_is_attacked_may_abort_for_willpower(m):
    first = _first_harm_while_waiting(m)
    if first and not first.state.plays["bo"].aborted and not _goes_unnoticed(m):
        is_free = m.attack.game == "rising-forces"  # to Do Nothing
        yield Abort("bo") in _chances(m, first), is_free or m.parts["bo"].left.get("willpower") != 0


def an_attacker_stopped_first_does_nothing(m):
    for lost in m.all(ActionLost, fighter="ana"):
        if not lost.state.plays["ana"].performed and not m.attack.way:
            yield told(harm(m) + m.all(Performed, fighter="ana")), NOTHING


def _counters(m):
    return m.all(Roll, fighter="bo", purpose="damage", target="ana")


def maka_wara_answers_only_a_punch_or_a_kick_that_is_blocked(m):
    """Its entry is silent on those that ignore Blocks."""
    if (
        m.situation.name == "Maka Wara"
        and rolls(m)
        and m.name not in m.book.also_ignore_blocks | m.book.own_soak
    ):
        is_bare = m.attack.technique in ("punch", "kick") and not m.parts["ana"].weapon
        if has_played(rolls(m)[0], "Block"):
            yield bool(_counters(m)), is_bare and not m.attack.way


def a_deflecting_punch_counters_unless_its_user_is_upset_or_out_of_reach(m):
    if m.on_map and cut_in_with(m, "Deflecting Punch") and rolls(m) and not m.attack.way:
        upset = [x for kind in (Displaced, Dizzied, KnockedDown) for x in befell(m, kind)]
        if not upset and not m.all(Held) and gap(m.end) <= 1 and m.name != "Ice Blast":
            yield len(_counters(m)), 1
        for counter in _counters(m):
            yield gap(counter.state) <= 1 or m.name == "Extendible Limbs", True
            yield told([x for x in upset if x.number < counter.number]), NOTHING


def fair_play_needs_no_ruling(m):
    yield [str(moment.what.text) for kind in (Ruled, Warned) for moment in m.all(kind)], []
