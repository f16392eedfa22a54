"""The ways in which a database file can be damaged."""

from enum import Enum

from drowned_city.text import tr, tr_later


class Fault(Enum):
    """Each is told in two sentences: one for the live database, and one for a backup."""

    MISSING = tr_later("The database {file} is missing."), tr_later("The backup {file} is missing.")
    EMPTY = tr_later("The database {file} is an empty file."), tr_later("The backup {file} is an empty file.")
    FOREIGN = (
        tr_later("The database {file} is not a Drowned City database."),
        tr_later("The backup {file} is not a Drowned City database."),
    )
    CORRUPT = tr_later("The database {file} is corrupt."), tr_later("The backup {file} is corrupt.")
    CUT_SHORT = tr_later("The database {file} is cut short."), tr_later("The backup {file} is cut short.")
    MALFORMED = (
        tr_later("The database {file} is corrupt or cut short."),
        tr_later("The backup {file} is corrupt or cut short."),
    )
    NO_DATABASE = (
        tr_later("The database {file} is corrupt, or is not a database."),
        tr_later("The backup {file} is corrupt, or is not a database."),
    )
    LOST_TABLES = (
        tr_later("The database {file} has lost some of its tables."),
        tr_later("The backup {file} has lost some of its tables."),
    )
    LOST_CAMPAIGN = (
        tr_later("The database {file} holds records that have lost their campaign."),
        tr_later("The backup {file} holds records that have lost their campaign."),
    )
    LOST_HISTORY = (
        tr_later("The database {file} has lost part of a campaign's history."),
        tr_later("The backup {file} has lost part of a campaign's history."),
    )
    LOST_LOG = (
        tr_later("The database {file} has lost a campaign's log."),
        tr_later("The backup {file} has lost a campaign's log."),
    )
    UNREADABLE = (
        tr_later("The database {file} holds a record that cannot be read."),
        tr_later("The backup {file} holds a record that cannot be read."),
    )

    def of_database(self, file: object) -> str:
        return tr(self.value[0]).format(file=file)

    def of_backup(self, file: object) -> str:
        return tr(self.value[1]).format(file=file)


class Damage(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault
