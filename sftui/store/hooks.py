"""The `[[hook]]` entries of the packs, which story prompts are drawn from."""

from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.career.story_prompts import ANY, PLACEHOLDERS, Hook
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.prelude import TOPICS
from sftui.store.disk.fields import Fields
from sftui.store.pack_entries import noting
from sftui.store.pack_tables import story_files
from sftui.store.packs import Packs, ruleset_of
from sftui.words.message import Words, either, msg, sentences


def hooks_of(packs: Packs, ruleset: str, mistakes: list[Words] | None = None) -> list[Hook]:
    """An entry that cannot be read is left out, and why is added to `mistakes`."""
    noted = [] if mistakes is None else mistakes
    files = story_files(packs, ruleset, "hook")
    return list(
        {key(hook.name): hook for file in files for hook in _hooks_in(file, packs, noted)}.values()
    )


def hook_problems(pack: Fields, packs: Packs) -> list[Words]:
    mistakes: list[Words] = []
    _hooks_in(pack, packs, mistakes)
    return mistakes


def _hooks_in(file: Fields, packs: Packs, mistakes: list[Words]) -> list[Hook]:
    hooks = []
    for entry in file.tables("hook"):
        with noting(mistakes):
            hooks.append(_hook(entry, ruleset_of(file), packs))
    return hooks


def _hook(entry: Fields, game: Ruleset, packs: Packs) -> Hook:
    for problem in entry.unknown(*Hook.__struct_fields__):
        raise entry.mistake(problem)
    hook = Hook(
        name=entry.name("name"),
        text=" ".join(entry.text("text").split()),
        concept=entry.name("concept", ""),
        backgrounds=tuple(
            _background(entry, typed, game, packs) for typed in entry.texts("backgrounds")
        ),
        prelude=tuple(_topic(entry, typed) for typed in entry.texts("prelude")),
    )
    for typed in (each for each in hook.placeholders if each not in PLACEHOLDERS):
        problem = msg(
            "{typed} stands for nothing. Write {choices}.",
            typed=f"{{{typed}}}",
            choices=either(f"{{{each}}}" for each in PLACEHOLDERS),
        )
        raise entry.mistake(problem, under="text")
    return hook


def _background(entry: Fields, typed: str, game: Ruleset, packs: Packs) -> str:
    declared = packs.library(game.name).traits.values()
    own = [trait for trait in (*game.traits, *declared) if trait.section == "backgrounds"]
    names = [ANY, *(trait.key for trait in own), *(trait.label for trait in own)]
    if "backgrounds" in game.traits.free_form or match(typed, names):
        return typed
    problem = msg('there is no Background "{name}".', name=typed)
    raise entry.mistake(sentences(problem, did_you_mean(typed, names)), under="backgrounds")


def _topic(entry: Fields, typed: str) -> str:
    topics = [topic.key for topic in TOPICS]
    if found := match(typed, topics):
        return found
    problem = msg(
        'there is no topic "{name}". Write {choices}.', name=typed, choices=either(topics)
    )
    raise entry.mistake(problem, under="prelude")
