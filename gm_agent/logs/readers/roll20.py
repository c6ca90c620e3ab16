"""Roll20's chat archive, saved as a page."""

import re

from gm_agent.base.errors import BadInput
from gm_agent.logs.readers import talk
from gm_agent.logs.readers.base import Draft, Reader, Source, group_number
from gm_agent.logs.readers.chat_room import ChatRoom, Roll
from gm_agent.logs.readers.markup import Element, classes, parse, strip_tags, with_class, words
from gm_agent.logs.vocabulary import word_set
from gm_agent.tools.names import listed

_MESSAGE = re.compile(
    r"""class=["']?message (?:general|rollresult|emote|desc|private|whisper)|\bvar msgdata\b""",
    re.I,
)
WHISPER = re.compile(r"\((?:to|from) ([^()]{1,60}(?:\(gm\))?)\):?", re.I)
_SECRET = {"private", "whisper", "gmrollresult", "secret"}
_TEMPLATE = "sheet-rolltemplate-"
# The D&D 5e sheet's, and Roll20's own.
_KNOWN_TEMPLATES = word_set(
    "atk atkdmg dmg simple spell spelloutput traits desc npc npcaction npcatk npcdmg npcfullatk "
    "skill mancerroll mancerhproll default"
)
_DAMAGE_PART = {"sheet-damagetemplate", "sheet-dmgcontainer", "sheet-damage"}
_NUMBER = re.compile(r"(-?\d{1,9})")


def _detect(source: Source) -> bool:
    return source.is_html and bool(_MESSAGE.search(source.text))


def _read(source: Source, log: Draft) -> None:
    room, speaker, secret = ChatRoom(log), "", False
    messages = [e for e in parse(source.text).iter("div") if "message" in classes(e)]
    if not messages and "msgdata" in source.text:
        raise BadInput(
            "This Roll20 page was saved without its messages. "
            'Save it as "Web Page, complete", or copy and paste the chat.'
        )
    foreign: dict[str, None] = {}
    for message in messages:
        parts = _Parts(message)
        if parts.first("tstamp") is not None:
            log.time = parts.take("tstamp")
        if by := parts.take("by").removesuffix(":").strip():
            whisper = WHISPER.match(by)
            secret = bool(whisper)
            speaker = whisper[1] if whisper and by.lower().startswith("(from") else by
        kinds = classes(message)
        if (secret or _SECRET.intersection(kinds)) and log.withhold():
            continue
        text = words(message, " ")
        log.at(message.sourceline or 0, f"{speaker}: {text}")
        if parts.first("rolled") is not None:
            formula = re.sub(r"(?i)^rolling ", "", words(parts.first("formula")))
            kept = [e for e in parts.all("diceroll") if "dropped" not in classes(e)]
            natural = _number(next(with_class(kept[0], "didroll"), None)) if kept else None
            room.roll(speaker, plain_roll(formula, _number(parts.first("rolled")), natural))
        elif parts.template in _KNOWN_TEMPLATES:
            _card(room, speaker, parts)
        elif parts.template:
            foreign[parts.template[:40]] = None
            log.skip()
        elif inline := parts.all("inlinerollresult"):
            for element in inline:
                roll = _inline(element)
                roll.label = "attack" if "d20" in roll.formula and "attack" in text.lower() else ""
                room.roll(speaker, roll)
        elif text:
            # Only the GM can send a description. An emote has no sender.
            sender = "GM" if "desc" in kinds else "" if "emote" in kinds else speaker
            talk.hear(room, sender, words(message))
    room.finish()
    if foreign:
        log.cautions.insert(
            0,
            "I do not know this game system's sheet (I know D&D 5e's), so these cards were not "
            f"read: {listed(list(foreign)[:10])}.",
        )


def plain_roll(formula: str, total: int | None, natural: int | None) -> Roll:
    """`/roll 1d20+5 to hit`: any words after the dice are its label."""
    label = re.search(r"(?i)(?<![\w\[])(?:for )?([a-z]{2,}(?![\d]).*)", formula[:200])
    return Roll(formula[:200], total, natural, label[1] if label else "")


class _Parts:
    """A message's elements by class, found in one pass."""

    def __init__(self, message: Element) -> None:
        self._found: dict[str, list[Element]] = {}
        stack = list(reversed(message))
        while stack:
            element = stack.pop()
            names = classes(element)
            if "message" not in names:  # An unclosed tag nests the next message in this one.
                stack.extend(reversed(element))
                for name in names:
                    self._found.setdefault(name, []).append(element)
            elif (parent := element.getparent()) is not None:
                parent.remove(element)
        templates = (n.removeprefix(_TEMPLATE) for n in self._found if n.startswith(_TEMPLATE))
        self.template = next((n for n in templates if n not in ("darkmode", "inline")), "")

    def all(self, name: str) -> list[Element]:
        return self._found.get(name, [])

    def first(self, *names: str) -> Element | None:
        return next((element for name in names for element in self.all(name)), None)

    def take(self, name: str) -> str:
        """An element's text, which is then no part of the message."""
        element = self.first(name)
        text = words(element)
        if element is not None:
            element.clear(keep_tail=True)
        return text


def _number(element: Element | None) -> int | None:
    return group_number(_NUMBER.search(words(element)))


def _inline(element: Element) -> Roll:
    title = (element.get("title") or element.get("original-title") or "")[:2000]
    formula, _, dice = title.rpartition("Rolling ")[2].partition(" = ")
    natural = group_number(re.search(r"\((\d{1,9})\b", strip_tags(dice)))
    return Roll(formula[:200], _number(element), natural)


def _inside(element: Element, names: set[str]) -> bool:
    parents = zip(element.iterancestors(), range(8), strict=False)
    return any(names.intersection(classes(parent)) for parent, _ in parents)


def _card(room: ChatRoom, speaker: str, parts: _Parts) -> None:
    template = parts.template
    label = words(parts.first("sheet-label", "sheet-header", "sheet-title"))[:80]
    actor = words(parts.first("sheet-charname", "sheet-subheader")) or None
    d20s, damage = [], []
    for element in parts.all("inlinerollresult"):
        if (template.endswith("dmg") and template != "atkdmg") or _inside(element, _DAMAGE_PART):
            damage.append(_inline(element))
        elif not _inside(element, {"sheet-grey"}):  # The die that advantage passed over.
            d20s.append(_inline(element))
    # The default card's rows are the user's own, so which of several is the damage is not known.
    if not (d20s or damage) or (template == "default" and len(d20s) > 1):
        room.log.skip()
    if d20s:
        # With both d20s always shown, the left one is the roll unless the table says otherwise.
        roll = d20s[0]
        roll.label = label
        if "atk" in template or (template == "npcaction" and "d20" in roll.formula):
            roll.kind = "attack"
        elif template in ("simple", "npc"):
            roll.kind = "other"
        room.roll(speaker, roll, actor=actor)
    if damage:
        kind = "healing" if "healing" in words(parts.first("sheet-sublabel")).lower() else "damage"
        total = sum(roll.total or 0 for roll in damage)
        room.roll(speaker, Roll(damage[0].formula, total, label=label, kind=kind), actor=actor)


READER = Reader("roll20", _detect, _read)
