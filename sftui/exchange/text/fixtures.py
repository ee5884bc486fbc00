"""A calendar's fixture as a row, and all that a storyteller needs to know of it."""

from sftui.exchange.text.bracket_parts import terms_words
from sftui.rules.career.classes import FIELDS, MANAGER_DOTS
from sftui.rules.career.dates import date_words
from sftui.rules.career.prospects import Prospect
from sftui.rules.career.rank import division_title
from sftui.rules.core.ruleset import Ruleset
from sftui.words.columns import clip, left, pad, width_of
from sftui.words.language import show
from sftui.words.message import Words, listed, msg, plural, sentences
from sftui.words.styled import Line, styled


def fixture_row(prospect: Prospect, today: int, status: Words, width: int) -> Line:
    terms, days = prospect.fixture.terms, prospect.fixture.day - today
    when = plural("in {n} day", "in {n} days", days) if days else msg("today")
    kind = msg("{division} {grade}", division=division_title(terms.division), grade=terms.grade)
    row = [
        (pad(show(when), 12) + " ", "muted" if days else "accent"),
        (pad(show(prospect.fixture.title), 27) + " ", "name" if prospect.qualified else ""),
        (left(f"{show(kind)} ", 15), ""),
    ]
    return [*row, (clip(show(status), max(12, width - width_of(row))), "accent")] if status else row


def prospect_lines(prospect: Prospect, ruleset: Ruleset) -> list[Line]:
    fixture, terms = prospect.fixture, prospect.fixture.terms
    lowest, highest = FIELDS[terms.grade]
    field: Words = msg("{size} fighters.", size=fixture.size)
    if fixture.team > 1:
        field = msg("{size} teams of {team}.", size=fixture.size, team=fixture.team)
    if "rank" in ruleset.career.tallies:
        field = sentences(field, msg("Expect Ranks {low} to {high}.", low=lowest, high=highest))
    head = msg("{name}: {date}", name=fixture.title, date=date_words(fixture.day))
    lines = [styled(head, "muted", name="title"), styled(terms_words(terms)), styled(field)]
    if prospect.qualified:
        names = listed(each.sheet.name for each in prospect.qualified)
        lines += [styled(msg("May enter: {names}.", names=names), "good"), _booking(prospect)]
    return lines + [styled(objection, "warning") for objection in prospect.objections]


def _booking(prospect: Prospect) -> Line:
    if prospect.booked_by:
        return styled(msg("{name}'s manager gets them booked.", name=prospect.booked_by), "good")
    words = msg(
        "Without Manager {dots} they have to find it: {key} rolls for that.",
        dots=MANAGER_DOTS[prospect.fixture.terms.grade],
        key="r",
    )
    return styled(words, "muted", key="key")
