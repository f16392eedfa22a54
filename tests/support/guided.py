"""Plays a script through the Guide page, by clicks and keys alone."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QSpinBox

from drowned_city.text import tr
from drowned_city.ui.forms.editors import Editor
from drowned_city.ui.forms.extras import ExtrasTable
from drowned_city.ui.forms.form import QuestionForm
from drowned_city.ui.kit.buttons import Segmented
from drowned_city.ui.kit.choices import CheckRow, ChoiceCard
from tests.support.player import click, named, shows, type_into, visible


def label_of(choices, value):
    wanted = str(value).lower() if isinstance(value, bool) else value
    return next(choice.label for choice in choices if choice.id == wanted)


def starting(parent, text, kind=QAbstractButton):
    [found] = [one for one in visible(parent, kind) if one.caption == text or one.caption.startswith(f"{text} · ")]
    return found


def pick_from_list(combo, value):
    QTest.keyClick(combo, Qt.Key.Key_Home)
    for _ in range(combo.findData(value)):
        QTest.keyClick(combo, Qt.Key.Key_Down)
    assert combo.currentData() == value


def editors_of(form):
    """One for each question, and none of those inside them."""
    editors = visible(form, Editor)
    outermost = [one for one in editors if not any(other is not one and other.isAncestorOf(one) for other in editors)]
    return [one for one in outermost if not isinstance(one, ExtrasTable)]


def fill(editor, question, value):
    """Sets one question of a form that is still at its defaults."""
    if question.unique and not question.blank:
        for subject in question.subjects:
            click(starting(editor, label_of(question.choices, value[subject.id]), ChoiceCard))
    elif question.subjects:
        for who, one in value.items():
            name = f"{label_of(question.subjects, who)}: {question.name}"
            if question.kind == "number":
                type_into(named(editor, name, QSpinBox), one)
            elif any(combo.accessibleName() == name for combo in visible(editor, QComboBox)):
                pick_from_list(named(editor, name, QComboBox), one)
            else:
                click(named(editor, name, Segmented), label_of(question.choices, one))
    elif question.kind == "number":
        type_into(*visible(editor, QSpinBox), value)
    elif question.kind == "flag":
        [box] = visible(editor, CheckRow)
        if box.isChecked() != value:
            click(box)
    elif question.kind == "draw":
        for combo, one in zip(visible(editor, QComboBox), value, strict=True):
            pick_from_list(combo, one)
    elif question.kind in ("choice", "character"):
        click(starting(editor, label_of(question.choices, value)))
    else:
        for choice in question.offered:
            box = starting(editor, choice.label)
            if box.isChecked() != (choice.id in value):
                click(box)


def during_play(page, question, value):
    if question.kind == "choices":
        at_table = shows(window := page.window(), tr("Tick it at the table"))
        if at_table:
            click(page, tr("Tick it at the table"))
        if shows(window.page, tr("List them all")):
            click(window.page, tr("List them all"))
        for label in (label_of(question.choices, one) for one in value):
            ticks = [one for one in visible(window.page, CheckRow) if label in one.accessibleName()]
            click(next((one for one in ticks if one.accessibleName().endswith(f": {label}")), ticks[0]))
        if at_table:
            click(window.rail.buttons["guide"])
        return
    click(starting(page, question.prompt))
    if question.kind == "choice":
        click(starting(page, label_of(question.choices, value), ChoiceCard))


def take_a_step(window, script):
    """Answers what the page asks now."""
    page, state = window.page, window.session.state
    given = script["chapters"].get(state.visits[-1].chapter, script)
    if state.upcoming:
        onward = tr("Continue: {chapter}") if state.route else tr("Begin: {chapter}")
        click(page, onward.format(chapter=state.open[0].prompt))
    elif forms := visible(page, QuestionForm)[-1:]:
        shown = [one for one in state.open if not one.optional or one.kind == "flag"]
        for editor, question in zip(editors_of(forms[0]), shown, strict=True):
            if question.id in given:
                fill(editor, question, given[question.id])
        click(page, tr("Confirm"))
    else:
        for question in state.during_play:
            if question.id in given:
                during_play(page, question, given[question.id])
        [question] = state.open
        click(starting(page, label_of(question.choices, given.get(question.id, question.default)), ChoiceCard))
    assert window.session.state.open != state.open


def play_until(window, script, key=None):
    """To the question with this key, or to the end."""
    while window.session.state.open and window.session.state.anchor != key:
        take_a_step(window, script)
