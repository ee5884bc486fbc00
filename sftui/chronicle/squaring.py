"""A sheet, a bracket or a calendar as it is once its balance is settled. Nothing is written."""

from collections.abc import Sequence

from msgspec import structs

from sftui.chronicle.books import TAKEN_BACK, Balance, Line
from sftui.chronicle.claims import Owner
from sftui.rules.basics.errors import InputError
from sftui.rules.career.calendar import Calendar
from sftui.rules.career.changes import Posting, in_its_place, posted, shortfall
from sftui.rules.career.tournament import Tournament, with_game
from sftui.rules.model.sheet import Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.store.packs import Packs
from sftui.words.message import Words, msg

_KEPT = ":kept:"


def squared(sheet: Sheet, balance: Balance, packs: Packs) -> Sheet:
    """The sheet with all that it is owed. It is asked itself what it has had."""
    owner, had = balance.account.owner, frozenset(sheet.applied)
    if sheet.id not in ("", balance.search.found.id if balance.search.found else ""):
        raise InputError(msg("{name}'s sheet has just been replaced.", name=owner.name))
    need_its_ruleset(owner, sheet)
    give = [line.posting for line in balance.give if not line.is_in(had)]
    take_back = [line.posting for line in balance.take_back if line.is_in(had)]
    if len(give) == 1 and not take_back and TAKEN_BACK + give[0].id in had:
        lines = balance.account.lines
        later = [x for x in lines.values() if x.number > lines[give[0].id].number and x.is_in(had)]
        give = [in_its_place(sheet, give[0], [line.posting for line in later])]
    applied = _marked(sheet.applied, give, take_back)
    if not give and len(take_back) == 1:
        applied += _kept_marks(take_back[0], shortfall(sheet, take_back[0]))
    give = [_less_what_was_kept(posting, had) for posting in give]
    sheet = with_postings(sheet, give, take_back, packs)
    return structs.replace(sheet, applied=applied, id=sheet.id or owner.id)


def with_postings(
    sheet: Sheet, give: Sequence[Posting], take_back: Sequence[Posting], packs: Packs
) -> Sheet:
    """Seasons go on first, as they do when they reach the file before the night is closed."""
    if not any(posting.growth for posting in (*give, *take_back)):
        return posted(sheet, give, take_back)
    from sftui.rules.career.growth import grown, ungrown  # the rules of creation are slow to load
    from sftui.rules.creation.builder import Builder

    builder = Builder(ruleset_named(sheet.ruleset), packs.library(sheet.ruleset))
    for growth in filter(None, (posting.growth for posting in take_back)):
        sheet = ungrown(builder, sheet, growth)
    for growth in filter(None, (posting.growth for posting in give)):
        sheet = grown(builder, sheet, growth)
    return posted(sheet, give, take_back)


def need_its_ruleset(owner: Owner, sheet: Sheet) -> None:
    if owner.ruleset not in ("", sheet.ruleset):
        raise InputError(
            msg(
                "The results are for {theirs}, and the sheet is for {its}.",
                theirs=owner.ruleset,
                its=sheet.ruleset,
            )
        )


def bracket_with(
    tournament: Tournament, balance: Balance
) -> tuple[Tournament, list[tuple[Line, Words]]]:
    """The tournament with each game that fits, and those that do not, with the reason."""
    places = {result: place for place, result in enumerate(tournament.applied)}
    take_back = [line for line in balance.take_back if line.posting.id in places]
    take_back.sort(key=lambda line: -places[line.posting.id])
    misfits = []
    for line in (*take_back, *(line for line in balance.give if line.posting.id not in places)):
        game = line.posting.game
        assert game
        if line.is_wanted:
            applied = (*tournament.applied, game.id)
        else:
            game = structs.replace(game, is_cleared=not game.is_cleared)
            applied = tuple(each for each in tournament.applied if each != game.id)
        try:
            tournament = structs.replace(with_game(tournament, game), applied=applied)
        except InputError as error:
            misfits.append((line, error.words))
    return tournament, misfits


def calendar_with(calendar: Calendar, balance: Balance) -> Calendar:
    """Days are differences, so that they add to a day that was set by hand."""
    had = frozenset(calendar.applied)
    give = {line.posting.id: line.posting.days for line in balance.give if not line.is_in(had)}
    gone = {line.posting.id: line.posting.days for line in balance.take_back if line.is_in(had)}
    return structs.replace(
        calendar,
        day=max(1, calendar.day + sum(give.values()) - sum(gone.values())),
        applied=(*(each for each in calendar.applied if each not in gone), *give),
    )


def _marked(
    applied: Sequence[str], give: Sequence[Posting], take_back: Sequence[Posting]
) -> tuple[str, ...]:
    """A sheet's `applied`, once these have been given and taken back."""
    gone = {posting.id for posting in take_back} | {TAKEN_BACK + posting.id for posting in give}
    # A season leaves no mark, since redo may bring it back.
    added = [TAKEN_BACK + posting.id for posting in take_back if not posting.is_of_a_season]
    added += [posting.id for posting in give]
    return (*(each for each in applied if each.partition(_KEPT)[0] not in gone), *added)


def _kept_marks(taken_back: Posting, kept: dict[str, int]) -> tuple[str, ...]:
    """For `applied`: the points that could not be taken back, and so must not be given again."""
    return tuple(f"{TAKEN_BACK}{taken_back.id}{_KEPT}{name}={n}" for name, n in kept.items())


def _less_what_was_kept(posting: Posting, applied: frozenset[str]) -> Posting:
    start, tallies = f"{TAKEN_BACK}{posting.id}{_KEPT}", dict(posting.gains.tallies)
    for mark in (each for each in applied if tallies and each.startswith(start)):
        name, _, points = mark.removeprefix(start).partition("=")
        if name in tallies and points.isdecimal():
            tallies[name] -= int(points)
    return structs.replace(posting, gains=structs.replace(posting.gains, tallies=tallies))
