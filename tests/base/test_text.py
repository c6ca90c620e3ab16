import random

import pytest

from gm_agent.base.errors import BadInput
from gm_agent.base.text import decode, stem

NOTES = "Zoë hits Ñandú for 5\nRenée says “that’s £5” – and misses\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", [NOTES, "Ana hits Orc for 5\n"])
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["", "actor,target,damage\nИван,Orc,5\n", "太郎 hits ゴブリン ⚔️💀", "|—|—|\n|½|§|"]
)
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    "data",
    [
        random.Random(1).randbytes(3000),
        ("Иван hits Орк for 5\n" * 3).encode("cp1251"),
        "Иван бьёт орка на 5. Орк умирает.".encode("shift_jis"),
    ],
    ids=["binary", "Windows-1251", "Shift JIS"],
)
def test_what_cannot_be_read_says_how_to_save_it(data):
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        decode(data)


def test_forms_of_a_word_share_a_stem():
    assert {stem(word) for word in ("bribe", "bribes", "bribed", "bribing")} == {"bribe"}
    assert stem("spies") == stem("spy") != stem("spice")
