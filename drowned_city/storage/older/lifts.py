"""Every lift, in the order that they run."""

from drowned_city.storage.older import decks, journals, last_logs
from drowned_city.storage.older.campaign import OlderCampaign
from drowned_city.storage.older.table_events import lifted_table
from drowned_city.text import ENGLISH, speaking

# What a lift raises when the JSON is not as any release wrote it.
MALFORMED = (LookupError, TypeError, ValueError, AttributeError)


def lift(saved: OlderCampaign) -> None:
    with speaking(ENGLISH):
        journals.kinds_for_labels(saved)
        journals.ids_for_names(saved)
        journals.former_boons(saved)
        journals.a_tick_for_each_copy(saved)
        saved.table = lifted_table(saved.table)
        decks.changes_into_edits(saved)
        decks.spent_on_the_deck(saved)
        decks.codes_for_translated_names(saved)
        # These come last: they need a journal that today's engine can replay.
        last_logs.card_of_ids(saved)
        last_logs.values_by_id(saved)
