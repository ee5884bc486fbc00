"""Reading a fight file: its terms, its fighters and the shape of its orders."""

import pytest

from sftui.rules.basics.errors import InputError
from sftui.rules.model.state import Terms
from sftui.store.fight_files import load_fight
from sftui.store.packs import Packs
from sftui.store.roster import Roster


@pytest.fixture
def load(write):
    def load(top="", first="", rest=""):
        write("fights/ann.toml", 'name = "Ann"\nchi = 3')
        fighters = f'[[fighter]]\nsheet = "ann.toml"\n{first}\n[[fighter]]\nsheet = "marisol"'
        return load_fight(write("fights/f.toml", f"{top}\n{fighters}\n{rest}"), Roster(Packs()))

    return load


def test_with_no_turns_it_is_a_prepared_encounter(load):
    file = load()

    assert [entrant.sheet.name for entrant in file.entrants] == ["Ann", "Marisol"]
    assert (file.terms.turn_limit, file.arena, file.turns, file.warnings) == (10, None, (), ())


def test_the_top_level(load):
    file = load(
        'title = "Final"\nruleset = "SF20"\nhouse_rules = ["Light Dizzy"]\nturn_limit = 0\nseed = 7'
    )

    assert file.terms == Terms("Final", "sf20", ("light-dizzy",), 0, 7)


def test_a_fighters_keys(load):
    file = load(
        first='name = "Thug"\nside = "Gang"\ncount = 3\nat = [1, -2]\nhealth = 4\nchi = 1',
        rest="at = [0, 0]",
    )

    thug = file.entrants[0]
    assert (thug.name, thug.side, thug.count, thug.at) == ("Thug", "Gang", 3, (1, -2))
    assert thug.pools == {"health": 4, "chi": 1}
    assert file.arena.holds((400, 0))


@pytest.mark.parametrize(
    ("parts", "warning"),
    [
        ({"top": "turn_limt = 3"}, 'unknown key "turn_limt". Did you mean "turn_limit"?'),
        ({"first": "helth = 3"}, 'fighter 1: unknown key "helth". Did you mean "health"?'),
        ({"first": "chi = 4"}, "chi is 4, and the sheet has only 3"),
    ],
)
def test_warnings(load, parts, warning):
    (only,) = load(**parts).warnings

    assert warning in str(only)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"top": 'house_rules = ["light-dizy"]'}, 'Did you mean "light-dizzy"?'),
        ({"top": 'ruleset = "chess"'}, 'no ruleset "chess"'),
        ({"top": "turn_limit = -1"}, "turn_limit must be a whole number"),
        ({"first": "at = [0, 0]"}, "some fighters have an `at`, but not Marisol"),
        ({"first": "at = [0]"}, "fighter 1: at must be a hex"),
        ({"first": "count = 0"}, "count must be a whole number from 1"),
        ({"first": 'name = "marisol"'}, "two fighters are called"),
        ({"rest": '[[fighter]]\nsheet = "an.toml"'}, 'no such file. Did you mean "ann.toml"?'),
        ({"rest": '[[fighter]]\nsheet = "Bogdn"'}, 'Did you mean "Bogdan"?'),
        ({"rest": "[[turn]]\nAnn = 3"}, "turn 1: Ann must be a card in quotes"),
        ({"rest": '[[turn]]\nAnn = { crad = "Jab" }'}, 'Ann: unknown key "crad"'),
        ({"rest": '[[turn]]\nAnn = { move = "back" }'}, "turn 1: Ann: move must be"),
        ({"rest": "[[turn]]\nAnn = { interrupt = 0 }"}, "interrupt must be"),
        ({"rest": "[[turn]]\nAnn = { willpower = 2 }"}, "willpower must be true or false"),
        ({"rest": '[[turn]]\nAnn = { dice = ["many"] }'}, "dice must be a list of rolls"),
    ],
)
def test_errors(load, parts, message):
    with pytest.raises(InputError, match=r"f\.toml: ") as error:
        load(**parts)

    assert message in str(error.value)
