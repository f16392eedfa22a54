import json
import subprocess
import sys

from drowned_city.__main__ import main
from tests.support.table import game_of, other_game, set_counter, started_at

TEST = ["odds", "--skill", "3", "--difficulty", "3", "--json"]


def test_odds_follow_the_campaigns_table(library, capsys):
    campaign = started_at(library, "one_last_job")

    def chance(*more):
        assert main([*TEST, "--campaign", campaign.name, *more]) == 0
        return json.loads(capsys.readouterr().out)["success"]

    assert chance() == "3/8"
    set_counter(game_of(campaign), "criminals", 1)
    assert chance("--investigator", "daisy walker") == "1/4"
    assert chance("--value", "tablet=0") == "5/16"


def test_refusals_name_the_cause(library, capsys):
    arkham, other = started_at(library, "one_last_job"), other_game(library, "sleeping_dragons", None)
    for more, cause in (
        (["--campaign", arkham.name, "--investigator", "Wendy"], "Playing: Roland Banks, Daisy Walker"),
        (["--campaign", other.name], "no bag"),
        (["--bag=0", "--investigator", "Wendy"], "did you mean “Wendy Adams”"),
    ):
        assert main([*TEST, *more]) != 0
        assert cause in capsys.readouterr().err


def test_a_plain_bag_does_not_load_the_database():
    code = f"import sys, drowned_city.__main__ as m; m.main({[*TEST, '--bag=0']}); sys.exit('sqlmodel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0
