"""The open session, which every activity at the table works on."""
