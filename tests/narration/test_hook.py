from gm_agent.gm.narrator.hook import hook
from gm_agent.tools import statement
from tests.infinite_city.city import STRONG, WEAK, table


def hooks(b):
    return {hook(b.adventure, b.state, b.events, number) for number in range(21)}


def test_while_a_foe_stands_the_hook_is_that_foe_in_varied_words():
    found = hooks(table({"thug": "mook"}).do("pause"))
    assert len(found) > 5 and all("Thug" in line for line in found)


def test_in_peace_the_hook_is_a_thing_or_a_way_that_is_open():
    assert {"orb" in line or "yard" in line for line in hooks(table().do("pause"))} == {True}
    shut = {"exits": [{"to": "yard", "name": "the yard", "needs": ["has:orb"]}]}
    assert all("orb" in line for line in hooks(table(ring=shut).do("pause")))


def test_a_turn_that_ends_on_a_question_or_a_new_place_needs_no_hook():
    assert hooks(table({"thug": "mook"}).do("combat", *WEAK)) == {""}
    assert hooks(table().do("go")) == {""}


def test_a_long_exchange_is_summed_up_and_a_short_one_is_not():
    blow = table().do("plan", *STRONG).of("resolved")[0]

    def run(*results):
        change = {"attack": True, "text": "Ada swings."}
        return statement.story([blow.model_copy(update=change | {"result": r}) for r in results])

    assert run("success", "failure") == "Ada swings. Ada swings."
    assert run("success", "failure", "success", "failure") == (
        "Ada swings. There are 3 more such attacks, and one lands."
    )
