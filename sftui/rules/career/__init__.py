"""What outlasts a fight: records and Rank, Renown, time, awards and tournaments."""
