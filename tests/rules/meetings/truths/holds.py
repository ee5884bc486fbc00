"""What starts a hold, and what ends one (C31, C32)."""

from sftui.rules.model.events import (
    Displaced,
    Dizzied,
    EffectBegan,
    Held,
    KnockedDown,
    LadderEnded,
    Performed,
    Released,
    Rolled,
)
from tests.rules.meetings.reading import befell, harm, rolls, score, wounds


def a_hold_takes_if_it_does_damage(m):
    found = rolls(m)
    is_new = m.attack.way != "reflected" and not m.start.hold_by("ana")
    if found and is_new and m.end.fighters["bo"].is_fighting:
        dealt = score(m, found[0]) - (m.situation.name == "a skin of water")
        takes = m.name in m.book.hold and dealt >= (2 if "Pin" in m.name else 1)
        yield bool(m.all(Held, holder="ana", victim="bo")), takes


def a_hold_ends_when_its_holder_is_dizzied_felled_moved_or_held(m):
    if not m.start.hold_by("bo") or m.start.hold_by("bo").victim != "cy" or not harm(m):
        return
    if m.name in ("Entrancing Cobra", "Eye Rake", "Death's Visage"):
        return  # two dizzy only from the next turn, and one sends the holder running
    upset = [e for kind in (Dizzied, KnockedDown, Displaced) for e in m.all(kind, fighter="bo")]
    upset += m.all(Held, victim="bo") + m.all(Displaced, fighter="cy")
    frozen = [e for e in befell(m, EffectBegan) if e.what.lasting.condition == "frozen"]
    is_out = not all(m.end.fighters[name].is_fighting for name in ("bo", "cy"))
    yield bool(m.all(Released, holder="bo")), bool(upset or frozen or is_out)


def a_holder_who_plays_another_card_lets_go(m):
    if (hold := m.start.hold_by("ana")) and "ana" in m.cards:
        first = next(iter(m.all(Performed, fighter="ana") + m.all(LadderEnded)), None)
        keeps = m.parts["ana"].card == hold.card or m.name in m.book.keep_a_hold
        yield bool(first.state.hold_by("ana")), keeps


def a_wound_breaks_ice_and_charm(m):
    is_hurt = any(wound.what.amount for wound in wounds(m))
    is_hit = is_hurt and m.name != "Pit"
    if m.situation.name in ("frozen", "charmed") and is_hit and m.attack.game != "warrior":
        sources = [x.source for x in m.end.fighters["bo"].lasting]
        yield "cy" in sources, False


def the_held_escape_on_more_successes_than_the_holder(m):
    pulls, grips = (m.all(Rolled, fighter=name, purpose="hold") for name in ("bo", "ana"))
    if pulls and grips and len(pulls) == 1 and not m.earlier:
        yield not m.end.hold_by("ana"), pulls[0].what.successes > grips[0].what.successes
