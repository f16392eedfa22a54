"""A few lines of plain text for the group chat: how everyone stands, what is new, and what comes next."""

from collections.abc import Iterator

from drowned_city.campaigns.sheet.log_sheet import figure_words
from drowned_city.campaigns.sheet.values import shown_fields, value_of
from drowned_city.campaigns.sheet.whereabouts import result_sentence, title_of_stage, whereabouts
from drowned_city.engine.fields import Value, item_label, value_words
from drowned_city.engine.log import Member
from drowned_city.engine.moves import moves_between
from drowned_city.engine.questions import resolution_words
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.schema import ACTIVE
from drowned_city.text import signed, tr


def chat_message(name: str, state: Playthrough) -> str:
    lines = [f"{name} ({state.guide.title})"]
    since = 0
    for game, resolution in state.games[-1:]:
        played = tr("Last played: {chapter}, {resolution}")
        lines.append(played.format(chapter=game.title, resolution=resolution_words(resolution)))
        since = state.visits.index(game)
    for member in state.log.members.values():
        lines += ["", *_person(state, member, since)]
    lines += ["", _what_comes_next(state)]
    return "\n".join([*lines, *(f"• {effect}" for effect in state.log.effects if state.open)])


def _what_comes_next(state: Playthrough) -> str:
    if state.finished:
        return result_sentence(state.log.result)
    if state.upcoming and not state.typed_game:
        return whereabouts(state)
    return tr("Next: carry on with {chapter}").format(chapter=title_of_stage(state))


def _person(state: Playthrough, member: Member, since: int) -> Iterator[str]:
    player = f" ({member.character.player})" if member.character.player else ""
    yield member.name + player + ("" if member.status == ACTIVE else f": {state.guide.status_label(member.status)}")
    fields = shown_fields(state, member.id)
    any_chosen = any("overview" in field.show for field in fields.values())
    figures, news = [], []
    for name, field in fields.items():
        now = value_of(state, name, member.id)
        before = _value_before(state, name, member.id, since, now)
        if field.kind == "number":
            if {"overview", "chart"} & set(field.show) or now != before or not any_chosen:
                change = f" ({signed(now - before)})" if now != before else ""
                figures.append(f"{field.label} {figure_words(field, now)}{change}")
        elif field.kind == "list":
            for op, items in reversed(moves_between(field, before, now)):
                form = tr("{field}, new: {items}") if op == "add" else tr("{field}, gone: {items}")
                news.append(form.format(field=field.label, items="; ".join(item_label(field, one) for one in items)))
        elif "overview" in field.show and now:
            figures.append(f"{field.label}: {value_words(field, now)}")
    yield from (f"• {line}" for line in (", ".join(figures), *news) if line)


def _value_before(state: Playthrough, field: str, who: str, visit: int, now: Value) -> Value:
    changes = (one for one in state.ledger if one.source.visit >= visit and (one.field, one.who) == (field, who))
    return next((change.before for change in changes), now)
