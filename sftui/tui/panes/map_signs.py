"""What stands for each thing on the map, at each size of hex, and the legend that explains it."""

from functools import lru_cache

from msgspec import structs

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.basics.hexes import Hex
from sftui.rules.model.arena import WALL, Arena
from sftui.rules.views.table_view import FighterView, TableView
from sftui.tui.kit.controller import Marks
from sftui.tui.panes import gauges
from sftui.tui.panes.hex_tiles import Face, Scale
from sftui.tui.panes.ladder import SIGNS
from sftui.words.columns import cell_len, clip, fit, flow, width_of
from sftui.words.homonyms import arena_text
from sftui.words.language import show
from sftui.words.message import Words, joined, listed, msg, named
from sftui.words.styled import Line, Span, text_of

_OBSTACLES = {1: "░", 2: "▒", 3: "▓", WALL: "█"}
_PATH, _REACH, _RANGE, _THREAT, _SHARED = "●", "∘", "×", "!", "&"
_REACH_AND_RANGE = "+"
_NAME_ROOM = 9
"""The least width in which a tag has a name beside it."""


class Signs:
    def __init__(self, view: TableView, arena: Arena, marks: Marks) -> None:
        self.view, self.marks = view, marks
        self.obstacles = {obstacle.at: obstacle for obstacle in arena.obstacles}
        self.zones = {at: show(key_words(name, view.fighters)) for at, name in view.zones.items()}
        self.standing: dict[Hex, list[FighterView]] = {}
        self.bodies: dict[Hex, list[FighterView]] = {}
        for fighter in view.fighters.values():
            if fighter.at is not None and fighter.status not in ("fled", "aside"):
                among = self.standing if fighter.status == "fighting" else self.bodies
                among.setdefault(fighter.at, []).append(fighter)

    def small(self, at: Hex, width: int) -> Line:
        """A hex on one line, with no outline."""
        is_cursor = at == self.marks.cursor
        if there := self.standing.get(at):
            sign = self._tags_at(at, width)
        elif body := self._body(at):
            sign = [(_fallen(body, width), self._muted(at))]
        elif at in self.obstacles and not self._sign_over_all(at):
            sign = [(_OBSTACLES[self.obstacles[at].size], self._muted(at))]
        else:
            sign = [self._sign(at) or ("·", "faint")]
        (text, role), spare = sign[0], width - width_of(sign)
        if width > 2 and spare >= 2 and len(sign) == 1:
            ends = "[]" if is_cursor else text * 2 if text in _OBSTACLES.values() else "  "
            rim = f"{role} key" if is_cursor and not there else role  # not prose
            sign = [(ends[0], rim), (text, role), (ends[1], rim)][: 3 if is_cursor else spare]
        elif is_cursor:
            sign = [*sign, ("◂", "key")] if spare else [(text[0], role), ("◂", "key")]
        return fit(sign, width)

    def face(self, at: Hex, scale: Scale) -> Face:
        """An outlined hex."""
        width, rows = scale.width - 1, scale.text_rows
        obstacle, there = self.obstacles.get(at), self.standing.get(at)
        tint = "floor" if obstacle is None else "wall" if obstacle.size == WALL else "obstacle"
        fill = self._ground(at)
        if not scale.is_stroked and (obstacle or not fill):
            fill = tint
        if there:
            fill = gauges.side_role(there[0])
            if len(there) > 1:
                lines = self._sharing(there, width, rows)
            else:
                lines = [[(text, fill)] for text in _fighter(there[0], width, rows)]
        else:
            lines = [[(text, f"{fill} {role}")] for text, role in self._lying(at, width, rows)]
        is_acting = any(fighter.name == self.view.actor for fighter in there or ())
        face = Face(tuple(map(tuple, lines)), fill, "name" if is_acting else "")
        return _pointed_at(face, width) if at == self.marks.cursor else face

    def _lying(self, at: Hex, width: int, rows: int) -> list[Span]:
        """The rows of a hex in which nobody stands."""
        if body := self._body(at):
            return [
                (text, "muted") for text in _labelled(_fallen(body, width), body.name, width, rows)
            ]
        if at in self.zones and cell_len(self.zones[at]) <= width:
            return [(self.zones[at], "danger")]
        sign = self._sign(at)
        if at not in self.obstacles or self._sign_over_all(at):
            return [sign or ("·", "faint")]
        obstacle = self.obstacles[at]
        name, texture = show(arena_text(obstacle.name)), _OBSTACLES[obstacle.size]
        pattern = texture + (sign[0] if sign else texture) + texture, "muted"
        return [pattern, (name, "text")] if rows > 1 and cell_len(name) <= width else [pattern]

    def legend(self, drawn: set[Hex], scale: Scale, *, is_brief: bool = False) -> list[Line]:
        """An entry for each sign among the hexes drawn, the least plain first."""
        marks, width = self.marks, max(2, scale.width - 1)
        entries: list[tuple[Line, Words]] = []
        for at, there in self.standing.items():
            if at in drawn and len(there) > 1:
                names = listed([fighter.name for fighter in there])
                shared = self._tags_at(at, scale.width)
                tags = _SHARED.join(fighter.tag for fighter in there)
                briefly = msg("in one hex") if text_of(shared) == tags else f"= {tags}"
                who = briefly if is_brief else msg("{names} in one hex", names=names)
                entries.append((shared, who))
        for name in dict.fromkeys(name for at, name in self.zones.items() if at in drawn):
            if not scale.is_outlined or cell_len(name) > width:
                entries.append(([(name[0], "danger")], name))
        reached = msg("can move") if marks.is_a_move else msg("can pick")
        for sign, where, meaning in (
            ((_THREAT, "danger"), self.view.threatened, msg("about to be hit")),
            ((_REACH, "reach"), marks.reachable - marks.in_range, reached),
            (
                (_REACH_AND_RANGE, "range"),
                marks.reachable & marks.in_range,
                msg("can move, in range"),
            ),
            ((_RANGE, "range"), marks.in_range - marks.reachable, msg("in range")),
            ((_PATH, "path"), marks.path, msg("path")),
        ):
            if drawn.intersection(where) - self.standing.keys():
                entries.append(([sign], meaning))
        entries += self._states(drawn, scale)
        for size, texture in _OBSTACLES.items():
            found = (x.name for at, x in self.obstacles.items() if x.size == size and at in drawn)
            if things := joined(", ", map(arena_text, dict.fromkeys(found))):
                what = things if is_brief else _obstacle_words(things, size)
                entries.append(([(texture, "muted")], what))
        return [[*sign, (f" {show(meaning)}", "muted")] for sign, meaning in entries]

    def _states(self, drawn: set[Hex], scale: Scale) -> list[tuple[Line, Words]]:
        """The legend's entries for bodies and conditions, each with one fighter as its example."""
        found: dict[str, Line] = {}
        for at in self.bodies:
            if at in drawn and at not in self.standing and (body := self._body(at)):
                found.setdefault(show(msg("out")), [(_fallen(body, scale.width), "muted")])
        for at, (fighter, *others) in self.standing.items():
            if scale.is_outlined and at in drawn and not others:
                tag, role = gauges.tag(fighter)
                for condition in filter(SIGNS.__contains__, fighter.conditions):
                    found.setdefault(show(named(condition)), [(tag + SIGNS[condition], role)])
        return [(sign, meaning) for meaning, sign in found.items()]

    def _ground(self, at: Hex) -> str:
        if at in self.marks.in_range:
            return "range"
        return "reach" if at in self.marks.reachable or at in self.marks.path else ""

    def _muted(self, at: Hex) -> str:
        return f"{self._ground(at)} muted"  # not prose

    def _body(self, at: Hex) -> FighterView | None:
        return self.bodies[at][0] if at in self.bodies and not self._sign_over_all(at) else None

    def _sign_over_all(self, at: Hex) -> bool:
        """A danger or a path matters more than what lies under it."""
        return at in self.zones or at in self.view.threatened or at in self.marks.path

    def _sign(self, at: Hex) -> Span | None:
        ground = self._ground(at)
        if at in self.zones or at in self.view.threatened:
            return self.zones.get(at, _THREAT)[0], f"{ground} danger"  # not prose
        if at in self.marks.path:
            return _PATH, "path" if ground == "reach" else f"{ground} key"  # not prose
        if at in self.marks.reachable:
            return _REACH_AND_RANGE if at in self.marks.in_range else _REACH, ground
        return (_RANGE, ground) if ground else None

    def _tags_at(self, at: Hex, width: int) -> Line:
        """In the narrowest hexes, a tag and its sign would run into a neighbour's tag."""
        there = self.standing[at]
        if width <= 2 and len(there) > 1 and (at[0] + 1, at[1]) in self.standing:
            return [(_SHARED, gauges.side_role(there[0]))]
        return self._tags(there, max(2, width - 1))

    def _tags(self, there: list[FighterView], width: int) -> Line:
        """All of them, or else the first and a sign that the legend has the rest."""
        tags = [gauges.tag(fighter) for fighter in there]
        whole = [span for tag in tags for span in ((_SHARED, "name"), tag)][1:]
        if width_of(whole) <= width or len(tags) == 1:
            return whole
        return whole[:2] if width_of(whole[:2]) <= width else [(_SHARED * 2, "name")]

    def _sharing(self, there: list[FighterView], width: int, rows: int) -> list[Line]:
        if len(there) > rows or width < _NAME_ROOM:
            return [self._tags(there, width)]
        lines: list[Line] = []
        for fighter in there:
            role = gauges.side_role(fighter)
            if lines and 2 * len(there) - 1 <= rows:
                lines.append([(_SHARED, gauges.side_role(there[0]))])
            (text,) = _labelled(fighter.tag, fighter.name, width, 1)
            lines.append(fit([(" " * ((width - cell_len(text)) // 2) + text, role)], width, role))
        return lines


def _fallen(body: FighterView, width: int) -> str:
    return f"({body.tag})" if cell_len(body.tag) + 2 <= width else "()"


def _fighter(fighter: FighterView, width: int, rows: int) -> tuple[str, ...]:
    signs = "".join(SIGNS.get(condition, "") for condition in fighter.conditions)
    lines = _labelled(
        fighter.tag + signs[: width - cell_len(fighter.tag)], fighter.name, width, rows
    )
    if len(lines) < rows and fighter.vigour is not None:
        return *lines, text_of(gauges.bar(fighter.vigour, width - 4))
    return lines


@lru_cache(maxsize=256)  # every answer draws everyone again
def _labelled(tag: str, name: str, width: int, rows: int) -> tuple[str, ...]:
    """A tag, with the whole name if it fits, or else its first word. A cut name helps nobody."""
    first, *rest = name.split() or [""]
    is_numbered = bool(rest) and rest[-1].isdigit()
    for said in (name, "" if is_numbered else first):
        if all(cell_len(word) <= width for word in said.split()):
            under = [text_of(line) for line in flow([(said, "")], width)]
            beside = [text_of(line) for line in flow([(f"{tag} {said}", "")], width)]
            for lines in ([tag, *under], beside):
                if said and len(lines) <= rows:
                    return tuple(lines)
    return (clip(tag, width),)


def _pointed_at(face: Face, width: int) -> Face:
    """The brackets are for a screen with no colours."""
    first, *rest = face.lines
    role = first[0][1]
    if width_of(list(first)) + 2 <= width:
        first = ("[", role), *first, ("]", role)
    elif width_of(list(first)) < width:
        first = *first, ("◂", role)
    return structs.replace(face, lines=(first, *rest), rim="key")


def _obstacle_words(things: Words, size: int) -> Words:
    if size == WALL:
        return msg("{things} (no way through)", things=things)
    return msg("{things} (Size {size})", things=things, size=size)
