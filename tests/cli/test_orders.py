"""Written orders for maneuvers that move or aim in their own way."""

import pytest

SHEET = """name = "{name}"
chi = 5
willpower = 5
maneuvers = {maneuvers}
attributes = {{ strength = 3, dexterity = 3, stamina = 3, intelligence = 3, wits = 3 }}
techniques = {{ punch = 3, grab = 3, athletics = 3, focus = 3 }}
"""


@pytest.fixture
def run(sftui, write):
    """A knows the maneuver, at [0, 0]. The others stand still, so many hexes to the east."""

    def fight_file(maneuver, *turns, **others):
        text = ""
        for name, q in {"A": 0, **(others or {"B": 1})}.items():
            write(f"{name}.toml", SHEET.format(name=name, maneuvers=[maneuver]))
            text += f'[[fighter]]\nsheet = "{name}.toml"\nat = [{q}, 0]\n'
        still = "".join(f'{name} = "Movement"\n' for name in others or "B")
        return write("f.toml", text + "".join(f"[[turn]]\nA = {{{t}}}\n{still}" for t in turns))

    def referee(*args, refused=False, **others):
        file = fight_file(*args, **others)
        if refused:
            return sftui.refusal("run", file)
        result = sftui.json("run", file)
        return result["turns"][-1]["fighters"], " ".join(result["warnings"])

    return referee


@pytest.mark.parametrize(
    ("card", "move", "ends_at"),
    [
        ("Yoga Teleport", "[-5, 0]", [-5, 0]),
        ("Ghost Form", "[-2, 0]", [-2, 0]),
        ("Flying Heel Stomp", '"stay"', [0, 0]),
    ],
)
def test_move_steers_a_teleport_or_a_leap(run, card, move, ends_at):
    fighters, warnings = run(card, f'card = "{card}", move = {move}')
    assert (fighters["A"]["at"], warnings) == (ends_at, "")


def test_a_teleport_goes_as_near_as_it_can_and_says_so(run):
    fighters, warnings = run("Yoga Teleport", 'card = "Yoga Teleport", move = [-30, 0]')
    assert fighters["A"]["at"][0] == -(3 + 3) and "cannot get to [-30, 0]" in warnings


def test_hex_says_where_a_throw_lands(run):
    fighters, _ = run("Throw", 'card = "Throw", hex = [-1, 0], dice = [1]')
    assert fighters["B"]["at"] == [-1, 0]


def test_a_rolling_attack_hits_whoever_halts_it(run):
    order = 'card = "Rolling Attack", target = "B", dice = [2]'
    fighters, _ = run("Rolling Attack", order, B=4, C=2)
    assert [fighters[name]["health"] for name in "BC"] == [10, 10 - 2]


def test_a_written_card_passes_up_the_pose(run):
    punch = 'card = "Jab", with = ["Rekka Ken"], dice = [1]'
    fighters, warnings = run("Rekka Ken", punch, punch, punch, 'card = "Strong", dice = [1]')
    assert (fighters["A"]["card"], warnings) == ("Strong", "")


@pytest.mark.parametrize(("choice", "card"), [('hop = "no"', "Strong"), ('pose = "pose"', None)])
def test_only_a_choice_about_the_pose_takes_it(run, choice, card):
    punch = 'card = "Jab", with = ["Rekka Ken"], dice = [1]'
    fighters, _ = run("Rekka Ken", punch, punch, punch, f'card = "Strong", choose = {{{choice}}}')
    assert fighters["A"]["card"] == card


def test_a_target_that_a_rule_forbids_is_pointed_out(run):
    punch = 'card = "Jab", with = ["Rekka Ken"], target = '
    _, warnings = run("Rekka Ken", f'{punch}"B"', f'{punch}"C"', B=1, C=-1)
    assert "A attacks nobody: Rekka Ken keeps to B" in warnings


def test_chi_push_costs_only_its_price_unless_orders_say_otherwise(run):
    def left(order):
        return run("Chi Push", order)[0]["A"]["chi"]

    full = left('card = "Block"')
    assert left('card = "Chi Push"') == full - 2
    assert left('card = "Chi Push", spend = 1') == full - 3


@pytest.mark.parametrize(
    ("maneuver", "order", "message"),
    [
        ("Toughskin", 'card = "Toughskin"', "together with another card"),
        ("Haymaker", 'card = "Jab", with = ["Haymaker"]', "a card of its own"),
        ("Kippup", 'card = "Kippup"', "works by itself"),
    ],
)
def test_a_maneuver_under_the_wrong_key_is_explained(run, maneuver, order, message):
    assert message in run(maneuver, order, refused=True)


@pytest.mark.parametrize(("at", "health", "warning"), [(3, 9, ""), (9, 10, "as far as C")])
def test_onto_lands_a_throw_on_a_fighters_hex(run, at, health, warning):
    order = 'card = "Throw", target = "B", choose.onto = "C", dice = [1, 1], interrupt = "never"'
    fighters, warnings = run("Throw", order, B=1, C=at)
    assert fighters["C"]["health"] == health and warning in warnings


def test_an_abort_that_cannot_be_paid_against_a_thrown_body_only_warns(sftui, write):
    text = ""
    for name, q in {"A": 0, "B": 1, "C": 3}.items():
        write(f"{name}.toml", SHEET.format(name=name, maneuvers=["Throw"]))
        text += f'[[fighter]]\nsheet = "{name}.toml"\nat = [{q}, 0]\nwillpower = 0\n'
    text += """[[turn]]
        A = { card = "Throw", target = "B", hex = [3, 0], dice = [1, 1] }
        B = "Block"
        C = { card = "Movement", abort = "Block", interrupt = "never" }"""
    result = sftui.json("run", write("f.toml", text))
    assert result["turns"][0]["fighters"]["C"]["health"] == 9
    assert "C does not abort" in " ".join(result["warnings"])
