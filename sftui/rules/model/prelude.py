"""A character's life before the story, as answers to nine questions. All are optional (B37)."""

from msgspec import Struct

from sftui.rules.basics.names import key
from sftui.rules.model.sheet import Sheet
from sftui.words.message import Words, msg


class Topic(Struct, frozen=True):
    key: str
    """As in a sheet's `[prelude]`."""
    label: Words
    question: Words


TOPICS = (
    Topic("age", msg("Age"), msg("How old are you, and what have those years left on you?")),
    Topic("training", msg("First training"), msg("Where did you first learn to fight, and why?")),
    Topic("sensei", msg("Teacher"), msg("Who taught you, and how do things stand between you?")),
    Topic("circuit", msg("First bout"), msg("What led you to your first real bout?")),
    Topic("team", msg("Meeting the team"), msg("How did you meet the others, and why stay?")),
    Topic("home", msg("Home town"), msg("Where is home, and who is still there?")),
    Topic("life", msg("Ordinary life"), msg("What fills your days when nobody is fighting?")),
    Topic(
        "trouble", msg("Old trouble"), msg("When did you cross the underworld, and at what cost?")
    ),
    Topic("reason", msg("Reason to fight"), msg("What do you want so much that you fight for it?")),
)


def topics_of(sheet: Sheet) -> list[Topic]:
    """The nine, each under the key that this sheet spells it with, and then any of its own."""
    typed = {key(each): each for each in sheet.prelude}
    usual = [Topic(typed.pop(t.key, t.key), t.label, t.question) for t in TOPICS]
    labels = {each: each[:1].upper() + each[1:].replace("_", " ") for each in typed.values()}
    return usual + [Topic(each, label, label) for each, label in labels.items()]


def answers_of(sheet: Sheet) -> list[tuple[Topic, str]]:
    return [(topic, text) for topic in topics_of(sheet) if (text := sheet.prelude.get(topic.key))]
