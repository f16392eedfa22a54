"""Renaming a campaign."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.library import Library, whole_name
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import ask_text
from drowned_city.ui.session import attempt


def rename_campaign(parent: QWidget, library: Library, campaign_id: str) -> None:
    """A name that is refused is offered again, to be mended."""
    name = whole_name(library.store.info(campaign_id))
    while (typed := ask_text(parent, tr("Rename the campaign"), tr("Name"), name, tr("Rename"))) is not None:
        if attempt(partial(library.rename, campaign_id, typed)):
            return
        name = typed
