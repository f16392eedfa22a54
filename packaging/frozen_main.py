"""The entry point of the self-contained builds."""

import os
import sys
from pathlib import Path

CERTIFICATE_FILES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem")


def adapt_to_this_system() -> None:
    # A windowed program on Windows has no standard streams.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # The bundled OpenSSL would look for certificates where the system that built it kept them.
    if certificates := next((name for name in CERTIFICATE_FILES if Path(name).is_file()), None):
        os.environ.setdefault("SSL_CERT_FILE", certificates)
    # The loader has read this by now. A file manager or browser that the app starts must not get our libraries.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    adapt_to_this_system()
    from drowned_city.__main__ import main

    sys.exit(main())  # type: ignore[func-returns-value, unused-ignore]
