"""The map at the table."""
