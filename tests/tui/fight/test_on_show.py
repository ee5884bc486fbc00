"""The panes show what is being asked about, and nothing that belongs to another moment."""

import re

from textual.geometry import Size

from sftui.rules.combat import reach
from sftui.rules.model import events as ev
from sftui.session.telling.recap import recap
from sftui.tui.fight.prompts.targets import TargetPrompt
from tests.tui.conftest import entrant
from tests.tui.demo.conftest import demo_table
from tests.tui.fight.test_moments import largest, plan
from tests.tui.keyboard import Blind
from tests.tui.moments import until


def test_a_group_is_aimed_on_the_map_and_so_is_one_alone(brawl):
    keys = brawl(arena="Dockside bar").burst("ds4363")
    assert keys.prompt.startswith("TARGET  Thug 1–6") and largest(keys) == {"arena"}
    assert "(too far for Thug 1–5)" in keys.screen
    fight, prompt = keys.session.fight, keys.controller.prompt
    for name, target in zip(prompt.members, prompt.same, strict=True):
        gaps = [reach.gap(fight, name, foe.name) for foe in fight.state.opponents(name)]
        assert reach.gap(fight, name, target) == min(gaps)
    assert keys.burst("m").controller.prompt.marks().cursor == fight["Thug 2"].at

    until(Blind(keys.controller), lambda k: isinstance(k.controller.prompt, TargetPrompt))
    assert largest(keys) == {"arena"}


def test_the_demos_hand_is_the_largest_pane_and_its_average_column_holds_only_averages(keyboard):
    keys = keyboard(demo_table(), (80, 24))
    panes = keys.app.screen.plan(Size(80, 24 - 3 - 2), "")
    assert max(panes, key=lambda name: panes[name].area) == "hand"
    keys.burst("d")
    assert "avg" in keys.screen and not re.search(r"\dd\b", keys.screen)


def test_the_banner_says_how_a_side_gave_up(table):
    keys = table("marisol", entrant("thug", count=3, side="Gang")).burst("_1k" + "_2f" + "_3s")
    assert "gave up" in keys.lines[0] and "0/5" not in keys.lines[0]


def test_the_banner_spells_out_aggravated_damage(table):
    keys = table(entrant("marisol", pools={"health": 5, "aggravated": 2}), "bogdan")
    assert "aggravated ●●" in keys.lines[1]
    assert "aggr " not in keys.resize(60, 18).lines[1]


def close_the_night(table):
    pair = entrant("marisol", party=True), entrant("kestrel", party=True)
    keys = table(*pair, entrant("thug", count=4), arena="Ring").burst("_1S")
    earned = ev.Earned("Marisol", "experience", 2, "the night")
    keys.controller.override([earned, ev.NightClosed(recap(keys.session.timeline))])
    return keys.burst("⎋")


def test_a_closed_night_shows_who_fought_and_what_was_earned(table):
    keys = close_the_night(table).resize(200, 50)
    page = plan(keys, (200, 50))["page"]
    text = "\n".join(line[page.x : page.right] for line in keys.lines)
    assert page.width >= 150
    assert "Marisol and Kestrel fought Thug 1–4 (Ring): Party wins" in text
    assert "Marisol: +2 Experience" in text


def test_a_replay_leaves_the_last_fights_panes_once_the_night_is_closed(table):
    keys = close_the_night(table).burst("L>>")
    assert "the end" in keys.prompt
    assert plan(keys, (120, 36)).keys() == {"party", "log", "plot"}


def test_the_party_pane_marks_aggravated_damage_beside_health(table):
    keys = table(size=(160, 45))
    keys.controller.bring_in(entrant("marisol", pools={"health": 5, "aggravated": 2}, party=True))
    keys.burst("TThe roof⏎")
    assert " 5 !2" in keys.screen and "aggr " not in keys.screen
