"""Seats, taps and what is sent, with clients that speak as the page does."""

import asyncio
import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from gettext import NullTranslations
from http.client import HTTPConnection

import pytest

from drowned_city import text
from drowned_city.campaigns.actions import joining
from drowned_city.campaigns.roster import character_named
from drowned_city.session.commands.journal import CorrectAnswer
from drowned_city.views.table.dice import roll_views
from drowned_city.web.invitation import Invitation, invitation_path
from drowned_city.web.sharing import Sharing
from drowned_city.web.streams import Stream
from tests.support.phones import PATIENCE, Client
from tests.support.scripts import AGNES, DAISY, EAST, ROLAND, SKIDS, WENDY, WEST, save_before
from tests.support.table import campaign_at, other_game


def test_a_repeated_tap_acts_once(table, client):
    phone = client(table).sit(ROLAND)
    bless = phone.tap_of("add_tokens", token="bless")
    assert [phone.send(bless) for _ in range(3)] == [""] * 3
    assert table.call(lambda: table.session.table.bag.in_play["bless"]) == 1


def test_after_a_restart_phones_keep_their_seats_and_no_tap_acts_twice(table, client):
    phone, url = client(table).sit(ROLAND), table.sharing.url
    done = phone.tap_of("add_tokens", token="bless")
    phone.send(done)
    lost = phone.tap_of("add_tokens", token="curse")
    table.stop(), table.start()
    assert table.sharing.url == url and "Roland Banks" in phone.listen().words("head")
    assert "interrupted" in phone.send(done)
    assert phone.send(lost) == ""
    table.stop(), table.start()
    assert "interrupted" in phone.listen().send(lost)
    bag = table.call(lambda: table.session.table.bag.in_play)
    assert (bag["bless"], bag["curse"]) == (1, 1)


def test_each_who_draws_at_once_keeps_their_own_result_in_view(library, serve, client):
    campaign = campaign_at(library, "court_of_the_ancients", EAST)
    table = serve(campaign)
    phones = [client(table).sit(who) for who in (ROLAND, SKIDS, AGNES, WENDY)]
    taps = [phone.tap_of("draw") for phone in phones]
    with ThreadPoolExecutor(4) as together:
        assert list(together.map(Client.send, phones, taps)) == [""] * 4
    assert {test.who for test in table.tests} == {ROLAND, SKIDS, AGNES, WENDY}
    phones[0].until(lambda: "Roland Banks" in phones[0].words("stage"))
    phones[3].until(lambda: "Wendy Adams" in phones[3].words("stage"))


def test_a_phone_changes_only_its_own_investigator(table, client):
    phone = client(table).sit(ROLAND)
    before = table.call(lambda: table.session.revision)
    assert "only its own" in phone.tap("spend", who=AGNES, amount=1)
    assert "only its own" in phone.tap("set_up_test", who=AGNES, by=AGNES, bonus=5)
    assert "only in the window" in phone.tap("clear_table")
    assert "only in the window" in phone.tap("answer", answers={"court_of_the_ancients.resolution": "R1"})
    assert "not a command" in phone.tap("correct")
    assert "no longer at the table" in phone.tap("sit", seat=[ROLAND])
    assert "Choose your investigator" in client(table).listen().tap("draw")
    assert table.call(lambda: table.session.revision) == before
    assert phone.tap("spend", amount=2, note="Shotgun") == ""
    campaign = table.session.campaign
    assert campaign.state.log.sheet(ROLAND)["xp_spent"] == 2
    assert table.call(campaign.undo) == "XP spent of Roland Banks (on Roland Banks’s phone)"


def test_a_seat_can_be_taken_only_from_a_phone_that_is_away(table, client):
    first, second = client(table).sit(ROLAND), client(table).listen()
    assert second.tap("sit", seat=ROLAND) == "Another phone is playing Roland Banks."
    first.close()
    second.until(lambda: "that is away" in second.words("seats"))
    assert second.tap("sit", seat=ROLAND) == ""
    assert "Who are you playing?" in first.listen().words("seats")


def test_a_removed_phone_cannot_come_back_with_the_old_code(table, client):
    removed, kept, stranger = client(table).sit(ROLAND), client(table).sit(AGNES), client(table)
    table.call(lambda: table.sharing.remove(removed.id))
    removed.until(lambda: removed.parts.get("goodbye") == "removed")
    table.stop(), table.start()
    assert [one.request("/stream").status for one in (removed, stranger)] == [401, 401]
    assert kept.listen().tap("draw") == ""
    client(table).sit(ROLAND)


def test_an_ipv6_address_is_served(table):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this computer has no IPv6")
    table.call(table.sharing.pause)
    table.sharing = table.call(lambda: Sharing(table.session, table._jobs.post, Invitation(), "[::1]", 0))
    with closing(HTTPConnection("::1", port := table.sharing.invitation.port, timeout=PATIENCE)) as connection:
        connection.request("GET", "/")
        assert connection.getresponse().status == 200 and table.sharing.url.startswith(f"http://[::1]:{port}/#")


def test_stopping_ends_the_invitation(table, client):
    phone, path = client(table).sit(ROLAND), invitation_path(table.session.campaign)
    assert os.name == "nt" or path.parent.stat().st_mode & 0o077 == 0
    table.call(table.sharing.end)
    phone.until(lambda: phone.parts.get("goodbye") == "ended")
    with pytest.raises(ConnectionRefusedError):
        phone.request("/stream")
    assert Invitation.saved(path) is None
    path.write_text('{"key": "short"')
    assert Invitation.saved(path) is None


def test_a_page_that_falls_behind_skips_to_the_latest():
    async def lines():
        stream = Stream("phone", "en", None)
        for number in range(1000):
            stream.show({"stage": str(number), "log": "[]"})
        first = await stream.next_line(1)
        stream.show({"stage": "0", "log": "[]"})
        return [json.loads(line) for line in (first, await stream.next_line(1))]

    with ThreadPoolExecutor(1) as thread:  # A browser's driver may hold this thread's event loop.
        assert thread.submit(asyncio.run, lines()).result() == [{"stage": 999, "log": []}, {"stage": 0}]


def test_a_phone_that_stops_reading_holds_up_nobody(table, client):
    player, slow = client(table).sit(ROLAND), client(table).sit(AGNES)
    [stream] = [one for one in table.sharing._streams if one.phone == slow.id]
    for number in range(30):  # far more than a socket holds
        table.call(lambda n=number: table.sharing._server.show({stream: {"padding": json.dumps(f"{n}" * 10**6)}}))
        assert player.tap("set_up_test", bonus=number) == ""
    assert 0 < stream.transport.get_write_buffer_size() < 3 * 10**6


def test_nothing_ahead_of_the_group_is_sent(library, serve, client):
    campaign = campaign_at(library, "one_last_job")
    sent = client(serve(campaign)).sit(ROLAND).words()
    assert "One Last Job" in sent
    for later in ("Western Wall", "Sepulchre", "Doom of Arkham", "Great Lift", "Barrier Node", "Cthulhu", "the_apiary"):
        assert later not in sent


def test_a_task_s_choice_is_its_owner_s_alone(library, serve, client):
    campaign = campaign_at(library, "court_of_the_ancients")
    while campaign.state.open[0].id != "plumb_the_depths":
        campaign.undo()
    table, key = serve(campaign), campaign.state.open[0].key
    roland, daisy = client(table).sit(ROLAND), client(table).sit(DAISY)
    assert "A question for you" in daisy.words("shell") and "A question for you" not in roland.words("shell")
    assert "Antechamber" not in daisy.words()
    table.call(lambda: table.session.reading.turn(99))
    roland.until(lambda: "Daisy Walker chooses" in roland.words("asked"))
    assert "only its own" in roland.tap("answer", answers={key: "seek"})
    assert daisy.tap("answer", answers={key: "look_away"}) == ""
    assert "already been answered" in daisy.tap("answer", answers={key: "seek"})
    assert table.session.campaign.state.answered[key].answer == "look_away"


@pytest.mark.parametrize("guide", ["conan_shadow_kingdom", "legends_untold", "runescape_kingdoms", "sleeping_dragons"])
def test_other_games_get_their_sheet_and_dice(library, serve, client, guide):
    campaign = other_game(library, guide, None)
    table = serve(campaign)
    phone = client(table).sit(campaign.state.log.playing[1].id)
    assert {"Me", "Story", "Log"} < {tab["text"] for tab in phone.parts["shell"]["tabs"]}
    assert "Chaos bag" not in phone.words()
    if campaign.guide.table.dice:
        assert phone.tap(**phone.parts["actions"][-1]["command"]) == ""
        [rolled] = table.call(lambda: roll_views(table.session.table, 5))
        assert rolled.who == campaign.state.log.playing[1].id and '"die"' in phone.words("stage")


class Shouting(NullTranslations):
    def gettext(self, message):
        return message if "{" in message else message.upper()

    def pgettext(self, context, message):
        return self.gettext(message)


def test_each_phone_has_its_own_language(monkeypatch, table, client):
    monkeypatch.setitem(text._catalogues, "xx", Shouting())
    loud, plain, heard_in = client(table, "xx-YY,en;q=0.5").sit(ROLAND), client(table).sit(AGNES), []
    table.session.listeners.append(lambda _: heard_in.append(text.language()))
    assert loud.tap("clear_table") == "THAT CAN BE DONE ONLY IN THE WINDOW."
    assert loud.tap("spend", amount=1) == "" and heard_in == ["en"]
    assert "COURT OF THE ANCIENTS" in loud.words("head") and "DIFFICULTY" in loud.words("setting")
    assert "Court of the Ancients" in plain.words("head") and "Difficulty" in plain.words("setting")
    assert "NOT CONNECTED" in loud.request("/", method="GET").read().decode()


def test_a_seat_waits_while_a_correction_goes_back_to_before_its_investigator_joined(library, serve, client):
    campaign = save_before(library, WEST, "the_apiary")
    campaign.do(joining(campaign.state, character_named(campaign.guide, AGNES)))
    table = serve(campaign)
    phone, session = client(table).sit(AGNES), table.session
    tasks = {ROLAND: "do_no_harm", DAISY: "no_place_like_home"}
    table.call(lambda: session.send(CorrectAnswer(key="an_offer_you_cant_refuse.tasks", value=tasks)))
    phone.until(lambda: not phone.parts["shell"]["whose"])
    assert "before Agnes Baker joined. Your seat returns" in phone.words("seats")
    table.call(session.campaign.undo)
    phone.until(lambda: phone.parts["shell"]["whose"] == AGNES)
