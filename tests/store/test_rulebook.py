"""The rules to look up: each game's own, and those that a pack adds."""

import re

import pytest

from scripts.rules_pages import rules_in
from sftui.rules.basics.names import key
from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs
from sftui.store.rulebook import rules_of


def book(ruleset="sf20", house_rules=(), packs=()):
    mistakes = []
    rules = rules_of(Packs(packs), ruleset, house_rules, mistakes)
    assert mistakes == []
    return {rule.name: rule for rule in rules}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_house_rule_of_a_game_is_explained_and_no_other(ruleset):
    explained = {rule.house_rule for rule in book(ruleset).values() if rule.name == rule.house_rule}

    assert explained == set(ruleset_named(ruleset).house_rules)


@pytest.mark.parametrize("folder", ["sf20", "rising-forces", "warrior", "ranma", "arcade"])
def test_a_bundled_rule_has_its_own_name_and_names_only_rules_that_exist(folder):
    own = rules_in(folder)
    names = {rule.name for rule in (*rules_in("sf20"), *own)}

    assert len({key(rule.name) for rule in own}) == len(own)
    assert {other for rule in own for other in (*rule.replaces, *rule.changes)} <= names


@pytest.mark.parametrize(
    ("ruleset", "foreign"),
    [("rising-forces", "Speed|Move|Dexterity|Wits|Chi|botch|d10"), ("warrior", "Speed|Health")],
)
def test_a_game_uses_none_of_sf20s_words_without_saying_so(ruleset, foreign):
    sentences = [s for rule in book(ruleset).values() for s in re.split(r"(?<=\.) ", rule.text)]

    assert [s for s in sentences if re.search(rf"\b({foreign})\b", s) and "SF20" not in s] == []


def test_a_rule_that_replaces_another_keeps_its_name_and_number():
    rules = book("rising-forces")

    assert "Botch" not in rules
    assert rules["Fumble"].number == "C21"
    assert "Botch" in rules["Fumble"].also


def test_a_house_rule_is_told_with_the_rule_that_it_changes_only_while_it_is_on():
    off, on = book(), book(house_rules=("light-dizzy",))

    assert "costs one action" not in off["Dizzy"].text
    assert "which is off" in off["light-dizzy"].text
    assert "light-dizzy is on. A dizzy costs one action" in on["Dizzy"].text


def test_a_house_rule_that_is_off_replaces_nothing():
    assert "Extra die" in book("rising-forces")
    assert "Extra die" not in book("rising-forces", ("classic-pools",))


def test_arcade_switches_on_its_parts_but_one():
    rules = book(house_rules=("arcade",))

    assert not rules["overhead"].is_off
    assert rules["heart-punch"].is_off


def test_a_pack_adds_changes_and_replaces(write):
    pack = write(
        "ours.toml",
        """
        [[rule]]
        name = "Ring-outs"
        text = "Whoever is pushed off the quay loses."
        changes = ["pushes"]

        [[rule]]
        name = "DIZZY"
        ruling = "Nobody is dizzied here."
        """,
    )

    rules = book(packs=[pack])

    assert rules["Ring-outs"].subject == "This table's rules"
    assert rules["Pushes"].text.endswith("off the quay loses.")
    assert "Dizzy" not in rules
    assert rules["DIZZY"].text == "Our ruling: Nobody is dizzied here."
    assert (rules["DIZZY"].subject, rules["DIZZY"].number) == ("Combat", "C26, C27")
    assert "Ring-outs" not in book("warrior", packs=[pack])
    assert pack_problems(pack) == []


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ('name = "X"', 'rule "X": text is empty.'),
        ('text = "Y"', "rule 1: name is missing."),
        ('name = "X"\ntxet = "Y"', 'unknown key "txet". Did you mean "text"?'),
        ('name = "X"\ntext = 3', "text must be a list of text in quotes"),
        ('name = "X"\ntext = "Y"\nhouse_rule = "burn-health"', "house_rule must be"),
        ('name = "X"\ntext = "Y"\nchanges = "Dizy"', 'no rule "Dizy". Did you mean "Dizzy"?'),
    ],
)
def test_check_names_a_mistake(write, entry, problem):
    (found,) = pack_problems(write("ours.toml", f"[[rule]]\n{entry}"))

    assert problem in str(found)
    assert "ours.toml" in str(found)


def test_a_set_roll_is_told_in_each_games_traits_and_dice():
    name = "Win over a hostile group"

    assert book()[name].text == (
        "Roll Charisma + Leadership, at difficulty 8. It is extended, to 5. "
        "5 successes: they are won over"
    )
    assert "Roll Aura + Leadership, at Disadvantage." in book("rising-forces")[name].text


def test_a_set_roll_that_the_table_has_changed_is_told_as_it_now_is(write):
    pack = write("ours.toml", '[[roll]]\nname = "Chase"\ngoal = 8')

    assert "Our ruling: An extended and resisted roll" in book()["Chase"].text
    assert "It is resisted. It is extended, to 8." in book(packs=[pack])["Chase"].text
