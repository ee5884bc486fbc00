"""The sweep's own sample notices a rule that is broken on purpose, in the engine or in a record."""

from functools import cache

import pytest
from msgspec import structs

from sftui.rules.combat import harm, ladder, performing, reach, ties
from sftui.rules.combat.attacks import defence, holds
from sftui.rules.core.cards import Card
from sftui.rules.effects.defence import counters
from sftui.rules.model.arena import Arena
from sftui.rules.model.library import Library
from tests.rules.meetings.sweep import Findings, sample


def engine(owner, name, broken):
    """`broken` is given the real thing, and returns what takes its place."""
    return lambda patch: patch.setattr(owner, name, broken(getattr(owner, name)))


def always(value):
    return lambda real: lambda *_, **__: value


def twice(real):
    def steps(*args):
        yield from real(*args)
        yield from real(*args)

    return steps


def records(*, without="", adding="", technique=None):
    """Take an effect from every maneuver, or give one to those of a Technique."""

    def changed(record):
        effects = [effect for effect in record.effects if effect["use"] != without]
        effects += [{"use": adding}] * (record.technique == technique)
        return structs.replace(record, effects=tuple(effects))

    def broken(real):
        return lambda *args: {name: changed(record) for name, record in real(*args).items()}

    return engine(Library, "records_for", broken)


def one_more(real):
    return property(lambda card: None if (n := real.fget(card)) is None else n + 1)


BREAKAGES = [
    ("nothing_passes_a_wall", "behind a wall", engine(reach, "is_walled_off", always(False))),
    (
        "nobody_gets_into_a_wall_or_over_it_or_off_the_map",
        "back to a wall",
        engine(Arena, "is_open", always(True)),
    ),
    (
        "whoever_is_attacked_and_is_faster_may_interrupt",
        "a Block not yet played",
        engine(ladder, "interrupt_breaks", always("too late")),
    ),
    (
        "whoever_is_attacked_may_abort_for_willpower",
        "a Block not yet played",
        engine(ladder, "abort_barred", always("barred")),
    ),
    (
        "a_cost_is_paid_once_and_only_if_the_card_is_performed",
        "no card",
        engine(performing, "_pay", twice),
    ),
    ("a_defence_is_paid_for_once", "Energy Reflection", engine(counters, "spend", twice)),
    (
        "a_body_hits_only_those_where_it_lands",
        "runs away",
        engine(ties, "acted_together", always(True)),
    ),
    ("the_card_shows_the_damage_that_is_rolled", "no card", engine(Card, "damage", one_more)),
    ("a_block_adds_to_soak_unless_it_is_ignored", "Block", engine(defence, "guard", always(None))),
    (
        "a_block_adds_to_soak_unless_it_is_ignored",
        "Block",
        records(adding="ignores-block", technique="kick"),
    ),
    ("a_crouching_attack_passes_under_the_airborne", "Jump", records(without="crouching")),
    (
        "an_aerial_attack_passes_over_the_crouching",
        "crouches",
        engine(defence, "slips_past", always(False)),
    ),
    (
        "only_a_projectile_is_dodged_and_it_is_by_a_roll",
        "Jump",
        records(without="dodges-projectiles"),
    ),
    ("a_knockdown_needs_damage_and_fails_against_a_block", "no card", records(without="knockdown")),
    (
        "a_knockdown_needs_damage_and_fails_against_a_block",
        "Block",
        engine(defence, "guard", always(None)),
    ),
    (
        "one_roll_above_stamina_dizzies_but_never_two_turns_running",
        "dizzy",
        engine(harm, "is_immune_to_dizzy", always(False)),
    ),
    (
        "the_held_and_the_dizzy_do_nothing",
        "attacker held",
        records(adding="while-held", technique="punch"),
    ),
    (
        "a_hold_ends_when_its_holder_is_dizzied_felled_moved_or_held",
        "holds another",
        engine(harm, "release_hold", always(())),
    ),
    (
        "a_holder_who_plays_another_card_lets_go",
        "held by the attacker",
        engine(holds, "_keeps", always(True)),
    ),
]


@cache
def meetings_in(situation):
    return [meeting for meeting in sample("sf20") if meeting[1].name == situation]


@pytest.mark.parametrize(
    ("truth", "situation", "breakage"), BREAKAGES, ids=[b[0] for b in BREAKAGES]
)
def test_a_rule_broken_on_purpose_is_noticed(truth, situation, breakage, monkeypatch):
    meetings = meetings_in(situation)
    breakage(monkeypatch)
    assert any(Findings([meeting], [truth]).breaches for meeting in meetings)
