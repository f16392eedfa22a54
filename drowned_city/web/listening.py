"""Opens the one socket that phones connect to."""

import errno
import socket
from contextlib import suppress

from drowned_city.errors import UserError
from drowned_city.text import tr
from drowned_city.web.addresses import checked_address

USUAL_PORT = 8347


def listen(address: str, port: int | None, last_used: int = 0) -> socket.socket:
    """With no port given, it is the one last used or else the usual one, and any free one if that is taken."""
    address = checked_address(address)
    if port is None:
        with suppress(OSError):
            return socket.create_server((address, last_used or USUAL_PORT))
    try:
        return socket.create_server((address, port or 0))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = tr("Port {port} of {address} is in use. Choose another, or 0 for any free one.")
        elif error.errno == errno.EADDRNOTAVAIL:
            message = tr("{address} is not one of this computer’s addresses.")
        else:
            message = tr("Phones cannot be served on port {port} of {address}: {reason}.")
        raise UserError(message.format(address=address, port=port or 0, reason=error.strerror)) from error
