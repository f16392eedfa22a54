"""The one kind of error that is shown to a player as it stands."""


class UserError(Exception):
    """Something the player can put right. The message names the cause and needs no traceback."""


class NotAllowed(UserError):
    """The rules, or the state of the game, do not allow it. Nothing has gone wrong."""
