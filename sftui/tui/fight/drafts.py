"""The setup form for a new fight, which keeps its line-up when it is left."""

from msgspec import structs

from sftui.chronicle.cast import with_the_cast
from sftui.rules.rulings.lineup import Entrant
from sftui.session.play.starting import Bout, last_bout
from sftui.tui.fight.setup import Setup
from sftui.tui.kit.controller import Hint
from sftui.tui.kit.keys import Key
from sftui.tui.table.table import Table
from sftui.words.message import msg

_AFRESH = "X"


def set_up(table: Table) -> None:
    """It starts from the scene's allies and opponents, or else from the last line-up."""
    bout = last_bout(table.session)
    form = _Draft(table, with_the_cast(bout, table.fight.state, table.roster, table.ruleset.name))
    if isinstance(left := table.draft, _Draft) and left.fight == form.fight:
        form.carry_on_from(left)
        table.say(msg("The line-up is as you left it."), "muted")
    table.ask(form)


class _Draft(Setup):
    def __init__(self, table: Table, bout: Bout) -> None:
        super().__init__(table, bout)
        self.fight = table.fight.state.fight
        self._usual = {_name(entrant): entrant for entrant in bout.entrants}
        self._untouched = self.bout()

    def carry_on_from(self, left: "_Draft") -> None:
        """Whoever has come to the table, left it or changed since then is taken as they are now."""
        kept = []
        for entrant in left.entrants:
            was, now = left._usual.get(_name(entrant)), self._usual.get(_name(entrant))
            if was is None:
                kept.append(entrant)
            elif now:
                old, new = structs.asdict(was), structs.asdict(now)
                changes = {field: new[field] for field in new if new[field] != old[field]}
                kept.append(structs.replace(entrant, **changes))
        known = {*left._usual, *map(_name, kept)}
        self.entrants = kept + [each for name, each in self._usual.items() if name not in known]
        self.terms, self._turn_limit = left.terms, left._turn_limit
        self._arena, self._arena_is_chosen = left._arena, left._arena_is_chosen

    def hints(self) -> list[Hint]:
        *hints, back = super().hints()
        afresh = [(_AFRESH, msg("start again"))] if self.bout() != self._untouched else []
        return [*hints, *afresh, back]

    def press(self, key: Key) -> bool:
        table = self.table
        if key.name == _AFRESH:
            table.draft = None
            return self.finish(lambda: set_up(table))
        if key.name == "escape":
            table.draft = self if self.bout() != self._untouched else None
            if table.draft:
                kept = msg("The line-up is kept for {key}.", key=table.keymap["new_fight"])
                table.say(kept, "muted")
        return super().press(key)


def _name(entrant: Entrant) -> str:
    return entrant.name or entrant.sheet.name
