"""The foot of the page: whatever the group is to do next."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from drowned_city.campaigns.actions import answering, bar_to_joining
from drowned_city.campaigns.sheet.side_stories import may_set_out, suggested
from drowned_city.engine.questions import Question
from drowned_city.guide.schema import OPENING
from drowned_city.session.forms import suggestions
from drowned_city.text import tr
from drowned_city.ui.art.tokens import BagView
from drowned_city.ui.forms.shared_form import SharedForm
from drowned_city.ui.forms.sticky_bar import StickyBar
from drowned_city.ui.kit.buttons import Kind, Pressable, button
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, FlowLayout, Grow, clear_layout, column, holder, row
from drowned_city.ui.kit.panels import Card, Divider, NamedGroup
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import timer
from drowned_city.ui.pages.achievements.offers import achievement_offers
from drowned_city.ui.pages.guide.records import pills
from drowned_city.ui.pages.next_campaign import next_campaign_button
from drowned_city.ui.pages.other_half import turn_button, turn_words
from drowned_city.ui.pages.table.icon import table_icon
from drowned_city.ui.session import WindowSession
from drowned_city.views.story.entered import entered_receipts


def _bag(session: WindowSession) -> QWidget | None:
    if not session.guide.table.bag:
        return None
    bag = BagView(session.state.log.values[session.guide.table.bag], 34)
    for token in bag.buttons.values():
        token.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    bag.token_clicked.connect(lambda _: session.go_to("table"))
    return bag


def ready_to_play(session: WindowSession) -> QWidget:
    to_table = button(tr("Go to the table"), "primary", partial(session.go_to, "table"), icon=table_icon(session.guide))
    return Card(tr("You are ready to play"), to_table).add(_bag(session))


class Prompt(QWidget):
    """`first` is the control that takes the focus."""

    def __init__(self, layout: QLayout, first: QWidget) -> None:
        super().__init__()
        self.setLayout(layout)
        self.setFocusProxy(first)

    def refresh(self) -> None:
        """The log has changed, but the same questions are open."""


def prompt_for(session: WindowSession) -> Prompt:
    state = session.state
    if not state.open:
        return _EndingPrompt(session)
    if state.upcoming:
        return _between_chapters(session, state.open[0])
    if state.waiting:  # The chapter goes on in the other half.
        words, go_on = label(turn_words(session.campaign), "strong"), turn_button(session)
        return Prompt(column(Divider(ornament=True), words, FlowLayout(go_on)), go_on)
    if len(state.open) == 1 and state.open[0].takes_one_tap:
        return _one_click(session, state.open[0])
    return _FormPrompt(session)


def _answer(session: WindowSession, pressed: Pressable, answers: dict[str, Any]) -> None:
    with pressed.taken():
        session.answer(answers)


def _one_click(session: WindowSession, question: Question) -> Prompt:
    reached, cards = suggestions(session.core).get(question.key), {}
    for one in question.offered:
        badge = tr("Reached at the table") if one.id == reached else ""
        card = cards[one.id] = ChoiceCard(one.label, one.detail, badge=badge, locked=one.locked)
        card.on_click(partial(_answer, session, card, {question.key: one.id}))
    detail = label(question.detail, "muted") if question.detail else None
    heading = column(label(question.prompt, "heading"), detail, spacing=2, margins=(0, 8, 0, 0))
    group = NamedGroup(
        question.prompt, column(heading, CardGrid(*cards.values(), min_width=290, max_columns=2, spacing=10))
    )
    first = (question.open_choices or question.offered)[0]
    return Prompt(column(group), cards.get(reached or "", cards[first.id]))


class _FormPrompt(Prompt):
    """Shows what the answers themselves will record. What the story makes of them waits for its passage."""

    def __init__(self, session: WindowSession) -> None:
        self._session, self._form = session, SharedForm(session, session.state.open)
        self._changes = column(spacing=6)
        self._preview_area = holder(column(self._changes, STRETCH, spacing=0))
        self._confirm, self._complaint = button(tr("Confirm"), "primary", self._confirmed), label("", "muted")
        footer = StickyBar(row(self._confirm, Grow(self._complaint), spacing=14, margins=(0, 10, 0, 10)), self._form)
        super().__init__(column(Card().add(self._form, self._preview_area), footer, spacing=0), self._confirm)
        # The preview takes a replay of its own, so it follows the first paint.
        self._soon = timer(self, 0, self._preview)
        self._form.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.setFocusProxy(self._form.first_control() or self._confirm)
        complaint = self._form.complaint()
        self._complaint.setText(complaint)
        self._confirm.setEnabled(not complaint)
        self._soon.start()

    def _preview(self) -> None:
        answers, state = self._form.answers(), self._session.state
        # A page that got shorter while scrolled to its end would slide under the pointer, so this never shrinks.
        if self._changes.count():
            self._preview_area.setMinimumHeight(self._preview_area.height())
        clear_layout(self._changes)
        if answers is not None and all(state.question(key) for key in answers):
            entered = entered_receipts(state, answering(state, answers).entries)
            if entered:
                self._changes.add(Divider(), label(tr("This will be recorded"), "overline"), pills(entered))

    def _confirmed(self) -> None:
        if (answers := self._form.answers()) is not None:
            _answer(self._session, self._confirm, answers)


def _between_chapters(session: WindowSession, question: Question) -> Prompt:
    guide, state = session.guide, session.state
    starting = state.visits[-1].chapter == OPENING
    if state.waiting:
        go_on = turn_button(session)
    else:
        text = tr("Begin: {chapter}") if starting else tr("Continue: {chapter}")
        go_on = button(text.format(chapter=guide.chapters[question.chapter].title), "primary")
        go_on.on_click(partial(_answer, session, go_on, {question.key: True}))
    buttons = FlowLayout(go_on, button(tr("Open the log"), "quiet", partial(session.go_to, "log"), icon="log"))
    if not state.moment.standalone:
        if not bar_to_joining(state) and len(state.log.playing) < guide.characters.max:
            buttons.add(button(tr("Someone joins"), "quiet", partial(_add_character, go_on, session), icon="plus"))
        if may_set_out(state) and not starting:
            kind: Kind = "normal" if suggested(state) else "quiet"
            buttons.add(button(tr("Play a side story"), kind, partial(_side_story, go_on, session), icon="guide"))
    hint = tr("Anything that your {characters} start with can be entered in the log first.")
    layout = column(
        Card(guide.fields[guide.table.bag].label).add(_bag(session)) if starting and guide.table.bag else None,
        achievement_offers(session),
        Divider(ornament=True),
        label(hint.format(characters=guide.characters.many), "muted") if starting else None,
        label(turn_words(session.campaign), "strong") if state.waiting else None,
        buttons,
    )
    return Prompt(layout, go_on)


def _add_character(parent: QWidget, session: WindowSession) -> None:
    from drowned_city.ui.party.joining import add_character

    add_character(parent, session)


def _side_story(parent: QWidget, session: WindowSession) -> None:
    from drowned_city.ui.dialogs.setting_out import start_side_story

    start_side_story(parent, session)


class _EndingPrompt(Prompt):
    def __init__(self, session: WindowSession) -> None:
        from drowned_city.ui.pages.ending import EndingPicture, keepsake_buttons

        other = session.campaign.other_half
        go_on = [turn_button(session)] if other and not other.state.finished else []
        log = button(tr("See the final log"), "normal" if go_on else "primary", partial(session.go_to, "log"))
        history = button(tr("Look back on it all"), "quiet", partial(session.go_to, "history"), icon="history")
        self._picture, offers = EndingPicture(session), achievement_offers(session)
        keepsakes = keepsake_buttons(session) if self._picture.ending else []
        buttons = FlowLayout(*go_on, log, next_campaign_button(session), *keepsakes, history)
        super().__init__(column(self._picture, offers, buttons), next(iter(go_on), log))
        for tick in self.findChildren(CheckRow):
            tick.clicked.connect(self.refresh)

    def refresh(self) -> None:
        self._picture.refresh()
