import pytest

from drowned_city.storage.files import database_path
from drowned_city.storage.store import Store


@pytest.fixture
def store(data_folder):
    with Store.open(data_folder) as opened:
        yield opened


@pytest.fixture
def database(data_folder):
    return database_path(data_folder)
