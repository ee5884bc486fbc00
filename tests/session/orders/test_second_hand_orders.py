"""Second-hand attacks in a fight file."""

import pytest

from sftui import InputError, run_fight

SHEET = """
name = "{name}"
chi = 3
willpower = 3
health = 20
maneuvers = ["Jump", "Fireball", "Throw", "Energy Reflection"]
attributes = {{ strength = 3, dexterity = 3, stamina = {stamina}, intelligence = 3, wits = 3 }}
techniques = {{ block = 2, grab = 2, athletics = 2, focus = 2 }}
"""
THROW = 'Ann = { card = "Throw", target = "Bob", choose = { onto = "Cy" }, dice = [1, %d] }'


@pytest.fixture
def fought(write):
    def fought(*orders, top="", ann="", at=()):
        lines = [top]
        for number, name in enumerate(("Ann", "Bob", "Cy")):
            write(f"{name}.toml", SHEET.format(name=name, stamina=6 if name == "Bob" else 3))
            lines += ["[[fighter]]", f'sheet = "{name}.toml"', ann if name == "Ann" else ""]
            lines += [f"at = {at[number]}"] if at else []
        result = run_fight(write("fight.toml", "\n".join([*lines, "[[turn]]", *orders])))
        fighters = result["turns"][0]["fighters"].values()
        return [fighter["health"] for fighter in fighters], result["warnings"]

    return fought


IDLE = 'Bob = { card = "Jab", interrupt = "never", move = "stay", target = "Ann" }'
LATE = 'Cy = { card = "Block", interrupt = "never" }'


def test_onto_names_whom_a_throw_lands_on(fought):
    assert fought(THROW % 3, IDLE, LATE) == ([20, 19, 17], [])


def test_whoever_is_landed_on_aborts_as_ordered(fought):
    with pytest.raises(InputError, match="roll is 1 die"):
        fought(THROW % 3, IDLE, 'Cy = { card = "Strong", abort = "Block" }')


def test_a_reflector_sends_it_at_their_target_who_dodges(fought):
    assert fought(
        'Ann = { card = "Fireball", target = "Bob" }',
        'Bob = { card = "Energy Reflection", target = "Cy", dice = [2, 0] }',
        'Cy = { card = "Jump", dice = [1] }',
    ) == ([20, 20, 20], [])


def test_a_rocket_at_someone_out_of_sight_is_not_aimed_round_the_obstacle(fought):
    health, warnings = fought(
        'Ann = { card = "Rocket Launcher", target = "Bob", dice = [2] }',
        'Bob = "Block"',
        'Cy = "Block"',
        top="arena = { obstacles = [{ at = [3, 0], size = 3 }] }",
        ann='weapon = "Rocket Launcher"',
        at=([0, 0], [9, 0], [-9, 0]),
    )
    assert health == [18, 20, 20]
    assert "Ann has no line of sight to Bob" in warnings[0]
