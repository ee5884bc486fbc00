from sftui.rules.creation.builder import Needs
from tests.rules.creation.making import BUILDER, changed, made, maneuver, problems


def test_the_chain_of_a_maneuver_goes_all_the_way_down():
    sheet = made("Shotokan Karate", punch=3)

    needs = BUILDER.needs(sheet, maneuver("Dragon Punch"))

    assert needs == Needs({"punch": 4, "athletics": 1}, ("Jump", "Power Uppercut"))
    assert not problems(BUILDER.learned_with_chain(sheet, maneuver("Dragon Punch")))


def test_a_chain_never_lowers_a_rating():
    sheet = BUILDER.learned_with_chain(made(athletics=3), maneuver("Jump"))

    assert sheet.rating("athletics") == 3


def test_a_change_of_style_keeps_the_dots_that_freebies_bought():
    boxer = made("Boxing", willpower=8)

    sheet = BUILDER.with_free_dots(BUILDER.styled(boxer, "Aikido"), boxer)

    assert (sheet.pools["chi"], sheet.pools["willpower"]) == (5, 4)


def test_free_dots_go_when_the_nature_does():
    cyborg = made(cyborg=1)

    assert BUILDER.with_free_dots(changed(cyborg, cyborg=0), cyborg) == made()


def test_a_styles_free_maneuvers_go_with_it():
    sheet = made("Jiu Jitsu", ["Jump"])

    assert BUILDER.styled(sheet, "Sumo").maneuvers == ("Jump",)
    assert BUILDER.styled(sheet, "Jiu Jitsu") == BUILDER.forgot(sheet, "Throw") == sheet


def test_a_closed_maneuver_taken_anyway_costs_its_highest_price():
    assert BUILDER.charged(made("Boxing"), maneuver("Whirlwind Kick")) == 5


def test_every_rating_and_style_has_a_line_of_help():
    ruleset, library = BUILDER.ruleset, BUILDER.library
    keys = [trait.key for trait in ruleset.traits] + [
        *ruleset.career.tallies,
        *BUILDER.choices(BUILDER.blank()),
    ]
    keys += ["chi", "willpower", "health"]

    assert [key for key in keys if not library.help.get(key)] == []
    assert [style.name for style in library.styles if not style.help] == []
