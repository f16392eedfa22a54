import json
from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QTreeWidget

from drowned_city.arkham import player_cards
from drowned_city.arkham.decks.card_texts import text_file
from drowned_city.campaigns.decks.changes import deck_of as attached
from drowned_city.campaigns.decks.ledger import unspent
from drowned_city.campaigns.decks.moves import PlanMove
from drowned_city.exchange.decks import card_text
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.session.commands.decks import AttachDeck, ConfirmUpgrade, PlanUpgrade
from drowned_city.session.commands.spending import Spend
from drowned_city.text import set_card_language
from drowned_city.ui.kit.counters import Pips, Stepper
from drowned_city.ui.pages.log.page import LogPage
from drowned_city.ui.pages.overview.page import OverviewPage
from drowned_city.ui.pages.rules.page import RulesPage
from drowned_city.ui.session import WindowSession
from tests.support.deck_site import STALL, mock_site
from tests.support.decks import OCTGN, ROLANDS, codes, deck_of
from tests.support.front_door import choose, fill, press
from tests.support.player import click, in_dialog, named, settle, shows, type_into, visible
from tests.support.scripts import ROLAND, WEST, save_before

Key = Qt.Key
CARDS = "/api/public/cards/?encounter=1"


@pytest.fixture
def cards():
    return ROLANDS


@pytest.fixture
def session(library, cards):
    """Roland has 7 unspent XP."""
    session = WindowSession(library, save_before(library, WEST, "the_drowned_quarter"))
    session.send(AttachDeck(who=ROLAND, deck=deck_of(cards)))
    return session


def shown(qtbot, page):
    qtbot.addWidget(page)
    page.refresh()
    page.resize(1080, 680)
    page.show()
    settle()
    return page


@pytest.fixture
def upgrade(qtbot, session):
    page = shown(qtbot, OverviewPage(session))

    def upgrade(act):
        def in_front(dialog):
            dialog.activateWindow()
            settle()
            act(dialog)

        with in_dialog(in_front):
            click(page, "Upgrades for Roland Banks")
        page.refresh()
        return page

    return upgrade


def keys(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def click_row(dialog, title, across):
    """`across` is how far from the row's right edge."""
    rows = named(dialog, "The deck")
    (item,) = rows.findItems(title, Qt.MatchFlag.MatchContains)
    rows.scrollToItem(item)
    area = rows.visualItemRect(item)
    QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(area.right() - across, area.center().y()))
    settle()


def test_a_whole_upgrade_from_the_keyboard(upgrade, session):
    def act(dialog):
        keys("beat cop")
        for key in (Key.Key_Down, Key.Key_Return, Key.Key_Return):
            press(key)
        keys("dodge")
        press(Key.Key_Return)
        assert shows(dialog, "31 of 30 cards") and shows(dialog, "7 XP to spend, 2 left after this")
        QTest.keyClick(QApplication.focusWidget(), Key.Key_D, Qt.KeyboardModifier.ControlModifier)
        keys("kni")
        press(Key.Key_Delete)
        assert shows(dialog, "Confirm for 5 XP")
        QTest.keyClick(QApplication.focusWidget(), Key.Key_Return, Qt.KeyboardModifier.ControlModifier)

    page = upgrade(act)
    after = ROLANDS.replace("2 Beat Cop", "2 Beat Cop 2").replace("2 Knife", "Knife; Dodge")
    assert (unspent(session.state, ROLAND), attached(session.state, ROLAND).slots) == (2, codes(after))
    assert shows(page, "Sleeve 2× Beat Cop (2)") and shows(page, "Unsleeve 1× Knife")


def test_the_level_of_a_card_from_an_octgn_list_is_asked_before_it_is_paid_for(upgrade, session):
    session.send(AttachDeck(who=ROLAND, deck=read_deck(OCTGN.replace("Andy Van Nortwick", "Stand Together"))))

    def act(dialog):
        keys("stand together 3")
        press(Key.Key_Return)
        assert shows(dialog, "Say which level") and not named(dialog, "Confirm").isEnabled()
        click(dialog, "Stand Together, copy 1: level 0")
        click(dialog, "Confirm anyway for 2 XP")  # The list has just paid 1 for it as a new card.

    upgrade(act)
    assert unspent(session.state, ROLAND) == 7 - 3


@pytest.mark.parametrize("cards", [ROLANDS.replace("2 Kukri", "2 Grizzled")], ids=["Grizzled"])
def test_boxes_and_blanks_are_kept_while_the_screen_is_closed(upgrade, session):
    def begin(dialog):
        click_row(dialog, "Grizzled", 90)
        type_into(named(dialog, "Which trait? 1", QLineEdit), "Monster")
        press(Key.Key_Tab)
        named(dialog, "Nemesis", Pips).setFocus()
        for _ in range(2):
            press(Key.Key_Right)
        click(dialog, "Close")

    upgrade(begin)
    assert unspent(session.state, ROLAND) == 7
    upgrade(lambda dialog: click(dialog, "Confirm anyway for 2 XP"))
    assert attached(session.state, ROLAND).sheets == {"09101": {0: (0, "Monster"), 3: (2, "")}}


def test_spending_too_much_is_asked_about(upgrade, session):
    def act(dialog):
        click_row(dialog, "Knife", 44)
        keys_in = named(dialog, "Search the cards", QLineEdit)
        type_into(keys_in, "shotgun 4")
        press(Key.Key_Return)
        type_into(named(dialog, "Correct the price", Stepper).field, 4)
        press(Key.Key_Return)  # Only the button confirms.
        for answer in ("Cancel", "Spend it anyway"):
            assert unspent(session.state, ROLAND) == 7
            with in_dialog(lambda question, answer=answer: click(question, answer)):
                click(dialog, "Confirm for 8 XP")

    upgrade(act)
    assert unspent(session.state, ROLAND) == -1


def test_what_was_spent_is_listed_and_taken_back(upgrade, session):
    session.send(Spend(who=ROLAND, amount=3, note="<b>Charisma"))

    def act(dialog):
        with in_dialog(lambda correcting: click(correcting, "Take it back")):
            click(dialog, "Correct or take back 3 XP: <b>Charisma")
        assert shows(dialog, "7 XP to spend")
        click(dialog, "Close")

    upgrade(act)


def test_the_group_says_which_packs_it_owns(upgrade, session):
    def tick_dunwich(packs):
        packs.activateWindow()
        named(packs, "Packs that we own", QTreeWidget).setFocus()
        settle()
        press(Key.Key_Down)
        press(Key.Key_Space)
        click(packs, "Save")

    def act(dialog):
        with in_dialog(tick_dunwich):
            click(dialog, "Our packs…")
        fill(dialog, "Search the cards", "shotgun")
        assert shows(dialog, "No card that they may take matches.")
        click(dialog, "Close")

    upgrade(act)
    assert session.state.log.values["packs"] == ("dwl", "tmm", "tece", "bota", "uau", "wda", "litas")


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with mock_site() as server:
        monkeypatch.setattr(card_text, "download_card_text", partial(card_text.download_card_text, sites=server.sites))
        yield server


def site_cards(knife):
    def card(code, name, text, **more):
        return {"code": code, "name": name, "real_name": name, "type_name": "Enemy", "text": text} | more

    return json.dumps(
        [
            card("01086", "Knife", knife),
            card("11990", "Wall Lurker", "Seen.", encounter_code="the_western_wall"),
            card("11990b", "Wall Lurker", "Its back.", encounter_code="the_western_wall", hidden=True),
            card("11991", "Vault Lurker", "Not yet.", encounter_code="the_grand_vault"),
        ]
    )


def test_the_rules_search_finds_cards_and_their_text_once_it_is_downloaded(qtbot, session, site):
    page = shown(qtbot, RulesPage(session))
    fill(page, "Search the rules", "knife")
    assert shows(page, "Neutral · Asset · cost 1 · Item. Weapon. Melee") and not site.asked
    site.replies[CARDS] = site_cards("[action]: <b>Stab</b> a [[Rat]] &amp; run.\nThen hide.")
    click(page, "Download card text")
    assert shows(page, "[action]: Stab a Rat & run.") and site.asked == [CARDS]
    later = shown(qtbot, RulesPage(session))
    fill(later, "Search the rules", "lurker")
    assert shows(later, "Seen.") and not shows(later, "Its back.") and not shows(later, "Vault Lurker")
    assert site.asked == [CARDS]


def test_a_story_card_is_found_only_once_it_has_been_met(qtbot, session):
    page = shown(qtbot, RulesPage(session))
    for query, met in (("andy van", True), ("legrasse", False), ("lita chantler", False)):
        fill(page, "Search the rules", query)
        assert shows(page, "Neutral · Asset") == met


@pytest.mark.parametrize("reply", [STALL, "<html>", '[{"code": 1}]', (500, {}, "")], ids=str)
def test_a_download_that_fails_or_is_cancelled_keeps_the_text_that_there_was(qtbot, session, site, reply):
    set_card_language("de")
    site.replies["/de" + CARDS] = site_cards("Stich zu.")
    card_text.download_card_text()
    kept, page = text_file().read_bytes(), shown(qtbot, RulesPage(session))
    fill(page, "Search the rules", "messer")
    site.replies["/de" + CARDS] = reply

    def dismiss():
        dialog = QApplication.activeModalWidget()
        if dialog and (reply is STALL or shows(dialog, "Try again later")):
            click(dialog, "Cancel" if reply is STALL else "OK")

    timer = QTimer(interval=30, timeout=dismiss)
    timer.start()
    click(page, "Download it again")
    timer.stop()
    assert text_file().read_bytes() == kept and shows(page, "Stich zu.")


def test_no_table_of_cards_is_read_to_show_a_deck_and_its_chores(qtbot, session, monkeypatch):
    session.send(PlanUpgrade(who=ROLAND, move=PlanMove(verb="add", card="01028", lower="01018")))
    session.send(ConfirmUpgrade(who=ROLAND, cost=2))
    for table in ("_table", "_by_code", "_by_name"):
        monkeypatch.delattr(player_cards, table)
    again = WindowSession(session.library, session.library.campaign(session.campaign.id))
    assert shows(shown(qtbot, OverviewPage(again)), "Sleeve 1× Beat Cop (2)")
    assert shows(shown(qtbot, LogPage(again)), "Roland Banks")


@pytest.mark.parametrize("cards", [ROLANDS.replace("2 Kukri", "The Raven Quill; Old Book of Lore")], ids=["Quill"])
def test_two_blanks_with_options_fit_beside_each_other(upgrade, session):
    def act(dialog):
        dialog.resize(1180, 640)
        click_row(dialog, "Raven Quill", 110)
        named(dialog, "Endless Inkwell", Pips).setFocus()
        for _ in range(2):
            press(Key.Key_Right)
        choose(dialog, "Endless Inkwell Which card? 1", "Old Book of Lore")
        assert not any(one.horizontalScrollBar().maximum() for one in visible(dialog, QScrollArea))
        click(dialog, "Confirm")

    upgrade(act)
    assert attached(session.state, ROLAND).sheets == {"09042": {4: (2, "01031")}}


def test_xp_that_was_typed_in_pays_for_the_upgrade_unless_it_was_for_something_else(upgrade, session):
    session.send(Spend(who=ROLAND, amount=2))

    def act(dialog):
        keys("beat cop 2")
        press(Key.Key_Return)
        assert shows(dialog, "Confirm for 0 XP")
        click(dialog, "was for something else")
        click(dialog, "Confirm for 2 XP")

    upgrade(act)
    assert unspent(session.state, ROLAND) == 7 - 2 - 2
