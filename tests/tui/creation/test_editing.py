from tests.rules.creation.making import TYRUS, changed, on_disk


def test_experience_buys_at_the_books_prices_and_the_ledger_takes_back(bench, path, tyrus):
    keys = bench(tyrus).burst("/stamina⏎+t/drive⏎+→→→+suplex⏎⎋")

    assert [line.cost for line in on_disk(path).ledger] == [12, 1, 6]
    assert "Experience 11  spending, with a teacher" in keys.screen
    assert "Drive 2, taught" in keys.burst("→→→").screen
    keys.burst("⌫⌫⌫")
    assert on_disk(path) == changed(TYRUS, experience=30)
    assert "# The book's worked example" in path.read_text("utf-8")


def test_editing_freely_costs_nothing(bench, path, tyrus):
    keys = bench(tyrus).burst("/stamina⏎-")
    assert "Press x to edit freely" in keys.said

    keys.burst("x6")

    assert on_disk(path) == changed(TYRUS, experience=30, stamina=6)


def test_overspending_warns_and_still_saves(bench, path, tyrus):
    keys = bench(tyrus).burst("/charisma⏎8")

    assert "Experience is at -118" in keys.said
    assert on_disk(path).tallies["experience"] == 30 - (4 + 8 + 12 + 16 + 30 + 36 + 42)


def test_with_no_experience_the_screen_says_where_to_enter_it(bench):
    keys = bench('name = "Ann"\n').burst("x")
    assert "Renown step" in keys.said

    assert "= type a number" in keys.burst("/exper⏎").screen
    assert "Experience 12  spending" in keys.burst("=12⏎").screen
