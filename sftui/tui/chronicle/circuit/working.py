"""A bar that fills while a season is worked out, and the keys still work."""

from collections.abc import Callable

from sftui.chronicle.proposal import Proposal
from sftui.exchange.text.chances import bar
from sftui.rules.basics.errors import InputError
from sftui.rules.model.season import Season
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import Dialog
from sftui.tui.kit.keys import Key
from sftui.words.message import Words, keyword, msg
from sftui.words.styled import Line, styled

WORD = keyword("CIRCUIT")


class Working(Dialog):
    """Only a tick ends it, so that no key typed ahead can answer what nobody has seen."""

    def __init__(
        self,
        controller: Controller,
        what: Words,
        proposal: Proposal,
        then: Callable[[Season], object],
    ) -> None:
        super().__init__(controller, WORD, what)
        self.proposal, self.then = proposal, then

    @property
    def is_busy(self) -> bool:
        return True

    def tick(self) -> None:
        if self.proposal.is_over:
            self.controller.dialogs.remove(self)
            self.controller.attempt(self._hand_on)

    def close(self) -> None:
        self.proposal.cancel()

    def text(self) -> Line:
        share = self.proposal.done / max(1, self.proposal.total)
        return [(bar(share, 20), "health"), ("▏", "faint"), *styled(self.question)]

    def hints(self) -> list[Hint]:
        return [("esc", msg("stop"))]

    def press(self, key: Key) -> bool:
        if key.name != "escape":
            return False
        self.close()
        return self.finish(
            lambda: self.controller.say(msg("Stopped. Nothing has changed."), "muted")
        )

    def _hand_on(self) -> None:
        if (season := self.proposal.season) is None:
            raise InputError(self.proposal.error)
        self.then(season)
