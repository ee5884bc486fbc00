"""Everything that is wrong with a pack, including the names that lead nowhere."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from sftui.rules.basics.names import did_you_mean
from sftui.rules.model.library import Library
from sftui.rules.model.maneuver import Maneuver
from sftui.store.calendars import series_problems
from sftui.store.checklists import checklists_of
from sftui.store.countries import country_problems
from sftui.store.disk.files import without_file
from sftui.store.hooks import hook_problems
from sftui.store.pack_entries import noting
from sftui.store.pack_names import name_problems
from sftui.store.packs import Packs, ruleset_of
from sftui.store.roster import Roster
from sftui.store.rulebook import rule_problems
from sftui.store.set_rolls import set_rolls
from sftui.words.message import Words, msg, sentences


def pack_problems(path: Path, others: Sequence[Path] = ()) -> list[Words]:
    """`others` are the table's packs, which it may build on. Their own mistakes are left out."""
    packs, mistakes = _loaded(path, others)
    if packs is None:
        return mistakes
    pack = packs.homebrew[path]
    ruleset = ruleset_of(pack).name
    library = packs.library(ruleset)
    for entry in pack.tables("maneuver"):
        if record := library.maneuver(entry.name("name")):
            found = loose_ends(record, library, ruleset)
            mistakes += [
                entry.mistake(text, under=field).words for field, text in found if field in entry
            ]
    for entry in pack.tables("style"):
        style = library.known_style(entry.name("name"))
        mistakes += [
            entry.mistake(text, under=field).words
            for field, names in (("grants", style.grants), ("signatures", style.signatures))
            if field in entry
            for text in _unknown_cards(names, library)
        ]
        if (model := entry.text("prices_of", "")) and library.style(model) is None:
            unknown = msg('there is no style "{name}".', name=model)
            problem = sentences(unknown, library.style_hint(model))
            mistakes.append(entry.mistake(problem, under="prices_of").words)
    mistakes += name_problems(pack, ruleset_of(pack), library)
    mistakes += _about(path, set_rolls(packs, ruleset)[1] + checklists_of(packs, ruleset)[1])
    mistakes += [*rule_problems(pack, packs), *hook_problems(pack, packs)]
    mistakes += country_problems(pack, packs, ruleset) + series_problems(pack)
    opponents, errors = Roster(packs).pack_opponents()
    mistakes += _about(path, [error for _, error in errors])
    for file in (file for file in opponents.values() if file.path == path):
        mistakes += file.warnings
    return mistakes


def loose_ends(record: Maneuver, library: Library, ruleset: str) -> Iterator[tuple[str, Words]]:
    """Each key of a maneuver that names something that nothing defines, with what it is."""
    for field in ("requires_maneuvers", "goes_with"):
        yield from ((field, text) for text in _unknown_cards(getattr(record, field), library))
    # The bundled prices show which headings the game has besides its styles.
    schools = {school for m in Packs().library(ruleset).records for school in m.power_points}
    schools |= {"Any", *(style.name for style in library.styles)}
    for field, names in (("power_points", record.power_points), ("style", [record.style])):
        for name in (name for name in names if name and name not in schools):
            hint = did_you_mean(name, sorted(schools))
            yield field, sentences(msg('there is no style "{name}".', name=name), hint)


def _unknown_cards(names: Iterable[str], library: Library) -> Iterator[Words]:
    for name in (name for name in names if library.card_name(name) is None):
        hint = did_you_mean(name, [known.name for known in library.records])
        yield sentences(msg('there is no maneuver "{name}".', name=name), hint)


def _loaded(path: Path, others: Sequence[Path]) -> tuple[Packs | None, list[Words]]:
    """In its place among the others, or else last. If only they are at fault, by itself."""
    order = [path if other.resolve() == path.resolve() else other for other in others]
    mistakes: list[Words] = []
    with noting(mistakes):
        return Packs(order if path in order else [*order, path]), []
    if own := _about(path, mistakes):
        return None, own
    mistakes = []
    with noting(mistakes):
        return Packs([path]), []
    return None, mistakes


def _about(path: Path, messages: list[Words]) -> list[Words]:
    return [message for message in messages if without_file(message, path) != message]
