"""Who may enter a fixture (B28, B29), and the bracket that it had."""

from collections import Counter
from collections.abc import Iterable

from sftui.rules.career.calendar import Fixture
from sftui.rules.career.rank import rank_in
from sftui.rules.career.tournament import Entry, Tournament, entry_warnings, focus_maneuvers
from sftui.rules.creation.builder import Builder
from sftui.rules.model.season import Held, Season
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, msg


def barred(builder: Builder, sheet: Sheet, fixture: Fixture) -> Words:
    """The first thing that the entry rules have against someone, if any."""
    terms = fixture.terms
    if terms.division == "traditional":
        focus = focus_maneuvers(builder.library.records_for(sheet)) if sheet.maneuvers else ()
        for warning in entry_warnings(terms, sheet, bool(focus)):
            return warning
    if sheet.tallies.get("glory", 0) < terms.glory:
        return msg("{name} needs Glory {glory}.", name=sheet.name, glory=terms.glory)
    return ""


def can_fight(builder: Builder, sheet: Sheet) -> bool:
    """Off screen, and in this game."""
    is_away = sheet.pinned or sheet.retired or sheet.draft or sheet.needs_stats
    return not is_away and sheet.ruleset == builder.ruleset.name


def is_free(builder: Builder, sheet: Sheet) -> bool:
    """Whether they are a rival whose career is the circuit's to run."""
    return sheet.rival and not sheet.is_played and can_fight(builder, sheet)


def by_seed(teams: Iterable[list[Sheet]], division: str) -> list[list[Sheet]]:
    """The top seed first, by its leader. That is its best by Rank, and then by Glory."""

    def merit(sheet: Sheet) -> tuple[int, int, str]:
        return -rank_in(sheet, division), -sheet.tallies.get("glory", 0), sheet.id

    return sorted((sorted(team, key=merit) for team in teams), key=lambda team: merit(team[0]))


def entry_called(season: Season, held: Held, leader: str) -> str:
    return " & ".join(season.names[who] for who in held.team_of(leader))


def bracket_of(season: Season, held: Held) -> Tournament:
    """To draw. Namesakes are numbered, since a bracket knows an entry by its name."""
    names, met = {"": ""}, Counter[str]()
    for who in held.field:
        met[name := entry_called(season, held, who)] += 1
        names[who] = f"{name} ({met[name]})" if met[name] > 1 else name
    games: dict[str, tuple[str, ...]] = {}
    for bout in held.bouts:
        games[bout.pairing] = (*games.get(bout.pairing, ()), names[bout.winner])
    same = ("division", "grade", "place", "fixture", "best_of", "third_place", "groups", "advance")
    return Tournament(
        held.name,
        held.system,
        entries=tuple(Entry(names[who], (), (who,)) for who in held.field),
        games=games,
        **{each: getattr(held, each) for each in same},
    )
