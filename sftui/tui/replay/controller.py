"""The replay's controller: stepping through a session on the same panes as play."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.views.hand_view import HandView, hand_view, likely_target
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, TableView, Viewer, table_view
from sftui.session.play.timeline import Timeline
from sftui.session.telling.replay import Replay
from sftui.tui.kit.controller import Controller, Hint, Holding, Prompt
from sftui.tui.kit.destinations import Source
from sftui.tui.kit.dialogs import BACK
from sftui.tui.kit.fight_controller import FightController
from sftui.tui.kit.keys import Key, Keymap, shown
from sftui.tui.replay import export, play_on, totals
from sftui.tui.replay.finding import Finding
from sftui.tui.replay.summary import show_summary
from sftui.words.language import show
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import Line, styled

PACES = {"0.25": 32, "0.5": 16, "1": 8, "2": 4, "4": 2, "8": 1}
"""Autoplay's speeds, and how many ticks each gives to a line of the log."""


class ReplayController(FightController):
    def __init__(
        self,
        timeline: Timeline,
        viewer: Viewer,
        keymap: Keymap,
        back_to: Controller | None = None,
        source: Source | None = None,
    ) -> None:
        super().__init__(keymap, timeline, viewer)
        self.replay, self.back_to, self.source = Replay(timeline, viewer), back_to, source
        self.is_locked = viewer == PUBLIC
        """Opened for the players, it has no key that shows them more."""
        self.is_plot_large = False
        self.finding = Finding(self, self.replay, self.go)
        self._prompt = _Stepping(self)
        self.commands |= {
            "summary": partial(show_summary, self),
            "players": self._switch_viewer,
            "find": self.finding.search,
        }
        if back_to:
            self.commands["roll"] = partial(self._roll_at, back_to)
        self.arrive()

    @property
    def resting_prompt(self) -> Prompt:
        return self._prompt

    @property
    def view(self) -> TableView:
        return self._view

    @property
    def place(self) -> Words:
        return msg("Replay")

    @property
    def where(self) -> Words:
        """To stand inside a sentence."""
        view = self.view
        if not view.fight:
            return msg("before any fight")
        if view.phase == "idle":
            return msg("after fight {fight}", fight=view.fight)
        if not view.turn:
            return msg("fight {fight}, the start", fight=view.fight)
        return msg("fight {fight}, turn {turn}", fight=view.fight, turn=view.turn)

    def hand_of(self, name: str) -> HandView:
        play = self._fight.play(name)
        target = likely_target(self._fight, name)
        return hand_view(self._fight, name, target, play.together)

    def holding(self) -> Holding | None:
        """No key plays a card here."""
        held = super().holding()
        return held and structs.replace(held, keys=dict.fromkeys(held.keys, ""))

    def everywhere(self) -> list[Hint]:
        keys = self.keymap
        own: list[Hint] = [BACK] if self.back_to else []
        own += [(keys["find"], msg("search")), ("s", msg("totals")), ("x", msg("export"))]
        if not self.is_public:
            own.append(("b", msg("play on from here")))
        if not self.is_locked:
            own.append((keys["players"], msg("players")))
        return [*own, (keys["zoom"], msg("panes")), *super().everywhere()]

    def tick(self) -> bool:
        before = self.position
        super().tick()
        return self.position != before or not self.is_busy

    def close(self) -> None:
        if self.back_to:
            self.back_to.close()

    def reword(self) -> None:
        super().reword()
        self.replay.forget_words()

    def go(self, position: int) -> None:
        self.replay.position = position
        self.arrive()

    def arrive(self, *, with_beats: bool = False) -> None:
        if not with_beats:
            self.projector.cut()
        self._fight = self.replay.fight()
        self._view = table_view(self._fight, self.viewer)
        self.position, self.log_back = self.replay.position, 0

    def _switch_viewer(self) -> None:
        if self.is_locked:
            raise InputError(msg("This replay was opened with --public, and keeps to that view."))
        self.viewer = self.replay.viewer = STORYTELLER if self.is_public else PUBLIC
        self.browsing = None
        self.arrive()

    def _roll_at(self, controller: Controller) -> None:
        if self.is_public:
            raise InputError(
                msg("{key} leaves the players' view first.", key=self.keymap["players"])
            )
        controller.dialogs.clear()  # the search that led here
        controller.attempt(lambda: controller.run("roll"))
        self.next_controller, controller.next_controller = controller.next_controller, controller

    def more_keys(self) -> list[Hint]:
        plotted = self.replay.plotted
        return [
            ("→ ←", msg("On or back by an action")),
            (". ,", msg("By a line of the log")),
            ("↓ ↑", msg("By a turn")),
            ("> <", msg("By a fight")),
            ("home end", msg("To either end")),  # not prose
            (shown("space"), msg("Autoplay, or pause; + and - change its speed")),
            ("t", msg("To a turn of this fight, by its number")),
            ("k K", msg("To the next knockout (✗ on the plot), or the one before")),
            ("d D", msg("To the next dizzy (★), or the one before")),
            ("g", msg("To any fight, knockout or dizzy, from a list")),
            ("n N", msg("After a search of the log, to the next hit or the one before")),
            ("h", msg("Enlarge the {track} plot; a click on it jumps there", track=plotted)),
            ("s", msg("Damage dealt and taken, and cards played")),
            ("x", msg("Export a report")),
            ("b", msg("Play on from here, in a new session")),
        ]


class _Stepping(Prompt):
    word = keyword("REPLAY")

    def __init__(self, controller: ReplayController) -> None:
        self.controller, self.replay = controller, controller.replay
        self.pace, self.is_playing, self._waited = "1", False, 0
        self._commands: dict[str, Callable[[], None]] = {
            "t": controller.finding.ask_turn,
            "g": controller.finding.go_to,
            "s": partial(totals.show_totals, controller, self.replay),
            "x": partial(export.export, controller, self.replay, controller.source),
            "b": lambda: play_on.play_on(
                controller, self.replay.steps, controller.where, controller.source
            ),
        }

    @property
    def is_busy(self) -> bool:
        return self.is_playing

    def tick(self) -> None:
        projector = self.controller.projector
        projector.speed = float(self.pace)
        if projector.is_playing:  # a line that has beats lasts as long as they do
            self._waited = PACES[self.pace]
            return
        self._waited += 1
        if self._waited >= PACES[self.pace]:
            self._step(self.replay.stops.lines, 1)
            self.is_playing, self._waited = self.replay.position < self.replay.length, 0

    def text(self) -> Line:
        controller = self.controller
        if not self.replay.stops.lines:
            return styled(msg("Nothing has happened in this session yet."))
        place = _place(controller.view)
        if controller.position == self.replay.length:
            line = styled(msg("{place}, the end.", place=place))
        else:
            line = styled(msg("{place}.", place=place))
        if controller.is_public:
            whose = msg("The players' view.")
            line.append((f" {show(whose)}", "accent"))
        if self.is_playing:
            line.append((f" ▶ {self.pace}×", "good"))
        return line

    def hints(self) -> list[Hint]:
        if self.is_playing:
            return [(shown("space"), msg("pause")), ("+ -", msg("speed"))]
        hints: list[Hint] = [
            ("→ ←", msg("action")),
            ("↓ ↑", msg("turn")),
            ("> <", msg("fight")),
            (shown("space"), msg("autoplay")),
        ]
        if self.controller.finding.sought:
            hints.append(("n N", msg("next hit")))
        return [
            *hints,
            ("k", msg("knockout")),
            ("d", msg("dizzy")),
            ("g", msg("go to")),
            ("h", msg("plot")),
        ]

    def press(self, key: Key) -> bool:
        controller = self.controller
        if key.action in controller.commands:  # it may have been rebound to a key of ours
            return False
        if key.name == "space":
            if not self.is_playing and controller.position == self.replay.length:
                self._step((), -1)
            self.is_playing, self._waited = not self.is_playing, PACES[self.pace]
        elif key.name in ("+", "=", "-"):
            paces = list(PACES)
            place = paces.index(self.pace) + (-1 if key.name == "-" else 1)
            self.pace = paces[max(0, min(place, len(paces) - 1))]
            controller.say(msg("Autoplay at {pace}×.", pace=self.pace), "muted")
        elif key.name == "h":
            controller.is_plot_large = not controller.is_plot_large
        elif act := self._commands.get(key.name) or self._move(key.name) or self._way_out(key):
            self.is_playing, controller.projector.speed = False, 1
            act()
        else:
            return False
        return True

    def click(self, what: object) -> bool:
        if isinstance(what, int):
            self.controller.go(self.replay.stops.lines[what])
        return isinstance(what, int)

    def _move(self, name: str) -> Callable[[], None] | None:
        controller, stops = self.controller, self.replay.stops
        by = -1 if name in ("left", "backspace", ",", "up", "<", "home") or name.isupper() else 1
        match name:
            case "right" | "enter" | "left" | "backspace":
                return partial(self._step, stops.actions, by)
            case "." | ",":
                return partial(self._step, stops.lines, by)
            case "down" | "up":
                return partial(self._step, stops.turns, by)
            case ">" | "<":
                return partial(self._step, stops.fights, by)
            case "end" | "home":
                return partial(self._step, (), by)
            case "k" | "K":
                return partial(controller.finding.next_knockout, by)
            case "d" | "D":
                return partial(controller.finding.next_dizzy, by)
            case "n" | "N":
                return partial(controller.finding.next_hit, by)
        return None

    def _way_out(self, key: Key) -> Callable[[], object] | None:
        controller = self.controller
        if key.name != "escape" and key.action != "replay":
            return None
        if controller.is_plot_large:
            return partial(setattr, controller, "is_plot_large", False)
        if controller.is_public and not controller.is_locked:
            return controller.commands["players"]
        return (
            partial(setattr, controller, "next_controller", controller.back_to)
            if controller.back_to
            else None
        )

    def _step(self, stops: Sequence[int], by: int) -> None:
        """A step by a line or an action plays its beats. Any longer one is a jump."""
        self.replay.step(stops, by)
        is_short = stops is self.replay.stops.lines or stops is self.replay.stops.actions
        self.controller.arrive(with_beats=is_short)


def _place(view: TableView) -> Words:
    """`where`, to begin a sentence."""
    if not view.fight:
        return msg("Before any fight")
    if view.phase == "idle":
        return msg("After fight {fight}", fight=view.fight)
    if not view.turn:
        return msg("Fight {fight}, the start", fight=view.fight)
    return msg("Fight {fight}, turn {turn}", fight=view.fight, turn=view.turn)
