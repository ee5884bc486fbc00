"""Knockdown and dizzy (C26 to C29)."""

from sftui.rules.model.answers import Abort, Interrupt
from sftui.rules.model.events import ActionBegan, Displaced, Dizzied, EffectBegan, KnockedDown
from sftui.rules.model.questions import Opening
from tests.rules.meetings.book import TAKES_THE_HEX
from tests.rules.meetings.reading import (
    NOTHING,
    befell,
    cut_in_with,
    has_played,
    is_airborne,
    rolls,
    score,
    told,
    wounds,
)
from tests.rules.meetings.stage import STAMINA
from tests.rules.meetings.truths.soak import book_soak


def a_knockdown_needs_damage_and_fails_against_a_block(m):
    found, book = rolls(m), m.book
    # What is reflected or landed with does only its damage.
    if not found or found[0].state.plays["bo"].down or m.attack.way in ("thrown", "reflected"):
        return
    fells = m.name in book.knock_down or (m.name in book.knock_out_of_the_air and is_airborne(m))
    is_hurt = any(wound.what.amount for wound in wounds(m))
    if m.situation.name == "flies" or not m.end.fighters["bo"].is_fighting:
        return
    if m.name == "Power Uppercut":  # only as an interrupt
        fells = fells and m.situation.name == "jumps in"
    stays_up = book_soak(m, found[0])[1] and m.name not in book.knock_down_blockers
    stays_up = stays_up or (has_played(found[0], "San He") and m.name not in book.grabs)
    stays_up = stays_up or m.situation.name == "a skin of earth"
    falls = fells and (is_hurt or m.name in book.knock_down_unhurt) and not stays_up
    yield bool(befell(m, KnockedDown)), falls


def a_knockdown_costs_the_action_or_else_speed(m):
    for down in befell(m, KnockedDown)[:1]:
        progress = down.state.plays["bo"].progress
        is_slowed = any(e.what.lasting.name == "knockdown" for e in befell(m, EffectBegan))
        yield is_slowed, progress in ("done", "no card")
        if progress in ("waiting", "acting"):
            yield m.end.plays["bo"].progress, "lost"


def one_roll_above_stamina_dizzies_but_never_two_turns_running(m):
    found = rolls(m)
    odd = m.book.own_dizzy | (m.book.take_no_health - {"Heart Punch", "Heatwave"})
    if found and m.name not in odd and m.end.fighters["bo"].is_fighting:
        worst = max(score(m, roll) for roll in found)
        was_dizzied = m.start.fighters["bo"].dizzied_on is not None
        yield bool(m.all(Dizzied, fighter="bo")), worst > STAMINA and not was_dizzied


def san_he_is_never_pushed(m):
    if cut_in_with(m, "San He") and m.name not in m.book.grabs | TAKES_THE_HEX:
        yield told(befell(m, Displaced)), NOTHING


def the_held_and_the_dizzy_do_nothing(m):
    for name, fighter in m.start.fighters.items():
        holds = [h for h in m.start.holds_on(name) if h.card in m.book.hold]
        is_stuck = m.situation.name in ("frozen", "charmed") and name == "bo"
        if m.parts[name].card == "Grappling Defense":  # as its entry allows
            continue
        if holds or is_stuck or fighter.loses_turn == m.end.turn:
            calls = [c for o in m.all(Opening) for c in o.what.calls if c.fighter == name]
            calls = [c for c in calls if isinstance(c, Interrupt | Abort)]
            acts = m.all(ActionBegan, fighter=name)
            yield (told(acts), calls), (NOTHING, [])
