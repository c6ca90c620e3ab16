"""A story to paste in a chat: no line numbers, and no table, which chats do not draw."""

from gm_agent.base.markdown import escaped
from gm_agent.logs.scoreboard import Score, scoreboard
from gm_agent.logs.story import Passage, Story
from gm_agent.tools.names import count

MOST_SCORES = 10


def render(story: Story) -> str:
    told = (passage(story, each) for each in story.passages)
    return "\n\n".join(filter(None, [*told, totals(story)])) + "\n"


def passage(story: Story, told: Passage) -> str:
    """Under a heading, if it opens one of several fights."""
    opens = told is next(each for each in story.passages if each.fight == told.fight)
    heading = f"**Fight {told.fight}**\n" if opens and len(story.log.fights) > 1 else ""
    text = escaped(told.text)
    return heading + (f"**{text}**" if told.beat == "title" else text)


def totals(story: Story) -> str:
    scores = scoreboard(story.log.events)
    lines = [f"- **{escaped(score.name)}**: {_tally(score)}" for score in scores[:MOST_SCORES]]
    if scores[MOST_SCORES:]:
        lines.append(f"- and {len(scores) - MOST_SCORES} more")
    if any(reading.by == "model" for reading in story.log.readings):
        lines.append("*A model read some of the notes.*")
    return "\n".join(lines)


def _tally(score: Score) -> str:
    damage = (score.dealt, score.all_dealt, "dealt"), (score.taken, score.all_taken, "taken")
    parts = [f"{n}{'' if is_all else '+'} {what}" for n, is_all, what in damage if n or is_all]
    if score.attacks and not (score.dealt or score.all_dealt):
        parts.insert(0, count(score.attacks, "attack"))
    if score.healed:
        parts.append(f"{score.healed} regained")
    if score.falls:
        parts.append("fell" if score.falls == 1 else f"fell {score.falls} times")
    return ", ".join(parts) or "damage not recorded"
