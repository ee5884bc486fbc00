"""Fan maneuvers and fan styles: names that a sheet has before any pack does."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from sftui.rules.model.library import TOGETHER, Library
from sftui.rules.model.maneuver import Maneuver, Style
from sftui.rules.model.sheet import Combo, Sheet, TeamCombo

FAN = "fan"
"""The `book` of a maneuver or a style that was given its figures at the table."""


def without_figures(sheet: Sheet, library: Library) -> list[str]:
    """The sheet's maneuvers, and then its style, that no pack defines."""
    maneuvers = [name for name in sheet.maneuvers if library.card_name(name) is None]
    return (
        [*maneuvers, sheet.style] if sheet.style and not library.style(sheet.style) else maneuvers
    )


def respelt(sheet: Sheet, record_of: Callable[[str], Maneuver | None]) -> Sheet:
    """With the proper name of each maneuver that has a record, in its combos too."""

    def proper(step: str) -> str:
        parts = step.split(TOGETHER)
        return TOGETHER.join(found.name if (found := record_of(part)) else part for part in parts)

    learned = (n for n in sheet.maneuvers if (found := record_of(n)) is None or found.is_learned)
    return structs.replace(
        sheet,
        maneuvers=tuple(dict.fromkeys(map(proper, learned))),
        combos=tuple(Combo(tuple(map(proper, c.steps)), c.dizzy) for c in sheet.combos),
        team_combos=tuple(
            TeamCombo(tuple((member, proper(card)) for member, card in c.parts), c.extended)
            for c in sheet.team_combos
        ),
    )


def with_shared_prices(maneuvers: Iterable[Maneuver], library: Library) -> Iterator[Maneuver]:
    """Each with a price for every style that has the `prices_of` one that it is open to."""
    sharing = {
        style.name: models for style in library.styles if (models := _models(style, library))
    }
    for maneuver in maneuvers:
        listed = maneuver.power_points
        shared = {
            style: listed[model]
            for style, models in sharing.items()
            for model in reversed(models)
            if model in listed and style not in listed
        }
        yield structs.replace(maneuver, power_points=listed | shared) if shared else maneuver


def _models(style: Style, library: Library) -> list[str]:
    """The style whose prices it has, the one whose prices that has, and so on."""
    names: list[str] = []
    while (model := library.style(style.prices_of)) and model.name not in names:
        names.append(model.name)
        style = model
    return names
