"""Each stated limit is met, and one past it is refused by name."""

import pytest

from sftui.rules.basics import limits

DUEL = '[[fighter]]\nsheet = "thug"\n{}\n[[fighter]]\nsheet = "bogdan"\n'
FILES = {
    "FILE_BYTES": (lambda n: 'name = "A"\n'.ljust(n, "#"), "larger than 2 MB"),
    "NESTING": (lambda n: f'name = "A"\nx = {"[" * n}{"]" * n}', "more than 32 deep"),
    "LIST": (lambda n: f'name = "A"\nmaneuvers = {["Jump"] * n}', "more than 2,000 items"),
    "NAME": (lambda n: f'name = "{"A" * n}"', "at most 60 characters"),
    "RATING": (lambda n: f'name = "A"\n[attributes]\nwits = {n}', "from 0 to 99"),
    "TALLY": (lambda n: f'name = "A"\nexperience = {n}', "to 99999"),
    "FIGHTERS": (lambda n: DUEL.format(f"count = {n - 1}"), "at most 48 fighters"),
    "TURNS": (lambda n: f"turn_limit = {n}\n{DUEL.format('')}", "from 0 to 1000"),
    "HEXES": (lambda n: f"arena = {{ columns = {n}, rows = 5 }}\n{DUEL.format('')}", "to 500"),
    "ENTRIES": (
        lambda n: (
            'name = "Cup"\n'
            + "".join(f'[[entrant]]\nname = "{i}"\nmembers = ["thug"]\n' for i in range(n))
        ),
        "at most 32 entries",
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_at_the_limit_is_read_and_one_past_it_is_not(sftui, write, name):
    (text, refusal), most = FILES[name], getattr(limits, name)

    assert refusal not in sftui("check", write("at.toml", text(most))).output
    assert refusal in sftui("check", write("past.toml", text(most + 1))).output


def test_nesting_that_the_parser_itself_gives_up_on_gets_the_same_message(sftui, write):
    assert "32 deep" in sftui.refusal("check", write("a.toml", "a = " + "[" * 100_000))


def test_a_huge_file_is_refused_unread(sftui, write):
    with (path := write("film.toml", "")).open("r+b") as file:
        file.truncate(limits.SESSION_BYTES + 1)

    assert "larger than 200 MB" in sftui.refusal("replay", path, "--text")
