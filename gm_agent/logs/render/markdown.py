"""A story as Markdown."""

from gm_agent.base.markdown import escaped
from gm_agent.logs.scoreboard import HEADINGS, scoreboard
from gm_agent.logs.story import Story


def render(story: Story, *, unread: bool = False) -> str:
    blocks = ["# The fight" if len(story.log.fights) == 1 else "# The fights"]
    fight = None
    for passage in story.passages:
        if passage.fight != fight and len(story.log.fights) > 1:
            fight = passage.fight
            blocks.append(f"## Fight {fight}")
        text = escaped(passage.text)
        is_title = passage.beat == "title"
        blocks.append(f"**{text}**" if is_title else f"{text} *({story.lines(passage)})*")
    rows = [list(HEADINGS), ["---", *["---:"] * (len(HEADINGS) - 1)]]
    rows += [[escaped(cell) for cell in score.cells] for score in scoreboard(story.log.events)]
    blocks += ["## Scoreboard", "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    if story.findings is not None:
        found = [f"- Line {f.line}: {escaped(f.text)} ({f.rule})" for f in story.findings]
        blocks += ["## Audit", *filter(None, ["\n".join(found), story.audited()])]
    if read := [f"- Line {number}: {escaped(text)}" for number, text in story.readings()]:
        blocks += ["## Free notes", "\n".join(read)]
    if unread and story.log.unread:
        lines = [f"- Line {line.number}: {escaped(line.text)}" for line in story.log.unread]
        blocks += ["## Not understood", "\n".join(lines)]
    return "\n\n".join([*blocks, escaped(story.footnote())]) + "\n"
