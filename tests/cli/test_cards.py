"""`sftui cards` and `sftui sheet`"""

FIGURES = ("speed", "damage", "move", "chi", "willpower")


def cards(result):
    return {card["name"]: tuple(card[key] for key in FIGURES) for card in result["cards"]}


def test_the_cards_of_the_books_worked_example(sftui, samples):
    found = cards(sftui.json("cards", samples / "tyrus.toml"))

    assert len(found) == 9 + 6 + 4
    assert found["Jab"] == (6, 6, 1, 0, 0)
    assert found["Roundhouse"] == found["Jumping Roundhouse"] == (2, 11, 0, 0, 0)
    assert found["Grab"] == (4, 5, 1, 0, 0)
    assert found["Block"] == (8, None, 0, 0, 0)
    assert found["Movement"] == (7, None, 4, 0, 0)
    assert found["Spinning Knuckle"] == (3, 8, 4, 0, 1)


def test_a_pack_may_come_before_the_command_or_after_it(sftui, samples):
    pack, jade = ("--pack", samples / "homebrew.toml"), samples / "jade.toml"

    assert cards(sftui.json("cards", jade, *pack))["Suplex"][1] == 4 + 1 + 4
    assert cards(sftui.json(*pack, "cards", jade))["Suplex"][1] == 4 + 1 + 4


def test_warnings_go_to_stderr_or_into_the_json(sftui, write):
    sheet = write("ann.toml", 'name = "Ann"\nmaneuvers = ["Stool Swing"]')

    printed = sftui("cards", sheet)

    assert (printed.exit_code, "Roundhouse" in printed.stdout) == (0, True)
    assert "Stool Swing" in printed.stderr
    assert "Stool Swing" in sftui.json("cards", sheet)["warnings"][0]


def test_a_sheet_is_shown(sftui, samples):
    tyrus = samples / "tyrus.toml"
    result = sftui.json("sheet", tyrus)

    assert (result["willpower"], result["techniques"]["punch"]) == (7, 3)
    assert result["combos"] == ["Jab > Slide Kick (dizzy)"]
    assert sftui("sheet", tyrus).stdout.startswith("Tyrus Jackson · Western Kickboxing\n")
