"""Special powers, in the turn and outside it."""
