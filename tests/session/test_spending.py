"""One ledger: however XP is spent, and wherever, it is paid once."""

import dataclasses
import json
from random import Random

import pytest

from drowned_city.arkham.decks.legality import verdict_on
from drowned_city.arkham.decks.pricing import price
from drowned_city.arkham.piles import weakness_pile
from drowned_city.campaigns.actions import editing, founding, starting_side_story
from drowned_city.campaigns.decks.changes import deck_of as attached
from drowned_city.campaigns.decks.changes import with_log_cards
from drowned_city.campaigns.decks.offer import Offer
from drowned_city.campaigns.random_picks import draw_weakness
from drowned_city.campaigns.roster import character_named
from drowned_city.campaigns.saved.public_log import public_log
from drowned_city.catalogue.guides import load_guide
from drowned_city.engine.journal import Adjustment
from drowned_city.errors import NotAllowed
from drowned_city.exchange.decks.exporting import deck_as_json, deck_as_text
from drowned_city.exchange.decks.reading import read_deck
from drowned_city.session import Session
from drowned_city.session.commands.decks import AttachDeck, upgrade_of
from drowned_city.session.commands.from_json import read_command
from drowned_city.session.commands.members import RenamePlayer
from drowned_city.session.commands.spending import Overspent
from drowned_city.views.decks.spending import spending_view
from drowned_city.views.decks.upgrade import upgrade_view
from drowned_city.views.decks.upgrade_cards import card_choices, found_cards
from drowned_city.views.next_time.todo import next_time
from tests.support.decks import OCTGN, ROLANDS, TEXT, code_of, codes, deck_of, fan_made_deck, written
from tests.support.scripts import DAISY, ROLAND, WEST, changed, held_back_in_innsmouth, log_of, save, save_before
from tests.support.table import carry_on

V2 = ROLANDS.replace("2 Beat Cop", "2 Beat Cop 2")
V3 = V2.replace("2 Knife", "Knife; Extra Ammunition")


class Phone:
    """Roland's. It sees only plain data, and sends only JSON."""

    def __init__(self, campaign):
        self.campaign, self.session = campaign, Session.of(campaign)

    def send(self, kind, **fields):
        self.session.send(read_command(json.loads(json.dumps({"kind": kind, **fields})), ROLAND))

    def attach(self, deck, **fields):
        deck = deck_of(deck, **fields) if isinstance(deck, str) else deck
        self.session.send(AttachDeck(who=ROLAND, deck=deck))
        return self.xp

    def edit(self, field, value, op="add", who=ROLAND):
        self.campaign.do(editing(self.campaign.state, [Adjustment(op=op, field=field, who=who, value=value)]))

    def play(self, victory=0):
        state = self.campaign.state
        while not any(one.id == "resolution" for one in state.open):
            self.campaign.answer({one.key: self._first(one) for one in state.open})
            state = self.campaign.state
        chapter = state.visits[-1].key
        self.campaign.answer({f"{chapter}.resolution": "R1"})
        answers = {one.key: victory if one.id == "victory" else one.default for one in self.campaign.state.open}
        self.campaign.answer({key: answer for key, answer in answers.items() if answer is not None})

    @staticmethod
    def _first(question):
        return question.choices[0].id if question.default is None else question.default

    @property
    def sheet(self):
        return public_log(self.campaign.state)["investigators"][ROLAND]

    @property
    def xp(self):
        return self.sheet["xp"]

    @property
    def view(self):
        view = upgrade_view(upgrade_of(self.session, ROLAND))
        json.dumps(dataclasses.asdict(view))
        return view

    def found(self, query, **options):
        return found_cards(upgrade_of(self.session, ROLAND), query, **options)

    def add(self, query):
        self.send("plan_upgrade", move=self.found(query)[0].add.move)

    def choose(self, title, label):
        offers = card_choices(upgrade_of(self.session, ROLAND), code_of(title)).offers
        self.send("plan_upgrade", move=next(one.move for one in offers if one.label == label))

    def swap(self, out, query):
        self.choose(out, "Take one out")
        self.add(query)

    def confirm(self, **fields):
        self.send("confirm_upgrade", cost=self.view.cost, **fields)
        return self.xp

    @property
    def spendings(self):
        return spending_view(self.campaign.state, ROLAND).rows

    @property
    def chores(self):
        return [one.text for one in next_time(self.campaign.state).of(ROLAND).todos if "to your deck" not in one.text]


@pytest.fixture
def phone(library):
    """Roland has 7 unspent XP, Do No Harm, Andy and Hunting Parasite."""
    return Phone(save_before(library, WEST, "the_drowned_quarter"))


@pytest.fixture
def beginner(library):
    return Phone(save_before(library, WEST, "one_last_job"))


def test_a_first_deck_is_still_free_to_build_after_a_prologue_of_stand_ins(library):
    guide = load_guide("the_circle_undone")
    phone = Phone(library.create("Circle", guide, [founding(guide, [character_named(guide, ROLAND)], {})]))
    phone.attach(ROLANDS)
    carry_on(phone.campaign, lambda state: state.open[0].id == "parts")
    phone.campaign.answer({phone.campaign.state.open[0].key: {ROLAND: "penny"}})
    carry_on(phone.campaign, lambda state: state.upcoming)
    assert phone.campaign.state.log.resolutions == [("disappearance_at_the_twilight_estate", "no_resolution")]
    phone.swap("Knife", "guard dog")
    assert phone.view.cost == 0


def test_an_upgrade_is_a_draft_then_one_step_with_its_chores(phone):
    phone.attach(ROLANDS)
    steps = len(phone.campaign.journal.actions)
    assert [(one.title, one.note, one.xp) for one in phone.found("beat cop")] == [
        ("Beat Cop", "", None),
        ("Beat Cop (2)", "from level 0", 2),
    ]
    phone.add("beat cop 2")
    phone.add("shotgun 4")
    assert (phone.view.problems, phone.view.size) == (("The deck has 31 cards, and needs 30.",), "31 of 30 cards")
    phone.choose("Knife", "Take one out")
    assert (phone.view.cost, phone.view.left, phone.view.problems, phone.xp) == (6, 1, (), 7)
    assert (phone.confirm(), len(phone.campaign.journal.actions), phone.view.begun) == (1, steps + 1, False)
    assert phone.chores == [
        "Sleeve 1× Beat Cop (2)",
        "Sleeve 1× Shotgun (4)",
        "Unsleeve 1× Beat Cop",
        "Unsleeve 1× Knife",
    ]
    assert phone.campaign.undo() == "upgrade of Roland Banks (on Roland Banks’s phone)"
    assert (phone.xp, attached(phone.campaign.state, ROLAND).slots, phone.chores) == (7, codes(ROLANDS), [])


def test_a_draft_survives_a_restart(phone, library):
    phone.attach(ROLANDS)
    phone.add("beat cop 2")
    assert Phone(library.campaign(phone.campaign.id)).view.cost == 2


def test_a_price_that_was_not_seen_or_cannot_be_paid_is_not_taken(phone):
    phone.attach(ROLANDS)
    phone.swap("Knife", "shotgun 4")
    phone.swap("Knife", "shotgun 4")
    with pytest.raises(NotAllowed, match="price has changed"):
        phone.send("confirm_upgrade", cost=4)
    with pytest.raises(Overspent, match="only 7 left"):
        phone.confirm()
    with pytest.raises(NotAllowed, match="only its own"):
        phone.send("confirm_upgrade", cost=8, who=DAISY)
    assert phone.confirm(anyway=True) == -1


def test_two_upgrades_between_the_same_games_share_their_discounts(phone):
    phone.attach(f"{ROLANDS}; Adaptable")
    left = []
    for out, query in (("Knife", "dodge"), ("Knife", "dodge"), ("Kukri", "evidence")):
        phone.swap(out, query)
        left.append(phone.confirm())
    assert left == [7, 7, 6]
    phone.swap("Evidence!", "kukri")
    assert phone.confirm() == 7
    phone.play()
    phone.swap("Kukri", "evidence")
    assert phone.confirm() == 7


def test_exiling_and_buying_back(phone):
    phone.attach(ROLANDS.replace("2 Knife", "2 Flare"))
    for _ in range(2):
        phone.choose("Flare", "It was exiled")
    phone.add("dodge")
    phone.choose("Flare", "Add to the deck")
    assert [(one.what, one.why, one.xp) for one in phone.view.lines] == [
        ("1× Flare (1)", "bought back after exile", 1),
        ("1× Dodge", "fills a gap in the deck", 0),
    ]
    assert (phone.confirm(), phone.spendings[0].what) == (6, "1× Dodge, exiled 2× Flare (1)")


def test_boxes_are_ticked_up_to_ten_and_stay_once_played_with(phone):
    phone.attach(ROLANDS.replace("2 Knife", "2 Hunter's Armor"), meta={"cus_09021": "5|3,6|3"})
    for line, number in ((5, 0), (1, 2), (2, 2), (3, 2)):
        phone.send("plan_upgrade", move={"verb": "tick", "card": "09021", "line": line, "number": number})
    sheet = card_choices(upgrade_of(phone.session, ROLAND), "09021").sheet
    assert [one.ticked for one in sheet] == [0, 2, 2, 0, 0, 3, 3]
    assert (phone.confirm(), phone.chores) == (3, ["Tick 4 boxes on Hunter's Armor"])


def test_shrewd_analysis_draws_both_versions(phone):
    phone.attach("2 Strange Solution; Shrewd Analysis", who=DAISY)
    phone.choose("Strange Solution", "Upgrade both at random")
    assert phone.confirm() == 3
    assert [card.level for card, n in attached(phone.campaign.state, ROLAND).listed() for _ in range(n)] == [0, 4, 4]


def test_with_no_deck_a_card_is_bought_by_name_and_is_not_charged_again(phone):
    assert not phone.found("shrivelling") and phone.found("shrivelling", every_card=True)
    phone.choose("Vicious Blow 2", "Upgrade from level 0")
    phone.add("charisma")
    assert (phone.confirm(), phone.spendings[0].what) == (2, "1× Charisma (3), 1× Vicious Blow (2)")
    assert phone.attach(ROLANDS) == 2
    assert phone.attach(ROLANDS.replace("2 Vicious Blow", "Vicious Blow; Vicious Blow 2; Charisma")) == 2


def test_a_typed_spend_is_checked_shown_corrected_and_taken_back(phone):
    with pytest.raises(Overspent):
        phone.send("spend", amount=33)
    phone.send("spend", amount=3, note="<b>Charisma")
    (row,) = phone.spendings
    assert (row.amount, row.what, phone.xp) == (3, "<b>Charisma", 4)
    phone.send("correct_spend", entry=row.entry, amount=2)
    assert (phone.spendings[0].what, phone.xp) == ("<b>Charisma", 5)
    phone.edit("xp_spent", 1, who=DAISY)
    with pytest.raises(NotAllowed):
        phone.send("correct_spend", entry=spending_view(phone.campaign.state, DAISY).rows[0].entry)
    phone.send("correct_spend", entry=row.entry)
    assert (phone.spendings, phone.xp) == ((), 7)


def test_only_the_last_upgrade_can_be_taken_back_and_its_cards_go_with_it(phone):
    phone.attach(ROLANDS)
    phone.add("beat cop 2")
    phone.confirm()
    phone.send("plan_upgrade", move=phone.found("arcane research", every_card=True)[0].add.move)
    phone.confirm()
    phone.session.send(RenamePlayer(who=ROLAND, player="Kim"))
    assert ([one.open for one in phone.spendings], phone.sheet["mental"]) == ([True, False], 1)
    for _ in range(2):
        phone.send("correct_spend", entry=phone.spendings[0].entry)
    assert (phone.xp, phone.sheet["mental"], attached(phone.campaign.state, ROLAND).slots) == (7, 0, codes(ROLANDS))


def test_xp_typed_in_pays_for_the_deck_that_is_attached_next_but_a_fee_does_not(phone):
    phone.attach(read_deck(TEXT))
    phone.send("spend", amount=3)
    assert phone.attach(read_deck(TEXT + "1x Charisma [3] (Core Set)")) == 4
    phone.campaign.do(starting_side_story(phone.campaign.state, "Our own", {ROLAND: 1}))
    assert phone.attach(read_deck(TEXT + "2x Charisma [3] (Core Set)")) == 0
    assert [(one.amount, one.what) for one in phone.spendings] == [
        (3, "1× Charisma (3)"),
        (3, "Typed in"),
        (1, "Our own"),
    ]
    assert all(one.recent for one in phone.spendings)


@pytest.mark.parametrize("ids", [True, False])
def test_going_back_a_version_and_forward_again_costs_nothing(phone, ids):
    v1, v2, v3 = (deck_of(cards, **{"id": n} if ids else {}) for n, cards in enumerate((ROLANDS, V2, V3), 1))
    assert [phone.attach(one) for one in (v1, v2, v1, v2, v1, v3, v2, v3)] == [7, 3, 3, 3, 3, 2, 2, 2]
    phone.session.send(AttachDeck(who=ROLAND, deck=None))
    assert phone.attach(V3.replace("2 Kukri", "Kukri; Dodge")) == 1


def test_an_older_version_that_was_never_attached_costs_nothing(phone):
    assert [phone.attach(one) for one in (V3, ROLANDS, V3)] == [7, 7, 7]


def test_a_later_version_that_holds_less_xp_is_still_an_upgrade(phone):
    assert [phone.attach(V3, id=1), phone.attach(V2, id=2)] == [7, 6]


def test_a_card_that_is_gone_from_a_list_was_exiled(phone):
    lists = (TEXT + f"1x {card} (Box)" for card in ("Flare [1]", "Guts", "Flare [1] (Box)\n1x Charisma [3]"))
    assert [phone.attach(read_deck(one)) for one in lists] == [7, 7, 3]


def test_xp_that_was_typed_as_unspent_does_not_pay_for_a_first_deck(beginner):
    beginner.edit("xp_earned", 9)
    assert beginner.attach("The Red Clock 2") == 9
    assert beginner.attach("The Red Clock 5", id=2, xp=9, xp_spent=3, xp_adjustment=-3) == 3


def test_skipping_a_version_is_charged_in_full(phone):
    phone.attach(ROLANDS, id=1)
    assert phone.attach(V3, id=3, xp=3, xp_spent=1) == 2


def test_every_version_of_a_chain_is_charged_even_one_with_no_figure_yet(phone):
    phone.attach(ROLANDS, id=1)
    exiling = V2.replace("2 Knife", "Knife; Flare")
    chain = [
        written(ROLANDS, id=1, next_deck=2),
        written(exiling, id=2, next_deck=3, xp=7, xp_spent=5),
        written(exiling, id=3, next_deck=4, exiled="Flare", xp=2, xp_spent=1),
        written(exiling, id=4, xp=1, xp_spent=None),
    ]
    assert [phone.attach(read_deck(f"[{','.join(chain)}]")) for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    ("figures", "left"),
    [
        ({"xp": 7, "xp_spent": 2, "xp_adjustment": -2}, 3),  # The site charged too little, and the player made it up.
        ({"xp": 7, "xp_spent": 4, "xp_adjustment": 1}, 4),  # A discount that only the player knows of.
        ({"xp": 5, "xp_spent": 4, "xp_adjustment": 2}, 3),  # Story XP, which the log has already.
        ({"xp": 7, "xp_spent": 2}, 3),
    ],
)
def test_the_decks_own_adjustment_counts_once(phone, figures, left):
    phone.attach(ROLANDS, id=1)
    assert [phone.attach(V2, id=2, **figures) for _ in range(2)] == [left, left]


def test_an_upgrade_made_here_and_copied_to_the_site_is_paid_once(phone):
    phone.attach(ROLANDS, id=1)
    for _ in range(2):
        phone.add("beat cop 2")
    assert (phone.confirm(), phone.attach(V2, id=2, xp=7, xp_spent=4), phone.attach(V3, id=2, xp=7, xp_spent=5)) == (
        3,
        3,
        2,
    )


def test_ascetic_gives_ten_and_then_nothing(beginner):
    assert beginner.attach(f"{V2}; Ascetic") == 10 - 4
    beginner.swap("Beat Cop 2", "dodge")
    assert beginner.confirm() == 8
    beginner.play(victory=4)
    assert (beginner.xp, beginner.sheet["xp_earned"]) == (8, 10)


def test_a_script_can_say_that_a_deck_has_ascetic():
    script = changed(WEST, one_last_job={"deck_cards": {ROLAND: ["ascetic"]}})
    assert log_of(script)["investigators"][ROLAND]["xp_earned"] == 10


def test_a_starting_deck_acts_on_the_log_once(beginner):
    for _ in range(2):
        beginner.attach(f"{ROLANDS}; In the Thick of It; 2 Arcane Research")
        assert [beginner.sheet[name] for name in ("xp", "physical", "mental")] == [3, 1, 3]
        beginner.session.send(AttachDeck(who=ROLAND, deck=None))


def test_a_first_deck_attached_later_leaves_the_log_as_it_was_entered(phone):
    deck = deck_of(f"{ROLANDS}; In the Thick of It")
    assert Offer(phone.campaign.state, ROLAND, deck).effects
    assert (phone.attach(deck), phone.sheet["physical"]) == (7, 0)


def test_xp_that_may_not_be_spent_yet_still_allows_adaptable(phone):
    phone.attach(f"{ROLANDS}; Adaptable; Down the Rabbit Hole")
    phone.play()
    phone.edit("xp_locked", True, "set", who=None)
    with pytest.raises(NotAllowed, match="may not be spent yet"):
        phone.send("spend", amount=1)
    phone.swap("Knife", "dodge")
    assert phone.confirm() == 7
    phone.add("magnifying glass 1")
    assert (phone.view.cost, phone.view.refusal) == (0, "XP may not be spent yet. The story will say when.")


def test_searches_and_weaknesses_keep_to_the_packs_owned(phone):
    assert len(phone.found("shotgun")) > 1
    phone.edit("packs", ["rcore"], "set", who=None)
    assert [one.title for one in phone.found("shotgun")] == ["Shotgun (4)"]
    assert all("rcore" in draw_weakness(phone.campaign.state, ROLAND).packs for _ in range(20))


def test_a_deck_takes_weaknesses_from_the_pile_by_their_codes_or_if_it_has_none_by_name(phone):
    def left_with(deck):
        phone.attach(deck)
        pile = weakness_pile(phone.campaign.state.scope(ROLAND))(ROLAND, ())
        return next(one.weight for one in pile if one.id == "paranoia")

    # The core set has two.
    assert left_with(read_deck(fan_made_deck().replace("The Bends", "Paranoia"))) == 2
    assert left_with(deck_of("Paranoia")) == 1
    assert left_with(deck_of("2 Paranoia").model_copy(update={"slots": {}})) == 0


def test_the_logs_cards_are_in_the_deck_until_it_takes_them_away(phone):
    phone.attach(f"{ROLANDS}; Andy Van Nortwick")
    phone.edit("cards", ["Lita Chantler", "Paranoia", "our own card"])
    phone.edit("cards", ["andy_van_nortwick"], "remove")
    whole = with_log_cards(phone.campaign.state, ROLAND, attached(phone.campaign.state, ROLAND))
    assert whole.story_cards == ("Do No Harm", "Hunting Parasite", "Lita Chantler")
    assert (whole.weaknesses, verdict_on(whole).problems) == (("Amnesia", "Paranoia"), ())


def test_a_deck_goes_out_and_comes_back_the_same():
    meta = {
        "alternate_back": "90049",
        "extra_deck": "90053,01018",
        "cus_09101": "0|0|Elite^Monster,1|1",
        "intro_md": "Hi",
    }
    deck = deck_of(
        "2 Grizzled; 02263; Shrivelling 3; Lita Chantler; 52011",
        "02004",
        meta=meta,
        taboo_id=9,
        ignored="Shrivelling 3",
    )
    back = read_deck(deck_as_json(deck, 4))
    assert back.unspent == 4
    assert back.model_dump(exclude={"name", "unspent", "spending"}) == deck.model_dump(
        exclude={"name", "unspent", "spending"}
    )
    text = read_deck(deck_as_text(deck))
    assert (text.slots, text.investigator, text.warnings) == (deck.slots, "02004", ())
    fan_made = read_deck(fan_made_deck(hidden=True))
    assert read_deck(deck_as_json(fan_made, 0)).listed() == fan_made.listed()


@pytest.mark.parametrize("with_deck", [True, False])
def test_whatever_is_offered_can_be_done_and_the_ledger_adds_up(phone, with_deck):
    """However an upgrade is split into confirmations, it costs what it would as one."""
    rng = Random(2)
    first = deck_of(ROLANDS.replace("2 Knife", "2 Grizzled").replace("2 Kukri", "2 Flare") + "; Adaptable; 08059")
    if with_deck:
        phone.attach(first)
    for _ in range(60):
        rows = [
            *phone.found(rng.choice(["", "armor", "three", "event 0"])),
            *(one for _, held in phone.view.groups for one in held),
        ]
        card = card_choices(upgrade_of(phone.session, ROLAND), rng.choice(rows).code) if rows else None
        ticks = (
            [
                {"verb": "tick", "card": card.face.code, "line": one.line, "number": rng.randrange(3)}
                for one in card.sheet
            ]
            if card
            else []
        )
        if moves := [*(one.move for one in (card.offers if card else ())), *ticks]:
            phone.send("plan_upgrade", move=rng.choice(moves))
        if rng.random() < 0.2 and not phone.view.refusal:
            assert phone.view.left == phone.confirm(anyway=True)
            assert not with_deck or phone.xp == 7 - price(first, attached(phone.campaign.state, ROLAND)).cost
    assert sum(one.amount for one in phone.spendings) == 7 - phone.xp > 5


def say(phone, *labels):
    for label in labels:
        phone.send("plan_upgrade", move=next(o.move for one in phone.view.choices for o in one if o.label == label))
    return phone.view.cost


def test_a_card_in_a_starting_list_with_no_levels_is_upgraded_from_its_lowest(beginner):
    beginner.attach(read_deck(OCTGN.replace("Flashlight", "Beat Cop")))
    beginner.play(7)
    assert [(one.title, one.note, one.xp) for one in beginner.found("")] == [("Beat Cop (2)", "from level 0", 2)]
    for left in (5, 3):
        beginner.add("beat cop 2")
        assert beginner.confirm() == left
    assert beginner.chores[:2] == ["Sleeve 2× Beat Cop (2)", "Unsleeve 2× Beat Cop"]


@pytest.mark.parametrize(("first", "second", "cost", "stays"), [(0, 0, 5, 0), (3, 3, 5 - 3, 3), (3, 0, 5, 3)])
def test_an_upgrade_of_a_later_list_waits_to_be_told_its_levels(phone, first, second, cost, stays):
    phone.attach(read_deck(OCTGN.replace("Flashlight", "Shrivelling")))
    phone.choose("Shrivelling 5", "Upgrade from level 0")
    say(phone, f"Shrivelling, copy 1: level {first}")
    with pytest.raises(NotAllowed, match="Say which level"):
        phone.confirm()
    assert (say(phone, f"Shrivelling, copy 2: level {second}"), phone.confirm()) == (cost, 7 - cost)
    held = attached(phone.campaign.state, ROLAND).listed()
    assert [(card.level, n) for card, n in held if card.name == "Shrivelling"] == [(stays, 1), (5, 1)]
    phone.choose("Shrivelling 5", f"Upgrade from level {stays}")
    assert (phone.view.cost, phone.view.choices) == (5 - stays, ())


def test_levels_that_were_told_use_up_no_discount(phone):
    listed = OCTGN.replace("Flashlight", "Shrivelling").replace("Do No Harm", "Down the Rabbit Hole")
    phone.attach(read_deck(listed.replace("Andy Van Nortwick", "Beat Cop")))
    phone.choose("Shrivelling 5", "Upgrade from level 0")
    assert say(phone, "Shrivelling, copy 1: level 3", "Shrivelling, copy 2: level 3") == 5 - 3 - 1
    phone.confirm()
    phone.add("beat cop 2")
    assert say(phone, "Beat Cop, copy 1: level 0") == 2 - 1


def test_adaptable_swaps_a_card_of_a_later_list_only_if_it_was_level_0(phone):
    phone.attach(read_deck(OCTGN.replace("Andy Van Nortwick", "Beat Cop").replace("Do No Harm", "Adaptable")))
    phone.swap("Beat Cop", "dodge")
    assert [say(phone, f"Beat Cop, copy 1: level {level}") for level in (2, 0)] == [1, 0]


def test_a_starting_list_that_xp_was_spent_on_may_hold_higher_levels(beginner):
    beginner.edit("xp_earned", 2)
    beginner.attach(read_deck(OCTGN.replace("Flashlight", "Beat Cop")))
    beginner.send("spend", amount=2)
    beginner.play(5)
    beginner.add("beat cop 2")
    assert "Say which level" in beginner.view.refusal


@pytest.mark.parametrize(("paid", "cost"), [(0, 3), (2, 1), (3, 0)])
def test_boxes_that_a_list_hid_cost_what_the_log_has_not_paid(phone, paid, cost):
    phone.session.send(AttachDeck(who=ROLAND, deck=read_deck(TEXT + "1x Runic Axe (Box)"), xp=paid))
    phone.play()
    before, meta = phone.xp, {f"cus_{code_of('Runic Axe')}": "0|1,1|1,2|1"}
    deck = deck_of("01006; 2 Flashlight; 01000; Amnesia; 11758a; 11766; Runic Axe", meta=meta)
    assert phone.attach(deck) == phone.attach(deck) == before - cost


@pytest.mark.parametrize("surplus", ["side story", "level 0 card"])
@pytest.mark.parametrize(("paid", "cost"), [(0, 3), (1, 2)])
def test_xp_that_went_on_something_else_has_not_paid_for_boxes(phone, surplus, paid, cost):
    listed, cards = TEXT + "1x Runic Axe (Box)\n", "01006; 2 Flashlight; 01000; Amnesia; 11758a; 11766; Runic Axe"
    phone.session.send(AttachDeck(who=ROLAND, deck=read_deck(listed), xp=paid))
    if surplus == "side story":
        phone.campaign.do(starting_side_story(phone.campaign.state, "Our own", {ROLAND: 2}))
    else:
        phone.attach(read_deck(listed + "2x Knife (Core Set)"))
        cards += "; 2 Knife"
    phone.play()
    before = phone.xp
    assert phone.attach(cards, meta={f"cus_{code_of('Runic Axe')}": "0|1,1|1,2|1"}) == before - cost


def test_boxes_cost_xp_in_the_break_when_json_replaced_a_list(phone):
    phone.attach(read_deck(TEXT + "1x Runic Axe (Box)"))
    phone.attach(deck_of("01006; 2 Flashlight; 01000; Amnesia; 11758a; 11766; Runic Axe"))
    phone.send("plan_upgrade", move={"verb": "tick", "card": code_of("Runic Axe"), "line": 0, "number": 1})
    assert phone.view.cost == 1


def test_a_weakness_drawn_for_a_deck_is_named_on_the_checklist(beginner):
    beginner.attach(read_deck(OCTGN))
    beginner.send("draw_weakness")
    [drawn] = (deck := attached(beginner.campaign.state, ROLAND)).drawn
    [chore] = beginner.chores
    assert chore.startswith(f"Sleeve 1× {deck.card_at(drawn).name}")


def test_lily_may_add_a_discipline_for_every_15_xp_that_she_has_earned(library):
    lily = "08010"
    campaign = save(library, {"difficulty": "easy", "investigators": [lily]})
    session = Session.of(campaign)
    deck = read_deck(json.dumps({"investigator_code": lily, "slots": {"08011a": 1, "08015": 1}}))
    session.send(AttachDeck(who=lily, deck=deck))
    second = next(one for one in found_cards(upgrade_of(session, lily), "discipline") if one.code == "08012a")
    session.send(read_command({"kind": "plan_upgrade", "move": second.add.move}, lily))
    for xp, refused in ((14, True), (1, False)):
        campaign.do(editing(campaign.state, [Adjustment(op="add", field="xp_earned", who=lily, value=xp)]))
        view = upgrade_view(upgrade_of(session, lily))
        assert ("It has 2 copies of Discipline, and with 14 XP earned may hold 1." in view.problems, view.cost) == (
            refused,
            0,
        )


@pytest.mark.parametrize(("attached_first", "asked"), [(True, 0), (False, 2)])
def test_a_starting_list_with_no_levels_held_level_0_and_a_later_one_may_not_have(beginner, attached_first, asked):
    listed = read_deck(OCTGN.replace("Flashlight", "Beat Cop"))
    for step in (lambda: beginner.attach(listed), lambda: beginner.play(5))[:: 1 if attached_first else -1]:
        step()
    slots = dict(listed.slots)
    slots[code_of("Beat Cop 2")] = slots.pop(code_of("Beat Cop"))
    deck = read_deck(json.dumps({"investigator_code": ROLAND, "slots": slots}))
    assert len(Offer(beginner.campaign.state, ROLAND, deck).levels) == asked
    assert beginner.attach(deck) == 5 - 2 * 2


@pytest.mark.parametrize(("spent", "owed"), [(3, 3 + 3), (4, 3), (7, 0)])
def test_the_levels_of_a_later_list_are_taken_from_what_was_paid_until_the_player_says(phone, spent, owed):
    phone.send("spend", amount=spent)
    phone.attach(read_deck(OCTGN.replace("Flashlight", "Shrivelling").replace("Do No Harm", "Extra Ammunition")))
    state, rest = phone.campaign.state, "01006; 01000; Amnesia; 11766; Extra Ammunition"

    def cost(cards, was=""):
        answers = [code_of(one) for one in was.split(",") if one]
        return Offer(state, ROLAND, deck_of(f"{cards}; {rest}"), answers).xp

    # Of what was spent, Extra Ammunition took 1.
    assert cost("2 Shrivelling") == 0
    assert cost("2 Shrivelling 3") == owed
    assert cost("2 Shrivelling 5", "Shrivelling 3,Shrivelling 5") == 5 - 3
    assert cost("Shrivelling; Shrivelling 3", "Shrivelling 3") == 0


def test_a_new_list_with_no_levels_says_what_it_may_hide(phone):
    phone.attach("01006; 2 Beat Cop; 2 Flashlight 3")
    listed = read_deck(OCTGN.replace("Do No Harm", "Beat Cop"))
    assert [card.name for card in Offer(phone.campaign.state, ROLAND, listed).unpriced] == ["Beat Cop"]


@pytest.mark.parametrize("extra", [0, 4])
def test_levels_that_a_new_list_hid_and_were_paid_for_are_not_paid_for_again(phone, extra):
    rest = "01006; 01000; Amnesia; 11758a; 11766"
    phone.attach(f"2 Beat Cop; {rest}")
    phone.session.send(AttachDeck(who=ROLAND, deck=read_deck(OCTGN.replace("Flashlight", "Beat Cop")), xp=extra))
    phone.play()
    phone.add("beat cop 2")
    assert bool(phone.view.refusal) == bool(extra)
    assert phone.attach(f"2 Beat Cop 2; {rest}") == 7 - 2 * 2


def test_pelt_shipment_and_refine_save_xp_once_and_only_when_the_player_says(phone):
    def saved(card, xp):
        return say(phone, f"{card} in the last game: {xp} XP off")

    phone.attach(f"{ROLANDS}; 2 Pelt Shipment; 2 Refine; Runic Axe")
    phone.add("beat cop 2")
    assert saved("Pelt Shipment", 2) == 2  # An upgrade is no new card.
    phone.add("extra ammunition")
    assert phone.view.cost == 2 + 0
    phone.add("shotgun 4")
    assert (phone.view.cost, saved("Pelt Shipment", 1)) == (2 + 1 + 4 - 2, 2 + 1 + 4 - 1)
    assert phone.confirm() == 1
    phone.add("extra ammunition")
    phone.send("plan_upgrade", move={"verb": "tick", "card": code_of("Runic Axe"), "line": 0, "number": 1})
    assert (phone.view.cost, saved("Refine", 1), phone.confirm()) == (2, 1, 0)
    phone.play()
    phone.add("shotgun 4")
    assert phone.view.cost == 4


def test_a_deck_is_attached_with_what_its_investigator_could_not_have_bought(library):
    campaign = save(library, {"difficulty": "easy", "investigators": ["89001"]})
    session = Session.of(campaign)
    assert "gained Beat Cop (2)." in Offer(campaign.state, "89001", deck_of("Beat Cop 2", "89001")).faults[0]
    session.send(AttachDeck(who="89001", deck=deck_of("Beat Cop", "89001")))
    session.send(read_command({"kind": "plan_upgrade", "move": {"verb": "add", "card": "01028"}}, "89001"))
    assert "gained Beat Cop (2)." in upgrade_view(upgrade_of(session, "89001")).problems[-1]


@pytest.mark.parametrize(
    ("card", "first", "line", "again", "another"),
    [
        ("Living Ink", "combat", 4, "combat", "agility"),
        ("Grizzled", "Elite, Monster", 1, "monster", "Hex"),
        ("Friends in Low Places", "Illicit", 2, "ILLICIT", "Favor"),
        ("The Raven Quill", "01031", 4, "01060, 01060", "01060, 01061"),
        ("The Raven Quill", "01060", 4, "02154", "01061"),
    ],
)
def test_no_choice_fills_two_blanks_of_a_sheet(library, card, first, line, again, another):
    phone, code = Phone(save_before(library, WEST, "the_apiary")), code_of(card)
    phone.attach(f"{ROLANDS}; {card}")
    phone.send("plan_upgrade", move={"verb": "write", "card": code, "text": first})
    phone.send("plan_upgrade", move={"verb": "tick", "card": code, "line": line, "number": 2})
    assert first not in dict(card_choices(upgrade_of(phone.session, ROLAND), code).sheet[line].options)
    with pytest.raises(NotAllowed, match=f"Each choice on the sheet of {card} must be different"):
        phone.send("plan_upgrade", move={"verb": "write", "card": code, "line": line, "text": again})
    phone.send("plan_upgrade", move={"verb": "write", "card": code, "line": line, "text": another})
    assert card_choices(upgrade_of(phone.session, ROLAND), code).sheet[line].written == tuple(another.split(", "))


def test_a_deck_that_comes_with_one_skill_twice_is_not_legal():
    for second, legal in (("combat", False), ("agility", True)):
        deck = deck_of("Living Ink", "01004", meta={"cus_09079": f"0|0|combat,4|2|{second}"})
        assert ("Each choice on the sheet of Living Ink must be different." not in verdict_on(deck).problems) == legal


@pytest.mark.parametrize(("had", "games", "faults"), [("Knife", 1, 1), ("02021", 1, 0), ("Knife", 2, 0)])
def test_a_newer_version_gains_a_researched_card_only_from_its_level_0(library, had, games, faults):
    phone = Phone(save_before(library, WEST, "the_western_wall"))
    phone.attach(ROLANDS.replace("2 Knife", f"Knife; {had}"))
    for _ in range(games):
        phone.play(5)
    offer = Offer(phone.campaign.state, ROLAND, deck_of(ROLANDS.replace("2 Knife", "Knife; 02263")))
    assert sum("can only be upgraded from its level 0 card" in one for one in offer.faults) == faults


def test_a_card_s_upgrades_are_listed_by_level_whichever_was_printed_first(library):
    agnes = "01004"
    session = Session.of(save(library, {"difficulty": "easy", "investigators": [agnes]}))
    session.send(AttachDeck(who=agnes, deck=read_deck(json.dumps({"investigator_code": agnes, "slots": {"01065": 2}}))))
    found = found_cards(upgrade_of(session, agnes), "")
    assert [one.code for one in found] == [code_of(f"Ward of Protection {level}") for level in (2, 5)]


def test_a_deck_upgraded_elsewhere_while_xp_is_held_back_is_warned_of(library):
    session = Session.of(held_back_in_innsmouth(library))
    first, later = (read_deck(written(one, ROLAND)) for one in ("2 Beat Cop", "Beat Cop; Beat Cop 2"))
    session.send(AttachDeck(who=ROLAND, deck=first))
    assert not Offer(session.campaign.state, ROLAND, first).faults
    offer = Offer(session.campaign.state, ROLAND, later)
    assert (offer.xp, offer.faults) == (2, ["XP may not be spent yet. The story will say when."])
