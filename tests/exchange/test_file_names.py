import pytest

from drowned_city.exchange.writing import file_name


@pytest.mark.parametrize(
    ("name", "expected"),
    [("Con", "Con_.json"), ("nul.", "nul_.json"), ("COM1 . night", "COM1_ . night.json"), ("Conan", "Conan.json")],
)
def test_a_suggested_name_is_never_one_of_windows_devices(name, expected):
    assert file_name(name, ".json") == expected
