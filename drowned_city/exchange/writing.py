"""The one place that writes a player's file: whole, or not at all."""

import os
import re
import uuid
from contextlib import suppress
from pathlib import Path

from drowned_city.errors import UserError
from drowned_city.text import tr


def write_file(path: Path, content: str | bytes, *, make_folder: bool = False) -> None:
    """A file that is already there is replaced only once the new one is on the disk."""
    data = content.encode() if isinstance(content, str) else content
    draft = None
    try:
        target = path.resolve()
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{uuid.uuid4().hex}.partial")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except FileNotFoundError:
        raise UserError(tr("“{path}” cannot be written: its folder does not exist.").format(path=path)) from None
    except OSError as error:
        refusal = tr("“{path}” cannot be written: {error}.")
        raise UserError(refusal.format(path=path, error=error.strerror or error)) from error
    except (ValueError, RuntimeError) as error:
        raise UserError(tr("“{path}” is not a possible file name.").format(path=path)) from error
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def file_name(name: str, suffix: str) -> str:
    """A name for a campaign's file that any system takes."""
    stem = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", name).split())[:60].strip(". ")
    # Windows keeps these names for devices, whatever follows a dot.
    stem = re.sub(
        r"^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))", r"\1_", stem, flags=re.IGNORECASE
    )
    return f"{stem or 'campaign'}{suffix}"
