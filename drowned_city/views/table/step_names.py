"""What Undo calls each step at the table."""

from drowned_city.arkham.drawing.cards import card_with_id
from drowned_city.arkham.skills import skill_name
from drowned_city.arkham.tokens import token_name
from drowned_city.campaigns.action_names import question_name
from drowned_city.table.bag.events import AbilityUsed, Adjusted, Released, Sealed
from drowned_city.table.counters.events import Claimed, Counted, Pressed, Tallied, Written
from drowned_city.table.dice.events import DiceChosen, Rolled, RollTakenBack
from drowned_city.table.game import TableGame
from drowned_city.table.live import LiveTable
from drowned_city.table.map.events import BoardChosen, MapChanged
from drowned_city.table.map.names import spot_name
from drowned_city.table.map.spots import GameMap
from drowned_city.table.rounds.events import Advanced, AdvanceTakenBack, Left, Tracked
from drowned_city.table.skill_checks import events as checks
from drowned_city.table.steps import Cleared, Recorded, Step, Switched
from drowned_city.text import labelled, listed, signed, tr


def step_name(table: LiveTable, step: Step | None) -> str | None:
    if step is None:
        return None
    game = table.campaign_game
    try:
        words = step.label or _of_the_bag(step) or (game and _of_the_game(game, step))
    except LookupError:  # A corrected guide no longer has one of its ids.
        words = ""
    words = words or tr("A step at the table")
    return (
        tr("{step} (on {name}’s phone)").format(step=words, name=game.name_of(step.phone))
        if step.phone and game
        else words
    )


def _title(card_id: str) -> str:
    return card.title if (card := card_with_id(card_id)) else card_id


def _of_the_bag(step: Step) -> str:
    """What needs no campaign: the tokens, and the tests."""
    match step:
        case Adjusted(token=token, by=by):
            if abs(by) > 1:
                words = tr("Add {token} ×{count}") if by > 0 else tr("Remove {token} ×{count}")
            else:
                words = tr("Add {token}") if by > 0 else tr("Remove {token}")
            return words.format(token=token_name(token), count=abs(by))
        case Sealed(tokens=tokens, card=card):
            words = tr("Seal {tokens} on {card}") if card else tr("Seal {tokens}")
            return words.format(tokens=listed(map(token_name, tokens)), card=card)
        case Released(token=token, card=card):
            words = tr("Release {token} from {card}") if card else tr("Release {token}")
            return words.format(token=token_name(token), card=card)
        case Cleared(refilled=refilled):
            return tr("New bag") if refilled else tr("Clear the table")
        case checks.Drew(card=card) if card:
            return tr("Use {card}").format(card=_title(card))
        case checks.Drew(mark=(role, token)):
            marks = {"counts": tr("Keep {token}"), "cancelled": tr("Cancel {token}")}
            return marks.get(role, tr("Ignore {token}")).format(token=token_name(token))
        case checks.Drew():
            words = tr("Draw {tokens}") if step.test is None or step.role == "offered" else tr("Reveal {tokens}")
            return words.format(tokens=", ".join(map(token_name, step.tokens)))
        case checks.SetUp(difficulty=int(difficulty)):
            return tr("Difficulty: {difficulty}").format(difficulty=difficulty)
        case checks.SetUp(committed=int(committed)):
            return labelled(tr("Committed"), signed(committed))
        case checks.SetUp(bonus=int(bonus), who=who):
            return labelled(tr("Standing bonus"), signed(bonus)) if who else labelled(tr("Skill"), bonus)
        case checks.SetUp(skill=skill):
            return tr("Switch to {name}").format(name=skill_name(skill))
        case checks.Overridden():
            [(key, effect), *_] = step.overrides.items() or [("0", None)]
            words = tr("Change the value of {token}") if effect else tr("Restore the value of {token}")
            return words.format(token=token_name(key.partition("/")[0]))
        case checks.CardSwitched(card=card, copies=copies):
            return (tr("Switch on {card}") if copies else tr("Switch off {card}")).format(card=_title(card))
        case checks.BoonSet(ready=ready):
            return tr("Boon of Athena: ready") if ready else tr("Boon of Athena: used")
        case checks.Declared():
            return tr("Declare before the draw")
        case checks.Corrected():
            return tr("Correct the test")
        case checks.DrawTakenBack():
            return tr("Take back the test")
        case checks.Returned():
            return tr("Return the tokens")
    return ""


def _of_the_game(game: TableGame, step: Step) -> str:
    table, switch = game.table, tr("Switch to {name}")
    match step:
        case Switched(who=who):
            return switch.format(name=game.name_of(who))
        case DiceChosen(dice=dice):
            return switch.format(name=table.dice[dice].label)
        case BoardChosen():
            return switch.format(name=table.layouts[step.picks["board"]].title)
        case Recorded(key=key):
            return question_name(game.state, key)
        case AbilityUsed(who=who):
            return tr("{name}’s ability").format(name=game.name_of(who))
        case Counted(counter=name, value=value):
            counter = table.counters[name]
            return labelled(counter.label, counter.steps[value] if counter.steps else value)
        case Tallied(tally=tally, who=who, count=count):
            words = tr("{name}, {tally}: {count}")
            return words.format(name=game.name_of(who), tally=table.tallies[tally].label, count=count)
        case Claimed(card=card, count=count):
            return (tr("Tick {name}") if count else tr("Untick {name}")).format(name=table.ticks[card].name)
        case Pressed(button=button):
            return table.buttons[button].label
        case Written(field=field):
            return game.state.guide.fields[field].label
        case Rolled(roll=roll):
            return tr("Roll {dice}").format(dice=roll.notation)
        case RollTakenBack():
            return tr("Take back the roll")
        case Tracked(what=what, value=value):
            return {
                "round": tr("Round: {value}"),
                "doom": tr("Doom: {value}"),
                "spare_doom": tr("Doom on other cards: {value}"),
                "other_points": tr("Other victory points: {value}"),
                "end_of_round": tr("End of round {value}"),
            }[what].format(value=value)
        case Advanced(stage=stage):
            return tr("Advance {name}").format(name=(table.acts | table.agendas)[stage].title)
        case AdvanceTakenBack(stage=stage):
            return tr("Go back to {name}").format(name=(table.acts | table.agendas)[stage].title)
        case Left(who=who, way=way):
            return labelled(game.name_of(who), game.scope().text(table.exits[way].label) if way else tr("In the game"))
        case MapChanged():
            return _of_the_map(game, step)
    return ""


def _of_the_map(game: TableGame, step: MapChanged) -> str:
    board = GameMap(game.as_of(step.apply(game.table_state)), step.board)
    layout, marks = board.layout, board.layout.marks
    if step.did == "remove":
        return tr("Take {place} off the map").format(place=layout.cells()[step.cell][2].name)
    place = spot_name(board, board.spots[step.cell])
    if step.did == "level":
        return labelled(place, layout.levels[step.value])
    if step.did == "mark":
        words = tr("{name}: {value}") if step.value else tr("{name}: no longer “{value}”")
        return words.format(name=place, value=marks[step.figure].label)
    who = listed(marks[one].label if one in marks else game.name_of(one) for one in (step.figure, *step.others))
    words = {"move": tr("Move {name} to {place}"), "shift": tr("Move {place}"), "turn": tr("Turn {place}")}.get(
        step.did, tr("Put {place} on the map")
    )
    return words.format(name=who, place=place)
