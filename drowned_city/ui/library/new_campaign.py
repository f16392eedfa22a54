"""Setting up a campaign, or one scenario to be played alone, on one screen."""

from collections import Counter

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from drowned_city.campaigns.actions import MAX_NAME, standalone_chapters, starting_chapters
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.starting import CampaignPlan
from drowned_city.campaigns.veterans import last_party, moved, survivors, veteran_of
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
from drowned_city.ui.library.guides import GuidesDialog
from drowned_city.ui.library.opening_form import OpeningForm
from drowned_city.ui.library.package_card import language_note
from drowned_city.ui.library.party_list import PartyList
from drowned_city.ui.party.picker import chooser_for, played_by
from drowned_city.ui.party.veterans import VeteransDialog
from drowned_city.ui.session import attempt

_COLUMN, _GAP = 320, 26
_BOTH = "*"


def set_up_campaign(
    parent: QWidget, library: Library, guide: Guide | None, *, standalone: bool = False, after: Campaign | None = None
) -> str | None:
    """The new campaign's id. Choosing another guide starts the form again, with the same party.

    So does coming `after` a campaign, whose survivors are offered as veterans.
    """
    guide = guide or load_guide(DEFAULT_GUIDE)
    earlier = CampaignPlan(after.guide, last_party(after.state)) if after else CampaignPlan(guide, ())
    while guide:
        alone = bool(guide.side_story or (standalone and standalone_chapters(guide)))
        dialog = _SetupDialog(parent, library, guide, alone, after, earlier)
        dialog.run()
        guide, earlier = dialog.other_guide, dialog.plan()
    return dialog.campaign_id


class _SetupDialog(Dialog):
    """The players of the `earlier` plan keep their seats, and in the same game their characters too.

    With `first`, the dialog of one half, this is the other, which needs new characters.
    """

    tall = True

    def __init__(
        self,
        parent: QWidget,
        library: Library,
        guide: Guide,
        standalone: bool,
        after: Campaign | None,
        earlier: CampaignPlan,
        first: "_SetupDialog | None" = None,
    ) -> None:
        title = tr("Standalone game: {0}") if standalone else tr("New campaign: {0}")
        super().__init__(parent, title.format(guide.title), width=1140)
        self._library, self._guide, self._standalone, self._first = library, guide, standalone, first
        self.campaign_id: str | None = None
        self.other_guide: Guide | None = None
        free = library.unused_name(guide.title, ["", *(one.name for one in guide.halves.values())])
        name = first._name.text() if first else free
        self._name: QLineEdit = line_edit(tr("Campaign name"), text=name, most=MAX_NAME)
        self._halves, self._about_half = None, label(role="muted")
        if guide.halves and not standalone and not first:
            ways = {_BOTH: tr("Both halves, linked"), **{key: one.title for key, one in guide.halves.items()}}
            self._halves = Segmented(ways, _BOTH, tr("Which half"))
        self._paper = CheckRow(tr("Continue from a paper log"))
        self._chapter = DropDown(tr("Scenario") if standalone else tr("Next chapter to play"))
        self._chapter.narrow_to(0)
        self._list_chapters()
        self._party, self._chooser = PartyList(guide), chooser_for(guide, library)
        self._players = Counter(one.player for one in earlier.party)
        if rules_of(guide).roster and rules_of(earlier.guide) is rules_of(guide) and not first:
            for character in earlier.party[: guide.characters.max]:
                self._party.add(moved(character, earlier.guide, guide))
        self._opening = OpeningForm(self.plan())
        left = survivors(after.state, "", "transfer", guide) if after and rules_of(guide).roster else []
        self._after, self._survivors = after, {one.name for one in left}
        self._bring = button(tr("Bring the survivors…"), "normal", self._bring_survivors)
        self._lay_out()
        self._opening.unfolded.connect(self.page.reveal)
        if self._halves:
            self._halves.changed.connect(self._list_chapters)
            self._halves.changed.connect(self._plan_changed)
        if first:
            self._opening.restore(first._opening.answers())
        self._chooser.picked.connect(self._add)
        self._party.changed.connect(self._plan_changed)
        self._party.named.connect(lambda: self._next_stop().setFocus())
        self._paper.toggled.connect(self._plan_changed)
        self._chapter.currentIndexChanged.connect(self._plan_changed)
        self._opening.changed.connect(self._check)
        self._name.textChanged.connect(self._check)
        self._plan_changed()
        (self._chapter if standalone and not guide.side_story else self._next_stop()).setFocus()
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
        if self._standalone:
            game, caption = tr("The game"), label(tr("Scenario"), "strong")
            hint = tr("The Guide page asks for anything else that this scenario needs.")
        else:
            game, caption = tr("The campaign"), label(tr("Name"), "strong")
            hint = tr("Pick the chapter you play next. The Guide page then asks for your sheet.")
        self._late = holder(column(self._chapter, label(hint, "small"), spacing=4))
        first = () if self._guide.side_story else (caption, self._late if self._standalone else self._name)
        last = () if self._standalone or not self._guide.late_starts else (self._paper, self._late)
        self._party_title = label(role="overline")
        self._full = EmptyState(tr("The party is full"), tr("Remove someone to make room."), icon="good")
        said = "" if self._guide.id == DEFAULT_GUIDE else self._guide.about
        said = said and "\n".join(filter(None, (said, language_note(package(self._guide.id)))))
        about = label(said, "muted") if said else None
        adding = label(tr("Add {0}").format(people.many), "overline")
        self._seats = holder(column(self._party_title, self._party, row(self._bring, STRETCH)))
        self._second, self._third = column(adding, self._chooser, self._full, STRETCH), column(self._seats, STRETCH)
        settings = column(label(game, "overline"), about, *first, self._opening, *last, STRETCH, spacing=6)
        self._columns = [holder(one) for one in (settings, self._second, self._third)]
        if self._halves or self._first:
            self.add(row(self._halves, Grow(self._about_half), spacing=14))
        self.add(CardGrid(*self._columns, min_width=_COLUMN, max_columns=3, spacing=_GAP), self._opening.extras)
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

    def plan(self) -> CampaignPlan:
        late = (self._standalone and not self._guide.side_story) or self._paper.isChecked()
        chapter = self._chapter.currentData()
        start = StartAt(chapter=chapter, standalone=self._standalone) if late and chapter else None
        return CampaignPlan(self._guide, self._party.characters(), start, self._party.starting_values(), *self._half)

    def _add(self, character: Character) -> None:
        unseated = self._players - Counter(one.player for one in self._party.characters())
        self._party.add(played_by(character, character.player or next(iter(unseated), "")))
        if self._chooser.isHidden():
            self._party.focus_last()

    def _taken(self, party: list[Character]) -> list[Character]:
        """Nobody plays in both halves."""
        return [*party, *(self._first.plan().party if self._first else ())]

    def _settled(self) -> list[Character]:
        """The party, less the beginners who could come as veterans instead."""
        return [one for one in self._party.characters() if veteran_of(one) or one.name not in self._survivors]

    def _bring_survivors(self) -> None:
        settled, source = self._settled(), self._after.id if self._after else ""
        seats = self._guide.characters.max - len(settled)
        for veteran in VeteransDialog(self, self._library, self._guide, self._taken(settled), seats, source).ask():
            self._add(veteran)

    def _next_stop(self) -> QWidget:
        return self._start if self._chooser.isHidden() else self._chooser

    def _plan_changed(self) -> None:
        plan, most = self.plan(), self._guide.characters.max
        self._opening.set_plan(plan)
        self._chooser.set_taken(self._taken(self._party.characters()))
        self._chooser.setVisible(len(plan.party) < most)
        self._full.setVisible(len(plan.party) >= most)
        to_bring = self._survivors - {one.name for one in self._taken(self._settled())}
        self._bring.setVisible(bool(to_bring) and len(self._settled()) < most)
        self._party_title.setText(tr("Your party ({0} of {1} seats)").format(len(plan.party), most))
        self._start.setText(tr("Start the game") if self._standalone else tr("Start the campaign"))
        if half := self._guide.halves.get(plan.half):
            said = tr("Set up {half} here: {title}. {about}") if plan.linked else "{about}"
            self._about_half.setText(said.format(half=half.name, title=half.title, about=half.about))
        if plan.linked and not self._first:
            self._start.setText(tr("Next: set up {half}").format(half=self._guide.half_names(plan.half)[1]))
        self._late.setVisible(plan.start is not None)
        self._check()

    def _check(self) -> None:
        people, plan = self._guide.characters, self.plan()
        lead = self._guide.side_story.lead if self._guide.side_story else ""
        if len(plan.party) < people.min:
            needed = people.one if people.min == 1 else people.many
            complaint = tr("Add at least {0} {1}.").format(people.min, needed)
        elif len(plan.party) > people.max:
            complaint = tr("There is room for only {count}.").format(count=people.max)
        elif lead and all(one.name != lead for one in plan.party):
            complaint = tr("{title} needs {name} in the party.").format(title=self._guide.title, name=lead)
        elif not self._name.text().strip():
            complaint = tr("Give the campaign a name.")
        else:
            complaint = self._opening.complaint()
        self._party.offer_xp(not (plan.start or self._standalone), lambda: plan.earns_xp(self._opening.answers()))
        self._complaint.setText(complaint)
        self._start.setEnabled(not complaint)
        self.order_tabs()

    def _choose_guide(self) -> None:
        if (guide := GuidesDialog(self).ask()) and guide.id != self._guide.id:
            self.other_guide = guide
            self.reject()

    def _create(self) -> None:
        if (plan := self.plan()).linked and not self._first:
            second = _SetupDialog(self, self._library, self._guide, False, self._after, plan, self)
            second.run()
            self.campaign_id = second.campaign_id
        else:
            attempt(self._save)
        if self.campaign_id:
            self.accept()

    def _save(self) -> None:
        name, scenario = self._name.text(), self._chapter.currentText() or self._guide.title
        if self._standalone:
            name = self._library.unused_name(tr("{0}, standalone").format(scenario))
        journals = [[one.plan().first_action(one._opening.answers())] for one in (self._first, self) if one]
        made = self._library.create(name, self._guide, *journals)
        self.campaign_id = made.other_half.id if made.other_half and made.state.waiting else made.id
