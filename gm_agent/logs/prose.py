"""A true sentence for one step of a fight, in a style's own phrases."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gm_agent.logs.beats import Step
from gm_agent.logs.events import MISSED, YOU, Event
from gm_agent.logs.remarks import Remark
from gm_agent.logs.styles import Style
from gm_agent.logs.vocabulary import ARMS, FIGHTERS, head, means
from gm_agent.tools.names import listed

_SLOT = re.compile(r"\{(\w)\}|<(\w+)>")
_NOT_A_WEAPON = re.compile(
    r"(?:(?:melee|ranged|basic|weapon) )?(?:attack|atk|hit|damage|melee|ranged|unarmed)s?", re.I
)
_AN_EIGHT = re.compile(r"\b([Aa]) (?=(?:8\d?|11|18)\b)")
_OPENS = re.compile(r"(?:^|[.!?] )$")


@dataclass(frozen=True)
class Mention:
    subject: str
    object: str
    be: str = "is"

    @property
    def possessive(self) -> str:
        return {"am": "my", "are": "your"}.get(self.be, f"{self.subject}'s")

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
SOMEONE = Mention("someone", "someone")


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
        self._latest: dict[str, str] = {}
        self._wields: dict[str | None, str | None] = {}

    def pick(self, key: str) -> str:
        """No phrase comes again until the others have had a turn, and none twice running."""
        if not self._decks.get(key):
            choices = self.style.phrases.get(key, [""])
            deck = self._decks[key] = self._random.sample(choices, len(choices))
            if deck[-1] == self._latest.get(key):
                deck.reverse()
        self._latest[key] = self._decks[key].pop()
        return self._latest[key]

    def once(self, key: str) -> str:
        """Nothing, when each phrase has had its turn. An ornament is stale the second time."""
        return "" if self._decks.get(key) == [] else self.pick(key)

    def has_used(self, key: str) -> bool:
        return key in self._decks

    def remark(self, remark: Remark, phrase: str) -> str:
        actor, target = self.person(remark.actor), self.person(remark.target)
        share = "all" if remark.n == remark.m else str(remark.n)
        return fill(phrase, actor, target, n=str(remark.n), m=str(remark.m), p=share)

    def armed(self, event: Event) -> None:
        """The story has named this weapon, and need not again."""
        if means(event.weapon):
            self._wields[event.actor] = event.weapon

    def person(self, name: str | None) -> Mention:
        if name is None:
            return SOMEONE
        if name in (self.pov, YOU):
            return FIRST if name == self.pov else SECOND
        name = short(name)
        name = f"the {name}" if name.islower() and head(name, FIGHTERS) else name
        return Mention(name, name)

    def lead(self, step: Step, *, brief: bool = False, remarked: bool = True) -> Lead:
        """A `brief` one leaves its damage to the scoreboard, unless the style is plain.

        A fall that is not `remarked` on afterwards carries its own joke.
        """
        event = step[0]
        phrase = self._phrase(event, remarked)
        if brief and self.style.brief and event.count == len(step) == 1:
            phrase = phrase.replace("{d}", "")
        if "{w}" in phrase and event.weapon and (event.target or self.style.brief):
            if self._wields.get(event.actor) == event.weapon and (brief or len(step) == 1):
                phrase = phrase.replace("{w}", "")
            self._wields[event.actor] = event.weapon
        for after in step[1:]:
            then = self._phrase(after, remarked)
            same = phrase.startswith("{T} ") and then.startswith("{T} ")
            joined = f" and {then.removeprefix('{T} ')}" if same else f", and {then}"
            phrase += f". {then}" if self.style.brief else joined
        return Lead(phrase, event)

    def _phrase(self, event: Event, remarked: bool) -> str:
        if event.kind == "attack":
            if event.count > 1 and event.outcome:
                what = {"critical": "critically <hit>", "hit": "<hit>"}.get(event.outcome, "<miss>")
                each = f" for {event.amount} damage each time" if event.amount else ""
                return f"{{A}} {what}{' {t}' * bool(event.target)} {times(event.count)}{{w}}{each}"
            if not event.target:
                return self.pick(f"blind_{event.outcome or 'attack'}") + _dice(event)
            arm = f"{event.outcome}_{ARMS.get(head(event.weapon, ARMS) or '')}"
            fitted = arm in self.style.phrases and self._random.random() < 0.3
            return self.pick(arm if fitted else event.outcome or "attack") + _dice(event)
        if event.kind == "damage" and event.amount is None:
            return f"{{A}} <roll> {event.rolled} for damage{{w}}"
        if event.kind == "damage":
            return self.pick("deals" if event.actor and event.actor != event.target else "damage")
        if event.kind == "heal":
            return self.pick("heal" if event.actor and event.actor != event.target else "recover")
        key = "dead" if event.dead else event.kind
        return ("" if remarked else self.once(f"wry_{key}")) or self.pick(key)

    def say(
        self, lead: Lead, cast: Mapping[str, Mention] | None = None, *, start: bool = True
    ) -> str:
        """A lead as a sentence with no full stop. With `cast`, it has none of the log's text."""
        event = lead.event
        weapon = event.weapon if cast is None else means(event.weapon)
        amount = (event.amount or 0) * event.count
        points = f"{amount} hit point{'s' * (amount != 1)}"
        actor, target = (
            (cast or {}).get(name or "") or self.person(name)
            for name in (event.actor, event.target)
        )
        return fill(
            lead.phrase,
            actor,
            target,
            start=start,
            w=_with(weapon),
            x=f"the {weapon}",
            y=_with(weapon).removeprefix(" with "),
            d=f" for {amount} damage" if amount else "",
            h=f" for {points}" if amount else "",
            p=points if amount else "some health",
            n=str(amount),
        )

    def group(self, names: Sequence[str]) -> Mention:
        """ "You" comes first, and "I" last."""
        people = sorted(map(self.person, names), key=lambda who: (who != SECOND, who == FIRST))
        if len(people) == 1:
            return people[0]
        return Mention(
            listed([p.subject for p in people]), listed([p.object for p in people]), "are"
        )


def short(name: str) -> str:
    """Without a bracket that only says the name again: "Silaqui (Sil)"."""
    full, _, nickname = name.removesuffix(")").partition(" (")
    return full if len(nickname) > 2 and nickname in full and nickname.istitle() else name


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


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
    if not (head(weapon, ARMS) or weapon == means(weapon)) or "'" in weapon:
        return f" with {weapon}"
    return f" with {'an' if weapon[0].lower() in 'aeiou' else 'a'} {weapon.lower()}"


def fill(phrase: str, actor: Mention, target: Mention, *, start: bool = True, **slots: str) -> str:
    """In one pass, so that braces in a name stay text."""
    subject = actor

    def part(match: re.Match[str]) -> str:
        nonlocal subject
        if match[2]:
            return subject.verb(match[2])
        if match[1] in "AT":
            subject = actor if match[1] == "A" else target
        people = {"A": actor.subject, "a": actor.object, "r": actor.possessive}
        people |= {"T": target.subject, "t": target.object, "s": target.possessive}
        word = (people | slots)[match[1]]
        opens = _OPENS.search(phrase[: match.start()]) and (start or match.start())
        ours = re.match(r"(?:your?|someone|the|my|me|all)\b", word)
        return word[0].upper() + word[1:] if opens and ours else word

    return _AN_EIGHT.sub(r"\1n ", _SLOT.sub(part, phrase))
