"""A homebrew folder, as editors leave it."""

import pytest

from gm_agent.content.check import checked
from gm_agent.content.folder import Folder
from gm_agent.content.mistakes import Mistakes
from gm_agent.tools import engine
from gm_agent.tools.creation import make_character
from gm_agent.tools.dice import Dice
from gm_agent.tools.tool import Call
from gm_agent.tools.world import oracle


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


def _write_move(folder, id="scry", title="Scry"):
    (folder / "moves.yaml").write_text(
        f"- id: {id}\n  title: {title!r}\n  trigger: read the bones\n  target: none\n"
        "  examples: [I cast the bones, I read the bones, I ask the bones]\n"
        "  bands: {say: The bones fall.}\n"
    )


def test_a_heading_over_only_a_no_break_space_is_no_rule(folder):
    (folder / "rules.md").write_text("# Gap\n\n\u00a0\n\n# Luck\n\nReroll once.\n", "utf-8")
    checked(Folder(folder))
    titles = {rule.title for rule in Folder(folder).rules()}
    assert "Luck" in titles and "Gap" not in titles


@pytest.mark.parametrize("title", ["", " "])
def test_a_move_with_a_blank_title_is_named(folder, title):
    _write_move(folder, title=title)
    with pytest.raises(Mistakes, match=r"moves\.yaml:\d+: .*`(title|label)`"):
        checked(Folder(folder))


def test_an_engine_that_lacks_its_file_is_named(folder):
    (folder / "game.yaml").write_text("id: mine\ntitle: Mine\nengine: nexus\n")
    with pytest.raises(Mistakes, match=r"nexus engine cannot read .* npcs\.yaml"):
        checked(Folder(folder))


def test_a_move_may_share_the_oracle_s_id(folder):
    _write_move(folder, id="oracle")
    game = checked(Folder(folder))
    adventure, who = next(iter(game.spec.adventures.values())), game.spec.characters[0]
    party = [make_character(game, who)]
    state = engine.begin(game, adventure, engine.new_state(game, {}), party, Dice("1")).state

    def first(call):
        return engine.resolve(game, adventure, state, call, Dice("1")).events[0]

    assert first(Call(tool="oracle", actor=who.id)).text == "The bones fall."
    asked = Call(tool="oracle", args={"who": who.id, "question": "Is it raining?"})
    assert first(asked).move == "the oracle"
    assert oracle.is_free_roll(game, asked) and not oracle.is_free_roll(game, Call(tool="oracle"))
