import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gm_agent.discord import buttons, messages
from gm_agent.play import views


@settings(deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.sampled_from("a *\\\n.🎲"), st.integers(1, 2500)), max_size=6))
def test_any_text_is_split_to_fit_with_nothing_lost(runs):
    markdown = messages.text("".join(letter * times for letter, times in runs))
    pieces = messages.split(markdown)
    assert "".join("".join(pieces).split()) == "".join(markdown.split())
    for piece in pieces:
        assert 0 < len(piece.encode("utf-16-le")) // 2 <= 2000
        assert (len(piece) - len(piece.rstrip("\\"))) % 2 == 0


@pytest.mark.parametrize("picked", [(), (1, 23) * 9])
def test_a_choice_of_any_size_fits_in_five_rows(picked):
    choice = views.Pending(
        prompt="?",
        options=["🎲 long " * 40] * 40,
        limits=[20] * 40,
        min=0,
        max=20,
        who="",
        optional=False,
    )
    rows = buttons.for_choice(choice, buttons.Pick(10**9, picked)).to_components()
    made = [button for row in rows for button in row["components"]]
    assert len(rows) == 5 and len({button["custom_id"] for button in made}) == len(made)
    assert all(len(each["label"]) <= 80 and len(each["custom_id"]) <= 100 for each in made)
    assert buttons.pressed(made[22]["custom_id"]) == buttons.Pick(10**9, (*picked, 23))
