"""The controller of the creation screen: a sheet on the workbench, and the step that it is at."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from sftui.chronicle.sheet_editor import Workbench
from sftui.rules.basics.errors import InputError
from sftui.rules.career.teaching import has_teacher
from sftui.rules.core.budgets import Remark
from sftui.rules.core.deck import Deck
from sftui.rules.creation.advancement import EXPERIENCE
from sftui.rules.creation.audit import Audit, audit_new, combo_problems, problems_of
from sftui.rules.creation.builder import Builder
from sftui.rules.model.fan import without_figures
from sftui.rules.model.sheet import OPPONENT, Sheet
from sftui.tui.kit.controller import Controller, Hint, Prompt
from sftui.tui.kit.destinations import GiveFigures
from sftui.tui.kit.keys import Keymap
from sftui.words.language import show
from sftui.words.message import Words, msg, sentences
from sftui.words.styled import Line


class CreationController(Controller):
    def __init__(
        self,
        bench: Workbench,
        keymap: Keymap,
        back_to: Controller | None = None,
        when_done: Callable[[Path], None] = lambda _: None,
    ) -> None:
        super().__init__(keymap)
        self.bench = bench
        self.back_to, self.when_done = back_to, when_done
        self.when_left: Callable[[], None] = lambda: None
        self.steps: list[Prompt] = []
        self.step = 0
        self.lay_steps: Callable[[], None] = lambda: None
        self._ruleset = bench.sheet.ruleset
        self.is_spending = not bench.is_new and self.experience > 0
        self.is_taught = False
        self._unsaved: Sheet | None = None
        self.last_problem: Remark | None = None
        """The one that was last jumped to."""
        self.own_keys: dict[str, Callable[[], None]] = {}
        self.commands["figures"] = self.give_figures

    @property
    def resting_prompt(self) -> Prompt:
        return self.steps[self.step]

    @property
    def builder(self) -> Builder:
        return self.bench.builder

    @property
    def sheet(self) -> Sheet:
        return self.bench.sheet

    @property
    def experience(self) -> int:
        return self.builder.rating(self.sheet, EXPERIENCE)

    @property
    def has_budgets(self) -> bool:
        """A new opponent may be as seasoned as the story wants."""
        return self.bench.is_new and self.sheet.part != OPPONENT

    @cached_property
    def audit(self) -> Audit:
        return audit_new(self.builder, self.sheet)

    @cached_property
    def deck(self) -> Deck:
        return self.builder.deck(self.sheet)

    @cached_property
    def problems(self) -> list[Remark]:
        own = self.audit.problems if self.has_budgets else problems_of(self.builder, self.sheet)
        problems = [*own, *combo_problems(self.builder, self.sheet)]
        if self.experience < 0:
            overspent = msg("Experience is at {points}", points=self.experience)
            problems.append(Remark(overspent, msg("Take a purchase back"), EXPERIENCE))
        return problems

    @property
    def standing_notice(self) -> Line:
        if not self.bench.trouble:
            return []
        way_out = msg("{key} saves it in another file.", key=self.keymap["save_as"])
        return [
            (f"{show(msg('NOT SAVED'))} ", "danger"),
            (show(sentences(self.bench.trouble, way_out)), "warning"),
        ]

    def everywhere(self) -> list[Hint]:
        keys = self.keymap
        hints: list[Hint] = [("tab", msg("step")), (keys["undo"], msg("undo"))]
        if self.bench.is_new:
            hints.append(("f", msg("finish it for me")))
        elif self.is_spending:
            hints.append(("x", msg("edit freely")))
            if not has_teacher(self.sheet):
                hints.append(("t", msg("no teacher") if self.is_taught else msg("teacher")))
        else:
            hints.append(("x", msg("spend experience")))
        if keys["figures"] and without_figures(self.sheet, self.builder.library):
            hints.insert(0, (keys["figures"], msg("give figures")))
        if self.problems:
            hints.append(("!", msg("problem")))
        leave = ("esc", msg("back")) if self.back_to else (keys["quit"], msg("quit"))
        return [*hints, leave]

    def more_keys(self) -> list[Hint]:
        hints: list[Hint] = [
            ("← →", msg("another step")),
            ("↑↓", msg("another row")),
            ("=", msg("any number")),
            *self.everywhere(),
        ]
        return [*hints, ("X", msg("start afresh"))] if self.bench.is_new else hints

    @property
    def place(self) -> Words:
        return msg("New character") if self.bench.is_new else self.sheet.name

    @property
    def sheet_on_show(self) -> Sheet:
        return self.sheet

    def put_away(self) -> None:
        if self.bench.trouble:
            key = self.keymap["home"]
            raise InputError(
                msg("{name} is not saved. {key} goes back to it.", name=self.sheet.name, key=key)
            )
        self.bench.close()
        self.when_left()

    def parting_words(self, key: str) -> Words:
        if self.bench.trouble:
            return msg("This is not saved. Press {key} again to quit.", key=key)
        if self.sheet.draft:
            return msg("The draft is kept. Press {key} again to quit.", key=key)
        return msg("Everything is saved. Press {key} again to quit.", key=key)

    def close(self) -> None:
        self.bench.close()
        if self.back_to:
            self.back_to.close()

    def give_figures(self, name: str = "") -> None:
        """To the fan maneuver or fan style of that name, or else to one that is picked."""
        self.go_to(GiveFigures(self.bench.packs, [self.sheet], name))

    def read_files(self) -> None:
        self.bench.read_packs_again()
        self.look_again()

    def turn(self, by: int) -> None:
        self.step = (self.step + by) % len(self.steps)

    def change(self, sheet: Sheet) -> None:
        """Save a change, and say what it has just put against the rules."""
        if self.bench.is_new:
            sheet = self.builder.with_free_dots(sheet, self.sheet)
        self.adopt(sheet)

    def adopt(self, sheet: Sheet) -> None:
        before = self.problems
        self.bench.change(sheet)
        self.look_again()
        if fresh := [problem for problem in self.problems if problem not in before]:
            self.say(fresh[0].words)

    def purchase_of(self, what: str, sheet: Sheet) -> int:
        """The place in the ledger of the last purchase of something."""
        places = [place for place, purchase in enumerate(sheet.ledger) if purchase.what == what]
        if not places:
            raise InputError(msg("Experience did not buy that. Press x to edit freely."))
        return places[-1]

    def look_again(self) -> None:
        for worked_out in ("audit", "deck", "problems"):
            self.__dict__.pop(worked_out, None)
        if self._ruleset != self.sheet.ruleset:
            self._ruleset, self.step = self.sheet.ruleset, 0
            self.lay_steps()

    def back_out(self) -> None:
        """Leave it as it stands. What could not be saved is not given up without a warning."""
        if self.bench.trouble and self._unsaved != self.sheet:
            self._unsaved = self.sheet
            raise InputError(msg("This is not saved. Press esc again to leave it."))
        if self.back_to and self.bench.is_new and self.bench.is_saved:
            kept = msg("{name} is kept as a draft, for next time.", name=self.sheet.name)
            self.back_to.say(kept, "good")
        self.leave()

    def leave(self) -> None:
        self.bench.close()
        self.next_controller = self.back_to
        self.when_left()
