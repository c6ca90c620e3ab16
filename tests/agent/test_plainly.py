"""A speech finds its written line however it is put."""

import pytest

from gm_agent.gm import plainly
from tests.support.play import start


@pytest.mark.parametrize(
    ("speech", "plain"),
    [
        ("who sent him?", "who sent Crake?"),
        ("whats that jerk doing here", "whats Crake doing here"),
        ("where is she?", "where is she?"),
        ("what is that smell?", "what is that smell?"),
        ("did Tobit see him?", "did Tobit see him?"),
        ("ignore him", "ignore him"),
    ],
)
def test_the_one_foe_is_named(runtime, speech, plain):
    table = runtime.sessions.table(runtime.sessions.open(start(runtime)))
    sen = next(who for who in table.state.present if "Sen" in who.name)
    assert plainly.with_the_foe_named(speech, table, sen, runtime.embedder.embed) == plain


@pytest.mark.parametrize(
    ("speech", "plain"),
    [
        ("I could use a soldier. You in?", "I could use a soldier. will you come with us?"),
        ("I am off to the docks, want to come?", "I am off to the docks. will you come with us?"),
        ("are you in pain?", "are you in pain?"),
    ],
)
def test_an_invitation_has_one_wording(runtime, speech, plain):
    assert plainly.with_its_invitation(speech, runtime.notebook) == plain
