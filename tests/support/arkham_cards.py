"""Writes backups as the Arkham Cards app would."""

import json

from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.exchange.arkham_cards.backup import read_backup
from drowned_city.exchange.arkham_cards.importing import Chosen, import_chosen, review

ROLAND, DAISY, AGNES = "01001", "01002", "01004"
WALL, QUARTER, APIARY = "the_western_wall", "the_drowned_quarter", "the_apiary"


class Phone:
    """One guided campaign. Each method adds answers, and returns the phone."""

    def __init__(self, name="Thursdays", party=(ROLAND, DAISY), **record):
        self.party, self.inputs, self.achievements, self.decks = list(party), [], [], []
        self.record = {"uuid": f"id of {name}", "name": name, "cycleCode": "tdc", "guided": True, "guideVersion": 2}
        self.record |= {"nonDeckInvestigators": list(party), **record}

    def start(self, scenario):
        self.scenario = scenario
        return self.add("start_scenario")

    def add(self, kind, step=None, **value):
        self.inputs.append({"type": kind, "scenario": self.scenario, **({"step": step} if step else {}), **value})
        return self

    def choose(self, step, position):
        return self.add("choice", step, choice=position)

    def decide(self, step, decision=True):
        return self.add("decision", step, decision=decision)

    def pick(self, step, picks):
        return self.add("string_choices", step, choices={key: [pick] for key, pick in picks.items()})

    def seat(self, scenario, party=None):
        self.party = party or self.party
        return self.start(scenario).pick("$choose_investigators", dict.fromkeys(self.party, "chosen"))

    def resolve(self, position=1, status=None):
        self.choose("$play_scenario#9", -2).choose("$choose_resolution", position)
        return self.pick("$r_R1*investigator_status", dict.fromkeys(self.party, "alive") | (status or {}))

    def pay(self, xp, progress=()):
        self.pick("$ask_completed_task", dict.fromkeys(progress, "task")).add("count", "earn_xp", count=xp)
        return self.decide("$upgrade_decks_with_progress")

    def landed(self, direction=0, tasks=("good_money", "plumb_the_depths")):
        """Standard, with 3 XP each from One Last Job."""
        self.start("$campaign_setup").pick("choose_investigators", dict.fromkeys(self.party, "chosen"))
        self.choose("difficulty_choice", 1).start("tdc_prologue").seat("one_last_job").resolve().pay(3)
        self.start("an_offer_you_cant_refuse")
        for place, (who, task) in enumerate(zip(self.party, tasks, strict=False)):
            self.pick(f"choose_tasks#{place}" if place else "choose_tasks", {who: task})
        self.choose("choice", 1).start("expedition_to_ryleh").choose("choose_direction", direction)
        ally = "earn_ruby_effects_investigator" if direction else "earn_andy_effects_investigator"
        return self.pick(ally, {self.party[0]: "chosen_investigator"}).decide("$save_decks")

    def past_wall(self, path=0):
        """Westward, with 5 XP each."""
        return self.landed().seat(WALL).resolve().pay(2).choose("choose_west_path", path)

    def cached(self, after, figures):
        results = [{"scenarioCode": after}]
        self.record |= {"scenarioResults": results, "investigatorData": figures}
        return self


def manual(**record):
    notes = [["Ruby won the bet", "<b>Daisy</b> has Good Money"], [], ["depths"]]
    phone = Phone("By hand", guided=False, difficulty="hard", chaosBag={"0": 2, "skull": 3, "tablet": 0})
    phone.record |= {
        "investigatorData": {ROLAND: {"availableXp": 8, "spentXp": 5, "physical": 1}, DAISY: {"availableXp": 7}},
        "scenarioResults": [{"scenario": "One Last Job"}, {"scenario": "obsidian canyons", "resolution": "R2"}],
        "campaignNotes": {
            "sections": [{"title": f"Abschnitt {n}", "notes": lines} for n, lines in enumerate(notes)],
            "investigatorNotes": {"counts": [{"title": "Fortschritt", "counts": {DAISY: 2}}]},
        },
        **record,
    }
    return phone


def backup_of(*phones):
    return {
        "version": 1,
        "campaigns": [phone.record for phone in phones],
        "decks": [deck for phone in phones for deck in phone.decks],
        "guides": [{"uuid": p.record["uuid"], "inputs": p.inputs, "achievements": p.achievements} for p in phones],
    }


class Imported:
    """The first of the phones' campaigns, once it is in the library."""

    def __init__(self, library, *phones, declined=()):
        found = review(library, read_backup(backup_of(*phones)))
        assert not found.refused
        self.candidate = found.candidates[0]
        self.campaign = library.campaign(*import_chosen(library, [Chosen(self.candidate, declined)]))
        self.warnings = " ".join([*self.candidate.warnings, *self.candidate.recorder.warnings])
        self.remarks = " ".join(self.candidate.recorder.remarks)
        self.differences = [(one.name, one.amount) for one in self.candidate.recorder.differences]

    def __getitem__(self, name):
        log = public_log(self.campaign.state)
        return log[name] if name in log else [one[name] for one in log["investigators"].values()]


def saved(folder, *phones):
    path = folder / "backup.null"
    path.write_text(json.dumps(backup_of(*phones)), "utf-8")
    return path
