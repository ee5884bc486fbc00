"""The bundled themes can be read by eye, and the user's own are checked."""

import tomllib
from itertools import combinations
from math import dist

import pytest
from rich.color import Color
from rich.style import Style

from sftui.rules.basics.errors import InputError
from sftui.store.disk.files import bundled
from sftui.store.themes import bundled_theme, default_theme, load_theme

PATHS = sorted(bundled("themes").glob("*.toml"))
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def linear(colour):
    parts = colour.get_truecolor().normalized
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]


def dot(row, colour):
    return sum(weight * part for weight, part in zip(row, linear(colour), strict=True))


def contrast(style):
    """As WCAG defines it."""
    dark, light = sorted(dot((0.2126, 0.7152, 0.0722), c) for c in (style.color, style.bgcolor))
    return (light + 0.05) / (dark + 0.05)


def worn(theme, *roles):
    ground = Style(bgcolor=Color.parse(theme.background))
    return Style.chain(ground, *(Style.parse(theme.roles[role]) for role in ("text", *roles)))


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_bundled_theme_gives_every_role_itself(path):
    assert set(tomllib.loads(path.read_text("utf-8"))["roles"]) == set(default_theme().roles)


@pytest.mark.parametrize(
    ("name", "least"),
    [("arcade", 4.5), ("dark", 4.5), ("light", 4.5), ("colour-blind", 4.5), ("high-contrast", 7)],
)
def test_text_stands_out_from_its_ground_and_from_the_cursor(name, least):
    theme = bundled_theme(name)
    for role in set(theme.roles) - {"faint", "border"}:
        assert min(contrast(worn(theme, role)), contrast(worn(theme, "cursor", role))) >= least, (
            role
        )
    assert contrast(worn(theme, "faint")) >= 3


@pytest.mark.parametrize("eye", EYES)
def test_the_colour_blind_theme_keeps_apart_what_colour_tells_apart(eye):
    theme = bundled_theme("colour-blind")
    sides = [worn(theme, f"side{n}").bgcolor for n in range(1, 5)]
    verdicts = [worn(theme, role).color for role in ("good", "warning", "danger")]
    for one, other in (*combinations(sides, 2), *combinations(verdicts, 2)):
        seen = [[max(0, dot(row, c)) ** (1 / 2.2) for row in EYES[eye]] for c in (one, other)]
        assert dist(*seen) > 0.3, (one, other)


def test_a_theme_of_ones_own_gives_only_its_differences(samples):
    theme = load_theme(samples / "theme.toml")

    assert (theme.name, theme.background) == ("Dojo", "#f6f1dc")
    assert theme.roles["title"] == "bold #9b1c1c"
    assert theme.roles["card"] == bundled_theme("light").roles["card"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('background = "mauvish"', "background must be a colour"),
        ('based_on = "sepia"', '"light"'),
        ('[roles]\ntitle = "bold on"', "title must be a style"),
        ('[roles]\ntitle = "link http://example.invalid"', "title must be a style"),
        ('[roles]\ntitel = "red"', 'Did you mean "title"'),
        ('colour = "red"', 'unknown key "colour"'),
    ],
)
def test_a_mistake_is_named(write, text, cause):
    with pytest.raises(InputError, match=cause):
        load_theme(write("mine.toml", text))
