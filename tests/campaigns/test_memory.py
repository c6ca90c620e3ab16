"""The pieces that a campaign is remembered in."""

from gm_agent.journal.memory import pieces


def test_wide_spacing_repeats_nothing():
    assert pieces("The bell is gone.    Get it  back.") == ["The bell is gone. Get it back."]
