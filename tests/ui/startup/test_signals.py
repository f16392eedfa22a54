"""The real window, ended by a signal in the middle of a word."""

import signal
import sys

import pytest

from benchmarks.soak_window import NOTES, XP, end_while_typing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")


@pytest.mark.parametrize(("field", "ending"), [(NOTES, "SIGTERM"), (XP, "SIGINT")])
def test_a_signal_that_can_be_caught_loses_no_key(data_folder, field, ending):
    ended = end_while_typing(data_folder, field, signal.Signals[ending], 0.1)
    assert ended.typed > 0 and ended.lost == 0
