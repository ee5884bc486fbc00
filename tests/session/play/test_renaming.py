"""A new name changes nothing else, at whatever moment it is given."""

import pytest
from msgspec import structs

from sftui.rules.model import events as ev
from sftui.rules.model.renaming import Renaming
from sftui.rules.rulings.naming import rename
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.play.driver import Session
from sftui.session.telling.account import Account
from sftui.session.telling.recap import conduct
from tests.session.random_play import RandomPlayer


def without_sheets(state):
    fighters = [structs.replace(f, sheet=None, formerly=()) for f in state.fighters.values()]
    return repr([fighters, state.plays, state.actions, state.holds, state.zones, state.result])


@pytest.mark.parametrize("seed", range(8))
def test_a_fight_with_a_rename_at_every_few_answers_is_the_same_fight(seed):
    player, plain, renamed = RandomPlayer(seed), Session(), Session()
    player.start(plain, turns=3)
    RandomPlayer(seed).start(renamed, turns=3)
    renamings = []
    for number, answer in enumerate(player.play(plain)):
        for renaming in renamings:
            answer = renaming.of(answer)
        renamed.answer(answer)
        if number % 5 == 0:
            old = player.random.choice(list(renamed.state.fighters))
            (event,) = rename(renamed.fight, old, f"Alias{number}")
            renamed.override([event])
            renamings.append(event.renaming)
            assert repr(old) not in without_sheets(renamed.state)

    expected, totals = plain.state, Account(plain.timeline, STORYTELLER).fights[0].totals()
    for renaming in renamings:
        expected = renaming.of(expected)
    now = dict(zip(plain.state.fighters, renamed.state.fighters, strict=True))
    assert renamed.state == expected == Session(entries=renamed.timeline.steps).state
    assert ev.ActionsDropped() not in renamed.timeline.events
    assert Account(renamed.timeline, STORYTELLER).fights[0].totals() == {
        now[name]: each for name, each in totals.items()
    }
    assert Account(renamed.timeline, PUBLIC).fights
    was, is_now = conduct(plain.timeline), conduct(renamed.timeline)
    for old, new in now.items():
        assert (was.deeds[old], was.knockouts[old]) == (is_now.deeds[new], is_now.knockouts[new])
        assert (old in was.was_hurt) == (new in is_now.was_hurt)


def test_a_card_that_is_spelt_like_a_fighter_keeps_its_name():
    named = ev.TargetNamed("Jab", "Ana", "Jab")
    assert Renaming("Jab", "Jo").of(named) == ev.TargetNamed("Jo", "Ana", "Jab")
