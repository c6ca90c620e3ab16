"""Holds a close-up to its subject. `check` lists what may not be said, and this lists what may."""

import re
from collections.abc import Iterator

from gm_agent.base.phrases import mentions
from gm_agent.base.text import words
from gm_agent.gm.narrator.check import PRONOUNS, names
from gm_agent.gm.narrator.facts import Facts, Person
from gm_agent.gm.narrator.shots import Shot
from gm_agent.gm.narrator.vocabulary import STRANGER, WEAPON, any_of

_SHORT = 5
_CLAUSE = re.compile(r"[,;:—]| (?:and|as|while|but|before|then|when|until) ")
_THEIR = {"he": "his", "she": "her", "they": "their", "it": "its"}
_ADVERB = r"(?:\w+ly |still |just |also )?"
_BODY = (
    "eyes|face|gaze|expression|lips|mouth|jaw|brow|breath|voice|body|hands|fingers|hair|shoulders"
    "|smile|nose|ears|arms|teeth"
)
_GOES_ON = re.compile(rf"[ ,]|['’]s (?:{_BODY})\b")
_BEING = any_of(
    rf"""(?:{STRANGER})s?, lads?, lass, kids?, lady, ladies, gentleman, person, people, children,
    passenger~, worker~, visitor~, occupant~, customer~, travell?er~, onlooker~, officer~, friend~,
    companion~, mother, father, dogs?, horses?, crowds?, some(?:one|body), laughter"""
)
_GESTURE = any_of(
    r"""is, are, has, seem~, remain~, stay~, stand~, wait~, paus~, hesitat~, lean~, look~, star~,
    gaz~, glanc~, glar~, watch~, stud(?:y|ies|ying), peer~, squint~, blink~, scan\w*, eye~, regard~,
    listen~, frown~, scowl~, smil~, smirk~, grin\w*, sneer~, grimac~, nod\w*, shrug\w*, sigh~,
    breath~, pant~, exhal~, inhal~, swallow~, grunt~, speak~, talk~, hold~, grip\w*, clench~,
    tighten~, tens~, brac~, strain~, stead(?:y|ies|ying), straighten~, crouch~, tilt~, narrow~,
    widen~, shift~, fold~, rub\w*, tap\w*, drum\w*, wip~, adjust~, gestur~, point~, rais~, keep~,
    tr(?:y|ies|ying), examin~, inspect~, trac~, feel~, concentrat~, focus~, sweat~, shiver~, gleam~,
    glint~, glow~, shin~, flash~, flicker~, sparkl~, glisten~, echo~, cast~, show~, betray~, mak~,
    sound~, lies, wear~, trembl~, reflect~, fram~, twitch~, drip\w*, stir\w*, rustl~,
    flutter~, sway~"""
)
_STILL = any_of(
    r"""is, are, stands?, hangs?, lies?, sits?, rests?, looms?, leans?, remains?, stays?, seems?,
    looks?, hums?, glows?, gleams?, glints?, glitters?, shines?, creaks?, sways?, flutters?,
    smells?, feels?, rattles?, drips?, ticks?, shimmers?, pulses?, casts?, stretch(?:es)?,
    waits?, trembles?"""
)
_REGARD = any_of(
    r"""eye~, gaz~, star~, glar~, glanc~, look~, watch~, stud(?:y|ies|ying), fix~, lock~, regard~,
    smil~, grin\w*, nod\w*, lean~, faces, facing, speak~, talk~, listen~, meet~"""
)
_LIFE = any_of(
    r"""twitch~, trembl~, shak~, blink~, pant~, heart\w*, puls~, mov~, clutch~, writh~,
    heav(?:es|ing), chest, feel~, numb, hear~, ring~, pain, whisper~, murmur~, awake,
    waiting, fight~, sore, tingl~, itch~, sting~, ach~, throb\w*, hurt~"""
)
_HOLDS = any_of(r"clutch~, clasp~, grip\w*, grasp~, hold~, cradl~, carr(?:y|ies|ying), wrapped")
_ALTERED = any_of(
    r"""pieces, shards, fragments, splinters, wreck\w*, (?:is|are|stands?|hangs?|now) open, ajar,
    unlocked, reveal~, (?:secret|hidden) (?:door|panel|passage|compartment)s?"""
)
_UPHEAVALS = r"""gone, vanish~, disappear~, explod~, explosion~, collaps~, shatter~, destroy~,
    ablaze, catch~ fire, caves? in, arriv~, approach~, enter~, emerg~, appears?(?! to), opens,
    (?:swing|slam|slid|creak|click)\w* (?:open|shut), scream~, footsteps, sudden\w*, corpse~,
    dies, (?:goes|go|going) out, plung~"""
_UPHEAVAL = any_of(_UPHEAVALS)
_CHANGE = any_of(
    rf"""{_UPHEAVALS}, fall~, fell, drop\w*, clatter~, tumbl~, slip\w*, trip\w*, stumbl~, burst~,
    fl(?:y|ies|ying), crack~, break~, broke\w*, snap\w*, smash~, crush~, torn, rip(?:s|ped|ping)?,
    drag\w*, loosen~, releas~, lets? go, los(?:es|ing|t), spill~, throw~, thrown, toss~, pull~,
    push~, grab\w*, seiz~, rush~, walk~, leap~, jump~, climb~, land~, free, empty, again, missing,
    blast~, advantage, upper hand, dissolv~, melt~, clos(?:es|ing)"""
)


def fault(sentence: str, shot: Shot, facts: Facts) -> str | None:
    """Why the sentence has left its frame, or None if it has not."""
    own = sentence.removeprefix(shot.opener)
    if not _GOES_ON.match(own):
        return "makes something else of its subject"
    for match in _BEING.finditer(own):
        if not mentions(facts.known, match[0]):
            return f"invents a person: {match[0]}"
    if claimed := _echo(own, facts):
        return f"takes up what the dice denied: {claimed}"
    subject = _subject(shot, facts)
    reasons = (
        _of_a_person(sentence, own, subject, facts) if subject else _of_nobody(own, shot, facts)
    )
    return next(reasons, None)


def regendered(sentence: str, shot: Shot, facts: Facts) -> str:
    """A small model guesses at pronouns. In a close-up of one person, they are all that one's."""
    subject = _subject(shot, facts)
    if not subject or subject.pronoun not in _THEIR:
        return sentence
    return re.sub(rf"\b(?:his|her)(?= (?:{_BODY})\b)", _THEIR[subject.pronoun], sentence)


def _subject(shot: Shot, facts: Facts) -> Person | None:
    return next((person for person in facts.people if person.name == shot.name), None)


def _echo(own: str, facts: Facts) -> str | None:
    """A word that only a failed attempt could have supplied, as "pieces" of "kick it to pieces"."""
    if facts.outcome != "failure":
        return None
    said = words(facts.said)
    there = " ".join((facts.known, facts.statement, _BODY, *(p.name for p in facts.people)))
    telling = (word for word in said if len(word) > _SHORT and not mentions(there, word))
    return next((word for word in telling if mentions(own, word)), None)


def _of_nobody(own: str, shot: Shot, facts: Facts) -> Iterator[str]:
    anybody = [PRONOUNS["he"], PRONOUNS["she"], *(names(p, aliases=False) for p in facts.people)]
    if match := re.search(rf"\b(?:{'|'.join(anybody)})\b", own) or WEAPON.search(own):
        yield f"strays from the scenery: {match[0]}"
    if shot.name and not _STILL.search(_CLAUSE.split(own)[0]):
        yield f"sets {shot.name} doing something"
    changes = (_CHANGE if shot.name else _UPHEAVAL).finditer(own)
    for change in (*changes, *_ALTERED.finditer(own)):
        if not mentions(facts.known, change[0]):
            yield f"changes the scene: {change[0]}"


def _of_a_person(sentence: str, own: str, subject: Person, facts: Facts) -> Iterator[str]:
    others = [names(person, aliases=False) for person in facts.people if person is not subject]
    others += [PRONOUNS[pronoun] for pronoun in ("he", "she") if pronoun != subject.pronoun]
    # What a player has done is theirs to say, unless the dice had a say in it too.
    done = facts.said if subject.player and facts.outcome != "failure" and not facts.attack else ""
    doer = rf"\W*(?:he|she|they) {_ADVERB}(\w+)|\W*{_ADVERB}(\w+ing)\b"
    if sentence.startswith(f"{subject.name} "):  # Then a verb with no subject is theirs too.
        doer += rf"|\W*{_ADVERB}(\w+s)(?<!his)(?<!its)\b"
    for clause in _CLAUSE.split(re.sub(names(subject, aliases=False), "they", sentence)):
        other = re.search(rf"\b(?:{'|'.join(others)})\b", clause)
        if other and not _REGARD.search(clause[: other.start()]):
            yield f"strays from {subject.name}: {other[0]}"
        if deed := re.match(doer, clause.strip()):
            verb = next(filter(None, deed.groups()))
            if not (_GESTURE.fullmatch(verb) or mentions(done, verb)):
                yield f"adds a deed: {verb}"
    for change in _CHANGE.finditer(own):
        if not mentions(done, change[0]):
            yield f"adds an event: {change[0]}"
    if subject.status != "up" and (life := _LIFE.search(own)):
        yield f"the fallen act: {life[0]}"
    theirs = " ".join((subject.look, *subject.has, _BODY, done))
    here = (person for person in facts.people if person.status != "gone")
    borrowed = [thing.split()[-1] for person in here for thing in person.has if thing.strip()]
    for thing in (*borrowed, *(weapon[0] for weapon in WEAPON.finditer(own))):
        if mentions(own, thing) and not mentions(theirs, thing):
            yield f"gives {subject.name} what is not theirs: {thing}"
    if subject.player:
        yield from _taken(sentence, subject, facts)


def _taken(sentence: str, player: Person, facts: Facts) -> Iterator[str]:
    """A player who is shown with a thing would think that they had it."""
    owned = " ".join((player.look, *player.has, _BODY))
    others = " ".join((*facts.things, *(p.look for p in facts.people if p is not player)))
    for clause in _CLAUSE.split(sentence):
        lying_here = [thing.split()[-1] for thing in facts.things] if _HOLDS.search(clause) else []
        called_theirs = re.findall(rf"\b(?:his|her|their) (\w+)\b(?! (?:{_BODY}))", clause)
        for thing in (*lying_here, *(word for word in called_theirs if mentions(others, word))):
            if mentions(sentence, thing) and not mentions(owned, thing):
                yield f"gives {player.name} what is not theirs: {thing}"
