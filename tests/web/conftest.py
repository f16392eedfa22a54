import pytest

from tests.support.phones import Client, Served
from tests.support.scripts import EAST
from tests.support.table import campaign_at


@pytest.fixture
def serve(library):
    """By default, Roland, Skids, Agnes and Wendy in the Court of the Ancients."""
    running = []

    def serve(campaign=None, limits=None):
        running.append(Served((campaign or campaign_at(library, "court_of_the_ancients", EAST)).id, limits))
        return running[-1]

    yield serve
    for served in running:
        served.close()


@pytest.fixture
def table(serve):
    return serve()


@pytest.fixture
def client():
    made = []

    def client(served, language="en"):
        made.append(Client(served.sharing.url, language))
        return made[-1]

    yield client
    for one in made:
        one.close()
