"""A maneuver that no pack has: in the hand, and given its figures."""

import random

import pytest
from msgspec import structs

from sftui.rules.model import events as ev
from sftui.rules.model.state import Terms
from sftui.rules.views.table_view import PUBLIC
from sftui.session.play.driver import Session
from sftui.session.play.starting import Bout, last_bout, start_fight
from sftui.store.arenas import arena_named
from sftui.store.packs import Packs
from sftui.store.roster import Roster
from sftui.tui.kit.keys import Keymap
from sftui.tui.shell.routes import open_table
from tests.tui.homebrew.fans import ANA, BIA, SEATS, asked, figures_on, hand
from tests.tui.keyboard import Blind

DIVE = "0-121⏎"
"""Speed -1, Damage +2 and Move +1, for the first fan maneuver in the hand."""


def test_it_is_in_the_hand_as_typed_and_moves_no_other_key(fans, keyboard):
    keys = fans.fight()
    held = hand(keys)

    assert (held["Dive Kick"], held["Tiger Claw"]) == ("0", "9")
    assert (held["Suplex"][0], held["Foot Sweep"][0]) == ("1", "2")
    assert "Slide Kick" not in held
    assert keys.state.fighters["Ana"].sheet.combos[0].steps == ("Jab", "Dive Kick")
    lines = keyboard(keys.controller, (80, 24)).type("↑").lines
    assert any("0 Dive Kick" in line and "no figures yet" in line for line in lines)


def test_the_autopilot_the_odds_and_the_simulator_pass_over_it(fans, sftui):
    keys = fans.fight()
    assert "Dive Kick" not in keys.controller.holding().odds
    assert "Dive Kick" not in "".join(keys.type("y").lines)

    assert keys.type("⎋>").state.result
    assert "Dive Kick" not in {event.card for event in keys.events(ev.CardChosen)}
    assert (
        sftui("simulate", "Ana", "Bia", "--fights", "3", "--seed", "1", "--jobs", "1").exit_code
        == 0
    )


def test_cards_lists_it_apart_and_prints_it_blank(fans, sftui, tmp_path):
    found = sftui.json("cards", "Ana")
    assert found["no_figures"] == ["Dive Kick", "Tiger Claw"]
    assert "Dive Kick" not in [card["name"] for card in found["cards"]]
    assert "No figures yet: Dive Kick and Tiger Claw." in sftui("cards", "Ana").stdout

    sftui("cards", "Ana", "--html", tmp_path / "cards.html")
    card = (
        (tmp_path / "cards.html")
        .read_text("utf-8")
        .split("<h2>Dive Kick</h2>")[1]
        .split("<footer>")[0]
    )
    assert card.count("<b>\u00a0</b>") == 3
    assert "Technique ____" in card
    assert "Combo: Jab &gt; Dive Kick" in card


def test_picked_in_mid_fight_it_gets_figures_for_everyone(fans):
    keys = fans.fight()
    before = asked(keys), hand(keys)

    assert keys.count(DIVE) <= 10

    assert fans.figures() == ("kick", "-1", "+2", "+1")
    assert (asked(keys), hand(keys)) == (before[0], before[1] | {"Dive Kick": ("0", 2, 9, 3)})
    assert hand(keys, "Bia")["Dive Kick"] == ("0", 3, 5, 2)
    assert keys.said == "Dive Kick has its figures. It is in packs/homebrew.toml, for everyone."
    assert keys.type("⏎").state.plays["Ana"].card == "Dive Kick"
    assert "Dive Kick gets its figures" in keys.log()
    assert "Dive" not in keys.log(PUBLIC)


def test_the_prompt_stays_with_whoever_it_was_turned_to(fans):
    keys = fans.fight().type("→" + DIVE + "⏎")

    assert (keys.state.plays["Bia"].card, keys.state.plays["Ana"].card) == ("dive kick", None)
    assert hand(keys)["dive kick"] == ("0", 2, 9, 3)


def test_a_combo_that_was_opened_before_it_had_figures_counts(fans):
    keys = fans.fight().type("az" + "n0" + "0")
    assert keys.state.turn == 2

    keys.type(DIVE)

    assert (hand(keys)["Dive Kick"][1], hand(keys, "Bia")["Dive Kick"][1]) == (2 + 2, 3 + 2)


@pytest.mark.parametrize(
    ("typed", "figures"),
    [
        ("p-1-2-3", ("punch", "-1", "-2", "-3")),
        ("2nn", ("kick", "+2", "none", "none")),
        ("+13=1", ("kick", "+1", "+3", "=1")),
        ("⇥1121", ("kick", "-2", "+5", "-1")),
        ("⇥-190", ("kick", "-4", "+2", "-2")),
        ("482⇥p", ("punch", "+1", "+2", "+0")),
        ("⇥f25n", ("focus", "+0", "+4", "none")),
        ("t⏎100", ("techniques:Sand Arts", "+1", "+0", "+0")),
        ("15⌫20", ("kick", "+1", "+2", "+0")),
    ],
)
@pytest.mark.parametrize("screen", ["editor", "page"])
def test_from_the_sheet_within_ten_keys(fans, screen, typed, figures):
    keys = getattr(fans, screen)()

    assert keys.count(f"h1{typed}⏎") <= 10

    assert fans.figures() == figures
    assert fans.ana.read_text("utf-8") == ANA


def test_totals_go_through_what_always_counts_but_not_a_weapon(fans_with):
    sheet = ANA.replace('"Suplex"', '"Light Feet"').replace(
        "\nname", '\nweapon = "Brass Knuckles"\nname'
    )
    fans = fans_with(sheet)

    fans.editor().type("h1p⇥363⏎")

    assert fans.figures() == ("punch", "+0", "+0", "+0")


def test_a_cost_and_the_commonest_effects_and_then_the_editor_has_the_card(fans):
    keys = fans.editor().type("h1f000" + "cww" + "djrxx" + "$⏎")

    record = fans.library().maneuver("Dive Kick")
    assert (record.chi, record.willpower, record.power_points) == (1, 2, {"Any": 3})
    assert record.effects == (
        *({"use": use} for use in ("knockdown", "aerial", "projectile")),
        {"use": "hits", "count": 3},
    )
    assert figures_on(keys.controller.deck.cards["Dive Kick"]) == (2, 1, 2)
    assert not [p for p in keys.controller.problems if "Dive Kick" in str(p.words)]
    assert "Dive Kick" not in str(keys.controller.bench.unknown)


def test_the_guess_is_shown_and_nothing_half_typed_is_saved(fans):
    keys = fans.editor().type("h1")
    assert "Kick (a guess)" in keys.screen

    assert "A figure is missing" in keys.type("12⏎").said
    assert "With no damage" in keys.type("⌫n0d⏎").said
    assert not fans.pack.exists()


def test_the_whole_form_takes_over_what_was_typed(fans):
    keys = fans.fight().type("0-121m")
    labels = [str(item.label) for item in keys.controller.prompt.offered()]

    keys.type("↓" * labels.index("Reminder") + "⏎Only from a height.⏎s")

    assert fans.figures() == ("kick", "-1", "+2", "+1")
    assert keys.state.maneuvers["Dive Kick"].reminders == ("Only from a height.",)
    assert not keys.controller.dialogs


@pytest.mark.parametrize("called", ["2", "3", "9"])
def test_a_player_shows_it_and_its_totals_are_typed(fans, called):
    keys = fans.fight("paper").type(f"n{called}")
    assert "shows which card" in asked(keys)
    assert "Dive Kick" in [row.card.name for row in keys.controller.holding().hand.cards]

    assert keys.count(f"0{called}112⏎⏎") <= 10

    assert fans.figures() == ("kick", f"{int(called) - 3:+}", "+4", "+0")
    assert (keys.session.question.fighter, keys.session.question.pool) == ("Ana", 11 - 5)


def test_a_called_speed_that_fits_no_card_may_be_it(fans):
    assert "It may be Dive Kick or Tiger Claw" in fans.fight("paper").type("n9").said


def test_a_player_under_attack_shows_one_that_blocks(fans_with):
    keys = fans_with(ANA.replace("kick = 3", "kick = 3, block = 2")).fight("paper").type("c7i")
    assert "Ana called 7, and shows" in asked(keys)

    keys.type("9b7nn⏎")
    assert "Ana called 7, and shows" in asked(keys)

    roll = keys.type("⏎").session.question
    assert (roll.fighter, roll.pool) == ("Bia", 2 + 1 + 4 - (3 + 2))


def test_written_orders_are_told_that_it_has_no_figures(fans, sftui, write):
    sides = '[[fighter]]\nsheet = "Ana"\n[[fighter]]\nsheet = "Bia"\n'
    fight = write("fight.toml", sides + '[[turn]]\nAna = { card = "dive kick" }')

    assert "Dive Kick has no figures yet" in sftui.refusal("run", fight)


def test_undo_takes_the_card_back_and_says_that_the_pack_keeps_it(fans):
    keys = fans.fight().type(DIVE + "u")

    assert (hand(keys)["Dive Kick"], hand(keys, "Bia")["dive kick"]) == ("0", "0")
    assert "The pack keeps it: pick Dive Kick to take it up or change it." in keys.said
    assert hand(keys.type("0⏎"))["Dive Kick"] == ("0", 2, 9, 3)


def test_a_slip_is_mended_in_the_same_entry(fans):
    keys = fans.fight().type(DIVE[:-1] + "d⏎")

    keys.type("h").type(next(line[0] for line in keys.lines if "Dive Kick" in line) + "↓4⏎")

    assert fans.figures() == ("kick", "-1", "+4", "+1")
    assert fans.pack.read_text("utf-8").count("Dive Kick") == 1
    assert keys.state.maneuvers["Dive Kick"].effects == ({"use": "knockdown"},)
    assert hand(keys, "Bia")["Dive Kick"][2] == 7


def test_a_restart_in_mid_turn_and_a_replay_need_no_pack(fans, sftui):
    keys = fans.fight().type(DIVE + "⏎n")
    before = asked(keys), hand(keys), keys.log()
    keys.controller.close()
    fans.pack.unlink()

    again = fans.table()

    assert (asked(again), hand(again), again.log(), again.said) == (*before, "")
    again.type("2").controller.close()
    assert "Dive Kick" in sftui("replay", fans.file, "--text").stdout


def correct(keys, text):
    row = next(line.split()[0] for line in keys.type("er").lines if text in line)
    return keys.type(row)


def test_a_late_correction_keeps_figures_that_were_given_after_it(fans):
    keys = fans.fight().type("an1" + DIVE + "⏎n2")

    correct(keys, "Jab on Bia").type("0")

    assert "dropped" not in keys.said
    assert keys.health("Bia") == 10 - 2


def test_a_late_correction_can_be_to_a_card_that_had_no_figures(fans):
    keys = fans.fight().type("xn3" + "an")
    was = asked(keys)

    correct(keys, "Ana plays Forward").type("0021⏎")
    assert keys.session.reopened
    keys.type("⏎")

    assert "Corrected" in keys.said
    assert (keys.events(ev.CardChosen)[0].card, keys.health("Bia")) == ("Dive Kick", 7)
    assert asked(keys) == was
    keys.controller.close()
    again = fans.table()
    assert again.log() == keys.log()
    assert hand(again.type("u"))["Dive Kick"] == "0"


def test_a_correction_that_is_given_up_leaves_the_fight_as_it_was(fans):
    keys = fans.fight().type("xn3")
    before = keys.log()

    correct(keys, "Ana plays Forward").type("0021⏎⎋⎋" + "an")

    assert keys.log().startswith(before)
    assert not keys.events(ev.Figured)


def test_given_on_a_page_it_reaches_the_fight_underneath(fans):
    keys = fans.fight()

    fans.page(keys.controller).type("h1-121⏎")

    assert hand(keys, "Bia")["Dive Kick"] == ("0", 3, 5, 2)


def test_given_elsewhere_it_is_in_the_hand_at_the_next_fight(fans):
    fans.fight().controller.close()
    fans.editor().type("h1-121⏎").controller.close()

    keys = fans.table()
    keys.controller.start_fight(last_bout(keys.session, rested=True))

    assert (hand(keys)["Dive Kick"], hand(keys, "Bia")["Dive Kick"]) == (
        ("0", 2, 9, 3),
        ("0", 3, 5, 2),
    )


def test_the_players_view_takes_no_such_key(fans):
    keys = fans.fight().type("ph0")

    assert keys.controller.prompt.word == "PLAYERS"


def test_with_no_chronicle_the_session_alone_keeps_it(fans):
    roster, session = Roster(Packs()), Session()
    entrants = [
        structs.replace(roster.find(str(path)).entrant, seat=SEATS["screen"])
        for path in (fans.ana, fans.bia)
    ]
    start_fight(session, Bout(tuple(entrants), None, Terms(), seed=1))

    keys = Blind(open_table(session, roster, Keymap())).type(DIVE)

    assert hand(keys)["Dive Kick"] == ("0", 2, 9, 3)
    assert "Only this session keeps it" in keys.said
    assert "pack" not in keys.type("u").said
    assert not fans.pack.exists()


def test_it_is_one_of_ours_under_another_name(fans):
    keys = fans.fight()

    assert keys.count("0/slide⏎") <= 10

    assert keys.said.startswith("Dive Kick is our Slide Kick.")
    assert [hand(keys)[name][0] for name in ("Suplex", "Foot Sweep", "Slide Kick")] == [*"123"]
    assert keys.state.fighters["Bia"].sheet.combos[0].steps == ("Short", "Slide Kick")
    assert fans.chronicle.roster().find("Bia").sheet.maneuvers == ("Slide Kick",)
    assert "our Slide Kick" in asked(keys.type("u0"))
    keys.type("-121⏎")
    assert fans.library().maneuver("Dive Kick").name == "Dive Kick"
    assert "Slide" not in fans.pack.read_text("utf-8")


def test_a_card_in_play_cannot_become_another(fans):
    keys = fans.fight().type(DIVE + "⏎")

    keys.type("h").type(next(line[0] for line in keys.lines if "Dive Kick" in line) + "/slide⏎")

    assert "is in play" in keys.said
    assert fans.figures() == ("kick", "-1", "+2", "+1")


def test_the_editor_adds_one_as_typed_and_drills_it(fans):
    keys = fans.editor().tab_to("Maneuvers").type("/Wheel Kick↓↓↓↓↓⏎⎋⇥⏎a8⏎")

    sheet = fans.chronicle.roster().find("Ana").sheet
    assert (sheet.maneuvers[-1], sheet.combos[-1].steps) == ("Wheel Kick", ("Jab", "Wheel Kick"))
    assert not [problem for problem in keys.controller.problems if "combo" in str(problem.words)]


def in_game(sheet, ruleset, traits):
    return f'ruleset = "{ruleset}"' + sheet.split("combos")[0] + traits


def test_rising_forces_works_totals_out_from_its_own_traits(fans_with):
    traits = "attributes = { strength = 2, reflexes = 4 }\ntechniques = { kick = 3, athletics = 1 }"
    fans = fans_with(*(in_game(sheet, "rising-forces", traits) for sheet in (ANA, BIA)))
    keys = fans.fight()

    assert "Priority" in keys.type("0").screen
    keys.type("⇥382w⏎")

    record = fans.library("rising-forces").maneuver("Dive Kick")
    assert (record.speed, record.damage, record.move) == ("-1", "+3", "+1")
    assert keys.controller.fight.deck("Bia").cards["Dive Kick"].cost == {"stamina": 1}
    assert fans.library().maneuver("Dive Kick") is None


def test_warrior_takes_accuracy_too_and_prices_it_by_its_chart(fans_with):
    traits = (
        "attributes = { strength = 3, dexterity = 4 }\ntechniques = { brawl = 2, athletics = 1 }"
    )
    fans = fans_with(*(in_game(sheet, "warrior", traits) for sheet in (ANA, BIA)))
    keys = fans.fight()

    assert keys.count("0⇥3551⏎") <= 10

    record = fans.library("warrior").maneuver("Dive Kick")
    assert (record.speed, record.accuracy, record.damage, record.move) == ("-1", "-1", "+2", "+0")
    assert record.power_points == {}
    assert keys.controller.fight.deck("Ana").cards["Dive Kick"].accuracy == 5


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_leave_a_sound_pack_and_session(fans, seed):
    chance = random.Random(seed)
    keys = fans.fight(
        ("screen", "paper")[seed % 2], arena=arena_named("ring") if seed > 1 else None
    )

    for _ in range(250):
        keys.type(chance.choice("0099123-=+n⏎⏎⏎⏎⇥⌫⎋↑↓hhuUdxjrcwpkbt/#$am")).lines  # noqa: B018

    assert fans.library()
    keys.controller.close()
    assert fans.table().log() == keys.log()


@pytest.mark.parametrize(("typed", "technique"), [("sand", "Sand Arts"), ("faca", "knives")])
def test_another_technique_is_found_by_typing(fans, typed, technique):
    fans.fight().type(f"0-121t{typed}⏎⏎")

    record = fans.library().maneuver("Dive Kick")
    assert record.technique.endswith(technique)
    assert not record.effects
