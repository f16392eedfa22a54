"""Colours and drawings as plain data, for the window and the phones alike."""
