"""What the command line does for a storyteller, from any screen: printing, importing, checking."""
