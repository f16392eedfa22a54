"""Drawing from the table's chaos bag, sealing its tokens and changing what it holds."""

from collections import Counter
from collections.abc import Mapping
from random import Random, SystemRandom

from drowned_city.arkham.bag import STARTING_BAGS, Role, Seal
from drowned_city.arkham.odds import effect_of
from drowned_city.arkham.tokens import LIMITS, MAX_BAG, token_name
from drowned_city.campaigns.actions import clean_name
from drowned_city.campaigns.campaign import Campaign
from drowned_city.campaigns.roster import identify
from drowned_city.catalogue.guides import replay
from drowned_city.errors import UserError
from drowned_city.table.events import Adjusted, Cleared, Drew, Released, Returned, Sealed
from drowned_city.table.game import TableGame, game_key
from drowned_city.table.history import NotAllowed, TableHistory
from drowned_city.table.skill_test import BOON_USED, SkillTest

PLAIN_GAME = "plain"


class ChaosBag:
    """With no `game` it is the plain bag, which starts as Standard."""

    def __init__(self, history: TableHistory, game: TableGame | None, random: Random | None = None) -> None:
        self.history, self.game = history, game
        self._random = random or SystemRandom()
        self._test = SkillTest(history, game, self.lasting)

    @property
    def lasting(self) -> Mapping[str, int]:
        if self.game and self.game.table.bag:
            tokens: Mapping[str, int] = self.game.state.log.values[self.game.table.bag]
            return tokens
        return self.history.state.filled or STARTING_BAGS["standard"]

    @property
    def test(self) -> SkillTest:
        """Worked out once for each state of the table."""
        if self._test.state is not self.history.state:
            self._test = SkillTest(self.history, self.game, self.lasting)
        return self._test

    @property
    def in_play(self) -> dict[str, int]:
        """Less any bless or curse spent on the test in view."""
        return self.history.state.bag.returned().in_play(self.lasting)

    @property
    def inside(self) -> dict[str, int]:
        return self.history.state.bag.inside(self.lasting)

    # Drawing

    def draw(self) -> None:
        """Ends the last test and makes a new one."""
        self._draw(Drew(label="Draw", fresh=True))

    def reveal_another(self) -> None:
        state = self.history.state.bag
        if state.choosing:
            self.draw_several()
        else:
            self._draw(Drew(label="Reveal", fresh=not state.hand))

    def draw_several(self) -> None:
        """Offers two tokens, or one more than are on offer."""
        choosing = self.history.state.bag.choosing
        self._draw(Drew(label="Draw", fresh=not choosing, role="offered"), 1 if choosing else 2)

    def keep(self, place: int) -> None:
        self._mark(place, "counts", "Keep", draws=self._reveals_another(place))

    def ignore(self, place: int) -> None:
        self._mark(place, "ignored", "Ignore", draws=False)

    def cancel(self, place: int | None = None) -> None:
        """Puts a token back, by default the last that counts, and draws in its stead."""
        hand = self.history.state.bag.hand
        counting = [index for index, one in enumerate(hand) if one.role == "counts"]
        if not counting:
            raise NotAllowed("There is no token to cancel.")
        place = counting[-1] if place is None else place
        # A token that it has already brought out stands as the new draw.
        replaced = place < counting[-1] and self._reveals_another(place)
        by_boon = hand[place].token == "auto_fail" and self.test.boon_ready
        self._mark(place, "cancelled", "Cancel", draws=not replaced, numbers={BOON_USED: 1} if by_boon else {})

    def put_back(self) -> None:
        if self.history.state.bag.hand:
            self.history.do(Returned(label="Return the tokens"))

    def _reveals_another(self, place: int) -> bool:
        return effect_of(self.history.state.bag.hand[place].token, self.test.effects).again

    def _mark(self, place: int, role: Role, verb: str, *, draws: bool, numbers: dict[str, int] | None = None) -> None:
        label = f"{verb} {token_name(self.history.state.bag.hand[place].token)}"
        self._draw(Drew(label=label, mark=(place, role), numbers=numbers or {}), int(draws))

    def _draw(self, event: Drew, wanted: int = 1) -> None:
        test, before = self.test, event.before(self.history.state.bag)
        source = before.inside(self.lasting)
        if not source and not event.mark:
            raise NotAllowed("The chaos bag is empty.")
        left = list(Counter(source).elements())
        if len(left) > MAX_BAG:
            raise NotAllowed(f"The chaos bag holds {len(left)} tokens; the limit is {MAX_BAG}.")
        tokens: list[str] = []
        while left and len(tokens) < wanted:
            tokens.append(self._random.choice(left))
            left.remove(tokens[-1])
            if event.role == "counts" and effect_of(tokens[-1], test.effects).again:
                wanted += not test.stopped(before.counting + tokens)
        label = event.label if event.mark else f"{event.label} {', '.join(map(token_name, tokens))}"
        about = test.summary(before.counting + tokens if event.role == "counts" else None)
        outcome = {"label": label, "tokens": tuple(tokens), "source": source, "about": about}
        self.history.do(event.model_copy(update=outcome))

    # What it holds

    def set_count(self, token: str, count: int) -> None:
        """For this game only. The count includes those sealed and those drawn."""
        in_play, name = self.in_play, token_name(token)
        had = in_play.get(token, 0)
        if count > had and count > LIMITS.get(token, count):
            raise NotAllowed(f"There can be only {LIMITS[token]} {name} tokens, sealed ones included.")
        if count > had and sum(in_play.values()) + count - had > MAX_BAG:
            raise NotAllowed(f"A chaos bag holds at most {MAX_BAG} tokens.")
        if had - count > self.inside.get(token, 0):
            raise NotAllowed(
                f"No {name} is in the bag to remove. Release or return it first." if had else f"The bag has no {name}."
            )
        if count != had:
            if self.history.state.bag.in_play(self.lasting).get(token, 0) > had:
                self.put_back()  # or cancelling the spent one could take the bag past the limit
            # Measured from the lasting bag, which a correction may have left with fewer than were removed.
            by = count - self.lasting.get(token, 0) - self.history.state.bag.changes.get(token, 0)
            label = f"{'Add' if count > had else 'Remove'} {name}" + (
                f" ×{abs(count - had)}" if abs(count - had) > 1 else ""
            )
            self.history.do(Adjusted(label=label, token=token, by=by))

    def add(self, token: str, by: int) -> None:
        self.set_count(token, self.in_play.get(token, 0) + by)

    def seal(self, token: str, card: str, place: int | None = None) -> None:
        """From the bag, or from that place among the tokens drawn."""
        card, hand = clean_name(card, "The card"), self.history.state.bag.hand
        if place is None and token not in self.inside:
            place = next((index for index, one in enumerate(hand) if one.token == token and one.out), None)
            if place is None:
                raise NotAllowed(f"The bag has no {token_name(token)} to seal.")
        self.history.do(Sealed(label=f"Seal {token_name(token)} on {card}", token=token, card=card, place=place))

    def release(self, seal: Seal) -> None:
        label = f"Release {token_name(seal.token)} from {seal.card}"
        self.history.do(Released(label=label, token=seal.token, card=seal.card))

    def refill(self, difficulty: str) -> None:
        self.history.do(Cleared(label=f"New {difficulty.title()} bag", filled=dict(STARTING_BAGS[difficulty])))


def coming_test(campaign: Campaign, investigator: str | None = None) -> tuple[str, SkillTest]:
    """The next test and the title of its chapter. By default it is taken by whoever the table has as testing.

    Unless the table is in use, pages that only ask to be read are turned, as far as the next scenario.
    """
    game = TableGame.of(campaign)
    if not game.history.used:
        ahead = replay(campaign.guide, campaign.journal.entries, "skim")
        game = TableGame(ahead, TableHistory(campaign.store, campaign.id, game_key(ahead)))
    if not game.table.bag:
        raise UserError(f"“{campaign.name}” is played with {campaign.guide.title}, which has no bag to draw from.")
    member = None
    if investigator is not None:
        who = identify((one.character for one in game.party), investigator)
        if (member := next((one for one in game.party if one.id == who), None)) is None:
            playing = ", ".join(one.name for one in game.party) or "nobody"
            raise UserError(f"“{investigator}” is not playing in “{campaign.name}”. Playing: {playing}.")
    test = SkillTest(game.history, game, ChaosBag(game.history, game).lasting, member)
    return game.visit.title if game.visit else campaign.name, test
