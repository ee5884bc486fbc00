"""The demo, between its bouts: what next, the choice of fighter, and the arcade ladder."""
