"""Adventures: ordinary Markdown files, which the program only ever reads."""
