"""Takes one step of a line: runs it, asks the player what they meant, or says why it cannot be."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from gm_agent.gm.asking import questions
from gm_agent.gm.interpreter import guarded, mentions, naming, routes
from gm_agent.gm.interpreter.binding import Misfit, Unlisted, bind
from gm_agent.gm.interpreter.claims import without_claims
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.kinds import is_feat, is_rolled, is_spoken
from gm_agent.gm.interpreter.opinion import Odds, Opinion, likeliest_feat
from gm_agent.gm.interpreter.rehearsal import is_weapon
from gm_agent.gm.interpreter.step import QUESTIONS, SCENE, SPEECH, Step, deeds
from gm_agent.tools import engine, options, statement
from gm_agent.tools import events as ev
from gm_agent.tools.choices import CALLS
from gm_agent.tools.names import the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import MAX_TEXT, Call
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import prop

Voiced = Callable[[Draft, Call], Call]
"""Adds the game master's words to a call: an NPC's reply, or the first sight of a place."""
Improvised = Callable[[Draft, str, Unlisted], str | None]
"""Adds to the world what a tool was aimed at, if it belongs there, and gives its id."""

_SURE = 0.45
_CLOSE = 0.7
"""Under `_SURE`, and with a second reading this close behind, the player is asked."""
_SURE_OF_VIOLENCE = 0.8
_READINGS = 3
_SECOND = 0.2
_A_GLANCE = 5
_THE_LOT = re.compile(r"(?i)\b(?:both|all|everything|the lot)\b")
_TAKEN_FROM = frozenset("from of off in on under behind beside with into".split())
_SHOWS = re.compile(r"(?i)\b(?:show|flash|wave|brandish|read|(?:hold|held)\w* (?:\w+ ){0,3}up)s?\b")
_OF_ONESELF = re.compile(r"(?i)\b(?:am i|have i|do (?:i|we) (?:still )?have)\b")
_IT = re.compile(r"(?i)\bit\b(?!['’])")
_SURVEYS = re.compile(r"(?i)\b(?:a?round|about|room|here|place|area|scene|surroundings|anything)\b")


def _is_a_small_act(step: Step, look: Call) -> bool:
    """A look at nothing lists the scene, which is no reply to dipping a finger in the sea."""
    aimless = not (step.target or "target" in look.args or "?" in step.words)
    return aimless and len(step.words.split()) > _A_GLANCE and not _SURVEYS.search(step.words)


@dataclass
class Steps:
    draft: Draft
    opinion: Opinion
    voiced: Voiced
    improvised: Improvised | None = None

    def take(self, step: Step) -> None:
        draft = self.draft
        if draft.stopped and step.tool not in QUESTIONS:
            draft.skipped.append(step.words)
            return
        try:
            self._take(step)
            self._say_the_rest(step)
        except Refused as refusal:
            if other := self._next_best(step):
                self.take(other)
            else:
                draft.refusal = " ".join(filter(None, (draft.refusal, str(refusal))))
                draft.stopped = step.tool != "take"  # Nothing else waits on what is picked up.

    def _say_the_rest(self, step: Step) -> None:
        """A speech that ends an errand is made to whoever is there when it is done."""
        draft, speeches = self.draft, list(SPEECH.finditer(step.words))
        ends = speeches and not step.words[speeches[-1].end() :].strip()
        heard = draft.table.state.standing("foe", "neutral", "ally") and not draft.refusal
        if ends and heard and step.tool in ("go", "take") and not draft.guessing:
            self.take(Step("talk", speeches[-1][0]))

    def _next_best(self, step: Step) -> Step | None:
        """An errand that cannot be run was more likely the feat that came a close second."""
        tools, odds = self.draft.table.game.tools, step.odds
        if not odds or self.draft.guessing or is_rolled(tools.get(step.tool)):
            return None
        close = [name for name in odds if odds[name] > odds[step.tool] * _SECOND]
        for name in sorted(close, key=lambda name: -odds[name]):
            other = replace(step, tool=name, overruled=True, odds={name: odds[name]})
            # Nobody is threatened or struck because a way was shut.
            fits = is_feat(tools.get(name)) if step.tool == "go" else is_rolled(tools.get(name))
            if fits and self._legal(other):
                return other
        return None

    def _travelled(self, step: Step) -> bool:
        """Through places that are known, and no farther than the first that is not."""
        draft = self.draft
        if draft.guessing or not (route := routes.named(draft.table, step.words)):
            return False
        for to in route.steps:
            is_known = scenes.is_visited(draft.table.state, to)
            draft.run(self.voiced(draft, Call(tool="go", args={"exit": to})))
            if draft.stopped or not is_known or scenes.in_the_way(draft.table):
                break
        if draft.table.state.scene.id != route.steps[-1] and not draft.stopped:
            draft.refusal, draft.stopped = f"The way to {route.goal} leads on from here.", True
        return True

    def _take(self, step: Step) -> None:
        draft = self.draft
        if step.tool in QUESTIONS:
            self._ask(step)
            return
        if step.tool == "go" and self._travelled(step):
            return
        if step.tool in ("take", "give") and self._is_left_alone(step):
            draft.run(Call(tool="pause"))
            return
        if step.tool == "take" and self._took_several(step):
            return
        step = guarded.feat_for(draft, step) or step
        if step.tool == "give" or draft.table.game.tools[step.tool].harms:
            self._pick_up_first(step)
            if draft.stopped:
                draft.skipped.append(step.words)
                return
        try:
            call = bind(draft, step, self.opinion)
        except Unlisted as missing:
            if step.tool == "go" and self._is_on_the_way(step):
                return
            if added := self.improvised and self.improvised(draft, step.tool, missing):
                step = replace(step, target=added, insisted=True, odds={})
            elif not (isinstance(missing, Misfit) and (step := self._refitted(step)).tool):
                raise
            call = bind(draft, step, self.opinion)
        if self._is_only_shown(step, call):
            talk = {"target": call.args["target"], "words": step.words[:MAX_TEXT]}
            if not draft.said.endswith(step.words) and SPEECH.search(draft.said):
                return  # What is said about it follows.
            call = Call(tool="talk", args=talk)
        if step.tool == "look" and not draft.guessing and _is_a_small_act(step, call):
            call = Call(tool="pause")
        pointed = step.target or step.words.rstrip().endswith("?")
        beside = len(questions(step.words)) > 1 or _OF_ONESELF.search(step.words)
        if (
            call.tool == "look"
            and pointed
            and not draft.guessing
            and (beside or self._unwritten(call))
        ):
            self._ask(replace(step, tool=SCENE))
        elif readings := self._in_doubt(step, call):
            draft.run(Call(tool=engine.CLARIFY, args={"calls": CALLS.dump_json(readings).decode()}))
        else:
            draft.run(self.voiced(draft, call))

    def _is_on_the_way(self, step: Step) -> bool:
        """The bridge in "over the bridge and on to the lair" is no side trip."""
        table, rest = self.draft.table, deeds(self.draft.said.partition(step.words)[2])
        ways = options.things(table.state.scene.exits)
        named = any(each.strength > 1 for each in mentions.find(rest, ways))
        return named or routes.named(table, rest) is not None

    def _is_only_shown(self, step: Step, call: Call) -> bool:
        """What is held up is kept, unless the adventure has a use for handing it over."""
        draft = self.draft
        if call.tool != "give" or call.args.get("target") not in draft.table.state.characters:
            return False
        shown = not draft.guessing and _SHOWS.search(deeds(step.words))
        return bool(shown and not any(map(statement.is_written, draft.tried(call) or ())))

    def _unwritten(self, look: Call) -> bool:
        """Whether it is aimed at scenery or gear that the adventure has no words for."""
        table, at = self.draft.table, look.args.get("target", "")
        if who := table.state.characters.get(at):
            owned = rf"(?i)\bfor {re.escape(who.name.split()[-1])}['’]s\b"
            return who.status == "up" and bool(re.search(owned, self.draft.said))
        return prop(table, at) is None

    def _pick_up_first(self, step: Step) -> None:
        """To hand over what is lying here, or to fight with it, is to pick it up as well."""
        draft = self.draft
        loose = options.loose(draft.table)
        if step.tool != "give":
            loose = [option for option in loose if is_weapon(option.label.split()[-1])]
        named = naming.used(step, [*options.carried(draft.table, draft.actor), *loose])
        if named and named.option in loose and not draft.actor.item(named.option.id):
            draft.run(Call(tool="take", args={"thing": named.option.id}))

    def _is_left_alone(self, step: Step) -> bool:
        """Whether all that it names is lying here, and is only being passed over."""
        draft, said = self.draft, deeds(step.words)
        named = mentions.find(said, options.loose(draft.table))
        own = mentions.find(said, options.carried(draft.table, draft.actor))
        return bool(named) and not own and all(each.is_passed_over for each in named)

    def _took_several(self, step: Step) -> bool:
        """Each thing that is named, or "both", or "everything"."""
        draft, loose = self.draft, options.loose(self.draft.table)
        found = [each for each in mentions.find(deeds(step.words), loose) if not each.is_aside]
        found = [each for each in found if _TAKEN_FROM.isdisjoint(each.before[-2:])]
        # Of the things that one name fits, only one is meant.
        wanted = list({each.start: each.option.id for each in found}.values())
        if not wanted and _THE_LOT.search(step.words):
            told = [each.option.id for each in mentions.find(draft.lately, loose)]
            wanted = told if len(set(told)) > 1 else [option.id for option in loose]
        if draft.guessing or len(set(wanted)) < 2:
            return False
        for thing in dict.fromkeys(wanted):
            draft.run(Call(tool="take", args={"thing": thing}))
        return True

    def _in_hand(self, step: Step) -> Step:
        """After "I pick up the receipt", "it" is the receipt."""
        table, done = self.draft.table, self.draft.calls[-1:]
        ids = [call.args.get("thing") or call.args.get("target") for call in done]
        things = (
            *options.carried(table, self.draft.actor),
            *options.things(table.state.scene.things),
        )
        name = next((the(thing.label) for thing in things if thing.id in ids), None)
        return replace(step, words=_IT.sub(lambda _: name, step.words, 1)) if name else step

    def _ask(self, step: Step) -> None:
        """A question costs no turn, unless a look at the thing in question finds something out."""
        draft = self.draft
        step = self._in_hand(step)
        if step.tool == SCENE and not (draft.guessing or draft.stopped):
            look = bind(draft, replace(step, tool="look"), self.opinion)
            events = draft.tried(look) if "target" in look.args else None
            if any(isinstance(event, ev.Flagged | ev.ClueFound) for event in events or ()):
                draft.run(look)
                return
        draft.questions.append(step)

    def _refitted(self, step: Step) -> Step:
        """Shooting out a lamp is a feat and no attack, and walking over to it is no journey."""
        tools = self.draft.table.game.tools
        if step.tool in ("go", "talk"):
            return replace(step, tool="pause", odds={})
        best = likeliest_feat(self.draft.table.game, self.opinion.odds(self.draft, step.words))
        return replace(step, tool=best if is_rolled(tools[step.tool]) else "", odds={})

    def _in_doubt(self, step: Step, call: Call) -> list[Call]:
        """The readings to offer, if the player should be asked before anything is rolled."""
        draft, tools = self.draft, self.draft.table.game.tools
        if draft.guessing or draft.tried(call) is None:
            return []
        odds = step.odds or {step.tool: 1.0}
        ranked = sorted(odds, key=lambda name: -odds[name])
        rivals = [name for name in ranked[:_READINGS] if name in tools and name != step.tool]
        rivals = [name for name in rivals if odds[name] > odds[step.tool] / 8]
        violent = self._is_doubtful_violence(step, call, odds)
        close = bool(rivals) and _SURE > odds[step.tool] < odds[rivals[0]] / _CLOSE
        # One who claims a result has no doubt of what they are doing.
        if not violent and (not close or without_claims(draft.said)[1]):
            return []
        readings = [call, *filter(None, (self._legal(replace(step, tool=name)) for name in rivals))]
        matters = len(readings) > 1 and any(is_rolled(tools[each.tool]) for each in readings)
        return readings if violent or matters else []

    def _is_doubtful_violence(self, step: Step, call: Call, odds: Odds) -> bool:
        table = self.draft.table
        victim = table.state.characters.get(call.args.get("target", ""))
        if not (victim and table.game.tools[call.tool].harms):
            return False
        option = next(each for each in naming.everyone(self.draft) if each.id == victim.id)
        if not (step.insisted or mentions.find(step.words, [option])) and naming.stranger(
            self.draft, step.words
        ):
            return True
        if victim.side != "foe":
            return odds[step.tool] < _SURE_OF_VIOLENCE
        spoken = (name for name, tool in table.game.tools.items() if is_spoken(tool))
        return sum(odds.get(name, 0) for name in spoken) > 1 - _SURE_OF_VIOLENCE

    def _legal(self, step: Step) -> Call | None:
        try:
            call = bind(self.draft, step, self.opinion)
        except Refused:
            return None
        return call if self.draft.tried(call) is not None else None
