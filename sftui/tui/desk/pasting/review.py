"""The screen for a pasted character: the text beside the sheet, over the doubts to settle."""

from collections.abc import Callable, Sequence
from functools import partial

from sftui.chronicle.people import need_free_name
from sftui.exchange.imports.stat_blocks.result import Character, Doubt, named_as
from sftui.exchange.text.sheet_text import sheet_lines, sheet_title
from sftui.exchange.text.stat_block import record_words
from sftui.rules.basics import limits
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match, plain
from sftui.rules.model.fan import without_figures
from sftui.rules.model.sheet import ALLY, EXTRA, OPPONENT, PLAYER, Sheet
from sftui.rules.rulesets import ruleset_named
from sftui.tui.desk.pasting.batch import Batch, unfinished
from sftui.tui.desk.pasting.doubts import NAME, RETYPE, choices_for, doubt_lines, doubts_about
from sftui.tui.desk.pasting.into_a_fight import (
    asks_for_a_fighter,
    need_the_same_game,
    table_of,
    way_from,
)
from sftui.tui.desk.pasting.marked_text import LEGEND, marked_text
from sftui.tui.kit.controller import Controller, Hint, Panel
from sftui.tui.kit.dialogs import STEPS, Dialog, TextField
from sftui.tui.kit.keys import Key
from sftui.tui.kit.surroundings import chronicle_of, roster_of
from sftui.tui.kit.typed_text import whole_name
from sftui.tui.panes.pane import lit, window
from sftui.words.columns import wrapped
from sftui.words.message import Words, keyword, listed, msg, plural, sentences
from sftui.words.styled import Line, styled

WORD = keyword("IMPORT")
_WHO = {
    PLAYER: msg("a player's character"),
    ALLY: msg("an ally"),
    OPPONENT: msg("an opponent"),
    EXTRA: msg("an extra"),
}
_SIDEWAYS = {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}
_NEARBY = 12
"""How many doubts are drawn on each side of the one that is asked: a text may have thousands."""


def review(controller: Controller, characters: Sequence[Character]) -> None:
    """The same text again carries on from where it was left."""
    batches, texts = unfinished(roster_of(controller)).batches, [c.original for c in characters]
    same = (batch for batch in batches if [each.as_pasted for each in batch.entries] == texts)
    if (batch := next(same, None)) is None:
        batches.append(batch := Batch(characters))
    controller.ask(Review(controller, batch))


class Review(Dialog):
    fills_screen = True

    def __init__(self, controller: Controller, batch: Batch) -> None:
        super().__init__(controller, WORD, "")
        self.batch, self.roster = batch, roster_of(controller)
        self._way, self._is_wanted = way_from(controller), asks_for_a_fighter(controller)
        self._rows: list[int] = []
        """For each row of the panel, the doubt that it is a part of."""
        batch.close_its_screen()  # it may have been left open under home
        batch.close_its_screen = self._close
        self._look_again()

    def _close(self) -> None:
        if self in (dialogs := self.controller.dialogs):
            del dialogs[dialogs.index(self) :]

    def _look_again(self, asked: int = 0) -> None:
        table = table_of(self.controller)
        game = table.ruleset.name if table else self.roster.ruleset
        self.character = self.batch.character
        self.doubts = doubts_about(self.batch.entry, [s.name for s in self._others()], game)
        self._drawn: dict[int, tuple[list[tuple[int, Line]], list[Line]]] = {}
        self._tops = [0, 0]
        self._ask(min(asked, len(self.doubts) - 1))

    def _others(self) -> list[Sheet]:
        table = table_of(self.controller)
        cast = table.fight.state.story.cast if table else ()
        return [*(file.sheet for file in self.roster.own()), *cast]

    def _ask(self, place: int) -> None:
        self.asked, self._follows_the_doubt = max(place, 0), True

    @property
    def doubt(self) -> Doubt | None:
        return self.doubts[self.asked] if self.doubts else None

    def text(self) -> Line:
        sheet, batch = self.character.sheet, self.batch
        args: dict[str, Words] = {"name": sheet.name, "part": _WHO[sheet.part]}
        who = msg("{name}, {part}.", **args)
        if (count := len(batch.entries)) > 1:
            who = msg("{place} of {all}: {name}, {part}.", place=batch.place + 1, all=count, **args)
        return styled(who, name="name", part="accent")

    def hints(self) -> list[Hint]:
        is_open = any(doubt.is_question for doubt in self.doubts)
        hints: list[Hint] = [("⏎", msg("save as it is") if is_open else msg("save"))]
        if self._is_wanted:
            hints = [("⏎", msg("save and add"))]
        elif self._way:
            hints.append(("f", msg("save and fight")))
        is_played = self.character.sheet.part == PLAYER
        hints += [("p", msg("opponent") if is_played else msg("player's")), ("x", msg("skip"))]
        if self.batch.can_undo:
            hints.append((self.controller.keymap["undo"], msg("undo")))
        if len(self.doubts) > 1:
            hints.append(("←→", msg("doubts")))
        return [*hints, ("↑↓", msg("scroll")), ("esc", msg("later")), (NAME, msg("rename"))]

    def panel(self, width: int) -> Panel:
        if not self.doubts:
            return Panel("", [styled(msg("Nothing is in doubt."), "good")])
        first = max(0, self.asked - _NEARBY)
        rows = [
            (place, line)
            for place, doubt in enumerate(self.doubts[first : self.asked + _NEARBY], first)
            for line in doubt_lines(doubt, place + 1, width, is_asked=place == self.asked)
        ]
        self._rows = [place for place, _ in rows]
        title = msg("Doubt {place} of {all}", place=self.asked + 1, all=len(self.doubts))
        return Panel(title, [line for _, line in rows], top=self._rows.index(self.asked))

    def facing(self, width: int, rows: int) -> tuple[Panel, Panel]:
        sheet = self.character.sheet
        if width not in self._drawn:
            ruleset = ruleset_named(sheet.ruleset, frozenset(self.roster.house_rules))
            understood = [styled(sheet_title(sheet), "title"), *sheet_lines(sheet, ruleset, width)]
            understood += wrapped([*map(styled, record_words(sheet))], width)
            self._drawn = {width: (marked_text(self.character, self.doubts, width), understood)}
        marked, understood = self._drawn[width]
        asked = self.doubt.span.line if self.doubt and self.doubt.span else None
        text = [lit(row, width) if line == asked else row for line, row in marked]
        if self._follows_the_doubt and asked is not None:
            row = [line for line, _ in marked].index(asked)
            if not self._tops[0] <= row < self._tops[0] + rows - 2:
                self._tops[0] = row - rows // 3
        self._follows_the_doubt = False
        self._tops = [
            window(len(lines), rows, None, top)
            for lines, top in zip((text, understood), self._tops, strict=True)
        ]
        return (
            Panel(msg("Pasted"), text, top=self._tops[0], corner=LEGEND),
            Panel(msg("Understood"), understood, top=self._tops[1]),
        )

    def press(self, key: Key) -> bool:
        acts: dict[str, Callable[[], None]] = {
            "enter": partial(self._save, fights=self._is_wanted),
            "escape": self._leave,
            "p": self._other_part,
            "x": self._skip,
            NAME: self._ask_name,
            RETYPE: self._retype,
        }
        if self._way:
            acts["f"] = partial(self._save, fights=True)
        if key.name in acts:
            acts[key.name]()
        elif key.action == "undo":
            self.batch.undo()
            self._look_again(self.asked)
        elif key.name in STEPS:
            self._tops = [top + STEPS[key.name] for top in self._tops]
        elif key.name in _SIDEWAYS and self.doubts:
            self._ask((self.asked + _SIDEWAYS[key.name]) % len(self.doubts))
        elif (doubt := self.doubt) and key.digit and key.digit <= len(choices_for(doubt)):
            self.batch.change(self.batch.entry.settled(doubt, choices_for(doubt)[key.digit - 1]))
            self._look_again(self.asked)
        else:
            return False
        return True

    def click_key(self, what: object, name: str) -> bool:
        if name or not isinstance(what, int) or what >= len(self._rows):
            return False
        self._ask(self._rows[what])
        return True

    def _other_part(self) -> None:
        self.batch.change(part=OPPONENT if self.character.sheet.part == PLAYER else PLAYER)
        self._look_again(self.asked)

    def _ask_name(self) -> None:
        def rename(typed: str) -> None:
            need_free_name(whole_name(typed), self._others())
            wanting = (doubt for doubt in self.character.doubts if doubt.wants_name)
            self.batch.change(self.batch.entry.settled(next(wanting, Doubt("")), named_as(typed)))
            self._look_again()

        name = self.character.sheet.name
        self.controller.ask(
            TextField(self.controller, WORD, msg("Their name:"), rename, name, limit=limits.NAME)
        )

    def _retype(self) -> None:
        if (span := self.doubt.span if self.doubt else None) is None:
            raise InputError(msg("Only a marked piece of the text can be retyped."))

        def read_again(typed: str) -> None:
            self.batch.change(self.batch.entry.retyped(span, typed, self.roster.packs))
            self._look_again(self.asked)

        piece = plain(self.character.lines[span.line][span.start : span.end])
        self.controller.ask(TextField(self.controller, WORD, msg("Read it as:"), read_again, piece))

    def _save(self, *, fights: bool) -> None:
        controller, sheet = self.controller, self.character.sheet
        if match(sheet.name, (other.name for other in self._others())):
            self._look_again()
            raise InputError(msg("That name is taken. Give them another, or skip them with x."))
        if fights:
            need_the_same_game(controller, sheet)
        self.batch.save(chronicle_of(controller), self.roster.packs, fights=fights)
        controller.read_files()
        saved: Words = msg(
            "{name} is saved as {file}.", name=sheet.name, file=self.batch.saved[-1].path.name
        )
        if count := len(self.character.doubts):
            saved = sentences(
                saved,
                plural(
                    "{n} doubt is noted in the file.", "{n} doubts are noted in the file.", count
                ),
            )
        if without_figures(sheet, self.roster.packs.library(sheet.ruleset)):
            advice = msg(
                "On their page or in a fight, {key} gives figures to what no pack has.",
                key=controller.keymap["figures"],
            )
            saved = sentences(saved, advice)
        controller.say(saved, "good")
        self._go_on()

    def _skip(self) -> None:
        self.controller.say(msg("{name} is skipped.", name=self.character.sheet.name), "muted")
        self.batch.skip()
        self._go_on()

    def _go_on(self) -> None:
        batch, controller = self.batch, self.controller
        if not batch.is_done:
            self._look_again()
            return
        self._close()
        unfinished(self.roster).batches.remove(batch)
        if batch.saved and len(batch.entries) > 1:
            names = listed(file.sheet.name for file in batch.saved)
            controller.say(msg("Saved in the chronicle: {names}.", names=names), "good")
        if self._way and batch.fighters:
            said, controller.message = controller.message, []
            self._way(batch.fighters)
            there = controller.next_controller or controller
            there.message = [*said, (" ", ""), *there.message]

    def _leave(self) -> None:
        self._close()
        kept = msg(
            "{name} is not saved yet, and waits under {key} import until you quit.",
            name=self.character.sheet.name,
            key=self.controller.keymap["palette"],
        )
        self.controller.say(kept, "muted")
