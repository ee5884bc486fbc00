"""Running a fight: its prompts, and the commands that work at any of them."""
