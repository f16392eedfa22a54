"""Plays random legal campaigns of any guide, through the same moves as the window."""

from drowned_city.campaigns.actions import answering
from drowned_city.catalogue.games import rules_of
from drowned_city.catalogue.guides import replay, side_story
from drowned_city.engine.entries import Entries
from drowned_city.engine.journal import Answer
from drowned_city.engine.replay import Replay
from drowned_city.engine.transcript import Playthrough


def _one_answer(question, who, rng, taken):
    choices = [choice.id for choice in question.offered if not choice.locked and choice.id not in taken]
    if purse := question.purses.get(who):
        bought, wanted = [], max(question.min, rng.choice([0, 1, 3, 20, 20]))
        while len(bought) < wanted and (
            more := [one for one in choices if purse.room(one, bought) > bought.count(one)]
        ):
            bought.append(rng.choice(more))
        return bought
    match question.kind:
        case "choice" | "character":
            return rng.choice(choices)
        case "choices" | "characters":
            most = min(question.max, len(choices))
            return rng.sample(choices, rng.choice([question.min, most, rng.randint(question.min, most)]))
        case "number":
            return rng.randint(question.min, min(question.max, question.min + rng.choice([0, 2, 12])))
        case "text":
            return rng.choice(["", "R&D <b>"])
        case "draw":
            drawn = []
            while len(drawn) < question.count and (pile := question.next_draws(who, drawn)):
                drawn.append(rng.choice(pile).id)
            return drawn
        case "begin":
            return True
    return rng.random() < 0.5


def random_answer(question, rng, *, everyone=False):
    if not question.subjects:
        return _one_answer(question, None, rng, [])
    answer = {}
    for subject in question.subjects:
        if question.unique and question.blank and len(answer) >= len(question.offered):
            break
        if everyone or not question.blank or rng.random() < 0.25:
            answer[subject.id] = _one_answer(question, subject.id, rng, answer.values() if question.unique else [])
    if question.kind == "flag" and sum(answer.values()) < question.min:
        answer |= {subject.id: True for subject in question.subjects[: question.min]}
    return answer


def random_move(state, rng, choose=random_answer):
    """Answers something that happens during play, or else the open questions."""
    possible = [one for one in state.during_play if one.open_choices or not one.look_up]
    untouched = [one for one in possible if state.answered[one.key].answer is None and rng.random() < 0.7]
    return answering(state, {question.key: choose(question, rng) for question in untouched or state.open})


def random_campaign(guide, first_move, rng, choose=random_answer):
    """Yields the entries and the state after each move, to the end."""
    entries = list(first_move.entries)
    state = None
    for _ in range(1000):
        state = replay(guide, entries, like=state)
        yield list(entries), state
        if state.finished:
            return
        entries += random_move(state, rng, choose).entries
    raise AssertionError("The campaign never ended.")


def room_for_readings(replay, name, count):
    """For a replay that answers as it goes. They are spread through the game, among those of other look-ups."""
    replay.entries.place |= {f"{name}#{n}": len(replay.given) + n / (count + 1) for n in range(1, count + 1)}
    return list(range(1, count + 1))


class _Improviser(Replay):
    def readings(self, ask, name):
        return room_for_readings(self, name, len(ask.options) // 2 + 1)

    def stored_answer(self, question):
        answer = self.choose(question)
        if answer is not None:
            self.entries.place[question.key] = len(self.given)
            self.given.append(Answer(key=question.key, value=answer))
        return answer


def improvised_entries(guide, first_move, choose):
    """A whole campaign's entries, made in one pass instead of a replay for each answer. Skim to play them."""
    improviser = _Improviser(Playthrough.unbegun(guide), Entries(first_move.entries), rules_of(guide).piles, "skim")
    improviser.choose, improviser.given = choose, list(first_move.entries)
    improviser.run(None, side_story)
    return improviser.given
