"""`sftui rules`"""

import pytest


def names(sftui, *args):
    return [rule["name"] for rule in sftui.json("rules", *args)["rules"]]


def test_a_rule_is_given_as_applied_with_our_ruling_marked(sftui):
    result = sftui.json("rules", "dizzy")

    best = result["rules"][0]
    assert best["name"] == "Dizzy"
    assert "more damage than the target's Stamina" in best["text"]
    assert best["text"].endswith("Our ruling: An action unfinished this turn is lost too.")
    assert result["warnings"] == []


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("DIZZIED", "Dizzy"),
        ("c27", "Dizzy"),
        ("how does a dizzy work?", "Dizzy"),
        ("knock down", "Knockdown"),
        ("aborts", "Abort"),
        ("botches", "Botch"),
        ("chi", "Chi"),
        ("honor", "Renown"),
        ("scout", "Scouting"),
        ("chase", "Chase"),
        ("automatic", "Automatic success"),
        ("light dizzy", "light-dizzy"),
    ],
)
def test_what_people_type_finds_the_rule(sftui, typed, first):
    assert names(sftui, *typed.split())[0] == first


def test_with_no_text_every_name_is_listed_under_its_subject(sftui):
    shown = " ".join(sftui("rules").stdout.split())

    assert "Glossary Ability · " in shown
    assert [name for name in names(sftui) if name not in shown] == []


def test_no_match_is_no_error_and_offers_what_is_near(sftui):
    assert sftui.json("rules", "knokdown") == {
        "ruleset": "sf20",
        "rules": [],
        "warnings": ['No rule matches. Did you mean "Knockdown"?'],
    }
    assert "`sftui maneuvers` has Dragon Punch." in sftui("rules", "dragon punch").stdout


def test_each_game_answers_in_its_own_words(sftui):
    rising = sftui.json("rules", "dizzy", "--ruleset", "rising-forces")["rules"][0]

    assert "the target's Endurance" in rising["text"]
    assert names(sftui, "botch", "--ruleset", "rising-forces")[0] == "Fumble"
    assert names(sftui, "health", "--ruleset", "warrior")[0] == "Stun and kill"
    assert "warrior" in sftui.refusal("rules", "--ruleset", "worrier")


def test_the_chronicles_game_house_rules_and_packs_count(sftui, write, monkeypatch):
    marker = write("ours/chronicle.toml", 'ruleset = "warrior"\nhouse_rules = ["light-dizzy"]')
    write(
        "ours/packs/ours.toml",
        'ruleset = "warrior"\n[[rule]]\nname = "Tea"\ntext = "[b]Bring[/b] some."\n'
        '[[rule]]\nname = "Cake"',
    )
    monkeypatch.setenv("SFTUI_CHRONICLE", str(marker.parent))

    dizzy = sftui.json("rules", "dizzy")

    assert dizzy["ruleset"] == "warrior"
    assert "A dizzy costs one action" in dizzy["rules"][0]["text"]
    assert ['rule "Cake": text is empty' in warning for warning in dizzy["warnings"]] == [True]
    assert "[b]Bring[/b] some." in sftui("rules", "tea").stdout


def test_a_word_that_is_in_most_rules_names_only_the_nearest(sftui):
    others = sftui("rules", "a").stdout.partition("See also:")[2]
    assert others.count("·") == 8 and others.endswith("…\n")
