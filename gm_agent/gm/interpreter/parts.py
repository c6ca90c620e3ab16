"""Makes steps of a line's parts: a gesture joins its neighbour, and table talk is left out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from gm_agent.gm.asking import is_question
from gm_agent.gm.interpreter import acts, gifts, guarded, mentions
from gm_agent.gm.interpreter.acts import ASIDE, BLOWS, GESTURE, REMARK, SPOKEN, SWAYS
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_rolled
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.step import MAX_STEPS, QUESTIONS, SPEECH, Odds, Step, bare, deeds
from gm_agent.tools import options
from gm_agent.tools.game import Game

_A_STEP = 0.3
"""Beside a surer part, one that is read less surely than this is a gesture."""
_PLAINLY = 0.6
_FLOURISHES = ("equip", "unequip", "wait", "defend")
"""These are more often only mentioned, so they have to be read plainly."""
_MISSED = ("take", "give", "go", "feat", "meddle", "heal", "equip", "learn", *BLOWS)
"""Left out, these would be missed, so the player is told."""
_MOVES = ("go", "sneak", "flee")
_TURNS_AWAY = re.compile(r"(?i)\b(?:(?:up|over|turn|round) to|then (?:i )?(?:ask|tell))\b")
_A_TAIL = re.compile(r"(?i)^(?:with|to|at) [^,]+, (?=then )")
_A_QUIP = 3
"""Words, at most."""
_A_MENACE = 0.2
_STILL_TALKING = 0.08
_OF_IT = re.compile(r"(?i)^\W*what(?:'?s|(?: \w+)? does) it(?: \w+)? say\b")
_ENTERS = re.compile(
    r"(?i)\b(?:step|walk|go|head|burst|march|stride|run|slip)s? "
    r"(?:into\b|(?P<in>in(?:side)?\b(?! (?!with\b|and\b|\w+ly\b)\w)))"
)
_SEEKS = re.compile(r"(?i)\b(?:look|search)\w* for an? ")
_HAILS = re.compile(
    r"(?i)\b(?:(?:flag|wave) (?:down|over)|stop|tap|hail|collar) (?:an?|some|one)\b"
)
_A_PURPOSE = re.compile(r"(?i)(?:so (?!i\b|we\b|wh|how)|to (?:get|make|see)\b)")
_A_CONDITION = re.compile(r"(?i)(?:(?:and|but) )?if (?!.*\b(?:you|u)\b)[^,.?!]*,?")
_INVITES = re.compile(r"(?i)\b(?:com(?:e|ing) (?:along|with)|join (?:me|us))\b")
_PROFFERS = re.compile(r"(?i)\b(?:hold|held|offer|dangl|wave|flash)")
_AIMS = re.compile(r"(?i)(?<!point)(?<!points) at ")
"""To point at something, with nothing in the hand, is only to point."""
_NO_BLUFF = re.compile(r"(?i)(?:\bnot?|n['’]?t) (?:a )?(?:bluff|lie\b|lying|joking|kidding)")
_FLOOR = 1e-9


@dataclass(frozen=True)
class Part:
    words: str
    act: str
    odds: Odds
    """Of each act."""

    @classmethod
    def surely(cls, words: str, act: str) -> "Part":
        return cls(words, act, {act: 1.0})

    @property
    def likelihood(self) -> float:
        """That it is this act, or one much like it."""
        return max(sum(self.odds.get(act, 0) for act in acts.family(self.act)), _FLOOR)

    def tools(self, game: Game) -> Odds:
        """The odds of each tool."""
        tools, odds = acts.tools(game), dict.fromkeys(acts.phrasings(game), 0.0)
        for act, p in self.odds.items():
            odds[tools.get(act, "pause")] += p
        return odds


def steps(draft: Draft, parts: Sequence[Part], proposed: Sequence[Step]) -> list[Step]:
    """`proposed` are a model's steps, which bring the names of their targets."""
    game, made, waiting = draft.table.game, list[Step](), list(proposed)
    parts = [each for part in parts for each in _with_its_entrance(draft, _trusted(draft, part))]
    parts = [Part.surely(part.words, "talk") if _is_a_quip(part, parts) else part for part in parts]
    parts = [parts[0], *(_without_a_tail(part) for part in parts[1:])]
    parts = [parts[0], *(_following(before, part) for before, part in pairwise(parts))]
    parts = [part for part in parts[:-1] if not _A_CONDITION.fullmatch(part.words)] + parts[-1:]
    parts = _joined(game, _in_earnest(draft, parts))
    if draft.listener and parts[1:] and parts[-1].act == GESTURE and parts[-2].act in SPOKEN:
        del parts[-1]  # A wink at a friend does not make the speech theirs.
    for part, manner in _with_gestures(parts):
        odds = part.tools(game)
        tool = acts.tools(game).get(part.act, "pause")
        same = next((step for step in waiting if step.tool == tool), None)
        named = same or (waiting[0] if waiting and len(parts) == 1 else Step(""))
        waiting = [step for step in waiting if step is not same]
        step = Step(tool, bare(part.words), named.target, named.using, odds=odds)
        made.append(replace(step, act=part.act, manner=manner, overruled=same is None))
    made = [replace(s, act=REMARK) if _is_a_remark(game, s, made) else s for s in made]
    done = [step for step in made if step.tool not in QUESTIONS and step.act != REMARK]
    over = sorted(done, key=lambda step: step.tool == "pause")[MAX_STEPS:]
    draft.skipped += [step.words for step in over]
    return [step for step in made if step not in over]


def _is_a_remark(game: Game, step: Step, line: Sequence[Step]) -> bool:
    """Beside a roll or before leaving, words that ask nothing are a quip or a goodbye."""
    if step.act != "talk" or is_question(step.words) or has_verb(step.words, "asking"):
        return False
    if _INVITES.search(step.words):
        return False
    leaves = any(each.tool == "go" for each in line[line.index(step) :])
    return leaves or any(is_rolled(game.tools.get(s.tool)) or s.act == "heal" for s in line)


def _without_a_tail(part: Part) -> Part:
    """In "I sing with Dobbs, then put it down", he belongs to the part before."""
    return replace(part, words=_A_TAIL.sub("", part.words))


def _is_a_quip(part: Part, line: Sequence[Part]) -> bool:
    """A word or two beside a plain blow is no attempt to talk anyone round."""
    blows = [each for each in line if each.act in BLOWS and each.likelihood > _PLAINLY]
    is_short = len(part.words.split()) <= _A_QUIP and bool(SPEECH.search(part.words))
    is_struck = any(not has_verb(each.words, "brandishing") for each in blows)
    return part.act in SPOKEN and is_short and is_struck


def _trusted(draft: Draft, part: Part) -> Part:
    """To be called a liar for telling the truth is far worse than to have to lie more plainly."""
    is_plain = part.odds.get("lie", 0) > _PLAINLY or has_verb(part.words, "lying")
    if part.act != "lie" or (is_plain and not _NO_BLUFF.search(deeds(draft.said))):
        return part
    act = max(("talk", "threat", "offer", "plea"), key=lambda act: part.odds.get(act, 0))
    return Part(part.words, act, part.odds | {act: part.odds[act] + part.odds["lie"], "lie": 0})


def _in_earnest(draft: Draft, parts: Sequence[Part]) -> list[Part]:
    """A part that is doubtful, or only leads up to a roll, becomes a gesture."""
    game = draft.table.game
    tools = acts.tools(game)
    meant = [part for part in parts if part.act in tools]
    if not meant:
        return [replace(parts[-1], words=" ".join(part.words for part in parts), act="act")]
    surety = [_surety(part) if part in meant else 0 for part in parts]
    found, is_busy = list(parts), any(part.act not in (*_FLOURISHES, "drop") for part in meant)
    for n, (part, then) in enumerate(zip_longest(parts, parts[1:])):
        least = _PLAINLY if part.act in _FLOURISHES and is_busy else _A_STEP
        is_doubtful = surety[n] < least and len(meant) > 1 and surety[n] < max(surety)
        leads_up = then and _leads_up(game, part, then) and not _name_others(draft, part, then)
        own = Step("", part.words, act=part.act)
        matters = gifts.as_awaited(draft, own)
        if is_doubtful and not leads_up and guarded.is_reached_for(draft, part.words):
            found[n] = Part.surely(part.words, "take")
            continue
        if part in meant and (is_doubtful or leads_up) and not matters:
            found[n] = replace(part, act=GESTURE)
        is_missed = part.act in _MISSED and not has_verb(part.words, "addressing")
        if is_doubtful and not leads_up and is_missed and surety[n] > _A_STEP / 2:
            draft.skipped.append(bare(part.words))
    return found if any(part.act in tools for part in found) else list(parts)


def _surety(part: Part) -> float:
    """That it is a step at all. One who may be walking, sneaking or running is surely moving."""
    moving = sum(part.odds.get(act, 0) for act in _MOVES) if part.act in _MOVES else 0
    return max(part.likelihood, moving)


def _with_its_entrance(draft: Draft, part: Part) -> list[Part]:
    """Whoever bursts into the hall and shouts is in the hall when they do."""
    if part.act not in (GESTURE, *SPOKEN) or draft.guessing:
        return [part]
    lead = SPEECH.split(part.words)[0] if part.act == GESTURE or SPEECH.search(part.words) else ""
    ways = mentions.find(lead, options.things(draft.table.state.scene.exits))
    enters = _ENTERS.search(lead)
    if not enters or not (any(m.is_bound_for and m.strength > 1 for m in ways) or enters["in"]):
        return [part]
    going = Part.surely(re.split(r",| and ", lead)[0], "go")
    rest = part.words.removeprefix(going.words).lstrip(", ")
    return [going, *([replace(part, words=rest)] if bare(rest) else [])]


def _following(before: Part, part: Part) -> Part:
    """What a part is, given the one before it."""
    if _A_PURPOSE.match(part.words) and part.act not in SPOKEN:
        return replace(part, act=GESTURE)
    if before.act == "talk" and part.act == "scene" and part.odds["talk"] > _STILL_TALKING:
        return replace(part, act="talk")
    if before.act == "look" and part.act in ("talk", "scene") and _OF_IT.search(part.words):
        return replace(part, act=ASIDE)  # The look answers it.
    if before.act == "go" and part.act in ("look", "search", "scene") and _SEEKS.search(part.words):
        return replace(part, act="go")
    # A weapon that comes with words is as often shown as used, and a shot cannot be unfired.
    menace = before.odds.get("threat", 0) + part.odds.get("threat", 0)
    is_aimed = has_verb(before.words, "brandishing") and bool(_AIMS.search(before.words))
    is_shown = menace > _A_MENACE if before.act in BLOWS else is_aimed
    if is_shown and part.act == "talk" and "threat" in part.odds:
        return Part.surely(part.words, "threat")
    return part


def _leads_up(game: Game, part: Part, then: Part) -> bool:
    """To creep up and strike is one roll, and so is to take aim and make a threat."""
    if then.act in SPOKEN and _HAILS.search(part.words):
        return part.act not in SPOKEN
    if not is_rolled(game.tools.get(acts.tools(game).get(then.act, ""))):
        return False
    if part.act in (*_FLOURISHES, "act", "show"):
        return True
    if part.act == "give" and then.act in SWAYS:  # What is held out is kept until the deal.
        return bool(_PROFFERS.search(part.words))
    before = (*BLOWS, "feat") if then.act in SWAYS else ("feat", "sneak")
    return then.act in (*SWAYS, *BLOWS) and part.act in before and not is_apart(then.words)


def _name_others(draft: Draft, part: Part, then: Part) -> bool:
    """A blow at one foe and a threat to another are two steps."""
    foes = [options.person(who) for who in draft.table.state.standing("foe")]
    first, second = ({m.option.id for m in mentions.find(p.words, foes)} for p in (part, then))
    return part.act in BLOWS and bool(first and second) and first.isdisjoint(second)


def is_apart(said: str) -> bool:
    return said.lower().startswith(("then", "and then"))


def _joined(game: Game, parts: Sequence[Part]) -> list[Part]:
    """One speech, roll or journey is one step, however the player has broken it up."""
    tools, found = acts.tools(game), list[Part]()
    for part in (part for part in parts if part.act != ASIDE):
        at = max((n for n, each in enumerate(found) if each.act != GESTURE), default=None)
        if at is None or part.act == GESTURE:
            found.append(part)
            continue
        last, tool = found[at], tools[part.act]
        one_roll = tools[last.act] == tool and is_rolled(game.tools.get(tool))
        one_roll = (one_roll and not is_apart(part.words)) or last.act == part.act == "heal"
        one_journey = last.act == part.act == "go" and not is_apart(part.words)
        between = deeds(" ".join(each.words for each in (*found[at + 1 :], part)))
        one_speech = last.act in SPOKEN and part.act in SPOKEN and not _TURNS_AWAY.search(between)
        if one_roll or one_journey or one_speech or last.act == part.act == "act":
            main = max(last, part, key=lambda each: (each.act in SWAYS, each.likelihood))
            words = " ".join(each.words for each in (*found[at:], part))
            found[at:] = [replace(main, words=words)]
        else:
            found.append(part)
    return found


def _with_gestures(parts: Sequence[Part]) -> list[tuple[Part, str]]:
    """Each step's part, with the gestures that lead up to it or end the line."""
    found, gestures = list[tuple[Part, str]](), ""
    for part in parts:
        if part.act == GESTURE:
            gestures = f"{gestures} {part.words}".strip()
        else:
            found.append((part, gestures))
            gestures = ""
    *rest, (last, before) = found
    return [*rest, (last, f"{before} {gestures}".strip())]
