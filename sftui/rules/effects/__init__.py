"""The named effects that packs can use: the verbs, and the rest by subject."""
