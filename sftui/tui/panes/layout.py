"""Where each pane goes, for a terminal of any size."""

from typing import Literal

from textual.geometry import Region, Size

from sftui.rules.views.table_view import TableView
from sftui.tui.panes.arena import natural_size
from sftui.tui.panes.ladder import folded_height
from sftui.tui.panes.party import party_of
from sftui.tui.panes.stage import least_height

Plan = dict[str, Region]

WIDE = Size(110, 28)
"""From this size up, every pane is on show."""
Focus = Literal["hand", "arena", "spotlight", "ending"]
"""What the moment is about. With a crowd, choosing a card is about the ladder."""

_CROWD = 7
_BAND = 9
"""The height of the panes that the moment is not about."""
_WHOLE_HAND, _WHOLE_MAP = 22, 18
_LEAST_LEFT = 31
"""The narrowest that the ladder and the hand can be read."""


def board_plan(room: Size, view: TableView, zoom: str, focus: Focus = "hand") -> Plan:
    """`room` is the screen less the prompt. `zoom` names a pane to enlarge, if any."""
    banner, body = under_the_banner(room, view)
    if view.arena is None:
        zoom, focus = "" if zoom == "arena" else zoom, "hand" if focus == "arena" else focus
    if zoom == "arena":
        zoom, focus = "", "arena"
    return {"banner": banner, **(_wide if is_wide(room) else _narrow)(body, view, zoom, focus)}


def under_the_banner(room: Size, view: TableView) -> tuple[Region, Region]:
    duel = len({view.fighters[name].side for name in view.ladder}) == 2 == len(view.ladder)
    return Region(0, 0, *room).split_horizontal(2 if duel else 1)


def is_wide(room: Size) -> bool:
    return room.width >= WIDE.width and room.height >= WIDE.height - 4


def is_crowd(view: TableView) -> bool:
    return len(view.on_show) >= _CROWD


def replay_plan(room: Size, view: TableView, *, is_playing: bool) -> Plan:
    """The map and the fighters come first. There is no hand or sheet until one is asked for."""
    banner, body = under_the_banner(room, view)
    left, right = _halves(body, view, for_the_map=True)
    if not is_wide(room):
        return {"banner": banner, **_narrow_replay(left, right, view, is_playing)}
    if view.arena is None:
        ladder, spotlight = left.split_horizontal(ladder_height(view, left.width, left.height - 9))
        return {"banner": banner, "ladder": ladder, "spotlight": spotlight, "log": right}
    if is_crowd(view):
        left, right = body.split_vertical(body.width // 3)
        whole_map = min(natural_size(view.arena).width + 1, right.width - _LEAST_LEFT)
        arena, log = right.split_vertical(max(whole_map, right.width * 3 // 5))
        ladder, spotlight = left.split_horizontal(ladder_height(view, left.width, left.height - 9))
    else:
        left, right = body.split_vertical(body.width * 11 // 20)
        ladder, arena = left.split_horizontal(ladder_height(view, left.width, left.height // 2))
        spotlight, log = right.split_horizontal(right.height // 2 + 1)
    return {"banner": banner, "ladder": ladder, "arena": arena, "spotlight": spotlight, "log": log}


def _narrow_replay(left: Region, right: Region, view: TableView, is_playing: bool) -> Plan:
    """With no room for both, beats play in the log's place."""
    story = "spotlight" if is_playing else "log"
    if (height := len(view.on_show) + 2) <= left.height - 5:
        ladder, below = left.split_horizontal(max(3, height))
        if view.arena is None:
            return {"ladder": ladder, "log": below, "spotlight": right}
        return {"ladder": ladder, story: below, "arena": right}
    if view.arena is None:
        return {"ladder": left, story: right}
    arena, below = right.split_horizontal(
        min(natural_size(view.arena).height + 1, right.height - 4)
    )
    return {"ladder": left, "arena": arena, story: below}


def stage_plan(room: Size, view: TableView) -> Plan:
    """The party and the log lie under the stage, unless what is to be read needs their room."""
    banner, body = Region(0, 0, *room).split_horizontal(1)
    party = len(party_of(view))
    below = min(max(party + 2, body.height // 4), body.height // 2)
    if least_height(room.width, view.stage) > body.height - below:
        return {"banner": banner, "stage": body}
    stage, log = body.split_horizontal(body.height - below)
    plan = {"banner": banner, "stage": stage, "log": log}
    if party:
        plan["party"], plan["log"] = log.split_vertical(max(36, room.width // 3))
    return plan


def aftermath_plan(room: Size, view: TableView) -> Plan:
    """Once the story has left a fight behind, its panes would show today's Health as its own."""
    if not party_of(view):
        return {"log": room.region}
    party, log = room.region.split_vertical(max(36, room.width // 3))
    return {"party": party, "log": log}


def left_width(width: int) -> int:
    """Of a wide screen, what the sheet and the log leave."""
    return width - max(40, width // 3)


def ladder_height(view: TableView, width: int, most: int) -> int:
    """A row for each fighter, or failing that with the groups folded."""
    spread = max(len(view.on_show), 1) + 2
    return spread if spread <= most else min(folded_height(view, width) + 1, most)


def _wide(body: Region, view: TableView, zoom: str, focus: Focus) -> Plan:
    """The ladder, the sheet and the log keep their places, and the hand stays by the prompt."""
    left, right = body.split_vertical(left_width(body.width))
    if zoom:
        plan = {zoom: right}
    else:
        sheet, log = right.split_horizontal(min(max(13, right.height * 2 // 5), right.height // 2))
        plan = {"sheet": sheet, "log": log}
    if is_crowd(view) and focus in ("arena", "spotlight"):
        band = ladder_height(view, left.width // 2, (left.height - 1) // 2)
        top, plan[focus] = left.split_horizontal(max(_BAND, band))
        plan["ladder"], plan["hand"] = top.split_vertical(top.width * 11 // 20)
        return plan
    most = left.height - 14 if focus == "hand" else max(4, left.height * 2 // 7 + 1)
    height = ladder_height(view, left.width, most)
    if focus == "hand" and is_crowd(view) and 2 * height - 2 <= most:
        height = 2 * height - 2  # with two rows for each, the ladder says more
    plan["ladder"], rest = left.split_horizontal(height)
    if focus == "ending":
        return {**plan, "spotlight": rest}
    has_fight = bool(view.ladder)
    others = [name for name, has in (("spotlight", has_fight), ("arena", view.arena)) if has]
    if focus != "hand":
        band = min(max(_BAND, rest.height // 3), rest.height // 3 + 1)
        if focus == "arena" and rest.height - _WHOLE_MAP >= _BAND - 3:
            band = min(band, rest.height - _WHOLE_MAP)
        large, small = rest.split_horizontal(rest.height - band)
        others = ["hand", *(name for name in others if name != focus)]
        return {**plan, focus: large, **_across(small, others)}
    if not others:
        return {**plan, "hand": rest}
    if is_crowd(view):
        hand, small = rest.split_vertical(rest.width // 2)
        return {**plan, "hand": hand, **_down(small, others)}
    band = max(
        min(_BAND, (rest.height - 1) // 2), min(rest.height - _WHOLE_HAND, rest.height // 2 - 1)
    )
    small, hand = rest.split_horizontal(band)
    return {**plan, "hand": hand, **_across(small, others)}


def _narrow(body: Region, view: TableView, zoom: str, focus: Focus) -> Plan:
    """The ladder and the hand stay on the left, and what the moment is about takes the right."""
    left, right = _halves(body, view, for_the_map=focus == "arena" and not zoom)
    if focus == "ending" and not zoom:
        if len(view.on_show) > 3:  # the totals have a row for each
            return {"spotlight": body}
        spotlight, below = body.split_horizontal(body.height - max(4, body.height // 4 + 1))
        return {"spotlight": spotlight, **_across(below, ["ladder", "log"])}
    beside = "arena" if view.arena else "spotlight" if view.ladder else ""
    if is_crowd(view) and focus == "hand" and not zoom:
        height = ladder_height(view, left.width, left.height - 5)
        ladder, log = left.split_horizontal(max(height, left.height // 2 + 2))
        hand, below = right.split_horizontal(min(ladder.height - 1, max(right.height - _BAND, 5)))
        return {"ladder": ladder, "log": log, "hand": hand, beside or "log": below}
    most = min(left.height // 2 + is_crowd(view) * 3, left.height - 4)
    ladder, hand = left.split_horizontal(ladder_height(view, left.width, most))
    if zoom:  # a prompt that points at a hex needs the arena more than the hand
        return {"ladder": ladder, "arena" if focus == "arena" else "hand": hand, zoom: right}
    if focus == "arena" and hand.height >= 14:
        return {"ladder": ladder, **_down(hand, ["hand", "spotlight"]), "arena": right}
    if focus != "hand":
        return {"ladder": ladder, "hand": hand, focus: right}
    return {"ladder": ladder, "hand": hand, **_down(right, [beside, "log"] if beside else ["log"])}


def _halves(body: Region, view: TableView, *, for_the_map: bool) -> tuple[Region, Region]:
    """The right one has an odd cell more, which hexes need, and can grow to hold the whole map."""
    right = body.width // 2 + 1
    if view.arena and for_the_map:
        right = max(right, min(natural_size(view.arena).width + 1, body.width - _LEAST_LEFT))
    return body.split_vertical(body.width - right)


def _across(region: Region, names: list[str]) -> Plan:
    """One pane, or two side by side."""
    parts = region.split_vertical(region.width // 2) if names[1:] else [region]
    return dict(zip(names, parts, strict=True))


def _down(region: Region, names: list[str]) -> Plan:
    parts = region.split_horizontal((region.height + 1) // 2) if names[1:] else [region]
    return dict(zip(names, parts, strict=True))
