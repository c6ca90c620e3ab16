"""A story as Markdown."""

import re

from gm_agent.logs.scoreboard import HEADINGS, scoreboard
from gm_agent.logs.story import Story

# Beyond the syntax itself: @mentions, and what would turn a name into a link.
_SPECIAL = re.compile(r"[\\`*_\[\]<>|~#&@$]|:(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]", re.I)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _text(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", _CONTROL.sub(" ", text))


def render(story: Story, *, unread: bool = False) -> str:
    blocks = ["# The fight" if len(story.log.fights) == 1 else "# The fights"]
    fight = None
    for passage in story.passages:
        if passage.fight != fight and len(story.log.fights) > 1:
            fight = passage.fight
            blocks.append(f"## Fight {fight}")
        blocks.append(f"{_text(passage.text)} *({story.lines(passage)})*")
    rows = [list(HEADINGS), ["---", *["---:"] * (len(HEADINGS) - 1)]]
    rows += [[_text(cell) for cell in score.cells] for score in scoreboard(story.log.events)]
    blocks += ["## Scoreboard", "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    if story.findings is not None:
        found = [f"- Line {f.line}: {_text(f.text)} ({f.rule})" for f in story.findings]
        blocks += ["## Audit", "\n".join(found) or "The log's numbers break no rule."]
    if unread and story.log.unread:
        lines = [f"- Line {line.number}: {_text(line.text)}" for line in story.log.unread]
        blocks += ["## Not understood", "\n".join(lines)]
    return "\n\n".join([*blocks, story.footnote()]) + "\n"
