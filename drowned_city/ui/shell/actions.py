"""Every command of the menus: its words, its keys and its place."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from drowned_city.ui.pages.page import PAGES

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole


class _Command(NamedTuple):
    name: str
    text: str
    keys: Sequence[QKeySequence.StandardKey | str] = ()
    needs_campaign: bool = False
    checkable: bool = False
    role: QAction.MenuRole = _Role.NoRole


class _Menu(NamedTuple):
    """None is a separator. In a `one_of` menu exactly one command is checked."""

    title: str
    entries: Sequence["_Command | _Menu | None"]
    one_of: bool = False


class Actions(QObject):
    """`actions[name]` is a command's QAction. `menus` lists them under each title of the menu bar."""

    def __init__(self, window: QMainWindow, page_titles: Mapping[str, str]) -> None:
        super().__init__(window)
        self._actions: dict[str, QAction] = {}
        self._needing_campaign: list[QAction] = []
        self.menus: dict[str, list[QAction]] = {}
        for menu in (self._file(), self._edit(), self._view(), self._go(page_titles), self._help()):
            self.menus[menu.title] = self._fill(window.menuBar().addMenu(menu.title), menu)
        self._make(_Command("leave_reading", self.tr("Leave reading mode"), ["Esc"])).setEnabled(False)
        # A hidden menu bar's shortcuts are dead, and reading mode hides it.
        window.addActions(list(self._actions.values()))

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def handle(self, **handlers: Callable[[], object]) -> None:
        for name, handler in handlers.items():
            self[name].triggered.connect(lambda _checked=False, run=handler: run())

    def set_campaign_open(self, is_open: bool) -> None:
        for action in self._needing_campaign:
            action.setEnabled(is_open)

    def _file(self) -> _Menu:
        exports = [
            _Command("export_json", self.tr("&Whole campaign as a file (JSON)…"), ["Ctrl+E"], needs_campaign=True),
            _Command("export_pdf", self.tr("Log sheet as &PDF…"), needs_campaign=True),
            _Command("export_html", self.tr("Log sheet as a web page (&HTML)…"), needs_campaign=True),
            _Command("export_md", self.tr("The &story so far (Markdown)…"), needs_campaign=True),
        ]
        papers = [_Command("paper_a4", self.tr("&A4")), _Command("paper_letter", self.tr("US &Letter"))]
        entries: list[_Command | _Menu | None] = [
            _Command("new", self.tr("&New campaign…"), [_Key.New]),
            _Command("library", self.tr("&Library"), ["Ctrl+L", _Key.Open]),
            _Command("import_", self.tr("&Import a campaign…"), ["Ctrl+I"]),
            _Command("add_guide", self.tr("Add a &guide…")),
            None,
            _Command("rename", self.tr("&Rename…"), ["F2"], needs_campaign=True),
            _Command("duplicate", self.tr("D&uplicate"), needs_campaign=True),
            _Command("archive", self.tr("&Archive"), needs_campaign=True),
            _Command("delete", self.tr("&Delete…"), needs_campaign=True),
            None,
            _Menu(self.tr("&Export"), exports),
            _Command("copy_for_chat", self.tr("&Copy for the group chat"), ["Ctrl+Shift+C"], needs_campaign=True),
            _Command("print", self.tr("&Print the log sheet…"), [_Key.Print], needs_campaign=True),
            _Menu(self.tr("Paper &size"), papers, one_of=True),
            None,
            _Command("backups", self.tr("&Backups…")),
            None,
            _Command("quit", self.tr("&Quit"), ["Ctrl+Q", _Key.Close], role=_Role.QuitRole),
        ]
        return _Menu(self.tr("&File"), entries)

    def _edit(self) -> _Menu:
        undo = _Command("undo", self.tr("Undo"), [_Key.Undo])
        return _Menu(self.tr("&Edit"), [undo, _Command("redo", self.tr("Redo"), [_Key.Redo, "Ctrl+Shift+Z"])])

    def _view(self) -> _Menu:
        themes = [
            _Command("theme_system", self.tr("Follow the &system")),
            _Command("theme_dark", self.tr("&Dark")),
            _Command("theme_light", self.tr("&Light")),
        ]
        entries: list[_Command | _Menu | None] = [
            _Menu(self.tr("&Theme"), themes, one_of=True),
            _Command("reduce_motion", self.tr("Reduce &motion"), checkable=True),
            None,
            _Command("zoom_in", self.tr("Zoom &in"), [_Key.ZoomIn, "Ctrl+="]),
            _Command("zoom_out", self.tr("Zoom &out"), [_Key.ZoomOut]),
            _Command("zoom_reset", self.tr("&Actual size"), ["Ctrl+0"]),
            None,
            _Command("reading", self.tr("&Full-screen reading"), ["F11", _Key.FullScreen], checkable=True),
        ]
        return _Menu(self.tr("&View"), entries)

    def _go(self, titles: Mapping[str, str]) -> _Menu:
        pages = [_Command(page, titles[page], [f"Ctrl+{n}"], needs_campaign=True) for n, page in enumerate(PAGES, 1)]
        return _Menu(self.tr("&Go"), pages)

    def _help(self) -> _Menu:
        entries = [
            _Command("shortcuts", self.tr("&Keyboard shortcuts"), ["F1", "Ctrl+/"]),
            _Command("sample", self.tr("Open the &sample campaign")),
            _Command("data_folder", self.tr("Show the &data folder")),
            None,
            _Command("about", self.tr("&About Drowned City"), role=_Role.AboutRole),
        ]
        return _Menu(self.tr("&Help"), entries)

    def _fill(self, menu: QMenu, plan: _Menu) -> list[QAction]:
        made = []
        group = QActionGroup(menu) if plan.one_of else None
        for entry in plan.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, _Menu):
                made += self._fill(menu.addMenu(entry.title), entry)
            else:
                action = self._make(entry._replace(checkable=True) if group else entry)
                if group:
                    group.addAction(action)
                menu.addAction(action)
                made.append(action)
        return made

    def _make(self, command: _Command) -> QAction:
        action = self._actions[command.name] = QAction(command.text, self)
        action.setObjectName(command.name)
        action.setCheckable(command.checkable)
        action.setMenuRole(command.role)
        keys = [[QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key) for key in command.keys]
        # A key given twice would be ambiguous, and do nothing.
        action.setShortcuts(list({key.toString(): key for several in keys for key in several}.values()))
        if command.needs_campaign:
            self._needing_campaign.append(action)
        return action
