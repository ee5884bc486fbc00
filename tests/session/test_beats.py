"""Beats and their calls, from events made by hand, and what the players' beats leave out."""

import pytest
from msgspec import structs

from sftui.rules.model import events as ev
from sftui.rules.model.answers import Proceed
from sftui.rules.model.state import Result, Terms
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.session.play.timeline import Timeline
from sftui.session.telling.beats import BeatReader
from sftui.session.telling.ending import ending_of
from sftui.session.telling.log import Log
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.store.sessions.entries import Entry
from sftui.tui.kit.projector import Projector
from sftui.words.language import show
from tests.session.random_play import RandomPlayer

ROSTER = Roster(Packs())
ANA, BO = "Marisol", "Bogdan"


def entrant(name, **changes):
    return structs.replace(ROSTER.find(name).entrant, **changes)


def fight(*events, third=()):
    """Turn 1 of Marisol, a player's, against Bogdan. Then `events`."""
    session = Session()
    entrants = (entrant(ANA, party=True), entrant(BO), *third)
    start_fight(session, Bout(entrants, None, Terms(), seed=1))
    timeline = Timeline(session.timeline.steps)
    timeline.add(Entry(override=events))
    return timeline


def beats_of(timeline, viewer=STORYTELLER, start=0):
    seen = Log(timeline).events(viewer)
    return BeatReader(timeline, viewer, seen, start).read(seen, len(seen))


def calls(timeline, viewer=STORYTELLER):
    """Those after the opening FIGHT!"""
    return [show(beat.call.words) for beat in beats_of(timeline, viewer) if beat.call][1:]


def cards(ana, bo):
    chosen = ev.CardChosen(ANA, 5, ana), ev.CardChosen(BO, 2, bo)
    return *chosen, ev.SpeedsAnnounced({BO: 2, ANA: 5})


def aims(name, card, target, interrupts=None):
    shown = ev.CardShown(name, card), ev.TargetNamed(name, target, card)
    return ev.ActionBegan(name, interrupts), *shown


def hit(by, target, damage, health):
    roll = ev.Rolled(by, "damage", 4, damage, faces=(7,) * damage + (2,) * (4 - damage))
    return roll, ev.Damaged(target, damage, {"health": (health, health - damage)}, by)


def jab(*then):
    return *cards("Jab", "Suplex"), *aims(ANA, "Jab", BO), ev.Performed(ANA, "Jab"), *then


OUT = ev.StatusChanged(BO, "out"), ev.FightEnded(Result("knockout", ANA))


def test_a_bout_opens_on_the_versus_card_and_a_blow_plays_in_order():
    beats = beats_of(fight(*jab(*hit(ANA, BO, 4, 11), ev.Dizzied(BO, 2))))

    kinds = ["versus", "call", "speeds", "cards", "dice", "drain", "call"]
    assert [beat.kind for beat in beats] == kinds
    wound = beats[-2].blow.wound
    assert (wound.before, wound.after, wound.left) == (1, 7 / 11, "7/11")


@pytest.mark.parametrize(
    ("then", "called"),
    [
        (hit(ANA, BO, 2, 11), []),
        ((*hit(ANA, BO, 4, 11), ev.Dizzied(BO, 2)), ["DIZZY"]),
        ((*hit(ANA, BO, 1, 11), *hit(ANA, BO, 2, 10), *hit(ANA, BO, 1, 8)), ["2 HITS", "3 HITS"]),
        ((*hit(ANA, BO, 1, 11), *hit(ANA, BO, 0, 10)), []),
        ((ev.Blocked(BO), *hit(ANA, BO, 0, 11)), ["BLOCKED"]),
        ((ev.Dodged(BO, ANA),), ["DODGED"]),
        ((*hit(ANA, BO, 4, 4), *OUT), ["K.O.", "PERFECT"]),
        ((ev.Damaged(ANA, 1, {"health": (10, 9)}), *hit(ANA, BO, 4, 4), *OUT), ["K.O."]),
        ((ev.FightEnded(Result("time", ANA)),), ["TIME"]),
    ],
)
def test_the_calls(then, called):
    assert calls(fight(*jab(*then))) == called


@pytest.mark.parametrize(("damage", "called"), [(2, ["COUNTER"]), (0, ["NO DAMAGE"])])
def test_an_interrupt_that_hurts_is_a_counter(damage, called):
    timeline = fight(
        *cards("Jab", "Suplex"),
        *aims(BO, "Suplex", ANA),
        *aims(ANA, "Jab", BO, interrupts=BO),
        ev.Performed(ANA, "Jab"),
        *hit(ANA, BO, damage, 11),
        ev.ActionEnded(ANA),
        ev.Performed(BO, "Suplex", resumed=True),
        *hit(BO, ANA, 3, 10),
    )

    assert calls(timeline) == called
    last = beats_of(timeline)[-1].blow
    assert (last.attacker.card, last.defender.card, last.wound.hits) == ("Suplex", "Jab", (3,))


@pytest.mark.parametrize(
    ("name", "card", "target", "in_public"),
    [(ANA, "Fireball", BO, ["COMBO"]), (BO, "Suplex", ANA, [])],
)
def test_a_combo_is_called_for_those_who_may_read_the_sheet(name, card, target, in_public):
    """Both sheets have a combo that opens with Block."""
    timeline = fight(
        *cards("Block", "Block"), ev.ActionBegan(name), ev.ActionEnded(name), ev.TurnEnded()
    )
    second = (ev.TurnBegan(2), *cards("Fireball", "Suplex"), *aims(name, card, target))
    timeline.add(Entry(Proceed(), events=(*second, *hit(name, target, 2, 10))))

    assert calls(timeline) == ["COMBO"]
    assert calls(timeline, PUBLIC) == in_public


def test_a_blow_that_waited_for_real_dice_goes_on_from_its_cards():
    timeline = fight(*jab())
    waited_at = len(timeline.events)
    timeline.add(Entry(override=hit(ANA, BO, 3, 11)))

    beats = beats_of(timeline, start=waited_at)

    assert [beat.kind for beat in beats] == ["dice", "drain"]
    assert beats[-1].blow.attacker.card == "Jab"


def test_the_players_beats_have_no_face_down_card_hidden_fighter_or_foes_health():
    lurker = entrant("Kestrel", hidden=True, side=BO)
    ambush = (
        ev.ActionBegan("Kestrel"),
        ev.Moved("Kestrel", ((1, 0),), 1),
        ev.TargetNamed("Kestrel", ANA, "Slide Kick"),
        ev.Performed("Kestrel", "Slide Kick"),
        *hit("Kestrel", ANA, 2, 10),
    )
    timeline = fight(*jab(*hit(ANA, BO, 4, 11), ev.ActionEnded(ANA), *ambush), third=[lurker])
    secrets = ("Suplex", "Kestrel", "Slide Kick", "7/11")

    assert all(secret in repr(beats_of(timeline)) for secret in secrets)
    public = beats_of(timeline, PUBLIC)
    assert [secret for secret in secrets if secret in repr(public)] == []
    assert public[-1].blow.wound.left == "8/10"


def test_a_blow_and_the_totals_follow_a_change_of_name():
    timeline = fight(
        *jab(*hit(ANA, BO, 1, 11), ev.Renamed(BO, "Lefty"), *hit(ANA, "Lefty", 2, 10)),
        ev.FightEnded(Result("time", ANA)),
    )

    assert calls(timeline) == ["2 HITS", "TIME"]
    assert ending_of(timeline.events, len(timeline.events)).tallies["Lefty"].taken == 3


@pytest.mark.parametrize("seed", range(4))
def test_a_reader_that_starts_anywhere_gives_the_same_beats(seed):
    session, player = Session(), RandomPlayer(seed)
    player.start(session)
    list(player.play(session))
    timeline = session.timeline

    for viewer in (STORYTELLER, PUBLIC):
        whole = beats_of(timeline, viewer)
        for start in timeline.ends[::9]:
            assert beats_of(timeline, viewer, start) == [b for b in whole if b.position > start]


def test_an_ending_adds_up_the_damage_of_its_own_fight():
    timeline = fight(*jab(*hit(ANA, BO, 1, 5), *hit(ANA, BO, 4, 4), *OUT))
    events = timeline.events

    ending = ending_of(events, len(events))

    ana, bo = ending.tallies[ANA], ending.tallies[BO]
    assert (ana.dealt, ana.best, ana.best_card, bo.taken, ending.turns) == (5, 4, "Jab", 5, 1)
    assert ending_of(events, len(events) - 1) is None


def test_a_first_hit_that_did_nothing_is_not_called_over_the_second():
    beats = beats_of(fight(*jab(*hit(ANA, BO, 0, 11), *hit(ANA, BO, 4, 11))))
    assert [beat.kind for beat in beats[-3:]] == ["call", "dice", "drain"]
    assert [len(beat.blow.calls) for beat in beats[-3:]] == [1, 0, 0]


def test_the_projector_reads_afresh_when_another_step_ends_in_the_same_event():
    """Equal events that were read from a file are one object."""
    timeline, projector, ended = fight(*jab()), Projector(), ev.ActionEnded(ANA)
    for damage in (4, 2):
        timeline.add(Entry(override=(*hit(ANA, BO, damage, 11), ended)))
        projector.follow(timeline, STORYTELLER, timeline.events, len(timeline.events), "off")
        assert projector.blow.wound.left == f"{11 - damage}/11"
        timeline.add(Entry(undo=1))
