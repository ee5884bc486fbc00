"""Story prompts, drawn from the party's own Backgrounds."""

from collections.abc import Callable, Sequence
from functools import partial

from sftui.chronicle.ledger import Ledger
from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.career.story_prompts import StoryPrompt, deal
from sftui.rules.model.events import Noted, SceneEntered
from sftui.rules.model.sheet import Sheet
from sftui.session.play.rolling import fresh_seed
from sftui.store.hooks import hooks_of
from sftui.store.notes import NEXT_SESSION, Note, change_note, load_notes
from sftui.store.roster import Roster
from sftui.tui.kit.controller import Controller, Hint
from sftui.tui.kit.dialogs import BACK, Finder, Item
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, msg, named
from sftui.words.styled import Line, styled

_Use = tuple[Words, Callable[[StoryPrompt], None]]
"""Something to do with a prompt, and what it is called."""
_LATER = msg("keep for next session")


def draw(table: Table) -> None:
    """For whoever is at the table. A prompt that has been played tonight is not offered again."""

    def start(prompt: StoryPrompt) -> None:
        table.override([SceneEntered(_title(prompt)), Noted(prompt.words)])

    def keep(prompt: StoryPrompt) -> None:
        table.need_a_chronicle()
        _keep(table, table.ledger, prompt)

    state = table.fight.state
    # A prelude that was written tonight is in the file, and not in the session's copy.
    filed = {file.sheet.id: file.sheet for file in table.roster.own() if file.sheet.id}
    party = [filed.get(fighter.character, fighter.sheet) for fighter in state.party()]
    played = [event.title for event in table.timeline.events if isinstance(event, SceneEntered)]
    uses: list[_Use] = [(msg("start the scene"), start), (_LATER, keep)]
    _offer(table, table.roster, party, state.terms.seed or fresh_seed(), uses, played)


def draw_ahead(controller: Controller, ledger: Ledger, roster: Roster) -> None:
    """Between sessions, for all the players' characters."""
    _offer(controller, roster, [], fresh_seed(), [(_LATER, partial(_keep, controller, ledger))])


def _offer(
    controller: Controller,
    roster: Roster,
    party: list[Sheet],
    seed: int,
    uses: list[_Use],
    played: Sequence[Words] = (),
) -> None:
    party = party or [file.sheet for file in roster.own() if file.sheet.is_played]
    if not party:
        raise InputError(msg("A story prompt needs a player's character to hang on."))
    mistakes: list[Words] = []
    games = dict.fromkeys(sheet.ruleset for sheet in party)
    prompts = [
        prompt
        for game in games
        for prompt in deal(
            hooks_of(roster.packs, game, mistakes), [s for s in party if s.ruleset == game], seed
        )
        if _title(prompt) not in played and prompt.hook.name not in played
    ]
    controller.ask(_Prompts(controller, prompts, uses))
    if mistakes:
        controller.say(mistakes[0])


def _title(prompt: StoryPrompt) -> Words:
    return named(prompt.hook.name)


def _keep(controller: Controller, ledger: Ledger, prompt: StoryPrompt) -> None:
    """A note is the storyteller's to edit, so it is written in their language."""
    ledger.need_for_keeps()
    note = Note(NEXT_SESSION, show(joined(": ", [_title(prompt), prompt.words])))
    if note not in load_notes(ledger.chronicle.notes):
        change_note(ledger.chronicle.notes, None, note)
    controller.say(msg("{title} is noted for the next session.", title=_title(prompt)), "good")


class _Prompts(Finder):
    """Enter is the first of the uses, and Tab the second."""

    def __init__(
        self, controller: Controller, prompts: list[StoryPrompt], uses: list[_Use]
    ) -> None:
        items = [
            Item(
                named(prompt.hook.name),
                partial(uses[0][1], prompt),
                detail=_detail(prompt),
                more=_lines(prompt),
            )
            for prompt in prompts
        ]
        question = msg("Type a name, a Background or a kind of story:")
        super().__init__(controller, keyword("STORY PROMPT"), question, items)
        self.prompts, self.uses = prompts, uses

    def hints(self) -> list[Hint]:
        uses = [(key, label) for key, (label, _) in zip(("⏎", "tab"), self.uses, strict=False)]
        return [*uses, ("↑↓", msg("another")), BACK] if self.offered() else [BACK]

    def press(self, key: Key) -> bool:
        if key.name == "tab" and len(self.uses) > 1 and (offered := self.offered()):
            self.uses[1][1](self.prompts[self.items.index(offered[self.cursor])])
            return True
        return super().press(key)


def _detail(prompt: StoryPrompt) -> Words:
    concept = prompt.hook.concept
    return joined(" · ", [prompt.name, prompt.peg, concept and named(concept)])


def _lines(prompt: StoryPrompt) -> list[Line]:
    answer = joined(": ", [prompt.peg, plain(prompt.answer)])
    return [styled(prompt.words), *([styled(answer, "muted")] if prompt.answer else [])]
