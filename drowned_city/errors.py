"""The one kind of error that is shown to a player as it stands."""


class UserError(Exception):
    """Something the player can put right. The message names the cause and needs no traceback."""
