import pytest

from drowned_city.errors import UserError
from drowned_city.narration.download import VoiceDownload
from drowned_city.narration.voices import downloads_folder, require_voice, voice_for
from tests.support.deck_site import mock_site
from tests.support.voices import stock_hub, write_voice


@pytest.fixture
def hub(monkeypatch):
    with mock_site() as site:
        site.files = stock_hub(site, monkeypatch)
        yield site


def test_a_voice_is_offered_only_for_its_language(tmp_path):
    folder = write_voice(tmp_path / "mine", "de_DE")
    assert voice_for("de", str(folder)).name == "de_DE-mute"
    assert voice_for("en", str(folder)) is None
    with pytest.raises(UserError, match=r"language of the story.*de_DE-mute"):
        require_voice(folder, "en")


@pytest.mark.parametrize("description", ["", "[]", "{}", '{"language": 3}', '{"phoneme_type": "pinyin"}', "[" * 10**5])
def test_a_folder_with_no_usable_voice_is_refused(tmp_path, description):
    (tmp_path / "x.onnx").touch()
    (tmp_path / "x.onnx.json").write_text(description)
    with pytest.raises(UserError, match="no Piper voice"):
        require_voice(tmp_path, "en")


def test_a_downloaded_voice_is_found(hub):
    download = VoiceDownload(hub.files, downloads_folder())
    download.run()
    assert download.received == download.size > 350_000
    assert voice_for("en_GB", "/a folder that has gone").name == "en_US-mute"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [("weigh", "only part"), ("weights" * 60_000, "not the voice"), ((503, {}, ""), "error 503")],
    ids=list("abc"),
)
def test_a_bad_download_leaves_no_voice(hub, reply, cause):
    hub.replies["/en/en_US-mute.onnx"] = reply
    with pytest.raises(UserError, match=cause):
        VoiceDownload(hub.files, downloads_folder()).run()
    assert [file.name for file in downloads_folder().iterdir()] == ["en_US-mute.onnx.json"]
    assert voice_for("en") is None


def test_a_folder_that_cannot_be_made_is_named(hub, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="cannot be saved"):
        VoiceDownload(hub.files, tmp_path / "file" / "voices").run()
