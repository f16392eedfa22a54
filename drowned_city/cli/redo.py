"""`drowned-city redo`: makes again the step last taken back."""

import argparse

from drowned_city.cli.saved import add_name, session_of
from drowned_city.cli.terminal import say
from drowned_city.text import tr

add_arguments = add_name


def run(args: argparse.Namespace) -> int:
    with session_of(args.name) as session:
        say(tr("Redone: {step}").format(step=session.campaign.redo()))
    return 0
