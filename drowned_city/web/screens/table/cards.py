"""The player's cards that change the odds, and their abilities that change the bag."""

from drowned_city.arkham.drawing.attempt import Naming
from drowned_city.session.commands.cards import Declare, SwitchCard
from drowned_city.table.live import LiveTable
from drowned_city.text import labelled, tr
from drowned_city.views.table.cards import CardView, any_time_abilities, cards_view
from drowned_city.web.screens.blocks import Block, Maybe, buttons, fold, options, sent, stepper, text, tick


def at_hand(table: LiveTable, seat: str) -> list[Maybe]:
    view = cards_view(table, seat)
    return [
        *(_switch(one) for one in view.cards if one.at_hand),
        *(_naming(one, view.named.get(one.key, "")) for one in view.namings),
        *buttons(any_time_abilities(table, seat)),
    ]


def _naming(naming: Naming, answer: str) -> Maybe:
    answers = {"": tr("The best"), **naming.options}
    choosing = options(naming.label, answers, answer, sent(Declare, key=naming.key), "answer")
    return fold(naming.key, naming.label, choosing, detail=answers.get(answer, answers[""]))


def every_card(table: LiveTable, seat: str) -> list[Maybe]:
    """Those of the player's deck come first."""
    view = cards_view(table, seat)
    return [*(text(line, "small") for line in view.always), *(_switch(one, one.line) for one in view.cards)]


def _switch(card: CardView, line: str = "") -> Block:
    command = sent(SwitchCard, card=card.id)
    detail = tr("Used for this game.") if card.used_up else card.clash or line
    if card.most > 1:
        title = labelled(card.title, card.counts) if card.counts else card.title
        return stepper(
            title,
            card.copies,
            (0, card.copies if card.clash else card.most),
            command,
            "copies",
            detail=detail,
            key=card.id,
        )
    return tick(
        card.title, card.copies, command, "copies", (0, 1), detail=detail, key=card.id, disabled=bool(card.clash)
    )
