"""Finding the game's names among the words of a line, and telling a sentence from a list."""

from collections.abc import Sequence

from sftui.exchange.imports.stat_blocks.tokens import CELL, WIDE, Kind, Token, merged
from sftui.rules.basics.names import key
from sftui.rules.core.vocabulary import RATED, Vocabulary
from sftui.rules.model.maneuver import Maneuver

COUNTED = (*RATED, "record")
LABELS = ("heading", "header", "prose")
FIGURES = ("speed", "damage", "move")
_JOINTS = ("-", "/", "_", ".", "&", "‑")
_MOST_PARTS = 9


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.library = vocabulary, vocabulary.library
        self.ruleset = vocabulary.ruleset
        self._meanings = {
            key(name): vocabulary.meanings(name) for name, _ in vocabulary.spellings()
        }
        self._beginnings = {name[:end] for name in self._meanings for end in range(1, len(name))}

    def is_known(self, text: str) -> bool:
        return key(text) in self._meanings

    def named(self, tokens: Sequence[Token]) -> list[Token]:
        """Each name of the vocabulary as one token, with its meanings. The longest wins."""
        found, start = [], 0
        while start < len(tokens):
            end, name = self._longest(tokens, start)
            token = tokens[start]
            if end > start + 1:
                token = merged(Kind.WORD, list(tokens[start:end]), self._meanings[name])
            elif name:
                token.meanings = self._meanings[name]
            found.append(token)
            start = end
        return found

    def _longest(self, tokens: Sequence[Token], start: int) -> tuple[int, str]:
        best, spelt = (start + 1, ""), ""
        for place in range(start, min(start + _MOST_PARTS, len(tokens))):
            token = tokens[place]
            if not token.is_word:
                if spelt and token.text in _JOINTS and not token.gap:
                    continue
                break
            word = key(token.text)
            is_another_column = token.gap > WIDE and best[0] == place and word in self._meanings
            is_new_sentence = token.gap and tokens[place - 1].text == "."
            if spelt and (token.gap >= CELL or is_new_sentence or (is_another_column and best[1])):
                break
            spelt += word
            if spelt in self._meanings:
                best = place + 1, spelt
            if spelt not in self._beginnings:
                break
        return best

    def card(self, token: Token) -> Maneuver | None:
        meaning = token.meaning("maneuver")
        return self.library.maneuver(meaning.key) if meaning else None

    def is_special(self, token: Token) -> bool:
        card = self.card(token)
        return card is not None and card.is_learned


def is_small(token: Token) -> bool:
    is_a_trait = not token.text.islower() and token.meaning("trait")  # "For" is Força
    return not is_a_trait and token.says("the", "and", "of", "then", "or")


def is_understood(token: Token) -> bool:
    """Of a word that leads up to stats: "She also has" tells of nobody else, and "rival" may."""
    return not token.is_word or bool(token.meanings)


def is_style(token: Token) -> bool:
    return bool(token.meaning("style")) or token.says("brawling")


def is_link(token: Token) -> bool:
    """As between the steps of a combo."""
    return token.kind is Kind.ARROW or token.says("then")


def count_rated(tokens: Sequence[Token], *kinds: str) -> int:
    return sum(is_rated_at(tokens, place, *kinds) for place in range(len(tokens)))


def is_figure(token: Token) -> bool:
    """Whether it heads a line or a column of a maneuver's card."""
    return token.says(*FIGURES, "cost")


def is_rated_at(tokens: Sequence[Token], place: int, *kinds: str) -> bool:
    """Whether a name of these kinds stands here, with a rating after it."""
    if not tokens[place].meaning(*(kinds or COUNTED)):
        return False
    for token in tokens[place + 1 : place + 5]:
        if token.is_rating or (token.inside and token.inside[0].is_rating):
            return True
        if token.text in (",", ";") or (token.is_word and not token.says("permanent", "temporary")):
            return False
    return False


def is_sentence(tokens: Sequence[Token]) -> bool:
    """Prose has runs of ordinary words. A list is cut up by its ratings and separators."""
    run = longest = ordinary = small = ratings = 0
    for token in tokens:
        if token.is_word:
            is_ordinary = not token.meaning(*COUNTED, "maneuver") and not token.text.istitle()
            run = (0 if token.gap > WIDE else run) + is_ordinary
            longest, ordinary = max(longest, run), ordinary + is_ordinary
            small += is_ordinary and token.says("the", "hello")
        elif token.is_rating or token.text in (",", ";", ":", "/", "·") or token.kind is Kind.ARROW:
            run, ratings = 0, ratings + token.is_rating
    ends = bool(tokens) and tokens[-1].text[0] in '.!?…"”'
    if longest >= 4 and (small or ends or longest >= 6):
        return True
    if ends:
        return small > 0 and ordinary > ratings
    return 1 < small < ordinary and ordinary > 2 * ratings + 1
