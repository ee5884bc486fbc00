"""The move that is offered keeps out of other fighters' hexes when it can."""

from sftui.rules.basics import hexes
from sftui.rules.model.arena import Arena
from tests.rules.bench import Bench, fighter, interrupt, play


def behind_a_friend(**options):
    ana, pal = fighter(at=(-1, 0), side="us"), fighter(at=(0, 0), side="us")
    return Bench(ana=ana, pal=pal, bo=fighter(at=(1, 0)), **options)


def test_closing_in_goes_round_a_friend():
    fight = behind_a_friend()
    turn = fight.turn(ana=play("Jab", dice=[1]))
    assert fight["ana"].at in {(1, -1), (0, 1)}
    assert turn.performed == ["ana"]


def test_a_friends_hex_is_shared_when_there_is_no_other_way_to_strike():
    fight = behind_a_friend(arena=Arena("Corridor", 7, 1))
    fight.turn(ana=play("Jab", dice=[1]))
    assert fight["ana"].at == fight["pal"].at


def test_backing_away_goes_round_a_friend():
    ana, pal = fighter(at=(0, 0), side="us"), fighter(at=(-1, 0), side="us")
    fight = Bench(ana=ana, pal=pal, bo=fighter(at=(1, 0)))
    fight.turn(
        bo=play("Fierce", target="ana", move="stay"), ana=play("Movement", interrupt(), move="away")
    )
    assert fight["ana"].at != fight["pal"].at
    assert hexes.distance(fight["ana"].at, (1, 0)) == 2
