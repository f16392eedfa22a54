"""Small made-up records, and ways to damage a database, for tests of storage."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from drowned_city.engine.journal import Action, Adjustment, Answer, Character, Edit, Join, SideStory
from drowned_city.storage.records import CampaignRecord, Snapshot, TableEvent

START = datetime(2025, 3, 7, 19, tzinfo=UTC)


def action(sequence, value="west"):
    return Action(
        sequence=sequence,
        time=START + timedelta(minutes=sequence),
        kind="answer",
        entries=(Answer(key=f"chapter.question_{sequence}", value=value),),
    )


def snapshot(revision):
    return Snapshot("print", {"revision": revision}, {"notes": [f"note {revision}"]})


def event(sequence, game="chapter"):
    return TableEvent(game, sequence, START + timedelta(hours=1, minutes=sequence), {"draw": sequence})


def record(name="Friday group", actions=2, events=0, **rest):
    return CampaignRecord(
        name,
        "drowned_city",
        tuple(action(number) for number in range(1, actions + 1)),
        snapshot(actions),
        tuple(event(number) for number in range(1, events + 1)),
        **rest,
    )


def varied_record(name="Kōhaku 🐙 <img src=x> R&D '; DROP TABLE campaign"):
    trauma = (Adjustment(op="add", field="mental", who="roland", value=1),)
    roland = Character(id="roland", name="Roland Banks", player="Player 1", facts={"health": 9, "traits": ["Agency"]})
    entries = (
        Join(at="start", character=roland, adjustments=trauma),
        Edit(id="edit", at="chapter.question_2", adjustments=trauma, reason="Cover Up\n\\u0000"),
        SideStory(id="side", at="chapter", title="A side story"),
    )
    first = Action(sequence=1, time=datetime.fromisoformat("2025-03-07T19:00:00.5+05:30"), entries=entries)
    actions = (first, action(2, {"a": [1, 1.5, True, None]}), Action(sequence=3, time=START, verb="undo"))
    events = (event(1, "second"), event(1), event(2, "second"))
    return CampaignRecord(name, "drowned_city", actions, snapshot(3), events, {"one": True, "two": False}, "archived")


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def spoil_table(path, table):
    """Overwrites the first page of one table, leaving the header and the schema sound."""
    [(page,)] = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    [(size,)] = query(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
