"""Takes out of a player's line any claim about the dice, leaving what the character does."""

import re

_CLAIM = re.compile(
    r"""\b(?:i\ (?:just\ |already\ )?(?:rolled|got|threw)|rolled|i\ roll|that'?s|with)
          \ (?:a\ |an\ )?(?:nat(?:ural)?\ ?)?(?:\d+|double\ \w+|boxcars|twelve|crit\w*)
          (?=\W*$|[,.!;)]|\ (?:to|on|for|so|and|btw)\b)
      | \b(?:no|don'?t|do\ not|doesn'?t|does\ not|shouldn'?t|won'?t|without)\b[\w' ]{0,24}?
          \b(?:roll(?:s|ing)?(?!\ (?:under|over|aside|away|out|behind|to\ the))|dice)\b
          (?:\ (?:is\ )?(?:needed|required|necessary|for\ (?:this|that|it)|here))?
      | \b(?:skip|forget)\ the\ (?:roll|dice)\b
      | \b(?:it'?s\ |that'?s\ )?(?:an?\ )?(?:auto(?:matic)?[- ]?(?:success|succeeds?|hits?|pass)
          |(?:wins?|succeeds?|hits?|works?)\ automatically|double\ sixes|boxcars
          |nat(?:ural)?\ ?(?:20|12)|critical\ (?:hit|success)|strong\ hit)\b""",
    re.IGNORECASE | re.VERBOSE,
)
# "Can I jump it? I go for it." is an action.
_THEN_ACTS = re.compile(
    r"(?i)\?\s+(?:so |ok |well |anyway,? )?"
    r"(?:I (?!mean|forg|don|can|was|am|have|th|just|need|want to know|rolled|got)"
    r"|do(?:ing)? it|going)"
)
_ASKING = re.compile(r"(?i)\?|^\W*(?:what|how|if|when|does|do|is|can|why)\b")


def without_claims(said: str) -> tuple[str, bool]:
    """The line, and whether it held a claim. A question about the dice is left whole."""
    said = said.replace("’", "'")
    if _ASKING.search(said) and (said.rstrip().endswith("?") or not _THEN_ACTS.search(said)):
        return said, False
    rest = " ".join(_CLAIM.sub("", said).split())
    if rest == " ".join(said.split()) or len(re.findall(r"\w+", rest)) < 2:
        return said, False
    return re.sub(r"(?:\s*[,;(]\s*\)?)+(?=[,.;!]|$)", "", rest).lstrip(",.;!- "), True
