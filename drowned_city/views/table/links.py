"""A guide's buttons, and what a step at the table went on to change."""

from dataclasses import dataclass

from drowned_city.table.events.linked import Linked, Pressed
from drowned_city.table.game import TableGame
from drowned_city.text import tr
from drowned_city.views.receipts import receipts


@dataclass(frozen=True)
class ButtonView:
    id: str
    label: str
    detail: str


def button_views(game: TableGame, who: str | None = None) -> tuple[ButtonView, ...]:
    member = game.member(who)
    scope = game.scope(member)
    return tuple(
        ButtonView(name, one.label, game.text(scope, one.detail)) for name, one in game.buttons(member).items()
    )


def consequences(game: TableGame, step: Linked) -> tuple[str, ...]:
    """Only what still stands: the group may have changed an answer or withdrawn an edit since."""
    state, counters = game.state, game.table.counters
    named = tr("{name}: {value}")
    words = [
        named.format(name=counters[name].label, value=to) for name, to in step.counters.items() if name in counters
    ]
    lines = [line for line in state.ledger if line.source.key == step.edit] if step.edit else []
    shown = [line for line in lines if (field := state.guide.field(line.field)) and "never" not in field.show]
    words += [receipt.text for receipt in receipts(state, shown)]
    if any(key in state.answered for key in step.answered):
        words.append(tr("Answered in the guide"))
    return tuple(words)


def latest_press(game: TableGame) -> str:
    """What the last step changed, if it was a button."""
    step = game.history.next_undo
    return ". ".join(consequences(game, step)) if isinstance(step, Pressed) else ""
