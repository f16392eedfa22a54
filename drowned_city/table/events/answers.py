"""Something recorded in the campaign's journal from the table, so that the table's undo reaches it in its turn."""

from typing import TYPE_CHECKING, Literal

from pydantic import JsonValue

from drowned_city.table.events.step import Step, in_campaign

if TYPE_CHECKING:
    from drowned_city.table.game import TableGame


class Recorded(Step):
    """The answers to a during-play question, before and after."""

    kind: Literal["recorded"] = "recorded"
    key: str
    before: JsonValue
    after: JsonValue

    def words(self, game: "TableGame | None") -> str:
        return in_campaign(game).state.answered[self.key].question.name
