"""The late correction: changing an earlier answer of the fight, and keeping the rest."""
