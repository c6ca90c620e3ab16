"""Has an NPC's reply made before the call that says it, so that speech is an event like any."""

from collections.abc import Callable

from gm_agent.base.errors import ModelError
from gm_agent.gm import byways
from gm_agent.gm.asking import is_question
from gm_agent.gm.hearing import Talk
from gm_agent.gm.interpreter.draft import IN_PASSING, Draft
from gm_agent.gm.interpreter.kinds import is_spoken
from gm_agent.gm.interpreter.nouns import has_verb
from gm_agent.journal import memory
from gm_agent.play import meetings, side_trips, small_deeds
from gm_agent.play.exchange import Exchange
from gm_agent.tools import events as ev
from gm_agent.tools import options, statement
from gm_agent.tools.engine import CHOOSE
from gm_agent.tools.state import Character
from gm_agent.tools.tool import MAX_TEXT, Args, Call
from gm_agent.tools.world.actions import extras


def voiced(exchange: Exchange, draft: Draft, call: Call) -> Call:
    """The call with an NPC's reply, the first sight of a place, or what a small deed comes to."""
    if exchange.journal.setup.referee:
        return call
    if call.tool == "go":
        return side_trips.sketched(exchange, draft, call)
    if call.tool == "pause" and "tried" not in call.args:
        return small_deeds.done(exchange, draft, call)
    if call.tool == "look":
        return small_deeds.looked(exchange, draft, call)
    if call.tool != "talk" or "lines" in call.args:
        return call
    table, is_a_remark = draft.table, call.args.pop(IN_PASSING, None)
    id = call.args.get("target") or options.likely_listener(table, draft.actor, {})
    who = table.state.characters.get(id or "")
    if not who or who.is_player or draft.tried(call) is None:
        return call
    if is_a_remark:
        reply = exchange.parts.voice().retort(_talk(exchange, draft, who, call.args["words"]))
        return call.model_copy(update={"args": call.args | {"target": who.id} | reply})
    if way := side_trips.directions(exchange, draft, who, call.args.get("words", "")):
        return call.model_copy(update={"args": call.args | {"target": who.id, "reply": way}})
    talk, voice = _talk(exchange, draft, who, call.args.get("words", "")), exchange.parts.voice()
    try:
        reply = meetings.from_the_lore(exchange, talk) or voice.reply(talk, exchange.model())
    except ModelError as error:
        exchange.failure = error
        reply = voice.reply(talk, None)
    reply = {} if "lines" not in reply and _is_answered_by_the_plot(draft, call) else reply
    return call.model_copy(update={"args": call.args | {"target": who.id} | reply})


def _is_answered_by_the_plot(draft: Draft, talk: Call) -> bool:
    """A premise's plot moves on at any kind word, which a made-up reply would only contradict."""
    if draft.table.adventure.id != "premise" or is_question(talk.args.get("words", "")):
        return False
    return any(isinstance(event, ev.Told) and event.story for event in draft.tried(talk) or ())


def after_a_hit(exchange: Exchange, draft: Draft) -> None:
    """A hit gets the answer that it was for, unless the adventure has given more."""
    events = draft.table.events
    won = any(isinstance(e, ev.Resolved) and e.text and not e.attack for e in events)
    is_rewarded = any(map(statement.is_written, events)) or statement.changes_place(events)
    if won and not (draft.stopped or is_rewarded):
        _reply(exchange, draft, draft.said, exchange.parts.voice().answer)


def after_a_sale(draft: Draft) -> None:
    """A bystander has a word to say over whatever is had from them."""
    table, last = draft.table, draft.calls[-1] if draft.calls else None
    if not (last and last.tool == "take" and (sellers := extras(table))) or draft.stopped:
        return
    is_new = any(call.tool == "add_thing" for call in draft.calls)
    if is_new and not any(isinstance(event, ev.Rolled | ev.Spoke) for event in table.events):
        sale = "haggled" if has_verb(draft.said, "haggling") else "sold"
        reply = byways.dealing(sale if "paid" in last.args else "given", len(draft.said))
        draft.run(Call(tool="talk", args={"target": sellers[-1].id, "reply": reply}))


def after_an_arrival(draft: Draft) -> None:
    """The keeper of a place that was made up has a greeting, unless the line has gone on."""
    keepers, tools = extras(draft.table), [call.tool for call in draft.calls]
    if tools[-2:] == ["add_place", "go"] and keepers and not (draft.stopped or draft.questions):
        reply = byways.dealing("greeting", len(draft.said))
        draft.run(Call(tool="talk", args={"target": keepers[0].id, "reply": reply}))


def after_a_deal(exchange: Exchange, draft: Draft) -> None:
    """Whoever has just been won over to come along does so, even if it took a choice first."""
    tools, journal = draft.table.game.tools, exchange.journal
    swayed = (e for e in draft.table.events if isinstance(e, ev.Resolved) and e.move in tools)
    if draft.stopped or not any(is_spoken(tools[each.move]) for each in swayed):
        return
    is_a_pick = draft.calls[-1].tool == CHOOSE
    said = journal.began(journal.played(journal.head.tip)).said if is_a_pick else draft.said
    voice = exchange.parts.voice()
    _reply(exchange, draft, said, lambda talk: voice.enlist(talk) or voice.stay_behind(talk))


def _reply(exchange: Exchange, draft: Draft, said: str, how: Callable[[Talk], Args]) -> None:
    """From whoever a roll was aimed at, if they are at peace and have a line for it."""
    aimed = {e.target for e in draft.table.events if isinstance(e, ev.Resolved)}
    who, said = draft.listener, said[:MAX_TEXT]
    if not who or who.id not in aimed or who.side not in ("neutral", "ally"):
        return
    if reply := how(_talk(exchange, draft, who, said)):
        call = Call(tool="talk", args={"target": who.id, "words": said} | reply)
        if draft.tried(call) is not None:
            draft.run(call)


def after_a_gift(exchange: Exchange, draft: Draft) -> None:
    """Nobody takes a thing in silence."""
    gift = draft.calls[-1] if draft.calls else None
    if not gift or gift.tool != "give" or draft.stopped or exchange.journal.setup.referee:
        return
    who = draft.table.state.characters.get(gift.args.get("target", ""))
    if who and not who.is_player and not any(map(statement.is_written, draft.table.events)):
        call = Call(tool="talk", args={"target": who.id, "words": draft.said[:MAX_TEXT]})
        if exchange.wants_model and who.side != "foe" and draft.tried(call) is not None:
            draft.run(voiced(exchange, draft, call))


def _talk(exchange: Exchange, draft: Draft, who: Character, said: str) -> Talk:
    journal = exchange.journal
    history = memory.shared_with(exchange.parts.vectors(), journal, who.name, said)
    person = meetings.in_character(exchange, who, said)
    return Talk(draft.table, draft.actor, who, said, history, exchange.avoided, from_lore=person)
