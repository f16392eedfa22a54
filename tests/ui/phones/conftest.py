import pytest

from drowned_city.web import addresses, listening
from tests.support.phones import LOOPBACK


@pytest.fixture(autouse=True)
def on_loopback(monkeypatch):
    """The window would choose this computer's address on the home network, and the usual port."""
    monkeypatch.setattr(addresses, "interfaces", list)
    monkeypatch.setattr(addresses, "best_address", lambda found, last_used: LOOPBACK)
    monkeypatch.setattr(listening, "USUAL_PORT", 0)
