"""Odds and simulations, as bar charts and as JSON."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING, Any

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.dice import Chances
from sftui.rules.rulings.lineup import side_words
from sftui.words.columns import cell_len, pad, right, under
from sftui.words.language import show
from sftui.words.message import Words, listed, msg, named, plural
from sftui.words.numbers import decimal, exact_percent
from sftui.words.styled import Line, styled

if TYPE_CHECKING:
    from sftui.analysis.simulation import Simulation

_DECIDERS = 3
_Z = 1.96


def percent(chance: float) -> str:
    """Never 0% or 100% for what may yet happen, or fail to."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1 - 1e-9:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def bar(fraction: float, width: int) -> str:
    whole, eighths = divmod(round(fraction * width * 8), 8)
    return ("█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()).ljust(width)


def interval(wins: int, fights: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    if not fights:
        return 0.0, 1.0
    middle = (wins + _Z**2 / 2) / (fights + _Z**2)
    half = _Z / (fights + _Z**2) * sqrt(wins * (fights - wins) / fights + _Z**2 / 4)
    return max(0.0, middle - half), min(1.0, middle + half)


def pool_lines(chances: Chances, botch_word: str) -> list[Line]:
    rows = [(show(named(botch_word)), chances.botch), ("0", chances.successes[0] - chances.botch)]
    rows += [(str(n), chance) for n, chance in enumerate(chances.successes) if n]
    tallest = max(chance for _, chance in rows)
    successes = show(msg("Successes"))
    width = max(cell_len(successes), cell_len(rows[0][0]))
    heads = [right(f" {show(msg('Exactly'))}", 8), right(f"  {show(msg('Or more'))}", 9)]
    lines: list[Line] = [[(f"{right(successes, width)}  {'':<40}{''.join(heads)}", "muted")]]
    for place, (label, chance) in enumerate(rows):
        if chance >= 0.00005:
            or_more = exact_percent(sum(c for _, c in rows[place:])) if place > 1 else ""
            role = "danger" if place == 0 else "muted" if place == 1 else "good"
            figures = under(heads, (show(exact_percent(chance)), show(or_more))).rstrip()
            lines.append(
                [(f"{right(label, width)}  ", ""), (bar(chance / tallest, 40), role), (figures, "")]
            )
    return [*lines, styled(msg("Mean {mean}", mean=decimal(chances.mean, 2)), "name")]


def simulation_json(simulation: Simulation) -> dict[str, Any]:
    tally, sides = simulation.tally, simulation.sides
    return {
        "fights": tally.fights,
        "seed": simulation.seed,
        "wins": {side: tally.wins[side] for side in sides},
        "intervals": {side: list(interval(tally.wins[side], tally.fights)) for side in sides},
        "draws": tally.draws,
        "on_time": tally.on_time,
        "mean_turns": tally.turns / max(1, tally.fights),
        "cards": {
            side: [
                {"name": card, "damage": damage, "knockouts": tally.knockouts[side, card]}
                for card, damage in _cards(simulation, side)
            ]
            for side in sides
        },
    }


def simulation_lines(simulation: Simulation) -> list[Line]:
    tally = simulation.tally
    fights = max(1, tally.fights)
    lines: list[Line] = []
    for side in simulation.sides:
        rate, (low, high) = tally.wins[side] / fights, interval(tally.wins[side], tally.fights)
        span = msg("({low} to {high})", low=exact_percent(low), high=exact_percent(high))
        figures = [(f" {show(exact_percent(rate)):>6}", "name"), (f"  {show(span)}", "muted")]
        lines.append(
            [(_label(show(_side(simulation, side))), "name"), (bar(rate, 26), "good"), *figures]
        )
    summary = plural(
        "{n} fight: {turns} turns on average, {drawn} drawn, {on_time} went to time.",
        "{n} fights: {turns} turns on average, {drawn} drawn, {on_time} went to time.",
        tally.fights,
        turns=decimal(tally.turns / fights),
        drawn=exact_percent(tally.draws / fights),
        on_time=exact_percent(tally.on_time / fights),
    )
    key = msg("In brackets: where the true rate lies, 19 times in 20.")
    lines += [styled(summary), styled(key, "muted"), []]
    for side in simulation.sides:
        cards = _cards(simulation, side)
        dealt = sum(damage for _, damage in cards)
        for place, (card, damage) in enumerate(cards[:_DECIDERS]):
            part = plural(
                "{share} of the damage, {n} knockout",
                "{share} of the damage, {n} knockouts",
                tally.knockouts[side, card],
                share=f"{damage / dealt:>4.0%}",
            )
            lines.append(
                [
                    (_label("" if place else show(_side(simulation, side))), "name"),
                    (pad(show(key_words(card)), 22), "card"),
                    (show(part), ""),
                ]
            )
    return lines


def _label(side: str) -> str:
    """One that is cut short still leaves a gap."""
    return pad(side, 15) + " "


def _side(simulation: Simulation, side: str) -> Words:
    """A team that was typed with "vs" has the English list of its sheets' names."""
    team = [fighter for fighter in simulation.start.fighters.values() if fighter.side == side]
    called = {fighter.sheet.name: fighter.group or fighter.name for fighter in team}
    return listed(called.values()) if called and str(listed(called)) == side else side_words(side)


def _cards(simulation: Simulation, side: str) -> list[tuple[str, int]]:
    dealt = [(card, n) for (by, card), n in simulation.tally.damage.items() if by == side]
    return sorted(dealt, key=lambda pair: (-pair[1], pair[0]))
