"""True sentences from events, with no model: every passage's facts, and all of a plain one."""

import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.drama import Twist
from gm_agent.logs.events import LANDED, MISSED, YOU, Event
from gm_agent.logs.scoreboard import scoreboard
from gm_agent.logs.styles import Moment, Style
from gm_agent.logs.vocabulary import ARMS, FIGHTERS, head
from gm_agent.tools.names import listed

_SLOT = re.compile(r"\{(\w)\}|<(\w+)>")
_NOT_A_WEAPON = re.compile(
    r"(?:(?:melee|ranged|basic|weapon) )?(?:attack|atk|hit|damage|melee|ranged)s?", re.I
)
_OPENERS = ("reply", "at_last", "again")
_TOLD_SINGLY = 3
_PAIRS = 3


@dataclass(frozen=True)
class Mention:
    subject: str
    object: str
    be: str = "is"

    def verb(self, verb: str) -> str:
        if verb == "be":
            return self.be
        if self.be != "is":
            return verb
        if verb == "have":
            return "has"
        if verb.endswith(("s", "ch", "sh", "o")):
            return f"{verb}es"
        return f"{verb[:-1]}ies" if re.search(r"[^aeiou]y$", verb) else f"{verb}s"


FIRST, SECOND = Mention("I", "me", "am"), Mention("you", "you", "are")
_SOMEONE = Mention("someone", "someone")


@dataclass(frozen=True)
class Lead:
    """The key sentence of a passage, before names are put in."""

    phrase: str
    event: Event


class Prose:
    """`pov` is told as "I"."""

    def __init__(self, style: Style, pov: str | None = None, seed: int = 0) -> None:
        self.style = style
        self.pov = pov
        self._random = random.Random(seed)
        self._decks: dict[str, list[str]] = {}
        self._wields: dict[str | None, str | None] = {}

    def pick(self, key: str) -> str:
        """No phrase comes again until the others have had a turn."""
        if not self._decks.get(key):
            choices = self.style.phrases.get(key, [""])
            self._decks[key] = self._random.sample(choices, len(choices))
        return self._decks[key].pop()

    def person(self, name: str | None) -> Mention:
        if name is None:
            return _SOMEONE
        if name in (self.pov, YOU):
            return FIRST if name == self.pov else SECOND
        name = f"the {name}" if name in FIGHTERS else name
        return Mention(name, name)

    def lead(self, step: Step, twist: Twist | None = None, *, brief: bool = False) -> Lead:
        """A `brief` one leaves its damage to the scoreboard, unless the style is plain."""
        event = step[0]
        phrase = self._phrase(event)
        if brief and self.style.brief and not twist and event.count == len(step) == 1:
            phrase = phrase.replace("{d}", "")
        if "{w}" in phrase and event.weapon and event.target:
            if self._wields.get(event.actor) == event.weapon and (brief or len(step) == 1):
                phrase = phrase.replace("{w}", "")
            self._wields[event.actor] = event.weapon
        if twist in _OPENERS:
            phrase = f"{self.pick(twist)} {phrase}"
        elif twist and len(step) == 1:
            phrase += f", {self.pick(twist)}"
        for after in step[1:]:
            then = self._phrase(after)
            same = phrase.startswith("{T} ") and then.startswith("{T} ")
            phrase += f" and {then.removeprefix('{T} ')}" if same else f", and {then}"
        return Lead(phrase, event)

    def _phrase(self, event: Event) -> str:
        if event.kind == "attack":
            if event.count > 1 and event.outcome:
                what = {"critical": "critically <hit>", "hit": "<hit>"}.get(event.outcome, "<miss>")
                each = f" for {event.amount} damage each time" if event.amount else ""
                return f"{{A}} {what}{' {t}' * bool(event.target)} {times(event.count)}{{w}}{each}"
            if not event.target:
                return self.pick(f"blind_{event.outcome or 'attack'}") + _dice(event)
            arm = f"{event.outcome}_{ARMS.get(head(event.weapon, ARMS) or '')}"
            fitted = arm in self.style.phrases and self._random.random() < 0.6
            return self.pick(arm if fitted else event.outcome or "attack") + _dice(event)
        if event.kind == "damage" and event.amount is None:
            return f"{{A}} <roll> {event.rolled} for damage{{w}}"
        if event.kind == "damage":
            return self.pick("deals" if event.actor and event.actor != event.target else "damage")
        if event.kind == "heal":
            return self.pick("heal" if event.actor and event.actor != event.target else "recover")
        return self.pick("dead" if event.dead else event.kind)

    def say(
        self, lead: Lead, cast: Mapping[str, Mention] | None = None, *, start: bool = True
    ) -> str:
        """A lead as a sentence with no full stop. With `cast`, it has none of the log's text."""
        event = lead.event
        weapon = event.weapon if cast is None else head(event.weapon, ARMS)
        amount = (event.amount or 0) * event.count
        points = f"{amount} hit point{'s' * (amount != 1)}"
        actor, target = (
            (cast or {}).get(name or "") or self.person(name)
            for name in (event.actor, event.target)
        )
        return _fill(
            lead.phrase,
            actor,
            target,
            start=start,
            w=_with(weapon),
            d=f" for {amount} damage" if amount else "",
            h=f" for {points}" if amount else "",
            p=points if amount else "some health",
            n=str(amount),
            l="a single hit point" if event.hp == 1 else f"{event.hp} hit points",
        )

    def before(self, beat: Beat) -> list[str]:
        """What leads up to the key moment."""
        sentences = [self.pick("opening")] if beat.kind == "opening" else []
        if beat.sides and sum(map(len, beat.sides)) <= 6:
            groups = sorted(map(self._group, beat.sides), key=lambda g: not _is_ours(g))
            sentences.append(_fill(self.pick("sides"), *groups))
        if len(beat.before) > _TOLD_SINGLY or beat.kind == "recap":
            sentences += self._tally(beat)
        else:
            sentences += self._run(beat)
        if beat.kind == "turning point":
            sentences.append(self.pick("turn"))
        return sentences

    def _run(self, beat: Beat) -> list[str]:
        """A few steps, two to a sentence where they are short."""
        sentences: list[str] = []
        room: Step | None = None
        for step in beat.before:
            twist = beat.twists.get(step[0].id)
            lead = self.lead(step, twist, brief=True)
            short = " and " not in lead.phrase and "," not in lead.phrase
            if room and step[0].actor == room[0].actor and lead.phrase.startswith("{A} <"):
                rest = self.say(replace(lead, phrase=lead.phrase[4:]))
                sentences[-1], room = f"{sentences[-1][:-1]}, then {rest}.", None
            elif room and twist not in _OPENERS:
                joint = self.pick("then") if short else ";"
                sentences[-1] = f"{sentences[-1][:-1]}{joint} {self.say(lead, start=False)}."
                room = None
            else:
                sentences.append(f"{self.say(lead)}.")
                room = step if len(step) == 1 else None
        return sentences

    def after(self, beat: Beat) -> list[str]:
        told = [self.say(self.lead(step), start=not i) for i, step in enumerate(beat.after)]
        return [f"{', and '.join(told)}."] if told else []

    def flourish(self, step: Step) -> str:
        """Colour that claims nothing, for a passage that the model did not write."""
        return self.pick(f"after_{moment(step)}")

    def closing(self, fight: Sequence[Event]) -> list[str]:
        scores = scoreboard(fight)
        down: dict[str | None, bool] = {}
        for event in fight:
            if event.kind in ("down", "up", "respawn"):
                down[event.target] = event.kind == "down"
        sentences = []
        standing = [s.name for s in scores if s.attacks and not down.get(s.name)]
        # A log with no falls may simply not record them.
        if any(down.values()) and 0 < len(standing) <= 5:
            sentences.append(_fill(self.pick("standing"), self._group(standing), _SOMEONE))
        if len(scores) > 1 and scores[0].dealt > scores[1].dealt:
            best = self.person(scores[0].name)
            sentences.append(_fill(self.pick("best"), best, _SOMEONE, n=str(scores[0].dealt)))
        return sentences

    def _group(self, names: Sequence[str]) -> Mention:
        people = sorted(map(self.person, names), key=lambda person: person == FIRST)
        if len(people) == 1:
            return people[0]
        return Mention(
            listed([p.subject for p in people]), listed([p.object for p in people]), "are"
        )

    def _tally(self, beat: Beat) -> list[str]:
        """Any number of steps in a few sentences: the busiest pairs, the rest, and every fall."""
        events = [event for step in beat.before for event in step]
        pairs: dict[tuple[str | None, str | None], list[Event]] = {}
        for event in events:
            if event.kind in ("attack", "damage"):
                pairs.setdefault((event.actor, event.target), []).append(event)
        busiest = sorted(pairs.values(), key=lambda es: -sum(e.count + e.damage for e in es))
        shown = sorted(busiest[: _PAIRS + (len(busiest) == _PAIRS + 1)], key=lambda es: es[0].id)
        sentences = []
        for index, group in enumerate(shown):
            link = "" if index else f"{self._intro(beat, events)} "
            sentences.append(f"{link}{self.say(self._pair(group), start=not link)}.")
        rest = [event for group in busiest[len(shown) :] for event in group]
        if attacks := sum(event.count for event in rest if event.kind == "attack"):
            damage = sum(event.damage for event in rest)
            more = f"are {attacks} other attacks" if attacks > 1 else "is another attack"
            sentences.append(f"There {more}{f', and {damage} more damage' if damage else ''}.")
        healed: Counter[str | None] = Counter()
        for event in events:
            if event.kind == "heal" and event.amount:
                healed[event.target] += event.amount * event.count
        for name, amount in healed.most_common(2):
            heal = Event("heal", 0, "", target=name, amount=amount)
            sentences.append(f"{self.say(self.lead([heal]))}.")
        for kinds, verb in ((("down",), "<go> down"), (("up", "respawn"), "<come> back")):
            counts = Counter(e.target for e in events if e.kind in kinds and e.target)
            for count in sorted(set(counts.values())):
                who = self._group([name for name, n in counts.items() if n == count])
                often = f" {times(count)}{' each' * (' and ' in who.subject)}" * (count > 1)
                sentences.append(_fill(f"Along the way, {{A}} {verb}{often}.", who, _SOMEONE))
        if not sentences:
            sentences = [f"{self.say(self.lead(step))}." for step in beat.before[:_TOLD_SINGLY]]
        return sentences

    def _intro(self, beat: Beat, events: list[Event]) -> str:
        if beat.kind != "recap":
            return self.pick("meanwhile")
        fights = len({event.fight for event in events})
        return "In a smaller fight," if fights == 1 else f"Over {fights} smaller fights,"

    def _pair(self, events: list[Event]) -> Lead:
        """All that one fighter did to another."""
        first = events[0]
        if len(events) == 1:
            return self.lead(events)
        attacks = [event for event in events if event.kind == "attack"]
        hits = sum(event.count for event in attacks if event.outcome in LANDED)
        misses = sum(event.count for event in attacks if event.outcome in MISSED)
        tries = sum(event.count for event in attacks)
        total = replace(first, amount=sum(event.damage for event in events), count=1, weapon=None)
        whom, in_all = " {t}" * bool(first.target), "{d} in all" * bool(total.amount)
        if not tries and not total.amount:
            return Lead(f"{{A}} <roll> for damage {times(len(events))}", total)
        if not tries:
            return self.lead([replace(total, kind="damage")])
        if hits == tries:
            return Lead(f"{{A}} <hit>{whom} {times(hits)}{in_all}", total)
        if misses == tries and not total.amount:
            return Lead(f"{{A}} <miss>{whom} {times(misses)}", total)
        landing = f" and <hit> {times(hits)}{'{d}' if hits == 1 else in_all}" * bool(hits)
        return Lead(f"{{A}} <attack>{whom} {times(tries)}{landing}", total)


def moment(step: Step) -> Moment:
    event = step[0]
    if step[-1].kind == "down":
        return "fall"
    if event.kind in ("heal", "up", "respawn"):
        return "heal"
    if event.outcome in MISSED:
        return "miss"
    return "hit" if event.outcome or event.damage else "attack"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _is_ours(group: Mention) -> bool:
    return bool({"I", "you"}.intersection(group.subject.replace(",", "").split()))


def _dice(event: Event) -> str:
    """The rolls are all that a log has, where it does not say what came of them."""
    if event.outcome in MISSED or event.amount:
        return ""
    rolls = [f"{event.roll} to hit"] if event.roll is not None and not event.outcome else []
    rolls += [f"{event.rolled} for damage"] if event.rolled else []
    return f", rolling {' and '.join(rolls)}" if rolls else ""


def _with(weapon: str | None) -> str:
    weapon = re.sub(r" ?\(.*\)$| attack$", "", weapon or "", flags=re.I)
    if not weapon or _NOT_A_WEAPON.fullmatch(weapon):
        return ""
    if not head(weapon, ARMS) or "'" in weapon:
        return f" with {weapon}"
    return f" with {'an' if weapon[0].lower() in 'aeiou' else 'a'} {weapon.lower()}"


def _fill(phrase: str, actor: Mention, target: Mention, *, start: bool = True, **slots: str) -> str:
    """In one pass, so that braces in a name stay text."""
    subject = actor

    def part(match: re.Match[str]) -> str:
        nonlocal subject
        if match[2]:
            return subject.verb(match[2])
        if match[1] in "AT":
            subject = actor if match[1] == "A" else target
            word = subject.subject
            ours = re.match(r"(?:you|someone|the)\b", word)
            return word[0].upper() + word[1:] if start and ours and not match.start() else word
        return {"a": actor.object, "t": target.object, **slots}[match[1]]

    return _SLOT.sub(part, phrase)
