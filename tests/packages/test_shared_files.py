"""A package cannot read another's files, so what two of them share is written in both."""

from drowned_city.folders import resource


def test_both_side_stories_in_egypt_keep_the_same_boxes_in_the_log():
    slumber = resource("side_stories", "the_eternal_slumber", "abyss.yaml")
    usurper = resource("side_stories", "the_nights_usurper", "abyss.yaml")
    assert slumber.read_bytes() == usurper.read_bytes()
