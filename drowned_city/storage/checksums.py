"""A checksum over all that is stored. Triggers keep it in every write, and every read is held against it.

It is a sum over rows, so a row that is lost, doubled or stale shows like one that has changed. A write adds only the
difference that it makes, so it never hides damage that was there before.
"""

import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from sqlmodel import Integer, Session, String, Table, bindparam, col, func, insert, literal_column, select

from drowned_city.storage.damage import Damage, DamageKind
from drowned_city.storage.tables import CONTENTS, FORMAT, CampaignRow, ChecksumRow, Row, sql_table

_OF_SCHEMA = "schema"
_FIRST_CHECKED_FORMAT = 3


def _crc(table: Table, row: str) -> str:
    values = " || ',' || ".join(f'quote({row}."{column.name}")' for column in table.columns)
    return f"crc32(CAST({values} AS BLOB))"


def _scope(table: Table, row: str) -> tuple[str, str]:
    """The campaign and the game that a row is counted under."""
    campaign = "campaign_id" if "campaign_id" in table.columns else "id"
    return f"coalesce({row}.{campaign}, '')", f"{row}.game" if "game" in table.columns else "''"


def keep_checksums(driver: sqlite3.Connection) -> None:
    """The triggers belong to this connection, so what another program changes in the file shows as damage."""
    for table in map(sql_table, CONTENTS):
        added, removed = (
            f"INSERT INTO checksum VALUES ('{table}', {', '.join(_scope(table, row))}, {sign}{_crc(table, row)}) "
            "ON CONFLICT (subject, campaign_id, game) DO UPDATE SET total = total + excluded.total;"
            for row, sign in (("NEW", ""), ("OLD", "-"))
        )
        for event, body in (("INSERT", added), ("DELETE", removed), ("UPDATE", removed + added)):
            driver.execute(f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} BEGIN {body} END")


def _schema_total(driver: sqlite3.Connection) -> int:
    """The format counts too, so that a later one with the same tables is told from a damaged header."""
    ours = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE sql NOTNULL AND name NOT GLOB 'sqlite_*'"
    return sum(zlib.crc32(definition) for (definition,) in driver.execute(ours)) + FORMAT - _FIRST_CHECKED_FORMAT


def record_schema(driver: sqlite3.Connection, sql: Session) -> None:
    sql.exec(insert(ChecksumRow).values(subject=_OF_SCHEMA, campaign_id="", game="", total=_schema_total(driver)))


def schema_matches(driver: sqlite3.Connection) -> bool:
    """In plain SQL, as no table can be trusted before this."""
    stored = driver.execute("SELECT total FROM checksum WHERE subject = ?", (_OF_SCHEMA,)).fetchall()
    return stored == [(_schema_total(driver),)]


@cache
def _queries(kind: type[Row], columns: tuple[str, ...], scope: tuple[str, ...]) -> tuple[Any, Any]:
    table, sums = sql_table(kind), sql_table(ChecksumRow).c
    rows = select(literal_column(_crc(table, table.name), Integer), *(table.c[name] for name in columns))
    total = select(func.total(sums.total)).where(sums.subject == table.name)
    for name in scope:
        rows = rows.where(table.c["id" if kind is CampaignRow else name].is_not_distinct_from(bindparam(name)))
        total = total.where(sums[name] == func.coalesce(bindparam(name), ""))
    return rows.order_by(*([literal_column("rowid")] if kind is CampaignRow else table.primary_key)), total


def checked_rows(sql: Session, kind: type[Row], columns: Sequence[str], **scope: str | None) -> list[tuple[Any, ...]]:
    """Those columns of the rows of a `campaign_id`, or of that and a `game`, or of all, in the order stored."""
    rows, total = _queries(kind, tuple(columns), tuple(scope))
    with _blaming(sql, scope.get("campaign_id")):
        found = sql.exec(rows, params=scope).all()
        if sum(row[0] for row in found) != sql.exec(total, params=scope).one():
            raise Damage(DamageKind.CHANGED)
    return [row[1:] for row in found]


def check_all(sql: Session) -> int:
    """Returns the total. Two databases with the same have the same contents, and one that is empty has 0."""
    stored = {(one.subject, one.campaign_id, one.game): one.total for one in sql.exec(select(ChecksumRow))}
    stored.pop((_OF_SCHEMA, "", ""), None)
    found: dict[tuple[str, str, str], int] = {}
    for table in map(sql_table, CONTENTS):
        campaign, game = (literal_column(part, String) for part in _scope(table, table.name))
        sums = select(campaign, game, func.sum(literal_column(_crc(table, table.name), Integer))).select_from(table)
        found |= {(table.name, one, part): total for one, part, total in sql.exec(sums.group_by(campaign, game))}
    for key in stored | found:
        if stored.get(key, 0) != found.get(key, 0):
            with _blaming(sql, key[1]):
                raise Damage(DamageKind.CHANGED)
    return sum(found.values())


@contextmanager
def _blaming(sql: Session, campaign_id: str | None) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        with suppress(Exception):  # The name may be what is damaged.
            damage.campaign = sql.exec(select(CampaignRow.name).where(col(CampaignRow.id) == campaign_id)).one()
        raise
