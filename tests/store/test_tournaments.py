from sftui.rules.career.tournament import DRAW, Entry, Prize, game_of, leaving, pairings, with_game
from sftui.store.tournaments import load_tournament, save_tournament

TYPED = """# For Friday
System = "Double-Elimination"
Prize = "$8,000"
entrants = ["Marisol", "Ulf", "Juno", "Yara"]  # by Rank

[games]
1-1 = ["draw", "yara"]  # an upset
1-2 = "ULF"
l1-1 = "marisol"
"""


def typed(tmp_path):
    (path := tmp_path / "Harbour Cup.toml").write_text(TYPED, encoding="utf-8")
    return path, load_tournament(path)


def test_a_file_reads_as_a_person_types_it(tmp_path):
    _, t = typed(tmp_path)

    assert (t.name, t.system, t.prize) == ("Harbour Cup", "double elimination", Prize(8000))
    assert t.games == {"1-1": (DRAW, "Yara"), "1-2": ("Ulf",), "L1-1": ("Marisol",)}


def test_a_result_leaves_the_rest_as_it_was_typed(tmp_path):
    path, t = typed(tmp_path)
    ready = next(pairing for pairing in pairings(t) if pairing.is_ready)
    save_tournament(path, with_game(t, game_of(t, ready, "Ulf")))

    assert path.read_text(encoding="utf-8").endswith(TYPED.partition("\n")[2] + '2-1 = ["Ulf"]\n')


def test_a_replacement_joins_a_plain_list_of_entrants(tmp_path):
    path, t = typed(tmp_path)
    t = with_game(t, leaving(t, "Ulf", "replaced", Entry("Odile", ("odile",))))
    save_tournament(path, t)

    assert load_tournament(path) == t
