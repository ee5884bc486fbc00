"""The screens. Prompts turn keys into answers, panes draw views, and no rule lives here."""
