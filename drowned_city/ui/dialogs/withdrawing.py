"""Taking back an edit, a side story or a join: first what would change, then accept or cancel."""

from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.corrections import leaves_dormant
from drowned_city.session.commands.journal import JournalCommand, WithdrawEntry
from drowned_city.session.commands.members import WithdrawCharacter
from drowned_city.text import tr
from drowned_city.ui.forms.differences import differences_view
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.panels import Banner
from drowned_city.ui.kit.text import label
from drowned_city.ui.session import WindowSession


def _offer(parent: QWidget, session: WindowSession, command: JournalCommand, title: str, about: str = "") -> None:
    campaign = session.campaign
    action = command.action(campaign)
    turns = tr("The story goes another way without it. Later answers are kept, and return if it does.")
    dialog = Dialog(parent.window(), title, width=620)
    dialog.add(
        label(about) if about else None,
        label(tr("It stays in the history, and undo brings it back."), "muted"),
        Banner(turns, "warning") if leaves_dormant(campaign.state, action) else None,
        differences_view(campaign.preview(action)),
    )
    dialog.add_buttons(tr("Withdraw"))
    if dialog.run():
        session.send(command)


def withdraw(parent: QWidget, session: WindowSession, entry: str) -> None:
    _offer(parent, session, WithdrawEntry(entry=entry), tr("Withdraw this?"))


def withdraw_character(parent: QWidget, session: WindowSession, who: str) -> None:
    title = tr("Withdraw {name}?").format(name=session.state.log.members[who].name)
    about = tr("The log will read as if they had never joined. For someone who has played, choose Retire.")
    _offer(parent, session, WithdrawCharacter(who=who), title, about)
