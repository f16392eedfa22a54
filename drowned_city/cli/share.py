"""`drowned-city share`: lets the players' phones join a saved campaign, with no window."""

import argparse
import re
import signal
import sys
from contextlib import suppress
from time import monotonic

from drowned_city.cli.saved import add_name, session_of
from drowned_city.cli.terminal import complain, say, warn
from drowned_city.crash_log import in_one_line, write_crash_log
from drowned_city.errors import UserError
from drowned_city.session import Session
from drowned_city.storage.errors import DamagedDatabase, UnknownCampaign
from drowned_city.text import listed, tr
from drowned_city.web.addresses import best_address, interfaces
from drowned_city.web.invitation import Invitation, invitation_path
from drowned_city.web.jobs import Jobs
from drowned_city.web.qr_code import print_qr
from drowned_city.web.sharing import Sharing

_ROUND = 0.4


def _port(typed: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", typed.strip()) or int(typed) > 65535:
        raise argparse.ArgumentTypeError(tr("a port is a number from 0 to 65535"))
    return int(typed)


def _host_name(typed: str) -> str:
    if not re.fullmatch("[a-z0-9][a-z0-9.-]{0,252}", name := typed.strip().lower()):
        raise argparse.ArgumentTypeError(tr("a host name has only letters, digits, dots and hyphens"))
    return name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_name(parser)
    parser.add_argument("--host", metavar="ADDRESS", help=tr("the private address of this computer to serve on"))
    parser.add_argument("--port", metavar="N", type=_port, help=tr("the port; 0 picks a free one"))
    parser.add_argument(
        "--host-name", metavar="NAME", type=_host_name, help=tr("the network's name for it, such as laptop.local")
    )
    parser.add_argument("--new", action="store_true", help=tr("end the last invitation rather than resume it"))


def run(args: argparse.Namespace) -> None:
    with session_of(args.name) as session:
        jobs = Jobs()
        saved = Invitation.saved(invitation_path(session.campaign))
        invitation = Invitation() if saved is None else saved.anew() if args.new else saved
        address = best_address(interfaces(), invitation.address) if args.host is None else args.host
        sharing = Sharing(session, jobs.post, invitation, address, args.port, host_name=args.host_name or "")
        for ending in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ending, lambda caught, _: _stop_soon(caught, jobs))
        try:
            _announce(sharing, resumed=invitation is saved)
            _serve(session, jobs, sharing)
            if not sharing.serving:
                complain(tr("This invitation was ended or taken up elsewhere, so sharing has stopped here."))
        finally:
            sharing.pause()


def _stop_soon(caught: int, jobs: Jobs) -> None:
    """It may interrupt a tap, which is then finished first. A second signal ends the process there and then."""
    signal.signal(caught, signal.SIG_DFL)
    jobs.close()


def _announce(sharing: Sharing, *, resumed: bool) -> None:
    say(sharing.url)
    sys.stdout.flush()
    if sys.stdout.isatty():
        print_qr(sharing.url)
    complain(tr("Open that address on a phone on the same network. The traffic is not encrypted. Ctrl+C stops."))
    if resumed:
        complain(tr("This resumes the last invitation. To end that one and make another, add --new."))


def _serve(session: Session, jobs: Jobs, sharing: Sharing) -> None:
    announced: list[str] = []
    next_round = 0.0
    while sharing.serving and not jobs.closed:
        try:
            jobs.run_next(_ROUND)
            if monotonic() < next_round:
                continue
            next_round = monotonic() + _ROUND
            if session.store.changed_elsewhere():
                session.catch_up()
            session.campaign.back_up_if_due()
        except (DamagedDatabase, UnknownCampaign):
            raise
        except UserError as error:
            warn(str(error))
        except Exception as error:  # One phone's trouble should not end the evening for all.
            words = tr("unexpected error ({error}). The details are in {file}")
            warn(words.format(error=in_one_line(error), file=write_crash_log(error)))
        if (names := [phone.name for phone in sharing.phones if phone.name and phone.connected]) != announced:
            announced = names
            with suppress(OSError):  # Whoever read the address may have stopped listening.
                complain(
                    tr("Connected: {names}").format(names=listed(names)) if names else tr("No phone is connected.")
                )
