"""Reading the `[[checklist]]` entries of packs."""

from sftui.rules.basics.names import key
from sftui.rules.career.checklists import Checklist, Need
from sftui.rules.core.ruleset import Ruleset
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk.fields import Fields
from sftui.store.pack_entries import noting
from sftui.store.pack_tables import story_files
from sftui.store.packs import Packs, ruleset_of
from sftui.store.set_rolls import trait_keys, traits_in
from sftui.words.message import Words, msg


def checklists_of(packs: Packs, ruleset: str) -> tuple[list[Checklist], list[Words]]:
    """And a mistake for each entry that is left out. SF20's need a game with Renown."""
    game, found, mistakes = ruleset_named(ruleset), dict[str, Checklist](), list[Words]()
    known = trait_keys(game, packs.library(ruleset))
    for file in story_files(packs, ruleset, "checklist"):
        if game.career.has_renown or ruleset_of(file) is game:
            for entry in file.tables("checklist"):
                with noting(mistakes):
                    checklist = _checklist(entry, game, known)
                    found[key(checklist.name)] = checklist
    return [each for each in found.values() if each.needs], mistakes


def _checklist(entry: Fields, game: Ruleset, known: dict[str, str]) -> Checklist:
    def rating(table: Fields, field: str) -> tuple[str, ...]:
        text = table.text(field, "")
        return traits_in(table, field, text, game, known) if text else ()

    needs = []
    for line in entry.tables("needs"):
        of = tuple(traits_in(line, "of", text, game, known) for text in line.texts("of"))
        need = Need(
            line.text("text"),
            of,
            line.number("count", 1, 1, len(of) or 1),
            line.number("least", 1),
            rating(line, "above"),
            line.flag("style"),
        )
        line.refuse_unknown()
        if not (need.of or need.style):
            raise line.error("of", msg('a list of ratings, as ["Resources", "Backing"]'))
        needs.append(need)
    checklist = Checklist(
        entry.name("name"), tuple(needs), entry.text("help", ""), rating(entry, "only_with")
    )
    entry.refuse_unknown()
    return checklist
