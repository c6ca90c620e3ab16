"""A homebrew folder, as editors leave it."""

import pytest

from gm_agent.content.check import checked
from gm_agent.content.folder import Folder
from gm_agent.content.mistakes import Mistakes


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "game.yaml").write_text("id: mine\ntitle: Mine\nextends: infinite-city\n")
    return tmp_path


def test_an_open_document_s_lock_is_skipped(folder):
    (folder / "~$rules.md").write_bytes(b"\x05\x00\x00\xff\x00")
    assert checked(Folder(folder)).id == "mine"


@pytest.mark.parametrize("name", ["moves.yaml.txt", "adventures/heist.yml.txt", "rules.md.txt"])
def test_a_file_saved_as_text_is_named(folder, name):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text("[]")
    with pytest.raises(Mistakes) as raised:
        checked(Folder(folder))
    (mistake,) = raised.value.found
    assert mistake.file == folder / name and "Rename it" in mistake.message
