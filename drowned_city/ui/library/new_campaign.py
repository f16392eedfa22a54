"""Setting up a campaign, or one scenario to be played alone, on one screen."""

from typing import Any, NamedTuple

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from drowned_city.campaigns.actions import MAX_NAME, standalone_chapters, starting_chapters
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.starting import CampaignPlan
from drowned_city.campaigns.veterans import survivors
from drowned_city.catalogue.games import rules_of
from drowned_city.catalogue.guides import DEFAULT_GUIDE, load_guide
from drowned_city.catalogue.packages import package
from drowned_city.engine.journal import Character, StartAt
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.kit.buttons import Segmented, button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown, line_edit
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, Grow, column, holder, row
from drowned_city.ui.kit.panels import EmptyState
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.library.guides import GuidesDialog
from drowned_city.ui.library.opening_form import OpeningForm
from drowned_city.ui.library.package_card import language_note
from drowned_city.ui.library.party_list import PartyList
from drowned_city.ui.party.picker import chooser_for, played_by
from drowned_city.ui.party.veterans import VeteransDialog
from drowned_city.ui.session import attempt

_COLUMN, _GAP = 320, 26
_BOTH = "*"


class _FirstHalf(NamedTuple):
    """What was set up for one half, while the other is."""

    name: str
    plan: CampaignPlan
    answers: dict[str, Any]


def set_up_campaign(
    parent: QWidget, library: Library, guide: Guide | None, *, standalone: bool = False, after: Campaign | None = None
) -> str | None:
    """The new campaign's id. Choosing another guide starts the form again, since little would carry over.

    The survivors of the campaign that it comes `after` are offered.
    """
    while True:
        guide = guide or load_guide(DEFAULT_GUIDE)
        alone = bool(guide.side_story or (standalone and standalone_chapters(guide)))
        dialog = _SetupDialog(parent, library, guide, alone, after)
        dialog.run()
        if (guide := dialog.other_guide) is None:
            return dialog.campaign_id


class _SetupDialog(Dialog):
    tall = True

    def __init__(
        self,
        parent: QWidget,
        library: Library,
        guide: Guide,
        standalone: bool,
        after: Campaign | None,
        first: _FirstHalf | None = None,
    ) -> None:
        title = tr("Standalone game: {0}") if standalone else tr("New campaign: {0}")
        super().__init__(parent, title.format(guide.title), width=1140)
        self._library, self._guide, self._standalone, self._first = library, guide, standalone, first
        self.campaign_id: str | None = None
        self.other_guide: Guide | None = None
        free = library.unused_name(guide.title, ["", *(one.name for one in guide.halves.values())])
        self._name = line_edit(tr("Campaign name"), text=first.name if first else free, most=MAX_NAME)
        self._halves, self._about_half = None, label(role="muted")
        if guide.halves and not standalone and not first:
            ways = {_BOTH: tr("Both halves, linked"), **{key: one.title for key, one in guide.halves.items()}}
            self._halves = Segmented(ways, _BOTH, tr("Which half"))
        self._paper = CheckRow(tr("Continue from a paper log"))
        self._chapter = DropDown(tr("Scenario") if standalone else tr("Next chapter to play"))
        self._chapter.narrow_to(0)
        self._list_chapters()
        self._party, self._chooser = PartyList(guide), chooser_for(guide, library)
        self._opening = OpeningForm(self._plan())
        self._optional = button("", "link", self._toggle_optional)
        self._after = after if rules_of(guide).roster else None
        self._bring = button(tr("Bring the survivors…"), "normal", self._bring_survivors)
        self._lay_out()
        if self._halves:
            self._halves.changed.connect(self._list_chapters)
            self._halves.changed.connect(self._plan_changed)
        if first:
            self._opening.restore(first.answers)
        self._chooser.picked.connect(self._add)
        self._party.changed.connect(self._plan_changed)
        self._party.named.connect(self._move_on)
        self._paper.toggled.connect(self._plan_changed)
        self._chapter.currentIndexChanged.connect(self._plan_changed)
        self._opening.changed.connect(self._check)
        self._name.textChanged.connect(self._check)
        self._plan_changed()
        (self._chapter if standalone and not guide.side_story else self._chooser).setFocus()
        keep_draft(self, f"{'standalone' if standalone else 'campaign'}/{guide.id}{'/second' if first else ''}")

    @property
    def _half(self) -> tuple[str, bool]:
        """The one being set up, if the guide has two; and whether it is to be linked."""
        halves, chosen = list(self._guide.halves), str(self._halves.value()) if self._halves else ""
        return (halves[1], True) if self._first else (halves[0], True) if chosen == _BOTH else (chosen, False)

    def _list_chapters(self) -> None:
        self._chapter.clear()
        for chapter in starting_chapters(self._guide, self._half[0], standalone=self._standalone):
            self._chapter.addItem(self._guide.chapter_title(chapter), chapter)

    def _lay_out(self) -> None:
        people = self._guide.characters
        hint = (
            tr("The Guide page asks for anything else that this scenario needs.")
            if self._standalone
            else tr("Pick the chapter you play next. The Guide page then asks for your sheet.")
        )
        self._late = holder(column(self._chapter, label(hint, "small"), spacing=4))
        caption = label(tr("Scenario") if self._standalone else tr("Name"), "strong")
        first = () if self._guide.side_story else (caption, self._late if self._standalone else self._name)
        last = () if self._standalone or not self._guide.late_starts else (self._paper, self._late)
        game = tr("The game") if self._standalone else tr("The campaign")
        self._party_title = label(role="overline")
        self._full = EmptyState(tr("The party is full"), tr("Remove someone to make room."), icon="good")
        said = "" if self._guide.id == DEFAULT_GUIDE else self._guide.about
        said = said and "\n".join(filter(None, (said, language_note(package(self._guide.id)))))
        about = label(said, "muted") if said else None
        adding = label(tr("Add {0}").format(people.many), "overline")
        self._seats = holder(column(self._party_title, self._party, row(self._bring, STRETCH)))
        self._second, self._third = column(adding, self._chooser, self._full, STRETCH), column(self._seats, STRETCH)
        settings = column(
            label(game, "overline"), about, *first, self._opening, self._optional, *last, STRETCH, spacing=6
        )
        self._columns = [holder(one) for one in (settings, self._second, self._third)]
        if self._halves or self._first:
            self.add(row(self._halves, Grow(self._about_half), spacing=14))
        self.add(CardGrid(*self._columns, min_width=_COLUMN, max_columns=3, spacing=_GAP), hidden(self._opening.extras))
        if not self._first:
            self.footer.insertWidget(0, button(tr("Play something else…"), "quiet", self._choose_guide))
        self._complaint = label(role="muted")
        self.footer.add(self._complaint)
        self.add_button(tr("Back") if self._first else tr("Cancel"), on_click=self.reject)
        self._start = self.add_button("", "primary", self._create)
        self._start.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)  # the complaint wraps instead

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With no room for a column of its own, the party goes above the long list, where it is still seen."""
        wide = self.width() >= 3 * px(_COLUMN) + 4 * px(_GAP)
        if (home := self._third if wide else self._second).indexOf(self._seats) < 0:
            focused = self.focusWidget()
            home.insertWidget(0, self._seats)
            self._seats.show()
            self._columns[-1].setVisible(wide)
            self._check()
            if focused:
                focused.setFocus()
        super().resizeEvent(event)

    def _plan(self) -> CampaignPlan:
        late = (self._standalone and not self._guide.side_story) or self._paper.isChecked()
        chapter = self._chapter.currentData()
        start = StartAt(chapter=chapter, standalone=self._standalone) if late and chapter else None
        return CampaignPlan(self._guide, self._party.characters(), start, self._party.starting_values(), *self._half)

    def _add(self, character: Character) -> None:
        earlier = self._first.plan.party[len(self._party.characters()) :] if self._first else ()
        self._party.add(played_by(character, character.player or earlier[0].player) if earlier else character)
        if self._chooser.isHidden():
            self._party.focus_last()

    def _taken(self) -> list[Character]:
        """Nobody plays in both halves."""
        return [*self._party.characters(), *(self._first.plan.party if self._first else ())]

    def _bring_survivors(self) -> None:
        seats = self._guide.characters.max - len(self._party.characters())
        source = self._after.id if self._after else ""
        for veteran in VeteransDialog(self, self._library, self._guide, self._taken(), seats, source).ask():
            self._add(veteran)

    def _move_on(self) -> None:
        (self._start if self._chooser.isHidden() else self._chooser).setFocus()

    def _plan_changed(self) -> None:
        plan, most = self._plan(), self._guide.characters.max
        self._opening.set_plan(plan)
        self._chooser.set_taken(self._taken())
        self._chooser.setVisible(len(plan.party) < most)
        self._full.setVisible(len(plan.party) == most)
        left = survivors(self._after.state, "", "transfer", self._guide) if self._after else []
        self._bring.setVisible(
            len(plan.party) < most and bool({one.name for one in left} - {one.name for one in self._taken()})
        )
        self._party_title.setText(tr("Your party ({0} of {1} seats)").format(len(plan.party), most))
        self._start.setText(tr("Start the game") if self._standalone else tr("Start the campaign"))
        if half := self._guide.halves.get(plan.half):
            said = tr("Set up {half} here: {title}. {about}") if plan.linked else "{about}"
            self._about_half.setText(said.format(half=half.name, title=half.title, about=half.about))
        if plan.linked and not self._first:
            self._start.setText(tr("Next: set up {half}").format(half=self._guide.half_names(plan.half)[1]))
        if self._late.parentWidget():
            self._late.setVisible(plan.start is not None)
        self._check()

    def _check(self) -> None:
        people, plan = self._guide.characters, self._plan()
        lead = self._guide.side_story.lead if self._guide.side_story else ""
        if len(plan.party) < people.min:
            needed = people.one if people.min == 1 else people.many
            complaint = tr("Add at least {0} {1}.").format(people.min, needed)
        elif lead and all(one.name != lead for one in plan.party):
            complaint = tr("{title} needs {name} in the party.").format(title=self._guide.title, name=lead)
        elif not self._name.text().strip():
            complaint = tr("Give the campaign a name.")
        else:
            complaint = self._opening.complaint()
        self._party.offer_xp(not (plan.start or self._standalone), lambda: plan.earns_xp(self._opening.answers()))
        self._complaint.setText(complaint)
        self._start.setEnabled(not complaint)
        self._name_optional()
        self.order_tabs()

    def _name_optional(self) -> None:
        answers = self._opening.answers()
        chosen = sum(len(answers[question.key]) for question in self._opening.optional)
        text = tr("Optional rules") if self._opening.extras.isHidden() else tr("Hide optional rules")
        self._optional.setText(tr("{0} ({1} chosen)").format(text, chosen) if chosen else text)
        self._optional.setVisible(bool(self._opening.optional))

    def _toggle_optional(self) -> None:
        extras = self._opening.extras
        self._opening.build_extras()
        extras.setVisible(extras.isHidden())
        self._check()
        if not extras.isHidden():
            self.page.reveal(extras)

    def _choose_guide(self) -> None:
        if (guide := GuidesDialog(self).ask()) and guide.id != self._guide.id:
            self.other_guide = guide
            self.reject()

    def _create(self) -> None:
        name, plan, answers = self._name.text(), self._plan(), self._opening.answers()
        if self._standalone:
            scenario = self._chapter.currentText() or self._guide.title
            name = self._library.unused_name(tr("{0}, standalone").format(scenario))

        def create() -> None:
            plans = [(self._first.plan, self._first.answers)] if self._first else []
            journals = [[one.first_action(given)] for one, given in (*plans, (plan, answers))]
            made = self._library.create(name, self._guide, *journals)
            self.campaign_id = made.other_half.id if made.other_half and made.state.waiting else made.id

        if plan.linked and not self._first:
            second = _SetupDialog(self, self._library, self._guide, False, self._after, _FirstHalf(name, plan, answers))
            second.run()
            self.campaign_id = second.campaign_id
        else:
            attempt(create)
        if self.campaign_id:
            self.accept()
