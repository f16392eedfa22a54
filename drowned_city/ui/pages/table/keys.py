"""The table's single-key shortcuts. They work whichever tab is in view."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from drowned_city.arkham.skills import SKILLS
from drowned_city.session.commands import skill_checks as checks
from drowned_city.session.commands.bag import AddTokens
from drowned_city.session.commands.dice import ChooseDice
from drowned_city.session.commands.rounds import EndRound, SetTracked
from drowned_city.session.commands.steps import RedoAtTable
from drowned_city.table.from_the_log import look_ups_of
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import tr
from drowned_city.ui.art.game_map.place import ARROWS
from drowned_city.ui.forms.entry_field import EntryField
from drowned_city.ui.kit.dialogs import Dialog
from drowned_city.ui.kit.layouts import Grow, row
from drowned_city.ui.kit.text import label
from drowned_city.ui.kit.widgets import application
from drowned_city.ui.pages.table.dice import roll
from drowned_city.ui.pages.table.link import Action, TableLink
from drowned_city.ui.pages.table.map import step_testers_level, walk
from drowned_city.ui.pages.table.parts import announce
from drowned_city.ui.pages.table.skill_checks.result_card import add_to_test, change_test
from drowned_city.views.table.dice import dice_view
from drowned_city.views.table.heading import seat_views
from drowned_city.views.table.maps import map_view
from drowned_city.views.table.next_draw import tester_view
from drowned_city.views.table.results import last_test
from drowned_city.views.table.rounds import course_view

_PART_OF_A_NUMBER = "0123456789-+"


@dataclass(frozen=True)
class Keys:
    """A line of the list: the keys as shown, what they are for, and what each one does."""

    shown: str
    purpose: str
    actions: Mapping[str, Action]


def _pair(key: str, purpose: str, step: Callable[[int], Action]) -> Keys:
    return Keys(f"{key}, Shift+{key}", purpose, {key: step(1), f"Shift+{key}": step(-1)})


def _digit(link: TableLink, place: int) -> None:
    test, seats = link.shown_test if link.table.has_bag else None, seat_views(link.table)
    if test is None or test.outcome != "choosing" or test.by_phone:
        if place < len(seats):
            link.turn_to(seats[place].who)
    elif place < len(test.offers):
        link.act(test.offers[place].command)
    elif not test.offers:
        link.send(checks.KeepToken(test=test.number, place=place))


def _digits(link: TableLink) -> dict[str, Action]:
    return {str(place + 1): partial(_digit, link, place) for place in range(9)}


def _bag_keys(link: TableLink) -> Iterator[Keys]:
    def change(field: str, by: int) -> None:
        value = getattr(tester_view(link.table), field) + by
        if (0 if field == "difficulty" else -MAX_VALUE) <= value <= MAX_VALUE:
            link.send(checks.SetUpTest.model_validate({field: value}))

    def best() -> None:
        if (test := link.shown_test) and test.offers:
            link.act(
                next((one for one in test.offers if one.best and test.outcome == "choosing"), test.offers[0]).command
            )

    yield Keys(tr("Space"), tr("Draw for a new test"), {"Space": checks.Draw()})
    if link.table.campaign_game:
        yield Keys("1–9", tr("Who is testing, or which of several to keep"), _digits(link))
        skills = {one[0].upper(): checks.SetUpTest.model_validate({"skill": one}) for one in SKILLS}
        yield Keys("W, I, C, A", tr("Willpower, intellect, combat, agility"), skills)
    else:
        yield Keys("1–9", tr("Which of several to keep"), _digits(link))
    yield _pair("D", tr("More or less difficulty"), lambda by: partial(change, "difficulty", by))
    more, less = partial(change, "committed", 1), partial(change, "committed", -1)
    yield Keys("+, −", tr("Commit more or less"), {"+": more, "=": more, "-": less})
    yield _pair("P", tr("Add to the test in view, or take from it"), lambda by: partial(add_to_test, link, by))
    yield Keys("N", tr("Reveal another token"), {"N": partial(change_test, link, checks.RevealAnother)})
    yield Keys("X", tr("Cancel the last token and redraw"), {"X": partial(change_test, link, checks.CancelToken)})
    yield Keys("S", tr("Draw two to keep one; again for one more"), {"S": checks.DrawSeveral()})
    yield Keys("Y", tr("Use the card offered, or take the best pick"), {"Y": best})
    yield Keys("K", tr("Cards in play"), {"K": "cards"})
    yield Keys("L", tr("Seal tokens"), {"L": "seal"})
    yield _pair("B", tr("Add or remove a Bless"), lambda by: AddTokens(token="bless", count=by))
    yield _pair("U", tr("Add or remove a Curse"), lambda by: AddTokens(token="curse", count=by))


def _dice_keys(link: TableLink) -> Iterator[Keys]:
    def step(by: int) -> None:
        if (dice := dice_view(link.table)).chosen:
            offered = list(dice.offered)
            link.send(ChooseDice(dice=offered[(offered.index(dice.chosen) + by) % len(offered)]))

    yield Keys(tr("Space"), tr("Roll"), {"Space": partial(roll, link)})
    yield _pair("D", tr("The next kind of roll, or the one before"), lambda by: partial(step, by))
    yield Keys("1–9", tr("Who is rolling"), _digits(link))


def table_keys(link: TableLink) -> Iterator[Keys]:
    table = link.table
    yield from _bag_keys(link) if table.has_bag else _dice_keys(link) if table.game.table.dice else ()
    if course := course_view(table):
        yield Keys("E", tr("End of round"), {"E": EndRound()})
        if course.agenda:
            yield _pair("O", tr("More or less doom"), lambda by: SetTracked(what="doom", more=by))
    if board := map_view(table):
        moves = {f"Shift+{QKeySequence(key).toString()}": partial(walk, link, way) for key, way in ARROWS.items()}
        yield Keys(tr("Shift+arrows"), tr("Move the tester on the map"), moves)
        yield Keys("M", tr("Go to the map: arrows pick a place, and Enter moves there"), {"M": "map"})
        yield Keys("Shift+M", tr("More for the place picked, or the tester’s"), {"Shift+M": "place"})
        if board.levels:
            purpose = tr("Step the tester’s place up or down: {levels}").format(levels=" → ".join(board.levels))
            yield _pair("F", purpose, lambda by: partial(step_testers_level, link, by))
    if table.campaign_game and look_ups_of(table.game.state):
        yield Keys("/", tr("Look up an entry"), {"/": "look up"})
    if table.campaign_game:
        yield Keys("G", tr("Go to the guide"), {"G": "guide"})
    yield Keys("T, Shift+T", tr("The next tab, or the one before"), {"T": "next tab", "Shift+T": "tab before"})
    yield Keys("Z, Shift+Z", tr("Undo or redo at the table"), {"Z": link.undo, "Shift+Z": RedoAtTable()})
    yield Keys("?", tr("This list"), {"?": "keys"})


def _coming_test(link: TableLink) -> str:
    if not link.table.has_bag:
        return ""
    tester = tester_view(link.table)
    return ", ".join(filter(None, (tester.name, tester.test, tester.chance)))


class TableShortcuts(QObject):
    """They work whenever `view` is showing. A number field keeps its digits and signs.

    A text field keeps everything, until Escape, or Space with nothing typed, gives the keys back.
    """

    def __init__(self, view: QWidget, link: TableLink) -> None:
        super().__init__(view)
        self._view, self._link = view, link
        for line in table_keys(link):
            for key, action in line.actions.items():
                shortcut = QShortcut(QKeySequence(key), view, autoRepeat=False)
                shortcut.activated.connect(partial(self._do, action))
        application().focusChanged.connect(self._focus_moved)

    def _do(self, action: Action) -> None:
        before, result = _coming_test(self._link), last_test(self._link.table)
        self._link.act(action)
        # A key moves no focus, so a screen reader would say nothing. A draw has its result said instead.
        if (after := _coming_test(self._link)) != before and last_test(self._link.table) == result:
            announce(self._view, after)

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QAbstractSpinBox | EntryField) and self._view.isAncestorOf(new):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if isinstance(watched, EntryField):
            leaves = event.key() == Qt.Key.Key_Escape or (event.key() == Qt.Key.Key_Space and not watched.text())
            if leaves:
                self._link.act("home")
            return leaves
        # The field would claim every printable key, and undo; left unclaimed, they reach the shortcuts.
        plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        printable = plain and event.text().isprintable() and event.text() not in _PART_OF_A_NUMBER
        return printable or event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def list_keys(parent: QWidget, link: TableLink) -> None:
    dialog = Dialog(parent, tr("Keys at the table"), width=620)
    dialog.body.setSpacing(dialog.body.spacing() // 3)
    dialog.add(*(row(Grow(label(line.shown, "strong")), Grow(label(line.purpose), 3)) for line in table_keys(link)))
    dialog.add(label(tr("Tab moves on, and Enter presses a button."), "muted"))
    dialog.add_close().setFocus()
    dialog.run()
