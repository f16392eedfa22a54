"""Everything that was entered, by chapter and date, the latest chapter first."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from drowned_city.engine.journal import Edit, Join, SideStory
from drowned_city.engine.log import LedgerLine
from drowned_city.engine.transcript import Answered, Visit
from drowned_city.text import dotted, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.layouts import Item, column, holder
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.refill import Refillable, keep_scroll_and_focus
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.dates import day_words
from drowned_city.ui.pages.history.folds import Fold
from drowned_city.ui.pages.history.rows import Bead, EventRow
from drowned_city.ui.pages.history.totals import TotalsCard
from drowned_city.ui.pages.page import Page
from drowned_city.ui.pages.pager import Pager
from drowned_city.ui.session import WindowSession
from drowned_city.views import set_aside
from drowned_city.views.timeline import Happening, Timeline

# No chapter's key can be one of these.
DORMANT, WITHDRAWN, UNDONE = ":dormant", ":withdrawn", ":undone"
_UNPAGED = 60
_ENTERED = (Answered, LedgerLine, Edit, Join, SideStory)


class HistoryPage(Page):
    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._scroll, self._totals, self._list = ScrollPage(spacing=14), TotalsCard(session), Refillable(spacing=8)
        self._folds: dict[str, Fold] = {}
        self._opened: dict[str, bool] = {}
        self._turned_to: dict[str, int] = {}
        hint = tr("Open a chapter to change any answer. You see what would follow before you accept.")
        title = column(label(tr("History"), "title"), label(hint, "muted"), spacing=2)
        self._scroll.add(title, self._totals, self._list)
        self.setLayout(column(self._scroll))

    def refresh(self) -> None:
        state, journal = self.session.state, self.session.campaign.journal
        self._timeline = Timeline(state, journal)
        self._visits = {visit.key: visit for visit in reversed(state.visits)}
        self._asides = {
            DORMANT: set_aside.dormant(state, journal),
            WITHDRAWN: set_aside.withdrawn(journal),
            UNDONE: set_aside.undone(journal),
        }
        keys = [key for key in (DORMANT, *self._visits, WITHDRAWN, UNDONE) if key in self._visits or self._asides[key]]
        answered = (key for key, visit in self._visits.items() if any(isinstance(b, Answered) for b in visit.blocks))
        eventful = (key for key, visit in self._visits.items() if any(isinstance(b, _ENTERED) for b in visit.blocks))
        self._latest = {next(eventful, ""), next(answered, "")}
        with keep_scroll_and_focus(self._scroll):
            self._totals.refresh()
            self._list.fill_for(keys, self._build_folds)
            for key in keys:
                self._fill(key)

    def _build_folds(self, keys: list[str]) -> list[Fold]:
        self._folds = {key: Fold(key, partial(self._toggle, key, key)) for key in keys}
        return list(self._folds.values())

    def _is_open(self, part: str) -> bool:
        return self._opened.get(part, part in self._latest)

    def _toggle(self, key: str, part: str) -> None:
        """`part` is the fold itself, or its blanks."""
        self._opened[part] = not self._is_open(part)
        if part != key:  # The link that was pressed is about to go.
            self._folds[key].heading.setFocus()
        with keep_scroll_and_focus(self._scroll):
            self._fill(key)

    def _fill(self, key: str) -> None:
        fold, visit = self._folds[key], self._visits.get(key)
        fold.heading.set_words(*(self._chapter_heading(visit) if visit else self._aside_heading(key)))
        if not self._is_open(key):
            fold.show_inside([])
        elif visit:
            fold.show_inside(self._chapter_rows(visit))
        else:
            fold.show_inside(self._paged(key, len(self._asides[key]), partial(self._aside_rows, key)))

    def _days(self, visit: Visit) -> list[str]:
        return list(dict.fromkeys(map(day_words, self._timeline.span(visit) or ())))

    def _chapter_heading(self, visit: Visit) -> tuple[str, str]:
        return visit.title, dotted(" – ".join(self._days(visit)), " ".join(visit.recaps))

    def _chapter_rows(self, visit: Visit) -> list[Item]:
        rows: list[Item] = []
        day = next(iter(self._days(visit)), "")
        happenings, blanks_key = self._timeline.happenings(visit), f"{visit.key}/blanks"
        shown = [one for one in happenings if self._is_open(blanks_key) or not self._timeline.is_blank(one)]
        runs = groupby(shown, lambda happening: type(happening[0]) is Answered)
        for number, (answers, group) in enumerate(runs):
            run = list(group)
            build = partial(self._event_rows, run, day)
            rows += build(0, len(run)) if answers else self._paged(f"{visit.key}/{number}", len(run), build)
        if len(shown) < len(happenings):
            more = button(tr("Add something that was left out"), "link", partial(self._toggle, visit.key, blanks_key))
            more.setAccessibleDescription(visit.title)
            rows.append(Bead("neutral", [more]))
        return rows or [Bead("neutral", [label(tr("Nothing was entered in this chapter."), "muted")])]

    def _event_rows(self, run: list[Happening], day: str, first: int, last: int) -> list[QWidget]:
        return [EventRow(self, self.session, self._timeline.event(one), day) for one in run[first:last]]

    def _paged(self, key: str, count: int, build: Callable[[int, int], list[QWidget]]) -> list[Item]:
        """A long run is shown a few at a time, and stays where it was turned to."""
        if count <= _UNPAGED:
            return [*build(0, count)]
        pager = Pager(count, build, self._turned_to.get(key), spacing=0)
        pager.turned.connect(partial(self._turned_to.__setitem__, key))
        return [pager]

    def _aside_heading(self, key: str) -> tuple[str, str]:
        title, detail = {
            DORMANT: (
                tr("Dormant entries ({count})"),
                tr("The story does not come to these now. They are kept, and return if the route does."),
            ),
            WITHDRAWN: (tr("Withdrawn ({count})"), tr("Changes that were made by hand and taken back.")),
            UNDONE: (tr("Undone ({count})"), tr("What you entered and then undid.")),
        }[key]
        return title.format(count=len(self._asides[key])), detail

    def _aside_rows(self, key: str, first: int, last: int) -> list[QWidget]:
        rows: list[QWidget] = []
        asides = set_aside.described(self.session.state, self.session.campaign.journal, self._asides[key][first:last])
        for (chapter, day), group in groupby(asides, lambda aside: (aside.chapter, day_words(aside.time))):
            heading = label(dotted(chapter, day), "overline")
            rows.append(holder(column(heading, margins=(29, 8, 0, 2))))
            rows += [
                Bead("neutral", [label(one.title, "muted"), label(one.words) if one.words else None]) for one in group
            ]
        return rows
