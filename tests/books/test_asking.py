"""Answers from a table's own books, and from its house rules."""

from pathlib import Path

import pytest

SAMPLES = Path(__file__).with_name("samples")
BOOK = """# Powder and Salt

## Resting
Six quiet hours by a fire give back all your Grit.

## Going unnoticed
Test Stealth against the watcher's Wits.

## Order of play
Whoever has the highest Wits acts first, and the rest follow to the left.

## Wild places
Wild beasts shun a camp that is ringed with salt.

## Arms

| Weapon | Damage | Cost | Notes |
| --- | --- | --- | --- |
| Musket | 1d12 | 30 marks | Costs less than a pistol, and a pistol's shot fits it |
| Pistol | 1d8 | 45 marks | One hand |
| Duelling pistol | 1d10 | 90 marks | Sold in pairs |
"""
POTIONS = {
    "house.md": "# Our rules\n## Potions\nA healing potion restores 2d8, and is free to drink.",
    "house.txt": "Potions heal 2d8 instead of the usual amount, and drinking one is a free action.",
}


@pytest.fixture
def ask(runtime):
    runtime.ingester.add_bytes("powder", "powder.md", BOOK.encode())
    return lambda question: runtime.answers.answer(question, game="powder")


@pytest.mark.parametrize(
    ("name", "question", "says"),
    [
        ("pdf-columns.pdf", "how much to bribe a gate guard", "12 silver"),
        ("pdf-hyphen.pdf", "what do iron boots do", "jumping"),
        ("pdf-tie.pdf", "what happens on a tie", "weather turns"),
    ],
)
def test_a_pdf_answers(runtime, name, question, says):
    runtime.ingester.add_bytes("mine", name, (SAMPLES / name).read_bytes())
    found = runtime.answers.answer(question, game="mine")
    assert says in found.answer and "Grit" not in found.answer


def test_a_heading_answers_a_question_about_its_subject(ask):
    found = ask("how does resting work")
    assert found.covered and found.answer == "Six quiet hours by a fire give back all your Grit."


def test_the_search_uses_the_books_words_too(ask):
    assert "Test Stealth" in ask("how do I sneak past a guard").answer
    assert "highest Wits" in ask("how does initiative work").answer


def test_a_word_that_the_book_lacks_is_not_searched_as_a_typo_alone(ask):
    assert ask("can I wield two").calls[0].args["query"].startswith("can I wield two")


@pytest.mark.parametrize(
    ("weapon", "row"),
    [
        ("pistol", "Weapon: Pistol; Damage: 1d8; Cost: 45 marks; Notes: One hand."),
        ("duelling pistol", "Weapon: Duelling pistol; Damage: 1d10; Cost: 90 marks; Notes: Sold"),
        ("musket", "Weapon: Musket; Damage: 1d12; Cost: 30 marks; Notes: Costs less"),
    ],
)
def test_the_row_that_is_named_answers_with_each_cell_beside_its_header(ask, weapon, row):
    answer = ask(f"how much does a {weapon} cost").answer
    assert answer.startswith(row) and answer.count("Weapon:") == 1


def test_a_failed_search_shows_what_is_nearest_and_denies_nothing(ask, runtime):
    found = ask("how do I pilot a starship")
    assert not found.covered and found.answer.startswith("I am not sure")
    assert len(found.citations) == 3 and "cover" not in found.answer


@pytest.mark.parametrize("name", POTIONS)
def test_a_house_rule_leads_only_the_questions_that_are_about_it(runtime, name):
    runtime.ingester.add_bytes("dungeon-melee", name, POTIONS[name].encode())
    for question in ("how much does a potion heal", "can i drink a potion in a fight"):
        found = runtime.answers.answer(question, game="dungeon-melee")
        assert found.answer.startswith("House rule") and "2d8" in found.answer
    for question in ("how does healing work", "how much do i heal when i make camp"):
        found = runtime.answers.answer(question, game="dungeon-melee")
        assert "2d8" not in found.answer and "house." not in found.citations[0].title


def test_a_question_is_searched_in_the_terms_of_its_topic(runtime):
    book = b"# Morale\n\nTest morale when a side is halved.\n\n# Lamps\n\nA lamp burns for an hour."
    runtime.ingester.add_bytes("moss", "moss.md", book)
    found = runtime.answers.answer("will the baddies ever chicken out and leave", game="moss")
    assert "morale" in found.calls[0].args["query"] and "Morale" in found.citations[0].title


def test_an_unsure_search_is_made_again_in_the_titles_that_a_model_guesses(ask, runtime, model):
    asked = "my guy is wrecked, what now"
    assert not runtime.answers.answer(asked, game="powder", use_model=False).covered
    assert not model.choices
    model.call("Resting, Grit, Recovery")
    assert "Six quiet hours" in ask(asked).answer and model.choices == [asked]


def test_a_sure_search_asks_no_model(ask, model):
    assert ask("how does resting work").covered and not model.choices
