"""Has a model guess what a book calls a matter. Its guesses are only searched for."""

from collections.abc import Callable

from gm_agent.base.errors import ModelError
from gm_agent.base.phrases import clip
from gm_agent.models.model import Message, Model

_TASK = """A player asks about a tabletop role-playing game in everyday words. Give the three \
likeliest titles of the rulebook section that answers it, in the formal terms that rulebooks \
print."""
_EXAMPLES = {
    "my horse is knackered, can it keep going": "Exhaustion, Mounts, Forced March",
    "can i tiptoe past the dog": "Stealth, Hiding, Sneaking",
    "how much junk can my guy lug around": "Encumbrance, Carrying Capacity, Inventory",
    "we got the same number, who wins": "Ties, Opposed Rolls, Contests",
    "when do i get better at stuff": "Advancement, Experience, Gaining Levels",
    "can i pay some locals to fight for us": "Hirelings, Retainers, Mercenaries",
}
_GRAMMAR = 'root ::= title ", " title ", " title\ntitle ::= [A-Z] [A-Za-z \'-]{2,28}'


def guessed(reader: Callable[[], Model], question: str) -> str:
    prefix: list[Message] = [("system", _TASK)]
    for example, titles in _EXAMPLES.items():
        prefix += [("user", example), ("assistant", titles)]
    asked: list[Message] = [*prefix, ("user", question)]
    try:
        model = reader()
        model.prime(prefix)
        tokens = model.complete(asked, grammar=_GRAMMAR, max_tokens=18)
    except ModelError:  # The first search stands, and says that it is unsure.
        return ""
    return clip(" ".join("".join(token.text for token in tokens).split()), 100)
