"""The ways in which a step can name something that the state does not have."""

from gm_agent.base import phrases
from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.tools.refusal import Refused


class Unlisted(Refused):
    """The player named someone or something that the state does not have here."""

    def __init__(self, reason: str, name: str) -> None:
        super().__init__(reason)
        self.name = name


class Anyone(Unlisted):
    """The player turned to nobody in particular, who is then never someone of the plot."""


class Misfit(Unlisted):
    """The player named something in the scene that this tool cannot be aimed at."""


class NotToBeHad(Refused):
    """The story's own "no", after which no other reading is tried."""


class Unheard(Misfit):
    """Words for an animal, or for the empty air, which no person is made up to answer."""


def is_scenery(draft: Draft, name: str) -> bool:
    table = draft.table
    scene = table.state.scene
    told = (scene.text, draft.lately, *(who.description for who in table.state.present))
    seen = " ".join((*told, *table.adventure.place(scene.id).details, *table.state.names_here))
    return any(phrases.mentions(seen, word) for word in set(words(name)) - mentions.FILLER)
