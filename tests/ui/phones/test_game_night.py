"""Four pages in Chromium and the window play a scenario together, and agree at the end."""

from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

from playwright.sync_api import expect

from drowned_city.views.next_time.todo import next_time
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.results import taken_views
from drowned_city.web.invitation import Invitation, invitation_path
from tests.support.browsers import chromium, open_page, tap
from tests.support.menus import press
from tests.support.phones import HOST_NAME, LOOPBACK, PATIENCE
from tests.support.player import click, shows
from tests.support.scripts import AGNES, EAST, ROLAND, SKIDS, WENDY
from tests.support.table import campaign_at, carry_on

NAMES = {ROLAND: "Roland", SKIDS: "Skids", AGNES: "Agnes", WENDY: "Wendy"}
MARKUP = "<img src=x onerror=alert(1)> & {0}"


class Evening:
    """The browser is driven from another thread, which hands the window's part back to Qt's."""

    def __init__(self, open_window, campaign):
        self._open_window, self._campaign, self._jobs = open_window, campaign, SimpleQueue()
        self.open_app()

    def open_app(self):
        self.window = self._open_window(self._campaign, "table")
        self.hosting = self.window.companions().phones
        invitation = Invitation.saved(invitation_path(self._campaign)) or Invitation()
        self.hosting.start(invitation, LOOPBACK, host_name=HOST_NAME)

    def in_window(self, work):
        self._jobs.put((work, done := Future()))
        return done.result(PATIENCE)

    def play(self, qtbot, scenario):
        with ThreadPoolExecutor(1) as thread:
            played = thread.submit(scenario)
            while not played.done():
                qtbot.wait(5)
                if not self._jobs.empty():
                    work, done = self._jobs.get()
                    try:
                        done.set_result(work())
                    except BaseException as error:
                        done.set_exception(error)
            played.result()

    @property
    def table(self):
        return self.window.session.core.table

    def tests(self):
        return self.in_window(lambda: taken_views(self.table, 40))

    def agree(self, pages, count):
        """Every page has that many tests, and shows the latest as the window has it."""
        for page in pages:
            expect(page.locator("details", has_text="Recent tests").locator(".row")).to_have_count(count)
        tests = self.tests()
        assert len(tests) == count
        for page in pages:
            expect(page.locator("#head .ticker")).to_contain_text(tests[0].name + tests[0].verdict)
            tokens = page.locator("details", has_text="Recent tests").locator(".token use")
            drawn = [f"#token-{one.token}" for test in tests for one in test.tokens]
            assert [one.get_attribute("href") for one in tokens.all()] == drawn


def test_a_game_night(open_window, library, qtbot):
    campaign = campaign_at(library, "court_of_the_ancients", EAST)
    carry_on(campaign, lambda state: state.open[0].id == "resolution")
    evening = Evening(open_window, campaign)

    def scenario():
        with chromium() as browser:
            pages = [open_page(browser, evening.hosting.url, name) for name in NAMES.values()]
            assert pages[0].evaluate("isSecureContext") is False
            for scene in (own_settings, moving, lost_answer, all_at_once, lost_signal, restart, players_text, the_end):
                scene(evening, pages)
            assert [page.faults for page in pages] == [[]] * 4

    evening.play(qtbot, scenario)


def own_settings(evening, pages):
    roland, _, agnes, _ = pages
    for name in ("Combat 4", "Increase Standing bonus", "Increase Standing bonus", "Difficulty 2"):
        tap(roland, name)
    expect(roland.locator("#main")).to_contain_text("Combat 6 against 2")
    expect(agnes.locator("#main")).to_contain_text("Willpower 5 against 3")


def moving(evening, pages):
    wendy = pages[3]
    tap(wendy, "Game", "Move")
    before = evening.in_window(lambda: map_view(evening.table).place_of(WENDY).id)
    with wendy.expect_response("**/tap"):
        wendy.get_by_role("dialog").locator(".choice").first.tap()
    places = evening.in_window(lambda: [map_view(evening.table).place_of(who).id for who in NAMES])
    assert [place == before for place in places] == [True, True, True, False]
    tap(wendy, "Test")


def lost_answer(evening, pages):
    """The table gets the tap, and the phone never hears so."""
    roland, sent = pages[0], []

    def lose_the_answer(route):
        sent.append(route.request.post_data)
        if len(sent) > 1:
            return route.continue_()
        address = route.request.url.replace(HOST_NAME, LOOPBACK)
        host = route.request.url.split("/")[2]
        assert route.fetch(url=address, headers=route.request.headers | {"Host": host, "Origin": f"http://{host}"}).ok
        return route.abort()

    roland.route("**/tap", lose_the_answer)
    with roland.expect_response("**/tap"):
        tap(roland, "Draw")
    roland.unroute("**/tap")
    assert len(sent) == 2 and sent[0] == sent[1]
    evening.agree(pages, 1)
    assert evening.in_window(lambda: shows(evening.window, "on Roland Banks’s phone"))


def all_at_once(evening, pages):
    at = pages[0].evaluate("Date.now() + 700")
    for page in pages[1:]:
        page.locator("#dock .actions > .primary").evaluate(
            "(draw, at) => setTimeout(() => draw.click(), at - Date.now())", at
        )
    evening.agree(pages, 4)
    assert {test.who for test in evening.tests()} == set(NAMES)


def lost_signal(evening, pages):
    wendy = pages[3]
    wendy.context.set_offline(True)
    expect(wendy.locator("#link")).to_contain_text("Not connected")
    wendy.locator("#dock .actions > .primary").tap()
    expect(wendy.get_by_role("alert")).to_contain_text("not sent")
    evening.in_window(lambda: press(evening.window, "Space"))
    evening.agree(pages[:3], 5)
    wendy.context.set_offline(False)
    evening.agree(pages, 5)
    evening.in_window(lambda: click(evening.window.top_bar.undo))
    evening.agree(pages, 4)


def restart(evening, pages):
    evening.in_window(lambda: evening.window.close())
    expect(pages[0].locator("#link")).to_contain_text("Not connected")
    evening.in_window(evening.open_app)
    pages[1].reload()
    for page, name in zip(pages, NAMES.values(), strict=True):
        expect(page.locator("#link")).to_be_empty()
        expect(page.locator("#head .title")).to_contain_text(name)
    evening.agree(pages, 4)


def players_text(evening, pages):
    _, skids, agnes, _ = pages
    for page in (skids, agnes):
        page.locator("summary", has_text="Chaos bag").tap()
        tap(page, "Increase Bless")
    tap(agnes, "Bless ×2")
    agnes.get_by_role("textbox").fill(MARKUP)
    tap(skids, "Increase Curse")
    expect(agnes.locator("summary", has_text="Chaos bag")).to_contain_text("1 Curse")
    tap(agnes, "Seal it")
    expect(skids.get_by_text(f"Bless on {MARKUP}")).to_be_visible()
    assert skids.locator("img").count() == 0


def the_end(evening, pages):
    roland = pages[0]
    for tab in ("Test", "Game", "Story", "Log", "Rules", "Me"):
        tap(roland, tab)
        assert roland.locator("#main").evaluate("main => main.scrollWidth") == 360
    evening.in_window(lambda: carry_on(evening.window.session.campaign, lambda state: state.upcoming))
    evening.in_window(evening.window.session.core.reach_the_end)
    for page in pages:
        expect(page.locator("#head")).to_contain_text("Before ")
    tap(roland, "The group’s list for next time")
    todo = roland.locator("details[open]", has_text="list for next time").get_by_role("checkbox").first
    todo.tap()
    expect(todo).to_be_checked()
    tap(roland, "Add XP spent")
    roland.get_by_role("spinbutton").fill("3")
    tap(roland, "Save")
    expect(roland.locator(".tile", has_text="XP spent")).to_have_text("XP spent3")
    state = evening.in_window(lambda: evening.window.session.state)
    assert state.log.sheet(ROLAND)["xp_spent"] == 3 and next_time(state).group.todos[0].done
    tap(roland, "Rules")
    roland.get_by_role("searchbox").fill("GREAT lift")
    expect(roland.get_by_text("Flood levels", exact=True)).to_be_hidden()
    expect(roland.get_by_text("The Great Lift", exact=True)).to_be_visible()
    evening.in_window(evening.hosting.end)
    for page in pages:
        expect(page.locator("#link")).to_contain_text("Sharing has stopped")
        expect(page.locator("#main")).to_be_empty()
