"""All of a player's campaigns: making, finding, naming, copying and shelving them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from drowned_city.campaigns.actions import MAX_NAME, NewAction, clean_name
from drowned_city.campaigns.campaign import Campaign, now
from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.campaigns.snapshots import snapshot_of
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Action, Journal
from drowned_city.errors import UserError
from drowned_city.folders import data_folder
from drowned_city.guide.schema import Guide
from drowned_city.storage.records import CampaignInfo, CampaignRecord, campaign_name_key, together, usual_shelf
from drowned_city.storage.store import Store
from drowned_city.text import tr


def new_record(name: str, guide: Guide, new_actions: Sequence[NewAction]) -> CampaignRecord:
    time = now()
    actions = tuple(Action(sequence=n, time=time, kind=m.kind, entries=m.entries) for n, m in enumerate(new_actions, 1))
    snapshot = snapshot_of(replay(guide, Journal.of(actions).entries))
    return CampaignRecord(name, guide.id, actions, snapshot, shelf=usual_shelf(snapshot.card))


def name_of_half(name: str, half: str) -> str:
    """A name that ends with the half's already stays as it is."""
    return f"{name_of_whole(name, half)} ({half})" if half else name


def name_of_whole(name: str, half: str) -> str:
    return name.replace(f" ({half})", "") if half else name


def whole_name(info: CampaignInfo) -> str:
    """What to call it where something is done to both of its halves."""
    return name_of_whole(info.name, card_words(info.guide_id, info.card).half) if info.link else info.name


def _halves(linked: Sequence[CampaignInfo | CampaignRecord]) -> list[str]:
    """The name of each one's half, which is empty for a campaign that is alone."""
    return [card_words(one.guide_id, one.card).half if linked[1:] else "" for one in linked]


class Library:
    """Names are unique outside the bin, so that the command line can go by them.

    Linked campaigns are named, copied, shelved and deleted as one.
    """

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
        if not (found := self._called(name)):
            names = ", ".join(f"“{info.name}”" for info in self.campaigns()[:20])
            refusal = (
                tr("There is no campaign called “{name}”. There are: {names}.")
                if names
                else tr("There is no campaign called “{name}”. None is saved.")
            )
            raise UserError(refusal.format(name=name, names=names))
        return next((info for info in found if info.name == name), found[0])

    def _called(self, name: str) -> list[CampaignInfo]:
        return [info for info in self.campaigns() if campaign_name_key(info.name) == campaign_name_key(name)]

    def campaign(self, campaign_id: str) -> Campaign:
        return Campaign(self.store, campaign_id)

    def unused_name(self, wanted: str, halves: Sequence[str] = ("",)) -> str:
        """The name, or the name with the first free number after it. It is free for each of those halves."""
        taken = {campaign_name_key(info.name) for info in self.campaigns()}
        room = MAX_NAME - max(len(name_of_half("x", half)) - 1 for half in halves)
        numbered = (f"{wanted[: room - 10]} ({number})" for number in range(2, len(taken) + 3))
        return next(
            name
            for name in (wanted[:room], *numbered)
            if taken.isdisjoint(campaign_name_key(name_of_half(name, half)) for half in halves)
        )

    def _free_name(self, name: str, own_id: str = "") -> str:
        name = clean_name(name, tr("A campaign"))
        if any(info.id != own_id for info in self._called(name)):
            raise UserError(tr("There is already a campaign called “{name}”. Choose another name.").format(name=name))
        return name

    def add(self, record: CampaignRecord) -> str:
        """Never overwrites: a name that is taken is refused."""
        with self.store.transaction():
            return self.store.add(replace(record, name=self._free_name(record.name)))

    def add_together(self, records: Sequence[CampaignRecord], name: str | None = None) -> list[str]:
        """One campaign, or the halves of one. A `name` that is taken is refused; with none, a free one is found."""
        halves = _halves(records)
        with self.store.transaction():
            whole = name_of_whole(clean_name(records[0].name if name is None else name, tr("A campaign")), halves[0])
            whole = self.unused_name(whole, halves) if name is None else whole
            named = [replace(one, name=name_of_half(whole, half)) for one, half in zip(records, halves, strict=True)]
            return [self.add(one) for one in together(named)]

    def create(self, name: str, guide: Guide, *journals: Sequence[NewAction]) -> Campaign:
        """Each journal starts with `actions.founding`. A second is that of the other half."""
        return self.campaign(self.add_together([new_record(name, guide, one) for one in journals], name)[0])

    def rename(self, campaign_id: str, name: str) -> None:
        with self.store.transaction():
            linked = self.store.linked(campaign_id)
            halves = _halves(linked)
            whole = name_of_whole(clean_name(name, tr("A campaign")), halves[0])
            for one, half in zip(linked, halves, strict=True):
                self.store.rename(one.id, self._free_name(name_of_half(whole, half), one.id))

    def duplicate(self, campaign_id: str) -> str:
        return self.add_together(self.store.records(campaign_id))[0]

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
                halves = _halves(self.store.linked(campaign_id))
                self.rename(campaign_id, self.unused_name(whole_name(info), halves))
            self.store.shelve(campaign_id, usual_shelf(info.card))
