"""A blow, at any size: the two cards, the dice, the Health lost and the call.

In a low pane, the cards have it all until the dice are thrown. From then on each part has its
rows, so that nothing shifts as the blow plays out.
"""

from textual.geometry import Size

from sftui.rules.basics.composed_keys import key_words
from sftui.rules.model.questions import purpose_words
from sftui.rules.views.table_view import FighterView, TableView
from sftui.session.telling.blows import Blow, Call, Played, Wound
from sftui.session.telling.narration import narrate
from sftui.tui.kit.projector import Frame
from sftui.tui.panes import gauges, playing_cards
from sftui.tui.panes.poster import Block, beside, blank, boxed, headline, spaced
from sftui.words.columns import clip, fit, flow, width_of
from sftui.words.language import show
from sftui.words.large_type import PLAIN
from sftui.words.message import joined, msg, named
from sftui.words.styled import Line, styled

_ROOM_FOR_A_VERB = 56
_ROOM_FOR_THE_LOSS = 10
_LOW = 14
"""In fewer rows than these, only the call is in large type."""


def blow_lines(
    size: Size, blow: Blow, view: TableView, frame: Frame | None = None, *, is_ascii: bool
) -> Block:
    """With no `frame` it is at rest, and tells the whole of it."""
    width, height = size
    kind, progress = (frame.beat.kind, frame.progress) if frame else ("", 1.0)
    card_rows, dice_rows, wound_rows, call_rows, why_rows = _rows(height)
    is_only_cards = not (blow.rolls or blow.has_landed)
    if is_only_cards and height < _LOW:
        card_rows = max(card_rows, min(height - 4, 9))
    turned = min(1.0, progress * 2) if kind == "cards" else 1
    blocks = [_cards(Size(width, card_rows), blow, view, turned, is_ascii)]
    thrown = progress if kind == "dice" else 1
    room = Size(width, dice_rows)
    dice = blow.rolls and playing_cards.dice(blow.rolls[-1], room, thrown=thrown, is_ascii=is_ascii)
    wound = _harm(Size(width, wound_rows), blow, view, frame, is_ascii)
    calls = _calls(Size(width, call_rows), blow.calls, frame, is_ascii)
    if calls and height < 4:  # the call takes the row of the dice
        return spaced([*blocks, calls, wound], size)
    why = _why(blow, width)
    if why and why_rows > 2:
        why.insert(0, [])
    if frame is None or is_only_cards:  # what there is closes up
        why = why[: max(0, height - len(blocks[0]) - len(dice or []) - len(wound) - len(calls))]
        return spaced([*blocks, dice or [], wound, [*calls, *why]], size)
    why = why[:why_rows]
    upshot = [*boxed(calls, width, call_rows), *why, *blank(why_rows - len(why))]
    return spaced(
        [*blocks, boxed(dice or [], *room), boxed(wound, width, wound_rows), upshot], size
    )


def call_lines(size: Size, call: Call, progress: float = 1, *, is_ascii: bool) -> Block:
    """It arrives with a flash."""
    role = "name" if progress < 0.12 else call.tone
    return headline(show(call.words), size.width - 2, size.height, is_ascii=is_ascii).lines(role)


def _rows(height: int) -> tuple[int, int, int, int, int]:
    """For the cards, the dice, the wound, the call and the reasons."""
    if height < 6:
        return 1, 1, 1, 1, height - 4 if height > 4 else 0
    if height < 10:
        return 3, 1, 1, 1, height - 6
    if height < _LOW:
        return 3, 1, 1, 3 if height < 12 else 4, 2
    if height < 17:
        return 3, 3, 3, 3 if height < 15 else 4, 2
    if height < 21:
        return 3 if height < 19 else 5, 3, 5, 4, 2
    if height < 36:
        dice = 3 if height < 24 else 5 if height < 27 else 6
        return 7, dice, 5 if height < 28 else 7, 4 if height < 25 else 5 if height < 33 else 7, 2
    cards = min(height // 4, 14)
    return cards, 7, 7, height - cards - 17 - 2 * (height // 16), 3


def _cards(size: Size, blow: Blow, view: TableView, turned: float, is_ascii: bool) -> Block:
    attacker, defender = blow.attacker, blow.defender
    pair = [each for each in (attacker, defender) if each]
    if size.height < 3:
        return [_in_a_line(pair, view)]
    is_roomy = size.width >= _ROOM_FOR_A_VERB
    gap = max(16, size.width // 8) if is_roomy else 3
    each = Size(min((size.width - gap) // 2, max(22, 10 * size.height)) // 2 * 2, size.height)
    type_size = playing_cards.type_size_for(pair, each, is_ascii=is_ascii)
    if type_size == PLAIN and size.height > 5:  # a large card would be all but empty
        each = Size(min(each.width, 34), 5)
    cards = [
        playing_cards.card(
            played,
            view,
            each,
            turned=turned if played is attacker else 1,
            type_size=type_size,
            is_ascii=is_ascii,
        )
        for played in pair
    ]
    if not (attacker and defender):
        return cards[0] if cards else []
    is_leftward = _colour(view, attacker.name) > _colour(view, defender.name)
    verb = styled(msg("interrupts"), "accent") if blow.interrupts else styled(msg("attacks"))
    between = [*verb, (" →", "title")] if is_roomy else [("→", "title")]
    if is_leftward:
        between = [("← ", "title"), *verb] if is_roomy else [("←", "title")]
        cards.reverse()
    return beside((cards[0], each.width), ([between], gap), (cards[1], each.width))


def _in_a_line(pair: list[Played], view: TableView) -> Line:
    line: Line = []
    for played in pair:
        line += [(" → ", "title")] if line else []
        line.append((f" {played.name} ", playing_cards.badge(view, played.name)))
        line += (
            [(f" {show(key_words(played.card))}", "card")] if played.card and not line[1:] else []
        )
    return line


def _colour(view: TableView, name: str) -> int:
    return view.fighters[name].colour if name in view.fighters else 0


def _harm(size: Size, blow: Blow, view: TableView, frame: Frame | None, is_ascii: bool) -> Block:
    """The defender's Health, and beside it the damage in large type if there is room."""
    aside = min(size.width // 3, 5 * size.height) if size.height > 1 and size.width > 44 else 0
    width, figure = size.width - aside, list[Line]()
    if wound := blow.wound:
        line = _wound(wound, frame.trail(wound.name) if frame else wound.whole, width)
        loss = headline(f"−{sum(wound.hits)}", aside - 1, size.height, is_ascii=is_ascii)
        figure = loss.lines("danger") if loss.size != PLAIN and any(wound.hits) else []
    elif blow.is_attack and blow.defender and blow.defender.name in view.fighters:
        line = _unhurt(view, view.fighters[blow.defender.name], width)
    else:
        return []
    if not (aside and (figure or frame)):
        return [line]
    return beside(([line], min(width, width_of(line) + 2)), (figure, aside))


def _wound(wound: Wound, trail: float | None, width: int) -> Line:
    loss = " ".join(f"−{hit}" for hit in wound.hits if hit)
    told: Line = [(loss, "danger")] if loss else [("−0", "muted")]
    return _health(wound.name, wound.after, trail, [*told, (f"  {show(wound.left)}", "")], width)


def _unhurt(view: TableView, fighter: FighterView, width: int) -> Line:
    """The Health that a blow has yet to reach."""
    tracks = gauges.tracks(view, fighter)
    points = f"{sum(left for left, _ in tracks)}/{sum(full for _, full in tracks)}"
    left = points if tracks else show(named(fighter.word))
    return _health(fighter.name, fighter.vigour, None, [(f"    {left}", "muted")], width)


def _health(name: str, level: float | None, trail: float | None, told: Line, width: int) -> Line:
    label: Line = [(f"{clip(name, width // 3)} ", "name")]
    after = max(width_of(told), _ROOM_FOR_THE_LOSS)
    room = min(width - width_of(label) - after - 3, max(24, width // 2))
    if level is None or room < 4:
        return [*label, *told]
    return [*label, *draining(level, trail, room), (" ", ""), *fit(told, after)]


def draining(level: float, trail: float | None, width: int) -> Line:
    """A Health bar, with what has just been lost trailing behind it."""
    (full, role), _ = gauges.bar(level, width, "█", "░")
    lost = len(gauges.bar(trail, width)[0][0]) - len(full) if trail and trail > level else 0
    return [(full, role), ("▒" * lost, "danger"), ("░" * (width - len(full) - lost), "faint")]


def _calls(size: Size, calls: tuple[Call, ...], frame: Frame | None, is_ascii: bool) -> Block:
    """The last is in large type, with the rest before it if there is a row for them."""
    if not calls:
        return []
    progress = frame.progress if frame and frame.beat.kind == "call" else 1
    rows = min(size.height, 14)
    last = call_lines(Size(size.width, rows), calls[-1], progress, is_ascii=is_ascii)
    if len(last) > 1 and (frame or len(calls) == 1):
        return last
    every: Line = []
    for call in calls if len(last) == 1 else calls[:-1]:
        every += [(" · " if every else "", "faint"), (show(call.words), call.tone)]
    return [every] if len(last) == 1 else [every, *last] if len(last) < size.height else last


def _why(blow: Blow, width: int) -> Block:
    """The log's own reasons, after the scores of a hit that took several rolls."""
    lines: Block = []
    if len(blow.rolls) > 1:
        scores = (joined(" ", [purpose_words(r.purpose), str(r.successes)]) for r in blow.rolls)
        lines.append(styled(joined(", ", scores), "muted"))
    for event in blow.upshot:
        for (first, role), *rest in narrate(event):
            lines += flow([(first.lstrip(), role), *rest], width - 2)
    return lines
