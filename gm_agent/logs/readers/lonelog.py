"""Lonelog, the notation for solo play, with its combat add-on."""

import re
from collections.abc import Callable

from gm_agent.logs.events import LANDED, MISSED, YOU, Event, Outcome
from gm_agent.logs.readers.base import LONGEST, Draft, Reader, Source, group_number
from gm_agent.logs.readers.clauses import is_telling

_MARK = re.compile(r"\[/?COMBAT\]|\[(?:PC|F):[^\]\n]{1,200}\]|^ *@[ (].*\n+ *d:", re.I | re.M)
_TOKEN = re.compile(
    r"(?P<block>\[/?COMBAT\]|^-+ ?(?:END )?COMBAT ?-+)|\[#?(?P<type>PC|N|F|Foe"
    r"|NPC):(?P<tag>[^\[\]]*)\]"
    r"|(?P<other>\[[^\[\]]*\])|^R(?:d|ound)? ?(?P<round>\d{1,6})\b"
    r"|(?:^|(?<= ))(?:(?P<act>@)(?:\((?P<actor>[^()]{1,80})\))?|(?P<dice>d:))|(?P<then>=>|⇒)",
    re.I,
)
_HP = r"(?:hp|health|hit points)"
_CHANGE = re.compile(
    rf"\b{_HP} ?([-+−–]) ?(\d{{1,9}})|(?<![\w/])([-+−–])(\d{{1,9}}) ?{_HP}\b", re.I
)
_LEVEL = re.compile(rf"\b{_HP}[ :=]*(?:(\d{{1,9}}) ?(?:->|→) ?)?(\d{{1,9}})", re.I)
_GROUP = re.compile(r" ?(?:×|(?<=[a-z ])x) ?(\d{1,3})$")
_DEAD = re.compile(r"(?:dead|killed|slain|destroyed)", re.I)
_FLED = re.compile(r"fled|flees|escape[sd]|surrender(?:s|ed)", re.I)
_DOWN = re.compile(r"(?:down|downed|unconscious|ko|ko['’]?d|knocked out|defeated|dying|out)", re.I)
_OUTCOME = re.compile(
    r"(?:(?<![\w=+≥≤<>:-])(?<!vs )(?<!AC )(?<!TN )(?<!DC )(?<![=≥≤:] )(?<![^-]> )(\d) ?"
    r"|\b)(?:(fumble|crit(?:ical)? (?:miss|fail\w*))|(crit(?:ical)?(?: hit)?)"
    r"|(miss(?:es)?)|(hits?))\b",
    re.I,
)
_SUCCESS = re.compile(r"\b(?:(success|S$)|fail\w*|F$)", re.I)
_DAMAGE = re.compile(
    r"(\d{1,9}) ?(?:[a-z]+ )?(?:dmg|damage)\b|\b(?:dmg|damage):? (\d{1,9})\b(?!d)", re.I
)
_DAMAGE_DICE = re.compile(r"\d*d\d+[^=,≥<>]{0,20}= ?(\d{1,9})", re.I)
_ROLL = re.compile(r"(?:= ?|^ ?)(\d{1,4})(?!\d*d)")
_AGAINST = re.compile(r"(?:vs\.? ?(?:AC|TN|DC)? ?|[≥≤]|[<>]=)(\d{1,4})\b(?!d)", re.I)
_VIOLENT = re.compile(
    r"\b(?:attack|strike|slash|stab|shoot|swing|fires?\b|fight|bite|claw|punch|lunge|smash)", re.I
)
_PEACEFUL = re.compile(
    r"\b(?:flee|run|climb|hide|sneak|search|persuade|jump|dodge|heal|escape)\b", re.I
)


def _detect(source: Source) -> bool:
    return not source.is_json and not source.is_html and bool(_MARK.search(source.head))


class _Play:
    def __init__(self, log: Draft, player: str) -> None:
        self.log = log
        self.player = player
        self.names: dict[str, str] = {}
        """The sides (pc, n or f) of those met lately, by name."""
        self.hp: dict[str, int] = {}
        self.group: dict[str, int] = {}
        self.actor: str | None = None
        self.aim: str | None = None
        self.words = ""
        self.action = ""
        self.blow: Event | None = None
        self.landed = False
        """Whether a tag has already recorded the blow's damage."""
        self.fighting = False

    def resolve(self, short: str) -> str:
        """A name in full: "Cap" and "Captain" are the Pirate Captain."""
        short = _GROUP.sub("", short.strip())
        key = short.casefold()
        if key in ("pc", "me", "you", ""):
            return self.player
        tests: tuple[Callable[[str], bool], ...] = (
            lambda name: name == key,
            lambda name: name == f"{key}s" or f"{name}s" == key,
            lambda name: f" {key} " in f" {name} ",
            lambda name: len(key) > 2 and name.startswith(key) and " " not in name,
            lambda name: len(key) > 2 and f" {key}" in f" {name}",
        )
        for test in tests:
            if len(found := [name for name in self.names if test(name.casefold())]) == 1:
                return found[0]
        return short

    def mentioned(self, text: str) -> str | None:
        words = [word.removesuffix("'s") for word in re.findall(r"[\w'-]+", text[:200])]
        padded = f" {' '.join(words).casefold()} "
        others = [name for name in self.names if name != self.actor]
        if whole := [name for name in others if f" {name.casefold()} " in padded]:
            return max(whole, key=len)
        if "me" in words and self.actor != self.player:
            return self.player
        for word in reversed(words):
            if word[:1].isupper() and (name := self.resolve(word)) in others:
                return name
        return None

    def line(self, text: str) -> bool:
        tokens = list(_TOKEN.finditer(text))
        understood = False
        left = [text[: tokens[0].start()]] if tokens else []
        for index, token in enumerate(tokens):
            end = tokens[index + 1].start() if index + 1 < len(tokens) else len(text)
            after = text[token.end() : end].strip()
            if token["block"] or token["round"] or token["act"]:
                self.settle()
            if token["block"]:
                self.fighting = not re.search(r"(?i)/|end", token[0])
                self.actor = self.blow = None
                if self.fighting:
                    self.log.new_fight()
                else:
                    self.log.round = None
            elif token["round"]:
                self.log.new_round(int(token["round"]))
                self.actor = self.blow = None
            elif token["type"]:
                self.tag(token["type"].lower(), token["tag"])
            elif token["act"]:
                self.actor = self.resolve(token["actor"] or "")
                self.aim, self.words, self.action = self.mentioned(after), after, text
                self.blow = None
            elif token["dice"]:
                # A bracket inside a roll is a note on it: d20+5 [flanking] = 18.
                for note, following in zip(
                    tokens[index + 1 :], [*tokens[index + 2 :], None], strict=False
                ):
                    if not note["other"]:
                        break
                    after += text[note.end() : following.start() if following else len(text)]
                self.dice(after)
            elif not (token["then"] and self.consequence(after)):
                left.append(after)
                continue
            understood = True
        if not tokens and text.startswith(("->", "→")) and self.actor:
            self.dice(text)
            return True
        if text.startswith("?"):
            self.actor = self.blow = None
        # Beside a tag, prose only tells what the tag records.
        tagged = any(token["type"] for token in tokens)
        return understood and (tagged or not any(map(is_telling, left)))

    def dice(self, text: str) -> None:
        log, said = self.log, list(_OUTCOME.finditer(text))
        roll, against = group_number(_ROLL.search(text)), group_number(_AGAINST.search(text))
        success = _SUCCESS.search(text)
        violent = "ac" in text.lower().split() or _VIOLENT.search(self.words)
        is_attack = violent or (
            (self.fighting or log.round) and (self.aim or not _PEACEFUL.search(self.words))
        )
        if self.actor and (
            (said and is_attack) or (success and violent and "save" not in text.lower())
        ):
            outcomes: list[tuple[Outcome, int]] = [
                (
                    "fumble" if s[2] else "critical" if s[3] else "miss" if s[4] else "hit",
                    int(s[1] or 1),
                )
                for s in said
                if s[1] or s is said[0]
            ] or [("hit" if success and success[1] else "miss", 1)]
            if said and said[0][1]:  # "15,9 vs 11 -> 1 Hit": the other roll missed.
                rolls = len(re.findall(r", ?(?:\d*d\d+\S*=)?\d", text[: said[0].start()])) + 1
                outcomes.append(("miss", rolls - sum(count for _, count in outcomes)))
            self.blow, self.landed = None, False
            for outcome, count in sorted(outcomes, key=lambda pair: pair[0] in LANDED):
                for _ in range(count):
                    self.blow = log.add(
                        "attack", actor=self.actor, target=self.aim, outcome=outcome
                    )
                    if self.action not in self.blow.source:
                        self.blow.source = f"{self.action}\n{self.blow.source}"[:LONGEST]
                    if len(outcomes) == 1:
                        self.blow.roll, self.blow.against = roll, against
            text = text[said[0].end() :] if said else text[success.end() :] if success else ""
        elif not self.blow or success or said:
            amount = _DAMAGE.search(text)
            if self.actor and amount and not success:
                self.blow, self.landed = log.add("damage", actor=self.actor, target=self.aim), False
            else:
                log.add("roll", actor=self.actor, roll=roll, against=against)
                return
        if self.blow and self.blow.outcome not in MISSED and not self.landed:
            stated = _DAMAGE.search(text)
            amount_ = (
                int(stated[1] or stated[2]) if stated else group_number(_DAMAGE_DICE.search(text))
            )
            if amount_ is not None:
                self.blow.amount = self.blow.rolled = amount_
                log.extend(self.blow)
            self.consequence(text)

    def consequence(self, text: str) -> bool:
        """The compact style leaves out the brackets: `=>Cap HP-4`, `=>dead`."""
        short = re.fullmatch(
            rf"(?i)[ ,]*(?:([\w ]{{1,30}}?) )??({_HP} ?[-+−]\d+|dead|down)[.,]?(?: (\w+))?", text
        )
        if not short or not self.blow:
            return False
        name = self.resolve(short[1]) if short[1] else self.blow.target
        if not name and self.names.get(self.actor or "") == "f":
            name = self.player
        if name in self.names or name == self.player:
            self.state(name, [short[2], short[3] or ""])
            return True
        if not name and (lost := _CHANGE.search(short[2])) and lost[1] != "+":
            self.blow.amount = int(lost[2])  # A later tag may say whose.
            return True
        return False

    def tag(self, side: str, body: str) -> None:
        head, *fields = (part.strip() for part in body.split("|"))
        if inline := re.search(rf"(?i)(?:^| )({_HP}\b.*)", head):  # [PC:HP 12], [N:Jordan HP-4]
            head, fields = head[: inline.start()], [inline[1], *fields]
        size = group_number(_GROUP.search(head))
        plain = _GROUP.sub("", head)
        # A roster introduces "Pirate" beside "Pirate Captain"; only a later mention is shortened.
        name = self.resolve(head) if self.actor or self.log.round or not plain else plain
        name = next((known for known in self.names if known.casefold() == name.casefold()), name)
        self.names[name] = self.names.pop(name, side[0] if side != "pc" else side)
        if len(self.names) > 40:
            del self.names[next(iter(self.names))]
        if size is not None:
            fewer = size < self.group.get(name, 0) and self.blow and self.blow.outcome in LANDED
            self.group[name] = size
            self.log.fallen.pop(name.casefold(), None)
            if fewer and not any(_DEAD.fullmatch(f) or _FLED.fullmatch(f) for f in fields):
                fields.append("down")
        self.state(name, [part.strip() for field in fields for part in field.split(",")])

    def state(self, name: str, fields: list[str]) -> None:
        log, text = self.log, "|".join(fields)
        before, change = self.hp.get(name), None
        if delta := _CHANGE.search(text):
            change = int(delta[2] or delta[4]) * (1 if (delta[1] or delta[3]) == "+" else -1)
        level = _LEVEL.search(text)
        hp = group_number(level, 2)
        before = group_number(level) if level and level[1] else before
        blow = self.blow if self.blow and self.blow.outcome not in MISSED else None
        if blow and (name == blow.actor or (self.landed and blow.target != name)):
            blow = None
        words = [field.lstrip("+").removeprefix("status:").strip() for field in fields]
        dead = any(map(_DEAD.fullmatch, words))
        falls = dead or any(map(_DOWN.fullmatch, words))
        if change is None and hp is not None and before is not None and name not in self.group:
            # Between fights a new level is a rest, or a new foe of the same name.
            change = hp - before if self.actor or log.round else None
            if change and hp == 0 and blow and not self.landed:
                change = -max(-change, blow.amount or 0)  # Overkill is kept.
        if hp is None and before is not None and change is not None:
            hp = before + change
        if blow and not self.landed and ((change or 0) < 0 or (falls and change is None)):
            blow.target, blow.hp, self.landed = name, hp, True
            blow.amount = -change if change else blow.amount
            log.extend(blow)
        elif change:
            source = (
                self.actor
                if change > 0 or (self.actor != name and not self.blow_missed())
                else None
            )
            log.add(
                "heal" if change > 0 else "damage",
                actor=source,
                target=name,
                amount=abs(change),
                hp=hp,
            )
        if hp is not None:
            self.hp[name] = hp
        spent = hp is not None and hp <= 0 and not any(map(_FLED.fullmatch, words))
        if falls or (spent and change and name not in self.group):
            log.fall(name, by=self.actor if self.actor != name else None, dead=dead or None)
        elif (change or 0) > 0:
            log.rise(name)

    def blow_missed(self) -> bool:
        return self.blow is not None and self.blow.outcome in MISSED

    def settle(self) -> None:
        """A blow with damage and no tag still lowers HP, so the next level is not counted twice."""
        blow = self.blow
        if blow and not self.landed and blow.amount and blow.target in self.hp:
            self.hp[blow.target] -= blow.amount
        self.landed = True


def _read(source: Source, log: Draft) -> None:
    player = re.search(r"(?i)\[PC:(?!HP\b)([^|\]\n]{1,80}?)(?: HP\b|\||\])", source.text)
    play = _Play(log, player[1].strip() if player else YOU)
    for line in source.lines():
        log.at(*line)
        text = re.sub(r"^(?:[-*>] +|#+ )", "", line.text[:LONGEST]).strip("`* ")
        speech = re.match(r"(?i)(?:N|PC) ?(?:\([^()]*\))?:|\((?:note|ooc)", text)
        if text and (speech or not play.line(text)):
            log.skip()


READER = Reader("lonelog", _detect, _read)
