"""Which maneuvers and weapons have been checked against the book.

The figures in this folder were worked out from the rules' text, not from the program.
"""

CHECKED = set()


def checks(*names):
    """Marks a test of what the book says about these."""
    CHECKED.update(names)
    return lambda test: test
