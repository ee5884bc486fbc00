"""What there is to settle about a pasted character, as the screen lists it."""

from collections.abc import Sequence

from sftui.exchange.imports.stat_blocks.result import Choice, Doubt, named_as
from sftui.rules.basics import limits
from sftui.rules.basics.names import match
from sftui.rules.rulesets import ruleset_named
from sftui.rules.rulings.lineup import free_name
from sftui.tui.desk.pasting.batch import Entry
from sftui.tui.desk.pasting.marked_text import sign_of
from sftui.tui.kit.controller import Hint
from sftui.words.columns import left, width_of, wrap
from sftui.words.language import show
from sftui.words.message import msg, named
from sftui.words.styled import Line

NAME, RETYPE = "n", "e"
_MOST_CHOICES = 9


def doubts_about(entry: Entry, taken: Sequence[str], game: str) -> list[Doubt]:
    """The chronicle's own come first, then the reader's questions, and then its notices."""
    character, sheet, doubts = entry.character, entry.character.sheet, []
    if namesake := match(sheet.name, taken):
        free = free_name(sheet.name[: limits.NAME - 4].strip(), taken)
        there = msg(
            "There is already someone called {name}, who is left as they are.", name=namesake
        )
        doubts.append(Doubt(there, choices=(named_as(free),), wants_name=True))
    if sheet.ruleset != game:
        other = msg(
            "This is read as a sheet for {its_game}, and the table plays {game}. "
            "The two cannot meet in one fight.",
            its_game=named(ruleset_named(sheet.ruleset).title),
            game=named(ruleset_named(game).title),
        )
        if other not in (message for message, _ in entry.answers):
            doubts.append(Doubt(other))
    return doubts + sorted(character.doubts, key=lambda doubt: not doubt.is_question)


def choices_for(doubt: Doubt) -> tuple[Choice, ...]:
    return doubt.choices[:_MOST_CHOICES] if doubt.is_question else (Choice(msg("That is fine")),)


def doubt_lines(doubt: Doubt, number: int, width: int, *, is_asked: bool) -> list[Line]:
    """The one that is asked has its keys below it."""
    sign = f"{'▸' if is_asked else ' '} {left(sign_of(doubt, number), 3)} "
    rows = wrap([(show(doubt.message), "name" if is_asked else "muted")], width - len(sign))
    rows[1:] = [row[1:] for row in rows[1:]]  # the margin sets them in
    if is_asked and (keys := _keys(doubt)):
        rows.append([])
        for key, label in keys:
            spans = [(show(key), "key"), (f" {show(label)}   ", "")]
            if rows[-1] and width_of(rows[-1] + spans) - 3 > width - len(sign):
                rows.append([])
            rows[-1] += spans
    margins = [sign, *[" " * len(sign)] * (len(rows) - 1)]
    return [[(margin, "warning"), *row] for margin, row in zip(margins, rows, strict=True)]


def _keys(doubt: Doubt) -> list[Hint]:
    choices = enumerate(choices_for(doubt), 1)
    keys: list[Hint] = [(str(number), choice.label) for number, choice in choices]
    if doubt.wants_name:
        keys.append((NAME, msg("Type a name")))
    if doubt.span:
        keys.append((RETYPE, msg("Retype it")))
    return keys
