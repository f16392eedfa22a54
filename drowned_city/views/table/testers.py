"""Each investigator's next test, and their chance."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.arkham.tokens import token_name
from drowned_city.table.live import LiveTable
from drowned_city.table.skill_test import SkillTest
from drowned_city.text import language, percent, tr


@dataclass(frozen=True)
class SkillView:
    """`chance` is with this skill and its bonus, against the tester's difficulty."""

    skill: str
    name: str
    printed: int
    chance: str


@dataclass(frozen=True)
class TesterView:
    """The plain bag has one nameless tester, whose `bonus` is the whole skill. An empty bag gives no `share`."""

    who: str
    name: str
    faction: str
    skills: tuple[SkillView, ...]
    skill: str
    bonus: int
    value: int
    difficulty: int
    test: str
    share: float | None
    chance: str
    one_more: str
    without_cards: str
    about_cards: str


def words_for_test(skill: str | None, value: int, difficulty: int) -> str:
    words = tr("{name} {skill} against {difficulty}")
    return words.format(name=skill_name(skill) if skill else tr("Skill"), skill=value, difficulty=difficulty)


# By language. A test leads to its whole campaign, so it must not be kept alive here.
_made: WeakKeyDictionary[SkillTest, dict[str, TesterView]] = WeakKeyDictionary()


def tester_view(table: LiveTable, who: str | None = None, phone: str | None = None) -> TesterView:
    test = table.testing.next_test(who, phone)
    views = _made.setdefault(test, {})
    if language() not in views:
        views[language()] = _tester_view(test)
    return views[language()]


def _tester_view(test: SkillTest) -> TesterView:
    member, odds = test.member, test.odds

    def chance(value: int) -> str:
        return percent(odds.chance(value, test.difficulty)) if odds else "–"

    skills = (
        SkillView(one, skill_name(one), test.printed(one), chance(test.printed(one) + test.bonus_for(one)))
        for one in (SKILLS if member else ())
    )
    return TesterView(
        who=test.who,
        name=member.name if member else "",
        faction=str(member.character.facts.get("faction", "")) if member else "",
        skills=tuple(skills),
        skill=test.skill,
        bonus=test.bonus,
        value=test.value,
        difficulty=test.difficulty,
        test=words_for_test(test.skill if member else None, test.value, test.difficulty),
        share=float(odds.chance(test.value, test.difficulty)) if odds else None,
        chance=chance(test.value),
        one_more=tr("{chance} with one more point").format(chance=chance(test.value + 1)) if odds else "",
        without_cards=_without_cards(test),
        about_cards=_about_cards(test),
    )


def _without_cards(test: SkillTest) -> str:
    if not test.cards.switched_on or (odds := test.odds_with(test.cards.always)) is None:
        return ""
    return tr("{chance} without cards").format(chance=percent(odds.chance(test.value, test.difficulty)))


def _about_cards(test: SkillTest) -> str:
    if test.drawable and test.odds is None:
        return tr("The chance is not computed for these cards with this bag. The draw still follows them.")
    return tr("Defiance names {token}.").format(token=token_name(test.named)) if test.named else ""


def tester_views(table: LiveTable) -> tuple[TesterView, ...]:
    return tuple(tester_view(table, one.id) for one in table.game.party) if table.campaign_game else ()
