"""A character sheet."""

import re
from typing import Literal, get_args

from msgspec import Struct, structs

from sftui.rules.basics.errors import InputError
from sftui.rules.basics.names import key, match
from sftui.rules.model.teachers import Lesson, Teacher
from sftui.words.message import Words, joined, keyword, msg, named

Lists = dict[str, dict[str, int]]

PARTS = (keyword("player"), keyword("ally"), keyword("opponent"), keyword("extra"))
"""What someone is to the story."""
PLAYER, ALLY, OPPONENT, EXTRA = PARTS
ATTRIBUTES = 9
CASH = "cash"
"""A tally in every game, in dollars (B22). A sheet that has none does not show it."""
AwardKind = Literal["titles", "offers", "trophies", "scrolls", "studies"]
AWARDS: tuple[AwardKind, ...] = get_args(AwardKind)


class Combo(Struct, frozen=True, omit_defaults=True):
    """Two or three cards drilled in order (C34)."""

    steps: tuple[str, ...]
    dizzy: bool = False

    def __str__(self) -> str:
        return " > ".join(self.steps) + (" (dizzy)" if self.dizzy else "")


class TeamCombo(Struct, frozen=True, omit_defaults=True):
    """A card for each member: all in one turn, or if it is `extended`, one a turn (C37)."""

    parts: tuple[tuple[str, str], ...]
    """Each member's name, and their card."""
    extended: bool = False

    def __str__(self) -> str:
        joint = " > " if self.extended else " + "
        return joint.join(f"{member}: {card}" for member, card in self.parts)

    @property
    def identity(self) -> tuple[object, ...]:
        """The same on every member's sheet, however each has spelt it."""
        parts = [(key(member), key(card)) for member, card in self.parts]
        return self.extended, *(parts if self.extended else sorted(parts))


class Purchase(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A line of the ledger: a dot, a maneuver, a combo, or making a combo a dizzy one."""

    kind: Literal["rating", "maneuver", "combo", "dizzy"]
    what: str
    cost: int
    to: int = 0
    taught: bool = False


class Record(Struct, frozen=True, omit_defaults=True):
    """Matches fought in one division."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    knockouts: int = 0

    @property
    def matches(self) -> int:
        return self.wins + self.losses + self.draws

    def __add__(self, more: "Record") -> "Record":
        return Record(*map(sum, zip(structs.astuple(self), structs.astuple(more), strict=True)))


class RankedBout(Struct, frozen=True):
    result: Literal["win", "loss", "draw"]
    against: int
    """The opponent's Rank."""


class Standing(Struct, frozen=True):
    """A Rank in one division, in a game where it follows the last few fights at it."""

    rank: int
    bouts: tuple[RankedBout, ...] = ()


class Award(Struct, frozen=True):
    """A title or the offer of one (B34), or a prize that is not a purse (B32)."""

    kind: AwardKind
    """The field of the sheet that keeps it."""
    what: str


class Gains(Struct, frozen=True, omit_defaults=True):
    """What a fighter has earned in a session, and their sheet file does not have yet."""

    tallies: dict[str, int] = {}
    records: dict[str, Record] = {}
    standings: dict[str, Standing] = {}
    """As they now are, and not a difference."""
    ripening: tuple[str, ...] | None = None
    lists: dict[str, dict[str, int]] = {}
    """Points to add to entries of the sheet's lists."""
    awards: tuple[Award, ...] = ()


class Change(Struct, frozen=True, omit_defaults=True):
    """What a session has done to one fighter since it last wrote back."""

    id: str
    """Only for a fighter of format 1, whose sheet may have had all of it under this one id."""
    fighter: str
    source: str
    gains: Gains = Gains()
    spent: dict[str, int] = {}


class Sheet(Struct, frozen=True, omit_defaults=True):
    """Ratings are keyed maps, because each ruleset declares its own."""

    name: str
    ruleset: str = "sf20"
    style: str = ""
    traits: dict[str, int] = {}
    pools: dict[str, int] = {}
    """Permanent ratings of what is spent and lost: Health, Chi, Willpower."""
    tallies: dict[str, int] = {}
    """What play earns: Renown, Rank and experience."""
    maneuvers: tuple[str, ...] = ()
    """In the order learned. One that no pack defines stays here, and has no card."""
    combos: tuple[Combo, ...] = ()
    team_combos: tuple[TeamCombo, ...] = ()
    lists: dict[str, dict[str, int]] = {}
    """The entries of each list that the ruleset names, such as merits, with their points."""
    details: dict[str, str] = {}
    """Prose: the player, the concept, notes."""
    ledger: tuple[Purchase, ...] = ()
    records: dict[str, Record] = {}
    standings: dict[str, Standing] = {}
    """Both are by division."""
    spent: dict[str, int] = {}
    """How far each pool and track stood from its rested level when the last night closed."""
    ripening: tuple[str, ...] = ()
    """The kinds of Renown that ended the last story at 10 points or more."""
    applied: tuple[str, ...] = ()
    """The id of each result that the ledger has written here."""
    draft: bool = False
    """Still being created."""
    guest: bool = False
    """The real sheet is on paper, and the program knows only Stamina and Health."""
    id: str = ""
    """Whose sheet it is, whatever the character or the file comes to be called."""
    also: tuple[str, ...] = ()
    """Earlier names, which links and notes may still use."""
    dice: int = 0
    """The one pool of someone who has no stats: "a good bookmaker" has 6."""
    retired: bool = False
    prelude: dict[str, str] = {}
    """The answers about life before the story, by topic (B37)."""
    trait_groups: dict[str, str] = {}
    """The group, such as Talents, of each Trait of the table's own that is in one."""
    rival: bool = False
    """On the circuit: they fight, train and retire while the party is elsewhere."""
    pinned: bool = False
    """A rival whom the circuit leaves as they are."""
    titles: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    """Titles that have been earned, and are the storyteller's to grant."""
    trophies: tuple[str, ...] = ()
    scrolls: tuple[str, ...] = ()
    """Each names the maneuver that it teaches."""
    studies: tuple[str, ...] = ()
    """Each names a master who owes one teaching roll."""
    teachers: tuple[Teacher, ...] = ()
    lessons: tuple[Lesson, ...] = ()

    @property
    def part(self) -> str:
        """One of `PARTS`. With none given, a foe's role tells, or having a line and no stats."""
        if typed := self.details.get("part"):
            return match(typed, PARTS) or EXTRA
        if self.rival or key(self.details.get("role", "")) in ("opponent", "animal"):
            return OPPONENT
        is_a_players = self.has_stats or self.draft or "player" in self.details
        return EXTRA if (self.line or self.dice) and not is_a_players else PLAYER

    @property
    def is_played(self) -> bool:
        """Whether it is a player's character who has not retired."""
        return self.part == PLAYER and not self.retired

    @property
    def whole_record(self) -> Record:
        """In all divisions."""
        return sum(self.records.values(), Record())

    @property
    def line(self) -> str:
        """Who they are, in a few words."""
        return " ".join(self.details.get("concept", "").split())

    @property
    def has_stats(self) -> bool:
        """A file with only a name and a line reads as 1 in each Attribute, and nothing else."""
        return bool(self.style or self.maneuvers or self.guest) or (
            max(self.traits.values(), default=0) > 1 or len(self.traits) > ATTRIBUTES
        )

    @property
    def needs_stats(self) -> bool:
        """Before they fight. A player's character is taken as the sheet stands."""
        return not self.has_stats and self.part != PLAYER

    def described(self, **details: str) -> "Sheet":
        """With these details. One that is empty is taken off."""
        kept = {name: text for name, text in (self.details | details).items() if text}
        return structs.replace(self, details=kept)

    def with_stats(self, stats: "Sheet") -> "Sheet":
        """The same person, with the other sheet's game, Traits and maneuvers."""
        fields = ["ruleset", "style", "traits", "trait_groups", "pools"]
        fields += ["maneuvers", "combos", "lists"]
        return structs.replace(
            self,
            **{field: getattr(stats, field) for field in fields},
            tallies=stats.tallies | self.tallies,
            details=stats.details | self.details | {"part": self.part},
        )

    def renamed(self, name: str) -> "Sheet":
        """The old name becomes an earlier one."""
        also = tuple(each for each in (*self.also, self.name) if key(each) != key(name))
        return structs.replace(self.with_partner_renamed(self.name, name), name=name, also=also)

    def with_partner_renamed(self, old: str, new: str) -> "Sheet":
        """A team combo names its members, and a pupil their teachers."""
        combos = tuple(
            TeamCombo(
                tuple((new if key(who) == key(old) else who, card) for who, card in combo.parts),
                combo.extended,
            )
            for combo in self.team_combos
        )
        teachers = tuple(
            structs.replace(each, name=new) if key(each.name) == key(old) else each
            for each in self.teachers
        )
        return structs.replace(self, team_combos=combos, teachers=teachers)

    def with_award(self, award: Award) -> "Sheet":
        """A title is held once, however often it is granted, and takes the place of its offer."""
        held = getattr(self, award.kind)
        if award.kind in ("titles", "offers") and match(award.what, (*held, *self.titles)):
            return self
        sheet = self.without_award(Award("offers", award.what)) if award.kind == "titles" else self
        return structs.replace(sheet, **{award.kind: (*held, award.what)})

    def without_award(self, award: Award) -> "Sheet":
        held = list(getattr(self, award.kind))
        if found := match(award.what, held):
            held.remove(found)
        return structs.replace(self, **{award.kind: tuple(held)})

    def copied(self, name: str) -> "Sheet":
        """Someone else with the same stats, and none of this one's past."""
        past = ["id", "also", "retired", "prelude", "team_combos", "records", "standings"]
        past += ["spent", "ripening", "applied", "rival", "pinned", "lessons", *AWARDS]
        blank = Sheet(name)
        return structs.replace(self, name=name, **{each: getattr(blank, each) for each in past})

    def rating(self, trait: str) -> int:
        return self.traits.get(trait, 0)

    def entries(self, kind: str) -> dict[str, int]:
        return self.lists.get(kind, {})


def added_to(lists: Lists, more: Lists) -> Lists:
    """Lists with further points on some of their entries."""
    summed = dict(lists)
    for kind, entries in more.items():
        had = lists.get(kind, {})
        summed[kind] = had | {name: had.get(name, 0) + by for name, by in entries.items()}
    return summed


_DIZZY = re.compile(r"(?:[(\[]\s*dizzy(?: combo)?\s*[)\]]|[\s,]dizzy)$", re.IGNORECASE)
_THEN = re.compile(r"[-–—=]?>|→|\bto\b", re.IGNORECASE)
_ARROW = re.compile(r"[-–—=]?>|→")
_AND = re.compile(r"\+(?=[^+]*:)")  # not the one in "Jump + Fierce"


def parse_combo(text: str) -> Combo:
    """A combo as typed, "Jab -> Fierce (dizzy)". Its steps are not looked up."""
    chain, dizzy = _DIZZY.subn("", " ".join(text.split()))
    steps = tuple(step.strip(" ,") for step in _THEN.split(chain))
    if not 2 <= len(steps) <= 3 or not all(steps):
        raise InputError(
            msg(
                '"{typed}" is not a combo: write two or three cards, as "Jab > Fierce".', typed=text
            )
        )
    return Combo(steps, bool(dizzy))


def parse_team_combo(text: str) -> TeamCombo:
    """As typed: "Ana: Jab + Bo: Fierce" at once, or "Ana: Jab > Bo: Fierce" a turn apart."""
    extended = bool(_ARROW.search(text))
    steps = (_ARROW if extended else _AND).split(" ".join(text.split()))
    parts = [tuple(word.strip() for word in step.split(":")) for step in steps]
    members = {key(part[0]) for part in parts}
    if not 2 <= len(parts) == len(members) or not all(len(p) == 2 and all(p) for p in parts):
        raise InputError(
            msg(
                '"{typed}" is not a team combo: give each member one card, as '
                '"Ana: Jab + Bo: Fierce" for an instant one or "Ana: Jab > Bo: Fierce" '
                "for an extended one.",
                typed=text,
            )
        )
    return TeamCombo(tuple((part[0], part[1]) for part in parts), extended)


def combo_words(combo: Combo | TeamCombo) -> Words:
    if isinstance(combo, TeamCombo):
        parts = (joined(": ", [member, named(card)]) for member, card in combo.parts)
        return joined(" > " if combo.extended else " + ", parts)
    steps = joined(" > ", map(named, combo.steps))
    return msg("{combo} (dizzy)", combo=steps) if combo.dizzy else steps
