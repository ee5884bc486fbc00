import pytest

from tests.rules.creation.making import TYRUS, changed, on_disk


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("/health⏎14", {"health": 14}),
        ("/willpower⏎10", {"willpower": 10}),
        ("/experience⏎45⏎", {"experience": 45}),
        ("/experience⏎120", {"experience": 120}),
    ],
)
def test_a_rating_of_several_digits(bench, path, tyrus, typed, changes):
    bench(tyrus).burst("x" + typed)
    assert on_disk(path) == changed(TYRUS, **{"experience": 30, **changes})


def test_a_name_that_is_too_long_says_so_and_is_kept(bench):
    keys = bench().paste("z" * 61)
    assert "1 character too many" in " ".join(keys.screen.split())
    assert "at most 60" in keys.burst("⏎").said
    assert keys.burst("⌫⏎").controller.sheet.name == "z" * 60
