"""A group's tags follow its members' numbers."""

import pytest

from sftui.rules.basics import limits
from sftui.rules.rulings.tags import NO_TAG
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, bring_in, start_fight
from sftui.tui.kit.keys import Keymap
from tests.tui.conftest import entrant, player

PARTY = tuple(map(player, ("marisol", "bogdan", "kestrel", "odile")))


def fight(*entrants, session=None):
    session = session or Session()
    start_fight(session, Bout(entrants, None, seed=1))
    return session


def tags(session):
    return "".join(fighter.tag for fighter in session.state.fighters.values())


def test_a_duel_is_1_and_2():
    assert tags(fight(entrant("marisol"), entrant("bogdan"))) == "12"


def test_a_group_has_its_numbers_and_the_others_their_initials():
    assert tags(fight(*PARTY, entrant("gang boss"), entrant("thug", count=6))) == "mbkdg123456"


@pytest.mark.parametrize(("count", "run"), [(3, "abc"), (6, "ABCDEF")])
def test_a_second_group_runs_through_the_alphabet(count, run):
    session = fight(PARTY[0], entrant("thug", count=2), entrant("bouncer", count=count))
    assert tags(session) == "m12" + run


def test_reinforcements_carry_on_the_run_and_change_nobodys_tag():
    session = fight(*PARTY[:2], entrant("thug", count=2))
    bring_in(session, entrant("thug", count=2), entrant("gang boss"))
    assert tags(session) == "mb1234g"


def test_a_group_that_joins_a_duel_has_letters():
    session = fight(*PARTY[:2])
    bring_in(session, entrant("thug", count=6))
    assert tags(session) == "12ABCDEF"


@pytest.mark.parametrize("unseen", [{"hidden": True}, {"arrives": 3}])
def test_the_tags_on_show_do_not_give_an_unseen_group_away(unseen):
    session = fight(PARTY[0], entrant("thug", count=3, **unseen), entrant("gang boss"))
    assert tags(session) == "1ABC2"


def test_whoever_sits_a_brawl_out_gives_up_their_digit_and_a_duel_brings_digits_back():
    session = Session()
    bring_in(session, *PARTY)
    assert tags(session) == "1234"
    assert tags(fight(*PARTY[:2], entrant("thug", count=4), session=session)) == "mbkd1234"
    assert tags(fight(*PARTY[:2], session=session)) == "12kd"


def test_the_largest_fight_has_a_tag_each_and_none_is_a_key_for_every_prompt():
    gangs = [entrant(name, count=11) for name in ("thug", "bouncer", "gang boss", "odile")]
    dealt = tags(fight(*PARTY, *gangs))
    assert len(set(dealt) - {NO_TAG}) == limits.FIGHTERS
    assert not {Keymap().read(tag).action for tag in dealt} & {"undo", "overrule", "interrupt"}


def test_no_initial_looks_like_a_digit():
    leo, otto = player("marisol", name="Leo"), player("bogdan", name="Otto Sand")
    assert tags(fight(leo, otto, entrant("thug", count=2)))[:2] == "gs"
