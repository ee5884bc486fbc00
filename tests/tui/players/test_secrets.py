"""Two fights that differ only in secrets look the same to the players."""

from random import Random

import pytest
from msgspec import structs

from sftui.rules.model import events as ev
from sftui.rules.model.state import Seat, Terms
from sftui.rules.views.table_view import PUBLIC, STORYTELLER, table_view
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, start_fight
from sftui.session.telling.replay import Replay
from sftui.store.arenas import arena_named
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER, entrant, player
from tests.tui.keyboard import key_names

QUIET = Seat(real_dice=True, asked="only if shouted")


class Evening:
    """What the table sees comes from `seed`, and what it does not from `secret`."""

    def __init__(self, path, seed, secret):
        self.open, self.secret = Random(seed), Random(f"{seed} {secret}")
        self.session = Session.open(path)
        arena = arena_named("Warehouse") if seed % 2 else None
        fighters = (player("marisol"), self._boss(), *self._ambushers(secret))
        start_fight(self.session, Bout(fighters, arena, Terms(turn_limit=4), secret))
        self.controller = open_table(self.session, ROSTER, Keymap())
        self.seen = []
        while self.session.question:
            self._type(self._answer())
            if self.controller.prompt.word != "TARGET":  # it is asked only when there is a choice
                self._look()
            if self.secret.random() < 0.2:
                self._type(f"tclue {self.secret.random()}⏎")
        self.session.close()

    def _look(self):
        view, log = table_view(self.session.fight, PUBLIC), self.controller.log.events(PUBLIC)
        if (now := (view, list(filter(None, log)))) not in self.seen[-1:]:
            self.seen.append(now)

    def _boss(self):
        boss, roll = entrant("gang boss", seat=QUIET), self.secret.randint
        unseen = {trait: roll(1, 5) for trait in ("charisma", "intelligence", "grab", "stealth")}
        sheet = structs.replace(
            boss.sheet,
            traits=boss.sheet.traits | unseen,
            pools=boss.sheet.pools | {"chi": roll(0, 9), "willpower": roll(1, 9)},
            maneuvers=boss.sheet.maneuvers[: roll(2, 5)],
        )
        return structs.replace(boss, sheet=sheet)

    def _ambushers(self, secret):
        name = self.secret.choice(("guard", "old master"))
        return [entrant(name, hidden=True, at=(8, 6), count=secret)] if secret else []

    def _answer(self):
        prompt, turn = self.controller.prompt, self.session.state.turn
        if prompt.word == "DICE":
            # In turn 2 she dizzies him, and so his card is never shown.
            return "5" if (prompt.fighter, turn) == ("Marisol", 2) else self.open.choice("01-")
        if prompt.word == "SPEED":
            return "2"
        if prompt.word != "CARD":
            return "⏎"
        if prompt.fighter == "Gang Boss":
            return self.secret.choice("sx") if turn == 2 else self.open.choice("asdzx")
        return "c" if prompt.fighter == "Marisol" else "n"

    def _type(self, keys):
        for key in key_names(keys):
            self.controller.press(key)


def exports(sftui, path, *options):
    page = path.with_suffix(".html")
    printed = [
        sftui("replay", path, *form, *options).stdout
        for form in (["--text"], ["--json"], ["--markdown", "--html", page, "--force"])
    ]
    return [*printed, page.read_text("utf-8")]


def replayed(evening):
    """Where each step of the players' replay stops, and the plot that it draws."""
    replay = Replay(evening.session.timeline, PUBLIC)
    return [replay.stops.lines.index(at) for at in replay.stops.actions], replay.account.fights


@pytest.mark.parametrize("seed", range(8))
def test_the_view_the_log_and_the_exports_give_nothing_away(seed, sftui, tmp_path):
    paths = [tmp_path / f"{secret}.toml" for secret in range(3)]
    first, *others = (Evening(path, seed, secret) for secret, path in enumerate(paths))
    assert [e for e in first.session.timeline.events if isinstance(e, ev.Dizzied)]
    for other in others:
        assert other.seen == first.seen
        assert other.controller.log.events(STORYTELLER) != first.controller.log.events(STORYTELLER)
    public = [exports(sftui, path, "--public") for path in paths]
    assert public[0] == public[1] == public[2]
    assert all("Gang Boss" in export for export in public[0])
    assert replayed(first) == replayed(others[0]) == replayed(others[1])


@pytest.mark.parametrize("visible", ["one", "two"])
def test_a_tie_with_a_hidden_fighter_does_not_show(table, sftui, tmp_path, visible):
    twins = [entrant("marisol", name=name, side=name) for name in ("Ana", "Bia")]
    cards = "bb" if visible == "two" else "bn"
    table(*twins, file="a.toml").burst(cards)
    table(*twins, entrant("marisol", hidden=True), file="b.toml").burst(cards + "b")
    without, with_one = (exports(sftui, tmp_path / f"{name}.toml", "--public") for name in "ab")
    assert with_one == without
