"""A campaign written out for people: the log sheet, the story so far, and a message for the group chat."""
