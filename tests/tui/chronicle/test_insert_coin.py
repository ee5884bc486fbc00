"""The bundled adventure, from its first page to the close of the night, as its own tips say."""

import re
from itertools import count

from sftui.chronicle.checking import problems_of
from sftui.rules.career.tournament import champion
from sftui.rules.model.events import NightClosed
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.driver import Session
from sftui.session.telling.bouts import risen
from sftui.session.telling.recap import recap
from sftui.store.bundled_adventures import copy_into
from sftui.store.chronicle import Chronicle
from sftui.store.tournaments import load_tournament
from sftui.tui.chronicle.bundled import sit_down_to_the_demo
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table


def use(keys, label):
    """Press the key that stands before these words."""
    found = re.search(rf"\[(.)\]\s(?:[┃☐] )?{re.escape(label)}", keys.screen)
    assert found, keys.screen
    return keys.burst(found[1])


def fight_it_out(keys):
    keys.burst(">")
    while keys.controller.is_busy:
        keys.controller.tick()
    keys.burst("O⏎")
    while keys.controller.prompt.word == "DICE":
        keys.burst(" ")


def at_the_demo(keyboard, folder):
    chronicle = Chronicle(folder)
    copy_into(chronicle, with_party=True)
    table = open_table(Session.open(chronicle.new_session()), chronicle.roster(), Keymap())
    sit_down_to_the_demo(table)
    return keyboard(table, (120, 90))  # tall enough for a whole scene


def test_an_evening_by_its_keys(keyboard, tmp_path, monkeypatch):
    monkeypatch.setattr("sftui.session.play.starting.fresh_seed", count(1).__next__)
    keys = at_the_demo(keyboard, tmp_path)
    chronicle, table = Chronicle(tmp_path), keys.controller

    use(keys.burst("→"), "The gym is over")
    use(keys, "Perception").burst(" ")
    use(keys, "For a moment")
    fight_it_out(use(keys, "Repossession").burst("⏎"))
    use(keys, "The receipt")
    use(keys.burst("→Kd2⏎"), "Eleven fighters")
    fight_it_out(use(keys.burst("→"), "Sunburst").burst("p⏎⏎"))
    assert "B bracket" in keys.screen
    assert "Simulating the bouts." in "".join(
        text for text, _ in keys.burst("BS").controller.prompt.text()
    )
    keys.controller.tick()
    while keys.controller.prompt.pairing.is_ready:  # the party's are simulated one at a time
        keys.burst("s⏎")
        while keys.controller.prompt.word == "DICE":
            keys.burst(" ")
    risen_in_the_ring = risen(table.timeline)
    assert "B bracket" not in keys.burst("⎋").screen
    use(keys.burst("→Ks"), "The flyover")
    fight_it_out(use(keys, "Special").burst("⏎"))
    use(use(keys, "Continue?"), "The last lesson").burst("E⏎⏎")

    (closed,) = keys.events(NightClosed)
    told = keys.log(PUBLIC)
    assert "The beginners come at seven" in closed.recap
    assert "You are teaching" in told
    assert [word for word in ("Conrado", "Publisher", "Player Two") if word in told] == []
    assert champion(load_tournament(chronicle.tournaments / "sunburst-open.toml"))
    earned = 1 + ("Luz Reyes" in risen_in_the_ring)
    assert f"experience = {earned}" in (chronicle.characters / "luz-reyes.toml").read_text("utf-8")
    assert problems_of(chronicle) == []

    keys.burst(":edit⏎⏎")  # the party comes before Big Dolores
    assert "El Faro's sheet is updated" in keys.burst("⇥⇥⇥⇥↓↓+⎋").screen


def test_an_encounter_that_is_changed_first_keeps_its_title_and_notes(keyboard, tmp_path):
    keys = use(at_the_demo(keyboard, tmp_path).burst("→"), "Repossession").burst("e↑1⏎")

    assert len(keys.state.fighting()) == 4 + 2
    assert keys.state.terms.title == "Repossession"
    assert "Private note:" in keys.log()


def test_the_recap_tells_a_scenes_secrets_after_one_lead(keyboard, tmp_path):
    keys = at_the_demo(keyboard, tmp_path).burst("→")
    use(use(keys, "For a moment"), "The receipt")
    use(keys.burst("→"), "Eleven fighters")
    told = recap(keys.session.timeline)

    assert [("For a" in x, "receipt" in x, "Eleven" in x) for x in told.split("learned:")[1:]] == [
        (True, True, False),
        (False, False, True),
    ]
