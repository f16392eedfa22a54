"""The invitation as a QR code."""

import segno

# Scanners need this many light squares all round.
_QUIET_ZONE = 4


def qr_rows(url: str) -> list[list[bool]]:
    """True is dark."""
    return [list(map(bool, row)) for row in segno.make_qr(url, error="m").matrix_iter(border=_QUIET_ZONE)]


def print_qr(url: str) -> None:
    segno.make_qr(url, error="m").terminal(compact=True, border=_QUIET_ZONE)
