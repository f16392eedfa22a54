"""Getting a campaign out of the window, and into it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileInfo, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar, QWidget

from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.library import Library, whole_name
from drowned_city.errors import UserError
from drowned_city.exchange.campaign_file import export_saved_file, import_file
from drowned_city.exchange.reports.chat import chat_message
from drowned_city.exchange.reports.story import story_so_far
from drowned_city.exchange.reports.web_page import web_page
from drowned_city.exchange.writing import file_name, write_file
from drowned_city.storage.store import Store
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog, confirm
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import colours
from drowned_city.ui.print.sheet_printer import SheetPrinter, page_layout, print_sheet
from drowned_city.ui.session import attempt, report
from drowned_city.ui.shell.settings import Settings
from drowned_city.ui.shell.toast import toast
from drowned_city.views.ending import ending_of
from drowned_city.views.paper_sheet import paper_sheet
from drowned_city.views.story.telling import telling

_READ_AT_ONCE = 3


class _Cancelled(Exception):
    """The player stopped the reading of a backup."""


def export_campaign(parent: QWidget, campaign: Campaign, kind: str) -> None:
    """`kind` is printer, chat, json, pdf, html, md, story (a PDF) or png (the ending, which there must be)."""
    if kind == "printer":
        _print_log(parent, campaign)
    elif kind == "chat":
        QApplication.clipboard().setText(chat_message(campaign.name, campaign.state))
        toast(parent, tr("Copied. Paste it into your group’s chat."))
    elif kind == "json":
        export_saved(parent, campaign.store, campaign.id)
    else:
        _save_as(parent, campaign.name, kind, lambda path: write_file(path, _report(campaign, kind)))


def export_saved(parent: QWidget, store: Store, campaign_id: str) -> None:
    """The whole campaign as JSON, which needs no guide."""
    _save_as(parent, whole_name(store.info(campaign_id)), "json", partial(export_saved_file, store, campaign_id))


def _save_as(parent: QWidget, name: str, kind: str, write: Callable[[Path], object]) -> None:
    if (path := _ask_where(parent, name, kind)) and attempt(partial(write, path)):
        Settings().set("last_folder", path.parent)
        toast(parent, tr("Saved as {0}").format(path))


def _print_log(parent: QWidget, campaign: Campaign) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageLayout(page_layout())
    printer.setDocName(campaign.name)
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    if dialog.exec():
        attempt(lambda: print_sheet(paper_sheet(campaign.name, campaign.state), printer))
    dialog.deleteLater()


def import_campaign(parent: QWidget, library: Library, path: Path | None = None) -> str | None:
    """Returns the new campaign's id. With no path, asks for one."""
    from drowned_city.exchange.arkham_cards.importing import review_file
    from drowned_city.ui.arkham_cards.review import review_and_import

    if path is None:
        title = tr("Import a campaign")
        kinds = tr("All files (*);;Exported campaigns (*.json);;Arkham Cards backups (*.acb *.bkp *.json *.null)")
        chosen, _ = QFileDialog.getOpenFileName(parent, title, str(_last_folder()), kinds)
        if not chosen:
            return None
        path = Path(chosen)
    try:
        with _reading(parent) as progress:
            review = review_file(library, path, progress=progress)
        added = None if review else import_file(library, path)
    except _Cancelled:
        return None
    except UserError as error:
        report(error)
        return None
    if added:
        toast(parent, tr("Imported as “{0}”.").format(whole_name(library.store.info(added))))
    return review_and_import(parent, library, review) if review else added


@contextmanager
def _reading(parent: QWidget) -> Iterator[Callable[[int, int], None]]:
    """A whole shelf takes seconds to replay, so the window has its turn between two campaigns."""
    dialog, bar = Dialog(parent, tr("Import from Arkham Cards"), width=480), QProgressBar(textVisible=False)
    dialog.add(figures := label(), bar)
    dialog.add_button(tr("Cancel"), "normal", dialog.reject)
    dialog.setModal(True)

    def progress(done: int, count: int) -> None:
        if count > _READ_AT_ONCE:
            figures.setText(tr("Reading campaign {number} of {count}…").format(number=done + 1, count=count))
            bar.setAccessibleName(figures.text())
            bar.setValue(100 * done // count)
            dialog.show()
            QApplication.processEvents()
            if not dialog.isVisible():
                raise _Cancelled

    QApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
    try:
        yield progress
    finally:
        QApplication.restoreOverrideCursor()
        dialog.hide()
        dialog.deleteLater()


def _report(campaign: Campaign, kind: str) -> str | bytes:
    if kind == "md":
        return story_so_far(campaign.name, campaign.state)
    if kind == "story":
        return SheetPrinter().story(telling(campaign.name, campaign.state), ending_of(campaign))
    if kind == "png" and (ending := ending_of(campaign)):
        return SheetPrinter().ending(ending, colours())
    sheet = paper_sheet(campaign.name, campaign.state)
    return SheetPrinter().pdf(sheet) if kind == "pdf" else web_page(sheet, SheetPrinter())


def _last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return next(
        (Path(one) for one in (Settings().last_folder, documents) if one and QFileInfo(one).isDir()), Path.home()
    )


def _ask_where(parent: QWidget, name: str, kind: str) -> Path | None:
    kinds = {
        "json": tr("Whole campaign (*.json)"),
        "pdf": tr("Log sheet (*.pdf)"),
        "html": tr("Web page (*.html)"),
        "md": tr("Markdown (*.md)"),
        "story": tr("The story so far (*.pdf)"),
        "png": tr("Picture (*.png)"),
    }
    title, suffix = tr("Export"), f".{kind}"
    if kind == "story":  # The log's PDF has the campaign's name alone.
        name, suffix = tr("The story of {campaign}").format(campaign=name), ".pdf"
    chosen, _ = QFileDialog.getSaveFileName(parent, title, str(_last_folder() / file_name(name, suffix)), kinds[kind])
    if not chosen:
        return None
    if chosen.lower().endswith(suffix):
        return Path(chosen)
    # The file dialog asked only about the name as it was typed.
    path = Path(chosen + suffix)
    question = tr("“{0}” is already there.").format(path.name)
    return path if not path.exists() or confirm(parent, title, question, tr("Replace it"), danger=True) else None
