"""Setting up a skill test, drawing for it, and putting it right."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from drowned_city.arkham.bag import choosing
from drowned_city.arkham.drawing.cards import ATHENA
from drowned_city.arkham.drawing.draw import CardChoice
from drowned_city.arkham.odds import TokenEffect
from drowned_city.errors import NotAllowed
from drowned_city.guide.table import Skill
from drowned_city.session.commands.command import Id, PersonalCommand, SharedCommand
from drowned_city.session.live import Session
from drowned_city.table.bag.events import Sealed
from drowned_city.table.skill_checks.cards import used_key
from drowned_city.table.skill_checks.coming import MAX_VALUE
from drowned_city.table.skill_checks.events import BoonSet, Corrected, DrawTakenBack, Overridden, Returned, SetUp
from drowned_city.table.skill_checks.judging import unusual
from drowned_city.table.state import TakenTest
from drowned_city.table.steps import Token
from drowned_city.text import tr

Place = Annotated[int, Field(ge=0)]
Amount = Annotated[int, Field(ge=0, le=MAX_VALUE)]
Modifier = Annotated[int, Field(ge=-MAX_VALUE, le=MAX_VALUE)]


def _require_seen(session: Session, command: PersonalCommand, who: str) -> None:
    """So a repeated tap never draws twice. What others draw makes no difference."""
    if command.seen and session.table.history.hand_changed.get(who, 0) > command.seen.table:
        raise NotAllowed(tr("The tokens of that test changed in the meantime. Look again before you go on."))


class SettingCommand(PersonalCommand):
    """What is left out stays as it is. `committed` is for one test, and `bonus` stands for its skill until changed."""

    skill: Skill | None = None
    difficulty: Amount | None = None
    committed: Modifier | None = None
    bonus: Modifier | None = None

    def setting(self, session: Session) -> SetUp:
        """Not yet saved. It leaves out what is already so."""
        tester = session.table.checks.coming(self.actor)
        skill = self.skill if self.skill and tester.member else tester.skill
        return SetUp(
            who=tester.who,
            skill=skill,
            bonus=None if self.bonus == tester.bonus(skill) else self.bonus,
            difficulty=None if self.difficulty == tester.difficulty else self.difficulty,
            committed=None if self.committed == tester.committed else self.committed,
        )


class SetUpTest(SettingCommand):
    kind: Literal["set_up_test"] = "set_up_test"

    def run(self, session: Session) -> None:
        setting, tester = self.setting(session), session.table.checks.coming(self.actor)
        if (setting.skill, setting.bonus, setting.difficulty, setting.committed) != (tester.skill, None, None, None):
            session.table.history.do(setting)


class Draw(SettingCommand):
    """A `token` is one from a real bag, and joins the tester's open test if that waits for another."""

    kind: Literal["draw"] = "draw"
    token: Token | None = None

    def run(self, session: Session) -> None:
        checks, setting = session.table.checks, self.setting(session)
        _require_seen(session, self, setting.who)
        test = session.table.history.state.last.get(setting.who)
        if self.token and test and test.open and checks.judged(test).to_reveal:
            checks.reveal_another(test, self.token)
        else:
            checks.draw(setting, self.token)


class DrawSeveral(SettingCommand):
    """Offers two tokens to keep one of, or one more than are on offer."""

    kind: Literal["draw_several"] = "draw_several"

    def run(self, session: Session) -> None:
        checks, setting = session.table.checks, self.setting(session)
        _require_seen(session, self, setting.who)
        if test := checks.being_picked_for(setting.who):
            checks.reveal_another(test)
        else:
            checks.draw(setting, several=True)


class SetTokenValue(PersonalCommand):
    """For the rest of this game. With `restore`, the printed value counts again."""

    kind: Literal["set_token_value"] = "set_token_value"
    token: Token
    for_all: bool = False
    restore: bool = False
    modifier: Modifier = 0
    again: bool = False
    automatic: Literal["fails", "succeeds"] | None = None

    def run(self, session: Session) -> None:
        effect = TokenEffect(self.modifier, self.again, self.automatic == "fails", self.automatic == "succeeds")
        key = self.token if self.for_all else f"{self.token}/{session.table.checks.coming(self.actor).who}"
        session.table.history.do(Overridden(overrides={key: None if self.restore else effect}))


class SetBoon(SharedCommand):
    kind: Literal["set_boon"] = "set_boon"
    ready: bool

    def run(self, session: Session) -> None:
        session.table.history.do(BoonSet(ready=self.ready))


class LastTestCommand(PersonalCommand):
    """For a tester's last test. `test` is its number; at the window, with neither that nor `who`, it is the latest."""

    test: int | None = None

    def taken(self, session: Session) -> TakenTest:
        state = session.table.history.state
        test = state.numbered(self.test) if self.test else state.last.get(self.actor) if self.actor else state.latest
        if test is None or self.actor not in (None, test.who):
            raise NotAllowed(tr("That test can no longer be changed.") if self.test else tr("No token has been drawn."))
        return test

    def in_hand(self, session: Session, place: int | None = None) -> TakenTest:
        """With its tokens as they were seen."""
        _require_seen(session, self, (test := self.taken(session)).who)
        if place is not None and place >= len(test.hand):
            raise NotAllowed(tr("There is no such token in this test."))
        return test


class CorrectTest(LastTestCommand):
    """`added` is all that is added after the draw. With `revalue`, its tokens take the values that they have now."""

    kind: Literal["correct_test"] = "correct_test"
    added: Modifier | None = None
    skill: Skill | None = None
    difficulty: Amount | None = None
    revalue: bool = False

    def run(self, session: Session) -> None:
        checks, test = session.table.checks, self.taken(session)
        now, old = checks.tester_of(test), checks.judged(test).score
        score = replace(old, difficulty=old.difficulty if self.difficulty is None else self.difficulty)
        if self.skill and self.skill != old.skill and now.member:
            score = replace(score, skill=self.skill, value=now.skill_value(self.skill) + old.committed + old.added)
        if self.added is not None:
            score = replace(score, added=self.added, value=score.value - old.added + self.added)
        now = now.at(score.skill, score.value, score.committed)
        if self.revalue:
            score = replace(score, effects=unusual(now.effects), unset=now.unset)
        else:
            taking_away = {token: one.effect for token, one in now.meanings.items() if one.takes_away}
            score = replace(score, effects=unusual({**score.effects, **taking_away}))
        if score != old:
            session.table.history.do(Corrected(test=test.number, score=checks.judged(test, score).score))


class TakeBackTest(LastTestCommand):
    """What it spent is back in the bag, and what works once a game is unused again."""

    kind: Literal["take_back_test"] = "take_back_test"

    def run(self, session: Session) -> None:
        test = self.taken(session)
        unused = {used_key(one.card): 0 for one in test.hand if one.used and one.used.once_a_game}
        session.table.history.do(DrawTakenBack(who=test.who, numbers=unused))
        session.table.bag.keep_to_the_limits()


class RevealAnother(LastTestCommand):
    kind: Literal["reveal_another"] = "reveal_another"
    token: Token | None = None

    def run(self, session: Session) -> None:
        session.table.checks.reveal_another(self.in_hand(session), self.token)


class KeepToken(LastTestCommand):
    kind: Literal["keep"] = "keep"
    place: Place

    def run(self, session: Session) -> None:
        checks, test = session.table.checks, self.in_hand(session, self.place)
        if test.hand[self.place].role not in ("offered", "ignored"):
            raise NotAllowed(tr("That token cannot be kept."))
        if choosing(test.hand) and (pickers := checks.judged(test).attempt.opening.cards):
            checks.choose(test, CardChoice(pickers[0].id, (self.place,)))
        else:
            checks.mark(test, self.place, "counts")


class UseCard(LastTestCommand):
    """`places` are the tokens that the card keeps, or the one that it is used on."""

    kind: Literal["use_card"] = "use_card"
    card: Id
    places: tuple[Place, ...] = Field(min_length=1, max_length=10)

    def run(self, session: Session) -> None:
        session.table.checks.choose(self.in_hand(session, max(self.places)), CardChoice(self.card, self.places))


class IgnoreToken(LastTestCommand):
    kind: Literal["ignore"] = "ignore"
    place: Place

    def run(self, session: Session) -> None:
        test = self.in_hand(session, self.place)
        if test.hand[self.place].role != "counts":
            raise NotAllowed(tr("That token does not count in this test."))
        session.table.checks.mark(test, self.place, "ignored")


class CancelToken(LastTestCommand):
    """By default the last that counts. Another is drawn in its stead."""

    kind: Literal["cancel"] = "cancel"
    place: Place | None = None

    def run(self, session: Session) -> None:
        checks, test = session.table.checks, self.in_hand(session, self.place)
        places = [at for at, one in enumerate(test.hand) if one.role == "counts" and self.place in (None, at)]
        if not places:
            raise NotAllowed(tr("There is no token to cancel."))
        if (by_boon := CardChoice(ATHENA, (places[-1],))) in checks.choices(test):
            checks.choose(test, by_boon)
        else:
            checks.mark(test, places[-1], "cancelled")


class SealDrawn(LastTestCommand):
    kind: Literal["seal_drawn"] = "seal_drawn"
    place: Place
    card: Id = ""

    def run(self, session: Session) -> None:
        test = self.in_hand(session, self.place)
        drawn, card = test.hand[self.place], " ".join(self.card.split())
        if not session.table.checks.can_seal(test, drawn):
            raise NotAllowed(tr("That token is no longer out of the bag."))
        session.table.history.do(Sealed(tokens=(drawn.token,), card=card, taken_from={0: (test.number, self.place)}))


class ReturnTokens(LastTestCommand):
    """Gives up a test that is still open. A decided one's tokens are back already."""

    kind: Literal["return_tokens"] = "return_tokens"

    def run(self, session: Session) -> None:
        if (test := self.in_hand(session)).open:
            session.table.history.do(Returned(test=test.number))


Commands = (
    SetUpTest
    | Draw
    | DrawSeveral
    | SetTokenValue
    | SetBoon
    | CorrectTest
    | TakeBackTest
    | RevealAnother
    | KeepToken
    | UseCard
    | IgnoreToken
    | CancelToken
    | SealDrawn
    | ReturnTokens
)
