"""The ways of writing a combo."""

import pytest

from sftui.rules.model.maneuver import Maneuver
from sftui.rules.model.written_combos import read_combo
from sftui.store.packs import Packs
from tests.rules.bench import Bench, fighter, play


@pytest.mark.parametrize(
    ("typed", "combo"),
    [
        ("Bloqueio para Movimento", "Block > Movement"),
        ("Block TO Hadouken -> jab", "Block > Fireball > Jab"),
        ("Jab - Strong – Fierce", "Jab > Strong > Fierce"),
        ("Jab-Double-Hit Kick(Dizzy)", "Jab > Double-Hit Kick (dizzy)"),
        ("Jab-Double-Hit Punch", "Jab > Double-Hit Punch"),
        ("Jab para Super-Jab", "Jab > Super-Jab"),
        ("Forward-Slide Kick", "Forward > Slide Kick"),
        ("Jab para Forward Slide Kick", "Jab > Forward Slide Kick"),
        ("Jab para Jab (DIZZY))", "Jab > Jab (dizzy)"),
        ("Jab para Jab (Atordoante).", "Jab > Jab (dizzy)"),
        (
            "Jump + Fierce para Jump Short para Salto + Foward",
            "Jumping Fierce > Jumping Short > Jumping Forward",
        ),
        ("Jump - Fierce", "Jump > Fierce"),
        (
            "Faca Jab para Sword Strong para Bastão Berserk",
            "Jab Strike > Strong Strike > Berserk Attack",
        ),
        ("Faca de Combate Fierce para Espada Aparar", "Fierce Strike > Parry"),
        (
            "Wall Spring + Jab para Wall Spring + Jump + Fierce",
            "Wall Spring + Jab > Wall Spring + Jumping Fierce",
        ),
        ("Jab 3x (Dizzy)", "Jab > Jab > Jab (dizzy)"),
        ("Jab 2x para Throw", "Jab > Jab > Throw"),
        ("Block to Jab x2", "Block > Jab > Jab"),
        ("Dive Kick para Wheel Kick", "Dive Kick > Wheel Kick"),
        ("Jab 2x para Jab 2x", "Jab > Jab > Jab > Jab"),
    ],
)
def test_a_combo_as_it_is_written(typed, combo):
    library = Packs().library()
    assert str(read_combo(typed, library)) == combo
    assert read_combo(combo, library) == read_combo(typed, library)


def test_a_fighters_own_maneuvers_are_matched_before_splitting():
    own = ["Dive Kick", "Back to Back"]
    combo = read_combo("dive kick-Wheel Kick", Packs().library(), own)
    assert combo.steps == ("Dive Kick", "Wheel Kick")
    assert read_combo("Jab to Back to Back", Packs().library(), own).steps == ("Jab", own[1])


@pytest.mark.parametrize(("together", "bonus"), [(("Flaming Fist",), 2), ((), 0)])
def test_a_step_of_two_maneuvers_counts_when_both_are_played(together, bonus):
    fight = Bench(ana=fighter("Flaming Fist", combos=["Flaming Fist + Jab > Fierce"]), bo=fighter())
    plain = fight.card("ana", "Fierce").speed
    fight.turn(ana=play("Jab", together=together))
    assert fight.turn(ana="Fierce").speeds["ana"] == plain + bonus


def test_a_card_with_a_plus_in_its_name_is_one_step():
    run = Maneuver("Punch + Run", "punch")
    fight = Bench(ana=fighter(run, combos=["Punch + Run > Fierce"]), bo=fighter())
    plain = fight.card("ana", "Fierce").speed
    fight.turn(ana="Punch + Run")
    assert fight.turn(ana="Fierce").speeds["ana"] == plain + 2
