"""Hazards and advantages, ordered in a fight file."""

import pytest

from sftui.session.orders import hazards as ordered
from sftui.tui.fight import hazards as menu

SHEET = """name = "{name}"
health = 20
willpower = 4
natural_abilities = "Flight"
companion = "Ash (Wolf)"
attributes = {{ strength = 3, dexterity = 3, stamina = 3, charisma = 3, perception = 3, wits = 3 }}
abilities = {{ drive = 2, computer = 2, intimidation = 2, arena = 3 }}
backgrounds = {{ arena = 5, animal_hybrid = 3 }}
techniques = {{ punch = 3, athletics = 3, firearms = 3 }}
"""


@pytest.fixture
def fight_file(write):
    """Each turn is A's orders, or A's and B's. Whoever is given no card plays Movement."""

    def table(orders):
        card = [] if "card" in orders else ['card = "Movement"']
        return "{ " + ", ".join(filter(None, [*card, orders])) + " }"

    def written(*turns, sheet=SHEET, weapon="none"):
        text = ""
        for name in "ABC":
            write(f"{name}.toml", sheet.format(name=name))
            text += f'[[fighter]]\nsheet = "{name}.toml"\nweapon = "{weapon}"\n'
        for turn in turns:
            a, b = (turn, "") if isinstance(turn, str) else turn
            text += f'[[turn]]\nA = {table(a)}\nB = {table(b)}\nC = "Movement"\n'
        return write("f.toml", text)

    return written


@pytest.fixture
def run(sftui, fight_file):
    def turns(*args, **options):
        result = sftui.json("run", fight_file(*args, **options))
        assert not result["warnings"]
        return result["turns"]

    return turns


def each(turns, key, name="A"):
    return [turn["fighters"][name][key] for turn in turns]


def test_every_hazard_of_the_menu_has_an_order():
    assert {row[-1] for row in menu._ROWS} == set(ordered._RULINGS.values())


@pytest.mark.parametrize(
    ("turns", "health"),
    [
        (["fall = 6, dice = [3]"], [13]),
        (['fall = "2", dice = ["botch"]'], [18]),
        (['fire = "torch"', "", 'fire = "inferno"', 'fire = "out"'], [19, 18, 15, 15]),
        (['Fire = "Bonfire"', ""], [18, 16]),
        (["", 'fire = "explosion"', ""], [20, 17, 17]),
        (
            ['water = "under"', "", "", 'choose.spend = "start to drown"', 'water = "up"'],
            [20] * 3 + [19] * 2,
        ),
        (['water = "scuba"', "", "", "", ""], [20] * 5),
        (['fire = "torch", fall = 3, dice = [1]'], [16]),
    ],
)
def test_falls_fire_and_water_take_health(run, turns, health):
    assert each(run(*turns), "health") == health


@pytest.mark.parametrize(
    ("turns", "speeds"),
    [
        (['water = "under"', 'water = "up"'], [5, 6]),
        (['net = "caught"', "", 'net = "edge"'], [3, 3, 6]),
        (['net = "caught"', 'card = "", net = "tear", dice = [2]', ""], [3, None, 3]),
        (['net = "caught"', 'card = "", net = "tear", dice = [3]', ""], [3, None, 6]),
        ([("", 'intimidate = "a", dice = [2]'), ""], [4, 6]),
        (['home = true, choose.arena = "Speed"', ("", 'study = "A", dice = [5]')], [7, 6]),
    ],
)
def test_what_lasts_counts_from_the_turn_that_orders_it(run, turns, speeds):
    assert each(run(*turns), "speed") == speeds


@pytest.mark.parametrize(
    ("orders", "card", "dice"),
    [
        ("armour = 2", "Fierce", 4),
        ("armour = 0", "Fierce", 6),
        ('armour = { soak = 2, against = "bullets" }', "Fierce", 6),
        ('armour = { soak = 2, against = "bullets" }', "Pistol", 1),
    ],
)
def test_armour_takes_dice_off_an_attack(run, orders, card, dice):
    turns = run((orders, f'card = "{card}", target = "A"'), weapon="Pistol")
    assert [roll["pool"] for roll in each(turns, "rolls", "B")[0]] == [dice]


@pytest.mark.parametrize(
    ("orders", "dice", "told"),
    [
        ('forklift = { ram = "C", hexes = 4 }, dice = [1]', 5, "A rams C"),
        ('forklift = { ram = "B" }, dice = [1]', 13, "A rams B"),
        ("forklift = { turn = 2 }, dice = [1]", 5, "goes straight on"),
        ("forklift = { turn = 2 }, dice = [2]", 5, "makes the turn"),
        ("computer = true, dice = [1]", 5, "may use the Knowledges"),
    ],
)
def test_a_forklift_and_a_computer_roll(run, sftui, fight_file, orders, dice, told):
    assert each(run(orders), "rolls")[0][0]["pool"] == dice
    assert told in sftui("run", fight_file(orders)).stdout


def test_a_flier_cannot_block_until_landing(run, sftui, fight_file):
    assert "no block" in sftui.refusal("run", fight_file('flight = "up"', 'card = "Block"'))
    assert each(run('flight = "up"', 'card = "Block", flight = "down"'), "speed") == [6, 7]


def test_a_companion_can_have_orders_on_the_turn_that_it_comes(sftui, fight_file):
    file = fight_file("companion = true")
    file.write_text(
        file.read_text("utf-8") + 'Ash = { card = "Bite", target = "B", dice = [2] }\n', "utf-8"
    )
    assert each(sftui.json("run", file)["turns"], "health", "B") == [18]


def test_a_hazard_can_end_the_fight_and_befalls_each_of_a_group(sftui, write):
    text = '[[fighter]]\nsheet = "Kestrel"\n[[fighter]]\nsheet = "Thug"\ncount = 2\n'
    result = sftui.json(
        "run", write("f.toml", text + "[[turn]]\nThug = { fall = 30, net = 'caught' }")
    )
    assert [each(result["turns"], "health", f"Thug {n}") for n in (1, 2)] == [[0], [0]]


def test_rising_forces_conditions_are_put_on_renewed_and_ended(sftui, write):
    text = 'ruleset = "rising-forces"\n'
    ratings = "techniques.punch = 3\nattributes = { strength = 5, endurance = 5 }\nhealth = 30"
    for name in "AB":
        write(f"{name}.toml", f'name = "{name}"\nruleset = "rising-forces"\n{ratings}')
        text += f'[[fighter]]\nsheet = "{name}.toml"\n'
    for orders in (
        "advantage = 3",
        "advantage = 3",
        "advantage = false",
        "disadvantage = true",
        "",
    ):
        text += f'[[turn]]\nB = "Movement"\n[turn.A]\ncard = "Strong"\n{orders}\n'
        text += "dice = [[3, 4, 5, 6]]\n"
    rolls = each(sftui.json("run", write("f.toml", text))["turns"], "rolls")
    assert [roll["successes"] for (roll,) in rolls] == [3, 3, 2, 1, 2]


@pytest.mark.parametrize(
    ("turns", "warning"),
    [
        (['fire = "out"'], "A is in no fire, so `fire` does nothing."),
        (['water = "up"'], "A is not under water"),
        (['net = "tear"'], "A is in no net"),
        (['net = "caught"'] * 2, "A is in a net already"),
        (['flight = "down"'], "A is not flying"),
        (['flight = "up"'] * 2, "A is flying already"),
        (["fall = 40", "fall = 1"], "A is not in the fight"),
        ([("", "fall = 40"), 'forklift = { ram = "B" }'], "B is not in the fight"),
        ([('net = "caught"', 'forklift.ram = "A", dice = [4]'), 'net = "tear"'], "A has no action"),
    ],
)
def test_an_order_that_comes_to_nothing_gets_a_warning(sftui, fight_file, turns, warning):
    assert warning in " ".join(sftui.json("run", fight_file(*turns))["warnings"])


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        (["fall = 0"], "turn 1: A: fall must be a number of storeys from 1 to 99, not 0."),
        (["fall = true"], "storeys"),
        (["fal = 2"], 'Did you mean "fall"?'),
        (['fire = "lava"'], '"torch", "bonfire", "inferno", "explosion" or "out", not "lava"'),
        (["net = true"], '"caught", "tear" or "edge"'),
        (["armour = -1"], "armour must be a whole number"),
        (["armour = { sok = 1 }"], 'Did you mean "soak"?'),
        (["forklift = 3"], "write either"),
        (['forklift = { ram = "B", turn = 1 }'], "write either"),
        (["forklift = { turn = 4 }"], "from 1 to 3"),
        (['forklift = { ram = "Zed" }'], 'turn 1: A: nobody here is called "Zed"'),
        (['forklift = { ram = "A" }'], "A cannot be their own target"),
        (["intimidate = true"], "a fighter's name in quotes"),
        (["", 'intimidate = "B"'], "turn 2: Intimidation comes before"),
        (['study = "B"'], "B is not an opponent who is at home here"),
        (["advantage = 1"], 'unknown key "advantage"'),
        (["companion = true"] * 2, "Ash is here already"),
    ],
)
def test_check_names_a_bad_order(sftui, fight_file, turns, message):
    result = sftui("check", fight_file(*turns))
    assert result.exit_code == 1 and message in result.stdout


@pytest.mark.parametrize(
    ("orders", "message"),
    [
        ('flight = "up"', "no Flight"),
        ("companion = true", "names no companion"),
        ("home = true", "no dots"),
    ],
)
def test_check_names_what_the_sheet_lacks(sftui, fight_file, orders, message):
    assert message in sftui("check", fight_file(orders, sheet='name = "{name}"')).stdout


def test_a_fighter_stays_on_the_ground_until_ordered_up(run):
    orders = ["ground = true", "target = 'B'", "choose.prone = 'get up'", "target = 'B'"]
    turns = run(*(f'card = "Strong", {order}' for order in orders))
    assert each(turns, "speed") == [3 - 3, 3 - 3, 3 - 2, 3]
