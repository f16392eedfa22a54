"""Bytes to text, in the encodings that editors save."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]


def text_of(data: bytes) -> str | None:
    """With \\n line ends and no byte-order mark. None if it is not text."""
    from charset_normalizer import from_bytes  # Slow to load, and most starts read no file.

    # No text is too odd to be a player's, so the threshold of "mess" is out of reach.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100.0, preemptive_behaviour=False)
    # It can rank Windows-1252 above sound UTF-8 that mixes scripts and emoji. Only UTF-16 and -32 hold zero bytes.
    best = next((one for one in readings if one.encoding == "utf_8" and 0 not in data), readings.best())
    return None if best is None else plain_lines(str(best))


def plain_lines(text: str) -> str:
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
