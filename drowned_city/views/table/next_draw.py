"""An investigator's coming test, and their chance."""

from dataclasses import dataclass, replace

from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.arkham.tokens import token_name
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_checks.coming import ComingTest
from drowned_city.text import listed, percent, tr

ROW = range(10)  # the difficulties and the committed icons that a screen offers with one tap


@dataclass(frozen=True)
class SkillView:
    """`value` includes its uncommitted bonus. `note` says what in the log has changed the printed one."""

    skill: str
    name: str
    value: int
    note: str


@dataclass(frozen=True)
class TesterView:
    """The plain bag has one nameless tester, whose `bonus` is the whole skill. `value` includes what is `committed`.

    Where there are no odds, `chance` is a dash, `by_committed` is empty, and `note` says why.
    """

    who: str
    name: str
    skills: tuple[SkillView, ...]
    skill: str
    bonus: int
    committed: int
    value: int
    difficulty: int
    test: str
    drawable: bool
    chance: str
    by_committed: tuple[str, ...]
    without_cards: str
    note: str


def words_for_test(skill: str | None, value: int, difficulty: int) -> str:
    words = tr("{name} {skill} against {difficulty}")
    return words.format(name=skill_name(skill) if skill else tr("Skill"), skill=value, difficulty=difficulty)


def tester_view(table: LiveTable, who: str | None = None) -> TesterView:
    test = table.checks.coming(who)
    return table.memo.get((TesterView, test.who), test, lambda: _tester_view(test))


def _tester_view(test: ComingTest) -> TesterView:
    member, odds, uncommitted = test.member, test.odds, test.skill_value(test.skill)
    skills = (
        SkillView(one, skill_name(one), test.skill_value(one), _log_note(test, one))
        for one in (SKILLS if member else ())
    )
    return TesterView(
        who=test.who,
        name=member.name if member else "",
        skills=tuple(skills),
        skill=test.skill,
        bonus=test.bonus(test.skill),
        committed=test.committed,
        value=test.value,
        difficulty=test.difficulty,
        test=words_for_test(test.skill if member else None, test.value, test.difficulty),
        drawable=test.drawable,
        chance=percent(odds.chance(test.value, test.difficulty)) if odds else "–",
        by_committed=tuple(_chance_at(test, uncommitted + more, more) for more in ROW) if odds else (),
        without_cards=_without_cards(test),
        note=_note(test),
    )


def _chance_at(test: ComingTest, value: int, committed: int) -> str:
    odds = test.at(test.skill, value, committed).odds
    return percent(odds.chance(value, test.difficulty), 0) if odds else "–"


def _log_note(test: ComingTest, skill: str) -> str:
    return tr("With {cards}.").format(cards=listed(causes)) if (causes := test.changed_by(skill)) else ""


def _without_cards(test: ComingTest) -> str:
    if not test.cards.switched_on or (odds := test.odds_without_cards) is None:
        return ""
    return tr("{chance} without cards").format(chance=percent(odds.chance(test.value, test.difficulty)))


def _note(test: ComingTest) -> str:
    if not test.drawable:
        return tr("There are no odds until the bag has a token in it.")
    if test.unset:
        return tr("For the chance, give a value to {symbols}.").format(symbols=listed(map(token_name, test.unset)))
    if test.odds is None:
        return tr("The chance is not computed for these cards with this bag. The draw still follows them.")
    return " ".join(replace(test.attempt, named=test.named).declared)
