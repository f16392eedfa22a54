"""What the map and the trackers answer in the form after the game."""

from typing import Any

from drowned_city.engine.questions import Question
from drowned_city.table.game import TableGame
from drowned_city.table.map.spots import GameMap, offered_layouts
from drowned_city.table.tracking.course import Course
from drowned_city.table.tracking.prizes import count_of, in_this_game, total_points


def tracked_answers(game: TableGame) -> dict[str, Any]:
    """For the open questions, by key. A tracker that was not used answers nothing."""
    course = Course(game)
    answers = {question.key: _answer(course, question) for question in game.state.open}
    return {key: answer for key, answer in answers.items() if answer is not None}


def _answer(course: Course, question: Question) -> Any:
    game, table = course.game, course.game.table
    options = [choice.id for choice in question.choices if not choice.locked]
    left = {one.id: way for one in game.party if (way := course.exit_of(one))}
    if question.subjects:
        ways = {way for way, one in table.exits.items() if one.fills == question.id and way in options}
        return {one.id: left[one.id] for one in question.subjects if left.get(one.id) in ways} or None
    if question.kind == "number" and question.id == table.victory_fills:
        return min(total_points(game), question.max) or None
    prizes = in_this_game(game, table.victory | table.held).items()
    ticked = {key for key, one in prizes if one.fills == question.id and count_of(game, key, one)}
    if question.kind == "flag":
        ways = {way for way, one in table.exits.items() if one.everyone == question.id}
        return bool(ticked or (left and not course.remaining and set(left.values()) <= ways)) or None
    if question.kind != "choices":
        return None
    state = game.history.state
    layouts = [key for key, one in offered_layouts(game, course, state).items() if one.fills == question.id]
    spots = (one for key in layouts for one in GameMap(game, state, course, key).spots.values())
    ticked |= {one.cell.id for one in spots if one.level and one.cell.id}
    return [option for option in options if option in ticked] if ticked or layouts else None
