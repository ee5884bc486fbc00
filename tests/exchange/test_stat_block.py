"""A sheet as a stat block for a forum or a chat."""

from markdown_it import MarkdownIt

SHEET = """name = "Pike"
style = "boxing"
concept = "Ferry hand"
notes = "Left-handed.\\n- Owes Tock money."
weapon = "Combat Knife"
division = "Duelist"
health = 12
chi = 1
willpower = 7
glory = 2
temporary_glory = 4
rank = 3
maneuvers = ["Head Butt", "Ferry Hook"]
combos = ["Jab > Jab > Head Butt (dizzy)", "Block > Fierce"]
attributes = { strength = 4, dexterity = 3 }
abilities = { arena = 2, drive = 0, Juggling = 3 }
backgrounds = { arena = 1 }
techniques = { punch = 4 }
record.duelist = { wins = 9, losses = 1, knockouts = 2 }
"""
BLOCK = """Name: Pike
Rules: SF20
Style: Boxing
Concept: Ferry hand
Physical: Strength 4, Dexterity 3, Stamina 1
Social: Charisma 1, Manipulation 1, Appearance 1
Mental: Perception 1, Intelligence 1, Wits 1
Knowledges: Arena 2
Abilities: Juggling 3
Backgrounds: Arena 1
Techniques: Punch 4
Health 12, Chi 1, Willpower 7
Weapon: Combat Knife
Maneuvers: Head Butt, Ferry Hook
Combos: Jab > Jab > Head Butt (dizzy); Block > Fierce
Glory 2, temporary Glory 4, Rank 3
Division: Duelist
Record: Duelist 9 wins, 1 loss, 0 draws, 2 KOs
Notes: Left-handed.
Notes: - Owes Tock money."""


def markup_in(text):
    tokens = MarkdownIt().enable(["strikethrough", "table"]).parse(text)
    return {each.type for token in tokens for each in token.children or [token]}


def test_a_block_has_the_whole_sheet_and_no_markup(sftui, write):
    block = sftui.json("sheet", write("pike.toml", SHEET), "--block")["block"]
    assert block == BLOCK
    assert markup_in(block) == {"paragraph_open", "text", "softbreak", "paragraph_close"}


def test_words_that_a_chat_would_take_for_markup_are_fenced(sftui, write):
    path = write("pike.toml", SHEET.replace("Ferry hand", "*Ferry* hand ``` @everyone"))
    block = sftui.json("sheet", path, "--block")["block"]
    assert markup_in(block) == {"fence"} and "Concept: *Ferry* hand ``` @everyone" in block


def test_another_game_is_named_and_keeps_its_own_words(sftui):
    lines = sftui.json("sheet", "ansa", "--block")["block"].split("\n")
    assert "Rules: Rising Forces" in lines and "Mastered: Strong, Forward" in lines
    assert "Backgrounds: Lighthouse Keeper 4, Small Boats 2, Old Sea Songs 2" in lines
    assert "Health 11, Spirit 3, Stamina 4" in lines


def test_a_block_is_not_a_page(sftui, tmp_path):
    assert "not both" in sftui.refusal("sheet", "ansa", "--block", "--html", tmp_path / "a.html")
