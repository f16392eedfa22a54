"""A campaign being shared: who has joined, where they sit, and what their taps do. It lives on the session's thread."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from drowned_city.errors import NotAllowed, UserError
from drowned_city.session import Changed, Session
from drowned_city.session.commands.from_json import read_command
from drowned_city.session.commands.party import StepIn
from drowned_city.session.commands.spending import Overspent
from drowned_city.text import speaking, tr
from drowned_city.web.addresses import host_in_url
from drowned_city.web.guards import Guards
from drowned_city.web.invitation import Guest, Invitation, invitation_path, new_key
from drowned_city.web.limits import Limits
from drowned_city.web.listening import listen
from drowned_city.web.screens import screens
from drowned_city.web.screens.blocks import button, present
from drowned_city.web.screens.edition import Edition, edition_of
from drowned_city.web.screens.sources import blocks_of
from drowned_city.web.seating import SIT, Seating
from drowned_city.web.server import Post, Server
from drowned_city.web.streams import Parts, Stream
from drowned_city.web.taps import Outcome, Refusal, Search, Tap, Taps


class Phone(NamedTuple):
    """`name` is its investigator's, or empty until it has chosen one."""

    id: str
    name: str
    connected: bool


class Sharing:
    """Making one starts serving. `listeners` hear when a phone comes, goes or changes its seat, and when another
    process takes over.

    `host_name` stands for the address in the invitation, where the network has a name for this computer.
    """

    def __init__(
        self,
        session: Session,
        post: Post,
        invitation: Invitation,
        address: str,
        port: int | None = None,
        *,
        host_name: str = "",
        limits: Limits | None = None,
    ) -> None:
        self._session, self._post, self._limits = session, post, limits or Limits()
        self._path = invitation_path(session.campaign)
        invitation.turn_to(session.campaign)
        self.invitation, self.listeners = invitation, list[Callable[[], None]]()
        self._taps, self._streams = Taps(), list[Stream]()
        self._version, self.serving = 0, True
        self._draws_due = self._rest_due = False
        listener = listen(address, port, invitation.port, self._take_over)
        invitation.address, invitation.port = listener.getsockname()[:2]
        try:
            self._take_over()
        except UserError:
            listener.close()
            raise
        # Browsers leave out port 80, and the Host header must be exactly this.
        self._host = f"{host_name or host_in_url(invitation.address)}:{invitation.port}".removesuffix(":80")
        guards = Guards(self._host, self._limits, invitation)
        self._server = Server(listener, guards, self, self._post_while_open, self._limits)
        session.listeners.append(self._changed)
        self._server.start()

    @property
    def url(self) -> str:
        return f"http://{self._host}/#{self.invitation.key}"

    @property
    def phones(self) -> list[Phone]:
        """Those that are connected or have a seat."""
        names = {member.id: member.name for member in self._session.campaign.state.log.members.values()}
        guests = self.invitation.guests.items()
        phones = (Phone(phone, names.get(guest.seat or "", ""), self._is_connected(phone)) for phone, guest in guests)
        return [phone for phone in phones if phone.name or phone.connected]

    @property
    def on_tv(self) -> bool:
        """Unless the group has said, it is while a seat is free. Removing a phone says no."""
        if self.invitation.on_tv is not None:
            return self.invitation.on_tv
        return not all(self.invitation.holder_of(member.id) for member in self._session.campaign.state.log.playing)

    def pause(self) -> None:
        """The invitation can be resumed, and the phones keep trying until it is."""
        if self.serving:
            self.serving = False
            with suppress(ValueError):  # A session that was closed has dropped its listeners.
                self._session.listeners.remove(self._changed)
            self._server.stop()

    def end(self) -> None:
        self._say_goodbye(list(self._streams), "ended")
        self.pause()
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            message = tr("Sharing has stopped, but “{file}” could not be deleted: {reason}.")
            raise UserError(message.format(file=self._path, reason=error.strerror)) from error

    def remove(self, phone: str) -> None:
        """The invitation gets a new key, or that phone could join again. The others keep theirs."""
        self.invitation.key, self.invitation.on_tv = new_key(), False
        self._forget(phone)
        self._say_goodbye([stream for stream in self._streams if stream.phone == phone], "removed")
        self._phones_changed()
        self._save()

    def show_on_tv(self, wanted: bool) -> None:
        self.invitation.on_tv = wanted
        self._phones_changed()
        self._save()

    # What the server asks

    def keep_watch(self) -> None:
        """Only one invitation to a campaign is ever live. Phones that the next one admits find it by themselves."""
        if self.serving and (successor := self._successor()):
            self._say_goodbye([one for one in self._streams if one.phone not in successor.guests], "ended")
            self.pause()
            self._phones_changed()

    def arrive(self, stream: Stream, key: str) -> bool:
        """False if there is no room."""
        guests, is_new = self.invitation.guests, stream.phone not in self.invitation.guests
        if is_new and len(guests) >= self._limits.phones:
            for idle in guests.keys() - {phone.id for phone in self.phones}:
                self._forget(idle)
        if not self.invitation.admits(key, stream.phone) or (is_new and len(guests) >= self._limits.phones):
            return False
        if is_new and self.invitation.on_tv:
            self.invitation.on_tv = None  # Whoever it was shown for has come.
        guests.setdefault(stream.phone, Guest(key=key)).key = key
        self._streams.append(stream)
        self._phones_changed()
        return True

    def leave(self, stream: Stream) -> None:
        if stream in self._streams:
            self._streams.remove(stream)
            self._phones_changed()

    def tap(self, phone: str, tap: Tap, language: str) -> Outcome:
        with speaking(language, with_our_cards=True):
            if phone not in self.invitation.guests:
                return Outcome(self._taps.run, self._version, tr("Choose your investigator first."))
            refusal = self._taps.once(phone, tap, self._session.revision, lambda: self._carry_out(phone, tap))
        self._publish_draws()
        return Outcome(self._taps.run, self._version + 1, *refusal)

    def search(self, phone: str, search: Search, language: str) -> object:
        with speaking(language, with_our_cards=True):
            return present(blocks_of(search, edition_of(self._session), self.invitation.seat_of(phone)))

    # Inside

    def _post_while_open(self, job: Callable[[], None]) -> None:
        def run() -> None:
            self.keep_watch()
            if self.serving:
                job()

        self._post(run)

    def _take_over(self) -> None:
        self.invitation.served_by = self._taps.run
        with self._session.store.transaction():  # The database's lock keeps two processes from crossing.
            self.invitation.save(self._path)

    def _save(self) -> None:
        with self._session.store.transaction():
            if self._successor() is None:
                self.invitation.save(self._path)

    def _successor(self) -> Invitation | None:
        """What another process has put in this one's place. If it was deleted, that admits nobody."""
        saved = Invitation.saved(self._path) if self._path.exists() else Invitation()
        return saved if saved and saved.served_by != self._taps.run else None

    def _is_connected(self, phone: str) -> bool:
        return any(stream.phone == phone for stream in self._streams)

    def _forget(self, phone: str) -> None:
        self.invitation.guests.pop(phone, None)
        self._taps.forget(phone)

    def _carry_out(self, phone: str, tap: Tap) -> Refusal:
        try:
            if tap.command.get("kind") == SIT:
                self._sit(phone, tap.command.get("seat"))
            elif seat := self.invitation.seat_of(phone):
                command = read_command(tap.command | {"seen": tap.revision}, by=seat)
                self._session.send(command)
                if isinstance(command, StepIn):
                    self._sit(phone, list(self._session.campaign.state.log.members)[-1])
            else:
                raise NotAllowed(tr("Choose your investigator first."))
        except Overspent as error:
            return Refusal(str(error), button(tr("Spend it anyway"), tap.command | {"anyway": True}))
        except UserError as error:
            return Refusal(str(error))
        return Refusal()

    def _seating(self, phone: str) -> Seating:
        guests = self.invitation.guests
        others = {one.seat: self._is_connected(key) for key, one in guests.items() if one.seat and key != phone}
        return Seating(guests[phone], others)

    def _sit(self, phone: str, seat: object) -> None:
        self._seating(phone).sit(seat, self.invitation, self._session.campaign.state.log)
        self._phones_changed()
        with suppress(UserError):  # On a full disk the seat still lasts until the app is closed.
            self._save()

    def _phones_changed(self) -> None:
        self._publish_soon()
        with speaking(None):  # A phone may be taking a seat, in a language of its own.
            for listener in list(self.listeners):
                listener()

    def _changed(self, change: Changed) -> None:
        (self._phones_changed if Changed.CAMPAIGN in change else self._publish_soon)()

    def _publish_soon(self) -> None:
        """Not at once: the window comes first, and several changes then make one update."""
        if not self._draws_due:
            self._draws_due = True
            self._post_while_open(lambda: self._publish_draws() if self._draws_due else None)

    def _publish_draws(self) -> None:
        """A draw goes out before everyone's odds are worked out again."""
        self._draws_due = False
        self._show(screens.draws)
        if not self._rest_due:
            self._rest_due = True
            self._server.after_showing(self._publish_whole)

    def _publish_whole(self) -> None:
        self._rest_due = False
        self._version += 1
        self._show(screens.whole, moment=json.dumps({"run": self._taps.run, "version": self._version}))

    def _show(self, parts_for: Callable[[Edition, Seating], Parts], **stamps: str) -> None:
        stamps["revision"], pages = json.dumps(asdict(self._session.revision)), {}
        for stream in self._streams:
            with speaking(stream.language, with_our_cards=True):
                pages[stream] = {**parts_for(edition_of(self._session), self._seating(stream.phone)), **stamps}
        self._server.show(pages)

    def _say_goodbye(self, streams: list[Stream], why: str) -> None:
        for stream in streams:
            self._server.end(stream, why)
            self._streams.remove(stream)
