"""Finds what a sentence brings in that a blow does not have.

No list could name every bystander and place, so this lists what a blow does have: two bodies, what
they wear, the weapon and the noise. Any other word must have the form of a participle or an adverb.
"""

import re
from collections.abc import Iterable

from gm_agent.logs.vocabulary import word_set

_THINGS = word_set(
    """arm armpit back backside belly body bone brow calf cheek cheekbone chest chin collarbone ear
    elbow face flank foot feet forearm forehead gut hair hand head heel hip jaw knee kneecap knuckle
    leg lip midriff midsection mouth muscle muzzle neck nose rib ribcage shin shoulder side sinew
    skin snout stomach abdomen teeth tooth temple thigh toe torso waist wrist ankle bicep finger
    flesh hide fur scale armor armour belt boot buckle button cloak cloth clothes coat collar fabric
    helm helmet jacket leather link mail metal plate pocket rivet seam shirt sleeve strap tunic
    lining stitch air blood breath wind sweat spit spark smoke dust heat frost pain blow hit strike
    swing impact force weight might strength balance bruise cut dent gash hole line mark scar streak
    trail welt wound burn spray crack crunch clang grunt gasp howl hiss yelp wheeze noise ring smack
    snap sound thud thump thwack whack crash step pace stride inch limp groan cry scream moan
    splinter shard chip chunk piece bit fragment shaft feather tear rip slice slash groove furrow
    crater lump suit vest hat tie cuff lapel trouser pants glove gauntlet breastplate chainmail
    tendon joint nerve spine lung shock ache sting jolt tremor shudder burst shower gush spurt
    trickle drop"""
)
_DETERMINERS = word_set("a an the his her their its my your some every")
_JOINTS = word_set(
    """and of to in into on onto with from at by for through across against along around over under
    off out up down open apart aside away backward backwards sideways forward loose clean above
    below behind between beneath just that it him them me you i all right"""
)
_QUALITIES = word_set(
    """left upper lower bare broad deep hard heavy long thin thick wide soft sharp dull loud wet red
    dark bright hot cold fresh raw good full great solid square swift quick flat torn broken bloody
    nice new old small little big huge black purple crimson silver brittle tough tender numb
    breathless nasty ugly mighty meaty hollow neat fine whole"""
)
_STUFF = word_set(
    """bone flesh hide fur hair muscle sinew skin tendon armor armour cloth clothes fabric leather
    mail chainmail metal plate lining pants teeth feet air blood breath wind sweat spit smoke dust
    heat frost pain force impact weight might strength balance shock noise spray back"""
)
"""The things that need no article."""
_CLOTHES = word_set(
    """belt boot buckle button cloak cloth clothes coat collar fabric jacket pocket seam shirt
    sleeve strap tunic lining stitch suit vest hat tie cuff lapel trouser pants glove hair"""
)
_WOUNDS = word_set("blood bloody bleeding bone flesh skin muscle rib gash wound bruise")
_BY_FORM = re.compile(r"\w{3,}(?:ing|ed|ly|ful|ous)")


def first(text: str, fighters: Iterable[str], gear: Iterable[str]) -> str | None:
    """The first word that names something else, if any does."""
    people = {name.lower().split()[-1] for name in fighters}
    things = _THINGS | people | set(gear)
    wanting, last = False, ""  # Whether a determiner waits for its noun, as in "the building".

    words: list[str] = re.findall(r"\w+(?:['’]s)?|[^\w\s-]", text.lower())
    for index, word in enumerate(words):
        bare = re.sub(r"['’]s$", "", word)
        is_verb = last in (*people, "i", "you") and index <= 2 and text[:1].isupper()
        if word in _DETERMINERS or (bare != word and bare in things):
            wanting = word != "her"
        elif {word, word.removesuffix("s"), word.removesuffix("es")} & things:
            wanting = False
        elif word in _QUALITIES or _BY_FORM.fullmatch(word) or is_verb:
            pass
        elif word not in _JOINTS and word not in ",.!":
            return word
        elif wanting and word not in ("right", "open", "clean", ","):
            return last
        last = word
    return None


def lacks_article(clause: str) -> bool:
    """As in "shattering rib"."""
    for part in re.split(r",| and ", clause.lower()):
        words = [w for w in re.findall(r"[\w'’]+", part) if w not in _QUALITIES | _JOINTS]
        if len(words) == 2 and words[0].endswith("ing") and words[1] in _THINGS - _STUFF:
            return True
    return False


def is_cosmetic(clause: str) -> bool:
    """Whether it tells of clothes, and of no wound."""
    words = {form for w in re.findall(r"\w+", clause.lower()) for form in (w, w.removesuffix("s"))}
    return bool(words & _CLOTHES) and not words & _WOUNDS
