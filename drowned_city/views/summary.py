"""The log in the forms that leave the engine: the public JSON, a sheet in words, and a line for the library."""

from collections import Counter
from typing import Any, NamedTuple

from drowned_city.engine.fields import MARKED, item_words, value_words
from drowned_city.engine.transcript import Playthrough
from drowned_city.guide.expressions import ExpressionError
from drowned_city.guide.schema import OPENING, LogField
from drowned_city.text import listed, signed
from drowned_city.views.reference import chapters_reached

# A title for the campaign ("") and for each character, with rows of label → number, text or list of texts.
Sheet = dict[str, dict[str, Any]]
# The attachment that marks the sample campaign's characters, so that the mark survives renaming and export.
SAMPLE = "sample"

_CROSSED = " (crossed out)"


def value_of(state: Playthrough, field_id: str, who: str | None = None) -> Any:
    """A field of the log, whether written or worked out by formula."""
    field = state.guide.field(field_id)
    return safely(state, field.formula, who) or 0 if field and field.formula else state.log.sheet(who)[field_id]


def safely(state: Playthrough, expression: str, who: str | None = None) -> Any:
    """A faulty expression in a player's guide must not keep their log off the screen."""
    try:
        return state.scope(who).evaluate(expression)
    except ExpressionError:
        return None


def shown_fields(state: Playthrough, who: str | None = None) -> dict[str, LogField]:
    """The fields to show now, for a character or for the campaign."""
    fields = state.guide.characters.fields if who else state.guide.fields
    return {
        name: field
        for name, field in fields.items()
        if "never" not in field.show and (not field.if_ or safely(state, field.if_, who))
    }


def _public(field: LogField, value: Any) -> Any:
    if field.kind == "checklist":
        if field.states:
            return {item: field.states[state != MARKED] for item, state in value.items()}
        marked = [item for item, state in value.items() if state == MARKED]
        secrets = {item: one.secret for item, one in field.items.items() if one.secret}
        return {item: word for item, word in secrets.items() if item in marked} if secrets else marked
    return list(value) if field.kind == "list" else value


def public_log(state: Playthrough) -> dict[str, Any]:
    """What `--json` prints. Its names are a promise: see docs/command-line.md."""
    guide, log = state.guide, state.log
    characters = {
        who: {
            "name": member.name,
            "player": member.character.player,
            "status": member.status,
            **{name: _public(field, value_of(state, name, who)) for name, field in guide.characters.fields.items()},
        }
        for who, member in log.members.items()
    }
    return {
        **{name: _public(field, value_of(state, name)) for name, field in guide.fields.items()},
        "guide": guide.id,
        "result": log.result,
        "waiting_on": state.open[0].key if state.open else None,
        "epilogue": log.epilogue,
        "resolutions": [list(pair) for pair in log.resolutions],
        "notes": [note.text for note in log.notes.values() if not note.crossed_out],
        guide.characters.key: characters,
        "problems": [problem.message for problem in state.problems],
    }


def _row(field: LogField, value: Any) -> Any:
    if field.kind == "checklist":
        return [item_words(field, item) + ("" if state == MARKED else _CROSSED) for item, state in value.items()]
    if field.kind == "pool":
        return [field.items[item].label for item in Counter(value).elements()]
    return list(value) if field.kind == "list" else value if field.kind == "number" else value_words(field, value)


def sheet_of(state: Playthrough) -> Sheet:
    """It can be read without the guide, so it still serves when a guide has changed or gone."""
    guide, log = state.guide, state.log
    rows = {field.label: _row(field, value_of(state, name)) for name, field in shown_fields(state).items()}
    rows["Campaign notes"] = [note.text + (_CROSSED if note.crossed_out else "") for note in log.notes.values()]
    rows["Result"] = {"win": "Won", "lose": "Lost"}.get(log.result or "", "")
    sheet = {"": {"title": "The campaign", "rows": rows}}
    for who, member in log.members.items():
        rows = {
            field.label: _row(field, value_of(state, name, who)) for name, field in shown_fields(state, who).items()
        }
        sheet[who] = {"title": member.name, "rows": {"Status": guide.status_label(member.status), **rows}}
    return sheet


class Difference(NamedTuple):
    """What differs for one character, or for the campaign (`who` is "")."""

    who: str
    title: str
    lines: tuple[str, ...]


def _row_differences(label: str, old: Any, new: Any) -> list[str]:
    if isinstance(old, list) or isinstance(new, list):
        before, after = (Counter(row if isinstance(row, list) else []) for row in (old, new))
        gained, lost = after - before, before - after
        crossed = Counter(item.removesuffix(_CROSSED) for item in gained if item.endswith(_CROSSED)) & lost
        gained -= Counter(item + _CROSSED for item in crossed)
        moves = (("add", gained), ("cross out", crossed), ("remove", lost - crossed))
        return [f"{label}: {verb} {listed(moved.elements())}" for verb, moved in moves if moved]
    if isinstance(old or 0, int) and isinstance(new or 0, int):
        old, new = old or 0, new or 0
        return [f"{label}: {old} → {new} ({signed(new - old)})"] if old != new else []
    return [f"{label}: {old or 'none'} → {new or 'none'}"] if old != new and {old, new} != {None, "no"} else []


def differences(old: Sheet, new: Sheet) -> list[Difference]:
    """Person by person, then the campaign."""
    found = []
    for who in sorted(old | new, key=lambda who: not who):
        if who in old and who in new:
            before, after = old[who]["rows"], new[who]["rows"]
            lines = [
                line
                for label in after | before
                for line in _row_differences(label, before.get(label), after.get(label))
            ]
        else:
            lines = ["Joins the campaign" if who in new else "Is not in the campaign"]
        if lines:
            found.append(Difference(who, (new | old)[who]["title"], tuple(lines)))
    return found


def whereabouts(state: Playthrough) -> str:
    """Where the group stands, in a few words."""
    if state.upcoming:
        return f"Next: {state.guide.chapter_title(state.upcoming)}"
    if state.open:
        return "Setting up" if state.visits[-1].chapter == OPENING else state.visits[-1].title
    return {"win": "Won", "lose": "Lost"}.get(state.log.result or "", "Finished")


def is_sample(state: Playthrough) -> bool:
    return any(SAMPLE in member.character.attachments for member in state.log.members.values())


def proven_achievements(state: Playthrough) -> list[str]:
    """Keys are `guide.achievement`, or `guide.achievement.part`. The sample and standalone games prove none."""
    proofs = {}
    for name, achievement in state.guide.achievements.items():
        proofs[name] = achievement.proof
        proofs |= {f"{name}.{part}": one.proof for part, one in achievement.parts.items()}
    if state.moment.standalone or is_sample(state):
        return []
    return [f"{state.guide.id}.{key}" for key, proof in proofs.items() if proof and safely(state, proof)]


def card_of(state: Playthrough) -> dict[str, Any]:
    """All that the library shows of a campaign, so that listing replays nothing."""
    guide = state.guide
    hidden = (name for name, field in guide.fields.items() if field.kind == "choice" and "never" in field.show)
    return {
        "guide": guide.title,
        "mode": listed(filter(None, (value_words(guide.fields[name], state.log.values[name]) for name in hidden))),
        "where": whereabouts(state),
        "result": state.log.result,
        "standalone": state.moment.standalone,
        "sample": is_sample(state),
        "party": [
            {
                "name": member.name,
                "player": member.character.player,
                "status": member.status,
                "status_label": guide.status_label(member.status),
                "faction": member.character.facts.get("faction", ""),
            }
            for member in state.log.members.values()
        ],
        "proven": proven_achievements(state),
        "reached": [] if is_sample(state) else sorted(chapters_reached(state)),
    }
