"""Which page of the story the group is on, and how far they have come. Both are kept as a draft."""

from collections.abc import Callable
from math import inf

from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.drafts import PLACE, Drafts
from drowned_city.engine.questions import Passage
from drowned_city.engine.transcript import Answered, Block, Playthrough
from drowned_city.views.story.as_read import as_read
from drowned_city.views.story.pages import StoryPage, blocks_to_read, pages_of, questions_put
from drowned_city.views.story.reading import Mark, ReadingPlace, ReadingView, reading_view


class Reading:
    """Whatever brings new story turns to its first page. Nothing else moves it but a reader.

    With no place kept, it opens where the last answer left off.
    """

    def __init__(
        self, campaign: Campaign, drafts: Drafts, on_change: Callable[[], None], *, seen_whole: bool = False
    ) -> None:
        self._campaign, self._drafts, self._on_change = campaign, drafts, on_change
        self._interlude, self._aloud = "", False
        self._mark: Mark | None = None
        self._kept: object = None
        self._cut(campaign.state)
        self._index, self._furthest = self._after_last_answer()
        self._take_up_kept_place()
        if seen_whole:
            self._furthest = self._last

    @property
    def _last(self) -> int:
        return len(self._pages) - 1

    @property
    def place(self) -> ReadingPlace:
        page, count = self._pages[self._index], len(self._pages)
        return ReadingPlace(page, self._index + 1, count, self._interlude, self._aloud, self._mark)

    @property
    def blocks(self) -> list[Block]:
        """Those of the page being read."""
        return self._blocks[self._pages[self._index].blocks]

    @property
    def blocks_read(self) -> int | None:
        """How many of the chapter's blocks the group has come to. None if it is all of them, or a game is on."""
        if self._furthest == self._last or self._state.in_game:
            return None
        stop: int = self._pages[self._furthest].blocks.stop
        return stop

    def view(self) -> ReadingView:
        return reading_view(self._state, self.place)

    def state_as_read(self) -> Playthrough:
        """For screens that all can see: it holds nothing that the pages still to be read will tell."""
        return as_read(self._state, self.blocks_read)

    def turn(self, pages: int) -> None:
        """Never past the open question. Turning back from an interlude that was opened shuts it again."""
        index = min(max(self._index + pages, 0), self._last)
        if self._interlude and self._pages[index].blocks.stop < len(self._blocks):
            self._interlude = ""
            self._cut(self._state)
            self._move(self._last, self._last)
        elif index != self._index:
            self._move(index, max(index, self._furthest))

    def page_of(self, block: Block, paragraph: int = 0) -> int | None:
        """The number of the page that holds it, or else of the next. None for a block of an earlier chapter."""
        if block not in self._blocks:
            return None
        place = self._blocks.index(block)
        before = sum(
            page.blocks.stop <= place or (page.blocks.stop == place + 1 and (page.paragraphs[1] or inf) <= paragraph)
            for page in self._pages
        )
        return min(before + 1, len(self._pages))

    def reach(self, number: int | None = None) -> None:
        """The group has seen as far as that page, or all of them, without turning to it."""
        if (index := min((number or len(self._pages)) - 1, self._last)) > self._furthest:
            self._move(self._index, index)

    def open_interlude(self, key: str) -> None:
        """One that ends in a choice is read before anything is saved."""
        self._interlude = key
        self._turn_to_news(self._state)
        self._on_change()

    def set_aloud(self, aloud: bool, mark: Mark | None = None) -> None:
        if (aloud, mark) != (self._aloud, self._mark):
            self._aloud, self._mark = aloud, mark
            self._on_change()

    def follow(self) -> None:
        """Keeps up with the campaign, and with a page that another process has turned."""
        if (state := self._campaign.state) is not self._state:
            if (given := state.answered.get(self._interlude)) is None or given.answer or not state.during_play:
                self._interlude = ""
            self._turn_to_news(state)
        elif self._take_up_kept_place():
            self._on_change()

    def _move(self, index: int, furthest: int) -> None:
        self._mark = self._mark if index == self._index else None
        self._index, self._furthest = index, furthest
        self._keep()
        self._on_change()

    def _after_last_answer(self) -> tuple[int, int]:
        """The page, and the furthest page. The end of a campaign that nobody is known to be reading is no secret."""
        given = [n for n, block in enumerate(self._blocks) if isinstance(block, Answered) and block.answer is not None]
        unread = (n for n, page in enumerate(self._pages) if page.blocks.stop > max(given, default=-1))
        index = next(unread, self._last)
        return index, self._last if self._state.finished else index

    def _keep(self) -> None:
        """An answer need not wait for the disk twice, where the next start would open at this place anyway."""
        kept = self._drafts.get(PLACE)
        outdated = isinstance(kept, dict) and kept.get("at") != self._state.anchor
        if outdated and not self._interlude and (self._index, self._furthest) == self._after_last_answer():
            self._kept = kept
            return
        page, furthest = self._pages[self._index].id, self._pages[self._furthest].id
        self._kept = {"at": self._state.anchor, "page": page, "furthest": furthest, "interlude": self._interlude}
        self._drafts.put(PLACE, dict(self._kept), quietly=True)

    def _take_up_kept_place(self) -> bool:
        kept = self._drafts.get(PLACE)
        if kept == self._kept or not isinstance(kept, dict) or kept.get("at") != self._state.anchor:
            return False
        unanswered = [one.key for one in self._state.during_play if not self._state.answered[one.key].answer]
        self._kept, self._interlude = kept, next((key for key in unanswered if key == kept.get("interlude")), "")
        self._cut(self._state)
        numbers = {page.id: number for number, page in enumerate(self._pages)}
        self._index = numbers.get(str(kept.get("page")), min(self._index, self._last))
        self._furthest = max(self._index, numbers.get(str(kept.get("furthest")), self._last))
        return True

    def _cut(self, state: Playthrough) -> None:
        put = questions_put(state, self._interlude)
        self._state, self._blocks, self._pages = state, blocks_to_read(state, put), pages_of(state, put)

    def _identity(self, page: StoryPage) -> tuple[str, int]:
        """A correction can put another passage in the same place."""
        last = self._blocks[page.blocks.stop - 1] if page.story else None
        return page.id, id(last.step) if isinstance(last, Passage) else 0

    def _turn_to_news(self, state: Playthrough) -> None:
        before, known = self._state, list(map(self._identity, self._pages))
        self._cut(state)
        pages, current, furthest = list(map(self._identity, self._pages)), known[self._index], known[self._furthest]
        news = [index for index, page in enumerate(pages) if page not in known]
        if news and len(state.visits) >= len(before.visits):
            self._index = self._furthest = news[0]
        elif current in pages and state.anchor == before.anchor and known[-1] in pages:
            self._index = pages.index(current)
            self._furthest = pages.index(furthest) if furthest in pages else self._index
        else:
            self._index = self._furthest = self._last
        if pages[self._index] != current:
            self._mark = None
        if before is state or not self._take_up_kept_place():
            self._keep()
