"""The table's prompt. A start loads only the kind that it needs."""

from sftui.tui.fight.prompts.idle import IdlePrompt
from sftui.tui.kit.controller import Prompt
from sftui.tui.table.table import Table


def prompt_for(table: Table) -> Prompt:
    if table.session.question is not None:
        from sftui.tui.shell.questions import prompt_of_the_question

        return prompt_of_the_question(table)
    if table.is_at_scene:
        from sftui.tui.scene.prompt import ScenePrompt

        return ScenePrompt(table)
    if table.fight.state.terms.rung is not None:
        from sftui.tui.demo.offer import Offer

        return Offer(table)
    return IdlePrompt(table)
