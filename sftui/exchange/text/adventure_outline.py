"""An adventure's outline, as lines and as JSON."""

from typing import Any

from sftui.rules.core.ruleset import Ruleset
from sftui.store.adventures.outline import Adventure, Scene, WrittenRoll
from sftui.words.columns import wrapped
from sftui.words.message import Words, joined, msg, named
from sftui.words.styled import Line, styled

_WIDTH = 78


def outline_lines(adventure: Adventure, ruleset: Ruleset) -> list[Line]:
    lines: list[Line] = [[(adventure.title, "title")]]
    for number, scene in enumerate(adventure.scenes, 1):
        lines += [[], [(f"{number}. {scene.heading}", "heading")]]
        said = [
            *(msg("Read aloud: {text}", text=_one_line(text)) for text in scene.aloud),
            *(msg("Secret: {text}", text=_one_line(secret.text)) for secret in scene.secrets),
            *(msg("Roll: {text}", text=roll_words(roll, ruleset)) for roll in scene.rolls),
        ]
        if names := dict.fromkeys(link.name for link in scene.links):
            said.append(msg("Links: {text}", text=joined(", ", names)))
        lines += [[("   ", ""), *styled(words, "muted", text="")] for words in said]
    return wrapped(lines, _WIDTH)


def roll_words(roll: WrittenRoll, ruleset: Ruleset) -> Words:
    traits = joined(" + ", [named(ruleset.traits.label(trait)) for trait in roll.traits])
    return joined(" ", [traits, ruleset.dice.odds_words(ruleset.dice.like(roll.difficulty))])


def outline_json(adventure: Adventure, ruleset: Ruleset) -> dict[str, Any]:
    return {
        "title": adventure.title,
        "preface": _scene(adventure.preface, ruleset) if adventure.preface else None,
        "scenes": [_scene(scene, ruleset) for scene in adventure.scenes],
    }


def _scene(scene: Scene, ruleset: Ruleset) -> dict[str, Any]:
    def as_on_a_sheet(trait: str) -> str:
        return ruleset.traits.label(trait).lower().replace(" ", "_")

    return {
        "title": scene.heading,
        "line": scene.line,
        "aloud": list(map(_one_line, scene.aloud)),
        "secrets": [_one_line(secret.text) for secret in scene.secrets],
        "rolls": [
            {
                "traits": list(map(as_on_a_sheet, roll.traits)),
                "difficulty": roll.difficulty,
                "line": roll.line,
            }
            for roll in scene.rolls
        ],
        "links": [
            {"name": link.name, "heading": link.heading or None, "line": link.line}
            for link in scene.links
        ],
    }


def _one_line(text: str) -> str:
    return " ".join(text.split())
