"""Works out whom some words are said to. Whoever is only spoken of is never that person."""

import re
from collections.abc import Sequence
from functools import cache

from gm_agent.base import phrases
from gm_agent.base.phrases import each_sentence
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import bystanders, mentions, naming
from gm_agent.gm.interpreter.acts import SWAYS
from gm_agent.gm.interpreter.aims import WHOM
from gm_agent.gm.interpreter.bystanders import ANYONE
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.mentions import Mention
from gm_agent.gm.interpreter.nouns import nouns
from gm_agent.gm.interpreter.step import SPEECH, Step, brief, deeds, speech
from gm_agent.gm.interpreter.verbs import NO_DEED, VERB
from gm_agent.tools import options
from gm_agent.tools.state import Option

_SOMEONE_ELSE_S = re.compile(
    r"(?i)\b(?:you|u|he|she|they|who|please|any|for|about|should|how|did|does|\w+n['’]t|didnt|dont)\b"
)
"""Before a verb of saying, as in "did you tell him" or "any tips for talking to her"."""
_WHAT_IS_SAID = re.compile(
    r"(?i)(?<=\bhim)\b|(?<=\bher)\b|(?<=\bthem)\b|[,:]"
    r"|\b(?:that|if|whether|about|wh(?!oever)\w+|how|i|im|we|he|she|they|you|for|with)\b"
)
_TO_ONE_S_FACE = re.compile(r"(?i)(?:i|we|you|u|please)(?:['’]?(?:ll|m|re|ve))?\b")
_NEARS = re.compile(r"(?i)\bto the (?:\w+ )??(\w+)(?= *(?:[.,]|and\b|$))")
_YOU = re.compile(r"(?i)\b(?:you|your|u|ur)\b")
_AS_A_SUBJECT = re.compile(r"(?i)['’]s|(?:and|just|can|will|did|had|sent|told|\w+s|\w+ed)\b")
_BINDS = mentions.FILLER - {"me", "us", "you"}
"""After one of these, a name is part of the sentence."""
_EXACT = 0.55
_SURE = 0.7
"""Odds at which someone is the hearer, wherever in the line they are named."""
_A_NAME = 5
"""Words after "ask" or "tell" in which the hearer is named, at most."""


def turning(step: Step) -> str:
    """The part of a step that says whom it turns to: "I ask the cook", and not what follows."""
    said = brief(step.words)
    outside = deeds(said)
    for sentence in each_sentence(outside):
        verb = _reporting().search(sentence)
        if verb and not _SOMEONE_ELSE_S.search(sentence[: verb.start()]):
            hearer = _WHAT_IS_SAID.split(sentence[verb.end() :])[0].split()[:_A_NAME]
            return " ".join((step.manner, sentence[: verb.end()], *hearer))
    deed, first = VERB.match(said), "".join(each_sentence(said)[:1])
    is_told = deed and not NO_DEED.fullmatch(deed[1].lower()) and not _SOMEONE_ELSE_S.search(first)
    if outside != said or step.act == "show":
        return f"{step.manner} {outside}"
    return (
        f"{step.manner} {_WHAT_IS_SAID.split(first[deed.end() :])[0]}"
        if deed and is_told
        else step.manner
    )


def named(draft: Draft, step: Step) -> Option | None:
    """Whom the player calls by name or turns to, who may be dead or elsewhere."""
    people, said = naming.everyone(draft), brief(step.words)
    if step.insisted and (meant := naming.exactly(step.target, people)):
        return meant
    found = mentions.find(said, people)
    turned = [each for each in mentions.find(turning(step), people) if not each.is_aside]
    if naming.pronoun(turning(step)):  # In "I kneel by him, with goblin blood on me" it is him.
        turned = [each for each in turned if not each.option.refusal]
    # Neither "Pellam's key" nor a word that is only spelled like him calls on one who is absent.
    turned = [m for m in turned if not (m.option.refusal and (m.owns or m.strength < _EXACT))]
    turned = [m for m in turned if not (m.option.refusal and m.phrase in ANYONE)]
    turned = [each for each in turned if not each.owns] or turned
    if step.act in SWAYS:  # In "Brasque covers me", she is only standing by.
        turned = [each for each in turned if not _is_an_ally_s_deed(draft, each, turning(step))]
    called = [each for each in found if _is_called(each, said)]
    here = [each for each in (*called, *turned[::-1]) if not each.option.refusal]
    if not (here or turned):
        here = [each for each in found if not each.option.refusal and _is_hailed(draft, each, step)]
    meant_now = here or turned or [each for each in called if not each.start]
    return naming.among_equals(draft, meant_now, meant_now[0].option) if meant_now else None


def bystander(draft: Draft, step: Step) -> str | None:
    """The trade of whom a step turns to, if that is nobody in the scene."""
    if draft.guessing or step.insisted or calls_someone(draft, step.words):
        return None
    lead = f"{deeds(draft.said.partition(step.words)[0])} {turning(step)}"
    sure = " ".join(aim.name for aim in draft.aimed(WHOM, deeds(step.words)) if aim.odds > _SURE)
    trade = bystanders.passer_by(draft, f"{lead} {sure}") or bystanders.hailed(draft, step.words)
    who = trade and named(draft, step)
    is_by_name = who and not who.refusal and phrases.mentions(lead, who.label.split()[-1])
    return None if is_by_name else trade


def assumed(draft: Draft, step: Step, offered: Sequence[Option]) -> Option | None:
    """With nobody named: whom the line has just dealt with, then whoever is being faced."""
    people, pronoun = draft.table.state.characters, naming.pronoun(turning(step))
    able = {
        option.id: option
        for option in offered
        if option.id in people and not option.refusal and naming.fits(people[option.id], pronoun)
    }
    earlier = deeds(draft.said.partition(step.words)[0])
    dealt_with = mentions.find(earlier, list(able.values()))
    lead = [m.option.id for m in dealt_with if not m.is_aside or "from" in m.before[-2:]]
    proposed = naming.exactly(step.target, list(able.values()))
    if proposed and people[proposed.id].side == "ally" and draft.table.state.standing("neutral"):
        proposed = None  # A greeting in a new place is not for whoever came along.
    spoken_of = [each.option for each in mentions.find(step.words, list(able.values()))]
    # A threat or a lie is for whoever stands in the way, and not for an ally who was last faced.
    is_past_an_ally = step.act in SWAYS and draft.listener and draft.listener.side == "ally"
    # "I'll pay if the landlord lends us his van" is told to the table, about the one it is for.
    is_reported = step.act in SWAYS and not (SPEECH.search(step.words) or _YOU.search(step.words))
    likely = (
        *lead[-1:],
        *_keepers(draft, f"{earlier} {step.manner} {deeds(step.words)}"),
        *(option.id for option in spoken_of if is_reported and not draft.listener),
        *(id for id in able if is_past_an_ally and people[id].side == "foe"),
        None if step.act in SWAYS else _last_speaker(draft, list(able.values())),
        draft.listener and draft.listener.id,
        proposed and proposed not in spoken_of and proposed.id,
        options.likely_listener(draft.table, draft.actor, {}),
        *(id for id in able if not people[id].is_player),
    )
    return next((able[id] for id in likely if id and id in able), None)


def _last_speaker(draft: Draft, able: Sequence[Option]) -> str | None:
    """Whoever has just spoken up in the story, if it tells of nobody else."""
    if draft.guessing or not SPEECH.search(draft.lately):
        return None
    told_of = {m.option.id for m in mentions.find(deeds(draft.lately), able) if m.strength > 1}
    return told_of.pop() if len(told_of) == 1 else None


def _keepers(draft: Draft, lead: str) -> list[str]:
    """To walk up to the trolley and speak is to speak to the one who stands behind it."""
    neared = _NEARS.search(lead)
    about = draft.table.state.standing("neutral")
    kept = [who.id for who in about if neared and phrases.mentions(who.description, neared[1])]
    return kept if len(kept) == 1 else []


def calls_someone(draft: Draft, said: str) -> bool:
    here = [option for option in naming.everyone(draft) if not option.refusal]
    return any(_is_called(each, said) for each in mentions.find(said, here))


def _is_an_ally_s_deed(draft: Draft, mention: Mention, turning: str) -> bool:
    doing = rf"(?i)(?:^|[.!?,]|\b(?:while|as|and)) *{_spelled(mention)} \w+(?:s|ing)\b"
    return draft.table[mention.option.id].side == "ally" and bool(re.search(doing, turning))


def _is_called(mention: Mention, said: str) -> bool:
    """Set off by punctuation, as a name is when it is spoken to."""
    titled = rf"(?:\w+\.? )?{_spelled(mention)} ?"
    forms = (
        rf'(?:^|["“]){titled}[,.!?]',
        rf"[.!?] {titled}[,!]",
        rf', {titled}(?:[,.!?"”]|$)',
        rf"\b{_spelled(mention)}:",
    )
    if any(re.search(form, said, re.IGNORECASE) for form in forms):
        return True
    # Players leave the comma out: "hedda is that your boat", but not "Hedda is your friend".
    rest = re.search(rf'(?i)(?:^|["“]|[.!?] ){titled}(.*)', said)
    return bool(rest and (_TO_ONE_S_FACE.match(rest[1]) or is_question(rest[1].replace("?", ""))))


def _is_hailed(draft: Draft, mention: Mention, step: Step) -> bool:
    """It opens an order, or it ends a sentence where no chat with another is under way."""
    said = brief(step.words)
    spoken, name = speech(said), _spelled(mention)
    if opens := re.match(rf"(?i)\W*(?:(?:hey|oi|ok|so) )?{name} ?(.*)", spoken):
        return not _AS_A_SUBJECT.match(opens[1])
    ends = re.search(rf"(?i)\b{name}(?:[.!?]|$)", spoken)
    pauses = re.search(rf"(?i)\b{name}, ", spoken) and not is_question(spoken.partition(",")[0])
    is_described = not {"a", "my", "our"}.isdisjoint(mention.before[-2:])  # "My clerk Pell."
    is_free = _BINDS.isdisjoint(mention.before[-1:]) and not is_described
    if ends and step.act in SWAYS and (is_free or mention.before[-1:] == ("that",)):
        return True
    return is_free and bool(pauses or (ends and not draft.listener))


def _spelled(mention: Mention) -> str:
    return r"\W+".join(mention.phrase.split())


@cache
def _reporting() -> re.Pattern[str]:
    verbs = "|".join(nouns()["addressing"])
    return re.compile(rf"(?i)\b(?:{verbs})(?:s|ing)?\b(?! (?:me|us|you|u)\b)")
