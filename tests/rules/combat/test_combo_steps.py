"""Every step of a combo that `check` lets through can be met, in any place of the combo."""

import pytest
from msgspec import structs

from sftui.analysis.card_choice import choose_card
from sftui.analysis.odds import odds_of
from sftui.rules.combat import hand
from sftui.rules.core.combo_steps import cards_for, extras_in, why_never_met
from sftui.rules.model.events import Dizzied
from sftui.rules.model.sheet import Combo, parse_team_combo
from sftui.rules.model.state import Play
from sftui.store.packs import Packs
from sftui.store.sheets import load_sheet
from tests.rules.bench import Bench, fighter, play

EXTRAS = ("Rekka Ken", "Flaming Fist", "Toughskin", "Wall Spring")


def drilled(*combos, **ratings):
    return Bench(ana=fighter(*EXTRAS, combos=combos, **ratings), bo=fighter())


def test_a_maneuver_played_with_a_card_is_a_step_whatever_the_card():
    fight = drilled("Jab > Rekka Ken")
    fight.turn(ana="Jab")
    assert fight.card("ana", "Fierce").speed == 2
    assert fight.turn(ana=play("Fierce", together=["Rekka Ken"])).speeds["ana"] == 7


def test_it_may_be_the_first_step_or_the_second_of_three():
    fight = drilled("Toughskin > Flaming Fist > Roundhouse")
    fight.turn(ana=play("Short", together=["Toughskin"]))
    assert fight.turn(ana=play("Strong", together=["Flaming Fist"])).speeds["ana"] == 5
    assert fight.turn(ana="Roundhouse").speeds["ana"] == 3


def test_a_step_that_names_both_is_not_met_by_the_card_alone():
    fight = drilled("Jab > Flaming Fist + Fierce")
    fight.turn(ana="Jab")
    assert fight.turn(ana="Fierce").speeds["ana"] == 2


@pytest.mark.parametrize(("together", "dizzied"), [(["Flaming Fist"], ["bo"]), ([], [])])
def test_its_damage_adds_up_for_a_dizzy(together, dizzied):
    fight = drilled("Jab > Flaming Fist (dizzy)")
    fight.turn(ana=play("Jab", dice=[2]))
    assert fight.turn(ana=play("Jab", together=together, dice=[2])).who(Dizzied) == dizzied


def test_the_odds_count_that_total():
    def chance_of_a_dizzy(combo):
        fight = drilled(combo)
        fight.turn(ana=play("Jab", dice=[2]))
        coming = fight._coming_turn()
        return odds_of(
            coming, "ana", hand.card(coming, "ana", "Jab", ("Flaming Fist",)), "bo"
        ).dizzy

    assert chance_of_a_dizzy("Jab > Flaming Fist (dizzy)") > 0.5
    assert chance_of_a_dizzy("Jab > Flaming Fist") < 0.2


def test_the_autopilot_plays_what_the_step_wants():
    fight = drilled("Jab > Toughskin")
    fight.turn(ana="Jab")
    assert choose_card(fight._coming_turn(), "ana").together == ("Toughskin",)


def test_it_may_be_a_members_part_in_a_team_combo():
    fight = Bench(ana=fighter("Flaming Fist", side="us"), bo=fighter(), cy=fighter(side="us"))
    team = (parse_team_combo("ana: Flaming Fist + cy: Strong"),)
    for name in ("ana", "cy"):
        fight.state.change_fighter(name, sheet=structs.replace(fight[name].sheet, team_combos=team))
    turn = fight.turn(
        ana=play("Jab", together=["Flaming Fist"], dice=[1, 2]), cy=play("Strong", dice=[2, 2])
    )
    assert turn.who(Dizzied) == ["bo"]


@pytest.mark.parametrize("game", ["sf20", "rising-forces"])
def test_every_maneuver_is_either_a_step_that_is_met_or_has_no_card(game):
    names = [m.name for m in Packs().library(game).maneuvers if m.is_special]
    bench = Bench(ana=fighter(*names), bo=fighter(), ruleset=game)
    fight = bench._coming_turn()
    deck, sheet = fight.deck("ana"), fight["ana"].sheet
    never = {name for name in names if why_never_met(name, deck)}
    assert never == {m.name for m in deck.passive_records} & set(names)
    steps = [step for step in (*deck.cards, *deck.together) if not why_never_met(step, deck)]
    combos = tuple(Combo((step, step)) for step in steps)
    fight.state.change_fighter("ana", sheet=structs.replace(sheet, combos=combos))
    for step in steps:
        card, extras = cards_for(step, deck)[0], extras_in(step, deck)
        fight.state.change_fighter("ana", history=(Play("done", card, together=extras),))
        terms = hand.card(fight, "ana", card, extras).speed_terms
        assert ("combo", 2) in [(term.label, term.value) for term in terms], step


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ("Rekka Ken", ""),
        ("Rekka Ken + Toughskin", ""),
        ("Jump + Fierce", ""),
        ("Fierce Strike", ""),
        ("Disarm", ""),
        ("Kippup", "Kippup has no card. It works by itself."),
        ("Jab + Short", "Jab and Short cannot be played in one turn."),
        ("Rekka Ken + Short", "Rekka Ken goes only with Jab, Strong or Fierce."),
        ("Jumping Grab", "Jumping Grab is not one of this fighter's cards."),
        ("Katana", "Katana is not one of this fighter's cards."),
        ("Stunt", "A Stunt is never part of a combo."),
    ],
)
def test_check_warns_of_a_step_that_nothing_can_meet(tmp_path, step, why):
    path = tmp_path / "ana.toml"
    path.write_text(
        f'name = "Ana"\nweapon = "Katana"\ncombos = ["Jab > {step}"]\n'
        'maneuvers = ["Rekka Ken", "Toughskin", "Jump", "Kippup"]\n[techniques]\nswords = 1\n',
        "utf-8",
    )
    warnings = [str(w) for w in load_sheet(path, Packs()).problems if "combo" in str(w)]
    assert warnings == ([f'combo "Jab > {step}" can never be played. {why}'] if why else [])
