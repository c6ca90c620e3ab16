"""One turn on a real small model, in the embedded llama.cpp, with real embeddings."""

from uuid import uuid4

import psutil

from gm_agent.base.settings import Settings
from gm_agent.gm import examples
from gm_agent.journal.records import Narrated
from gm_agent.models import usage
from gm_agent.runtime import Runtime
from tests.support.play import THREAT, start


def test_a_turn_on_smollm2_135m_which_survives_its_server_s_death():
    with Runtime(Settings(model="hf:HuggingFaceTB/SmolLM2-135M-Instruct")) as runtime:
        assert not runtime.model.capable
        (worker,) = [
            p for p in psutil.Process().children() if "gm_agent.models.worker" in p.cmdline()
        ]
        worker.kill()
        worker.wait()
        # A model this small reads a line at random, so the move to be told is named.
        read = runtime.sessions.play(start(runtime, 12), THREAT)
        assert read.tokens and read.warning is None
        turn = runtime.sessions.play(start(runtime, 12), f"/move bully {THREAT}")
        assert [call.tool for call in turn.calls] == ["bully"] and turn.warning is None
        told = runtime.sessions.open(turn.session).about(turn.seq)[-1]
        assert isinstance(told, Narrated) and (told.written or told.stopped) and told.tokens
        assert runtime.sessions.verify(turn.session).ok
    assert not [p for p in psutil.Process().children() if "gm_agent.models.worker" in p.cmdline()]


def test_a_fixed_prompt_is_read_once_across_starts_even_if_its_file_is_damaged():
    settings = Settings(model="hf:HuggingFaceTB/SmolLM2-135M-Instruct")
    fixed = [("system", uuid4().hex), *examples.prefix("narrator")[1:]]
    before = set(settings.cache.glob("prompts/*.kv"))

    def newly_read():
        with Runtime(settings) as runtime, usage.metered() as used:
            runtime.model.prime(fixed)
            runtime.model.read_ahead([("system", "Something else."), ("user", "Hm?")])
            runtime.model.read_ahead([*fixed, ("user", "Well?")])
        return used.prompt - used.cached

    assert newly_read() > 200 > 50 > newly_read()
    (saved,) = set(settings.cache.glob("prompts/*.kv")) - before
    saved.write_bytes(saved.read_bytes()[:5000])
    assert newly_read() > 200
    assert saved.stat().st_size > 5000
    saved.unlink()
