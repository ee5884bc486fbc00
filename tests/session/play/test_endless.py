"""Whatever feeds the rules comes to an end, even if they go round in a circle."""

import pytest

from sftui import run_fight
from sftui.analysis import generator, training
from sftui.analysis.simulation import play_fights
from sftui.rules.basics.errors import InputError
from sftui.rules.combat import bounds
from sftui.rules.combat.asking import choose
from sftui.rules.combat.attacks import holds
from sftui.rules.model.events import Told
from sftui.rules.rulings.procedures import work_out
from tests.rules.bench import Bench, fighter
from tests.rules.creation.making import BUILDER


def tells(fight, name=""):
    while True:
        yield Told(name, "goes round")


def asks(fight):
    while True:
        yield from choose(fight, next(iter(fight.state.fighters)), "round", "Again?", "yes")


@pytest.fixture(autouse=True)
def _soon(monkeypatch):
    monkeypatch.setattr(bounds, "MOST_STEPS", 300)


@pytest.mark.parametrize("circle", [tells, asks])
def test_a_simulation_and_a_refereed_fight(circle, monkeypatch, fight_file):
    monkeypatch.setattr(holds, "struggle", circle)

    with pytest.raises(InputError, match="for ever"):
        play_fights(Bench(ana=fighter(), bo=fighter()).state, 1, range(1))
    with pytest.raises(InputError, match="for ever"):
        run_fight(fight_file('Ann = { card = "Block" }'))


def test_a_ruling():
    fight = Bench(ana=fighter(), bo=fighter()).engine.fight

    with pytest.raises(InputError, match="for ever"):
        work_out(fight, lambda scratch: tells(scratch, "ana"), [])


def test_making_a_fighter_when_nothing_is_ever_used_up(monkeypatch):
    monkeypatch.setattr(generator, "MOST_STEPS", 20)
    monkeypatch.setattr(generator._Maker, "_raised", lambda maker, key: maker.sheet)
    monkeypatch.setattr(training, "MOST_PURCHASES", 20)
    monkeypatch.setattr(training, "_purchases", lambda builder, sheet, *_: iter([sheet]))

    assert generator.generate(BUILDER, seed=1, rank=2, name="Ana").name == "Ana"
