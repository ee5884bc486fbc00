"""What spans sessions: the ledger, who is who, tournaments, and checking it all."""
