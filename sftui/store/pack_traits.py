"""A pack's `[[trait]]`: one of the table's own, or more words for one of the game's."""

from collections.abc import Iterable

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import did_you_mean, key, match
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.model.trait import OPEN_SECTIONS, OTHER, SECTIONS, Trait
from sftui.store.disk.fields import Fields
from sftui.words.message import either, msg, sentences


def trait_of(
    entry: Fields, ruleset: Ruleset, so_far: Iterable[Trait]
) -> tuple[Trait, tuple[str, ...], str]:
    """The Trait, with the other names and the line of help that the entry gives it."""
    trait = _subject(entry, ruleset, [*ruleset.traits, *so_far])
    if "group" in entry:
        group = entry.word("group", [*ruleset.traits.groups(trait.section), OTHER])
        if group != trait.group and not trait.is_free:
            problem = msg("{trait} is one of the game's, and keeps its group.", trait=trait.label)
            raise entry.mistake(problem, under="group")
        trait = structs.replace(trait, group=group)
    also, help_line = entry.texts("also"), entry.text("help", "")
    entry.refuse_unknown()
    return trait, also, help_line


def _subject(entry: Fields, ruleset: Ruleset, known: list[Trait]) -> Trait:
    """The Trait that an entry changes, or a new one."""
    name = entry.name("name")
    namesakes = [trait for trait in known if key(trait.label) == key(name)]
    if "section" not in entry and len(namesakes) == 1:
        return namesakes[0]
    headings = {ruleset.traits.heading(section): section for section in SECTIONS}
    typed = entry.text("section", "")
    section = match(typed, SECTIONS) or headings.get(match(typed, headings) or "")
    if found := next((trait for trait in namesakes if trait.section == section), None):
        return found
    if section is None or section not in OPEN_SECTIONS:
        error = entry.error("section", either(f'"{each}"' for each in OPEN_SECTIONS))
        hint = "" if namesakes else did_you_mean(name, [trait.label for trait in known])
        raise InputError(sentences(error.words, hint))
    return ruleset.traits.named_trait(section, name)
