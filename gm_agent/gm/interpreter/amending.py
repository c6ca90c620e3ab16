"""Reads a correction, such as "no wait, I meant Sen", together with the line that it corrects."""

import re
from collections.abc import Sequence

from gm_agent.base.phrases import each_sentence
from gm_agent.base.text import words
from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import mentions, naming
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.mentions import Mention
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.step import Step, deeds
from gm_agent.gm.interpreter.verbs import NO_DEED, VERB
from gm_agent.tools import options
from gm_agent.tools.state import Option
from gm_agent.tools.tool import Call

_STOP = r"(?:(?:no+|hey|wait|sorry|oops|whoops|actually|hang on|hold on|u[hm]+|ugh|gm)\W+)"
_MEANT = r"(?:i (?:meant|mean)(?: to)?|i did ?n[o']?t (?:mean|want|say)(?: to)?)\b"
_WAS = r"(?:i (?:was(?:n'?t)?|said|wanted(?: to)?|only)|that was|not)\b"
_OPENING = re.compile(rf"(?i)\W*?(?:{_STOP}*(?=i meant|i did){_MEANT}|{_STOP}+(?:{_MEANT}|{_WAS}))")
_OUTBURST = re.compile(
    r'(?i)^[^"“\w]*(?:(?!i\b)[\w\']+[^"“\w]+){1,5}?(?<!what )(?<!that )(?=i meant\b)'
)
_A_THING = re.compile(r"(?i)(?:(?:just|only) )?(?:the|an?|one|some|my|his|her)\b")
_PROTEST = re.compile(
    rf'(?i)\W*(?:{_STOP}|what\W)[^"“]*?[.?!] +(i was (?!hop|wonder|think|go)\w+ing\b[^.?!]*)'
)
_DENIED = re.compile(r"(?i)(?:\bnot|n'?t(?= (?:mean|want|say|\w+ing)))\b[^,.;]*")
_UNDO = re.compile(
    r"(?i)(?:^|[.!?,] *|\b(?:can|could) (?:you|we|i) |\bplease )(?:undo|rewind|retcon)"
    r"(?: (?:that|this|(?:my|the) last \w+))?(?:,? (?:please|pls))?\W*$"
)
_PLAIN = 0.3


def asks_to_undo(said: str) -> bool:
    return bool(_UNDO.search(deeds(said)))


def is_correction(said: str) -> bool:
    said = _protested(_straight(said))
    return not said.lstrip().startswith(('"', "“")) and bool(_OPENING.match(said))


def only_cries_out(said: str, calls: Sequence[Call], people: Sequence[Option]) -> bool:
    """ "No, not Tolliver!" corrects nothing, if nothing was aimed at him."""
    cry = re.match(rf"(?i)\W*{_STOP}+not ([^.,!?]+)!", said)
    named = {each.option.id for each in mentions.find(cry[1], people)} if cry else set()
    return bool(named) and named.isdisjoint(call.args.get("target") for call in calls)


def afresh(said: str) -> str:
    """After "I wasn't running!", a new deed such as "I shoot him" is the line that was meant."""
    first, *rest = each_sentence(_straight(said)) or [""]
    deed = VERB.match(rest[-1]) if rest and not re.search(f"(?i){_MEANT}", first) else None
    return rest[-1] if deed and not NO_DEED.fullmatch(deed[1].lower()) else ""


def _protested(said: str) -> str:
    """ "Wait, he's dead? I was shooting the lamp." is "no, I was shooting the lamp"."""
    found = _PROTEST.match(said)
    return f"no, {found[1]}" if found else said


def amended(draft: Draft, before: str, calls: Sequence[Call], opinion: Opinion) -> Step:
    """What was meant. The correction settles what it names, and the first line the rest."""
    table = draft.table
    meant = _DENIED.sub("", _protested(_straight(draft.said)))
    meant = re.sub(rf"(?i)^\W*{_STOP}*(?:{_MEANT}|{_WAS}|i (?:did|was)\W*)?\W*", "", meant)
    scene = table.state.scene
    sights = [*options.things(scene.things), *options.things(scene.exits)]
    known = [*naming.everyone(draft), *sights, *options.carried(table, draft.actor)]
    named = mentions.find(meant, known)
    more = set(words(meant)) - mentions.FILLER - {w for m in named for w in m.phrase.split()}
    is_a_thing = _A_THING.match(meant)
    meant = f"I am {meant}" if re.match(r"\w+ing\b", meant) else f"I {meant}"
    odds = opinion.odds(draft, each_sentence(meant)[0])
    tool = max(odds, key=odds.__getitem__)
    earlier = _corrected(draft, calls, named)
    if not more or is_a_thing or odds[tool] < _PLAIN:
        tool = earlier.tool if earlier else opinion.alone(draft, before).tool
    held = {item.id for item in draft.actor.items}
    target = next((m.option.label for m in named if m.option.id not in held), "")
    using = next((m.option.label for m in named if m.option.id in held), "")
    target = target or (earlier.args.get("target", "") if earlier else "")
    # For talk, the first line still holds the question. Another deed needs its own words.
    same = tool == "talk" or not more or (earlier and earlier.tool == tool)
    again = " ".join(each_sentence(draft.said)[1:])  # They may have put the question afresh.
    said = again if tool == "talk" and is_question(again) else before if same else meant
    return Step(tool, said, target, using, insisted=True)


def _corrected(draft: Draft, calls: Sequence[Call], named: Sequence[Mention]) -> Call | None:
    """The line's last step, though not the walk that ended it, unless a way is what is named."""
    steps = [call for call in calls if call.tool in draft.table.game.tools]
    ways = {way.id for way in draft.table.state.scene.exits}
    if named and ways.isdisjoint(each.option.id for each in named):
        steps = steps[:1] if steps[1:] and steps[-1].tool == "go" != steps[0].tool else steps
    return next(reversed(steps), None)


def _straight(said: str) -> str:
    """With plain apostrophes, and without whatever outburst comes before "I meant"."""
    return _OUTBURST.sub("no, ", said.replace("’", "'"))
