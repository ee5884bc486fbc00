"""The prompt after a bout of the demo: a rematch, another fighter, the ladder or the adventure."""

from collections.abc import Callable
from functools import partial

from sftui.exchange.text.sheet_text import line_words
from sftui.session.play.demo import Climb, billed_bout, player_in, rematch
from sftui.store.demo import Billed, demo_bill
from sftui.tui.demo.arcade import ArcadeLadder, Ending, progress, sheet_of
from sftui.tui.demo.opening import run_the_adventure
from sftui.tui.fight.prompts.idle import IdlePrompt
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.dialogs import Item, Menu
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import keyword, msg, named
from sftui.words.styled import Line, styled


class Offer(IdlePrompt):
    """It takes no card's key, nor Enter, so that one key too many chooses nothing.

    It borrows the keys of actions that the demo has no use for, and so follows the user's own.
    """

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        state = table.fight.state
        self.rung, self.seed = state.terms.rung or 0, state.terms.seed
        self.is_solo = any(f.seat.cards == "autopilot" for f in state.fighters.values())
        name, fighters = player_in(state).sheet.name, demo_bill().fighters
        self.player = next((f for f in fighters if sheet_of(table, f).name == name), fighters[0])
        self.climb = Climb.of(table.timeline, name)
        self.has_climbed = bool(self.rung) and self.climb.beaten >= self.rung

    def text(self) -> Line:
        return [*super().text(), (" ", ""), *progress(self.climb)] if self.rung else super().text()

    def hints(self) -> list[Hint]:
        keys = self.table.keymap
        again = keys["again"], msg("try again") if self.rung else msg("rematch")
        fighter = keys["faces"], msg("choose a fighter")
        adventure = keys["adventure"], msg("the adventure")
        if not self.has_climbed:
            return [again, fighter, (keys["encounter"], msg("arcade ladder")), adventure]
        onward = msg("the ending") if self.climb.is_complete else msg("next opponent")
        return [(keys["encounter"], onward), fighter, adventure]

    def press(self, key: Key) -> bool:
        table = self.table
        if key.action == "encounter" or (key.action == "again" and self.has_climbed):
            is_the_end = self.has_climbed and self.climb.is_complete
            table.ask((Ending if is_the_end else ArcadeLadder)(table, self.player))
        elif key.action == "again":
            table.start_fight(rematch(table.session))
        elif key.action == "faces":
            self._choose_a_fighter()
        elif key.action == "adventure":
            run_the_adventure(table)
        else:
            return key.name != "escape" and super().press(key)
        return True

    def _choose_a_fighter(self) -> None:
        fighters = demo_bill().fighters
        items = [
            self._item(each, number, partial(self._choose_a_rival, each))
            for number, each in enumerate(fighters, 1)
        ]
        menu = Menu(self.table, keyword("FIGHTER"), msg("Who will you play?"), items)
        menu.cursor = fighters.index(self.player)
        self.table.ask(menu)

    def _choose_a_rival(self, player: Billed) -> None:
        table = self.table
        ladder = Item(
            msg("Arcade ladder"),
            lambda: table.ask(ArcadeLadder(table, player)),
            table.keymap["encounter"],
            msg("Ever harder opponents, and an ending."),
        )
        items = [
            self._item(each, number, partial(self._fight, player, each))
            for number, each in enumerate(demo_bill().fighters, 1)
            if each != player
        ]
        question = msg("Whom does {name} fight?", name=sheet_of(table, player).name)
        table.ask(Menu(table, keyword("OPPONENT"), question, [*items, ladder]))

    def _item(self, billed: Billed, number: int, act: Callable[[], None]) -> Item:
        sheet = sheet_of(self.table, billed)
        about = [styled(named(sheet.style), "name"), styled(line_words(sheet))]
        return Item(sheet.name, act, str(number), named(billed.plays), about)

    def _fight(self, player: Billed, rival: Billed) -> None:
        packs = self.table.roster.packs
        self.table.start_fight(billed_bout(packs, player, rival, self.seed, solo=self.is_solo))
