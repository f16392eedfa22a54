import subprocess
import sys

from drowned_city.storage.checks import TABLE_NAMES
from drowned_city.storage.tables import SCHEMA
from tests.support.stored import record


def test_the_check_at_opening_knows_every_table():
    assert set(SCHEMA.tables) == TABLE_NAMES


def test_a_campaign_is_read_without_the_orm(store):
    campaign = store.add(record())
    code = f"""
import pathlib, sys
from drowned_city.storage.store import Store
store = Store.open(pathlib.Path({str(store.folder)!r}))
store.campaigns(), store.snapshot({campaign!r}), store.drafts({campaign!r})
print(len(store.actions({campaign!r})), "sqlalchemy.orm" in sys.modules)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == [str(len(record().actions)), "False"]
