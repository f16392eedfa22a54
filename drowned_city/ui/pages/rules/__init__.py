"""The searchable rules reference."""
