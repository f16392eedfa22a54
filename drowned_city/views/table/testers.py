"""Each investigator's next test, and their chance."""

from dataclasses import dataclass

from drowned_city.arkham.skills import SKILLS, skill_name
from drowned_city.table.live import LiveTable
from drowned_city.text import percent, tr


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


def words_for_test(skill: str | None, value: int, difficulty: int) -> str:
    words = tr("{name} {skill} against {difficulty}")
    return words.format(name=skill_name(skill) if skill else tr("Skill"), skill=value, difficulty=difficulty)


def tester_view(table: LiveTable, who: str | None = None, phone: str | None = None) -> TesterView:
    test = table.testing.next_test(who, phone)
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
    )


def tester_views(table: LiveTable) -> tuple[TesterView, ...]:
    return tuple(tester_view(table, one.id) for one in table.game.party) if table.campaign_game else ()
