"""The world around the rules, played with Infinite City's moves."""

import json

import pytest

from gm_agent.tools.dice import Dice
from gm_agent.tools.table import Table
from gm_agent.tools.world.hints import hints
from tests.infinite_city.city import GAME, MISS, STRONG, WEAK, forwards, table, threads
from tests.support.bench import ready_made

DOOM = {"doom": {"title": "Doom", "steps": [{"text": "Tick."}, {"text": "Tock."}]}}


def hinted(b):
    return hints(Table(GAME, b.adventure, b.state, Dice("")), b["vesper"])


def later(b):
    """In the yard, for the second time."""
    return b.do("go").do("go").do("go")


def test_a_clock_advances_when_play_stalls_and_not_before():
    b = table(clocks=DOOM)
    assert [b.do("pause").text for _ in range(12)] == [*[""] * 5, "Tick.", *[""] * 5, "Tock."]


def test_progress_holds_the_clock_back():
    b = table(clocks=DOOM)
    for tool in [*["pause"] * 5, "go", *["pause"] * 5]:
        b.do(tool)
    assert b.state.clocks == {}


def test_a_miss_uses_written_trouble_once_and_then_the_clock():
    b = table(clocks=DOOM, troubles=[{"text": "A slate hits {actor}.", "harm": 1}])
    assert "A slate hits Vesper." in b.do("plan", *MISS).text
    assert b.track("harm") == 2
    assert "Tick." in b.do("plan", *MISS).text


def test_collateral_damage_comes_back_once():
    b = table({"thug": "mook"}).do("combat", *WEAK).pick("payback").do("go")
    assert not forwards(b)
    for _ in range(6):
        b.do("pause")
    assert (forwards(b), threads(b)) == ([(-1, "network")], [])
    assert forwards(b.do("go").do("go")) == [(-1, "network")]


def test_the_dead_are_avenged_but_their_avengers_are_not():
    b = later(table({"thug": "mook"}, armor=2).do("combat", *WEAK).pick("bystanders"))
    assert [who.name for who in b.state.standing("foe")] == ["Rusk"]
    b.do("combat", *WEAK).pick("bystanders").do("go")
    assert "chalked" in "".join(b.do("pause").text for _ in range(6))
    assert not b.state.standing("foe")


def test_the_dead_stay_dead():
    b = table({"thug": "mook"}, yard={"people": ["thug"]}, troubles=[{"text": "Thug laughs."}])
    b.do("bully", *WEAK).do("combat", *STRONG, target="thug").pick("bystanders", "payback")
    assert threads(b) == ["Thug will retaliate for being bullied."]
    assert "Thug" not in b.do("go").text + b.do("plan", *MISS).text
    assert (b["thug"].status, b["thug"].place, threads(b)) == ("dead", "ring", [])
    b.refuses("Thug is dead", "talk", target="thug")
    b.refuses("already out", "host_retire", who="thug")


def test_someone_who_stays_put_sends_a_hireling():
    b = table(neutral={"eel": "tough"})
    b.adventure.people["eel"].stays = True
    later(b.do("trick", *WEAK))
    assert [who.name for who in b.state.standing("foe")] == ["Rusk"]
    assert b["eel"].place == "ring"


def test_a_written_grudge_is_told_and_sends_nobody():
    b = table(neutral={"eel": "tough"})
    b.adventure.people["eel"].grudge = "A cold note arrives."
    assert "A cold note arrives." in later(b.do("trick", *WEAK)).text
    assert not b.state.standing("foe")


def test_making_friends_ends_a_grudge():
    b = later(table({"thug": "mook"}).do("bully", *WEAK).do("network", *STRONG))
    assert not b.state.standing("foe")


def test_no_thread_comes_back_on_entering_a_safe_place():
    b = later(table({"thug": "mook"}, yard={"safe": True}).do("bully", *WEAK))
    assert len(threads(b)) == 1


def test_you_cannot_use_what_you_do_not_have():
    b = table(neutral={"cook": "bystander"})
    b.refuses("no item 'orb'", "give", item="orb")
    b.refuses("beyond Vesper", "impossible")
    assert b.do("give", item="pistol").text == "Vesper hands the pistol to Cook."
    b.refuses("has no pistol", "combat", target="cook", weapon="pistol")


def test_a_dropped_thing_stays_where_it_was_left():
    b = table().do("give", item="pistol", target="the ground").do("go")
    b.refuses("no thing 'pistol'", "take", thing="pistol")
    assert b.do("go").do("take", thing="pistol")["vesper"].item("pistol")


def test_a_way_can_need_something_carried():
    way = {"to": "yard", "name": "the yard", "needs": ["has:orb"], "blocked": "Too dark."}
    b = table(ring={"exits": [way]})
    b.refuses("Too dark", "go")
    assert b.do("take", thing="orb").do("go").state.scene.id == "yard"


def test_only_a_real_attempt_sets_off_a_roll_beat():
    b = table(party=("vesper", "okoro"), beats=[{"moves": ["roll"], "sets": ["open"]}])
    b.do("rest").do("look").do("network", target="okoro").pick("1").do("plan", *MISS)
    assert "open" not in b.state.flags
    assert "open" in b.do("plan", *WEAK).state.flags


def test_an_npc_answers_what_was_asked_and_keeps_a_secret():
    b = table(neutral={"cook": "bystander"}, beats=[{"moves": ["bully"], "reveals": "cook"}])
    lines = [
        {"says": "Evening."},
        {"says": "Leek.", "about": ["soup"]},
        {"says": "Sorry.", "needs": ["secret:cook"]},
    ]
    cook = b.adventure.people["cook"].model_dump() | {"lines": lines, "secret": {"text": "Poison."}}
    b.adventure.people["cook"] = type(b.adventure.people["cook"]).model_validate(cook)
    assert b.do("talk", lines="1").text == "Cook says, “Leek.”"
    assert b.do("talk", reply="Hm.").text == "Cook says, “Hm.”"
    b.refuses("nothing like that to say", "talk", lines="2")
    assert "Poison" not in b.state.model_dump_json()
    assert b.do("bully", *STRONG).state.clues == ["Poison."]
    assert b.do("talk", lines="2").text == "Cook says, “Sorry.”"


def test_hints_follow_the_state():
    b = table({"thug": "mook"}, ring={"hints": [{"text": "Bribe Thug."}]})
    assert hinted(b) == ["Bribe Thug.", "Go to the yard.", "Look at the orb.", "Look around."]
    assert "Spend 1 hold" in hinted(b.do("combat", *WEAK))[0]
    assert "Bribe Thug." not in hinted(b.pick())


def test_an_improvised_place_is_described_and_leads_back():
    b = table().do("add_place", name="Cellar", description="Barrels in the dark.")
    assert b.state.scene.id == "ring"
    b.refuses("already a way", "add_place", name="cellar", description="Again.")
    assert b.do("go", exit="cellar").text == "Barrels in the dark."
    assert b.do("go").do("go", exit="cellar").text == "Back to Cellar."


def test_improvised_people_and_things_get_no_numbers_of_their_own():
    b = table().do("add_person", name="Ogg", template="tough", side="foe")
    assert b["ogg"].tracks["harm"].max == 4
    b.refuses("already part", "add_person", name="OGG")
    b.refuses("no template", "add_person", name="Zeus", template="god")
    b.do("add_thing", name="cannon").do("take", thing="prop-cannon")
    b.refuses("has no cannon", "combat", weapon="cannon")


def test_improvising_has_limits():
    b = table()
    for number in range(20):
        b.do("add_thread", text=f"Debt {number}.")
    b.refuses("already 20 open threads", "add_thread", text="One more.")
    b.refuses("at most 300", "add_place", name="Hall", description="x" * 301)


def test_an_unsure_reading_is_offered_and_then_rolled():
    calls = json.dumps([{"tool": "bully"}, {"tool": "trick"}])
    b = table({"thug": "mook"}).do("clarify", calls=calls)
    assert b.pick("1", faces=STRONG).of("rolled")[0].move == "Trick"
    b.refuses("not moves", "clarify", calls='[{"tool": "win"}]')


def test_the_host_edits_a_sheet_in_the_open():
    b = table().do("host_edit", who="vesper", field="plan", value="+3")
    assert (b.text, b["vesper"].stats["plan"]) == ("The host sets Vesper's plan to 3.", 3)
    assert b.do("host_edit", who="vesper", field="harm", value="6").state.pending.kind == "dying"


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("plan", "4", "-3 to 3"),
        ("armor", "3", "0 to 2"),
        ("luck", "1", "no 'luck'"),
        ("xp", "a", "whole"),
    ],
)
def test_a_bad_edit_is_refused(field, value, reason):
    table().refuses(reason, "host_edit", who="vesper", field=field, value=value)


def test_players_join_and_leave():
    okoro = ready_made(GAME, "okoro")[0].model_dump_json()
    b = table()
    b.refuses("last character", "host_retire", who="vesper")
    b.do("host_join", character=okoro).refuses("already in", "host_join", character=okoro)
    b.do("host_retire", who="vesper").refuses("has left", "look")
