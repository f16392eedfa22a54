"""Everything that was entered, by chapter and date."""
