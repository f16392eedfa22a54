"""`drowned-city undo`: takes back a campaign's last step."""

import argparse

from drowned_city.cli.saved import add_name, campaign_called
from drowned_city.cli.terminal import say
from drowned_city.text import tr

add_arguments = add_name


def run(args: argparse.Namespace) -> int:
    with campaign_called(args.name) as campaign:
        say(tr("Undone: {step}").format(step=campaign.undo()))
    return 0
