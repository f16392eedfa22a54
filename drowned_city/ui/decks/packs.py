"""Where a group says which packs it owns."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from drowned_city.arkham.player_cards import packs_by_cycle
from drowned_city.engine.journal import Adjustment
from drowned_city.session.commands.journal import EditLog
from drowned_city.text import tr
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.theme import px
from drowned_city.ui.kit.widgets import named
from drowned_city.ui.session import WindowSession

_OWNED, _NOT_OWNED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def choose_packs(parent: QWidget, session: WindowSession) -> None:
    owned, items = session.state.log.values["packs"], {}
    tree = named(QTreeWidget(), tr("Packs that we own"))
    tree.setHeaderHidden(True)
    tree.setMinimumHeight(px(400))
    for cycle, packs in packs_by_cycle().items():
        top = QTreeWidgetItem(tree, [cycle])
        top.setFlags(top.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        for code, name in packs.items():
            items[code] = QTreeWidgetItem(top, [name]) if len(packs) > 1 else top
            items[code].setCheckState(0, _OWNED if code in owned else _NOT_OWNED)
    dialog = Dialog(parent, tr("Packs that we own"))
    about = tr("Searches for an upgrade and random weaknesses keep to these. With none ticked, they take every pack.")
    dialog.add(label(about, "muted"), tree)
    dialog.add_buttons(tr("Save"))
    if dialog.run() and (chosen := [code for code, one in items.items() if one.checkState(0) == _OWNED]) != list(owned):
        change = Adjustment.model_validate({"op": "set", "field": "packs", "value": chosen})
        session.send(EditLog(adjustments=(change,)))
