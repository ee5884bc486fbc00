"""What is told of one person, in the roster and on their page."""

from functools import cached_property

from msgspec import structs

from sftui.chronicle.memory.history import History
from sftui.chronicle.subjects import subject_of
from sftui.exchange.text.history import history_lines, last_seen
from sftui.exchange.text.prelude import prelude_section
from sftui.exchange.text.sheet_text import (
    ROLE_HEADINGS,
    career_lists,
    detail_label,
    line_words,
    sheet_lines,
)
from sftui.rules.basics.names import match, plain
from sftui.rules.career.titles import is_offered, titles_of
from sftui.rules.model.sheet import Sheet
from sftui.rules.model.teachers import FELLOW, MANAGER, SENSEI, STAFF
from sftui.rules.rulesets import ruleset_named
from sftui.tui.chronicle.linked_notes import LinkedNotes
from sftui.tui.people.controller import People, Someone
from sftui.words.columns import wrapped
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named, plural
from sftui.words.styled import Line, styled

_TOLD_ELSEWHERE = ("concept", "part", "faction", "attitude", "notes")


def skill_words(sheet: Sheet) -> Words:
    """Their style and Rank, or else their one pool."""
    if not sheet.has_stats:
        return plural("{n} die", "{n} dice", sheet.dice) if sheet.dice else ""
    rank = sheet.tallies.get("rank")
    style = named(sheet.style) if sheet.style else ""
    return joined(", ", [style, msg("Rank {rank}", rank=rank) if rank else ""])


class Profile:
    def __init__(self, people: People, someone: Someone) -> None:
        self.people, self.someone, self.sheet = people, someone, someone.sheet
        self.edition = people.edition
        self._history: History | None = None

    @cached_property
    def notes(self) -> LinkedNotes:
        sheet = self.sheet
        everyone = [each.sheet for each in self.people.everyone()]
        subject = subject_of((sheet.name, *sheet.also), self.people.notes, everyone)
        faction = plain(sheet.details.get("faction", ""))
        return LinkedNotes(subject, faction, sheet.details.get("notes", ""), self._ties(everyone))

    def _ties(self, everyone: list[Sheet]) -> list[tuple[Words, list[str]]]:
        """Their teachers, and those whom they teach or manage."""
        names = self.sheet.name, *self.sheet.also
        ties: list[tuple[Words, list[str]]] = [
            (heading, [each.name for each in self.sheet.teachers if each.role == role])
            for role, heading in ROLE_HEADINGS.items()
        ]
        for heading, roles in (
            (msg("Teaches"), (SENSEI, STAFF, FELLOW)),
            (msg("Manages"), (MANAGER,)),
        ):
            pupils = (
                other.name
                for other in everyone
                if any(each.role in roles and match(each.name, names) for each in other.teachers)
            )
            ties.append((heading, list(pupils)))
        return ties

    @property
    def history(self) -> History | None:
        """None while the sessions are being read, or where there are none to read."""
        if self._history is None and (memory := self.people.memory):
            self._history = memory.history_of(self.sheet)
        return self._history

    def title(self) -> Line:
        sheet = self.sheet
        once = msg("once {names}", names=listed(sheet.also)) if sheet.also else ""
        marks = [
            msg("in the scene") if self.people.in_the_scene(self.someone) else "",
            *titles_of(sheet),
            msg("has earned a title: m") if is_offered(sheet) else "",
            msg("retired") if sheet.retired else "",
            msg("rival") if sheet.rival else "",
            msg("pinned") if sheet.rival and sheet.pinned else "",
            "" if self.someone.path else msg("not kept"),
        ]
        return [
            (sheet.name, "title"),
            (f"  {show(once)}" if once else "", "muted"),
            *((f"  {show(mark)}", "accent") for mark in marks if mark),
        ]

    def head(self) -> list[Line]:
        """Who they are."""
        sheet, details = self.sheet, self.sheet.details
        facts = [
            styled(named(sheet.part), "heading"),
            styled(skill_words(sheet)) if skill_words(sheet) else [],
            self.notes.faction,
            [(plain(details["attitude"]), "")] if details.get("attitude") else [],
        ]
        first = [span for fact in facts if fact for span in ((" · ", "faint"), *fact)][1:]
        return [first, [(show(line_words(sheet)), "name")]] if sheet.line else [first]

    def last_met(self) -> list[Line]:
        if not (history := self.history) or not (memory := self.people.memory):
            return []
        seen = last_seen(history, memory.tonight) or last_seen(history)
        return [styled(seen, "good")] if seen else []

    def sheet_lines(self, width: int) -> list[Line]:
        """Empty for someone who is only a name and a line."""
        details = {k: text for k, text in self.sheet.details.items() if k not in _TOLD_ELSEWHERE}
        sheet = structs.replace(self.sheet, details=details)
        if sheet.has_stats:
            ruleset = ruleset_named(sheet.ruleset, self.people.roster.house_rules)
            lines = [*sheet_lines(sheet, ruleset, width), *prelude_section(sheet, width)]
            if lacking := self.people.without_figures(sheet):
                said = msg("No figures yet: {names}.", names=listed(lacking))
                lines[:0] = wrapped([styled(said, "warning")], width)
            return lines
        told: list[Line] = [
            [(f"{show(detail_label(detail))} ", "muted"), (plain(text), "")]
            for detail, text in details.items()
        ]
        told += [
            [(f"{show(heading)} ", "muted"), (show(joined(", ", items)), "")]
            for heading, items in career_lists(sheet)
        ]
        return [*wrapped(told, width), *prelude_section(sheet, width)[0 if told else 1 :]]

    def history_lines(self, width: int) -> list[Line]:
        if history := self.history:
            return wrapped(history_lines(history), width)
        if self.people.recall:
            return wrapped([self.people.recall.progress], width)
        return wrapped([styled(msg("The demo keeps no chronicle."), "muted")], width)
