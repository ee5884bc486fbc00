import pytest

from sftui.analysis.generator import experience_for, finish, generate
from sftui.rules.creation.audit import audit_new, combo_problems, problems_of
from tests.rules.creation.making import BUILDER, STYLES, TYRUS, freebies, made, maneuver, problems

BEGUN = {
    "blank": made(""),
    "weakling": made("Sumo", ["Jump"], ["Jab > Jab"], charisma=5, swords=3, honor=3, concept="Kid"),
    "chain missing": made("Shotokan Karate", ["Dragon Punch"]),
    "no style yet": made("", ["Yoga Flame"]),
    "hybrid": made("Wu Shu", ["Claw"], animal_hybrid=3),
    "cyborg": made("Special Forces", cyborg=3),
    "elemental": made("Kabaddi", elemental=2),
    "no element yet": made("Kabaddi", ["Air Blast"], elemental=2),
    "manager": made("", role="Manager"),
}


@pytest.mark.parametrize("style", STYLES)
def test_a_new_fighter_of_any_style_passes_the_check(sftui, tmp_path, style):
    files = [tmp_path / f"{seed}.toml" for seed in range(3)]
    for seed, file in enumerate(files):
        sheet = sftui.json("new", file, "--random", "--style", style, "--rank", 1, "--seed", seed)
        assert (sheet["style"], sheet["rank"]) == (style, 1)
        assert sheet["maneuvers"]

    checked = sftui.json("check", "--new", *files)

    assert set(checked["freebies_by_file"].values()) == {15}
    assert not [warning for warning in checked["warnings"] if "Still to spend" in warning]


def test_the_seed_decides_the_fighter():
    first, again, other = (generate(BUILDER, seed, rank=2) for seed in (1, 1, 2))

    assert first == again != other


@pytest.mark.parametrize(
    ("style", "rank"), [("Sanbo", 2), ("Jiu Jitsu", 4), ("Kabaddi", 7), ("Jeet Kune Do", 10)]
)
def test_a_higher_rank_spends_its_experience_within_the_rules(style, rank):
    sheet = generate(BUILDER, rank, style, rank)

    assert problems_of(BUILDER, sheet) + combo_problems(BUILDER, sheet) == []
    assert sheet.tallies["rank"] == rank
    assert 0 <= BUILDER.rating(sheet, "experience") < 4 < experience_for(rank)
    assert freebies(sheet) > 15


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("begun", BEGUN)
def test_finishing_keeps_what_was_chosen_and_ends_legal(begun, seed):
    before = BEGUN[begun]

    after = finish(BUILDER, before, seed)

    assert (problems(after), freebies(after), combo_problems(BUILDER, after)) == ([], 15, [])
    assert not [note for note in audit_new(BUILDER, after).notes if "Still" in str(note.text)]
    for key, rating in (before.traits | before.pools | before.tallies).items():
        assert BUILDER.rating(after, key) >= rating
    assert after.name == before.name
    assert after.style == before.style or not before.style
    assert {*before.maneuvers, *before.combos} <= {*after.maneuvers, *after.combos}
    assert before.details.items() <= after.details.items()


def test_a_finished_fighter_is_left_as_they_are():
    assert finish(BUILDER, TYRUS, 1) == TYRUS


def test_finishing_never_turns_a_fighter_into_a_manager():
    """As a manager, the three more free dots of Willpower would bring this sheet within budget."""
    sheet = made("Tai Chi Chuan", willpower=4, health=15)

    assert "role" not in finish(BUILDER, sheet, 1).details


def test_a_cyborg_is_not_handed_jaws_and_a_tail():
    sheet = finish(BUILDER, BEGUN["cyborg"], 1)

    assert "natural" not in [maneuver(name).kind for name in sheet.maneuvers]


def test_a_manager_learns_to_manage():
    sheet = finish(BUILDER, BEGUN["manager"], 1)

    assert sheet.rating("manage")
    assert (sheet.maneuvers, sheet.rating("manager")) == ((), 0)


def test_a_combo_whose_step_is_two_cards_at_once_is_a_problem():
    (problem,) = combo_problems(BUILDER, made(combos=["Jab + Fierce > Strong"]))

    assert "can never be played" in str(problem)
