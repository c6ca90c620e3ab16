"""One turn on a real small model, in the embedded llama.cpp, with real embeddings."""

import psutil

from gm_agent.llm.slots import Slots
from gm_agent.runtime import Runtime
from gm_agent.sessions.records import Told
from gm_agent.settings import Settings
from tests.support.play import THREAT, start


def test_a_turn_on_smollm2_135m_which_survives_its_server_s_death():
    with Runtime(Settings(model="hf:HuggingFaceTB/SmolLM2-135M-Instruct")) as runtime:
        assert not runtime.model.capable
        (worker,) = [p for p in psutil.Process().children() if "gm_agent.llm.worker" in p.cmdline()]
        worker.kill()
        worker.wait()
        turn = runtime.sessions.play(start(runtime, 12), THREAT)
        assert [call.tool for call in turn.calls] == ["bully"] and turn.warning is None
        told = runtime.sessions.open(turn.session).about(turn.seq)[-1]
        assert isinstance(told, Told) and (told.written or told.stopped) and told.tokens
        assert runtime.sessions.verify(turn.session).ok
    assert not [p for p in psutil.Process().children() if "gm_agent.llm.worker" in p.cmdline()]


def test_a_prefix_keeps_its_slot_until_it_is_the_stalest():
    slots = Slots()
    assert [slots.of(prefix) for prefix in "abcdaeb"] == [0, 1, 2, 3, 0, 1, 2]
