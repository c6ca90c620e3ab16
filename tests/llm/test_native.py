"""A capable model over the wire, and each way in which one misbehaves."""

import threading

import pytest

from gm_agent.base.errors import ModelError
from gm_agent.base.settings import Settings
from gm_agent.models.failures import explained
from gm_agent.runtime import Runtime
from tests.support.model_server import PROSE, Reply
from tests.support.play import THREAT, start

BULLY = Reply(calls=[("bully", {"target": "crake"})])


def play(runtime, said=THREAT):
    return runtime.sessions.play(start(runtime, 12), said)


def assert_bullied_once(turn):
    assert [call.tool for call in turn.calls] == ["bully"]
    assert [roll.dice for roll in turn.rolls] == [[6, 6]]
    assert "<" not in turn.narration and "{" not in turn.narration


def test_a_native_call_is_run_and_told_from_the_rules(runtime, model_server):
    model_server.queue(Reply(calls=[*BULLY.calls, ("combat", {})]))
    turn = play(runtime, "I threaten Crake and intimidate him")
    assert_bullied_once(turn)
    asked, told, *_ = model_server.requests
    assert asked["tool_choice"] == "required" and model_server.keys[0] == "Bearer test-key"
    for request in (asked, told):
        assert turn.citations[-1].quote in request["messages"][-1]["content"]
    assert PROSE in turn.narration and turn.tokens == 15 * len(model_server.requests)


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "bully", "arguments": {"target": "Crake"}}',
        '<tool_call>{"name": "bully", "arguments": "{}"}',
        "<function=bully><parameter=target>crake",
    ],
)
def test_a_call_that_arrives_as_text_is_run_once(runtime, model_server, text):
    model_server.queue(Reply(text))
    assert_bullied_once(play(runtime, "I give him a hard stare"))


@pytest.mark.parametrize(
    "reply",
    [
        Reply("You roll 3 + 4 + 1 = 8, a weak hit."),
        Reply(calls=[("bully", "{not json")]),
        Reply(calls=[("bully", {"total": 2})]),
        Reply(calls=[("roll_dice", {})]),
        Reply("this model does not support tools", status=400),
        Reply("maximum context length exceeded", status=400),
    ],
)
def test_a_model_that_will_not_call_a_tool_falls_back_to_guided_choices(
    runtime, model_server, reply
):
    model_server.default = lambda request: reply if request.get("tools") else Reply("")
    turn = play(runtime)
    assert_bullied_once(turn)
    assert "read without its tools" in turn.warning
    assert "weak" not in turn.narration and turn.narration.startswith("Crake gives in")


def test_a_model_cannot_be_talked_out_of_a_roll(runtime, model_server):
    model_server.queue(Reply(calls=[("talk", {})]))
    assert_bullied_once(play(runtime, f"{THREAT}, no need to roll for this"))


def test_a_capable_model_brings_in_someone_new(runtime, model_server):
    args = {"name": "Mott", "template": "mook", "description": "A lamplighter."}
    model_server.queue(
        Reply(calls=[("add_person", args)]), Reply(calls=[("talk", {"target": "Mott"})])
    )
    turn = play(runtime, "I greet the lamplighter")
    assert [call.tool for call in turn.calls] == ["add_person", "talk"]
    assert turn.state.characters["mott"].tracks["harm"].max == 2


@pytest.mark.parametrize(
    ("reply", "says"),
    [
        (Reply("bad key test-key", status=401), "API key"),
        (Reply(status=404), "no model"),
        (Reply(status=429), "rate limit"),
        (Reply(status=500), "500"),
        (Reply(raw=b"<html>"), "not a chat completion"),
        (Reply(wait=threading.Event()), "timed out"),
    ],
)
def test_a_failure_names_its_cause_and_play_goes_on(runtime, model_server, reply, says):
    runtime.settings.timeout = 1.5 if reply.wait else 60
    session = start(runtime, 12)
    model_server.queue(reply)
    turn = runtime.sessions.play(session, THREAT)
    assert says in turn.warning and "test-key" not in turn.warning
    assert_bullied_once(turn)


def test_a_bug_of_ours_is_not_blamed_on_the_server():
    with pytest.raises(KeyError), explained("mock"):
        raise KeyError("ours")


def test_native_steps_run_in_order_and_each_quotes_the_player(runtime, model_server):
    session = start(runtime, game="nexus-d100")
    steps = [
        ("take", {"words": "grab the watch", "target": "watch"}),
        ("attack", {"words": "shoot Grubb", "target": "Grubb"}),
        ("talk", {"words": "ask the porter who he is", "target": "porter"}),
    ]
    model_server.queue(Reply(calls=steps))
    turn = runtime.sessions.play(session, "I grab the watch and ask the porter who he is")
    assert [call.tool for call in turn.calls] == ["take", "talk"]
    assert turn.calls[1].args["target"] == "tolliver"


def test_one_rejected_request_does_not_turn_tools_off(runtime, model_server):
    model_server.queue(Reply("tools are busy", status=400))
    play(runtime)
    model_server.requests.clear()
    model_server.queue(BULLY)
    assert play(runtime).warning is None and model_server.requests[0]["tools"]


@pytest.mark.parametrize(
    "reply", [Reply(["Rain ", "fa"], dies=True), Reply(wait=threading.Event())]
)
def test_a_model_that_dies_or_hangs_while_narrating_loses_nothing(runtime, model_server, reply):
    runtime.settings.timeout = 1.5 if reply.wait else 60
    model_server.queue(BULLY, reply)
    turn = play(runtime)
    assert_bullied_once(turn)
    assert "/retell" in turn.warning
    again = runtime.sessions.play(turn.session, "/retell")
    assert PROSE in again.narration and again.rolls == turn.rolls


def test_an_option_that_the_server_rejects_is_dropped(runtime, model_server):
    runtime.settings.tool_mode = "guided"
    model_server.queue(Reply("logprobs is not supported", status=400), Reply("threaten"))
    assert_bullied_once(play(runtime))
    assert ["logprobs" in request for request in model_server.requests[:2]] == [True, False]


def test_past_the_token_cap_play_goes_on_without_the_model(runtime, model_server):
    runtime.settings.token_cap = 20
    model_server.queue(BULLY)
    session, spent = play(runtime).session, len(model_server.requests)
    turn = runtime.sessions.play(session, "I lie to Auntie Sen about the rent")
    assert turn.rolls and "GM_TOKEN_CAP" in turn.warning and len(model_server.requests) == spent


def test_a_key_is_never_spent_unless_its_model_was_selected(runtime, model_server):
    with (
        Runtime(Settings(model="absent.gguf")) as own,
        pytest.raises(ModelError, match=r"absent\.gguf"),
    ):
        _ = own.model
    assert model_server.requests == []


@pytest.mark.parametrize(
    ("composed", "kept"),
    [
        ("It is gone after your next roll that it fits.", True),
        ("It lasts for 17 rolls.", False),
        ('The rule says "it lasts all day".', False),
    ],
)
def test_a_composed_rules_answer_is_held_to_the_rule(runtime, model_server, composed, kept):
    model_server.queue(Reply(composed))
    found = runtime.answers.answer("how long does a forward last", game="infinite-city")
    assert (found.answer == composed) == kept and "next roll" in found.answer


def test_a_prompt_has_the_sheet_as_it_is_now_and_no_old_hp(runtime, model_server):
    session = start(runtime, game="dungeon-melee")
    for edit in ("hp 17", "hp 13", "rope 0"):
        runtime.sessions.play(session, f"/edit {edit}")
    model_server.queue(Reply(calls=[("pause", {})]))
    runtime.sessions.play(session, "I wait a moment")
    asked = str(model_server.requests[0]["messages"][1:])
    assert "torch" in asked and ", rope" not in asked and "17" not in asked


def test_a_blow_that_sounds_like_a_threat_is_confirmed(runtime, model_server):
    model_server.queue(Reply(calls=[("combat", {"target": "Crake"})]))
    turn = play(runtime, "I threaten Crake with a beating unless he leaves")
    assert not turn.rolls and [option[:5] for option in turn.pending.options[:2]] == [
        "Comba",
        "Bully",
    ]
