import pytest

from sftui.rules.creation.audit import audit_new, combo_problems, problems_of
from sftui.store.disk.files import bundled
from tests.rules.creation.making import BUILDER, TYRUS, changed, freebies, made, on_disk, problems

TALENTS = {"alertness": 3, "insight": 3, "streetwise": 3}
SKILLS = {"drive": 3, "stealth": 3, "survival": 1}
KNOWLEDGES = {"arena": 3, "medicine": 1}
PHYSICAL = {"strength": 4, "dexterity": 4, "stamina": 2}
SOCIAL = {"charisma": 4, "manipulation": 3}
MENTAL = {"wits": 4}


def test_the_books_example_is_legal_and_spends_everything():
    audit = audit_new(BUILDER, TYRUS)

    assert (audit.problems, audit.notes, audit.freebies_spent) == ((), (), 15)
    assert [budget.left for budget in audit.budgets] == [0] * 11


def test_a_blank_sheet_has_every_budget_left():
    audit = audit_new(BUILDER, made())

    assert [budget.left for budget in audit.budgets] == [7, 5, 3, 9, 7, 4, 5, 8, 7, 3, 15]
    assert not audit.problems
    assert "Still to spend" in str(audit.notes[0])


@pytest.mark.parametrize(
    ("full", "one_more", "cost"),
    [
        (PHYSICAL | SOCIAL | MENTAL, {"stamina": 3}, 5),
        (PHYSICAL | SOCIAL | MENTAL, {"appearance": 2}, 5),
        (PHYSICAL | SOCIAL | MENTAL, {"perception": 2}, 5),
        (TALENTS | SKILLS | KNOWLEDGES, {"manage": 1}, 2),
        (TALENTS | SKILLS | KNOWLEDGES, {"repair": 1}, 2),
        (TALENTS | SKILLS | KNOWLEDGES, {"law": 1}, 2),
        ({"sensei": 5}, {"fame": 1}, 1),
        ({"punch": 3, "kick": 3, "swords": 2}, {"block": 1}, 5),
        ({"alertness": 3}, {"alertness": 4}, 2),
        ({"punch": 3}, {"punch": 4}, 5),
        ({"strength": 4}, {"strength": 5}, 0),
        ({"chi": 1}, {"chi": 2}, 1),
        ({"willpower": 6}, {"willpower": 7}, 1),
        ({"health": 10}, {"health": 11}, 3),
        ({}, {"temporary_glory": 1}, 1),
        ({}, {"temporary_honor": 1}, 1),
    ],
)
def test_what_goes_over_a_budget_or_a_cap_costs_freebies(full, one_more, cost):
    assert freebies(made(**full)) == 0
    assert freebies(made(**full | one_more)) == cost


@pytest.mark.parametrize(
    ("combos", "cost"),
    [
        (["Jab > Jab > Jab (dizzy)", "Jab > Fierce > Jab (dizzy)", "Jab > Short"], 0),
        (["Jab > Jab > Jab (dizzy)", "Jab > Fierce > Jab (dizzy)", "Jab > Short (dizzy)"], 4),
        (["Jab > Jab > Jab (dizzy)", "Jab > Fierce > Jab (dizzy)", "Jab > Short > Jab"], 4),
    ],
)
def test_a_power_point_past_the_seventh_costs_four_freebies(combos, cost):
    assert freebies(made(combos=combos)) == cost


def test_the_priorities_follow_the_dots():
    sheet = made(wits=5, perception=4, strength=4, charisma=5, appearance=2)

    budgets = audit_new(BUILDER, sheet).budgets[:3]

    assert {b.group: b.of for b in budgets} == {"Mental": 7, "Social": 5, "Physical": 3}
    assert freebies(sheet) == 0


def test_dots_above_the_cap_do_not_win_a_category_its_priority():
    """Ten dots of Talents, of which the budget can pay for only six."""
    sheet = made(alertness=5, insight=5, drive=3, stealth=3, survival=3)

    assert freebies(sheet) == 4 * 2


@pytest.mark.parametrize(
    ("key", "most"),
    [
        ("wits", 5),
        ("drive", 5),
        ("fame", 5),
        ("kick", 5),
        ("chi", 10),
        ("willpower", 10),
        ("health", 20),
        ("rank", 1),
    ],
)
def test_freebies_go_no_higher_than_the_limit(key, most):
    fix = f"Lower it to {most}."

    assert not any(fix in text for text in problems(made(**{key: most})))
    assert any(fix in text for text in problems(made(**{key: most + 1})))


def test_three_dots_of_renown_split_freely_and_no_freebie_buys_a_fourth():
    assert not problems(made(glory=3)) + problems(made(glory=1, honor=2))
    assert problems(made(glory=2, honor=2)) == [
        "Glory and Honor take 4 dots, and a new character has 3. Take 1 off."
    ]


def test_a_sixteenth_freebie_is_a_problem_that_shows_the_sum():
    (problem,) = problems(changed(TYRUS, chi=3))

    assert "16 freebies (Physical 5, Power Points 8, Chi 1, Willpower 2)" in problem


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (made(""), "no style"),
        (made(strength=0), "Raise it to 1"),
        (made(willpower=5), "Raise it to 6"),
        (made(health=9), "Raise it to 10"),
        (made(glory=-1, honor=4), "Raise it to 0"),
        (made(temporary_honor=-1), "Raise it to 0"),
        (made(strength=6), "Lower it to 5"),
        (made(honor=4), "Take 1 off"),
        (made(health=16), "Give up 3"),
        (made(maneuvers=["Jump"]), "Jump needs Athletics 1 (has 0)"),
        (made(maneuvers=["Spinning Knuckle"], punch=3, athletics=1), "needs Spinning Back Fist"),
        (made(maneuvers=["Whirlwind Kick"], kick=4, athletics=4), "open only to Wu Shu"),
        (made(maneuvers=["Claw"]), "open only to Animal Hybrid"),
        (made(maneuvers=["Claw", "Bite"], animal_hybrid=2), "Drop 1"),
        (made(cybernetics=1), "Medicine 5"),
        (made(elemental=1), "Air, Earth, Fire or Water"),
        (made("Ler Drit", elemental=1, element="Air"), "closed to anyone with Elemental"),
        (made("Jeet Kune Do", former_style="Sumo"), "former style"),
    ],
)
def test_each_problem_is_told_once_and_names_its_fix(sheet, words):
    (problem,) = audit_new(BUILDER, sheet).problems

    assert words in str(problem)
    assert problem.fix


def test_a_combo_needs_its_cards():
    (problem,) = combo_problems(BUILDER, made(combos=["Jab > Suplex"]))

    assert "Suplex" in str(problem.text)
    assert problem.fix


@pytest.mark.parametrize(
    ("key", "most"),
    [("wits", 8), ("drive", 8), ("kick", 8), ("fame", 5), ("chi", 10), ("health", 20)],
)
def test_a_veteran_is_held_only_to_the_ceilings(key, most):
    assert not problems_of(BUILDER, changed(TYRUS, **{key: most}))
    (problem,) = problems_of(BUILDER, changed(TYRUS, **{key: most + 1}))
    assert str(most) in str(problem.fix)


@pytest.mark.parametrize("name", ["marisol", "bogdan", "kestrel", "odile", "yara", "ulf"])
def test_the_bundled_fighters_are_legal(name):
    assert not problems(on_disk(bundled("content") / "fighters" / f"{name}.toml"))


@pytest.mark.parametrize(("combo", "flagged"), [("(dizzy)", True), ("", False)])
def test_a_card_that_only_dizzies_has_no_place_in_a_dizzy_combo(combo, flagged):
    sheet = made(maneuvers=["Heart Punch"], combos=[f"Jab > Heart Punch {combo}"])

    assert any("which no dizzy combo may" in problem for problem in problems(sheet)) == flagged
