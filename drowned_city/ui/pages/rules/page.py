"""The rules that the group has come to, with a search."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from drowned_city.campaigns.sheet.reached import chapters_reached
from drowned_city.catalogue.games import rules_of
from drowned_city.guide.schema import Rule
from drowned_city.text import tr, trn
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.fields import line_edit
from drowned_city.ui.kit.layouts import FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import Card, EmptyState, Icon, ReceiptPill
from drowned_city.ui.kit.refill import Refillable, keep_scroll_and_focus
from drowned_city.ui.kit.text import label
from drowned_city.ui.pages.page import Page
from drowned_city.ui.session import WindowSession
from drowned_city.views.reference import current_chapter, rules_in_reach, search

if TYPE_CHECKING:
    from drowned_city.ui.pages.rules.cards import FoundCards

MAX_QUERY = 200


class RulesPage(Page):
    """Keywords are only listed by name until one is picked or searched for."""

    def __init__(self, session: WindowSession) -> None:
        super().__init__(session)
        self._rules: dict[str, Rule] = {}
        self._cards: dict[str, Card] = {}
        self._built_for: object = None
        hint = tr("Search the rules and the cards") if rules_of(session.guide).decks else tr("Search the rules")
        self._query = line_edit(tr("Search the rules"), hint, most=MAX_QUERY)
        self._query.setClearButtonEnabled(True)
        self._query.textChanged.connect(self._filter)
        self._hidden, self._list, self._keywords, self._nothing = Refillable(), Refillable(), Refillable(), Refillable()
        self._found_cards: FoundCards | None = None
        self._scroll = ScrollPage(max_width=820, spacing=12)
        self._scroll.add(
            label(tr("Rules"), "title"), self._query, self._hidden, self._list, self._keywords, self._nothing
        )
        self.setLayout(column(self._scroll))
        self.setFocusProxy(self._query if session.guide.rules else self._scroll)
        self._query.setVisible(bool(session.guide.rules))

    def refresh(self) -> None:
        state = self.session.state
        self._rules = rules_in_reach(state)
        self._reached, self._current = chapters_reached(state), current_chapter(state)
        if self._built_for == (built_for := (self._rules, self._reached, self._current)):
            return
        self._built_for, self._cards = built_for, {}
        with keep_scroll_and_focus(self._scroll):
            self._list.fill()
            self._keywords.fill(self._keyword_index())
            self._count_hidden(len(state.guide.rules) - len(self._rules))
            self._filter()

    def reveal(self, target: str) -> None:
        """A rule's id, or `chapter:ID` for the first of a chapter's rules."""
        chapter = target.removeprefix("chapter:") if target.startswith("chapter:") else None
        wanted = next((name for name, rule in self._rules.items() if name == target or chapter in rule.chapters), None)
        self._query.setText(self._rules[wanted].title if wanted and self._rules[wanted].keyword else "")
        if wanted:
            self._cards[wanted].setFocus()
            self._scroll.reveal(self._cards[wanted])

    def _keyword_index(self) -> Card | None:
        titles = {name: rule.title for name, rule in self._rules.items() if rule.keyword}
        links = [
            button(titles[name], "link", partial(self.reveal, name)) for name in sorted(titles, key=titles.__getitem__)
        ]
        return Card(tr("Keywords and terms")).add(holder(FlowLayout(*links, spacing=14))) if links else None

    def _card(self, name: str) -> Card:
        if name not in self._cards:
            rule, guide = self._rules[name], self.session.guide
            if self._current in rule.chapters:
                tags = [ReceiptPill(tr("In this chapter"), "accent")]
            else:
                tags = [ReceiptPill(guide.chapter_title(one)) for one in rule.chapters if one in self._reached][:1]
            self._cards[name] = card = Card(rule.title, *tags).add(*map(label, rule.text))
            card.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        return self._cards[name]

    def _count_hidden(self, count: int) -> None:
        text = trn(
            "{count} rule is hidden, as it belongs to a chapter that you have not reached.",
            "{count} rules are hidden, as they belong to chapters that you have not reached.",
            count,
        )
        self._hidden.fill(row(Icon("lock", size=16), Grow(label(text.format(count=count), "muted"))) if count else None)

    def _filter(self) -> None:
        query = self._query.text().strip()
        found = search(self.session.guide, self._rules, query)
        self._list.show_only([self._card(name) for name in found if query or not self._rules[name].keyword])
        self._keywords.setVisible(not query)
        self._nothing.fill(None if self._show_cards(query) or found else self._empty_state())

    def _show_cards(self, query: str) -> bool:
        if self._found_cards is None and query and rules_of(self.session.guide).decks:
            from drowned_city.ui.pages.rules.cards import FoundCards  # The cards are read at the first search.

            self._found_cards = FoundCards(self._filter)
            self._scroll.body.insertWidget(self._scroll.body.indexOf(self._keywords), self._found_cards)
        return bool(self._found_cards and self._found_cards.show_found(self.session.state, query))

    def _empty_state(self) -> EmptyState:
        if not self.session.guide.rules:
            hint = tr("Keep the game’s own rulebook at hand. The Guide page tells you what each chapter adds.")
            return EmptyState(tr("This guide has no rules reference"), hint, icon="rules")
        if not self._rules:
            return EmptyState(tr("No rules yet"), tr("They appear as you come to them."), icon="rules")
        title = tr("Nothing matches “{query}”").format(query=self._query.text().strip())
        return EmptyState(title, tr("Try fewer words, or the start of one."), icon="rules")
