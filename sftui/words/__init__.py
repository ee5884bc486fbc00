"""Text for people: phrases and their translations, styles, columns and ASCII."""
