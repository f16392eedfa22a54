"""The window's side of sharing."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno
from PySide6.QtWidgets import QApplication, QComboBox, QDialog

from drowned_city.campaigns.actions import founding
from drowned_city.campaigns.roster import character_named
from drowned_city.catalogue.guides import load_guide
from drowned_city.ui.phones.invite_dialog import InviteDialog
from drowned_city.ui.phones.qr_view import QrView
from drowned_city.ui.startup.app import reopen_in_new_language
from drowned_city.web import addresses
from drowned_city.web.addresses import best_address
from drowned_city.web.invitation import invitation_path
from tests.support.phones import PATIENCE, Client
from tests.support.player import click, in_dialog, named, shows, visible
from tests.support.scripts import DAISY, ROLAND, WEST, save_before
from tests.support.table import campaign_at, carry_on


@pytest.fixture
def meanwhile(qtbot):
    """Runs what a phone does, while the window goes on."""

    def meanwhile(work):
        with ThreadPoolExecutor(1) as thread:
            done = thread.submit(work)
            qtbot.waitUntil(done.done, timeout=PATIENCE * 1000)
            return done.result()

    return meanwhile


@pytest.fixture
def campaign(library):
    return campaign_at(library, "the_western_wall")


def invite(window):
    click(window.top_bar.phones)
    [dialog] = visible(window, InviteDialog)
    return dialog, window.companions().phones


def test_inviting_removing_and_stopping(open_window, campaign, meanwhile):
    window = open_window(campaign, "table")
    dialog, hosting = invite(window)
    url = hosting.url
    assert shows(dialog, url) and shows(dialog, "not encrypted") and shows(dialog, "No phone yet")
    click(dialog, "A phone cannot connect?")
    assert shows(dialog, "VPN") and shows(dialog, "firewall")
    phone = meanwhile(lambda: Client(url).sit(ROLAND))
    assert shows(dialog, "Roland Banks") and shows(window, "Sharing: 1 phone")
    click(dialog, "Remove the phone of Roland Banks")
    assert hosting.url != url and shows(dialog, hosting.url) and shows(dialog, "No phone yet")
    assert phone.request("/stream").status == 401
    click(dialog, "Stop sharing")
    with pytest.raises(ConnectionRefusedError):
        phone.request("/stream")
    assert not shows(invite(window)[0], "Resume")


def test_a_spanish_phone_takes_its_seat_and_the_window_stays_english(open_window, campaign, meanwhile):
    window = open_window(campaign, "table")
    dialog, hosting = invite(window)
    phone = meanwhile(lambda: Client(hosting.url, "es").sit(ROLAND))
    assert "Dificultad" in phone.words()
    assert shows(dialog, "Connected") and shows(window, "Sharing: 1 phone")


def test_the_tv_shows_the_code_only_while_a_seat_is_free_or_on_request(open_window, campaign, meanwhile):
    dialog, hosting = invite(open_window(campaign, "table"))
    first, *others = (member.id for member in campaign.state.log.playing)
    phones = [meanwhile(lambda who=who: Client(hosting.url).sit(who)) for who in others]
    assert hosting.url_for_tv == hosting.url
    phones.append(meanwhile(lambda: Client(hosting.url).sit(first)))
    assert hosting.url_for_tv == ""
    click(dialog, "Remove the phone of Roland Banks")
    assert hosting.url_for_tv == ""
    click(dialog, "Show the code on the TV")
    assert hosting.url_for_tv == hosting.url
    phones.append(meanwhile(lambda: Client(hosting.url).sit(first)))
    assert hosting.url_for_tv == ""


def test_the_window_gives_way_to_an_invitation_made_elsewhere(open_window, campaign, qtbot):
    window = open_window(campaign)
    dialog, hosting = invite(window)
    (elsewhere := hosting.sharing.invitation.anew()).save(invitation_path(campaign))
    qtbot.waitUntil(lambda: hosting.url == "")
    click(dialog, "Resume the invitation")
    assert hosting.url.endswith(f":{elsewhere.port}/#{elsewhere.key}")


def test_the_code_shows_the_address(qtbot):
    url, view = "http://192.168.1.20:8347/#" + "ab" * 16, QrView()
    qtbot.addWidget(view)
    squares = [list(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
    view.set_url(url)
    view.resize(len(squares) * 6, len(squares) * 6)
    image, middles = view.grab().toImage(), range(3, len(squares) * 6, 6)
    assert [[image.pixelColor(x, y).value() < 128 for x in middles] for y in middles] == squares


def test_leaving_the_campaign_pauses_sharing_until_it_is_resumed(open_window, campaign, meanwhile):
    window = open_window(campaign)
    url = invite(window)[1].url
    phone = meanwhile(lambda: Client(url).sit(ROLAND))
    window.show_library()
    assert not visible(window, InviteDialog) and not shows(window, "Sharing")
    window = open_window(campaign)
    dialog, hosting = invite(window)
    with pytest.raises(ConnectionRefusedError):
        phone.request("/stream")
    click(dialog, "Resume the invitation")
    assert hosting.url == url and shows(dialog, "Away")
    assert "Roland Banks" in meanwhile(phone.listen).words("head")


def test_the_phones_keep_their_seats_through_a_change_of_language(open_window, campaign, meanwhile, monkeypatch, qtbot):
    window = open_window(campaign)
    url = invite(window)[1].url
    phone = meanwhile(lambda: Client(url).sit(ROLAND))
    monkeypatch.setattr(window, "deleteLater", lambda: None)  # The fixture frees it.
    qtbot.addWidget(again := reopen_in_new_language(window))
    assert again.companions().phones.url == url
    assert "Roland Banks" in meanwhile(phone.listen).words("head")
    assert shows(again, "Sharing: 1 phone")


def test_sharing_goes_on_if_the_window_is_not_closed_after_all(open_window, campaign, monkeypatch):
    window = open_window(campaign)
    hosting = invite(window)[1]
    with monkeypatch.context() as staying:
        staying.setattr(window.top_bar.saved, "may_leave", lambda: False)
        assert not window.close() and hosting.url
    assert window.close() and not hosting.url


def test_no_page_is_rebuilt_from_under_a_dialog(open_window, campaign, meanwhile, qtbot):
    window = open_window(campaign, "log")
    url, changes = invite(window)[1].url, []
    phone = meanwhile(lambda: Client(url).sit(ROLAND))
    window.session.changed.connect(lambda: changes.append(True))
    question = QDialog(window, modal=True)
    question.show()
    assert meanwhile(lambda: phone.tap("spend", amount=1)) == "" and not changes
    question.reject()
    qtbot.waitUntil(lambda: "on Roland Banks’s phone" in window.menu["undo"].text())


def test_a_list_stays_open_while_a_phone_fills_in_its_own_line(open_window, library, meanwhile, qtbot):
    guide = load_guide("edge_of_the_earth")
    party = [character_named(guide, one) for one in (ROLAND, DAISY)]
    campaign = library.create("Edge", guide, [founding(guide, party)])
    carry_on(campaign, lambda state: state.open[0].id == "crash_victim")
    campaign.answer({campaign.state.open[0].key: ["sinha"]})
    window = open_window(campaign, "guide")
    dialog, hosting = invite(window)
    phone = meanwhile(lambda: Client(hosting.url).sit(DAISY))
    dialog.close()
    (rolands := named(window.page, "Roland Banks: partners", QComboBox)).showPopup()
    assert meanwhile(lambda: phone.tap("fill_in", key=campaign.state.open[0].key, part=DAISY, value="danforth")) == ""
    assert QApplication.activePopupWidget() is rolands.view().window()
    rolands.hidePopup()
    qtbot.waitUntil(lambda: "Danforth" in named(window.page, "Daisy Walker: partners", QComboBox).currentText())


def test_the_tv_follows_the_phones_while_a_dialog_is_open(open_window, campaign, meanwhile):
    window = open_window(campaign, "log")
    url = invite(window)[1].url
    phone = meanwhile(lambda: Client(url).sit(ROLAND))
    window.menu["tv"].trigger()
    tv, reading = window.companions().tv, window.session.core.reading
    (question := QDialog(window, modal=True)).show()
    assert not tv.story.isVisible()
    assert meanwhile(lambda: phone.tap("turn_page", page=reading.place.page.id)) == ""
    assert tv.story.isVisible()
    question.reject()
    tv.close()


def test_the_upgrade_screen_follows_what_a_phone_spends(open_window, library, meanwhile):
    window = open_window(save_before(library, WEST, "the_drowned_quarter"), "overview")
    invitation, hosting = invite(window)
    phone = meanwhile(lambda: Client(hosting.url).sit(ROLAND))
    invitation.close()

    def spend(dialog):
        assert shows(dialog, "7 XP to spend")
        assert meanwhile(lambda: phone.tap("spend", amount=3)) == ""
        assert shows(dialog, "4 XP to spend")
        click(dialog, "Close")

    with in_dialog(spend):
        click(window.page, "Upgrades for Roland Banks")


def test_without_a_home_network_it_says_so(open_window, campaign, monkeypatch):
    monkeypatch.setattr(addresses, "best_address", best_address)
    dialog, hosting = invite(open_window(campaign))
    assert shows(dialog, "not on a home network") and hosting.url == ""


def test_the_server_is_not_loaded_until_it_is_asked_for():
    modules = "drowned_city.ui.startup.app, drowned_city.ui.phones.hosting, drowned_city.ui.phones.qr_view"
    probe = f"import sys, {modules}; print({{'aiohttp', 'segno', 'ifaddr', 'drowned_city.web'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
