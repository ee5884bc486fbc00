"""The one narration of the event stream: the log pane, the replay and the exports all use it."""

from itertools import groupby

from sftui.rules.basics.composed_keys import bout_words, key_words
from sftui.rules.basics.names import key
from sftui.rules.basics.sums import looked_up
from sftui.rules.career.prizes import prize_words
from sftui.rules.model import events as ev
from sftui.rules.model.season import Season
from sftui.rules.model.state import Fighter
from sftui.session.telling.bouts import unfought
from sftui.session.telling.consequences import consequence_lines, is_consequence
from sftui.session.telling.phrases import (
    name_words,
    record_words,
    speed_words,
    title_words,
    together,
    verdict,
)
from sftui.words.homonyms import arena_text, fixture_text
from sftui.words.language import show
from sftui.words.message import Words, joined, keyword, listed, msg, named, plural
from sftui.words.styled import Line, styled

_ALL_SPEEDS = {
    "Speed": keyword("Speeds"),
    "Priority": keyword("Priorities"),
    "Initiative": keyword("Initiatives"),
}
"""By what each game calls one of them."""
_BOOKKEEPING = {
    ev.ActionEnded,
    ev.CardChosen,
    ev.CardShown,
    ev.LadderEnded,
    ev.Planned,
    ev.Recorded,
    ev.ThreatClosed,
    ev.TurnEnded,
}
"""Half of a session's events, and none has a line. To know them at once keeps a replay quick."""


def narrate(event: ev.Event, *, sums: bool = False) -> list[Line]:
    """The lines that tell of an event. Many events need none. `sums` spells out each pool."""
    if type(event) in _BOOKKEEPING:
        return []
    if is_consequence(event):
        return consequence_lines(event, sums=sums)
    if isinstance(event, ev.Reminded):
        heading = msg("Left to you, for {maneuver}:", maneuver=looked_up(event.maneuver))
        points = (f"  • {show(looked_up(reminder))}" for reminder in event.reminders)
        return [styled(heading, "warning"), *map(styled, points)]
    if isinstance(event, ev.Shown) and event.what == "aloud":
        return [[("┃ ", "accent"), (part, "")] for part in show(event.text).split("\n")]
    line = _of_a_turn(event) or _of_the_table(event) or _of_the_story(event)
    return [line] if line else []


def _of_a_turn(event: ev.Event) -> Line:
    match event:
        case ev.TurnBegan(turn):
            return styled(msg("Turn {turn}", turn=turn), "heading")
        case ev.SatOut(name, ""):
            return _does(msg("{name} plays no card", name=name))
        case ev.SatOut(name, why):
            return _does(
                msg("{name} is {condition}, and has no card", name=name, condition=named(why))
            )
        case ev.SpeedsAnnounced(speeds, word) if speeds:
            heading = named(_ALL_SPEEDS.get(word, word))
            return styled(joined(": ", [heading, speed_words(speeds)]), "muted")
        case ev.TieBroken(dice):
            rolls = [
                joined(" ", [together(list(names)), "-".join(map(str, faces))])
                for faces, names in groupby(dice, key=dice.__getitem__)
            ]
            return styled(msg("Tie dice: {rolls}", rolls=joined(", ", rolls)), "muted")
        case ev.ActionBegan(name, other) if other:
            return _does(msg("{name} interrupts {other}", name=name, other=other), "accent")
        case ev.ActionsDropped():
            return styled(
                msg("The rules have changed, so the actions under way are dropped."), "warning"
            )
        case ev.Moved(name, path):
            return _does(
                plural("{name} moves {n} hex", "{name} moves {n} hexes", len(path), name=name)
            )
        case ev.TargetNamed(name, target, card):
            return _plays(
                msg(
                    "{name}'s {card} targets {target}",
                    name=name_words(name),
                    card=key_words(card),
                    target=target,
                )
            )
        case ev.Threatened(name, target, card):
            return _plays(
                msg(
                    "{name}'s {card} comes at {target}",
                    name=name_words(name),
                    card=key_words(card),
                    target=target,
                )
            )
        case ev.Performed(name, card, False):
            return _plays(msg("{name} plays {card}", name=name, card=key_words(card)))
        case ev.Performed(name, card, resumed=True):
            return _plays(msg("{name}'s {card} goes ahead", name=name, card=key_words(card)))
        case ev.Aborted(name, card, speed, word):
            return _does(
                msg(
                    "{name} aborts to {card}, {figure} {speed}",
                    name=name,
                    card=key_words(card),
                    figure=named(word),
                    speed=speed,
                ),
                "accent",
            )
        case ev.Missed(name, card, why, reason):
            # Shown first, so that a name or a card within it takes no style.
            misses = show(joined(": ", [why, reason]))
            return _plays(
                msg("{name}'s {card} {misses}", name=name, card=key_words(card), misses=misses)
            )
    return []


def _of_the_table(event: ev.Event) -> Line:
    match event:
        case ev.FightBegan(terms, arena):
            where = arena_text(arena.name) if arena else ""
            return styled(joined(" · ", [title_words(terms.title), where]), "title")
        case ev.Joined(fighter):
            return _enters(fighter)
        case ev.FightEnded(result):
            return styled(verdict(result), "title")
        case ev.Ruled(text):
            return styled(msg("Ruling: {text}", text=text), "accent", text="")
        case ev.Warned(text):
            return styled(msg("Warning: {text}", text=text), "warning", text="")
        case ev.Figured(maneuver, typed) if key(typed) == key(maneuver.name):
            return styled(msg("{maneuver} gets its figures", maneuver=maneuver.name), "muted")
        case ev.Figured(maneuver, typed):
            told = msg("{typed} is our {maneuver}", typed=typed, maneuver=named(maneuver.name))
            return styled(told, "muted")
        case ev.Noted(text, True):
            return styled(msg("Note: {text}", text=text), "muted", text="")
        case ev.Noted(text):
            return styled(msg("Private note: {text}", text=text), "muted", text="")
        case ev.Renamed(name, to):
            return styled(msg("{old} is now called {name}", old=name, name=to), name="name")
        case ev.HidingChanged(name, False):
            return _does(msg("{name} appears", name=name), "accent")
        case ev.Arrived(name):
            return _does(msg("{name} arrives", name=name), "accent")
        case ev.MatchRecorded():
            return _does(_recorded(event))
        case ev.Branched(parent, where, True):
            return styled(
                msg("A what-if of {file}, from {where}", file=parent, where=where), "muted"
            )
        case ev.Branched(parent, where):
            return styled(
                msg("A branch of {file}, from {where}", file=parent, where=where), "muted"
            )
        case ev.TimePassed(text):
            return styled(text, "heading")
        case ev.SeasonPassed(_, season):
            return styled(_season_words(season), "muted")
        case ev.BoutDecided(title, winner, how):
            told = msg("{winner} wins", winner=winner) if winner else msg("a draw")
            return [
                (f"{show(bout_words(title))}: ", ""),
                (show(told), "name"),
                (f" ({show(looked_up(how))})", "muted"),
            ]
        case ev.GameRecorded(game) if game.why or (game.is_forfeit and not game.is_cleared):
            return [(f"{show(fixture_text(game.name))}: ", ""), (show(unfought(game)), "name")]
        case ev.GameRecorded(game) if game.is_cleared:
            bout = msg(
                "{tournament}, {one} vs {other}",
                tournament=fixture_text(game.name),
                one=game.sides[0],
                other=game.sides[1],
            )
            return [(f"{show(bout)}: ", ""), (show(msg("cleared")), "name")]
        case ev.TournamentWon(tournament, winner, _, prize) if prize_words(prize):
            won = msg(
                "{winner} wins {tournament}, and {prize}",
                winner=winner,
                tournament=fixture_text(tournament),
                prize=prize_words(prize),
            )
            return styled(won, "title")
        case ev.TournamentWon(tournament, winner):
            return styled(
                msg(
                    "{winner} wins {tournament}", winner=winner, tournament=fixture_text(tournament)
                ),
                "title",
            )
        case ev.Recalled(recap):
            return styled(msg("Last time: {recap}", recap=recap), "heading", recap="")
        case ev.NightClosed(recap):
            return styled(msg("The night ends. {recap}", recap=recap), "title", recap="")
        case ev.RollCalled(roll, words):
            return [
                (show(listed(map(name_words, roll.who))), "name"),
                (": ", ""),
                (show(words), "card"),
            ]
    return []


def _of_the_story(event: ev.Event) -> Line:
    match event:
        case ev.AdventureOpened(file, title) if file:
            return styled(msg("Adventure: {title}", title=title), "muted", title="")
        case ev.AdventureOpened():
            return styled(msg("The adventure is put away"), "muted")
        case ev.SceneBegan(title) | ev.Shown("title", title):
            return styled(msg("Scene: {title}", title=title), "title")
        case ev.SceneEntered(title):
            return styled(msg("On to {title}", title=title), "muted", title="heading")
        case ev.Shown("secret", text):
            return styled(msg("Revealed: {text}", text=text), "accent", text="")
        case ev.Shown("person", name):
            return _does(msg("The party meets {name}", name=name))
        case ev.PersonEntered(sheet):
            return _does(msg("{name} is in the scene", name=sheet.name), "muted")
        case ev.PersonLeft(name):
            return _does(msg("{name} leaves the scene", name=name), "muted")
        case ev.PersonKept(name):
            return _does(msg("{name} joins the chronicle", name=name), "muted")
    return []


def _enters(fighter: Fighter) -> Line:
    name = fighter.name
    if fighter.arrives:
        return _does(msg("{name} is due on turn {turn}", name=name, turn=fighter.arrives), "muted")
    if fighter.status == "aside":
        return _does(msg("{name} is here", name=name)) if fighter.party else []
    if fighter.side in (name, fighter.group):
        return _does(msg("{name} enters", name=name))
    return _does(msg("{name} enters for {side}", name=name, side=name_words(fighter.side)))


def _recorded(event: ev.MatchRecorded) -> Words:
    args = {
        "name": event.fighter,
        "result": record_words(event.record),
        "division": named(event.division.title()),
    }
    if event.new_rank:
        return msg(
            "{name} has {result} in {division}, and is now Rank {rank}", rank=event.new_rank, **args
        )
    return msg("{name} has {result} in {division}", **args)


def _does(words: Words, role: str = "") -> Line:
    return styled(words, role, name="name")


def _plays(words: Words) -> Line:
    return styled(words, name="name", card="card")


def _season_words(season: Season) -> Words:
    bouts = sum(len(held.bouts) for held in season.held)
    parts = (
        (len(season.held), plural("{n} tournament", "{n} tournaments", len(season.held))),
        (bouts, plural("{n} bout", "{n} bouts", bouts)),
        (season.newcomers, plural("{n} newcomer", "{n} newcomers", len(season.newcomers))),
    )
    if told := [words for some, words in parts if some]:
        return msg("On the circuit: {what}", what=listed(told))
    return msg("On the circuit: no tournaments")
