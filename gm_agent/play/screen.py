"""What is behind the referee's screen."""

from pydantic import BaseModel

from gm_agent.base.errors import Forbidden
from gm_agent.journal.journal import Journal
from gm_agent.play import safety
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game, Section
from gm_agent.tools.state import State
from gm_agent.tools.world import referee, scenes


class Screen(BaseModel):
    kinds: list[str]
    """Of NPC that may be added."""
    moves: list[tuple[str, str]]
    """That a roll may be called for, each by name and title."""
    acts_for_npcs: bool
    secrets: list[Section]


def behind(journal: Journal, game: Game) -> Screen:
    if not journal.setup.referee:
        raise Forbidden("This game has no referee, so its secrets are kept from everyone.")
    state = journal.state
    secrets = []
    for title, rows in _secrets(game, journal.setup.adventure, state).items():
        shown = [(name, safety.passage(journal, text).strip()) for name, text in rows]
        if shown := [row for row in shown if row[1]]:
            secrets.append(Section(title=title, rows=shown))
    return Screen(
        kinds=list(game.templates),
        moves=rolled_moves(game),
        acts_for_npcs=referee.acts_for_npcs(state),
        secrets=secrets,
    )


def rolled_moves(game: Game) -> list[tuple[str, str]]:
    tools = (tool for tool in game.tools.values() if not tool.improvises)
    return [(tool.name, tool.title) for tool in tools if tool.rolls and tool.move != "none"]


def _secrets(game: Game, adventure: Adventure, state: State) -> dict[str, list[tuple[str, str]]]:
    npcs = state.standing("foe", "neutral", "ally")
    people = [adventure.people[who.id] for who in npcs if who.id in adventure.people]
    shut = scenes.shut(adventure, state)
    filled = {id: clock.filled for id, clock in state.clocks.items()}
    return {
        "Secrets": [
            (person.name, person.secret.text)
            for person in adventure.people.values()
            if person.secret and person.secret.text not in state.clues
        ],
        "Wants": [(person.name, person.want) for person in people],
        "Next on the clock": [
            (threat.title, step.text.replace("{actor}", "someone"))
            for id, threat in adventure.clocks.items()
            for step in threat.steps[filled.get(id, 0) :][:1]
        ],
        "Shut ways": [(way.name, shut[way.id]) for way in state.scene.exits if way.id in shut],
        "NPCs": [(who.name, _in_a_line(game.sheet(state, who))) for who in npcs],
    }


def _in_a_line(sheet: list[Section]) -> str:
    return "; ".join(" ".join(filter(None, row)) for section in sheet for row in section.rows)
