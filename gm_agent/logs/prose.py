"""True sentences from events, with no model: every passage's facts, and all of a plain one."""

import random
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.events import LANDED, MISSED, YOU, Event
from gm_agent.logs.scoreboard import scoreboard
from gm_agent.logs.styles import Moment, Style
from gm_agent.logs.vocabulary import ARMS, head
from gm_agent.tools.names import listed

_SLOT = re.compile(r"\{(\w)\}|<(\w+)>")
_NOT_A_WEAPON = re.compile(
    r"(?:(?:melee|ranged|basic|weapon) )?(?:attack|atk|hit|damage|melee|ranged)s?", re.I
)
_TOLD_SINGLY = 3
_PAIRS = 3


@dataclass(frozen=True)
class Person:
    subject: str
    object: str
    be: str = "is"

    def verb(self, verb: str) -> str:
        if verb == "be":
            return self.be
        if self.be != "is":
            return verb
        if verb.endswith(("s", "ch", "sh", "o")):
            return f"{verb}es"
        return f"{verb[:-1]}ies" if re.search(r"[^aeiou]y$", verb) else f"{verb}s"


FIRST, SECOND = Person("I", "me", "am"), Person("you", "you", "are")
_SOMEONE = Person("someone", "someone")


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

    def pick(self, key: str) -> str:
        """No phrase comes again until the others have had a turn."""
        if not self._decks.get(key):
            choices = self.style.themes if key == "theme" else self.style.phrases.get(key, ("",))
            self._decks[key] = self._random.sample(choices, len(choices))
        return self._decks[key].pop()

    def person(self, name: str | None) -> Person:
        if name is None:
            return _SOMEONE
        return FIRST if name == self.pov else SECOND if name == YOU else Person(name, name)

    def lead(self, step: Step) -> Lead:
        event = step[0]
        phrase = self._phrase(event)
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
            return self.pick(("" if event.target else "blind_") + (event.outcome or "attack"))
        if event.kind == "damage":
            return self.pick("deals" if event.actor and event.actor != event.target else "damage")
        if event.kind == "heal":
            return self.pick("heal" if event.actor and event.actor != event.target else "recover")
        return self.pick("dead" if event.dead else event.kind)

    def say(
        self, lead: Lead, cast: Mapping[str, Person] | None = None, *, start: bool = True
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
        )

    def before(self, beat: Beat) -> list[str]:
        """What leads up to the key moment."""
        sentences = [self.pick("opening")] if beat.kind == "opening" else []
        if len(beat.before) > _TOLD_SINGLY or beat.kind == "recap":
            sentences += self._tally(beat)
        else:
            for index, step in enumerate(beat.before):
                link = f"{self.pick('then')} " if index == 1 else ""
                sentences.append(f"{link}{self.say(self.lead(step), start=not link)}.")
        if beat.kind == "turning point":
            sentences.append(self.pick("turn"))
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

    def _group(self, names: Sequence[str]) -> Person:
        people = sorted(map(self.person, names), key=lambda person: person == FIRST)
        if len(people) == 1:
            return people[0]
        return Person(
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


def _with(weapon: str | None) -> str:
    if not weapon or _NOT_A_WEAPON.fullmatch(weapon):
        return ""
    if not head(weapon, ARMS) or "'" in weapon:
        return f" with {weapon}"
    return f" with {'an' if weapon[0].lower() in 'aeiou' else 'a'} {weapon.lower()}"


def _fill(phrase: str, actor: Person, target: Person, *, start: bool = True, **slots: str) -> str:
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
