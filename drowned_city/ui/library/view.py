"""The first screen: a welcome, or the player's campaigns."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.library import Library, whole_name
from drowned_city.catalogue.guides import DEFAULT_GUIDE
from drowned_city.guide.schema import Guide
from drowned_city.text import tr
from drowned_city.ui.art.banner import HeaderBanner
from drowned_city.ui.dialogs.renaming import rename_campaign
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.choices import ChoiceCard
from drowned_city.ui.kit.dialogs import confirm
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, FlowLayout, Grow, column, holder, row
from drowned_city.ui.kit.page import ScrollPage
from drowned_city.ui.kit.panels import Banner, Divider, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.library.shelves import Shelves
from drowned_city.ui.session import attempt


def _promises() -> QWidget:
    promises = {
        "guide": (tr("Be guided"), tr("The story to read aloud, and only the setup that applies to you.")),
        "table": (tr("Draw with exact odds"), tr("The chaos bag follows every change in the campaign.")),
        "log": (tr("Keep the log"), tr("Every answer is saved at once, and any can be corrected later.")),
    }
    grid = CardGrid(max_columns=3)
    for icon, (title, text) in promises.items():
        words = column(label(title, "subheading"), label(text, "muted"), STRETCH, spacing=2)
        mark = column(Icon(icon, "accent", 26), STRETCH)
        grid.add(holder(row(mark, Grow(words), spacing=12, margins=(4, 12, 8, 12))))
    moving = tr(
        "Partway through on Arkham Cards? On your phone, choose Settings > Backup Data > Backup Campaign Data. "
        "Then import that file, or drop it here."
    )
    return holder(column(grid, Banner(moving)))


class LibraryView(QWidget):
    """`campaign_chosen` carries a campaign's id and the page to open it on. Nothing here loads a guide until asked."""

    campaign_chosen = Signal(str, str)
    plain_bag_wanted = Signal()
    sample_wanted = Signal()
    import_wanted = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._put_away = ""
        self._banner = HeaderBanner(scene=DEFAULT_GUIDE)
        self._new = button(tr("New campaign"), "primary", self.new_campaign, icon="plus")
        actions = FlowLayout(
            self._new,
            button(tr("Open the sample campaign"), on_click=self.sample_wanted.emit),
            button(tr("Import a campaign…"), "quiet", self.import_wanted.emit),
        )
        self._notice = Banner(
            "",
            "info",
            button(tr("Bring it back"), on_click=lambda: self._carry_out(self._put_away, "bring_back")),
            icon_button("close", tr("Dismiss"), lambda: self._notice.hide()),
        )
        self._shelves = Shelves(self._carry_out)
        self._welcome = _promises()
        fan_notice = tr(
            "An unofficial fan tool, neither made nor endorsed by Fantasy Flight Games. "
            "You need Arkham Horror: The Card Game and its campaign The Drowned City to play."
        )
        page = ScrollPage()
        page.add(self._banner, actions, self._welcome, self._notice, self._shelves)
        page.add(column(label(tr("More ways to play"), "overline"), self._other_ways(), margins=(0, 22, 0, 10)))
        page.add(Divider(ornament=True), label(fan_notice, "small", centred=True))
        self.setLayout(column(page))
        self.setFocusProxy(self._new)
        self.setAccessibleName(tr("Library"))
        self.refresh()

    def _other_ways(self) -> CardGrid:
        standalone = partial(self.new_campaign, standalone=True)
        ways = (
            (tr("Standalone game"), tr("One scenario or side story, with its setup and bag."), standalone),
            (tr("Plain chaos bag"), tr("For any other Arkham game."), self.plain_bag_wanted.emit),
            (tr("Other campaigns"), tr("More of Arkham, other games, and guides of your own."), self._other_guides),
        )
        return CardGrid(*(ChoiceCard(title, detail, on_click=act) for title, detail, act in ways), max_columns=3)

    def refresh(self) -> None:
        infos = self._library.store.campaigns()
        overline = tr("A companion for Arkham Horror: The Card Game")
        if infos:
            self._banner.set_text(tr("Your campaigns"), "", overline)
        else:
            welcome = tr("From a debt in Arkham to whatever wakes beneath the sea.")
            self._banner.set_text(tr("The Drowned City"), welcome, overline)
        if not any(one.id == self._put_away and one.shelf in ("bin", "archived") for one in infos):
            self._notice.hide()
        self._welcome.setVisible(not infos)
        self._shelves.setVisible(bool(infos))
        self._shelves.set_campaigns(infos)

    def add_guide(self) -> None:
        from drowned_city.ui.library.guides import add_guide_folder

        if added := add_guide_folder(self):
            self._other_guides(added)

    def _other_guides(self, added: Guide | None = None) -> None:
        from drowned_city.ui.library.guides import GuidesDialog

        if guide := GuidesDialog(self, added).ask():
            self.new_campaign(guide)

    def new_campaign(self, guide: Guide | None = None, *, standalone: bool = False) -> None:
        from drowned_city.ui.library.new_campaign import set_up_campaign

        if campaign_id := set_up_campaign(self, self._library, guide, standalone=standalone):
            self.campaign_chosen.emit(campaign_id, "guide")

    def _carry_out(self, campaign_id: str, action: str) -> None:
        if action == "open":
            self.campaign_chosen.emit(campaign_id, "overview")
            return
        actions: dict[str, Callable[[str], object]] = {
            "rename": partial(rename_campaign, self, self._library),
            "duplicate": self._library.duplicate,
            "export": self._export,
            "archive": partial(self._shelve, self._library.archive, tr("“{0}” is in the archive.")),
            "delete": partial(self._shelve, self._library.delete, tr("“{0}” is in the bin.")),
            "bring_back": self._library.bring_back,
            "purge": self._purge,
        }
        attempt(lambda: actions[action](campaign_id))
        self.refresh()

    def _export(self, campaign_id: str) -> None:
        from drowned_city.ui.shell.exporting import export_saved

        export_saved(self, self._library.store, campaign_id)

    def _shelve(self, move: Callable[[str], object], message: str, campaign_id: str) -> None:
        move(campaign_id)
        self._put_away = campaign_id
        self._notice.say(message.format(whole_name(self._library.store.info(campaign_id))))

    def _purge(self, campaign_id: str) -> None:
        info = self._library.store.info(campaign_id)
        text = tr("“{0}” will leave the bin. After that, only a backup can bring it back.")
        if info.link:
            text = tr("Both halves of “{0}” will leave the bin. After that, only a backup can bring them back.")
        if confirm(self, tr("Delete for good?"), text.format(whole_name(info)), tr("Delete for good"), danger=True):
            self._library.store.purge(campaign_id)
