"""`drowned-city list`: the saved campaigns."""

import argparse

from drowned_city.campaigns.saved.library_card import card_words
from drowned_city.cli.opening import open_library
from drowned_city.cli.printing import add_json_flag, print_json
from drowned_city.cli.terminal import say
from drowned_city.storage.records import CampaignInfo
from drowned_city.text import ENGLISH, speaking, tr


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def _as_json(info: CampaignInfo, campaigns: list[CampaignInfo]) -> dict[str, str]:
    with speaking(ENGLISH):
        where = card_words(info.guide_id, info.card).where
    row = {"name": info.name, "guide": info.guide_id, "shelf": info.shelf, "played": info.played.isoformat()}
    others = [one.name for one in campaigns if info.link and one.link == info.link and one.id != info.id]
    return row | {"where": where} | ({"linked_with": others[0]} if others else {})


def run(args: argparse.Namespace) -> None:
    with open_library() as library:
        campaigns = library.campaigns()
    if args.json:
        print_json([_as_json(info, campaigns) for info in campaigns])
        return
    for info in campaigns:
        words = card_words(info.guide_id, info.card)
        say(f"{info.name}  ({words.guide}; {words.where}; {info.played.astimezone():%Y-%m-%d})")
    if not campaigns:
        say(tr("No campaigns are saved yet."))
