import pytest

from drowned_city.ui.kit.theme import apply_theme
from drowned_city.ui.library.view import LibraryView


@pytest.fixture
def view(qapp, qtbot, library):
    """The library on screen. `chosen` gathers what it asks the window to open."""
    apply_theme(qapp, "dark", reduce_motion=True)
    view = LibraryView(library)
    view.library, view.chosen = library, []
    view.campaign_chosen.connect(lambda *choice, chosen=view.chosen: chosen.append(choice))
    qtbot.addWidget(view)
    view.resize(1280, 720)
    with qtbot.waitActive(view):
        view.show()
        view.activateWindow()
    return view
