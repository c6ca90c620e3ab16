"""The oracle, which answers yes or no on the table's dice, and rolls that belong to no move."""

import re
from typing import NamedTuple, cast

from gm_agent.tools import choices, notation
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, State
from gm_agent.tools.table import Table
from gm_agent.tools.tool import MAX_TEXT, Args, Call
from gm_agent.tools.world import gm

ODDS = {"very unlikely": 10, "unlikely": 25, "even": 50, "likely": 75, "very likely": 90}
"""The highest d100 that means yes."""
MAX_RULINGS = 200
_NOTE = "oracle"
_OPEN = re.compile(r"(?i)\W*(?:who|whom|whose|what|when|where|why|which|how)\b(?![^?]*,)")
_EXISTS = re.compile(r"(?i)\W*(?:is it|is there|are there)\b")
_POINTING = frozenset("here this these he she it they him her them".split())
_GLOSS = {
    "yes, and": "Yes, and more so than anyone thought.",
    "yes": "Yes.",
    "yes, but": "Yes, but only just.",
    "no, but": "No, but not by much.",
    "no": "No.",
    "no, and": "No, and far from it.",
}
_TWISTS = (
    "someone else has been asking the same thing.",
    "it will not stay that way for long.",
    "somebody has gone to trouble to make it so.",
    "it was otherwise until very lately.",
    "someone nearby believes the opposite.",
    "there is a witness, who has not come forward.",
    "it ties in with something that {name} has already seen.",
    "somebody stands to profit by it.",
    "{name} is the last to find out.",
    "it has happened here before.",
)


class Ruling(NamedTuple):
    question: str
    answer: str
    scene: str
    """Set if the question points at something, as "here" or "she" does, and so holds only there."""


def rulings(state: State) -> list[Ruling]:
    """The oracle's answers that hold where the party is."""
    return [ruling for ruling in _given(state) if ruling.scene in ("", state.scene.id)]


def is_about_what_exists(question: str) -> bool:
    """Whether it is a plain yes or no about the world, which may be left to the oracle."""
    return bool(_EXISTS.match(question)) and "or" not in _words(question)


def answer_for(roll: int, chance: int) -> str:
    """The best and the worst fifth of each side add an "and" or a "but"."""
    if roll <= chance:
        depth, size, word = chance - roll, chance, "yes"
    else:
        depth, size, word = roll - chance - 1, 100 - chance, "no"
    if depth < size // 5:
        return f"{word}, but"
    return f"{word}, and" if depth >= size - size // 5 else word


def ask(table: Table, args: Args) -> Character:
    """A question is rolled for once. Asked again, at any odds, it gets the same answer."""
    question, odds = " ".join(args.get("question", "").split()), args.get("odds", "even")
    if not _words(question) or _OPEN.match(question):
        raise Refused("The oracle answers only yes or no. Ask it like: Is the door locked?")
    if len(question) > MAX_TEXT:
        raise Refused(f"A question for the oracle is at most {MAX_TEXT} characters long.")
    if odds not in ODDS:
        raise Refused(f"The odds are one of: {', '.join(ODDS)}.")
    who, state = _roller(table, args), table.state
    for ruling in rulings(state):
        if _words(ruling.question) == _words(question):
            table.story(f"The oracle has spoken, and it stands. {ruling.question} {ruling.answer}")
            return who
    if len(_given(state)) >= MAX_RULINGS:
        raise Refused(f"The oracle answers {MAX_RULINGS} questions in one adventure, and no more.")
    chance = ODDS[odds]
    rolled = table.roll(
        who,
        "the oracle",
        "1d100",
        read=lambda total: answer_for(total, chance),
        target=chance,
        odds={"yes": chance / 100, "no": (100 - chance) / 100},
    )
    question = f"{question[0].upper()}{question[1:].rstrip('?.! ')}?"
    answer = _GLOSS[answer_for(rolled.total, chance)]
    table.story(f"{question} {answer}")
    is_double = rolled.total % 11 == 0 or rolled.total == 100
    if is_double and not gm.bring_back(table):
        twist = _TWISTS[table.dice.roll(len(_TWISTS)) - 1].format(name=who.name)
        table.story(f"A twist: {twist}")
        answer += f" Also, {twist}"
    scene = "" if _POINTING.isdisjoint(_words(question)) else state.scene.id
    table.note(_NOTE, [list(each) for each in (*_given(state), (question, answer, scene))])
    return who


def roll(table: Table, args: Args) -> Character:
    """Any dice, in the open. Nothing follows from them."""
    formula = args.get("dice", "")
    if not notation.parse(formula).pools:
        raise Refused("There are no dice in that. Write it like 2d6+1.")
    who, purpose = _roller(table, args), args.get("for", "")[:60]
    rolled = table.roll(who, purpose or formula, formula)
    table.tell(f"{who.name} rolls {formula}{purpose and f' for {purpose}'}: {rolled.total}.")
    return who


def _roller(table: Table, args: Args) -> Character:
    if not (who := table.state.characters.get(args.get("who", ""))):
        raise Refused("Name the character who rolls.")
    choices.withdraw(table, who)
    return who


def _given(state: State) -> list[Ruling]:
    return [Ruling(*each) for each in cast(list[list[str]], state.notes.get(_NOTE, []))]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


TOOLS = {"oracle": ask, "roll_dice": roll}


def is_free_roll(game: Game, call: Call) -> bool:
    """Homebrew may have a move called `oracle`. Only the real one's calls name `who`."""
    return call.tool in TOOLS and (call.tool not in game.tools or "who" in call.args)
