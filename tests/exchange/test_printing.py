"""`--html` on `sheet` and `cards`, and `cards --changed`."""

import re
from xml.etree import ElementTree

import pytest

from sftui.rules.rulesets import RULESETS

NASTY = "<script>alert(1)</script> & </title><b>"


def page(path):
    """The body as a tree. Markup that escaped into it would not parse, or would show as a tag."""
    return ElementTree.fromstring(re.search(r"<body>.*</body>", path.read_text("utf-8"), re.S)[0])


def texts(element, path):
    return ["".join(found.itertext()) for found in element.findall(path)]


def cards_on(path):
    return {card.find("h2").text: card for card in page(path).iter("article")}


def figures(card):
    return texts(card, "div[@class='figures']/p/b")


@pytest.fixture
def printed(sftui, tmp_path):
    def print_(*args):
        out = tmp_path / f"{args[0]}.html"
        assert sftui.json(*args, "--html", out, "--force")["file"] == str(out)
        return out

    return print_


def test_cards_carry_the_figures_of_the_books_worked_example(printed, samples):
    out = printed("cards", samples / "tyrus.toml")
    cards = cards_on(out)

    assert figures(cards["Jab"]) == ["6", "6", "1"]
    assert figures(cards["Block"]) == ["8", "–", "–"]
    assert figures(cards["Spinning Knuckle"]) == ["3", "8", "4"]
    assert texts(cards["Spinning Knuckle"], "p/b") == ["1 Willpower"]
    assert "Combo: Jab > Slide Kick (dizzy)" in texts(cards["Slide Kick"], "div/p")
    assert [len(sheet) for sheet in page(out)] == [9, 9, 1]


@pytest.mark.parametrize("ruleset", [*RULESETS.values()], ids=lambda ruleset: ruleset.name)
def test_paper_agrees_with_the_screen_in_each_rulesets_words(sftui, printed, write, ruleset):
    sheet = write("ann.toml", f'name = "Ann"\nruleset = "{ruleset.name}"')
    header, *rows = sftui("cards", sheet).stdout.splitlines()[1:]
    cards = cards_on(printed("cards", sheet))
    table = page(printed("sheet", sheet)).find("table")
    in_table = {row[0].text: texts(row, "td[@class='figure']") for row in table.find("tbody")}

    words = texts(table, ".//th[@class='figure']")
    assert ["Card", *words, "Cost", "Notes"] == header.split()
    assert set(ruleset.traits.figure_words) <= set(words)
    assert rows
    for row in rows:
        name, rest = row.split("  ", 1)
        assert figures(cards[name]) == in_table[name] == rest.split()[: len(words)]


def test_the_sheet_has_dots_and_a_box_for_each_point(printed, samples):
    body = page(printed("sheet", samples / "tyrus-advanced.toml"))

    assert {"Stamina●●●●○", "Focus○○○○○", "Experience8"} <= {*texts(body, ".//p[@class='row']")}
    assert "Health 11" + "☐" * 11 in texts(body, "div/div")


@pytest.mark.parametrize(("n", "scored"), [(1, "1 knockout"), (3, "3 knockouts")])
def test_knockouts_are_counted_apart_from_wins(printed, write, n, scored):
    """One team fight can give several."""
    record = f"freestyle = {{ wins = 1, losses = 2, draws = 0, knockouts = {n} }}"
    sheet = write("ana.toml", f'name = "Ana"\n[record]\n{record}\n')

    text = "".join(page(printed("sheet", sheet)).itertext())
    assert f"Freestyle: 1 won, 2 lost, 0 drawn; {scored} scored" in text


@pytest.mark.parametrize("command", ["sheet", "cards"])
def test_html_in_any_text_stays_text(printed, write, command):
    pack = write(
        "pack.toml",
        f'[[maneuver]]\nname = "{NASTY}"\ntechnique = "punch"\nspeed = "+0"\ndamage = "+1"\n'
        f'move = "+0"\npower_points = {{Any = 1}}\nreminders = ["{NASTY}"]',
    )
    fields = [f'{field} = "{NASTY}"' for field in ("name", "style", "player", "maneuvers")]
    sheet = write("x.toml", "\n".join([*fields, f'notes = "{NASTY}\\n\\u001b[2J{NASTY}"']))

    out = printed(command, sheet, "--pack", pack)

    html = out.read_text("utf-8")
    assert ("<script" in html, "\x1b" in html, html.count("</title>")) == (False, False, 1)
    assert "".join(page(out).itertext()).count(NASTY) >= 5


@pytest.mark.parametrize(("flags", "size"), [((), "A4"), (("--paper", "Letter"), "letter")])
def test_the_paper_is_chosen(printed, flags, size):
    assert f"size: {size};" in printed("cards", "Marisol", *flags).read_text("utf-8")


def test_only_the_cards_that_experience_changed_are_printed(sftui, printed, samples):
    tyrus = samples / "tyrus-advanced.toml"  # Stamina, Block, Suplex, a combo twice, Health

    assert list(cards_on(printed("cards", tyrus, "--changed", 6))) == ["Block", "Suplex"]
    assert sftui.json("cards", tyrus, "--changed", 1)["purchases"] == ["Health 11"]


def test_a_dot_of_kick_changes_every_kick(sftui, write):
    ledger = 'ledger = [{kind = "rating", what = "kick", cost = 5, to = 2}]'
    sheet = write("ann.toml", f'name = "Ann"\n{ledger}\n[techniques]\npunch = 1\nkick = 2')

    cards = sftui.json("cards", sheet, "--changed", 1)["cards"]

    assert [card["name"] for card in cards] == ["Short", "Forward", "Roundhouse"]


def test_with_no_card_changed_no_page_is_written(sftui, samples, tmp_path):
    out = tmp_path / "cards.html"
    result = sftui("cards", samples / "tyrus-advanced.toml", "--changed", 1, "--html", out)

    assert ("nothing to print" in result.stdout, out.exists()) == (True, False)
    assert "has spent no experience" in sftui.refusal("cards", "Marisol", "--changed", 1)


def test_no_file_is_replaced_by_a_slip(sftui, write, tmp_path):
    old, sheet = write("old.html", "mine"), write("ann.toml", 'name = "Ann"')

    assert "--force" in sftui.refusal("sheet", sheet, "--html", old)
    assert "page.html" in sftui.refusal("sheet", sheet, "--html", sheet, "--force")
    assert "folder" in sftui.refusal("sheet", sheet, "--html", tmp_path)
    assert "go with --html" in sftui.refusal("sheet", sheet, "--paper", "a4")
    assert (old.read_text("utf-8"), sheet.read_text("utf-8")) == ("mine", 'name = "Ann"')


def test_a_house_rules_skills_are_printed_only_for_those_who_have_them(sftui, tmp_path):
    for name in ("marisol", "quill"):
        sftui("sheet", name, "--html", tmp_path / f"{name}.html")
    assert "Judo" not in (tmp_path / "marisol.html").read_text("utf-8")
    assert "Judo" in (tmp_path / "quill.html").read_text("utf-8")
