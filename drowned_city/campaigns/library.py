"""All of a player's campaigns: making, finding, naming, copying and shelving them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from drowned_city.campaigns.actions import MAX_NAME, NewAction, clean_name
from drowned_city.campaigns.campaign import Campaign, now
from drowned_city.campaigns.snapshots import snapshot_of
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Action, Journal
from drowned_city.errors import UserError
from drowned_city.folders import data_folder
from drowned_city.guide.schema import Guide
from drowned_city.storage.records import campaign_name_key
from drowned_city.storage.store import CampaignInfo, CampaignRecord, Shelf, Store
from drowned_city.text import tr


class Library:
    """Names are unique outside the bin, so that the command line can go by them."""

    def __init__(self, store: Store) -> None:
        self.store = store

    @classmethod
    def open(cls) -> Self:
        return cls(Store.open(data_folder()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()

    def campaigns(self) -> list[CampaignInfo]:
        """Those not in the bin, the latest played first."""
        return [info for info in self.store.campaigns() if info.shelf != "bin"]

    def find(self, name: str) -> CampaignInfo:
        campaigns = self.campaigns()
        found = [info for info in campaigns if info.name == name] or [
            i for i in campaigns if campaign_name_key(i.name) == campaign_name_key(name)
        ]
        if not found:
            names = ", ".join(f"“{info.name}”" for info in campaigns[:20])
            refusal = (
                tr("There is no campaign called “{name}”. There are: {names}.")
                if names
                else tr("There is no campaign called “{name}”. None is saved.")
            )
            raise UserError(refusal.format(name=name, names=names))
        return found[0]

    def campaign(self, campaign_id: str) -> Campaign:
        return Campaign(self.store, campaign_id)

    def unused_name(self, wanted: str) -> str:
        """The name, or the name with the first free number after it."""
        taken = {campaign_name_key(info.name) for info in self.campaigns()}
        numbered = (f"{wanted[: MAX_NAME - 10]} ({number})" for number in range(2, len(taken) + 3))
        return next(name for name in (wanted, *numbered) if campaign_name_key(name) not in taken)

    def _free_name(self, name: str, own_id: str = "") -> str:
        name = clean_name(name, tr("A campaign"))
        if any(
            campaign_name_key(info.name) == campaign_name_key(name) and info.id != own_id for info in self.campaigns()
        ):
            raise UserError(tr("There is already a campaign called “{name}”. Choose another name.").format(name=name))
        return name

    def add(self, record: CampaignRecord) -> str:
        """Never overwrites: a name that is taken is refused."""
        with self.store.transaction():
            return self.store.add(replace(record, name=self._free_name(record.name)))

    def create(self, name: str, guide: Guide, new_actions: Sequence[NewAction]) -> Campaign:
        """The first action is `actions.founding`."""
        time = now()
        actions = tuple(
            Action(sequence=n, time=time, kind=m.kind, entries=m.entries) for n, m in enumerate(new_actions, 1)
        )
        state = replay(guide, Journal.of(actions).entries)
        shelf: Shelf = "standalone" if state.moment.standalone else "active"
        return self.campaign(self.add(CampaignRecord(name, guide.id, actions, snapshot_of(state), shelf=shelf)))

    def rename(self, campaign_id: str, name: str) -> None:
        with self.store.transaction():
            self.store.rename(campaign_id, self._free_name(name, campaign_id))

    def duplicate(self, campaign_id: str) -> str:
        record = self.store.record(campaign_id)
        return self.add(replace(record, name=self.unused_name(record.name)))

    def archive(self, campaign_id: str) -> None:
        self.store.shelve(campaign_id, "archived")

    def delete(self, campaign_id: str) -> None:
        """Moves it to the bin."""
        self.store.shelve(campaign_id, "bin")

    def bring_back(self, campaign_id: str) -> None:
        """From the archive or the bin. If its name has been taken meanwhile, it gets a number."""
        with self.store.transaction():
            info = self.store.info(campaign_id)
            if info.shelf == "bin":
                self.store.rename(campaign_id, self.unused_name(info.name))
            self.store.shelve(campaign_id, "standalone" if info.card.get("standalone") else "active")
