"""A paste that nothing asked for, which may be a character."""

from sftui.exchange.imports.stat_blocks.reading import read_characters
from sftui.store.disk.files import read_text
from sftui.tui.chronicle.keeper import Keeper
from sftui.tui.desk.importing import TEXT_SUFFIXES, is_file, path_in, with_new_lines
from sftui.tui.desk.pasting.into_a_fight import asks_for_a_fighter
from sftui.tui.desk.pasting.review import Review, review
from sftui.tui.kit.controller import Controller
from sftui.tui.kit.surroundings import chronicle_of


def take_characters(controller: Controller, text: str) -> bool:
    """From several lines, or a text file that is dropped in. False leaves it to the prompt."""
    prompt = controller.prompt
    is_free = not prompt.is_modal or asks_for_a_fighter(controller) or isinstance(prompt, Review)
    if not (is_free and isinstance(controller, Keeper) and controller.works("import")):
        return False
    text = with_new_lines(text)
    if "\n" not in text.strip():
        path = path_in(text)
        if path.suffix.lower() not in TEXT_SUFFIXES or not is_file(path):
            return False
        text = read_text(path).text
    characters = read_characters(text, controller.roster.packs.library())
    chronicle_of(controller)
    controller.need_for_keeps()
    if isinstance(prompt, Review):
        controller.dialogs.remove(prompt)  # it waits, as after Esc
    review(controller, characters)
    return True
