"""Every speed target, each a ratio of medians within this one run. Linux only.

Run with `python -m benchmarks.run`, under a display or with QT_QPA_PLATFORM=offscreen. Exits 1 if a target is missed.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import odds, phones, replay, start_up
from benchmarks.beside import beside_release

_DRAW = "benchmarks/draws.py:at_a_full_table"
_REPLAY = "benchmarks/probes.py:full_replay"
_ANSWER = "benchmarks/answers.py:first_response"


def _held(what: str, measured: float, against: float, unit: str, limit: float) -> bool:
    scale = 1000 if unit == "ms" else 1
    ratio = measured / against
    verdict = "holds" if ratio <= limit else "MISSED"
    figures = f"{measured * scale:8.1f} /{against * scale:7.1f} {unit} = {ratio:6.3f}×"
    print(f"{what:54}{figures}  at most {limit:g}×  {verdict}")
    return ratio <= limit


def _in_window() -> list[bool]:
    from PySide6.QtWidgets import QApplication

    from benchmarks import cards, draws, growth, in_window, long_campaigns
    from drowned_city.campaigns.library import Library
    from drowned_city.ui.kit.theme import apply_theme

    apply_theme(QApplication([]), "dark")
    with Library.open() as library:
        early, late = in_window.memory_over_time(library)
        first, last = in_window.answer_times(library)
        few, many = growth.opening_times(library, "guide")
        few_told, many_told = growth.opening_times(library, "history")
        full, plain = draws.draw_times(library)
        looked_up, priced = cards.search_times(library)
        (_, (opened, answered)), *longer = long_campaigns.measure(library).items()
        return [
            *(_held(f"Opening {title} / Drowned City", times[0], opened, "ms", 2) for title, times in longer),
            *(_held(f"An answer in {title} / Drowned City", times[1], answered, "ms", 2) for title, times in longer),
            _held("A card looked up / one frame", looked_up, cards.FRAME, "ms", 1),
            _held("Upgrades found and priced / one frame", priced, cards.FRAME, "ms", 1),
            _held("An answer painted, last chapter / first", last, first, "ms", 1.5),
            _held("An answer's first response / the release", *beside_release(_ANSWER), "ms", 0.4),
            _held("A draw with four, map and TV / the release", *beside_release(_DRAW), "ms", 0.7),
            _held("A draw with four, map and TV / plain bag", full, plain, "ms", 2),
            _held("Memory after 2,000 steps / after 100", late, early, "MB", 1.1),
            _held("Guide opened, 3,000 hand edits / 300", many, few, "ms", 2),
            _held("History opened, 3,000 hand edits / 300", many_told, few_told, "ms", 2),
        ]


def main() -> int:
    with TemporaryDirectory() as scratch:
        starts = start_up.measure(Path(scratch))
        loaded = start_up.guides_loaded_by_listing(Path(scratch))
        os.environ["DROWNED_CITY_DATA_DIR"] = str(Path(scratch, "window"))
        usual, longer = replay.replay_times()
        chart, recursion = odds.measure()
        with_card = odds.slowest(odds.measure_cards())
        tap, _, round_trip = phones.measure(Path(scratch, "phones"))
        inputs = replay.recorded_inputs()
        print(f"{'Inputs in the longest two-player campaign':54}{inputs:8} (under 100)")
        print(f"{'Guides loaded by listing the campaigns':54}{loaded:8} (none)")
        held = [
            inputs < 100,
            loaded == 0,
            _held("Start to the first input / bare script", starts["one"][0], starts["bare"][0], "ms", 1.5),
            _held("The same with a game under way", starts["under way"][0], starts["bare"][0], "ms", 1.5),
            _held("Peak memory at start / bare script", starts["one"][1], starts["bare"][1], "MB", 1.6),
            _held("Start with every package / with one", starts["one"][0], starts["one package"][0], "ms", 1.05),
            _held("Memory with every package / with one", starts["one"][1], starts["one package"][1], "MB", 1.05),
            _held("Start with 200 campaigns / with one", starts["many"][0], starts["one"][0], "ms", 1.15),
            _held("A full replay / the release", *beside_release(_REPLAY, 101), "ms", 0.5),
            _held("Replay of ten times the entries / usual", longer, usual, "ms", 12),
            _held("Odds chart / recursion for one margin", chart, recursion, "ms", 1 / odds.TARGET_RATIO),
            _held("Slowest with a card or ability / recursion", *with_card, "ms", odds.CARD_LIMIT),
            _held("A tap to four phones / round trip + commit", tap, round_trip, "ms", phones.LIMIT),
            *_in_window(),
        ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
