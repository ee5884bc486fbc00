"""What is worked out from the rules: so far, fighters made to order."""
