"""The seams of the turn: the fight, its cards, and what effects and rulesets plug into."""
