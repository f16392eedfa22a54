"""The coming test, top to bottom as it is played: the skill, the difficulty, what is committed, and the draw."""

from functools import partial

from drowned_city.arkham.skills import SKILLS
from drowned_city.arkham.tokens import token_name
from drowned_city.session.commands.skill_checks import Draw, DrawSeveral, SetUpTest
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.text import dotted, labelled, signed, tr, trc
from drowned_city.ui.kit.buttons import button, icon_button
from drowned_city.ui.kit.layouts import Box, Grow, column, row
from drowned_city.ui.kit.text import label, reveal, set_tooltip
from drowned_city.ui.pages.table.counters import Dial
from drowned_city.ui.pages.table.link import MenuEntry, TableLink
from drowned_city.ui.pages.table.panel import Panel
from drowned_city.ui.pages.table.parts import KeyButton, Readout
from drowned_city.ui.pages.table.picks import Pick, PickRow
from drowned_city.ui.pages.table.tray import CoinButton
from drowned_city.views.table.bag import bag_view
from drowned_city.views.table.next_draw import ROW, TesterView, tester_view


class _NumberRow(PickRow):
    """A number beyond either end is shown there, and the last goes on up with each click."""

    def __init__(self, link: TableLink, field: str, name: str, height: int) -> None:
        super().__init__(name, len(ROW), height, self._pick)
        self._link, self._field, self._value = link, field, 0

    def _pick(self, place: int) -> None:
        value = min(self._value + 1, MAX_VALUE) if place == ROW[-1] <= self._value else place
        self._link.send(SetUpTest.model_validate({self._field: value}))

    def show_number(self, value: int, chances: tuple[str, ...] = ()) -> None:
        self._value, place, picks = value, min(max(value, 0), ROW[-1]), []
        for at in ROW:
            number = value if at == place else at
            title = signed(number) if self._field == "committed" or number < 0 else str(number)
            name = labelled(self.accessibleName(), title)
            picks.append(Pick(name, title, chances[at] if chances and number == at else ""))
        self.show_picks(picks, place)

    def with_caption(self) -> Box:
        caption = Readout(12)
        caption.show_text(self.accessibleName(), "muted")
        return row(Grow(caption, 2), Grow(self, 11), spacing=4)


class _RealBag(Panel[tuple[str, ...]]):
    """The token that came out of a real bag is clicked in place of Draw."""

    def read(self) -> tuple[str, ...]:
        return tuple(one.token for one in bag_view(self.link.table).tokens if one.inside)

    def build(self, view: tuple[str, ...]) -> None:
        coins = (
            CoinButton(one, tr("I drew {token}").format(token=token_name(one)), self.link.acting(Draw(token=one)))
            for one in view
        )
        self.body.add(row(*map(Grow, coins), spacing=0))


class SettingPanel(Panel[TesterView]):
    def __init__(self, link: TableLink) -> None:
        super().__init__(link, spacing=6)
        latest = link.table.history.state.latest
        self._real = bool(latest and latest.by is None and latest.score and latest.score.real)

    def read(self) -> TesterView:
        return tester_view(self.link.table)

    def shape(self, view: TesterView) -> bool:
        return bool(view.skills)

    def build(self, view: TesterView) -> None:
        link = self.link
        if view.skills:
            self._skills = PickRow(tr("Skill to test"), len(SKILLS), 46, self._pick_skill)
            self._bonus = Dial(tr("Standing bonus"), lambda to: link.send(SetUpTest(bonus=to)), least=-MAX_VALUE)
            set_tooltip(self._bonus, tr("For this investigator and this skill, until you change it."))
            first = row(Grow(self._skills), self._bonus)
        else:
            self._whole_skill = _NumberRow(link, "bonus", tr("Skill"), 32)
            first = self._whole_skill.with_caption()
        self._difficulty = _NumberRow(link, "difficulty", tr("Difficulty"), 32)
        self._committed = _NumberRow(link, "committed", tr("Committed"), 40)
        self._chance, self._test = Readout(26, tr("Chance of success"), display=True), Readout(12)
        self._note, self._coins = label("", "small"), _RealBag(link)
        self._draw = KeyButton(trc("token", "Draw"), tr("Space"), link.acting(Draw()), "primary")
        self._more = icon_button("more", tr("Other ways to draw"), self._offer_more)
        cards = button(tr("Cards…"), "quiet", link.acting("cards"))
        last = row(Grow(column(self._chance, self._test, spacing=0)), cards, self._draw, self._more, spacing=4)
        self.body.add(
            first, self._difficulty.with_caption(), self._committed.with_caption(), last, self._note, self._coins
        )
        self._use_real_bag(self._real)

    def _pick_skill(self, place: int) -> None:
        self.link.send(SetUpTest.model_validate({"skill": SKILLS[place]}))

    def _offer_more(self) -> None:
        real = MenuEntry(tr("We draw from a real bag"), partial(self._use_real_bag, not self._real), self._real)
        several = DrawSeveral() if self.link.table.checks.can_draw_several() else None
        self.link.offer(self._more, (MenuEntry(tr("Draw several, and keep one"), several), real))

    def _use_real_bag(self, real: bool) -> None:
        self._real = real
        reveal(self._coins, real)
        reveal(self._draw, not real)
        self.setFocusProxy(self._more if real else self._draw)

    def show_view(self, view: TesterView) -> None:
        if view.skills:
            picks = [Pick(f"{one.name} {one.value}", str(one.value), one.name, one.note) for one in view.skills]
            self._skills.show_picks(picks, SKILLS.index(view.skill))
            self._bonus.show_value(view.bonus)
        else:
            self._whole_skill.show_number(view.bonus)
        self._difficulty.show_number(view.difficulty)
        self._committed.show_number(view.committed, view.by_committed)
        self._draw.setEnabled(view.drawable)
        self._chance.show_text(view.chance, "accent")
        self._test.show_text(dotted(view.test, view.without_cards), "muted")
        self._note.say(view.note)
