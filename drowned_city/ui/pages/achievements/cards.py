"""One achievement, with its tick and any checklist."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from drowned_city.campaigns.achievements import Evidence, Trophies
from drowned_city.guide.schema import Achievement
from drowned_city.look.palette import mix
from drowned_city.text import dotted, listed, tr
from drowned_city.ui.kit.buttons import button
from drowned_city.ui.kit.choices import CheckRow
from drowned_city.ui.kit.layouts import STRETCH, CardGrid, column, holder
from drowned_city.ui.kit.painting import Painted, draw_box
from drowned_city.ui.kit.text import label, set_tooltip
from drowned_city.ui.kit.theme import colours, px

NAMED_CAMPAIGNS = 2


class _AchievementBox(CheckRow):
    """While `fixed`, it stays ticked without being greyed out: only the log can take back what the log proves."""

    def __init__(self, key: str, text: str, role: str = "body") -> None:
        super().__init__(text, role=role)
        self.fixed = False
        self.setObjectName(key)

    def nextCheckState(self) -> None:
        if not self.fixed:
            super().nextCheckState()


class AchievementCard(Painted, QWidget):
    """`tick` is given the key of the achievement or of one of its parts."""

    def __init__(
        self, name: str, achievement: Achievement, tick: Callable[[str, bool], None], unveil: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._name, self.achievement = name, achievement
        self._tick, self._on_unveil = tick, unveil
        self._box = _AchievementBox(name, achievement.title, "subheading")
        self._parts = [_AchievementBox(f"{name}.{part}", one.label) for part, one in achievement.parts.items()]
        for box in (self._box, *self._parts):
            box.on_click(partial(self._clicked, box))
        self._text, self._proof = label(achievement.text, "muted"), label(role="good")
        self._checklist = holder(CardGrid(*self._parts, min_width=190, max_columns=2, spacing=0))
        spoken = tr("Show {title} (a spoiler)").format(title=achievement.title)
        self._unveil = button(tr("Show (a spoiler)"), "link", self._ask, name=spoken)
        words = column(self._text, self._proof, spacing=4, margins=(36, 0, 4, 0))
        under = column(self._unveil, self._checklist, spacing=0, margins=(32, 0, 0, 0))
        self.setLayout(column(self._box, words, under, STRETCH, spacing=2, margins=(10, 8, 10, 12)))

    def _clicked(self, box: _AchievementBox) -> None:
        if not box.fixed:
            self._tick(box.objectName(), box.isChecked())

    def _ask(self) -> None:
        self._box.setFocus()
        self._on_unveil(self._name)

    def show_evidence(self, trophies: Trophies, *, veiled: bool) -> None:
        name, evidence = self._name, trophies.evidence(self._name)
        self._text.setVisible(not veiled)
        self._unveil.setVisible(veiled)
        self._checklist.setVisible(bool(self._parts) and not veiled)
        for box in self._parts:
            part = trophies.evidence(box.objectName())
            box.fixed = bool(part.proven_in)
            box.setChecked(bool(part))
            set_tooltip(box, _source(part))
        self._box.fixed = bool(evidence.proven_in) or trophies.all_parts_done(name)
        self._box.setChecked(trophies.earned(name))
        proof = _source(evidence) or self._collected(trophies)
        self._proof.say(proof)
        self._box.setAccessibleDescription("" if veiled else f"{self.achievement.text} {proof}")
        self.update()

    def _collected(self, trophies: Trophies) -> str:
        done = len(trophies.parts_done(self._name))
        count = tr("{done} of {all}").format(done=done, all=len(self._parts)) if done else ""
        campaigns = [name for box in self._parts for name in trophies.evidence(box.objectName()).proven_in]
        return dotted(count, _source(Evidence(list(dict.fromkeys(campaigns)))))

    def paint(self, painter: QPainter) -> None:
        c, earned = colours(), self._box.isChecked()
        fill, edge = (c.tint("accent"), mix(c.surface, c.accent, 0.6)) if earned else (c.surface, c.border)
        draw_box(painter, self.rect(), px(10), fill, edge)


def _source(evidence: Evidence) -> str:
    names = [f"“{name}”" for name in evidence.proven_in]
    if len(names) > NAMED_CAMPAIGNS:
        names[NAMED_CAMPAIGNS:] = [tr("{count} more").format(count=len(names) - NAMED_CAMPAIGNS)]
    if names:
        return tr("Proven by {campaigns}").format(campaigns=listed(names))
    return tr("Ticked by hand") if evidence else ""
