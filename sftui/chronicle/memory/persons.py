"""Who is who across the sessions: by id where there is one, as in the ledger, and else by name."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from sftui.chronicle.books import Books
from sftui.chronicle.claims import Owner
from sftui.chronicle.memory.moments import Circuit, Face
from sftui.chronicle.memory.nights import Night
from sftui.chronicle.memory.query import folded
from sftui.rules.basics.names import key


class Person(Struct, eq=False):
    name: str
    """On their sheet, or else as the sessions last knew them."""
    path: Path | None = None
    """Their sheet's file. The players are never told of it."""
    id: str = ""
    parts: dict[Night, dict[str, Face]] = {}
    """Their names in each session. A group of thugs has several."""

    @property
    def names(self) -> list[str]:
        """Those that they have gone by at the table."""
        faces = (each for part in self.parts.values() for each in part.items())
        return list(dict.fromkeys(face.group or name for name, face in faces))

    @property
    def is_one_of_a_group(self) -> bool:
        faces = [face for part in self.parts.values() for face in part.values()]
        return bool(faces) and all(face.group and face.group != self.name for face in faces)


class Persons:
    """For the players, only the party is followed by id: a new name may be a secret, or a mask."""

    def __init__(
        self, nights: Sequence[Night], books: Books, characters: Path, *, is_public: bool
    ) -> None:
        self._books, self._is_public = books, is_public
        self._shelf = books.shelf(characters, "sheet")
        self._with_ids: dict[Path | str, Person] = {}
        self._found: dict[object, Person] = {}
        self._named: dict[str, Person] = {}
        self._in: dict[tuple[Night, str], Person] = {}
        faces = [(night, *each) for night in nights for each in night.moments.faces.items()]
        for night, name, face in faces:
            if person := self._by_id(night, name, face):
                self._in[night, name] = self._named[key(name)] = person
                person.name = name
        self._take_names_from_files()
        self._holders = {each.id: each for each in reversed(self._with_ids.values()) if each.id}
        self.nights = nights
        self.with_seasons = {n for n in nights if any(isinstance(m, Circuit) for m in n.counted)}
        for night, name, face in faces:
            person = self._in.setdefault((night, name), self._by_name(name))
            person.parts.setdefault(night, {})[name] = face
            if face.group:
                self._by_name(face.group).parts.setdefault(night, {})[name] = face

    def everyone(self) -> list[Person]:
        return list(dict.fromkeys([*self._named.values(), *self._with_ids.values()]))

    def named(self, name: str, character: str = "") -> Person | None:
        """By a name that they have or have had. `character` is an id, to tell namesakes apart."""
        holders = [each for each in self._with_ids.values() if character and each.id == character]
        namesakes = [each for each in holders if key(each.name) == key(name)]
        return next(iter(namesakes or holders), None) or self._named.get(key(name))

    def called(self, typed: str) -> Person | None:
        """Whoever has that name, or else alone has it as a part of theirs: "Zilda"."""
        if (person := self.named(typed)) or not (words := {*folded(typed).split()}):
            return person
        alike = [each for each in self.everyone() if words <= {*folded(each.name).split()}]
        return alike[0] if len(alike) == 1 else None

    def with_id(self, character: str, name: str) -> Person:
        """Someone of a season. `name` is for one whose sheet is gone."""
        return self._holders.setdefault(character, Person(name, id=character))

    def at(self, night: Night, name: str) -> Person:
        return self._in[night, name]

    def _by_id(self, night: Night, name: str, face: Face) -> Person | None:
        claims = night.listed.claims
        if self._is_public and not face.is_known:
            return None
        asked: object
        if name in claims.owner_ids:
            account = self._books.account_of(claims.owners[claims.owner_ids[name]], night.listed)
            owner, asked = account.owner, (account.owner.id, account.folder)
        elif face.id:
            account, owner, asked = None, Owner(face.id, name, ""), (face.id, name)
        else:
            return None
        if asked not in self._found:
            search = self._books.search(account) if account else self._shelf.search(owner)
            path = search.found.path if search.found else next(iter(search.rivals), None)
            if path is None and owner.had_no_id:
                return None
            person = Person(name, id=owner.id)
            self._found[asked] = self._with_ids.setdefault(path or owner.id, person)
        return self._found[asked]

    def _take_names_from_files(self) -> None:
        """A name that a sheet has now comes before one that another had once."""
        labels = [label for label in self._shelf.labels.values() if label.name]
        played = set(self._with_ids)
        labels.sort(key=lambda label: label.path in played)  # so that a spare copy gives way
        if self._is_public:
            party = (label for label in labels if label.path in played)
            self._named |= {key(label.name): self._with_ids[label.path] for label in party}
            return
        for label in labels:
            person = self._with_ids.setdefault(label.path, Person(label.name))
            person.name, person.path, person.id = label.name, label.path, label.id
            self._named |= dict.fromkeys(map(key, label.also), person)
        self._named |= {key(label.name): self._with_ids[label.path] for label in labels}

    def _by_name(self, name: str) -> Person:
        return self._named.setdefault(key(name), Person(name))
