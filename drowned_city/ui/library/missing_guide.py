"""A campaign whose guide is gone can still be read."""

from typing import Any

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.library import Library
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import CardGrid, Grow, row
from drowned_city.ui.kit.panels import Banner, Card
from drowned_city.ui.kit.text import label
from drowned_city.ui.shell.exporting import export_saved


def _card(part: dict[str, Any], wide: bool = False) -> Card:
    card = Card(str(part.get("title", "")))
    for name, value in part.get("rows", {}).items():
        if text := " · ".join(map(str, value)) if isinstance(value, list) else str(value):
            card.add(row(Grow(label(name, "muted"), 2), Grow(label(text), 9 if wide else 3)))
    return card


def show_last_log(parent: QWidget | None, library: Library, campaign_id: str, message: str) -> None:
    """`message` says what is wrong with the guide."""
    sheet = library.store.snapshot(campaign_id).log.get("sheet")
    parts = [part for part in sheet.values() if isinstance(part, dict)] if isinstance(sheet, dict) else []
    kept = tr(
        "Nothing has been deleted. This is the log as it was last saved. "
        "Add the guide again under Other campaigns, and the campaign goes on from here.",
    )
    dialog = Dialog(parent, library.store.info(campaign_id).name, width=860)
    dialog.add(Banner(message, "warning"), label(kept), *(_card(campaign, wide=True) for campaign in parts[:1]))
    dialog.add(CardGrid(*map(_card, parts[1:]), min_width=360, max_columns=2))
    dialog.add_button(tr("Export the campaign…"), on_click=lambda: export_saved(dialog, library.store, campaign_id))
    dialog.add_close().setFocus()
    dialog.run()
