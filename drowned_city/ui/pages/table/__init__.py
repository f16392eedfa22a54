"""The table: the chaos bag or the dice, and everything else that a game in progress needs."""
