"""Marks each name in a line with what it names, as in `i ask {person hedda} for the {loose key}`.

So what is learned from one adventure's lines holds in any other.
"""

import re

from gm_agent.base.text import words
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_spoken
from gm_agent.tools import options
from gm_agent.tools.state import Option
from gm_agent.tools.world import director

MARK = re.compile(r"\{(\w+) ([^{}]*)\}")
_PRONOUNS = {"hero": "I", "person": "him", "absent": "him"}
_LEAST = {"place": 1.0}
"""The strength that a mention needs. One word of a far place's title is too often chance."""


def marked(draft: Draft, text: str) -> str:
    text = text.replace("{", "(").replace("}", ")")
    spans = [word.span() for word in re.finditer(r"[^\W_]+", text)]
    if len(spans) != len(words(text)):  # A sign such as ½ has become two words.
        return text
    named = _nameable(draft)
    kinds = {id(option): kind for kind, group in named.items() for option in group}
    result, done = "", 0
    for found in mentions.find(text, [option for group in named.values() for option in group]):
        kind, start, end = kinds[id(found.option)], spans[found.start][0], spans[found.end - 1][1]
        is_whole = start >= done and not re.search(r'[.,!?;"“”]', text[start:end])
        if is_whole and found.strength >= _LEAST.get(kind, 0.6):
            result, done = f"{result}{text[done:start]}{{{kind} {text[start:end]}}}", end
    return result + text[done:]


def unmarked(text: str) -> str:
    return MARK.sub(r"\2", text)


def nameless(text: str) -> str:
    """With a pronoun for each person, since a name would only mislead an embedding."""
    return MARK.sub(lambda mark: _PRONOUNS.get(mark[1], mark[2]), text)


def setting(draft: Draft) -> list[str]:
    """What else of the scene bears on how a line is meant."""
    state = draft.table.state
    company = "talking" if draft.listener else "company" if len(state.present) > 1 else "alone"
    stands_firm = ["resists"] if resists(draft) else []
    answered = ["answered"] if draft.is_mid_talk else []
    return ["foes" if state.standing("foe") else "calm", company, *stands_firm, *answered]


def resists(draft: Draft) -> bool:
    """Whether whoever is named, or else faced, is a foe, or has something to be talked into."""
    table, state = draft.table, draft.table.state
    people = [options.person(who) for who in state.standing("foe", "neutral")]
    named = [each.option.id for each in mentions.find(draft.said, people)]
    meant = named[:1] or ([draft.listener.id] if draft.listener else [o.id for o in people])
    swaying = {"roll", *(name for name, tool in table.game.tools.items() if is_spoken(tool))}
    beats = (beat for _, beat in director.waiting(table) if swaying.intersection(beat.moves))
    holding = {id for beat in beats for id in beat.at}
    return any(id in holding or table[id].side == "foe" for id in meant)


def _nameable(draft: Draft) -> dict[str, list[Option]]:
    table = draft.table
    scene, adventure = table.state.scene, table.adventure
    here = {who.id: who for who in table.state.present if who.id != draft.actor_id}
    return {
        "hero": [Option(id=draft.actor_id, label=draft.actor.name)],
        "person": [options.person(who) for who in here.values()],
        "own": options.carried(table, draft.actor),
        "loose": options.loose(table),
        "thing": options.things(thing for thing in scene.things if not thing.loose),
        "way": options.things(scene.exits),
        "place": [
            Option(id=id, label=place.title, words=place.title.split()[-1:])
            for id, place in adventure.scenes.items()
            if id != scene.id
        ],
        "absent": [
            Option(id=id, label=p.name) for id, p in adventure.people.items() if id not in here
        ],
    }
