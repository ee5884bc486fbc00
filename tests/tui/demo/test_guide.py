"""The demo's guide."""

import re
from collections import Counter

from sftui.rules.model.answers import PlayCard
from sftui.rules.model.state import Terms
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, quick_bout, start_fight
from sftui.store.arenas import arena_named
from sftui.tui.kit.keys import Keymap
from sftui.tui.panes.prompt import notice_lines
from sftui.tui.shell.routes import open_table
from tests.tui.conftest import ROSTER, entrant
from tests.tui.demo.conftest import demo_table
from tests.tui.keyboard import Blind, words
from tests.tui.moments import at, until

TOPIC = re.compile(r"GUIDE (Speed|Interrupt|Dice|Combo|Dizzy|Block|Knockdown|Abort):")


def tip(keys):
    return words(keys.controller.standing_notice)


def obey(keys):
    """Press what the guide says, reading nothing else."""
    card = re.search(r"Try (.),", tip(keys))
    keys.type(card[1] if card else "d" if keys.controller.prompt.word == "CARD" else "⏎")


def tips_to_the_end(keys):
    tips = []
    while keys.state.result is None:
        tips.append(tip(keys))
        assert len(notice_lines(keys.controller, 80)) <= 2, tips[-1]
        obey(keys)
    return tips


def topics(tips):
    return [found[1] for found in map(TOPIC.match, tips) if found]


def test_each_lesson_has_the_fights_own_names_and_figures(demo):
    """Yara has Dexterity 4, Stamina 3 and Block 1, and Ulf Dexterity 3 and Stamina 3."""
    told = " ".join(tips_to_the_end(demo(5)))
    for lesson in [
        "Spd is its Speed, Dmg its dice, Mov its hexes, avg the damage",
        "Speed: Ulf picked a card of 1, and Yara of 6.",
        "Interrupt: Yara cut in on Ulf, as Speed 6 beats 1.",
        "Dice: Ulf's Roundhouse threw 5 dice (Dmg 8 less Stamina 3)",
        "Combo: Yara's Fierce followed Jab, for Speed 5, not 3.",
        "Dizzy: 4 damage in all beats Stamina 3, so Ulf loses",
        "Block: Yara's guard cut Fierce from 7 dice to 6.",
    ]:
        assert lesson in told


def test_whoever_follows_it_meets_the_rules_each_once_in_two_lines(demo):
    met = Counter()
    for seed in range(1, 21):
        keys = demo(seed)
        first = topics(tips_to_the_end(keys))
        both = first + topics(tips_to_the_end(keys.type(".")))
        assert len(both) == len(set(both))
        met.update(first)
    assert min(met[topic] for topic in ("Speed", "Interrupt", "Dice", "Combo", "Block")) >= 16
    assert met["Dizzy"] >= 12


def test_a_knockdown_is_explained_in_whichever_bout_first_has_one(demo):
    bouts = (demo(seed).type(">f32") for seed in range(1, 9))  # Kestrel has a Slide Kick
    assert any("Knockdown" in topics(tips_to_the_end(keys)) for keys in bouts)


def test_undo_and_redo_bring_back_what_it_said(demo):
    keys = demo()
    tips = [*tips_to_the_end(keys), tip(keys)]
    assert [tip(keys.type("u")) for _ in tips[1:]] == tips[-2::-1]
    assert [tip(keys.type("U")) for _ in tips[1:]] == tips[1:]


def test_it_tells_of_an_opponents_combo_only_once_the_card_is_face_up(demo, monkeypatch):
    def scripted(fight, name):
        return PlayCard(name, "Block" if fight.state.turn == 1 else "Haymaker")

    monkeypatch.setattr("sftui.analysis.autopilot.choose_card", scripted)
    keys = demo().type("m⏎")
    assert (keys.state.turn, keys.state.plays["Ulf"].card) == (2, "Haymaker")
    assert "Haymaker" not in tip(keys)
    assert "Combo: Ulf's Haymaker followed Block" in " ".join(tips_to_the_end(keys)[:8])


def test_it_teaches_someone_who_plays_both_fighters(demo):
    assert {"Speed", "Dice", "Combo"} <= set(topics(tips_to_the_end(demo(solo=False))))


def test_it_names_the_users_own_keys(demo):
    assert "Try h, Jab." in tip(demo(jab="h"))


def test_in_any_other_fight_it_tells_of_a_new_key_each_turn():
    session = Session()
    start_fight(session, quick_bout(ROSTER, seed=1))
    keys = Blind(open_table(session, ROSTER, Keymap(), guided=True))
    tips = {tip(keys.type("nn")) for _ in range(5)}
    assert len(tips) == 5
    assert not topics(tips)


def test_it_can_be_put_away_and_the_players_never_see_it(keyboard):
    keys = keyboard(demo_table(), (80, 24))
    assert "GUIDE" in keys.screen
    assert "GUIDE" not in keys.burst("p").screen
    assert "GUIDE" not in keys.burst("p:guide⏎").screen


def test_it_promises_no_first_blow_where_enter_lets_the_attack_land():
    session, pair = Session(), (entrant("marisol", at=(-2, 0)), entrant("bogdan", at=(3, 0)))
    start_fight(session, Bout(pair, arena_named("Ring"), Terms(), seed=1))
    keys = Blind(open_table(session, ROSTER, Keymap(), guided=True))
    keys.controller.answer(PlayCard("Marisol", "Fireball"), PlayCard("Bogdan", "Jab"))
    assert "Bogdan is faster, but cannot reach." in tip(until(keys, at("INTERRUPT")))
