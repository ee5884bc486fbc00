"""An attack, from naming its target to landing it, and what stands in its way."""
