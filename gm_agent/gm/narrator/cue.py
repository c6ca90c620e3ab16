"""The narrator's prompt. Secrets that are not yet out are never in it."""

from gm_agent.base.phrases import clip, each_sentence
from gm_agent.content.rules import Rule
from gm_agent.gm import examples
from gm_agent.gm.narrator.moment import Moment
from gm_agent.gm.notes import gist
from gm_agent.models.model import Message
from gm_agent.tools import events as ev
from gm_agent.tools import statement
from gm_agent.tools.state import Character

_BARE = {
    "success": "The attempt works.",
    "partial": "The attempt works, but only just.",
    "failure": "The attempt fails.",
}
_NOTHING = "It is done, and nothing comes of it."


def messages(
    moment: Moment, main: ev.Resolved, idea: str, *, roomy: bool, sentences: int
) -> list[Message]:
    """`roomy` is for a model that reads quickly, and is not confused by knowing more."""
    state = moment.state
    actor = state.characters[main.actor]
    involved = {main.target, *(e.actor for e in moment.parts[1] if isinstance(e, ev.Resolved))}
    others = [who for who in state.present if who is not actor and (roomy or who.id in involved)]
    things = moment.adventure.place(state.scene.id).things
    thing = things.get(main.target or "")
    cue = {
        "Tone": moment.tone,
        "Never mention": ", ".join(moment.avoid) if roomy else "",
        "Story so far": clip(moment.summary, 1200) if roomy else "",
        "Earlier": " ".join(moment.remembered),
        "Rule": " ".join(clip(rule.text, 500) if roomy else _named(rule) for rule in moment.rules),
        "Place": f"{state.scene.title}. {state.scene.text if roomy else ''}".strip(),
        "Who": " ".join(_described(who, 400 if roomy else 110) for who in others[:10]),
        "What": f"{thing.name}: {clip(thing.text, 100)}" if thing else "",
        "Last turns": "\n".join(moment.recent) if roomy else "",
        "Length": f"{sentences} sentences" if sentences > 2 else "",
        "Hero": f"{actor.name} ({actor.pronoun})",
        "Idea": clip(idea, 400) or main.move.replace("_", " "),
        f"Result ({main.result})": _result(moment) or _NOTHING,
    }
    return [*examples.prefix("narrator"), ("user", examples.card(cue))]


def of_a_small_deed(moment: Moment, main: ev.Resolved, idea: str) -> list[Message]:
    scene, actor = moment.state.scene, moment.state.characters[main.actor]
    cue = {
        "Tone": moment.tone,
        "Earlier": " ".join(moment.remembered),
        "Place": f"{scene.title}. {' '.join(each_sentence(scene.text)[:2])}",
        "Hero": f"{actor.name} ({actor.pronoun})",
        "Deed": clip(idea, 400),
    }
    return [*examples.prefix("deed"), ("user", examples.card(cue))]


def _named(rule: Rule) -> str:
    """Shown a rule's dice, a small model narrates the dice."""
    return gist(rule) if rule.origin == "house" else rule.title


def _result(moment: Moment) -> str:
    """With who is hurt, which the sheet's changes would say in numbers."""
    struck = dict.fromkeys(e.who for e in moment.events if isinstance(e, ev.Damaged) and e.amount)
    standing = [
        who for who in map(moment.state.characters.__getitem__, struck) if who.status == "up"
    ]
    hurt = [f"{who.name} is hurt, and still standing." for who in standing]
    main = moment.main
    told = [e for e in moment.parts[1] if isinstance(e, ev.Resolved | ev.StatusSet)]
    # "Her speed is equal to it" would be told as a story about speed.
    bare = main and main.text and not main.attack and not moment.sways
    if main and bare:
        return " ".join((_BARE[main.result], *hurt))
    return " ".join((statement.story(told), *hurt)).strip()


def _described(who: Character, size: int) -> str:
    return f"{who.name} ({who.pronoun}): {clip(who.description.removeprefix(f'{who.name} '), size)}"
