"""`drowned-city redo`: makes again the step last taken back."""

import argparse

from drowned_city.cli.saved import add_name, campaign_called
from drowned_city.cli.terminal import say
from drowned_city.text import tr

add_arguments = add_name


def run(args: argparse.Namespace) -> int:
    with campaign_called(args.name) as campaign:
        say(tr("Redone: {step}").format(step=campaign.redo()))
    return 0
