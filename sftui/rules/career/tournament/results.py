"""Entering a result or a departure, and taking one back unless a later bout rests on it."""

from collections.abc import Callable

from msgspec import structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import match
from sftui.rules.career.tournament.draw import Pairing, pairings
from sftui.rules.career.tournament.placing import still_in
from sftui.rules.career.tournament.terms import DOUBLE_ELIMINATION, GROUPS, Tournament
from sftui.rules.model.state import Game
from sftui.rules.model.tournament import Departure, Entry, Leaving
from sftui.words.message import Words, msg


def game_of(
    tournament: Tournament, pairing: Pairing, winner: str = "", *, is_cleared: bool = False
) -> Game:
    """A pairing's next game, or what clears its last. It has yet to get an id and a file."""
    first, second = pairing.sides
    assert first and second
    number = len(pairing.games) - is_cleared
    winner = pairing.games[number] if is_cleared else winner
    where = pairing.id if may_meet_again(tournament) else ""
    t = tournament
    game = Game("", t.id, t.name, "", (first, second), number, winner, is_cleared, where)
    return structs.replace(game, is_forfeit=is_cleared and pairing.is_conceded)


def leaving(tournament: Tournament, name: str, why: Leaving, newcomer: Entry | None = None) -> Game:
    """A departure, which travels as a game does. Only a disqualification reaches one who is out."""
    if tournament.departure_of(name):
        raise InputError(_has_left(name))
    if why != "disqualified" and name not in still_in(tournament):
        raise InputError(msg("{name} has no bouts left.", name=name))
    return _departure(tournament, name, why, newcomer)


def returning(tournament: Tournament, departure: Departure) -> Game:
    """What takes a departure back."""
    newcomer = next((each for each in tournament.entries if each.name == departure.newcomer), None)
    game = _departure(tournament, departure.name, departure.why, newcomer)
    return structs.replace(game, number=tournament.departures.index(departure), is_cleared=True)


def may_meet_again(tournament: Tournament) -> bool:
    return tournament.system in (DOUBLE_ELIMINATION, GROUPS)


def with_game(tournament: Tournament, game: Game) -> Tournament:
    """Enter a game or a departure, or clear it. If that is so already, it stays so."""
    if game.why:
        return (_reinstated if game.is_cleared else _departed)(tournament, game)
    first, second = game.sides
    met = [each for each in pairings(tournament) if {*each.sides} == {first, second}]
    if game.pairing and may_meet_again(tournament):
        met = [each for each in met if each.id == game.pairing]
    pairing = next(iter(met), None)
    is_there = pairing is not None and pairing.games[game.number :][:1] == (game.winner,)
    if is_there != game.is_cleared:
        return tournament
    if pairing is None:
        raise InputError(
            msg(
                "{first} and {second} do not meet in the bracket as it is now drawn.",
                first=first,
                second=second,
            )
        )
    if game.is_cleared:
        return _cleared(tournament, pairing, game)
    if pairing.is_walkover:
        raise InputError(_has_left(pairing.loser or ""))
    if pairing.is_over or len(pairing.games) != game.number:
        raise InputError(
            msg(
                "The bracket has another result for {first} and {second}. Clear it there.",
                first=first,
                second=second,
            )
        )
    return _with_games(tournament, pairing, (*pairing.games, game.winner), game.is_forfeit)


def played_out(tournament: Tournament, decide: Callable[[Pairing], str]) -> Tournament:
    """To the end. `decide` says who wins each game, and must not draw a bracket's for ever."""
    while ready := [pairing for pairing in pairings(tournament) if pairing.is_ready]:
        for pairing in ready:
            if pairing.stage == ready[0].stage:
                tournament = _with_games(tournament, pairing, (*pairing.games, decide(pairing)))
    return tournament


def _departure(t: Tournament, name: str, why: Leaving, newcomer: Entry | None) -> Game:
    sides = name, newcomer.name if newcomer else ""
    return Game("", t.id, t.name, "", sides, len(t.departures), "", why=why, newcomer=newcomer)


def _with_games(
    tournament: Tournament, pairing: Pairing, games: tuple[str, ...], is_forfeit: bool = False
) -> Tournament:
    others = tuple(each for each in tournament.forfeits if each != pairing.id)
    return structs.replace(
        tournament,
        games={**tournament.games, pairing.id: games},
        forfeits=(*others, pairing.id) if is_forfeit else others,
    )


def _cleared(tournament: Tournament, pairing: Pairing, game: Game) -> Tournament:
    first, second = game.sides
    if len(pairing.games) > game.number + 1:
        raise InputError(
            msg(
                "{first} and {second} have fought again. Clear that result first.",
                first=first,
                second=second,
            )
        )
    cleared = _with_games(tournament, pairing, pairing.games[:-1])
    _need_nothing_on_it(tournament, cleared, pairing)
    for side in game.sides:
        if tournament.departure_of(side):  # the bout could not be fought again
            raise InputError(_has_left(side))
    return cleared


def _departed(tournament: Tournament, game: Game) -> Tournament:
    assert game.why
    t, (name, newcomer) = tournament, game.sides
    names = [entry.name for entry in t.entries]
    if gone := t.departure_of(name):
        if (gone.why, gone.newcomer) == (game.why, newcomer):
            return t
        raise InputError(_has_left(name))
    if name not in names:
        raise InputError(msg("{name} is not in this tournament.", name=name))
    departure = Departure(name, game.why, newcomer)
    if game.newcomer:
        if match(newcomer, names):
            raise InputError(msg("{name} is in this tournament already.", name=newcomer))
        own = [pairing for pairing in pairings(t) if name in pairing.sides]
        if any(pairing.games and not pairing.is_over for pairing in own):
            raise InputError(
                msg("{name} is in the middle of a bout. Finish it, or clear its games.", name=name)
            )
        # After groups, a bye may yet become a bout, which would be the newcomer's.
        kept = (p.id for p in own if p.games or (any(p.byes) and t.system != GROUPS))
        departure = structs.replace(departure, fought=tuple(kept))
        t = structs.replace(t, entries=(*t.entries, game.newcomer))
    elif len(t.departures) + 1 >= len(names):
        raise InputError(msg("{name} is the last one left.", name=name))

    def after(each: Departure) -> Tournament:
        earlier, later = t.departures[: game.number], t.departures[game.number :]
        return structs.replace(t, departures=(*earlier, each, *later))

    if t.system == GROUPS and not newcomer and _upset(tournament, after(departure)):
        departure = structs.replace(departure, has_qualified=True)
    _need_nothing_on_it(tournament, after(departure))
    return after(departure)


def _reinstated(tournament: Tournament, game: Game) -> Tournament:
    t, (name, newcomer) = tournament, game.sides
    gone = t.departure_of(name)
    if gone is None or (gone.why, gone.newcomer) != (game.why, newcomer):
        return t
    if t.departure_of(newcomer):
        raise InputError(_has_left(newcomer))
    back = structs.replace(
        t,
        departures=tuple(each for each in t.departures if each != gone),
        entries=tuple(entry for entry in t.entries if entry.name != newcomer),
    )
    _need_nothing_on_it(t, back)
    return back


def _upset(before: Tournament, after: Tournament, but: Pairing | None = None) -> Pairing | None:
    """The last pairing with games that a change would give other sides, or do away with."""
    now = {pairing.id: pairing.sides for pairing in pairings(after)}
    fought = (each for each in reversed(pairings(before)) if each.games and each != but)
    return next((each for each in fought if now.get(each.id) != each.sides), None)


def _need_nothing_on_it(before: Tournament, after: Tournament, but: Pairing | None = None) -> None:
    if upset := _upset(before, after, but):
        first, second = (side or "" for side in upset.sides)
        raise InputError(
            msg(
                "{first} vs {second} has been fought since, and rests on it. "
                "Clear that result first.",
                first=first,
                second=second,
            )
        )


def _has_left(name: str) -> Words:
    return msg("{name} has left the tournament. Take that back first.", name=name)
