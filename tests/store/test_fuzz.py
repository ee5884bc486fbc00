"""Our own parsers, on anything at all: a result that reads back, or a message."""

import tomllib
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import tomli_w
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import plain
from sftui.rules.model.events import Noted
from sftui.rules.model.sheet import Combo, parse_combo, parse_team_combo
from sftui.rules.rulesets import ruleset_named
from sftui.store.disk import lenient_toml
from sftui.store.sessions import entries
from sftui.store.sessions.entries import Entry
from sftui.store.sheet_writer import file_for

quick = settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    phases=(Phase.explicit, Phase.generate, Phase.shrink),
)
DICE = ruleset_named("sf20").dice
PATH = Path("session.toml")
DEVICES = {"con", "prn", "aux", "nul", *(f"{p}{n}" for p in ("com", "lpt") for n in range(10))}


def made_of(*pieces):
    """Plain random text would hardly ever get past a parser's first check."""
    odd = st.integers(0, 0xD7FF).map(chr)
    return st.lists(st.sampled_from(pieces) | odd, max_size=10).map("".join)


COMBOS = made_of("Jab", "Ana: Jab", "Bo: Grab", " > ", "->", "→", " to ", " + ", "(dizzy)", ",")
NOTES = made_of("whole = true", "\n", "[[entry]]", '"', "\\", "\r", "é")
STEPS = st.lists(NOTES.map(lambda text: Entry(override=(Noted(text),))), max_size=3)


@quick
@given(COMBOS)
def test_any_text_is_a_combo_or_a_message(text):
    with suppress(InputError):
        assert 2 <= len(parse_combo(text).steps) <= 3
    try:
        combo = parse_team_combo(text)
    except InputError:
        return
    assert parse_team_combo(str(combo)) == combo


@quick
@given(
    st.lists(st.sampled_from(["Jab", "Tomoe Toss", "Jump + Fierce"]), min_size=2, max_size=3),
    st.sampled_from([">", " -> ", "  →\t", " TO ", ", to ", "\u00a0=> "]),
    st.sampled_from(["", " (dizzy)", ", Dizzy", "[ dizzy combo ]"]),
)
def test_a_combo_reads_the_same_however_it_is_typed(steps, arrow, dizzy):
    assert parse_combo(arrow.join(steps) + dizzy) == Combo(tuple(steps), bool(dizzy))


@quick
@given(made_of("0", "1", "10", "11", "9" * 5000, ",", " ", ";", "-", "²", "٣"))
def test_any_text_is_faces_or_a_message(text):
    with suppress(InputError):
        assert all(1 <= face <= 10 for face in DICE.parse(text))


@quick
@given(st.lists(st.integers(1, 10), min_size=2), st.sampled_from([",", ", ", " ", ";"]))
def test_typed_faces_read_back(faces, gap):
    assert DICE.parse(gap.join(map(str, faces))) == tuple(faces)


@quick
@given(STEPS, st.integers(0, 400), st.binary(max_size=20) | NOTES.map(str.encode))
@example([], 0, b"\r")
def test_no_cut_and_no_rubbish_after_it_costs_a_whole_entry(steps, lost, rubbish):
    pieces = [entries.header("../sessions"), *map(entries.encode, steps)]
    data = b"".join(pieces)
    cut = max(len(pieces[0]), len(data) - lost)
    whole = sum(len(b"".join(pieces[: n + 2])) <= cut for n in range(len(steps)))

    reading = entries.read(PATH, data[:cut] + rubbish)

    assert reading.entries[:whole] == steps[:whole]
    assert len(reading.entries) <= len(steps)
    # The journal ends a line that is left open, even between its CR and its LF.
    kept = tomllib.loads((data[:cut] + rubbish)[: reading.length].decode() + "\n")
    assert len(kept.get("entry", [])) == len(reading.entries)


@quick
@given(made_of("a = ", "a b = ", '"', "“", "”", "'", "[", "]", "{", "\n", "#", "True", "\\", "1"))
def test_any_text_is_a_table_or_a_message(text):
    try:
        table, mended = lenient_toml.parse(text)
    except InputError as error:
        assert "not valid TOML" in str(error)
    else:
        assert lenient_toml.parse(mended)[0] == table


@quick
@given(made_of("“", "”", "’", '"', "True", " a b = ", "#", "\u00a0"))
def test_mending_one_line_leaves_the_text_of_another_alone(text):
    typed = "name = “Ann”\n" + tomli_w.dumps({"notes": plain(text)})

    assert lenient_toml.parse(typed)[0] == {"name": "Ann", "notes": plain(text)}


@quick
@given(made_of("..", "/", "\\", "C:", "~", "CON", "nul", "com1", ".", " ", "\0", "é" * 200))
@example("COM¹")
@example("ｃｏｎ.")
def test_a_name_makes_a_plain_file_name_on_any_system(name):
    path = file_for(Path("characters"), name)

    assert PureWindowsPath(path).parts == path.parts == ("characters", f"{path.stem}.toml")
    assert path.stem.replace("-", "").isalnum()
    assert path.stem not in DEVICES
    assert len(path.name.encode()) < 200
