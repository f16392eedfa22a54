"""What can go wrong with saved data. After any of these, what was saved before is as it was."""

from pathlib import Path

from drowned_city.errors import UserError
from drowned_city.storage.records import Backup


class StorageError(UserError):
    """The disk is full, the folder is read-only, the database is locked, or the like. Trying again may work."""


class StaleWrite(UserError):
    """Someone else wrote first. Read again, then repeat the action."""


class UnknownCampaign(UserError):
    """No campaign has this id; it may have been deleted elsewhere."""


class UnstorableData(UserError):
    """What was handed over could not be read back as it is, so it is refused."""


class NewerDatabase(UserError):
    """A later release wrote this database."""


class DamagedDatabase(UserError):
    """The database cannot be trusted. `backup` is the newest good backup, to offer to `backups.recover`."""

    def __init__(self, message: str, folder: Path, backup: Backup | None) -> None:
        super().__init__(message)
        self.folder = folder
        self.backup = backup
