"""Each character's count towards a goal: what was entered by hand, and what the skill tests have added since."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from drowned_city.arkham.bag import counting
from drowned_city.engine.log import Member
from drowned_city.guide.table import Tally
from drowned_city.table.game import TableGame
from drowned_city.table.scope import TableScope
from drowned_city.table.state import TakenTest
from drowned_city.text import tr

MAX_TALLY = 99


@dataclass(frozen=True)
class TallyProgress:
    """Unless it is `kept`, nothing is known of it, and it is not `met`. `note` says so if the app adds to it."""

    id: str
    who: str
    name: str
    title: str
    label: str
    goal: str
    note: str
    count: int
    target: int | None
    kept: bool
    met: bool


def _added_by(test: TakenTest, tally: Tally, scope: TableScope) -> int:
    if test.score is None or (result := test.score.result) is None or result.reveal_another:
        return 0
    arg = {"passed": result.passed, "margin": result.margin, "skill": test.score.skill, "tokens": counting(test.hand)}
    return scope.having({"arg": arg | {"own": bool(scope.me and scope.me.id == test.who)}}).number(tally.counts)


def _seen(game: TableGame, key: str, tally: Tally, member: Member) -> Counter[str]:
    """What the tests add, and how many were the character's own. Those after they left the game do not count."""
    state, seen, scope = game.table_state, Counter[str](), game.scope(member)
    first = state.numbers.get(f"tally_at/{key}", 0)
    last = state.numbers.get(f"left_at/{member.id}", state.turns) if game.exit_of(member) else state.turns
    for test in state.tests() if tally.counts else ():
        if first < test.number <= last:
            seen["added"] += game.memo.get((key, test.number), test, partial(_added_by, test, tally, scope))
            seen["own"] += test.who == member.id
    return seen


def _in_use(game: TableGame) -> list[tuple[Member, str, Tally]]:
    party, tallies = game.party if game.visit else (), game.table.tallies
    return [(member, name, one) for member in party for name, one in game.scope(member).applying(tallies).items()]


def _progress(game: TableGame, member: Member, name: str, seen: Counter[str]) -> TallyProgress:
    tally, by_hand = game.table.tallies[name], game.table_state.numbers.get(f"tally/{name}/{member.id}")
    count, kept = (by_hand or 0) + seen["added"], by_hand is not None or any(seen.values())
    counted = game.scope(member).having({"tally": count})
    return TallyProgress(
        id=name,
        who=member.id,
        name=member.name,
        title=tally.title,
        label=tally.label,
        goal=counted.text(tally.goal),
        note=tr("The draws are counted for you.") if tally.counts else "",
        count=count,
        target=counted.number(tally.target) if tally.target else None,
        kept=kept,
        met=kept and counted.holds(tally.met),
    )


def progress(game: TableGame) -> Iterator[TallyProgress]:
    """Each is the same object for as long as the draws add nothing to it."""
    settings = game.table_state.settings
    for member, name, tally in game.memo.get(TallyProgress, settings, partial(_in_use, game)):
        seen = _seen(game, f"{name}/{member.id}", tally, member)
        source = settings, seen["added"], bool(seen["own"])
        yield game.memo.get((TallyProgress, name, member.id), source, partial(_progress, game, member, name, seen))
