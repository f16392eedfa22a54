"""“Invite phones”: the code to scan, who has joined, and what to try when a phone cannot."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from drowned_city.errors import UserError
from drowned_city.text import tr
from drowned_city.ui.kit.buttons import Chip, button
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.fields import DropDown
from drowned_city.ui.kit.layouts import STRETCH, Grow, column, holder, row
from drowned_city.ui.kit.panels import Banner, Icon
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import hidden
from drowned_city.ui.phones.hosting import PhoneHost
from drowned_city.ui.phones.qr_view import QrView
from drowned_city.ui.session import WindowSession, attempt
from drowned_city.web import addresses
from drowned_city.web.invitation import Invitation, invitation_path
from drowned_city.web.sharing import Phone


def show_invitation(hosting: PhoneHost) -> None:
    """The dialog leaves the window free, so the game can go on while a latecomer scans."""
    window = hosting.workspace.window()
    if session := hosting.workspace.session:
        dialog = next((one for one in window.findChildren(InviteDialog) if one.isVisible()), None)
        dialog = dialog or InviteDialog(window, hosting, session)
        dialog.show()
        dialog.raise_()
        dialog.activateWindow()


class InviteDialog(Dialog):
    def __init__(self, parent: QWidget, hosting: PhoneHost, session: WindowSession) -> None:
        super().__init__(parent, tr("Invite phones"), width=760)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._hosting, self._session = hosting, session
        self._fault = hidden(Banner("", "danger", button(tr("Try again"), on_click=self._start)))
        self._offer, self._code = self._make_offer(), self._make_code()
        self.add(self._fault, self._offer, self._code)
        self._stop = self.add_button(tr("Stop sharing"), "danger", self._end)
        self.add_close().setFocus()
        self._listed: list[Phone] | None = None
        if self._saved() is None and hosting.sharing is None:
            self._start()
        self._refresh()
        hosting.changed.connect(self._refresh)
        hosting.workspace.changed.connect(self._close_with_campaign)

    def _saved(self) -> Invitation | None:
        return Invitation.saved(invitation_path(self._session.campaign))

    def _make_offer(self) -> QWidget:
        words = tr("This campaign was shared before. If you resume, the same phones come back to their seats.")
        resume = button(tr("Resume the invitation"), "primary", self._start)
        anew = button(tr("Make a new one"), on_click=partial(self._start, anew=True))
        return holder(column(label(words), row(resume, anew, STRETCH)))

    def _make_code(self) -> QWidget:
        self._qr, self._address, self._phones = QrView(), label("", "small"), column(spacing=4)
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._networks = DropDown(tr("This computer’s address"))
        self._networks.activated.connect(self._move)
        tips = (
            tr("Put the phone on this computer’s Wi-Fi, with mobile data off. A guest network often keeps them apart."),
            tr("Turn off any VPN, on the phone and on this computer."),
            tr("Let Drowned City through this computer’s firewall, for private networks."),
            tr("With no Wi-Fi, join this computer to one phone’s hotspot. No internet is needed."),
        )
        self._other_network = label(tr("This computer is on several networks. Try another of its addresses:"))
        self._help = hidden(holder(column(*map(label, tips), self._other_network, self._networks, spacing=6)))
        help_wanted = Chip(tr("A phone cannot connect?"))
        help_wanted.toggled.connect(self._show_help)
        copy = button(tr("Copy the address"), "normal", lambda: QApplication.clipboard().setText(self._hosting.url))
        self._on_tv = Chip(tr("Show the code on the TV"))
        self._on_tv.clicked.connect(self._show_on_tv)
        beside = column(
            label(tr("Scan the code with a phone’s camera, and choose your investigator."), "strong"),
            self._address,
            label(tr("At the table"), "overline"),
            self._phones,
            STRETCH,
            spacing=10,
        )
        caution = tr("Anyone on this network who has the code can join. The traffic is not encrypted.")
        top = row(column(self._qr, STRETCH), Grow(beside), spacing=20)
        return holder(
            column(top, label(caution, "muted"), row(copy, self._on_tv, help_wanted, STRETCH), self._help, spacing=12)
        )

    def _start(self, address: str = "", *, anew: bool = False) -> None:
        saved = self._saved() or Invitation()
        invitation = saved.anew() if anew else saved
        try:
            self._hosting.start(
                invitation, address or addresses.best_address(addresses.interfaces(), invitation.address)
            )
        except UserError as error:
            self._fault.message.setText(str(error))
        self._fault.setVisible(self._hosting.sharing is None)
        self._refresh()
        self.fit()

    def _move(self) -> None:
        if (sharing := self._hosting.sharing) and self._networks.currentData() != sharing.invitation.address:
            self._start(self._networks.currentData())

    def _show_on_tv(self) -> None:
        if sharing := self._hosting.sharing:
            attempt(partial(sharing.show_on_tv, self._on_tv.isChecked()))

    def _end(self) -> None:
        attempt(self._hosting.end)
        self.accept()

    def _close_with_campaign(self) -> None:
        if self._hosting.workspace.session is not self._session:
            self.reject()

    def _show_help(self, wanted: bool) -> None:
        found = addresses.home_interfaces(addresses.interfaces())
        used = self._hosting.sharing.invitation.address if self._hosting.sharing else ""
        self._networks.clear()
        for one in found:
            self._networks.addItem(f"{one.address} ({one.name})", one.address)
        self._networks.setCurrentIndex(self._networks.findData(used))
        for part in (self._other_network, self._networks):
            part.setVisible(any(one.address != used for one in found))
        self._help.setVisible(wanted)
        self.fit()

    def _refresh(self) -> None:
        sharing = self._hosting.sharing
        self._code.setVisible(sharing is not None)
        self._stop.setVisible(sharing is not None)
        self._offer.setVisible(sharing is None and self._saved() is not None)
        if sharing is None:
            return
        self._on_tv.setChecked(sharing.on_tv)
        self._qr.set_url(sharing.url)
        self._address.setText(sharing.url)
        if sharing.phones != self._listed:
            self._listed = sharing.phones
            self._phones.refill(
                *map(self._line, self._listed) if self._listed else [label(tr("No phone yet."), "muted")]
            )

    def _line(self, phone: Phone) -> QLayout:
        name = phone.name or tr("Choosing an investigator")
        state = label(tr("Connected"), "good") if phone.connected else label(tr("Away"), "muted")
        state.setWordWrap(False)
        spoken = tr("Remove the phone of {name}").format(name=name) if phone.name else tr("Remove this phone")
        remove = button(tr("Remove"), "quiet", partial(self._remove, phone.id), name=spoken)
        return row(Icon("phone", "good" if phone.connected else "neutral"), Grow(label(name)), state, remove)

    def _remove(self, phone: str) -> None:
        if sharing := self._hosting.sharing:
            attempt(partial(sharing.remove, phone))
