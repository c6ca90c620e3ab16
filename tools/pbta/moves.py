"""Runs moves that are written as data. Any game whose sheet fits `Sheet` can have them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from pydantic import JsonValue, TypeAdapter

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.names import the
from gm_agent.tools.pbta import help as helping
from gm_agent.tools.pbta import roll
from gm_agent.tools.pbta.spec import Bands, Consequence, Effect, MoveSpec, Outcome, Who
from gm_agent.tools.state import Character, Choice, Forward, Option
from gm_agent.tools.table import Table
from gm_agent.tools.tool import Args, Resolver, Slot, Tool
from gm_agent.tools.world import gm, scenes

UNDERSTANDS = "understands "
_ARGS = TypeAdapter(Args)


class Sheet(Protocol):
    def modifiers(self, who: Character, stat: str) -> list[ev.Modifier]: ...

    def hurt(self, table: Table, who: Character, amount: int, *, ignores_armor: bool) -> None: ...

    def heal(self, table: Table, who: Character, amount: int) -> None: ...


@dataclass(frozen=True)
class _Attempt:
    table: Table
    move: MoveSpec
    actor: Character
    args: Args

    @property
    def target(self) -> Character | None:
        return self.table.state.characters.get(self.args.get("target", ""))

    @property
    def subject(self) -> str:
        known = {option.id: option.label for option in _subjects(self.table, self.actor)}
        if name := known.get(self.args.get("subject", "")):
            return the(name)
        return f"the strange power at {the(self.table.state.scene.title)}"

    @property
    def versus_pc(self) -> bool:
        return bool(self.target and self.target.is_player and self.move.against_pc)

    @property
    def bands(self) -> Bands | Outcome:
        return (self.versus_pc and self.move.against_pc) or self.move.bands

    @property
    def rule(self) -> str:
        move = self.move
        return (self.versus_pc and move.against_pc_rule) or move.rule_name

    def outcome(self, band: str) -> Outcome:
        if isinstance(self.bands, Outcome):
            return self.bands
        found: Outcome = getattr(self.bands, band)
        return found

    def who(self, role: Who) -> Character | None:
        return self.actor if role == "actor" else self.target

    def say(self, text: str) -> str:
        target = self.target.name if self.target else "the other party"
        names = {"actor": self.actor.name, "target": target, "subject": self.subject}
        text = re.sub(r"\{(actor|target|subject)\}", lambda match: names[match[1]], text)
        return text[:1].upper() + text[1:]


def _subjects(table: Table, actor: Character) -> list[Option]:
    here = [*options.things(table.state.scene.things), *options.carried(table, actor)]
    known = [s.removeprefix(UNDERSTANDS) for s in actor.skills if s.startswith(UNDERSTANDS)]
    names = {the(option.label) for option in here}
    subjects = [*here, *(Option(id=name, label=name) for name in known if name not in names)]
    for option in subjects:
        if known and the(option.label) == known[-1]:
            option.words = [*option.words, *table.game.spec.stock.words("again")]
    return subjects


class DataMoves:
    def __init__(self, moves: Sequence[MoveSpec], sheet: Sheet) -> None:
        self._moves = {move.id: move for move in moves}
        self._sheet = sheet
        self.tools = [self._tool(move) for move in moves]
        self.phrasings = {move.id: move.phrasing for move in moves}
        self.resolvers: dict[str, Resolver] = {"move_pick": self._picked}

    def _tool(self, move: MoveSpec) -> Tool:
        slots = []
        if move.target != "none":
            aimed = move.target == "required"
            default = options.likely_target if aimed else None
            slots.append(Slot("target", "Against whom?", options.others, aimed, default=default))
        if move.subject:
            slots.append(Slot("subject", "Meddling with what?", _subjects, required=False))
        if isinstance(move.bands, Bands):
            slots.append(helping.HELPER)
        return Tool(
            move.id,
            move.title,
            move.trigger,
            partial(self._run, move),
            tuple(slots),
            rule=move.rule_name,
            barred=partial(_short_of_hold, move),
            stat=move.stat,
            rolls=isinstance(move.bands, Bands),
        )

    def _run(self, move: MoveSpec, table: Table, actor: Character, args: Args) -> None:
        if move.target == "optional" and args.get("target") == args.get("helper"):
            args = {slot: value for slot, value in args.items() if slot != "target"}
        attempt = _Attempt(table, move, actor, args)
        # Unnamed meddling may be with something new, so it is always rolled.
        if args.get("subject") and UNDERSTANDS + attempt.subject in actor.skills:
            text = attempt.say("{actor} understands {subject}, and it works as before.")
            self._resolved(attempt, "success", text)
            if any(effect.opening for effect in attempt.outcome("strong").effects):
                scenes.make_opening(table)
            return
        if helping.must_ask_helper(table, actor, move.id, args):
            return
        if move.spends_hold:
            spent = f"{actor.name} spends {move.spends_hold} hold."
            table.adjust(actor, "hold", -move.spends_hold, spent)
        band: roll.Band = "strong"
        if isinstance(attempt.bands, Bands):
            modifiers = self._sheet.modifiers(actor, move.stat) if move.stat else []
            band = roll.roll_move(
                table,
                actor,
                move.title,
                [*modifiers, *helping.help_bonus(helping.helper_of(table, args))],
                stat=move.stat,
                against=attempt.target,
                rule=attempt.rule,
            )
        outcome = attempt.outcome(band)
        if outcome.pick and any(option.result for option in outcome.pick.options):
            table.tell(attempt.say(outcome.say), attempt.rule)
        else:
            self._resolved(attempt, roll.RESULTS[band], attempt.say(outcome.say))
        for effect in outcome.effects:
            self._apply(attempt, effect)
        self._offer(attempt, band)

    def _resolved(self, attempt: _Attempt, result: ev.Result, text: str) -> None:
        attempt.table.emit(
            ev.Resolved(
                actor=attempt.actor.id,
                move=attempt.move.id,
                target=attempt.args.get("subject") or attempt.args.get("target"),
                result=result,
                text=text,
                rule=attempt.rule,
            )
        )

    def _offer(self, attempt: _Attempt, band: str) -> None:
        if not (pick := attempt.outcome(band).pick):
            return
        who = attempt.who(pick.by)
        limit = pick.count if pick.repeat else 1
        count = min(pick.count, limit * len(pick.options))
        data: dict[str, JsonValue] = {"move": attempt.move.id, "band": band}
        attempt.table.offer(
            Choice(
                kind="move_pick",
                who=(who if who and who.is_player else attempt.actor).id,
                prompt=attempt.say(pick.prompt),
                options=[
                    Option(id=str(n), label=attempt.say(o.label), words=o.words, limit=limit)
                    for n, o in enumerate(pick.options, 1)
                ],
                min=count,
                max=count,
                data=data | {"actor": attempt.actor.id, "args": dict(attempt.args)},
            )
        )

    def _picked(self, table: Table, choice: Choice, picks: list[str]) -> None:
        data = choice.data
        args = _ARGS.validate_python(data["args"])
        attempt = _Attempt(table, self._moves[str(data["move"])], table[str(data["actor"])], args)
        pick = attempt.outcome(str(data["band"])).pick
        for number, option in enumerate(pick.options if pick else (), 1):
            happens: list[Consequence] = [option] * picks.count(str(number))
            for consequence in happens or [option.otherwise]:
                if happens and option.result:
                    self._resolved(attempt, option.result, attempt.say(consequence.say))
                elif consequence.say:
                    table.tell(attempt.say(consequence.say), attempt.rule)
                for effect in consequence.effects:
                    self._apply(attempt, effect)

    def _apply(self, attempt: _Attempt, effect: Effect) -> None:
        if who := attempt.who(effect.who):
            self._change_sheet(attempt, effect, who)
        table, since = attempt.table, len(attempt.table.events)
        if effect.harm and who:
            self._sheet.hurt(table, who, effect.harm, ignores_armor=effect.ignores_armor)
        if loose := effect.thread:
            target = attempt.target
            returner = target if loose.hostile and target and not target.is_player else None
            cost = Forward(amount=loose.forward, source="old trouble", stat=loose.forward_to)
            table.open_thread(
                attempt.say(loose.text),
                attempt.say(loose.returns),
                returner,
                owner=attempt.actor if loose.forward else None,
                forward=cost if loose.forward else None,
            )
        if effect.opening:
            scenes.win_an_opening(table)
        if effect.snag:
            gm.snag(table, attempt.actor)
        if effect.gm_move:
            gm.make_move(table, attempt.actor)
        self._share_the_risk(attempt, table.events[since:])

    def _change_sheet(self, attempt: _Attempt, effect: Effect, who: Character) -> None:
        table = attempt.table
        if effect.forward:
            source = attempt.move.title
            forward = Forward(amount=effect.forward, source=source, stat=effect.forward_to)
            table.give_forward(who, forward)
        if effect.hold:
            table.adjust(who, "hold", effect.hold, f"{who.name} gains {effect.hold} hold.")
        if effect.heal:
            self._sheet.heal(table, who, effect.heal)
        if effect.xp:
            roll.mark_xp(table, who, effect.xp)
        if effect.side or effect.attitude:
            # Being won over never turns an ally into a bystander.
            side = who.side if who.side == "ally" or not effect.side else effect.side
            scenes.set_side(table, who, side, effect.attitude)
        if effect.understands and (skill := UNDERSTANDS + attempt.subject) not in who.skills:
            table.emit(ev.SkillLearned(who=who.id, skill=skill))

    def _share_the_risk(self, attempt: _Attempt, events: list[ev.Event]) -> None:
        if helper := helping.helper_of(attempt.table, attempt.args):
            for event in events:
                if isinstance(event, ev.Damaged) and event.who == attempt.actor.id:
                    self._sheet.hurt(attempt.table, helper, event.amount, ignores_armor=True)


def _short_of_hold(move: MoveSpec, table: Table, actor: Character) -> str | None:
    held = actor.tracks["hold"].value if "hold" in actor.tracks else 0
    if held < move.spends_hold:
        return f"{move.title} costs {move.spends_hold} hold, and {actor.name} has {held}."
    return None
