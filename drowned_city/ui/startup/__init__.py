"""Everything between the command and the first painted window."""
