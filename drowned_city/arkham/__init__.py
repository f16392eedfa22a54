"""The card game's own rules: investigators, weaknesses, the chaos bag and its odds."""
