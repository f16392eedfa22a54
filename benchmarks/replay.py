"""The cost of a replay, and the number of inputs that a campaign takes."""

from itertools import cycle, islice
from statistics import median
from time import perf_counter

from benchmarks.campaigns import longest_script
from drowned_city.catalogue.guides import replay
from drowned_city.engine.journal import Adjustment, Answer, Edit, Entry
from drowned_city.exchange.script import play_script

ROUNDS = 41


def replay_times() -> tuple[float, float]:
    """Of a finished four-player journal, and of one with ten times the entries: half corrections, half edits."""
    played = play_script(longest_script(4))
    usual = played.entries
    answers = [entry for entry in usual if isinstance(entry, Answer)]
    gain = (Adjustment(op="add", field="xp_earned", who="01001", value=1),)
    longer: list[Entry] = list(usual)
    for number, answer in enumerate(islice(cycle(answers), 9 * len(usual))):
        longer.append(Edit(id=str(number), at=answer.key, adjustments=gain) if number % 2 else answer)
    times: list[list[float]] = [[], []]
    for _ in range(ROUNDS):
        for entries, taken in zip((usual, longer), times, strict=True):
            began = perf_counter()
            replay(played.guide, entries)
            taken.append(perf_counter() - began)
    return median(times[0]), median(times[1])


def recorded_inputs() -> int:
    """What two players save in the window: the new campaign, each page turned, form, choice and single glyph."""
    count = 0
    for action in play_script(longest_script(2)).actions:
        answers = [entry for entry in action.entries if isinstance(entry, Answer)]
        first = answers[0]
        count += len(first.value) if first.key.endswith(".glyphs") and isinstance(first.value, list) else 1
        count += sum(answer.key.endswith(".begin") for answer in answers)
    return count
