"""Story prompts (B38): the hooks of the packs, and whom they are dealt to."""

import re

import pytest

from sftui.rules.career.story_prompts import Hook, deal
from sftui.rules.model.prelude import TOPICS
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import RULESETS, ruleset_named
from sftui.store.hooks import hooks_of
from sftui.store.pack_checks import pack_problems
from sftui.store.packs import Packs

ANA = Sheet("Ana", traits={"sensei": 2, "fame": 0, "arena": 3}, prelude={"Home": "Porto"})
BO = Sheet("Bo", traits={"contacts": 1, "home_arena": 4})


def bundled(ruleset="sf20", packs=()):
    mistakes = []
    hooks = hooks_of(Packs(packs), ruleset, mistakes)
    assert mistakes == []
    return hooks


def pegs(prompts):
    return {(prompt.name, str(prompt.peg), prompt.answer) for prompt in prompts if prompt.peg}


def test_a_prompt_hangs_only_on_what_a_character_has():
    """Ana's Arena is the Knowledge."""
    assert pegs(deal(bundled(), [ANA, BO], 1)) == {
        ("Ana", "Sensei 2", ""),
        ("Ana", "Home town", "Porto"),
        ("Bo", "Contacts 1", ""),
        ("Bo", "Arena 4", ""),
    }


def test_the_seed_alone_decides_the_order():
    hooks = bundled()

    assert deal(hooks, [ANA, BO], 1) == deal(hooks[::-1], [BO, ANA], 1)
    assert len({deal(hooks, [ANA, BO], seed)[0].hook for seed in range(20)}) > 5


def test_characters_take_turns_and_no_hook_comes_twice():
    twin = Sheet("Cy", traits=ANA.traits)

    prompts = deal(bundled(), [ANA, BO, twin], 3)

    assert {prompt.name for prompt in prompts[:3]} == {"Ana", "Bo", "Cy"}
    assert len({prompt.hook for prompt in prompts}) == len(prompts)


def test_hooks_that_suit_anyone_come_after_a_characters_own():
    has_a_peg = [bool(prompt.peg) for prompt in deal(bundled(), [ANA], 5)]

    assert (has_a_peg[0], has_a_peg[-1]) == (True, False)
    assert has_a_peg == sorted(has_a_peg, reverse=True)


def test_the_other_is_someone_else_and_a_name_stays_text():
    hook = Hook("Feud", "{name} owes {other}.", backgrounds=("sensei",))

    (prompt,) = deal([hook], [ANA, Sheet("{name}")], 1)

    assert str(prompt.words) == "Ana owes {name}."
    assert deal([hook], [ANA], 1) == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_background_and_topic_of_every_game_has_a_hook(ruleset):
    traits, hooks = ruleset_named(ruleset).traits, bundled(ruleset)
    keys = [trait.key for trait in traits if trait.section == "backgrounds"]
    keys += [f"backgrounds:{name}" for name in traits.free_form.get("backgrounds", ())]
    sheets = [Sheet("Ana", ruleset, traits={key: 1}) for key in keys]
    sheets += [Sheet("Ana", ruleset, prelude={topic.key: "Yes"}) for topic in TOPICS]
    particular = [hook for hook in hooks if "any" not in hook.backgrounds]

    assert [s for s in sheets if not pegs(deal(particular, [s, Sheet("Bo", ruleset)], 1))] == []
    assert [hook.name for hook in hooks if "name" not in hook.placeholders] == []


def test_a_background_that_a_player_has_named_has_hooks_too():
    sheet = Sheet("Ana", "rising-forces", traits={"backgrounds:Beekeeper": 3})

    assert pegs(deal(bundled("rising-forces"), [sheet], 1)) == {("Ana", "Beekeeper 3", "")}


def test_the_hooks_that_every_game_shares_use_no_games_own_words():
    own = re.compile(r"\b(Rank|Glory|Honor|Chi|Willpower|Health)\b")

    assert [hook.name for hook in bundled() if own.search(hook.text)] == []


def test_the_sample_pack_still_reads(samples):
    pack = samples / "rules-and-hooks.toml"

    assert pack_problems(pack) == []
    assert bundled(packs=[pack])[-1].backgrounds == ("Allies", "Contacts")


def test_a_pack_adds_a_hook_and_replaces_one(write):
    pack = write(
        "ours.toml",
        '[[hook]]\nname = "bail money"\ntext = "Ours."\nbackgrounds = "SENSEI"\n'
        '[[hook]]\nname = "Tea"\ntext = "{name} is asked to tea."\nprelude = "Home"',
    )

    hooks = bundled(packs=[pack])
    told = [str(prompt.words) for prompt in deal(hooks, [ANA], 1)]

    assert len(hooks) == len(bundled()) + 1
    assert {"Ours.", "Ana is asked to tea."} <= {*told}
    assert pack_problems(pack) == []


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("", "text must be|text is missing"),
        ('text = "{nome} waits"', r"\{nome\} stands for nothing. Write \{name\} or \{other\}."),
        ('text = "Y"\nbackgrounds = ["Sensey"]', 'no Background "Sensey". Did you mean "Sensei"'),
        ('text = "Y"\nprelude = ["house"]', 'no topic "house". Write age, training'),
        ('text = "Y"\nbackground = "Fame"', 'Did you mean "backgrounds"'),
    ],
)
def test_a_hook_with_a_mistake_is_reported_and_the_rest_are_drawn(write, entry, problem):
    pack = write("ours.toml", f'[[hook]]\nname = "X"\n{entry}')
    mistakes = []

    assert hooks_of(Packs([pack]), "sf20", mistakes) == bundled()
    assert mistakes == pack_problems(pack)
    assert re.search(f'ours.toml: hook "X": .*({problem})', str(*mistakes))
