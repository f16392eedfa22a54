"""Bringing survivors of an earlier campaign: one of ours, or one typed in from its paper log."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtWidgets import QButtonGroup, QWidget

from drowned_city.arkham.investigators import shown_name
from drowned_city.campaigns.actions import MAX_NAME
from drowned_city.campaigns.library import Library
from drowned_city.campaigns.veterans import Variant, Veteran, as_veteran, survivors, variant_among
from drowned_city.catalogue.games import rules_of
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.fields import value_words
from drowned_city.engine.journal import Character
from drowned_city.engine.transcript import Playthrough
from drowned_city.errors import UserError
from drowned_city.guide.schema import Guide
from drowned_city.storage.records import CampaignInfo
from drowned_city.text import tr
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.forms.editors import NumberEditor
from drowned_city.ui.forms.field_editors import editor_for
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown, line_edit
from drowned_city.ui.kit.layouts import CardGrid, clear_layout, column
from drowned_city.ui.kit.text import label
from drowned_city.ui.party.chosen import ChosenCharacter
from drowned_city.ui.party.investigator_search import InvestigatorSearch
from drowned_city.ui.party.veteran_words import veteran_words


def _sources(library: Library | None, guide: Guide, taken: Sequence[Character]) -> list[CampaignInfo]:
    """The campaigns of this game that have anyone else in them, the finished ones first."""
    found, names = [], {one.name for one in taken}
    for info in library.campaigns() if library else ():
        party = info.card.get("party")
        others = isinstance(party, list) and any(isinstance(one, dict) and one["name"] not in names for one in party)
        with suppress(UserError):
            if others and not info.card.get("standalone") and rules_of(load_guide(info.guide_id)) is rules_of(guide):
                found.append(info)
    return sorted(found, key=lambda info: not info.card.get("result"))


class _PaperVeteran(QWidget):
    def __init__(self, guide: Guide, taken: Sequence[Character]) -> None:
        super().__init__()
        fields, search = guide.characters.fields, InvestigatorSearch(taken)
        self._campaign = line_edit(tr("Their last campaign"), tr("Their last campaign (optional)"), most=MAX_NAME)
        self._unspent = NumberEditor(tr("Unspent XP"), tr("Unspent XP"), 0, 0, 999)
        self._earned = NumberEditor(tr("XP earned in all"), tr("XP earned in all"), 0, 0, 999)
        self.trauma = {name: editor_for(fields[name], 0) for name in ("physical", "mental")}
        self._cards = editor_for(fields["cards"], ())
        self.chosen = ChosenCharacter(
            search, self._campaign, self._unspent, self._earned, *self.trauma.values(), self._cards
        )
        search.picked.connect(self.chosen.take)
        self.setLayout(column(self.chosen))

    def follow(self, variant: Variant) -> None:
        self._unspent.setVisible(variant == "transfer")
        self._earned.setVisible(variant == "epic")

    def has_fatal_trauma(self) -> bool:
        facts = self.chosen.character.facts if self.chosen.character else {}
        limits = {"physical": facts.get("health"), "mental": facts.get("sanity")}
        return any(isinstance(most, int) and self.trauma[name].value() >= most for name, most in limits.items())

    def veterans(self, variant: Variant) -> list[Character]:
        veteran = Veteran(
            variant=variant,
            campaign=" ".join(self._campaign.text().split()),
            unspent=self._unspent.value(),
            earned=self._earned.value() if variant == "epic" else self._unspent.value(),
            physical=self.trauma["physical"].value(),
            mental=self.trauma["mental"].value(),
            cards=self._cards.value(),
        )
        return [as_veteran(self.chosen.character, veteran)] if self.chosen.character else []


class VeteransDialog(Dialog):
    """`seats` is how many may come. `source` is the id of the campaign to start with."""

    def __init__(
        self,
        parent: QWidget,
        library: Library | None,
        guide: Guide,
        taken: Sequence[Character],
        seats: int,
        source: str = "",
    ) -> None:
        super().__init__(parent, tr("From a campaign"), width=720)
        self._library, self._guide, self._taken, self._seats = library, guide, taken, seats
        self._state: Playthrough | None = None
        self._ticks: dict[str, CheckRow] = {}
        self._variants: dict[Variant, ChoiceCard] = {}
        group, in_use = QButtonGroup(self), variant_among(taken)
        variants: tuple[Variant, ...] = ("transfer", "epic")
        for variant in variants:
            item = guide.fields["veterans"].items[variant]
            locked = "" if in_use in (None, variant) else tr("This campaign’s veterans came by the other variant.")
            card = self._variants[variant] = ChoiceCard(item.label, item.detail, checkable=True, locked=locked)
            group.addButton(card)
            card.setChecked(variant == (in_use or "transfer"))
        sources = [(info.id, info.name) for info in _sources(library, guide, taken)]
        on_paper = ("", tr("One that is not in the app: type them in"))
        self._source = DropDown(tr("Earlier campaign"), [*sources, on_paper], source or None)
        self._source.narrow_to(14)
        self._list, self._typed = column(spacing=4), _PaperVeteran(guide, taken)
        self._note, self._complaint = label(role="muted"), label(role="muted")
        cards = CardGrid(*self._variants.values(), min_width=280, max_columns=2, spacing=10)
        self.add(cards, self._source, self._list, self._typed, self._note)
        self.footer.add(self._complaint)
        self._bring = self.add_buttons(tr("Bring them"))
        self._source.currentIndexChanged.connect(self._open)
        group.buttonToggled.connect(self._list_survivors)
        self._typed.chosen.changed.connect(self._check)
        for trauma in self._typed.trauma.values():
            trauma.changed.connect(self._check)
        self._open()
        keep_draft(self, f"veterans/{guide.id}{source}")

    @property
    def _variant(self) -> Variant:
        return "epic" if self._variants["epic"].isChecked() else "transfer"

    def _survivors(self) -> list[Character]:
        return survivors(self._state, self._source.currentText(), self._variant, self._guide) if self._state else []

    def _open(self) -> None:
        self._state, self._ticks, trouble = None, {}, ""
        try:
            if self._library and self._source.currentData():
                self._state = self._library.campaign(self._source.currentData()).state
        except UserError as error:
            trouble = str(error)
        self._typed.setVisible(not self._source.currentData())
        self._list_survivors()
        if trouble:
            self._list.add(label(trouble, "warning"))

    def _list_survivors(self) -> None:
        ticked, self._ticks = {who: tick.isChecked() for who, tick in self._ticks.items()}, {}
        clear_layout(self._list)
        free = self._seats
        for one in self._survivors():
            if all(other.name != one.name and other.id != one.id for other in self._taken):
                tick = self._ticks[one.id] = CheckRow(shown_name(one), ticked.get(one.id, free > 0))
                tick.toggled.connect(self._check)
                free -= 1
                words = column(label(veteran_words(self._guide, one), "small"), margins=(36, 0, 0, 0))
                self._list.add(column(tick, words, spacing=0))
        if self._state and not self._ticks:
            self._list.add(label(tr("Nobody survived it who is not already in this campaign."), "muted"))
        self._typed.follow(self._variant)
        self._note.say(self._remarks())
        self.order_tabs()
        self._check()

    def _remarks(self) -> str:
        state, remarks = self._state, []
        if state and not state.log.result:
            remarks.append(tr("That campaign is not over. They come as they stand now, and it stays as it is."))
        if state and self._variant == "epic" and state.log.values.get("difficulty"):
            level = value_words(state.guide.fields["difficulty"], state.log.values["difficulty"])
            remarks.append(
                tr("It was played on {difficulty}: play this one on that or harder.").format(difficulty=level)
            )
        return "\n".join(remarks)

    def _chosen(self) -> list[Character]:
        if not self._source.currentData():
            return self._typed.veterans(self._variant)
        return [one for one in self._survivors() if one.id in self._ticks and self._ticks[one.id].isChecked()]

    def _check(self) -> None:
        chosen, complaint = self._chosen(), ""
        if len(chosen) > self._seats:
            complaint = tr("There is room for only {count}.").format(count=self._seats)
        elif not self._source.currentData() and self._typed.has_fatal_trauma():
            complaint = tr("Nobody survives that much trauma.")
        self._complaint.setText(complaint)
        self._bring.setEnabled(bool(chosen) and not complaint)
        self.fit()

    def ask(self) -> list[Character]:
        return self._chosen() if self.run() else []
