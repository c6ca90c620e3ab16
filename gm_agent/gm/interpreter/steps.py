"""Takes one step of a line: runs it, asks the player what they meant, or says why it cannot be."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from gm_agent.gm import byways
from gm_agent.gm.asking import is_question, questions
from gm_agent.gm.interpreter import (
    conditions,
    doubts,
    errands,
    gifts,
    guarded,
    journeys,
    mentions,
    outings,
    pickings,
)
from gm_agent.gm.interpreter.acts import REMARK, SPOKEN, SWAYS
from gm_agent.gm.interpreter.binding import bind
from gm_agent.gm.interpreter.draft import IN_PASSING, Draft, Voiced
from gm_agent.gm.interpreter.kinds import is_feat, is_rolled, is_spoken, likeliest_feat
from gm_agent.gm.interpreter.naming import pronoun
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.gm.interpreter.opinion import Opinion
from gm_agent.gm.interpreter.recasting import recast
from gm_agent.gm.interpreter.step import QUESTIONS, SCENE, SPEECH, Step, deeds
from gm_agent.gm.interpreter.unlisted import Anyone, Misfit, NotToBeHad, Unlisted
from gm_agent.tools import engine, options, statement
from gm_agent.tools import events as ev
from gm_agent.tools.choices import CALLS
from gm_agent.tools.names import the
from gm_agent.tools.refusal import Refused
from gm_agent.tools.tool import MAX_TEXT, Call
from gm_agent.tools.world import scenes
from gm_agent.tools.world.actions import prop

Improvised = Callable[[Draft, str, Unlisted], str | None]
"""Adds to the world what a tool was aimed at, if it belongs there, and gives its id."""

_SHOWS = re.compile(r"(?i)\b(?:show|flash|wave|brandish|read|(?:hold|held)\w* (?:\w+ ){0,3}up)s?\b")
_CARE = ("heal", "potion")
_IT = re.compile(r"(?i)\b(?:it|them)\b(?!['’])")


@dataclass
class Steps:
    draft: Draft
    opinion: Opinion
    voiced: Voiced
    improvised: Improvised | None = None

    def take(self, step: Step) -> None:
        draft = self.draft
        if way := not (draft.guessing or draft.stopped) and journeys.peeked_through(draft, step):
            draft.questions.append(Step(SCENE, f"I listen at {way}"))
        elif step.tool in QUESTIONS:
            self._ask(step)
        elif (
            step.act == "lore"
            and not draft.guessing
            and byways.asked_after(draft.table, step.words)
        ):
            self._ask(replace(step, tool=SCENE))  # Nobody rolls to learn where the chapel is.
        elif step.act == REMARK:
            self._remark(step)
        elif draft.stopped:
            is_idle = step.tool == "pause" or (step.act == "talk" and not is_question(step.words))
            draft.skipped += [] if is_idle else [step.words]
        elif not draft.guessing and (reason := conditions.unmet(draft, step)):
            draft.unmet.append(reason)
        elif not draft.guessing and (refusal := self._out_of_this_world(step)):
            draft.refusal, draft.stopped = refusal, True
        else:
            try:
                self._take(self._in_hand(step))
            except Refused as refusal:
                self._refused(step, refusal)

    def _remark(self, step: Step) -> None:
        """It is answered only by a line that is plainly for it, and never in a fight."""
        draft = self.draft
        if draft.guessing or draft.stopped or draft.table.state.standing("foe"):
            return
        with suppress(Refused):
            call = bind(draft, step, self.opinion)
            call.args[IN_PASSING] = "yes"
            if "lines" in (call := self.voiced(draft, call)).args:
                draft.run(call)

    def _out_of_this_world(self, step: Step) -> str | None:
        table, tool = self.draft.table, self.draft.table.game.tools[step.tool]
        if step.tool == "talk" or step.act in SPOKEN or is_spoken(tool):
            return None  # Anyone may say anything.
        refusal = byways.foreign(table, self.draft.actor, deeds(step.words))
        if refusal or step.tool != "impossible":
            return refusal
        return byways.impossible(table, self.draft.actor, step.words)

    def _refused(self, step: Step, refusal: Refused) -> None:
        draft = self.draft
        if isinstance(refusal, Unlisted) and (
            no := byways.foreign(draft.table, draft.actor, step.words)
        ):
            refusal = NotToBeHad(no)
        if not isinstance(refusal, NotToBeHad) and (
            other := doubts.next_best(draft, step, self.opinion)
        ):
            self.take(other)
            return
        if is_spoken(draft.table.game.tools[step.tool]) and not draft.guessing:
            with suppress(Refused):  # One who cannot be swayed still has something to say.
                talk = bind(draft, replace(step, tool="talk"), self.opinion)
                if "lines" in (talk := self.voiced(draft, talk)).args:
                    draft.run(talk)
        if step.tool == "take" and not draft.guessing:
            if self._ran_a_written_try(step):
                return
            if thing := errands.fixture(draft, step):
                draft.questions.append(Step(SCENE, f"what is {the(thing.label)}?"))
                if has_verb(step.words, "looking"):
                    return  # It was only picked up to be read.
        draft.refusal = " ".join(dict.fromkeys(filter(None, (draft.refusal, str(refusal)))))
        # Nothing else waits on what is picked up, handed over or bandaged.
        draft.stopped = draft.stopped or not (step.tool in ("take", "give") or step.act in _CARE)

    def _ran_a_written_try(self, step: Step) -> bool:
        """The adventure may have its own words for why a thing stays where it is."""
        call = self.voiced(self.draft, Call(tool="look", args={"words": step.words[:MAX_TEXT]}))
        if "tried" not in call.args or self.draft.tried(call) is None:
            return False
        self.draft.run(call)
        return True

    def _take(self, step: Step) -> None:
        draft = self.draft
        if not draft.guessing:
            if step.tool == "take" and errands.is_just_won(draft, step):
                return
            step = recast(draft, step)
            if step.tool == SCENE:
                self._ask(step)
                return
            if step.tool == "pause" and any(isinstance(e, ev.Rolled) for e in draft.table.events):
                return  # It only finishes what was rolled for.
            if step.act in SWAYS and self._is_won():
                return
            if step.tool == "go":
                self._travel(step)
                return
            if self._ran_an_errand(step):
                return
        self._bind_and_run(step)

    def _travel(self, step: Step) -> None:
        draft, state = self.draft, self.draft.table.state
        if journeys.is_already_there(draft, step):
            return
        known = [id for id in state.places if scenes.is_visited(state, id) and id != state.scene.id]
        if outings.place(draft, step) and not journeys.is_on_the_way(draft, step):
            self._bind_and_run(step)
            draft.questions += filter(None, [journeys.wondered(step)])
            return
        if dash := journeys.past_a_foe(draft, step):
            self._bind_and_run(dash)
        elif not journeys.travelled(draft, step, self.voiced):
            self._bind_and_run(step)
        journeys.go_on(draft, step, self.voiced, known)

    def _bind_and_run(self, step: Step) -> None:
        draft = self.draft
        try:
            call = bind(draft, step, self.opinion)
        except Unlisted as missing:
            if step.tool == "go" and journeys.is_on_the_way(draft, step):
                return
            if added := self.improvised and self.improvised(draft, step.tool, missing):
                step = replace(step, target=added, insisted=True, odds={})
            elif not (isinstance(missing, Misfit) and (step := self._refitted(step)).tool):
                raise
            if step.tool == SCENE:
                self._ask(step)
                return
            call = bind(draft, step, self.opinion)
        self._run(step, call)

    def _is_won(self) -> bool:
        """Whether a gift has just got what a plea would be for."""
        gave = any(call.tool == "give" for call in self.draft.calls)
        gains = (ev.ClueFound, ev.StatusSet, ev.AttitudeSet)
        return gave and any(isinstance(event, gains) for event in self.draft.table.events)

    def _ran_an_errand(self, step: Step) -> bool:
        """True if that leaves nothing of the step to do."""
        draft = self.draft
        if self._picked_up(pickings.rummaged(draft, step)):
            return True
        if step.tool == "take":
            return self._fetched(step)
        if step.tool == "give" or draft.table.game.tools[step.tool].harms:
            errands.pick_up_first(draft, step)
            draft.skipped += [step.words] if draft.stopped else []
        return draft.stopped

    def _fetched(self, step: Step) -> bool:
        draft = self.draft
        if self.improvised and (trade := pickings.dealer(draft, step)):
            self.improvised(draft, "talk", Anyone(f"There is no {trade} here.", trade))
        if errands.took_several(draft, step):
            return True
        if (fare := pickings.fare(draft, step)) and self._picked_up(fare, paid="bought"):
            return True
        for each in (several := pickings.one_by_one(draft, step)):
            self.take(each)
        return bool(several) or errands.asked_for(draft, step)

    def _picked_up(self, name: str | None, **args: str) -> bool:
        """Whether a thing that the scene does not list has come to hand."""
        missing = name and Unlisted(f"There is no “{name}” here.", name)
        if id := missing and self.improvised and self.improvised(self.draft, "take", missing):
            self.draft.run(Call(tool="take", args={"thing": id} | args))
        return bool(id)

    def _run(self, step: Step, call: Call) -> None:
        draft = self.draft
        if draft.guessing:
            draft.run(call)
        elif errands.is_just_seen(draft, call):
            self._finish(step, call)
        elif self._is_only_shown(step, call):
            self._take(replace(step, tool="talk", act="show", odds={}))
        elif call.tool == "look" and self._is_of_the_unwritten(step, call):
            self._ask(replace(step, tool=SCENE))
        elif readings := doubts.readings(draft, step, call, self.opinion):
            draft.run(Call(tool=engine.CLARIFY, args={"calls": CALLS.dump_json(readings).decode()}))
        else:
            if call.tool in ("give", "equip"):
                errands.put_away_first(draft, call)
            if call.tool == "give":
                call = gifts.counted(draft, step, call)
            draft.run(doubts.short_of_the_end(draft, step, self.voiced(draft, call)))
            self._finish(step, call)

    def _finish(self, step: Step, done: Call) -> None:
        """A hit gets the thing that it reached for, or the way that it took."""
        draft = self.draft
        if draft.stopped:
            return
        more = [errands.other_half(draft, step, done)]
        if is_feat(draft.table.game.tools[done.tool]):
            more = [guarded.snatched(draft, step), journeys.way_taken(draft, step)]
            more += [journeys.view_won(draft, step)]
        elif step.act in SWAYS:
            more = [errands.demanded(draft, step)]
        if rest := next((call for call in more if call and draft.tried(call) is not None), None):
            draft.run(self.voiced(draft, rest))
        elif is_feat(draft.table.game.tools[done.tool]):
            self._picked_up(pickings.stolen(draft, step))

    def _is_only_shown(self, step: Step, call: Call) -> bool:
        """What is held up is kept, unless the adventure has a use for handing it over."""
        draft = self.draft
        if call.tool != "give" or call.args.get("target") not in draft.table.state.characters:
            return False
        said, hearer = deeds(step.words), options.others(draft.table, draft.actor)
        # A paper that is slapped on the counter and asked about is nobody's present.
        is_to_nobody = not (
            pronoun(said) or mentions.find(said, hearer) or has_verb(said, "giving")
        )
        shown = _SHOWS.search(said) or (is_to_nobody and "?" in draft.said and not step.insisted)
        return bool(shown and not any(map(statement.is_written, draft.tried(call) or ())))

    def _is_of_the_unwritten(self, step: Step, look: Call) -> bool:
        """Whether it is aimed at scenery or gear that the adventure has no words for."""
        table, at = self.draft.table, look.args.get("target", "")
        if who := table.state.characters.get(at):
            owned = rf"(?i)\bfor {re.escape(who.name.split()[-1])}['’]s\b"
            return who.status == "up" and bool(re.search(owned, self.draft.said))
        ways = mentions.find(step.words, options.things(table.state.scene.exits))
        pointed = at or ways or step.target or step.words.rstrip().endswith("?")
        pointed = pointed or has_verb(step.words, "peeking")
        return bool(pointed) and prop(table, at) is None

    def _in_hand(self, step: Step) -> Step:
        """After "I pick up the receipt", "it" is the receipt."""
        table = self.draft.table
        done = [call for call in self.draft.calls if call.tool != "pause"][-1:]
        if step.tool not in ("look", "give", "take", "pause", *QUESTIONS):
            return step
        ids = [call.args.get("thing") or call.args.get("target") for call in done]
        things = [
            *options.carried(table, self.draft.actor),
            *options.things(table.state.scene.things),
        ]
        name = next((the(thing.label) for thing in things if thing.id in ids), None)
        if not name and step.tool == "pause":  # "Ooh, a hatbox. Open it."
            earlier = mentions.find(self.draft.said.partition(step.words)[0], things)
            name = the(earlier[-1].option.label) if earlier else None
        if not name or mentions.find(step.words, things):
            return step
        return replace(step, words=_IT.sub(lambda _: name, step.words, 1))

    def _ask(self, step: Step) -> None:
        """A question costs no turn, unless a look at the thing in question finds something out."""
        draft = self.draft
        step = self._in_hand(step)
        if step.tool == SCENE and not (draft.guessing or draft.stopped):
            with suppress(Refused):
                look = bind(draft, replace(step, tool="look"), self.opinion)
                events = draft.tried(look) if "target" in look.args else None
                if any(isinstance(event, ev.Flagged | ev.ClueFound) for event in events or ()):
                    draft.run(look)
                    if not questions(step.words)[1:]:
                        return
        draft.questions.append(step)

    def _refitted(self, step: Step) -> Step:
        """Shooting out a lamp is a feat and no attack, and walking over to it is no journey."""
        game = self.draft.table.game
        if refusal := byways.foreign(self.draft.table, self.draft.actor, step.words):
            raise NotToBeHad(refusal)
        if step.tool == "talk" and is_question(step.words) and not SPEECH.search(step.words):
            return replace(step, tool=SCENE, act="", odds={})  # There is only the game master.
        if step.tool in ("go", "talk") or is_spoken(game.tools[step.tool]):
            return replace(step, tool="pause", act="", odds={})
        best = likeliest_feat(game, self.opinion.odds(self.draft, step.words))
        return replace(step, tool=best if is_rolled(game.tools[step.tool]) else "", act="", odds={})
