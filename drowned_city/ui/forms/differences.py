"""Shows what would change, or has changed, person by person."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.differences import LogDifference
from drowned_city.text import tr
from drowned_city.ui.kit.layouts import FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.panels import ReceiptPill
from drowned_city.ui.kit.text import label


def differences_view(changes: Sequence[LogDifference]) -> QWidget:
    if not changes:
        return label(tr("Nothing in the log changes."), "muted")
    lines = [
        row(
            Grow(label(change.title, "strong"), 3),
            Grow(holder(FlowLayout(*map(ReceiptPill, change.lines), spacing=5)), 7),
        )
        for change in changes
    ]
    return holder(column(*lines, spacing=8))
