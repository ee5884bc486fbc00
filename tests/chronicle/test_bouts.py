"""Running a tournament at the table: bouts that are not played, teams, days and the prize."""

import pytest

from sftui.rules.career.titles import TITLE
from sftui.rules.career.tournament import Prize, champion, places
from sftui.rules.model.events import Awarded, PoolSet
from sftui.rules.model.sheet import Record
from sftui.rules.views.table_view import PUBLIC, STORYTELLER
from sftui.session.telling.narration import narrate
from sftui.store.calendars import load_calendar
from sftui.store.disk.files import bundled
from sftui.store.tournaments import load_tournament
from tests.chronicle.storyteller import ACCEPT, CLOSE, FIRST_WINS, NEXT, SECOND_WINS, SHEET
from tests.tui.keyboard import words

OPEN = "B⏎⏎"
STRANGERS = ("Caio", "Dora", "Edu", "Fia", "Gil", "Hana")


def cup(teller, *entries, terms="", **more):
    """At its bracket. Ana and Bruno are the party. A team is its members' names with a +."""
    tables = ""
    for entry in entries:
        for name in entry.split("+"):
            role = 'role = "Opponent"\n' if name in STRANGERS else ""
            teller.file(name).write_text(
                SHEET.format(name=name) + role + more.get(name, ""), "utf-8"
            )
        members = [f"../characters/{name.lower()}.toml" for name in entry.split("+")]
        tables += f'[[entrant]]\nname = "{entry}"\nmembers = {members}\n'
    path_of(teller).write_text(f'name = "Cup"\nid = "00000000c0de"\n{terms}\n{tables}', "utf-8")
    return teller.start(NEXT + OPEN)


def path_of(teller):
    return teller.chronicle.tournaments / "cup.toml"


def kept(teller):
    return load_tournament(path_of(teller))


def asked(teller):
    return words(teller.controller.prompt.text())


def pools(teller, name):
    return teller.session.state.fighters[name].pools


def log(teller, viewer=STORYTELLER):
    events = filter(None, teller.controller.log.events(viewer))
    return [words(line) for event in events for line in narrate(event)]


def cash(teller, *names):
    return [teller.sheet(name).tallies.get("cash", 0) for name in names]


@pytest.mark.parametrize(("keys", "knockouts"), [("1⏎", 1), ("1k⏎", 0), ("1kk⏎", 1)])
def test_a_bout_on_paper_gets_the_usual_results(teller, keys, knockouts):
    cup(teller, "Ana", "Caio", Caio="rank = 2\n").type(keys + "⎋" + CLOSE)

    assert teller.sheet("Ana").records == {"freestyle": Record(wins=1, knockouts=knockouts)}
    assert teller.sheet("Ana").tallies["temporary_glory"] == 1 + 2  # a win, over a higher Rank
    assert teller.record("Caio") == (0, 1)


def test_a_long_name_stays_apart_from_its_result(teller):
    assert "Tamsin Castellan  a win" in cup(teller, "Tamsin Castellan", "Caio").type("1").panel


def test_what_was_spent_on_paper_brings_an_honor_roll(teller):
    cup(teller, "Ana", "Caio", Ana="honor = 3\n").type("1w1" + "⏎⏎⏎⏎")
    assert "Honor roll" not in teller.panel

    order = list(pools(teller, "Ana"))
    teller.type("w1" + "".join("=0⏎" if pool == "chi" else "⏎" for pool in order))
    assert "Honor roll of 3 dice" in teller.panel
    assert pools(teller.type("⏎2"), "Ana")["chi"] == 2


def test_nothing_happens_until_the_results_are_accepted_and_one_undo_takes_all_back(teller):
    steps = len(cup(teller, "Ana", "Caio").session.timeline.steps)
    shown = teller.type("s").panel
    assert (len(teller.type("⎋").session.timeline.steps), teller.games()) == (steps, {})
    assert teller.type("s").panel == shown

    assert teller.type("⏎").games() != {}
    assert teller.type("⎋u").games() == {}
    assert list(teller.session.state.fighters) == ["Ana", "Bruno"]


@pytest.mark.parametrize("rest", [True, False])
def test_a_simulated_bout_leaves_its_wounds_unless_there_is_a_rest(teller, rest):
    cup(teller, "Caio", "Dora", terms=f"turn_limit = 0\nrest = {str(rest).lower()}").type("s⏎")
    winner, loser = places(kept(teller))
    left = pools(teller, loser)

    assert left["health"] == (10 - left["aggravated"] if rest else 0)
    assert teller.type("⎋" + CLOSE).sheet(winner).records["freestyle"] == Record(1, knockouts=1)


def test_one_key_simulates_all_but_the_partys_bouts_and_strangers_stay_off_the_table(teller):
    cup(teller, "Ana", *STRANGERS[:3], terms='system = "round robin"').type("S")

    assert "3 bouts simulated" in teller.said and "Ana" in asked(teller)
    assert "No bout that is ready" in teller.type("S").said
    for viewer in (STORYTELLER, PUBLIC):
        assert [x for x in log(teller, viewer) if "is here" in x] == [
            "Ana is here",
            "Bruno is here",
        ]
    assert teller.type("⎋u").games() == {}


def test_only_those_fielded_take_the_result(teller):
    cup(teller, "Ana+Bruno", "Caio+Dora", terms="fielded = 1", Caio="[spent]\naggravated = 2\n")
    assert [row[2] for row in teller.type("1").panel.splitlines()] == [*"●○○●"]

    teller.type("2⏎⏎⎋" + CLOSE)
    records = [teller.record(name) for name in ("Ana", "Bruno", "Caio", "Dora")]
    assert records == [(0, 0), (1, 0), (0, 0), (0, 1)]


@pytest.mark.parametrize("key", ["⏎", "s"])
def test_an_entry_with_nobody_fit_forfeits_off_the_record(teller, key):
    cup(teller, "Ana", "Caio", terms="rest = false\nbest_of = 3", Caio="[spent]\nhealth = 10\n")
    assert "Caio has nobody fit" in asked(teller.type(key))

    assert champion(kept(teller.type("⏎"))) == "Ana"
    assert teller.type("⎋" + CLOSE).record("Ana") == teller.record("Caio") == (0, 0)
    assert "Caio forfeited to Ana" in teller.start("e").panel


def test_a_day_passes_once_between_stages(teller):
    hurt = "[spent]\nhealth = 3\naggravated = 3\n"
    cup(teller, "Ana", "Bruno", "Caio", "Dora", terms="day_apart = true", Ana=hurt).type("1⏎1⏎1")
    assert "a day later" in asked(teller)

    assert pools(teller.type("⏎"), "Ana")["aggravated"] == 2
    assert "a day later" not in asked(teller.type("⏎⌫1"))


def test_simulating_the_rest_lets_the_calendars_days_pass(teller):
    teller.chronicle.calendar.write_text("day = 10\n", "utf-8")
    cup(teller, *STRANGERS[:4], terms="day_apart = true\nturn_limit = 0").type("S")
    assert len(teller.games()) == 2

    assert champion(kept(teller.type("⏎"))) and "3 bouts" in teller.said
    assert load_calendar(teller.chronicle.calendar).day == 11


def test_the_ring_doctors_work_lasts_for_the_bout(teller):
    hurt = "[spent]\nhealth = 1\naggravated = 1\n"
    cup(teller, "Ana", "Caio", terms="ring_doctor = 60", Ana=hurt).type("⏎")
    assert (pools(teller, "Ana")["health"], pools(teller, "Ana")["aggravated"]) == (10, 0)

    teller.type(FIRST_WINS + ACCEPT)
    assert (pools(teller, "Ana")["health"], pools(teller, "Ana")["aggravated"]) == (9, 1)


PRIZE = 'prize = { purse = 1001, object = "a belt", scroll = "Fireball", study = "Old Wen" }'


def test_a_team_shares_the_purse_and_each_gets_the_rest(teller):
    cup(teller, "Caio+Dora", "Ana", terms=f"fielded = 1\n{PRIZE}").type("1⏎⏎⎋" + CLOSE).start()

    assert cash(teller, "Caio", "Dora", "Ana") == [501, 500, 0]
    sheet = teller.sheet("Dora")
    assert (sheet.trophies, sheet.scrolls, sheet.studies) == (
        ("a belt",),
        ("Fireball",),
        ("Old Wen",),
    )


@pytest.mark.parametrize("between", ["", "⎋" + CLOSE + "B⏎"])
def test_the_prize_is_given_once_whichever_bout_is_corrected(teller, between):
    cup(teller, "Ana", "Caio", "Dora", terms=f'system = "round robin"\n{PRIZE}')
    teller.type("1⏎1⏎1⏎" + between.replace("B⏎", "B↓⏎") + "↓⌫2⏎⎋" + CLOSE)

    assert cash(teller, "Ana", "Caio", "Dora") == [1001, 0, 0]
    assert (teller.sheet("Ana").scrolls, teller.waiting()) == (("Fireball",), [])


def test_a_final_that_a_branch_fights_again_moves_the_prize(teller):
    cup(teller, "Ana", "Bruno", terms=PRIZE).type("⏎" + FIRST_WINS + ACCEPT + CLOSE)
    assert cash(teller, "Ana", "Bruno") == [1001, 0]

    assert cash(teller.type("Lbp" + SECOND_WINS + ACCEPT + CLOSE), "Ana", "Bruno") == [0, 1001]


def test_a_champion_who_is_disqualified_on_a_later_night_loses_the_prize(teller, sftui):
    cup(teller, "Ana", "Caio", terms=PRIZE).type("1⏎⎋" + CLOSE)
    teller.start(NEXT + "B↓⏎" + "wAna⏎d⎋" + CLOSE)

    assert cash(teller, "Ana", "Caio") == [0, 1001]
    assert teller.sheet("Ana").trophies == ()
    histories = (
        sftui.json("--chronicle", teller.chronicle.folder, "history", n) for n in ("Ana", "Caio")
    )
    assert [len(each["tournaments_won"]) for each in histories] == [0, 1]


def test_an_entry_withdraws_comes_back_and_is_replaced(teller):
    teller.file("Edu").write_text(SHEET.format(name="Edu") + 'role = "Opponent"\n', "utf-8")
    cup(teller, "Ana", "Bruno", "Caio", "Dora").type("wDora⏎w")
    assert asked(teller) == "Bruno vs Caio."
    assert asked(teller.type("wDora⏎b")) == "Ana vs Dora."
    assert asked(teller.type("wDora⏎rEdu⏎")) == "Ana vs Edu."

    assert teller.type("2⏎⎋" + CLOSE).record("Edu") == (1, 0)
    assert "Cup: Edu replaced Dora; Edu beat Ana." in teller.start("e").panel


def test_two_who_meet_again_in_a_double_elimination_have_both_results(teller):
    cup(teller, "Ana", "Bruno", terms='system = "double elimination"')
    teller.type("⏎" + FIRST_WINS + ACCEPT + "B⏎" + SECOND_WINS + ACCEPT + "B1⏎⎋" + CLOSE)

    assert champion(kept(teller)) is not None
    assert sorted([teller.record("Ana"), teller.record("Bruno")]) == [(1, 2), (2, 1)]


def test_the_tournament_point_is_proposed_for_whoever_gained_glory(teller):
    cup(teller, "Ana", "Bruno").type("1⏎⌫2⏎⎋" + CLOSE)

    assert (teller.experience("Ana"), teller.experience("Bruno")) == (1, 2)


def test_a_mixed_tournaments_results_go_to_home_divisions(teller):
    cup(teller, "Ana", "Caio", terms='division = "mixed"', Caio='division = "duelist"\n')
    teller.type("⏎" + FIRST_WINS + ACCEPT + CLOSE)

    assert teller.record("Ana") == (1, 0)
    assert teller.sheet("Caio").records == {"duelist": Record(losses=1)}


def test_a_warriors_bout_on_paper_gives_experience(teller):
    for stem, name in (("Ana", "imre"), ("Bruno", "sunniva")):
        teller.file(stem).write_bytes((bundled("content") / f"fighters/{name}.toml").read_bytes())
    before = teller.experience("Ana")
    teller.start(NEXT + "B⏎Cup⏎p⏎1⏎⎋" + CLOSE)

    assert teller.experience("Ana") == before + 1 + 1  # the win, and being there


def test_the_terms_are_set_on_screen_and_warn_at_entry(teller):
    teller.start(NEXT + "B⏎Cup⏎p" + "o3dr⏎G4$lots⏎")
    assert "whole dollars" in teller.said

    teller.type("⌫⌫⌫⌫$8,000⏎sfireball⏎⎋")
    t = kept(teller)
    assert (t.third_place, t.day_apart, t.ring_doctor, t.glory) == (True, True, 6, 4)
    assert t.prize == Prize(8000, scroll="Fireball")
    assert "Ana needs Glory 4 to enter alone." in teller.panel


def test_a_tournament_opens_from_home_and_prints(teller):
    cup(teller, "Ana", "Bruno", "Caio").type("1⏎⎋" + CLOSE)
    assert asked(teller.start("B⏎⏎")) == "Ana vs Bruno."
    assert [fighter.name for fighter in teller.session.state.party()] == ["Ana", "Bruno"]

    teller.type("P⏎")
    assert "Caio" in (teller.chronicle.folder / "printouts/cup-bracket.html").read_text("utf-8")


def test_clearing_a_simulated_bout_takes_back_its_wounds_and_no_others(teller):
    hurt = "[spent]\nhealth = 2\naggravated = 1\n"
    cup(teller, "Caio", "Dora", terms="turn_limit = 0\nrest = false", Caio=hurt, Dora=hurt)
    teller.type("s⏎⌫⎋" + CLOSE)

    for name in ("Caio", "Dora"):  # the night's end is a rest, which leaves the aggravated level
        assert teller.sheet(name).spent == {"health": 1, "aggravated": 1}


def test_wounds_that_have_healed_are_not_given_back_again(teller):
    cup(teller, "Ana", "Caio", terms="rest = false")
    order = list(pools(teller, "Ana"))
    teller.type("1w1" + "".join("=4⏎" if pool == "health" else "⏎" for pool in order) + "⏎⎋Kr")
    teller.controller.override([PoolSet("Ana", "health", 7)])

    assert teller.type("B↓⏎⌫").games() == {} and pools(teller, "Ana")["health"] == 7


@pytest.mark.parametrize("first_close", [CLOSE, "E↓8⏎⏎"])
def test_a_tournament_over_two_nights_proposes_its_point_once(teller, first_close):
    """A point that was withheld is proposed again."""
    cup(teller, "Ana", "Bruno", terms="best_of = 3").type("1⏎⎋" + first_close)
    teller.start(NEXT + "B⏎1⏎⎋" + CLOSE)

    assert teller.record("Ana") == (2, 0) and teller.experience("Ana") == 2 + 1


def test_a_purse_that_is_taken_back_leaves_no_cash_to_draw_an_allowance(teller):
    cup(teller, "Ana", "Caio", terms=PRIZE, Caio="cash = 0\n").type("1⏎⎋" + CLOSE)
    teller.type("B↓⏎⌫2⏎⎋" + CLOSE + "B↓⏎⌫⎋" + CLOSE)

    assert [teller.sheet(name).tallies.get("cash") for name in ("Ana", "Caio")] == [None, 0]


def test_the_title_takes_the_place_of_its_offer(teller):
    cup(teller, "Ana", "Caio", Ana='offers = ["World Warrior"]\n').type("⎋")
    teller.controller.override([Awarded("Ana", TITLE)])

    assert teller.type(CLOSE).sheet("Ana").titles == ("World Warrior",)
    assert "offers" not in teller.file("Ana").read_text("utf-8")


def test_undoing_a_clearing_puts_the_match_back_where_it_was_in_a_standing(teller):
    teller.chronicle.set_rules("rising-forces", ())
    game = dict.fromkeys(("Ana", "Bruno", "Caio"), 'ruleset = "rising-forces"\n')
    cup(teller, *game, terms='system = "round robin"', **game).type("1⏎0⏎0⏎⎋" + CLOSE)
    before = [teller.sheet(name).standings for name in game]

    assert len(teller.start(NEXT + "B↓⏎↓⌫").games()) == 2
    teller.type("⎋u")
    assert [teller.sheet(name).standings for name in game] == before


def test_after_three_draws_a_simulated_game_goes_to_the_higher_seed(teller):
    cup(teller, "Dora", "Caio").type("0⏎" * 3 + "S")

    assert kept(teller).games == {"1-1": ("", "", "", "Dora")}
    assert teller.type("⎋" + CLOSE).sheet("Dora").records["freestyle"] == Record(wins=1, draws=3)


@pytest.mark.parametrize(
    ("bout", "restart", "stay"),
    [("s⏎⎋", False, False), ("⏎" + FIRST_WINS + ACCEPT, False, True), ("s⏎⎋", True, True)],
    ids=["simulated", "played", "another night's"],
)
def test_clearing_a_bout_says_if_its_wounds_stay(teller, bout, restart, stay):
    cup(teller, "Ana", "Caio").type(bout)
    if restart:
        teller.type(CLOSE).start(NEXT)

    assert teller.type("B↓⏎⌫").games() == {} and ("wounds from it stay" in teller.said) == stay
