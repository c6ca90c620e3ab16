"""Tells how the other side takes a result, in the author's words. The dice choose which."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gm_agent.base.phrases import mentions
from gm_agent.gm.interpreter.kinds import is_feat, is_spoken
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.narrator.moment import MISSILES, Moment
from gm_agent.tools import events as ev
from gm_agent.tools.adventure import Reaction
from gm_agent.tools.state import Character

_SWAYED: dict[str, tuple[Reaction, Reaction]] = {
    "threat": ("cowed", "defiant"),
    "lie": ("fooled", "unfooled"),
}
_APPEALED: tuple[Reaction, Reaction] = ("persuaded", "unmoved")
_BY_VERB = ("climbing", "stealing")
_FALLS: dict[str, Reaction] = {"dead": "dies", "down": "downed"}


@dataclass
class Reactions:
    used: list[str] = field(default_factory=list)
    texts: dict[int, str] = field(default_factory=dict)
    """What stands for each event's own statement, by the event's identity."""

    def tells(self, event: ev.Event) -> bool:
        return id(event) in self.texts

    def retold(self, events: Sequence[ev.Event]) -> list[ev.Event]:
        return [e.model_copy(update={"text": self.texts.get(id(e), e.text)}) for e in events]


def written(moment: Moment) -> Reactions:
    chooser = _Chooser(moment)
    for who in moment.state.characters.values():
        if not who.is_player:
            chooser.take_words(who)
            chooser.trade_blows(who)
    if moment.stunt:
        chooser.tell_the_stunt()
    else:
        chooser.tell_the_outcome()
    return chooser.chosen


@dataclass
class _Chooser:
    moment: Moment
    chosen: Reactions = field(default_factory=Reactions)

    def tell_the_stunt(self) -> None:
        """It stands for a feat's statement, and comes before a foe's reaction."""
        if attempt := self.moment.risked:
            reaction = self.chosen.texts.get(id(attempt), "")
            self.chosen.used.append(self.moment.stunt)
            self._replace([attempt], f"{self.moment.stunt} {reaction}".strip())

    def tell_the_outcome(self) -> None:
        """A small model's own reason for a failure is as often nonsense as not."""
        moment, main = self.moment, self.moment.risked
        if not main or main.attack or (moment.is_paid_off and moment.has_an_idea):
            return
        outcomes = moment.game.spec.stock.outcomes
        if moment.act not in outcomes and not is_feat(moment.game.tools.get(main.move)):
            return
        kind = next((kind for kind in _BY_VERB if has_verb(moment.deed, kind)), moment.act)
        own = outcomes.get(kind, {}).get(main.result)
        if moment.act == "meddle" and main.result == "failure" and not self._is_hurt(main.actor):
            own = None
        lines = own or outcomes["feat"].get(main.result, [])
        start, actor = len(moment.earlier) % (len(lines) or 1), moment.state.characters[main.actor]
        told = (line.replace("{actor}", actor.name) for line in (*lines[start:], *lines[:start]))
        if line := next((each for each in told if each not in moment.earlier), ""):
            self.chosen.used.append(line)
            self._replace([main], line)

    def take_words(self, who: Character) -> None:
        moment, plea = self.moment, self.moment.main
        if not (plea and moment.sways) or plea.target != who.id:
            return
        if plea.result != "failure" and moment.state.pending:
            return
        kind = _SWAYED.get(moment.act, _APPEALED)[plea.result == "failure"]
        if line := self._line(who, kind, plea.actor):
            # A weak hit has a catch, and a bargain its price, which only the statement tells.
            price = "" if moment.is_rolled else plea.text
            is_weak = plea.result == "partial" and is_spoken(moment.game.tools[plea.move])
            catch = plea.text if is_weak and not price else ""
            self._replace([plea], f"{price} {line} {catch}".strip())

    def trade_blows(self, who: Character) -> None:
        people, events = self.moment.state.characters, self.moment.events
        blows = [e for e in events if isinstance(e, ev.Resolved) and e.attack]
        taken = [e for e in blows if e.target == who.id and people[e.actor].is_player]
        dealt = [e for e in blows if e.actor == who.id and people[e.target or who.id].is_player]
        falls = [e for e in events if isinstance(e, ev.StatusSet) and e.who == who.id]
        fell = _FALLS.get(falls[-1].status) if falls else None
        mine = taken and self._line(who, fell or self._as_target(who, taken[0]), taken[0].actor)
        victim = dealt[0].target if dealt else taken[0].actor if taken else None
        theirs = victim and self._line(who, self._as_attacker(who, victim, dealt), victim)
        if theirs and dealt:
            self._replace([e for e in dealt if e.target == victim], theirs)
        if mine and fell and dealt:  # Their last blow comes before their fall.
            self._replace(taken, taken[0].text)
            self._replace(falls[-1:], mine)
            return
        if taken and (mine or (theirs and not dealt)):
            # The statement is kept where their last blow would come before the one that fells them.
            says_more = theirs if fell else self.moment.is_special(taken[0])
            stated = taken[0].text if not mine or says_more else ""
            both = [mine or "", "" if dealt else theirs or ""]
            self._replace(taken, " ".join(filter(None, [stated, *both[:: -1 if fell else 1]])))
        if mine and fell:
            self._replace(falls[-1:], "")

    def _as_target(self, who: Character, blow: ev.Resolved) -> Reaction | None:
        if self._is_hurt(who.id, by=blow.actor):
            return "hurt"
        is_told = self.moment.stunt or self._is_hurt(who.id)  # A stunt has its own way to miss.
        return "dodges" if blow.result == "failure" and not is_told else None

    def _as_attacker(
        self, who: Character, victim: str, blows: Sequence[ev.Resolved]
    ) -> Reaction | None:
        if any(isinstance(e, ev.StatusSet) and e.who == victim for e in self.moment.events):
            return None
        if self._is_hurt(victim, by=who.id):
            return "strikes"
        return "misses" if blows and all(blow.result == "failure" for blow in blows) else None

    def _is_hurt(self, victim: str, by: str | None = None) -> bool:
        wounds = (e for e in self.moment.events if isinstance(e, ev.Damaged) and e.amount)
        return any(e.who == victim and by in (None, e.by) for e in wounds)

    def _replace(self, events: Sequence[ev.Event], text: str) -> None:
        """A run of blows is told once, since the roll cards count them."""
        self.chosen.texts |= {id(event): "" for event in events} | {id(events[0]): text}

    def _line(self, who: Character, kind: Reaction | None, hero: str) -> str:
        """The first that has not been heard lately: their own, and then anyone's."""
        if kind is None:
            return ""
        moment, used = self.moment, self.chosen.used
        person = moment.adventure.people.get(who.id)
        own = person.reactions.get(kind, []) if person else []
        stock = moment.game.spec.stock.reactions.get(kind, [])
        actor = moment.state.characters[hero].name
        turn = len(moment.earlier) % (len(stock) or 1)
        for line in (*own, *stock[turn:], *stock[:turn]):
            told = line.replace("{name}", who.name).replace("{actor}", actor)
            forms = {told.replace("{blow}", blow) for blow in ("blow", *MISSILES)}
            veiled = any(mentions(told, topic) for topic in moment.avoid)
            if forms.isdisjoint((*moment.earlier, *used)) and not veiled:
                used.append(told.replace("{blow}", moment.blow))
                return used[-1]
        return ""
