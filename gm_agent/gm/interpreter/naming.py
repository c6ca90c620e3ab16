"""Works out whom or what a step names. A name that fits nothing is never swapped for a default."""

import re
from collections.abc import Sequence

from gm_agent.base.text import stem, words
from gm_agent.gm.interpreter import acts, mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_feat
from gm_agent.gm.interpreter.mentions import Mention
from gm_agent.gm.interpreter.nouns import has_verb, nouns
from gm_agent.gm.interpreter.step import Step, brief, deeds
from gm_agent.tools import options
from gm_agent.tools.state import Character, Option
from gm_agent.tools.world.director import waiting

_HELD = frozenset(("my", "with", "using"))
_MARKS_A_THING = _HELD | {"a", "an", "the", "some", "cast", "use"}
_WHERE = frozenset("behind over under past around round off onto from across beside".split())
_PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_SELF = frozenset(("me", "myself", "self", "us"))
_OWNED = re.compile(r"(?i)(?:his|her|their|its|my|your)\b")
_ONE_S_OWN = re.compile(r"(?i)^\W*(?:(?:i|we) )?\w+(?: up)? my(?:self\b| (?!\w+ (?:on|to|for)\b))")
_HURLS = re.compile(r"(?i)\b(?:the|an?|some) ((?:\w+ ){1,4}?)(?:at|on|onto|into|over)\b")


def aimed(draft: Draft, step: Step, offered: Sequence[Option]) -> Option | None:
    if step.target.lower() in _SELF:
        return next((option for option in offered if option.id == draft.actor_id), None)
    is_own = _ONE_S_OWN.search(step.words) and not mentions.find(step.words, everyone(draft))
    if step.tool in map(acts.tools(draft.table.game).get, ("heal", "potion")) and is_own:
        return next((option for option in offered if option.id == draft.actor_id), None)
    proposed = exactly(step.target, offered) or exactly(step.using, offered)
    if proposed and step.insisted:
        return proposed
    said, people = brief(step.words), draft.table.state.characters
    meant = [m for m in mentions.find(deeds(said), offered) if not m.is_aside]
    if step.tool == "go":  # "Up" is a name for the street, but not in "up to the pawnshop".
        meant = [m for m in meant if m.strength > 1 and m.is_bound_for] or meant
    if proposed and proposed.id in people and pronoun(said):
        meant = [m for m in meant if not _is_where(draft, m)]
    if draft.table.game.tools[step.tool].harms and pronoun(said):
        # In "I shove him off the porter and into the pit", both are only where he goes.
        meant = [m for m in meant if m.option.id in people and not _has_an_object(said, m.start)]
        proposed = proposed if proposed and proposed.id in people else None
    if draft.table.game.tools[step.tool].harms:
        # In "I yell at Hesper to duck, and shoot the dog", she is only spoken to.
        struck = [m for m in meant if not has_verb(" ".join(m.before[-2:]), "addressing")]
        meant = struck if any(m.option.id in people for m in struck) else meant
    # In "I bandage him, with goblin blood on me", the dead goblin is not who "him" is.
    meant = [m for m in meant if not (m.option.refusal and _has_an_object(said, m.start))]
    meant = [m for m in meant if not (m.option.refusal and m.owns and m.option.id in people)]
    if is_feat(draft.table.game.tools[step.tool]):
        # In "while Sunny starts an argument, I pick the lock", nothing is done to Sunny.
        helping = [m.option for m in meant if m.option.id in people and m.before[-1:] == ("while",)]
        helping = [option for option in helping if people[option.id].side != "foe"]
        meant = [m for m in meant if m.option not in helping]
        offered = [option for option in offered if option not in helping]
    awaited = {id for _, beat in waiting(draft.table) if step.tool in beat.moves for id in beat.at}
    if not people.keys() & {m.option.id for m in meant} and step.tool not in ("take", "look"):
        meant = [m for m in meant if m.option.id in awaited] or meant
    if proposed and any(mention.option == proposed for mention in meant):
        return among_equals(draft, meant, proposed)
    if meant:
        first = max(meant, key=lambda mention: _rank(draft, mention))
        return among_equals(draft, meant, first.option)
    if proposed and proposed.id not in people:
        return proposed
    ignored = [m.option for m in mentions.find(deeds(said), offered) if m.is_passed_over]
    offered = [option for option in offered if option not in ignored]
    # In "Hold still, Odo. I bandage his arm", the arm is Odo's.
    lead = draft.said.partition(step.words)[0] if step.act == "heal" else step.manner
    beside = [m.option for m in mentions.find(lead, offered) if not m.option.refusal]
    if pronoun(said):  # Whatever was ducked behind on the way is not "him".
        beside = [option for option in beside if option.id in people]
    if beside := [option for option in beside if option.id != draft.actor_id]:
        return beside[-1]
    return _by_pronoun(draft, step, offered, proposed) or _just_told(draft, step, offered, awaited)


def _just_told(
    draft: Draft, step: Step, offered: Sequence[Option], awaited: set[str]
) -> Option | None:
    """In "I reach in" or "I read the last entry", the one thing that it can be."""
    things = {thing.id for thing in draft.table.state.scene.things}
    if step.act == "meddle":
        fitting = things & awaited
    elif step.act == "look" and "read" in words(step.words):
        fitting = things & {m.option.id for m in mentions.find(draft.lately, offered)}
    else:
        return None
    return next((o for o in offered if {o.id} == fitting), None)


def pronoun(said: str) -> str | None:
    """ "he" or "she", if the deeds speak of someone so."""
    return next((_PRONOUNS[word] for word in words(deeds(said)) if word in _PRONOUNS), None)


def fits(who: Character, called: str | None) -> bool:
    return who.pronoun == called or not called or who.pronoun in ("they", "it")


def _has_an_object(said: str, before: int) -> bool:
    return not {"him", "them"}.isdisjoint(words(deeds(said))[:before])


def _is_where(draft: Draft, mention: Mention) -> bool:
    """In "I duck behind the cart and shoot him", the cart is only where it is done from."""
    someone = mention.option.id in draft.table.state.characters
    return not someone and not _WHERE.isdisjoint(mention.before)


def used(step: Step, offered: Sequence[Option]) -> Mention | None:
    """The weapon or item that the player's words name."""
    found = mentions.find(brief(step.words), offered)
    # "His sword" is not the player's, unless they speak of themselves in the third person.
    # Nor is "I fire" a fire bolt, or "out cold" a cold bolt, to one who has none.
    found = [
        m for m in found if not (m.option.refusal and (m.is_someone_elses or _is_by_chance(m)))
    ]
    proposed = exactly(step.using, offered)

    def rank(mention: Mention) -> tuple[bool, bool, bool, float]:
        # "I shoot him with the rifle": the noun settles it, not the verb.
        held = not _HELD.isdisjoint(mention.before)
        held = "with" not in mention.before if step.tool == "give" else held
        return held, not mention.option.refusal, mention.option == proposed, mention.strength

    return max(found, key=rank, default=None)


def struck_thing(draft: Draft, step: Step) -> str | None:
    """The thing that a blow is aimed at, if the player names one, and nobody."""
    said, things = deeds(step.words), options.things(draft.table.state.scene.things)
    if pronoun(said) or mentions.find(said, everyone(draft)):
        return None
    thing, found = exactly(step.target, things), mentions.find(said, things)
    is_at_someone = exactly(step.target, everyone(draft)) or re.search(
        r"(?i)\b(?:it|them|em)\b", said
    )
    struck = (m for m in found if _WHERE.union(_HELD).isdisjoint(m.before) and not is_at_someone)
    return next((m.phrase for m in (*(m for m in found if m.option == thing), *struck)), None)


def moves_scenery(draft: Draft, step: Step) -> bool:
    """As in "I tip the shelves onto him", where the blow is made with a part of the scene."""
    said = _HURLS.search(deeds(step.words))
    if not said or mentions.find(said[1], everyone(draft)):
        return False
    seen = {stem(word) for word in words(draft.table.state.scene.text) if len(word) > 3}
    things = options.things(draft.table.state.scene.things)
    return bool(mentions.find(said[1], things) or seen.intersection(map(stem, words(said[1]))))


def _is_by_chance(mention: Mention) -> bool:
    """Part of a name, which nothing before it marks as a thing that is used."""
    return mention.strength < 1 and _MARKS_A_THING.isdisjoint(mention.before[-2:])


def exactly(name: str, offered: Sequence[Option]) -> Option | None:
    """The option that a model's name for something stands for."""
    for option in offered:
        if name.casefold() in (option.id, option.label.casefold()):
            return option
    found = [m for m in mentions.find(name, offered) if not m.is_aside]
    return max(found, key=lambda m: (m.strength, not m.option.refusal)).option if found else None


def is_the_player_s(name: str, step: Step) -> bool:
    """Whether a name came from the player's own words, and is more than "him" or "his knee"."""
    own = set(words(name)) - mentions.FILLER - _SELF
    said = bool(own) and set(map(stem, own)) <= set(map(stem, words(step.words)))
    return said and not (step.overruled or _OWNED.match(name))


def stranger(draft: Draft, said: str) -> str | None:
    """Someone whom the player's deeds name, and who is nobody in this scene."""
    table, said = draft.table, deeds(brief(said))
    for item in draft.actor.items:  # "Pellam's letter" names nobody.
        said = re.sub(rf"(?i)\b{re.escape(item.name)}\b", "it", said.replace("’", "'"))
    here = " ".join((*table.state.names_here, *(way.name for way in table.state.scene.exits)))
    cast = " ".join(person.name for person in table.adventure.people.values())
    names = {*words(cast), *words(" ".join(re.findall(r"(?<=[a-zI] )[A-Z][a-z]+", said)))}
    unknown = {*names, *nouns()["beings"]} - set(words(here)) - mentions.FILLER
    found = mentions.find(said, [Option(id=name, label=name) for name in sorted(unknown)])
    if "it" in words(said):  # In "I stab it with Grubb's knife", he only says which knife.
        found = [m for m in found if not m.owns]
    named = (m.phrase for m in found if m.phrase in unknown and not m.is_aside)
    return next((name.title() if name in names else name for name in named), None)


def everyone(draft: Draft) -> list[Option]:
    return options.others(draft.table, draft.actor)


def _rank(draft: Draft, mention: Mention) -> tuple[bool, ...]:
    # "I vault the counter and hit the clerk" is aimed at the clerk.
    someone = mention.option.id in draft.table.state.characters
    legal = not mention.option.refusal or mention.strength >= 1
    return legal, someone, someone or _HELD.isdisjoint(mention.before)


def among_equals(draft: Draft, meant: Sequence[Mention], option: Option) -> Option:
    """Of two guards, "the guard" is the one still standing, and the one already being faced."""
    start = next(mention.start for mention in meant if mention.option == option)
    tied = [mention.option for mention in meant if mention.start == start]
    facing = draft.actor.notes.get("facing")
    return max(tied, key=lambda each: (not each.refusal, each.id == facing, each == option))


def _by_pronoun(
    draft: Draft, step: Step, offered: Sequence[Option], proposed: Option | None
) -> Option | None:
    """With nobody named: the model's pick, unless "him" or "her" rules it out."""
    called, people = pronoun(step.words), draft.table.state.characters
    able = [o for o in offered if not o.refusal and o.id in people and o.id != draft.actor_id]
    able = [option for option in able if fits(people[option.id], called)]
    if proposed in able:
        return proposed
    strangers = [option for option in able if not people[option.id].is_player]
    if any(option.id == draft.actor_id for option in offered):  # It is help, so not for a foe.
        own = set(words(step.words)) - mentions.FILLER
        strangers = [option for option in strangers if people[option.id].side != "foe"] or strangers
        strangers.sort(key=lambda option: own.isdisjoint(words(" ".join(option.words))))
        del strangers[1:]
    if step.tool == "look" and draft.listener:
        strangers = [option for option in strangers if option.id == draft.listener.id] or strangers
    return strangers[0] if called and len(strangers) == 1 else None
