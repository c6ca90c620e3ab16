"""The names that the model is given in place of the log's, and the way back."""

import re

from gm_agent.logs.beats import Step
from gm_agent.logs.prose import FIRST, SECOND, Mention, Prose
from gm_agent.logs.vocabulary import FIGHTERS, head

_NAMES = ("Oren", "Tam")
_BEFORE_OBJECT = re.compile(r"\b(?:on|to|at|for|from|of|over|through|past|around|with|into) $")
_ANOTHER_VERB = re.compile(r"(?:\b(?:and|but|then)|,) \w+s\b|\b(?:their|they|its)\b")
_IRREGULAR = {"is": "be", "has": "have", "will": "will", "can": "can", "cannot": "cannot"}


def cast(step: Step, prose: Prose) -> dict[str, Mention]:
    """A stand-in for each name: "the hound" for Slag Hound, and Oren or Tam for other people."""
    found: dict[str, Mention] = {}
    for name, stand_in in zip((step[0].actor, step[0].target), _NAMES, strict=True):
        if not name or name in found:
            continue
        kind = head(name, FIGHTERS) if prose.person(name) not in (FIRST, SECOND) else None
        if kind and Mention(f"the {kind}", f"the {kind}") not in found.values():
            stand_in = f"the {kind}"
        found[name] = Mention(stand_in, stand_in)
    return found


def recast(sentence: str, cast: dict[str, Mention], prose: Prose) -> str | None:
    """Put the log's names back, in one pass. None if the sentence will not take them."""
    people = {stand_in.subject.lower(): prose.person(name) for name, stand_in in cast.items()}
    names = "|".join({*people, *map(str.lower, _NAMES)})
    before, *parts = re.split(rf"(?i)\b({names})\b", sentence)
    shown = before
    for stand_in, after in zip(parts[::2], parts[1::2], strict=True):
        person = people.get(stand_in.lower())
        if person is None:
            return None
        word = person.subject
        if person in (FIRST, SECOND):
            if after.startswith(("'s ", "’s ")):
                word, after = "my" if person == FIRST else "your", after[2:]
            elif _BEFORE_OBJECT.search(shown):
                word = person.object
            elif not shown and (agreed := _agree(person, after)):
                after = agreed
            else:
                return None
        ours = re.match(r"(?:the|you|your|my)\b", word)
        shown += (word[0].upper() + word[1:] if ours and not shown else word) + after
    return shown


def _agree(person: Mention, predicate: str) -> str | None:
    """ " reels back" as " reel back"."""
    match = re.match(r" (\w+)(?!['’\w])(.*)", predicate)
    if not match or _ANOTHER_VERB.search(match[2]):
        return None
    verb = match[1]
    if verb not in _IRREGULAR and not verb.endswith("s"):
        return None
    base = re.sub(r"(?<=ss|ch|sh)es$|(?<=o)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return f" {person.verb(_IRREGULAR.get(verb, base))}{match[2]}"
