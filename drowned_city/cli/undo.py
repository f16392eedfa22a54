"""`drowned-city undo` and `redo`: one step back or forward in a campaign."""

import argparse

from drowned_city.cli.printing import difference_lines
from drowned_city.cli.saved import add_name, session_of
from drowned_city.cli.terminal import say, say_indented
from drowned_city.session.commands.journal import StepInJournal
from drowned_city.text import tr

add_arguments = add_name


def run(args: argparse.Namespace) -> None:
    with session_of(args.name) as session:
        campaign, undoing = session.campaign, args.command == "undo"
        step = campaign.journal.next_undo if undoing else campaign.journal.next_redo
        name = campaign.name_of(step) if step else ""
        elsewhere = campaign.step_in_other_half(args.command)
        session.send(StepInJournal(kind=args.command))
        say((tr("Undone: {step}") if undoing else tr("Redone: {step}")).format(step=name))
        say_indented(difference_lines(elsewhere))
