"""A name in a map or a tracker that leads nowhere is refused, with its line."""

import pytest

from drowned_city.catalogue.guides import checked_guide
from drowned_city.guide.files.source import GuideError
from tests.guide.test_table_files import written

LAYOUT = "layouts: {camp: {title: Camp, rows: [[{name: Fire, id: fire}, {name: Tent, id: tent}]], %s}}"


@pytest.mark.parametrize(
    ("table", "fault"),
    [
        (LAYOUT % "links: {fire: [tnet]}", "there is no cell “tnet”; did you mean “tent”"),
        (LAYOUT % "feeds: {heat: level}", "there is no counter “heat”"),
        (LAYOUT % "pieces: {bear: {label: Bear, at: woods}}", "there is no cell “woods”"),
        ("acts: {dusk: {title: Dusk, next: [dawn]}}", "no act, agenda or location “dawn”"),
        ("victory: {bear: {name: Bear, once: [dawn]}}", "no act, agenda or location “dawn”"),
        ("held: {axe: {name: Axe, fills: tools}}", "there is no question “tools”"),
        ("agendas: {dusk: {title: Dusk, doom: logs}}", "“logs” is not a note"),
        ("acts: {dusk: {title: A}}\nagendas: {dusk: {title: B, doom: 3}}", "“dusk” is given to more than one"),
    ],
)
def test_a_name_that_leads_nowhere(tmp_path, table, fault):
    with pytest.raises(GuideError, match=f"tables/camp.yaml, line 1: .*{fault}"):
        checked_guide(written(tmp_path, camp=table))
