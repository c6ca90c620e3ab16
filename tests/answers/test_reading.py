"""All of a question is used or owned up to, and what it asks is what is answered."""

import pytest

from gm_agent.rules.readers import clauses

CITY, MELEE, NEXUS = "infinite-city", "dungeon-melee", "nexus-d100"


@pytest.mark.parametrize(
    ("game", "question", "starts"),
    [
        (MELEE, "do I take 3 debilities from a 9 damage blow", "No. You take 9 damage"),
        (CITY, "i rolled 8 to threaten him, how much hold do i get", "That move gives no hold"),
        (CITY, "8 on bully in combat, how much hold", "You get 1 hold"),
        (MELEE, "the orc hits me for 6 and then for 7, is that mortal", "No. You take 13 in all"),
        (MELEE, "12 damage that ignores armor and i'm in plate, what wound", "You take 12"),
        (MELEE, "9 damage, i took my plate off, what wound", "You take 9"),
        (NEXUS, "i get hit for 8 fire and 6 slashing in chainmail", "The hits deal 10"),
        (NEXUS, "sword hit, it wasn't a crit, against leather", "The hit deals 4"),
        (NEXUS, "pistol without firearms but with ranged combat, to hit?", "Your to-hit is 55%"),
        (NEXUS, "if i sleep 7 hours with 60 max hp do i get 9 hp back", "No. Resting 7 hours"),
        (CITY, "i rolled a 6 but my friend is helping, is it a hit", "Yes. 6 + 1 = 7"),
        (CITY, "got a 5 on bully, do they comply?", "No."),
        (CITY, "there are 5 of them and 2 of us, are we outnumbered", "Yes. 2 against 5"),
        (MELEE, "i rolled 8 on volley, do i deal damage?", "Yes."),
        (MELEE, "rolled a 3 on last breath, do i survive", "No."),
        (MELEE, "I shot at the gnoll and got a 6. Do I hit?", "No. A total of 6"),
        (MELEE, "rolled 8 on defend, do i get 3 hold", "No."),
        (MELEE, "i hit the goblin for 3, does it survive", "Yes."),
        (CITY, "i rolled 8 in combat, does the enemy get hold", "You get 1 hold"),
        (MELEE, "rolled 9 on last breath, am i dead?", "A total of 9"),
    ],
)
def test_every_number_and_condition_is_used(ask, game, question, starts):
    answer = ask(game, question).answer
    assert answer.startswith(starts) and "did not use" not in answer


@pytest.mark.parametrize(
    ("game", "question", "unused"),
    [
        (CITY, "i take 3 damage twice with 1 armor, am i dying", "twice"),
        (MELEE, "is 10 damage a severe injury if i am behind cover", "if i am behind cover"),
        (MELEE, "we camp for 2 nights, my max hp is 20, how much do i heal", "2 nights"),
        (MELEE, "the orc hits me for 4 and i hit it for 5, how much do i take", "for 5"),
    ],
)
def test_what_is_not_used_is_named_and_no_verdict_is_given(ask, game, question, unused):
    said, _, note = ask(game, question).answer.partition("I did not use")
    assert unused in note and not said.startswith(("Yes.", "No."))


@pytest.mark.parametrize(
    ("game", "first", "then", "says"),
    [
        (NEXUS, "how long do I wait to respawn if I die in round 2", "what does it cost?", "10 CP"),
        (NEXUS, "juggernaut soak against fire", "can I wear it with a leather jacket", "cannot"),
        (NEXUS, "me 50 ap, enemy 25. passes?", "who goes first?", "50 AP goes first"),
        (NEXUS, "crit range at 80% to hit", "and at 50%?", "1-5,"),
        (MELEE, "what happens on a 7-9 with volley", "and 10+?", "Volley: On 10+"),
        (MELEE, "10 damage and 1 armor what wound", "what if i had plate", "take 7 damage"),
        (MELEE, "how much xp to level up from level 3", "On a miss do I get XP?", "mark 1 XP"),
        (CITY, "how much xp to raise a stat", "what is the max?", "+3"),
        (CITY, "what are the stats", "how does armor work", "0, 1 or 2"),
    ],
)
def test_a_follow_up_is_read_as_a_whole_question(ask, game, first, then, says):
    assert says in ask(game, first, then).answer


def test_an_unsure_answer_says_so_and_shows_the_nearest_rule(ask):
    found = ask(CITY, "how many weapons can i own")
    assert not found.covered and "not sure" in found.answer
    assert found.citations[0].quote in found.answer


@pytest.mark.parametrize(
    ("text", "words", "yes_or_no"),
    [
        ("i got a hit, do i take damage if he is armed", "do i take damage", True),
        ("rolled 8 how much hold do i get", "how much hold do i get", False),
        ("is 7 a hit or a miss", "is 7 a hit or a miss", False),
        ("we argued. plate is 4 armor, right?", "plate is 4 armor", True),
        ("", "", False),
    ],
)
def test_the_clause_that_asks_is_found(text, words, yes_or_no):
    found = clauses.ask(text)
    assert (found.words, found.yes_or_no) == (words, yes_or_no)


@pytest.mark.parametrize("text", ["?", "and", "1 " * 300, "and 999999 times", "no no not it, it"])
def test_nonsense_before_or_after_a_question_gets_an_answer(ask, text):
    question = "i get hit for 8 fire 3 times in plate"
    assert ask(NEXUS, question, text).answer and ask(NEXUS, text, "and with that?").answer
