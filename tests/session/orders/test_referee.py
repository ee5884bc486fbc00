"""How a written fight ends, and what is a warning or an error in it."""

import pytest

from sftui import InputError

BLOCKS = 'Ann = "Block"; Bob = "Block"'


def test_a_knockout_ends_the_fight_and_later_turns_are_a_warning(run):
    result = run(
        'Ann = { card = "Fierce", dice = [5] }; Bob = "Jump"',
        BLOCKS,
        Ann='side = "Red"',
        Bob="health = 3",
    )

    (turn,) = result["turns"]
    bob = turn["fighters"]["Bob"]
    assert (result["winner"], result["ended"]) == ("Red", "knockout")
    assert (bob["health"], bob["aggravated"]) == (0, 2)
    assert "out" in bob["conditions"]
    (warning,) = result["warnings"]
    assert "turn 2: the fight is over" in warning


@pytest.mark.parametrize(
    ("top", "turns", "ended"),
    [("", 10, "time"), ("turn_limit = 2", 2, "time"), ("turn_limit = 0", 11, None)],
)
def test_the_turn_limit(run, top, turns, ended):
    result = run(*[BLOCKS] * 11, top=top)

    assert (len(result["turns"]), result["ended"], result["winner"]) == (turns, ended, None)


def test_on_time_whoever_lost_less_wins(run):
    assert run(BLOCKS, top="turn_limit = 1", Ann="health = 9", Bob="")["winner"] == "Bob"


def test_house_rules_apply(after):
    turn = 'Ann = { card = "Fierce", dice = [4] }; Bob = { card = "Jab", interrupt = "never" }'

    assert after(turn)["Bob"]["conditions"] == ["dizzy"]
    assert after(turn, BLOCKS, top='house_rules = ["Light Dizzy"]')["Bob"]["card"] == "Block"


@pytest.mark.parametrize(
    ("turns", "warning"),
    [
        (
            ['Ann = { card = "Jab", dice = [0, 1] }; Bob = "Block"'],
            "Ann has dice left over: 1 roll",
        ),
        (['Ann = { card = "Fierce", dice = [4] }; Bob = "Jump"', BLOCKS], "turn 2: Bob cannot act"),
        (['Ann = { card = "Regeneration", spend = 1 }; Bob = "Block"'], "`spend`"),
        ([], "no [[turn]] tables"),
    ],
)
def test_warnings(run, turns, warning):
    (only,) = run(*turns)["warnings"]

    assert warning in only


@pytest.mark.parametrize(
    ("orders", "message"),
    [
        ('"Feirce"', 'Ann has no card "Feirce". Did you mean "Fierce"?'),
        ('"Suplex"', 'Ann has no card "Suplex"'),
        ('"Fireball"', "Fireball costs 1 Chi, and Ann has 0"),
        ('{ card = "Jab", with = ["Toughskin"] }', "costs 1 Chi, and Ann has 0"),
        ('{ card = "Spinning Knuckle", willpower = true }', "costs 2 Willpower, and Ann has 1"),
        ('{ card = "Roundhouse", abort = "Jab" }', "Jab is not an Abort Maneuver"),
        ('{ card = "Jab", target = "Bobb" }', 'nobody here is called "Bobb". Did you mean "Bob"?'),
        ('{ card = "Jab", target = "Ann" }', "Ann cannot be their own target"),
        ('{ card = "Jab", move = [1, 0] }', "this fight has no map"),
        ('{ card = "Jab", dice = [[11]] }', "no face 11"),
        ('{ card = "Fierce", dice = [8, 10, 3, 4, 9] }', "Faces go in a list of their own"),
    ],
)
def test_an_order_that_breaks_a_rule_is_an_error(run, orders, message):
    with pytest.raises(InputError, match=r"fight\.toml: turn 1: ") as error:
        run(
            f'Ann = {orders}; Bob = {{ card = "Strong", dice = [0] }}',
            Ann="chi = 0; willpower = 1",
            Bob="",
        )

    assert message in str(error.value)


def test_a_hex_beyond_the_cards_move_is_an_error(run):
    with pytest.raises(InputError, match="costs 4 hexes, and Ann has 3"):
        run(
            'Ann = { card = "Jab", move = [-4, 0] }; Bob = "Block"',
            Ann="at = [0, 0]",
            Bob="at = [3, 0]",
        )


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ("[6, 7]", "5 dice (Strength 3 + Punch 2 + Fierce 3 − Stamina 3), but got 2 faces."),
        ("6", "which cannot score 6."),
    ],
)
def test_dice_that_do_not_fit_the_pool_are_an_error(run, dice, reason):
    with pytest.raises(InputError) as error:
        run(f'Ann = {{ card = "Fierce", dice = [{dice}] }}; Bob = "Movement"')

    assert reason in str(error.value)


@pytest.mark.parametrize(("dice", "successes"), [("[6, 7, 2]", 2), ("0", 0), ('"botch"', 0)])
def test_dice_that_cannot_be_a_tie_die_wait_for_the_next_roll(run, dice, successes):
    result = run(
        f'Cy = {{ card = "Strong", dice = [{dice}] }}; Di = {{ card = "Grab", dice = [5, 0] }}',
        Cy="",
        Di="",
    )

    assert "Cy's tie roll is" in result["warnings"][0]
    damage = result["turns"][0]["fighters"]["Cy"]["rolls"][-1]
    assert (damage["for"], damage["successes"]) == ("damage", successes)


@pytest.mark.parametrize(("first", "second"), [("Bob", "Cy"), ("Cy", "Bob")])
@pytest.mark.parametrize(("target", "speed", "pool"), [("Bob", 1, 1), ("Cy", 3, 3)])
def test_only_a_strike_ordered_at_someone_prone_is_aimed_low(
    after, first, second, target, speed, pool
):
    ann = after(
        f'Ann = {{ card = "Strong", target = "{target}" }}; '
        'Bob = { card = "Movement", ground = true }; Cy = "Movement"',
        Ann="",
        **{first: 'side = "Red"', second: 'side = "Red"'},
    )["Ann"]

    assert (ann["speed"], [roll["pool"] for roll in ann["rolls"]]) == (speed, [pool])
