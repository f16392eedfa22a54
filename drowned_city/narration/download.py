"""Fetches a voice from its model hub, when the player asks. `python -m` on this module fetches one into a folder."""

import hashlib
import ssl
import sys
import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import truststore

from drowned_city import __version__
from drowned_city.errors import UserError
from drowned_city.narration.languages import HubFile, language_data
from drowned_city.text import tr

HUB = "https://huggingface.co/rhasspy/piper-voices/resolve/main"
_PATIENCE_SECONDS = 60


class VoiceDownload:
    """`run` blocks. Another thread may read `received` and call `cancel`. A file appears whole, or not at all."""

    def __init__(self, files: Sequence[HubFile], folder: Path) -> None:
        self._files, self._folder = files, folder
        self._cancelled = threading.Event()
        self.size, self.received = sum(file.size for file in files), 0

    def cancel(self) -> None:
        self._cancelled.set()

    def run(self) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for left_by_a_crash in self._folder.glob(".*.partial"):
                with suppress(OSError):
                    left_by_a_crash.unlink()
            for file in self._files:
                if not self._cancelled.is_set():
                    self._save(file)
        except OSError as error:
            text = tr("The voice cannot be saved in “{folder}”: {reason}.")
            raise UserError(text.format(folder=self._folder, reason=error.strerror or error)) from error

    def _save(self, file: HubFile) -> None:
        draft, digest = self._folder / f".{uuid.uuid4().hex}.partial", hashlib.sha256()
        try:
            with draft.open("xb") as out:
                for piece in _pieces(file):
                    if self._cancelled.is_set():
                        return
                    out.write(piece)
                    digest.update(piece)
                    self.received += len(piece)
                    if out.tell() > file.size:
                        break
            if digest.hexdigest() != file.sha256:
                raise UserError(tr("What arrived is not the voice, or only part of it. Try again later."))
            draft.replace(self._folder / PurePosixPath(file.path).name)
        finally:
            draft.unlink(missing_ok=True)


def _pieces(file: HubFile) -> Iterator[bytes]:
    request = Request(f"{HUB}/{file.path}", headers={"User-Agent": f"drowned-city/{__version__}"})
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(request, timeout=_PATIENCE_SECONDS, context=trust) as response:
            while piece := response.read1(2**16):
                yield piece
    except HTTPError as error:
        text = tr("The model hub answered with error {status}. Try again later.")
        raise UserError(text.format(status=error.code)) from error
    except (OSError, HTTPException) as error:
        cause = getattr(error, "reason", None) or error
        if isinstance(cause, ssl.SSLCertVerificationError):
            text = tr("This computer does not trust the model hub's certificate ({reason}). Check its date and time.")
        else:
            text = tr("The model hub cannot be reached ({reason}). Check your connection.")
        raise UserError(text.format(reason=cause)) from error


if __name__ == "__main__":
    VoiceDownload(language_data(sys.argv[1]).voice, Path(sys.argv[2])).run()
