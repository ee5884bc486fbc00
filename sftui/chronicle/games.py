"""Telling which game of a tournament a session means."""

from sftui.rules.model.state import Game


def bout_title(tournament: str, sides: tuple[str | None, str | None]) -> str:
    """A key: a bout of format 1 is known by it."""
    return f"{tournament}, {sides[0]} vs {sides[1]}"  # not prose


def is_the_same(game: Game | None, other: Game) -> bool:
    if game is None or game.is_cleared or {*game.sides} != {*other.sides}:
        return False
    if game.why or (game.pairing and other.pairing and game.pairing != other.pairing):
        return False
    return (game.tournament, game.number, game.winner) == (
        other.tournament,
        other.number,
        other.winner,
    )
