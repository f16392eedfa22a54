"""The table as plain data with no spoilers, in the reader's language. `dataclasses.asdict` makes any of it JSON.

`phone` is the investigator whose phone is looking, or None for the window. `whole.table_view` gives every part.
"""
