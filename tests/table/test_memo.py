from drowned_city import text
from drowned_city.table.memo import Memo


def test_each_reader_has_their_own_words(monkeypatch):
    monkeypatch.setattr(text, "_cards", "es")
    memo = Memo()

    def words():
        return memo.get("words", None, lambda: (text.language(), text.card_language()))

    assert words() == ("en", "es")
    with text.speaking("es"):
        assert words() == ("es", "es")
    with text.speaking(text.ENGLISH):
        assert words() == ("en", "en")
    assert words() == ("en", "es")
