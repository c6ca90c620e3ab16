"""A deed that hangs on an "if" is left undone where that does not hold, or has yet to happen."""

import re

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions, naming
from gm_agent.gm.interpreter.acts import SPOKEN
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.tools import options
from gm_agent.tools.names import the
from gm_agent.tools.state import Character

_IF = re.compile(r"(?i)(?<!as )(?<!even )(?<!see )\bif (?P<test>.+?)(?=,| then | i\b|[.!]|$)")
_ELSE = re.compile(r"(?i)\b(?:otherwise|or else|if not)\b")
_DENIES = re.compile(r"(?i)\bnot\b|n['’]t\b|\b(?:is|do|does|have)nt\b|\bno longer\b")
_HAS = re.compile(r"(?i)\bi(?:['’]?ve)?(?: \S+)? (?:have|got)\b")
_ABOUT = frozenset(("here", "around", "up", "standing", "alive"))
_AWAY = frozenset(("gone", "dead", "down"))
_IS = re.compile(r"(?i)\b(?:is|are|isnt|hes|shes)\b|['’](?:s|re|t)\b")
_OF_ANOTHER = re.compile(r"(?i)(?:he|she|they|it|any(?:one|body))\b(?! works)")
_DOES_NOT = re.compile(r"(?i)\b(?:does|do|wo)n['’]?t\b")


def unmet(draft: Draft, step: Step) -> str | None:
    """Why the step is not to be taken, if the player has said so themselves."""
    if step.act in SPOKEN or not (found := _condition(draft, step)):
        return None
    test, wanted = found
    if fact := _fact(draft, step, test):
        holds, reason = fact
        return None if (holds != bool(_DENIES.search(test))) == wanted else reason
    is_another_s = _OF_ANOTHER.match(test) or mentions.find(test, naming.everyone(draft))
    is_a_deed = _DOES_NOT.search(test) or not _IS.search(test)
    if wanted and is_another_s and is_a_deed and draft.table.game.tools[step.tool].harms:
        return f"It has not come to that yet. {draft.actor.name} stays ready."
    return None


def _condition(draft: Draft, step: Step) -> tuple[str, bool] | None:
    """What the step hangs on, and whether that has to be true or false."""
    own, sentences = deeds(step.words).strip(), each_sentence(deeds(draft.said))
    for before, sentence in zip(["", *sentences], sentences, strict=False):
        start = sentence.find(own) if own else -1
        if start < 0:
            continue
        so_far, other = sentence[: start + len(own)], _ELSE.search(sentence)
        if not (found := _IF.search(so_far) or (other and _IF.search(before))):
            return None
        if found["test"].lower() in ("so", "not"):  # It looks back to a question.
            return before, found["test"].lower() == "so"
        if other and start < other.start() < len(so_far):
            return None  # Both branches are in the one step, which takes whichever can be done.
        return found["test"], not (other and other.start() <= start)
    return None


def _fact(draft: Draft, step: Step, test: str) -> tuple[bool, str] | None:
    """Whether the state bears a test out, leaving aside any "not", and how things stand."""
    table, actor, said = draft.table, draft.actor, set(words(test))
    if _HAS.search(test):
        about = step.words if "it" in said else test
        held = mentions.find(about, options.carried(table, actor))
        has = f"has {the(held[0].option.label)}" if held else "does not have it"
        return bool(held), f"{actor.name} {has}."
    if not (said & (_ABOUT | _AWAY) and _IS.search(test) and (who := _subject(draft, test))):
        return None
    is_about = who in table.state.standing("foe", "neutral", "ally", "party")
    where = "not here" if who.status == "up" else who.status
    return is_about != bool(said & _AWAY), f"{who.name} is {'still here' if is_about else where}."


def _subject(draft: Draft, test: str) -> Character | None:
    named = [each.option.id for each in mentions.find(test, naming.everyone(draft))]
    faced = draft.actor.notes.get("facing") if re.search(r"(?i)\bs?hes?\b", test) else None
    return draft.table.state.characters.get(str(next(iter(named), faced)))
