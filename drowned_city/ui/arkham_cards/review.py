"""Choosing among a backup's campaigns, and seeing what would come of each, before anything is added."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.library import Library
from drowned_city.exchange.arkham_cards import report
from drowned_city.exchange.arkham_cards.importing import Candidate, Chosen, Review, import_chosen
from drowned_city.text import tr, trn
from drowned_city.ui.arkham_cards.paper import PaperDialog
from drowned_city.ui.forms.dialog_draft import keep_draft
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.dialogs import Dialog, show_error
from drowned_city.ui.kit.layouts import column, holder
from drowned_city.ui.kit.panels import Banner, Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import attempt
from drowned_city.ui.shell.toast import toast


def review_and_import(parent: QWidget, library: Library, review: Review) -> str | None:
    """The id of a campaign that was added, to open: the first that is not archived."""
    if not review.candidates:
        show_error(parent, tr("Import from Arkham Cards"), report.nothing_to_import(review))
        return None
    dialog = ReviewDialog(parent, library, review)
    dialog.run()
    if not (added := [library.store.info(campaign_id) for campaign_id in dialog.imported]):
        return None
    text = trn("{count} campaign was added to the Library.", "{count} campaigns were added to the Library.", len(added))
    toast(parent, text.format(count=len(added)))
    return min(added, key=lambda info: info.shelf == "archived").id


class _CandidateCard(Card):
    def __init__(self, candidate: Candidate) -> None:
        super().__init__()
        self._candidate, self.whole = candidate, candidate.whole
        self.wanted = CheckRow(candidate.name, checked=candidate.is_new, role="strong")
        differences = candidate.recorder.differences
        self._kept = [CheckRow(report.difference_words(one), checked=True) for one in differences]
        details = column(label(report.progress(candidate), "muted"), spacing=6, margins=(36, 0, 0, 0))
        details.add(*map(label, report.remarks(candidate)))
        # The form that follows asks for whatever a manual campaign leaves unsaid.
        warnings = [*candidate.warnings, *(() if candidate.paper else candidate.recorder.warnings)]
        details.add(*(Banner(warning, "warning") for warning in warnings))
        if differences:
            hint = tr("Your players saw other XP than our rulings give. Ticked lines keep their figure, as an edit.")
            details.add(label(hint, "strong"), *self._kept)
        self.add(holder(column(self.wanted, details, spacing=0)))
        for row in self._kept:
            row.setEnabled(candidate.is_new)
            self.wanted.toggled.connect(row.setEnabled)

    def chosen(self) -> Chosen:
        return Chosen(self._candidate, [place for place, row in enumerate(self._kept) if not row.isChecked()])


class ReviewDialog(Dialog):
    def __init__(self, parent: QWidget, library: Library, review: Review) -> None:
        super().__init__(parent, tr("Import from Arkham Cards"), width=760)
        self._library = library
        self.imported: list[str] = []
        self._cards = [_CandidateCard(candidate) for candidate in review.candidates]
        hint = tr("Tick the campaigns to bring over. Afterwards, any answer can be corrected on the History page.")
        self.add(label(hint, "muted"), *self._cards, *(label(line, "muted") for line in report.left_out(review)))
        self._go_on = self.add_buttons("", self._import)
        for card in self._cards:
            card.wanted.toggled.connect(self._count)
            for other in (one for one in self._cards if one.whole == card.whole and one is not card):
                card.wanted.toggled.connect(other.wanted.setChecked)
        self._count()
        self._cards[0].wanted.setFocus()
        keep_draft(self, f"review/{review.candidates[0].record.uuid}")

    def _chosen(self) -> list[Chosen]:
        return [card.chosen() for card in self._cards if card.wanted.isChecked()]

    def _count(self) -> None:
        count = len(self._chosen())
        self._go_on.setText(trn("Import {count} campaign", "Import {count} campaigns", count).format(count=count))
        self._go_on.setEnabled(count > 0)

    def _import(self) -> None:
        chosen = []
        for candidate, declined, _ in self._chosen():
            recorder = candidate.recorder
            if candidate.paper:
                (dialog := PaperDialog(self, candidate.name, candidate.paper)).run()
                if not dialog.recorder:
                    return
                recorder = dialog.recorder
            chosen.append(Chosen(replace(candidate, recorder=recorder), declined))
        if attempt(lambda: self.imported.extend(import_chosen(self._library, chosen))):
            self.accept()
