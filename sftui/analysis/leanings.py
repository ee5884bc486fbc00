"""What a fighter's style is known for, which the generator holds them to. None of it is a rule."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from sftui.rules.basics.names import key
from sftui.rules.career.rank import home_division
from sftui.rules.creation.builder import Builder
from sftui.rules.model.maneuver import NO_TECHNIQUE, Maneuver, Style
from sftui.rules.model.sheet import OPPONENT, Sheet
from sftui.rules.model.weapons import named_on

FOCUS = "focus"
WAYS_TO_ATTACK = ("punch", "kick", "grab", FOCUS)
"""Every fighter has a use for Block and Athletics, but for these only if their style does."""
BARE_HANDED = (*WAYS_TO_ATTACK, "block", "athletics")
_GUESSED_TECHNIQUES, _GUESSED_SIGNATURES = 2, 5


class Leaning(Struct, frozen=True):
    techniques: tuple[str, ...]
    """The chief one first."""
    signatures: tuple[str, ...] = ()
    """The most famous first."""

    @property
    def chief(self) -> str:
        return self.techniques[0]


def leaning_of(builder: Builder, sheet: Sheet, ways: Sequence[str] = WAYS_TO_ATTACK) -> Leaning:
    """The style's, as far as its pack or its prices tell.

    Failing that it is the fighter's own best `ways` to attack, and of equals the earlier.
    A Traditional fighter does without Focus, and a Duelist's weapon comes first.
    """
    lineage = _lineage(builder, sheet.style)
    techniques = next((style.known_for for style in lineage if style.known_for), ())
    signatures = next((style.signatures for style in lineage if style.signatures), ())
    if not (techniques and signatures):
        own = _own_attacks(builder, sheet.style)
        famous = list(filter(None, map(builder.library.maneuver, signatures)))
        techniques = techniques or _commonest(famous or own) or _best_rated(builder, sheet, ways)
        guessed = [m.name for m in own if m.technique in techniques][:_GUESSED_SIGNATURES]
        signatures = signatures or tuple(guessed)
    if has_powers_by_birth(builder, sheet) and FOCUS not in techniques:
        techniques += (FOCUS,)
    if shuns_focus(sheet):
        plain = [way for way in ways if way != FOCUS]
        techniques = tuple(t for t in techniques if t != FOCUS)
        techniques = techniques or _best_rated(builder, sheet, plain)
        known = filter(None, map(builder.library.maneuver, signatures))
        signatures = tuple(m.name for m in known if FOCUS not in (m.technique, *m.requires_traits))
    elif home_division(sheet) == "duelist" and (weapon := builder.library.weapon(named_on(sheet))):
        techniques = tuple(dict.fromkeys((weapon.technique, *techniques)))
    return Leaning(techniques, signatures)


def shuns_focus(sheet: Sheet) -> bool:
    """The Traditional division bars it."""
    return home_division(sheet) == "traditional" and not sheet.rating(FOCUS)


def fights(builder: Builder, sheet: Sheet) -> bool:
    """An Opponent does, even in a game that does not count them a martial artist."""
    return builder.charter(sheet).is_fighter or key(sheet.details.get("role", "")) == OPPONENT


def has_powers_by_birth(builder: Builder, sheet: Sheet) -> bool:
    """Whether the game gives everyone Focus, whatever their style."""
    return bool(builder.charter(sheet).free.get(FOCUS))


def straying(builder: Builder, sheet: Sheet, leaning: Leaning) -> int:
    """The dots by which ways to attack that the style is not known for rival its chief one."""
    role = builder.ruleset.traits.role
    others = {*map(role, WAYS_TO_ATTACK)} - {*map(role, leaning.techniques)}
    most = max(0, sheet.rating(role(leaning.chief)) - 1)
    return sum(max(0, sheet.rating(other) - most) for other in others)


def _lineage(builder: Builder, name: str) -> list[Style]:
    """A style, the one whose prices it pays, and so on."""
    styles: list[Style] = []
    while (style := builder.library.style(name)) and style not in styles:
        styles.append(style)
        name = style.prices_of
    return styles


def _own_attacks(builder: Builder, style: str) -> list[Maneuver]:
    """Those with a price for this style. The fewer styles share one, the sooner it comes."""
    own = [m for m in builder.library.maneuvers if style in m.power_points and m.damage != "none"]
    return sorted(own, key=lambda m: ("Any" in m.power_points, len(m.power_points)))


def _commonest(maneuvers: list[Maneuver]) -> tuple[str, ...]:
    counts = Counter(m.technique for m in maneuvers if m.technique != NO_TECHNIQUE)
    return tuple(technique for technique, _ in counts.most_common(_GUESSED_TECHNIQUES))


def _best_rated(builder: Builder, sheet: Sheet, ways: Sequence[str]) -> tuple[str, ...]:
    ranked = sorted(ways, key=lambda t: -builder.ruleset.traits.rating(sheet, t))
    return tuple(ranked[:_GUESSED_TECHNIQUES])
