"""Records: sheets, maneuvers, the state, events, questions and answers."""
