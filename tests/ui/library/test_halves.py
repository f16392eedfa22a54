"""Two linked campaigns in the window, and on a phone that follows it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QLineEdit

from drowned_city.catalogue.guides import load_guide
from drowned_city.ui.library.new_campaign import set_up_campaign
from drowned_city.web.invitation import Invitation
from tests.support.halves import add_heist, linked_heist, played_through, reopened
from tests.support.menus import press
from tests.support.phones import HOST_NAME, LOOPBACK, Client
from tests.support.player import click, in_dialog, named, shows, type_into, visible


@pytest.fixture
def guide(tmp_path):
    return add_heist(tmp_path)


def add(dialog, name, player=""):
    type_into(named(dialog, "Search", QLineEdit), name)
    press(dialog.focusWidget(), "Return")
    if player:
        type_into(named(dialog, f"Player of {name}"), player)


def test_both_halves_are_set_up_in_one_go(open_window, library):
    def second(dialog):
        assert shows(dialog, "Set up Campaign B here") and named(dialog, "Hard").isChecked()
        add(dialog, "Agnes Baker")
        click(dialog, "Start the campaign")

    def first(dialog):
        add(dialog, "Roland Banks", "Kim")
        click(dialog, "Hard")
        with in_dialog(second):
            click(dialog, "Next: set up Campaign B")

    with in_dialog(first):
        made = set_up_campaign(open_window(), library, load_guide("the_dream_eaters"), standalone=False)
    a = library.campaign(made)
    assert (a.name, a.other_half.name) == ("The Dream-Eaters (Campaign A)", "The Dream-Eaters (Campaign B)")
    [agnes] = a.other_half.state.log.playing
    assert (agnes.name, agnes.character.player) == ("Agnes Baker", "Kim")
    assert [one.state.log.values["chaos_bag"].get("tablet") for one in (a, a.other_half)] == [2, None]


def test_one_half_is_set_up_alone(open_window, library):
    def act(dialog):
        click(dialog, "The Web of Dreams")
        add(dialog, "Agnes Baker")
        click(dialog, "Start the campaign")

    with in_dialog(act):
        made = library.campaign(
            set_up_campaign(open_window(), library, load_guide("the_dream_eaters"), standalone=False)
        )
    assert (made.name, made.other_half, made.state.log.values["half"]) == ("The Dream-Eaters", None, "b")


def test_the_turn_passes_and_comes_back(open_window, library, guide):
    window = open_window(linked_heist(library, guide))
    for step in ("Begin: The Street", "All clear", "Continue: The Bridge"):
        click(window.page, step)
    assert shows(window, "It is the turn of Inside, in The Street.")
    for step in ("Go to Inside", "Begin: The Street", "Continue: The Vault"):
        click(window.page, step)
    assert window.session.campaign.name == "Friday (Inside)" and window.session.answer({"vault.boxes": 4})
    assert window.session.state.finished and named(window.top_bar, "Switch to Outside")
    click(window.page, "Go to Outside")
    assert window.session.state.log.values["share"] == 7 and shows(window, "You drink to it")
    for page in ("history", "log", "table", "overview"):
        window.show_page(page)
    assert shows(window, "The other half: Inside")


def test_undo_first_shows_what_it_changes_in_the_other_half(open_window, library, guide):
    window = open_window(played_through(library, guide)[1])

    def answer(button):
        def act(dialog):
            assert shows(dialog, "This also changes Outside")
            assert any("Share: 7 → 0" in one.accessibleName() + getattr(one, "text", str)() for one in visible(dialog))
            click(dialog, button)

        return act

    for button, share in (("Cancel", 7), ("Undo", 0)):
        with in_dialog(answer(button)):
            click(window.top_bar.undo)
        assert reopened(library, "Friday (Outside)").state.log.values["share"] == share


def test_a_phone_follows_to_its_players_seat_in_the_other_half(open_window, library, guide, qtbot):
    outside = linked_heist(library, guide)
    window = open_window(outside)
    hosting = window.companions().phones
    hosting.start(Invitation(), LOOPBACK, 0, HOST_NAME)
    url, phone = hosting.url, Client(hosting.url)

    def on_phone(work):
        with ThreadPoolExecutor(1) as thread:
            done = thread.submit(work)
            qtbot.waitUntil(done.done, timeout=20_000)
        return done.result()

    on_phone(lambda: phone.sit(outside.state.log.playing[1].id))
    for button, title in (("Switch to Inside", "Di · Friday (Inside)"), ("Switch to Outside", "Bo · Friday (Outside)")):
        click(window.top_bar, button)
        assert hosting.url == url and on_phone(phone.listen).parts["shell"]["title"] == title
    phone.close()
    library.delete(outside.id)
    assert not list(library.store.folder.glob("invitations/*"))


def test_a_paper_log_of_the_dreamers_starts_with_the_skulls_of_the_steps(open_window, library):
    def act(dialog):
        click(dialog, "The Dream-Quest")
        click(dialog, "Continue from a paper log")
        add(dialog, "Agnes Baker")
        click(dialog, "Start the campaign")

    with in_dialog(act):
        made = library.campaign(set_up_campaign(open_window(), library, load_guide("the_dream_eaters")))
    assert (made.state.moment.start, made.state.log.values["chaos_bag"]["skull"]) == ("the_black_cat_a", 3)
