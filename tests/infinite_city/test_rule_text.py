"""The rules that players read state the numbers that the engine uses."""

import re

import pytest

from gm_agent.content.games import CORPUS
from gm_agent.content.rules import load_rules
from gm_agent.tools.infinite_city import rules
from gm_agent.tools.pbta import advancement, harm, roll
from gm_agent.tools.pbta.game import NPC_HARM, STARTING_ARMOR
from gm_agent.tools.pbta.help import HELP_BONUS
from tests.infinite_city.city import GAME

TEXT = {rule.id.split("/")[1]: rule.text for rule in load_rules(CORPUS / GAME.id, GAME.id)}
MOVES = {move["id"]: move for move in GAME.spec.data["moves"]}
RISK = MOVES["risk"]["bands"]
RISK_HARM = RISK["weak"]["pick"]["options"][1]["otherwise"]["effects"][0]["harm"]
BULLIED = MOVES["bully"]["against_pc"]["strong"]["pick"]["options"]
WEAK_BAND = [roll.WEAK, roll.STRONG - 1]
WORDS = {"one": 1, "two": 2}


@pytest.mark.parametrize(
    ("rule", "numbers"),
    {
        "roll": [roll.STRONG, *WEAK_BAND, roll.WEAK - 1],
        "hit": [roll.WEAK],
        "miss-xp": [roll.WEAK - 1, roll.MISS_XP],
        "advancement": [advancement.XP_COST, 1, advancement.MAX_STAT],
        "new-character": [*GAME.sheet_spec.spread, rules.STARTING_DAMAGE, *STARTING_ARMOR],
        "forward-stacking": [roll.FORWARD_CAP, -roll.FORWARD_CAP],
        "help": [HELP_BONUS],
        "hold": [*WEAK_BAND, rules.HOLD["weak"], roll.STRONG, rules.HOLD["strong"]],
        "feared": [1, rules.FEARED_FORWARD],
        "incoming-damage": [rules.OUTNUMBERED_DAMAGE],
        "weapon-damage": [rules.WEAPONS[w].damage for w in ("fists", "pistol", "rifle", "cannon")],
        "stun-weapons": [rules.WEAPONS["stunner"].damage],
        "npc-harm": list(NPC_HARM.values()),
        "harm": [harm.BOXES, 1, harm.STABLE - 1, harm.STABLE, harm.STABLE + 1, 5, harm.BOXES],
        "armor": [0, 1, harm.MAX_ARMOR],
        "dying": [harm.BOXES, harm.RETURN_AT, -1],
        "improv": [
            roll.STRONG,
            MOVES["improv"]["bands"]["strong"]["effects"][0]["forward"],
            *WEAK_BAND,
        ],
        "bully-pc": [roll.STRONG, BULLIED[1]["effects"][0]["forward"], *WEAK_BAND],
        "risk-harm": [RISK_HARM],
        "risk-miss": [roll.WEAK - 1, RISK["miss"]["effects"][0]["harm"]],
        "threads-return": [rules.DAMAGE_FORWARD, RISK["miss"]["effects"][0]["thread"]["forward"]],
    }.items(),
)
def test_the_text_and_the_engine_agree(rule, numbers):
    stated = [int(n) for n in re.findall(r"(?<![\w])-?\d+(?!\w)", TEXT[rule])]
    assert stated[: len(numbers)] == numbers
    assert set(stated) == set(numbers)


def test_risk_offers_as_many_picks_as_its_text():
    strong, weak = re.search(r"(\w+) on 10\+ and (\w+) on 7-9", TEXT["risk-picks"]).groups()
    assert WORDS[strong] == RISK["strong"]["pick"]["count"]
    assert WORDS[weak] == RISK["weak"]["pick"]["count"]


def test_every_rule_that_a_tool_or_move_names_exists():
    named = {tool.rule for tool in GAME.tools.values()}
    named |= {move.get("against_pc_rule") for move in MOVES.values()}
    assert named - {None} <= set(TEXT)


def test_every_tool_has_a_phrasing_with_its_own_label():
    playable = {name for name, tool in GAME.tools.items() if not tool.improvises}
    assert set(GAME.phrasings) == playable | {"question", "scene", "recall"}
    stats = GAME.phrasings["combat"].slots["stat"]
    assert set(stats) == set(rules.CIRCUMSTANCES)
    for phrasings in (GAME.phrasings, stats):
        assert len({phrasing.label[:3] for phrasing in phrasings.values()}) == len(phrasings)
