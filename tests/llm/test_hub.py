"""Finding and downloading a GGUF, from a mock hub."""

import huggingface_hub
import pytest
from huggingface_hub import constants

from gm_agent.base.errors import ModelError
from gm_agent.models import hub, source
from tests.support.model_server import Reply


@pytest.mark.parametrize(
    ("files", "best"),
    [
        (["m-Q4_0_4_4.gguf", "m-Q4_0.gguf"], "m-Q4_0.gguf"),
        (["mtp-m-Q4_0.gguf", "mmproj-Q4_0.gguf", "m-Q4_K_M.gguf"], "m-Q4_K_M.gguf"),
        (["m-Q4_0-00001-of-00002.gguf", "m-F16.gguf", "m.Q8_0.gguf"], "m.Q8_0.gguf"),
    ],
)
def test_the_model_is_picked_and_not_a_helper(monkeypatch, tmp_path, files, best):
    monkeypatch.setattr(hub, "list_files", lambda repo: dict.fromkeys(files, 1))
    monkeypatch.setattr(hub, "download", lambda repo, name, *_: tmp_path / name)
    assert source.find_gguf("hf:a/b", tmp_path, print).name == best


@pytest.fixture
def served(model_server, monkeypatch):
    """The replies to each GET of the file."""
    replies = []
    model_server.page = lambda *_: replies.pop(0)
    about = huggingface_hub.HfFileMetadata(None, "tag", model_server.url, 8, None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_url", lambda *_: model_server.url)
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda *_, **__: about)
    monkeypatch.setattr(hub, "_PAUSES", (0, 0))
    return replies


def test_a_download_outlasts_a_busy_hub_and_a_dropped_connection(served, tmp_path):
    served += [Reply(status=429), Reply(raw=b"GGUF", dies=True), Reply(raw=b"GGUFmore")]
    assert hub.download("a/b", "m.gguf", tmp_path).read_bytes() == b"GGUFmore"


def test_a_limit_and_being_offline_are_named(served, tmp_path, monkeypatch):
    served += [Reply(status=429)] * 3
    with pytest.raises(ModelError, match="limiting downloads"):
        hub.download("a/b", "m.gguf", tmp_path)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelError, match="Unset HF_HUB_OFFLINE"):
        hub.download("a/b", "m.gguf", tmp_path)
