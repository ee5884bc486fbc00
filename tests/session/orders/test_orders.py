"""Each order of a fight file, and its default. `fight_file` gives the fighters' figures."""

import pytest

NEAR = {"Ann": "at = [0, 0]", "Bob": "at = [1, 0]"}
FAR = {"Ann": "at = [0, 0]", "Bob": "at = [3, 0]"}
IDLE = 'Bob = { card = "Movement", interrupt = "never" }'
BOTH_IDLE = f"{IDLE}; {IDLE.replace('Bob', 'Cy')}"


def pools(fighter):
    return [(roll["for"], roll["pool"]) for roll in fighter["rolls"]]


@pytest.mark.parametrize(
    ("order", "card"),
    [
        ('"jab punch"', "Jab"),
        ('{ CARD = "spinning-knuckle" }', "Spinning Knuckle"),
        ('"Jump + Fierce"', "Jumping Fierce"),
        ('{ card = "Fierce", with = ["jump"] }', "Jumping Fierce"),
    ],
)
def test_cards_and_fighters_go_by_any_spelling(after, order, card):
    assert after(f"ANN = {order}; {IDLE}")["Ann"]["card"] == card


@pytest.mark.parametrize(
    ("target", "cy_at", "hit"),
    [("", "[1, 0]", "Cy"), ("", "[-2, 0]", "Bob"), (', target = "bob"', "[1, 0]", "Bob")],
    ids=["the nearest", "of equals, the first in the file", "the one named"],
)
def test_target(after, target, cy_at, hit):
    fighters = after(
        f'Ann = {{ card = "Jab", dice = [1]{target} }}; {BOTH_IDLE}',
        Ann="at = [0, 0]",
        Bob="at = [0, 2]",
        Cy=f"at = {cy_at}",
    )

    assert [name for name, fighter in fighters.items() if fighter["health"] < 10] == [hit]


def test_of_equal_targets_the_one_interrupted_comes_first(after):
    fighters = after(
        'Ann = { card = "Jab", dice = [1] }; Cy = { card = "Fierce", dice = [0] }',
        Ann="",
        Bob="",
        Cy="",
    )

    assert (fighters["Bob"]["health"], fighters["Cy"]["health"]) == (10, 9)


def test_an_ally_is_never_the_default_target(after):
    fighters = after(
        f'Ann = {{ card = "Jab", dice = [1] }}; {BOTH_IDLE}',
        Ann='side = "Us"',
        Bob='side = "Us"',
        Cy="",
    )

    assert (fighters["Bob"]["health"], fighters["Cy"]["health"]) == (10, 9)


@pytest.mark.parametrize(
    ("orders", "at"),
    [
        ('card = "Jab"', [2, 0]),
        ('card = "Grab"', [1, 0]),
        ('card = "Fireball"', [0, 0]),
        ('card = "Movement"', [0, 0]),
        ('card = "Movement", move = "close"', [2, 0]),
        ('card = "Jab", move = "stay"', [0, 0]),
        ('card = "Jab", move = "away"', [-3, 0]),
        ('card = "Jab", move = [1, -2]', [1, -2]),
    ],
)
def test_move(after, orders, at):
    assert after(f"Ann = {{ {orders} }}; {IDLE}", **FAR)["Ann"]["at"] == at


@pytest.mark.parametrize(
    ("interrupt", "ann_at", "bob_at"),
    [
        ("", [2, 0], [3, 0]),
        (', interrupt = "attack"', [2, 0], [3, 0]),
        (', interrupt = "start"', [0, 0], [1, 0]),
        (", interrupt = 1", [1, 0], [2, 0]),
        (", interrupt = 2", [2, 0], [3, 0]),
    ],
)
def test_an_interrupt_comes_where_it_is_ordered(after, interrupt, ann_at, bob_at):
    fighters = after(
        f'Ann = "Fierce"; Bob = {{ card = "Jab", dice = [1]{interrupt} }}',
        Ann="at = [0, 0]; health = 1",
        Bob="at = [3, 0]",
    )

    assert (fighters["Ann"]["at"], fighters["Bob"]["at"]) == (ann_at, bob_at)
    assert (fighters["Ann"]["conditions"], fighters["Ann"]["rolls"]) == (["out"], [])


@pytest.mark.parametrize("interrupt", ['"never"', "3"], ids=["never", "she stops short of it"])
def test_with_no_interrupt_the_slower_attack_lands_first(after, interrupt):
    fighters = after(
        'Ann = { card = "Fierce", dice = [2] }; '
        f'Bob = {{ card = "Jab", interrupt = {interrupt} }}',
        Ann="at = [0, 0]; health = 1",
        Bob="at = [3, 0]",
    )

    assert fighters["Bob"]["health"] == 8


def test_an_abort_that_is_fast_enough_interrupts(after):
    ann, bob = after('Ann = "Fierce"; Bob = { card = "Strong", abort = "Block" }', **NEAR).values()

    assert (bob["card"], bob["speed"], bob["willpower"]) == ("Block", 7, 2)
    assert pools(ann) == [("damage", 3)]


def test_an_abort_waits_until_the_fighter_is_named(after):
    bob = after('Ann = "Block"; Bob = { card = "Strong", abort = "Block" }')["Bob"]

    assert (bob["card"], bob["willpower"]) == ("Strong", 3)


def test_there_is_no_abort_after_having_acted(after):
    bob = after(
        'Ann = { card = "Jab", interrupt = "never" }; '
        'Bob = { card = "Strong", abort = "Block", dice = [0] }'
    )["Bob"]

    assert (bob["card"], bob["willpower"]) == ("Strong", 3)


def test_willpower_buys_a_success_on_the_first_damage_roll_only(after):
    ann = after(f'Ann = {{ card = "Spinning Knuckle", willpower = true, dice = [1, 1] }}; {IDLE}')[
        "Ann"
    ]

    assert [roll["successes"] for roll in ann["rolls"]] == [2, 1]
    assert ann["willpower"] == 1


def test_a_maneuver_played_with_the_card_is_paid_for_and_counts(after):
    ann, bob = after(
        'Ann = "Fierce"; Bob = { card = "Jab", with = ["toughskin"], dice = [0] }'
    ).values()

    assert (pools(ann), bob["chi"]) == ([("damage", 3)], 1)


@pytest.mark.parametrize(
    ("dice", "successes", "botch"),
    [
        ("[[6, 10, 1, 5, 7]]", 2, False),
        ("[[6, 0, 2, 2, 2]]", 2, False),
        ("[[1, 1, 6, 2, 2]]", 0, True),
        ("[3]", 3, False),
        ("3", 3, False),
        ('["botch"]', 0, True),
    ],
)
def test_dice(after, dice, successes, botch):
    ann, bob = after(f'Ann = {{ card = "Fierce", dice = {dice} }}; {IDLE}').values()

    assert [(r["successes"], r["botch"]) for r in ann["rolls"]] == [(successes, botch)]
    assert bob["health"] == 10 - successes


@pytest.mark.parametrize(("face", "winner"), [(9, "Cy"), (2, "Di")])
def test_a_tie_takes_the_first_of_the_dice(run, face, winner):
    result = run(
        f'Cy = {{ card = "Jab", dice = [[{face}], 1] }}; Di = {{ card = "Jab", dice = [5, 1] }}',
        Cy="health = 1",
        Di="health = 1",
    )

    assert result["winner"] == winner
    assert pools(result["turns"][0]["fighters"][winner]) == [("tie", 1), ("damage", 1)]


def test_dice_that_are_not_given_come_from_the_seed(after):
    def faces(seed):
        return after('Ann = "Fierce"', top=f"seed = {seed}")["Ann"]["rolls"][0]["faces"]

    assert faces(1) == faces(1) != faces(2)


@pytest.mark.parametrize(
    ("card", "interrupt", "lands"),
    [("Fierce", "attack", False), ("Fierce", "start", True), ("Fireball", "attack", True)],
)
def test_with_no_map_moving_away_escapes_only_a_named_close_attack(after, card, interrupt, lands):
    ann = after(
        f'Ann = "{card}"; Bob = {{ card = "Movement", move = "away", interrupt = "{interrupt}" }}'
    )["Ann"]

    assert (bool(ann["rolls"]), ann["at"]) == (lands, None)


def test_a_group_shares_its_orders_unless_a_member_has_its_own(after):
    fighters = after('"Cy 2" = "Block"; Cy = "Jab"; Ann = "Block"', Ann="", Cy="count = 3")

    assert [fighters[f"Cy {n}"]["card"] for n in (1, 2, 3)] == ["Jab", "Block", "Jab"]


def test_a_hold_shows_on_both_fighters(after):
    ann, bob = after('Ann = { card = "Neck Choke", dice = [1, 2] }; Bob = { dice = [2] }').values()

    assert (ann["conditions"], bob["conditions"]) == (["holding"], ["held"])
