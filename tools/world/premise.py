"""An open adventure from one line of text. The premise is only ever shown, never parsed."""

import hashlib
import unicodedata

from gm_agent.tools.adventure import Adventure
from gm_agent.tools.game import Game
from gm_agent.tools.refusal import Refused

MAX_PREMISE = 300
_TITLE_WORDS = 8

_CASTS = (
    ("Marrow", "Skell", "Odile", "Corvin"),
    ("Tamsin", "Grull", "Ferro", "Vashti"),
    ("Ibbet", "Roake", "Sunniva", "Malachar"),
    ("Pell", "Dagan", "Yevane", "Thessaly"),
)


def from_premise(game: Game, premise: str) -> Adventure:
    """Four scenes that fit any story: a lead, a trail, a threshold and a reckoning.

    The same premise always gives the same adventure, so a saved game needs only the premise.
    """
    premise = " ".join(unicodedata.normalize("NFC", premise).split())
    if not premise or not premise.isprintable():
        raise Refused("A premise is one line of text, such as: A bell has been stolen.")
    if len(premise) > MAX_PREMISE:
        raise Refused(f"A premise may be at most {MAX_PREMISE} characters long.")
    cast = _CASTS[hashlib.sha256(premise.encode()).digest()[0] % len(_CASTS)]
    words = premise.rstrip(".").split()
    return Adventure.model_validate(
        {
            "id": "premise",
            "title": " ".join(words[:_TITLE_WORDS]) + "…" * (len(words) > _TITLE_WORDS),
            "summary": premise,
            "opening": premise,
            "start": "start",
            "people": _people(game.templates[0], *cast),
            "scenes": _scenes(*cast),
            "snags": [{"text": text} for text in _SNAGS],
            "clocks": {"time": {"title": "Time runs out", "steps": _CLOCK}},
            "endings": _endings(cast[-1]),
        }
    )


def _people(template: str, witness: str, thug: str, deserter: str, rival: str) -> dict[str, object]:
    return {
        "witness": {
            "name": witness,
            "template": template,
            "aliases": ["witness", "local", "stranger"],
            "description": f"{witness} saw how it began, and keeps glancing at the way out.",
            "want": "to see it put right, by somebody else",
            "voice": "quick and low",
            "stays": True,
            "lines": [
                {"says": f"It's all true, and {rival} is behind it.", "about": ["who", "happen"]},
                {"says": "They left a trail. Go while it's fresh.", "about": ["where", "way"]},
                {"says": f"{thug} is paid to stand there. Not paid much.", "about": [thug]},
            ],
        },
        "thug": {
            "name": thug,
            "template": template,
            "side": "foe",
            "aliases": ["thug", "guard", "enemy"],
            "description": f"{thug} was left behind to discourage questions.",
            "want": "to be paid",
            "voice": "blunt",
            "lines": [{"says": "Nothing happened here. Turn round."}],
        },
        "deserter": {
            "name": deserter,
            "template": template,
            "aliases": ["deserter", "traveller", "stranger"],
            "description": f"{deserter} is muddy to the knees, with a badge torn off one sleeve.",
            "want": "a way out, and a clean name",
            "voice": "wary, and bitterly funny",
            "lines": [
                {"says": f"I worked for {rival} until this morning. What's it worth to you?"},
                {"says": "There's a way in that nobody watches.", "needs": ["secret:deserter"]},
            ],
            "secret": {
                "text": f"{rival} acts only to pay off a debt, and would welcome a way out.",
                "words": ["debt"],
            },
        },
        "rival": {
            "name": rival,
            "template": template,
            "side": "foe",
            "aliases": ["rival", "leader", "boss", "villain"],
            "description": f"{rival} has not slept since this began, and will not stop now.",
            "want": "to finish what was started",
            "voice": "calm and reasonable",
            "stays": True,
            "lines": [
                {"says": "You have come a long way to be too late."},
                {"says": "Do you think that I wanted this?", "about": ["why", "debt"]},
            ],
        },
    }


def _scenes(witness: str, thug: str, deserter: str, rival: str) -> dict[str, object]:
    onward = ["on", "onward", "ahead", "forward", "follow"]
    return {
        "start": {
            "title": "Where It Begins",
            "text": f"This is where it starts. {witness} saw everything, and wants to talk. {thug} "
            "is here to see that nobody does, and stands across a fresh trail. Something strange "
            "has been dropped on the ground.",
            "details": ["a crowd keeping its distance", "scuffed ground", "a door left swinging"],
            "people": ["thug", "witness"],
            "things": {
                "token": {
                    "name": "the strange token",
                    "aliases": ["token", "something strange", "object"],
                    "text": f"It is warm, it hums, and it bears the mark of {rival}.",
                    "portable": True,
                }
            },
            "exits": [{"to": "trail", "name": "the trail", "aliases": onward}],
            "beats": [
                {"cleared": True, "text": "The trail lies open.", "clue": f"{rival} is behind it."}
            ],
            "hints": [{"text": f"Ask {witness} what happened."}],
        },
        "trail": {
            "title": "The Trail",
            "text": f"The trail runs through places that honest people avoid. {deserter} sits by "
            "the remains of a camp, and plainly knows something. Ahead stands a stronghold.",
            "details": ["ashes, still warm", "deep tracks", "failing light", "a rising wind"],
            "people": ["deserter"],
            "things": {"camp": {"name": "the camp", "text": "It was left in a hurry."}},
            "exits": [
                {"to": "threshold", "name": "the stronghold", "aliases": onward},
                {"to": "start", "name": "the start of the trail"},
            ],
            "beats": [{"moves": ["roll"], "reveals": "deserter"}],
            "hints": [{"text": f"Get the truth out of {deserter}.", "unless": ["secret:deserter"]}],
        },
        "threshold": {
            "title": "The Threshold",
            "text": f"{rival}'s stronghold has one gate, barred from within, and a high wall. "
            "Getting in will take wit, strength or nerve.",
            "details": ["a light in one high window", "cold, wet walls", "footsteps overhead"],
            "things": {
                "gate": {"name": "the gate", "text": "The bar is strong. The hinges are not."},
                "wall": {"name": "the wall", "text": "It could be climbed, by the brave."},
            },
            "exits": [
                {
                    "to": "heart",
                    "name": "the way in",
                    "aliases": [*onward, "inside", "gate"],
                    "needs": ["way-in"],
                    "blocked": "The gate is barred. Climb, force or scheme a way in.",
                },
                {"to": "trail", "name": "the trail"},
            ],
            "beats": [
                {"moves": ["roll"], "text": "The way in is open.", "sets": ["way-in"]},
                {
                    "needs": ["secret:deserter"],
                    "text": f"There is an unwatched door, just where {deserter}'s tracks began.",
                    "sets": ["way-in"],
                },
            ],
            "troubles": [{"text": "Something heavy drops from the wall on {actor}.", "harm": 1}],
            "hints": [{"text": "Climb the wall, or force the gate.", "unless": ["way-in"]}],
        },
        "heart": {
            "title": "The Heart of It",
            "text": f"Everything has led here. {rival} stands over work that is all but finished, "
            "and turns round. It can be ended by force, by words, or by wrecking the work itself.",
            "details": ["long shadows", "air that tastes of metal", "a tremor in the floor"],
            "people": ["rival"],
            "safe": True,
            "things": {"work": {"name": "the work", "text": "One bold stroke would undo it."}},
            "exits": [{"to": "threshold", "name": "the way out"}],
            "beats": [
                {"fallen": ["rival"], "ending": "force"},
                {"cleared": True, "ending": "words"},
                {"moves": ["roll"], "at": ["rival"], "ending": "words"},
                {"moves": ["roll"], "ending": "wits"},
            ],
            "hints": [{"text": f"Fight {rival}, or talk them down."}, {"text": "Wreck the work."}],
        },
    }


def _endings(rival: str) -> dict[str, object]:
    return {
        "force": {"title": "By Force", "text": f"{rival} is beaten, and it is over at last."},
        "words": {"title": "By Words", "text": f"{rival} stands aside, and lets it be put right."},
        "wits": {"title": "By Wits", "text": f"The work comes apart, and {rival}'s hopes with it."},
        "late": {
            "title": "Too Late",
            "text": f"{rival} has won. What comes next is another story.",
        },
    }


_SNAGS = (
    "{actor} is seen, by someone who hurries off to tell.",
    "A strap breaks, and {actor} must go on with one hand full.",
)
_CLOCK = (
    {"text": "A signal goes up in the distance. The other side knows that it is hunted."},
    {"text": "The rumours grow worse. People have begun to bar their doors."},
    {"text": "Those who can are leaving. The other side is ahead, and gaining."},
    {"text": "A dull light grows on the horizon. The work is more than half done."},
    {"text": "Everything goes very still. There is time for one more try."},
    {"text": "The moment passes.", "ending": "late"},
)
