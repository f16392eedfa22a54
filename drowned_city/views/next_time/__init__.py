"""What there is to do between two game nights, made from the log."""
