"""Orders for a maneuver that keeps to the six rows of hexes."""

from sftui import run_fight


def test_a_move_off_the_rows_is_a_warning_and_goes_down_the_nearest(fight_file):
    path = fight_file(
        'Ann = { card = "Cartwheel Kick", move = [2, 1] }; Bob = "Block"',
        Ann="at = [0, 0]",
        Bob="at = [2, 1]",
    )
    sheet = path.with_name("Ann.toml")
    sheet.write_text(
        sheet.read_text("utf-8").replace("Spinning Knuckle", "Cartwheel Kick"), "utf-8"
    )

    result = run_fight(path)

    fighters = result["turns"][0]["fighters"]
    assert (fighters["Ann"]["at"], fighters["Bob"]["at"]) == ([3, 0], [2, 1])
    assert any("keeps to one row" in warning for warning in result["warnings"])
