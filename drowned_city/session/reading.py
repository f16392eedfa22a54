"""Which page of the story the group is on. It is not saved: a campaign opens where its last answer left it."""

from collections.abc import Callable
from math import inf

from drowned_city.campaigns.campaign import Campaign
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Block, Playthrough
from drowned_city.views.story.pages import Page, blocks_to_read, pages_of, questions_put
from drowned_city.views.story.reading import Mark, ReadingPlace, ReadingView, reading_view


class Reading:
    """It follows the campaign: whatever brings new pages turns to the first of them."""

    def __init__(self, campaign: Campaign, on_change: Callable[[], None]) -> None:
        self._campaign, self._on_change = campaign, on_change
        self._interlude, self._aloud = "", False
        self._mark: Mark | None = None
        self._cut(campaign.state)
        given = [n for n, block in enumerate(self._blocks) if isinstance(block, Answered) and block.answer is not None]
        unread = (n for n, page in enumerate(self._pages) if page.blocks.stop > max(given, default=-1))
        self._index = next(unread, len(self._pages) - 1)

    @property
    def place(self) -> ReadingPlace:
        self._follow()
        page, count = self._pages[self._index], len(self._pages)
        return ReadingPlace(page, self._index + 1, count, self._interlude, self._aloud, self._mark)

    @property
    def blocks(self) -> list[Block]:
        """Those of the page being read."""
        span = self.place.page.blocks
        return self._blocks[span]

    def view(self) -> ReadingView:
        return reading_view(self._campaign.state, self.place)

    def turn(self, pages: int) -> None:
        """Never past the open question. Turning back from an interlude that was opened shuts it again."""
        index = min(max(self.place.number - 1 + pages, 0), len(self._pages) - 1)
        if self._interlude and self._pages[index].blocks.stop < len(self._blocks):
            self._interlude = ""
            self._cut(self._state)
            self._index, self._mark = len(self._pages) - 1, None
            self._on_change()
        elif index != self._index:
            self._index, self._mark = index, None
            self._on_change()

    def turn_to(self, block: Block, paragraph: int = 0) -> None:
        """To the page that holds it, or else the next. Nothing happens for a block of an earlier chapter."""
        number = self.place.number
        if block in self._blocks:
            place = self._blocks.index(block)
            before = sum(
                page.blocks.stop <= place
                or (page.blocks.stop == place + 1 and (page.paragraphs[1] or inf) <= paragraph)
                for page in self._pages
            )
            self.turn(before + 1 - number)

    def open_interlude(self, key: str) -> None:
        """One that ends in a choice is read before anything is saved."""
        self._follow()
        self._interlude = key
        self._turn_to_news(self._state)
        self._on_change()

    def set_aloud(self, aloud: bool, mark: Mark | None = None) -> None:
        self._follow()
        if (aloud, mark) != (self._aloud, self._mark):
            self._aloud, self._mark = aloud, mark
            self._on_change()

    def _cut(self, state: Playthrough) -> None:
        put = questions_put(state, self._interlude)
        self._state, self._blocks, self._pages = state, blocks_to_read(state, put), pages_of(state, put)

    def _identity(self, page: Page) -> tuple[str, int]:
        """A correction can put another passage in the same place."""
        last = self._blocks[page.blocks.stop - 1] if page.story else None
        return page.id, id(last.step) if isinstance(last, Passage) else 0

    def _follow(self) -> None:
        if (state := self._campaign.state) is not self._state:
            if (given := state.answered.get(self._interlude)) is None or given.answer or not state.during_play:
                self._interlude = ""
            self._turn_to_news(state)

    def _turn_to_news(self, state: Playthrough) -> None:
        before, known = self._state, list(map(self._identity, self._pages))
        self._cut(state)
        pages, current = list(map(self._identity, self._pages)), known[self._index]
        news = [index for index, page in enumerate(pages) if page not in known]
        if news and len(state.visits) >= len(before.visits):
            self._index = news[0]
        elif current in pages and state.anchor == before.anchor and known[-1] in pages:
            self._index = pages.index(current)
        else:
            self._index = len(pages) - 1
        if pages[self._index] != current:
            self._mark = None
