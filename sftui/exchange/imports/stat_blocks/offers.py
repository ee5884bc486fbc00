"""Lists that may be someone else's, or only a plan. They are offered, and not taken."""

from itertools import takewhile

from sftui.exchange.imports.stat_blocks.clauses import Clause
from sftui.exchange.imports.stat_blocks.combos import combo_in
from sftui.exchange.imports.stat_blocks.findings import Findings, quoted
from sftui.exchange.imports.stat_blocks.lexicon import Lexicon, is_understood
from sftui.exchange.imports.stat_blocks.result import Choice, Taken, left_out
from sftui.exchange.imports.stat_blocks.tokens import WIDE, Token, text_of
from sftui.rules.basics import limits
from sftui.words.message import msg


def lead_of(before: Clause | None, clause: Clause, found: Findings) -> list[Token]:
    """A heading with the words round it, if some are not understood: "Her master knows"."""
    if clause.label is None or clause.label.kind != "heading":
        return []
    is_led = before is not None and before.label is None and clause.head[0].gap < WIDE
    ahead = reversed(before.tokens) if before and is_led else iter(())
    words = [*takewhile(lambda token: token.is_word, ahead)][::-1]
    words = [word for word in words if found.taken.get(word.span) is not Taken.UNDERSTOOD]
    lead = [*words, *clause.head]
    return [] if all(map(is_understood, lead)) else lead


def is_hearsay(words: list[Token], lexicon: Lexicon) -> bool:
    """Whether talk leads up to maneuvers: "Ela também sabe Head Butt"."""
    lead = [*takewhile(lambda word: word.is_word and not lexicon.is_special(word), words)]
    is_talk = any(word.says("the") and not word.says("particle") for word in lead)
    has_one = len(lead) < len(words) and lexicon.is_special(words[len(lead)])
    return is_talk and has_one and not any(word.is_rating for word in words)


def offer(
    known: int, lead: list[Token], tokens: list[Token], lexicon: Lexicon, found: Findings
) -> None:
    """Takes back the facts after the first `known`, and makes them one choice of a doubt."""
    facts, found.facts[known:] = found.facts[known:], []
    if not facts:
        return
    written = [fact.text[: limits.NOTE] for fact in facts if fact.field == "combo"]
    combos = [combo_in(text, lexicon.library, ()) for text in written]
    combos = [c for c in combos if 2 <= len(c.steps) <= 3 and all(map(_fits, c.steps))]
    taken = Choice(
        msg("Put it on the sheet"),
        maneuvers=tuple(f.text for f in facts if f.field in ("maneuver", "fan_maneuver")),
        combos=tuple(combos),
        details={fact.field: fact.text for fact in reversed(facts) if fact.field == "weapon"},
    )
    found.mark(lead)
    whole = [*lead, *tokens] if lead and lead[0].span.line == tokens[0].span.line else tokens
    text = quoted(whole) if whole is not tokens or not lead else f"{text_of(lead)} {quoted(tokens)}"
    message = msg('Does this go on the sheet? "{text}"', text=text)
    found.doubt(message, whole, taken, left_out())


def _fits(step: str) -> bool:
    return 0 < len(step) <= limits.NAME
