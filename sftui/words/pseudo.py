"""A made-up language. It brackets, accents and lengthens each phrase, so a bare one stands out."""

from string import ascii_letters

from sftui.words.message import PLACEHOLDER

_ACCENTS = str.maketrans(ascii_letters, "áƀçďéƒğĥíĵķľɱñóƥɋřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĽṀÑÓƤɊŘŠŤÚṼŴẊÝŽ")


class Pseudo:
    def gettext(self, message: str, /) -> str:
        pieces = PLACEHOLDER.split(message)  # text and placeholders, by turns
        if not (letters := sum(letter.isalpha() for text in pieces[::2] for letter in text)):
            return message
        pieces[::2] = (text.translate(_ACCENTS) for text in pieces[::2])
        pieces[1::2] = (f"{{{name}}}" for name in pieces[1::2])
        return f"⟦{''.join(pieces)}{'·' * (letters // 5)}⟧"

    def ngettext(self, one: str, many: str, n: int, /) -> str:
        return self.gettext(one if n == 1 else many)
