"""Switching on the cards that a tester has in play, and using an ability that changes the bag."""

from typing import Literal

from pydantic import Field

from drowned_city.arkham.abilities import bag_actions
from drowned_city.errors import NotAllowed
from drowned_city.session.commands.command import Id, PersonalCommand, offered
from drowned_city.session.live import Session
from drowned_city.table.bag.contents import code_of
from drowned_city.table.bag.events import AbilityUsed
from drowned_city.table.skill_checks.coming import named_key
from drowned_city.table.skill_checks.events import CardSwitched, Declared
from drowned_city.text import tr


class SwitchCard(PersonalCommand):
    """No `copies` switches it off."""

    kind: Literal["switch_card"] = "switch_card"
    card: Id
    copies: int = Field(1, ge=0, le=10)

    def run(self, session: Session) -> None:
        tester = session.table.checks.coming(self.actor)
        card = offered({one.code: one for one in tester.cards.switchable}, self.card)
        if clash := tester.cards.clash(card, self.copies):
            raise NotAllowed(clash)
        if self.copies != (tester.cards.copies(card) or 0):
            session.table.history.do(CardSwitched(who=tester.who, card=card.code, copies=self.copies))


class Declare(PersonalCommand):
    """Answers the naming with that `key`. With no `answer`, the best is taken."""

    kind: Literal["declare"] = "declare"
    key: Id
    answer: Id | None = None

    def run(self, session: Session) -> None:
        tester = session.table.checks.coming(self.actor)
        naming = offered({one.key: one for one in tester.attempt.namings}, self.key)
        if self.answer:
            offered(naming.options, self.answer)
        session.table.history.do(Declared(picks={named_key(tester.who, self.key): self.answer or ""}))


class UseAbility(PersonalCommand):
    kind: Literal["use_ability"] = "use_ability"
    ability: Id

    def run(self, session: Session) -> None:
        table = session.table
        member = offered({one.id: one for one in table.game.party}, table.checks.coming(self.actor).who)
        test = table.history.state.last.get(member.id)
        actions = [one for one in bag_actions(code_of(member)) if one.when == "any_time"]
        actions += table.checks.elder_sign_actions(test) if test else []
        action = offered({one.id: one for one in actions}, self.ability)
        if not (changes := table.bag.changes_by(action)):
            raise NotAllowed(tr("The bag’s Bless and Curse tokens do not allow that just now."))
        number = test.number if test and action.when != "any_time" else None
        table.history.do(AbilityUsed(who=member.id, changes=changes, test=number))


Commands = SwitchCard | Declare | UseAbility
