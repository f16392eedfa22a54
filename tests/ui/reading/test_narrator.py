"""The real voice in its child process, on a null sound device."""

import pytest

from drowned_city.narration.voices import voice_for
from drowned_city.ui.reading.narrator import Narrator
from tests.support.voices import real_voice, write_voice

PATIENCE = 120_000


@pytest.fixture
def voice(monkeypatch):
    return real_voice(monkeypatch)


@pytest.fixture
def narrator(qapp):
    narrator = Narrator()
    yield narrator
    narrator.close()


def test_it_marks_each_sentence_and_can_be_paused_skipped_and_hurried(qtbot, narrator, voice):
    marked = []
    narrator.changed.connect(lambda: marked.append(narrator.sentence))
    endless = "This goes on and on" + ", and on and on" * 8 + "."
    narrator.read([f"R’lyeh. {endless}", "It ends."], voice)
    assert narrator.speaking and narrator.sentence is None
    qtbot.waitUntil(lambda: narrator.sentence is not None, timeout=PATIENCE)
    narrator.set_paused(True)
    with qtbot.assertNotEmitted(narrator.changed, wait=1800):
        pass
    narrator.set_paused(False)
    qtbot.waitUntil(lambda: narrator.sentence.start > 0, timeout=PATIENCE)
    with qtbot.waitSignal(narrator.finished, timeout=PATIENCE):
        narrator.skip()
        narrator.set_speed(1.5)
    assert [one for one in dict.fromkeys(marked) if one] == [(0, 0, 7), (0, 8, 8 + len(endless)), (1, 0, 8)]
    assert not narrator.speaking


def test_a_damaged_voice_is_reported(qtbot, narrator, voice, tmp_path):
    with qtbot.waitSignal(narrator.failed, timeout=PATIENCE) as failure:
        narrator.read(["Hello."], voice_for("en", str(write_voice(tmp_path / "mute", "en_US"))))
    assert "The voice cannot be used" in failure.args[0]
    assert not narrator.speaking
