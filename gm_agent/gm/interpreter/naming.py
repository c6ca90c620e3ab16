"""Works out whom or what a step names. A name that fits nothing is never swapped for a default."""

import re
from collections.abc import Sequence

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import stem, words
from gm_agent.gm.asking import asks, is_question
from gm_agent.gm.interpreter import mentions
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.mentions import Mention
from gm_agent.gm.interpreter.nouns import is_a_being, is_a_place, nouns
from gm_agent.gm.interpreter.step import SPEECH, Step, brief, deeds
from gm_agent.search.classifier import Embed
from gm_agent.tools import options
from gm_agent.tools.state import Character, Option

_HELD = frozenset(("my", "with", "using"))
_MARKS_A_THING = _HELD | {"a", "an", "the", "some", "cast", "use"}
_WHERE = frozenset("behind over under past around round off onto from across beside".split())
_PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}
_SELF = frozenset(("me", "myself", "self", "us"))
_TURNS_TO = frozenset("ask tell to threaten bribe convince persuade trick offer give".split())
_TO_ONE_S_FACE = re.compile(r"(?i)(?:i|we|you|please)(?:['’]?(?:ll|m|re|ve))?\b")
_OWNED = re.compile(r"(?i)(?:his|her|their|its|my|your)\b")
_BOUND_FOR = re.compile(
    r"(?i)\b(?:to|into|down|for|find) (?:an?|the) ((?:[\w'’-]+ ){0,2}?[\w-]+)"
    r"(?= *(?:[.,!?]|$|(?:and|to|then|so|for|with|where|near\w*)\b))"
)
_ANYONE = frozenset("man woman guy lady girl boy kid old little big fellow other one".split())
"""After "the", these may be anyone who is here."""
_SOMEONE = re.compile(
    r"(?i)\b(?:ask|tell|to|find|stop|grab|hail|approach|down|over|with) "
    r"(an?|some|another|one of the|the) (?!few\b|couple\b)(\w+(?: \w+)?)"
)
_WANTED = re.compile(
    r"(?i)\b(?:an?|some) ((?:[\w-]+ ){0,2}?[\w-]+)(?= (?:and|from|off|for|to|with)\b|[,.?!]|$)"
)
_WHOEVER = re.compile(r"(?i)\b(?:ask|stop|grab|hail|down|find) (?:some(?:one|body)|a passer)")
_HURLS = re.compile(r"(?i)\b(?:the|an?|some) ((?:\w+ ){1,4}?)(?:at|on|onto|into|over)\b")
_REPORTED = re.compile(
    r"(?i)^\W*(?:is|are|was|does|did|has)\b|\b(?:wh\w+|how|if|that|ask\w* (?:him|her))\b"
)


def aimed(draft: Draft, step: Step, offered: Sequence[Option], *, spoken: bool) -> Option | None:
    """Words that are `spoken` may name someone who is only being talked about."""
    if step.target.lower() in _SELF:
        return next((option for option in offered if option.id == draft.actor_id), None)
    proposed = exactly(step.target, offered) or exactly(step.using, offered)
    if proposed and step.insisted:
        return proposed
    said = brief(step.words)
    meant = [m for m in mentions.find(said, offered) if not m.is_aside]
    if proposed and proposed.id in draft.table.state.characters and _has_a_pronoun(said):
        meant = [m for m in meant if not _is_where(draft, m)]
    # In "I lean on him, with goblin blood on me", the dead goblin is not who "him" is.
    meant = [m for m in meant if not (m.option.refusal and _has_an_object(said, m.start))]
    if spoken and proposed and not proposed.refusal:  # Whoever is elsewhere is only spoken of.
        meant = [m for m in meant if not m.option.refusal or _is_turned_to(m, said)]
    if spoken and (addressed := _addressed(draft, said, meant, offered)):
        meant = addressed
    elif spoken and (_is_all_speech(said) or all(m.option != proposed for m in meant)):
        meant = []
    if proposed and any(mention.option == proposed for mention in meant):
        return _among_equals(draft, meant, proposed)
    if meant:
        first = max(meant, key=lambda mention: _rank(draft, mention))
        return _among_equals(draft, meant, first.option)
    if proposed and proposed.id not in draft.table.state.characters:
        return proposed
    ignored = [m.option for m in mentions.find(deeds(said), offered) if m.is_passed_over]
    offered = [option for option in offered if option not in ignored]
    if spoken and not draft.guessing and not _has_a_pronoun(said) and _is_all_speech(said):
        # A model picks whom the words are about. They go to whoever is being faced.
        id = options.likely_listener(draft.table, draft.actor, {})
        if draft.listener or draft.table.state.standing("foe"):
            proposed = next((option for option in offered if option.id == id), proposed)
    return _by_pronoun(draft, step, offered, proposed)


def _addressed(
    draft: Draft, said: str, named: Sequence[Mention], offered: Sequence[Option]
) -> list[Mention]:
    """Whom the deeds turn to or the speech calls by name, in this step or else in the line."""
    turned_to = [m.option for m in mentions.find(addressing(said), offered) if not m.is_aside]
    found = [m for m in named if m.option in turned_to or _is_called(m, said)]
    whole = mentions.find(draft.said, offered) if SPEECH.search(draft.said) else []
    here = [m for m in whole if not (m.option.refusal or m.is_aside)]
    lead = len(words(draft.said.partition(said)[0])) if _is_all_speech(said) else 0
    last = [m for m in here if m.end <= lead and m.option.id in draft.table.state.characters][-1:]
    return found or [m for m in here if _is_called(m, draft.said)] or last


def _is_turned_to(mention: Mention, said: str) -> bool:
    return _is_called(mention, said) or not _TURNS_TO.isdisjoint(mention.before)


def is_put_to_someone(draft: Draft, said: str) -> bool:
    """A question with no quotation marks, that calls someone here by name."""
    if "?" not in said or SPEECH.search(said) or not all(map(asks, each_sentence(said))):
        return False
    here = [option for option in everyone(draft) if not option.refusal]
    return any(_is_called(m, said) and "," in said for m in mentions.find(said, here))


def _is_all_speech(said: str) -> bool:
    return not words(deeds(said))


def _has_a_pronoun(said: str) -> bool:
    return not _PRONOUNS.keys().isdisjoint(words(deeds(said)))


def _has_an_object(said: str, before: int) -> bool:
    return not {"him", "her", "them"}.isdisjoint(words(said)[:before])


def _is_where(draft: Draft, mention: Mention) -> bool:
    """In "I duck behind the cart and shoot him", the cart is only where it is done from."""
    someone = mention.option.id in draft.table.state.characters
    return not someone and not _WHERE.isdisjoint(mention.before)


def addressing(said: str) -> str:
    """The part of a line that says whom it is spoken to: "I ask the cook", and not what follows."""
    return _REPORTED.split(deeds(said))[0]


def _is_called(mention: Mention, said: str) -> bool:
    """Set off by punctuation, as a name is when it is spoken to."""
    name = r"\W+".join(mention.phrase.split())
    titled = rf"(?:\w+\.? )?{name} ?"
    forms = (rf'(?:^|["“]){titled}[,.!?]', rf"[.!?] {titled}[,!]", rf', {titled}(?:[,.!?"”]|$)')
    if any(re.search(form, said, re.IGNORECASE) for form in forms):
        return True
    # Players leave the comma out: "hedda is that your boat", but not "Hedda is your friend".
    rest = re.search(rf'(?i)(?:^|["“]){titled}(.*)', said)
    return bool(rest and (_TO_ONE_S_FACE.match(rest[1]) or is_question(rest[1].replace("?", ""))))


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
        return held, not mention.option.refusal, mention.option == proposed, mention.strength

    return max(found, key=rank, default=None)


def struck_thing(draft: Draft, step: Step) -> str | None:
    """The thing that a blow is aimed at, if the model and the player both name it, and nobody."""
    said, things = deeds(step.words), options.things(draft.table.state.scene.things)
    if _has_a_pronoun(said) or exactly(step.target, everyone(draft)):
        return None
    thing = exactly(step.target, things)
    return next((m.phrase for m in mentions.find(said, things) if m.option == thing), None)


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
    named = (m.phrase for m in found if m.phrase in unknown and not m.is_aside)
    return next((name.title() if name in names else name for name in named), None)


def passer_by(draft: Draft, step: Step, embed: Embed) -> str | None:
    """Whom a line is spoken to, if it is "a sailor", or a boy whom the story has just sent by."""
    said, state = addressing(step.words), draft.table.state
    if mentions.find(said, everyone(draft)):
        return None
    if _WHOEVER.search(said):
        return "passer-by"
    about = " ".join((*state.names_here, *(who.description for who in state.present)))
    taken = (_ANYONE | set(words(about))) - mentions.FILLER
    for found in _SOMEONE.finditer(said):
        phrase = found[2].lower().split()
        if found[1].lower() == "the" and not taken.isdisjoint(phrase):
            continue
        for size in range(1, len(phrase) + 1):
            if is_a_being(phrase[size - 1], embed):
                return " ".join(phrase[:size])
    proposed = step.target.lower()
    is_new = is_the_player_s(proposed, step) and taken.isdisjoint(words(proposed))
    if is_new and f"the {proposed}" in said.lower() and is_a_being(proposed, embed):
        return proposed
    name = stranger(draft, said) or ""
    known = " ".join((state.scene.text, *(who.description for who in state.present)))
    fresh = name.islower() and name in words(draft.lately) and name not in words(known)
    return name if fresh else None


def elsewhere(said: str, ways: Sequence[Option], embed: Embed) -> str | None:
    """The place that a line sets out for, if it is none of the ways."""
    wanted = _BOUND_FOR.findall(deeds(said))[-1:]
    if not wanted or any(each.strength > 1 for each in mentions.find(said, ways)):
        return None
    name = str(wanted[0]).lower()
    return name if is_a_place(name, embed) and not mentions.find(name, ways) else None


def wanted(said: str) -> str:
    """The "bottle of rum" in "I buy a bottle of rum"."""
    return found[1] if (found := _WANTED.search(said)) else ""


def everyone(draft: Draft) -> list[Option]:
    return options.others(draft.table, draft.actor)


def _rank(draft: Draft, mention: Mention) -> tuple[bool, ...]:
    # "I vault the counter and hit the clerk" is aimed at the clerk.
    someone = mention.option.id in draft.table.state.characters
    legal = not mention.option.refusal or mention.strength >= 1
    return legal, someone, someone or _HELD.isdisjoint(mention.before)


def _among_equals(draft: Draft, meant: Sequence[Mention], option: Option) -> Option:
    """Of two guards, "the guard" is the one still standing, and the one already being faced."""
    start = next(mention.start for mention in meant if mention.option == option)
    tied = [mention.option for mention in meant if mention.start == start]
    facing = draft.actor.notes.get("facing")
    return max(tied, key=lambda each: (not each.refusal, each.id == facing, each == option))


def _by_pronoun(
    draft: Draft, step: Step, offered: Sequence[Option], proposed: Option | None
) -> Option | None:
    """With nobody named: the model's pick, unless "him" or "her" rules it out."""
    pronoun = next((_PRONOUNS[w] for w in words(deeds(step.words)) if w in _PRONOUNS), None)
    people = draft.table.state.characters

    def fits(who: Character) -> bool:
        return who.pronoun == pronoun or not pronoun or who.pronoun in ("they", "it")

    able = [o for o in offered if not o.refusal and o.id in people and o.id != draft.actor_id]
    able = [option for option in able if fits(people[option.id])]
    if proposed in able:
        return proposed
    strangers = [option for option in able if not people[option.id].is_player]
    if any(option.id == draft.actor_id for option in offered):  # It is help, so not for a foe.
        own = set(words(step.words)) - mentions.FILLER
        strangers = [option for option in strangers if people[option.id].side != "foe"] or strangers
        strangers.sort(key=lambda option: own.isdisjoint(words(" ".join(option.words))))
        del strangers[1:]
    return strangers[0] if pronoun and len(strangers) == 1 else None
