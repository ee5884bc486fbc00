"""Simulating a bout that is ready to start."""

from sftui.analysis.simulation import Simulation
from sftui.rules.basics.errors import InputError
from sftui.rules.model.state import State
from sftui.session.play.rolling import fresh_seed
from sftui.session.play.starting import Bout, beginning
from sftui.words.message import msg


def simulate(
    bout: Bout,
    fights: int,
    seed: int | None = None,
    jobs: int | None = None,
    *,
    table: State | None = None,
    start_method: str | None = None,
) -> Simulation:
    """At a `table`, the party fights with the wounds that it has."""
    state = table.checkpoint() if table else State()
    for event in beginning(state, bout):
        event.apply(state)
    state.fighters = {
        name: f for name, f in state.fighters.items() if f.status != "aside" or f.arrives
    }
    state.plays = {name: state.plays[name] for name in state.fighters}
    if guests := [fighter.name for fighter in state.fighters.values() if fighter.sheet.guest]:
        raise InputError(
            msg("{name} is a guest with no sheet, and cannot be simulated.", name=guests[0])
        )
    for name in state.fighters:
        state.change_fighter(name, hidden=False)
    return Simulation(state, fights, fresh_seed() if seed is None else seed, jobs, start_method)
