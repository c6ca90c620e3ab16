"""Fits a text, its rules and its notes into an answer."""

from collections.abc import Sequence

from gm_agent.content.rules import Rule
from gm_agent.rules import excerpt
from gm_agent.rules.answer import MAX_ANSWER, Answer, Call


def cited(
    text: str,
    rules: Sequence[Rule],
    main: Sequence[Rule],
    call: Call,
    working: Sequence[str] = (),
    note: str = "",
) -> Answer:
    """A note on the draft joins the answer if it is the main rule's and there is room.

    `note` says what went unused, and is never cut.
    """
    lines = list(working)
    if note:
        text = f"{excerpt.shortened(text, MAX_ANSWER - len(note) - 1)} {note}"
    for rule in (rule for rule in rules if rule.note):
        if rule in main and len(text) + len(rule.note) < MAX_ANSWER:
            text += f" {rule.note}"
        else:
            lines.append(f"{rule.title}: {rule.note}")
    return Answer(
        answer=excerpt.shortened(text, MAX_ANSWER),
        working="\n".join(lines),
        covered=True,
        citations=[rule.cite() for rule in rules],
        calls=[call],
    )


def uncovered(title: str, nearest: Sequence[Rule], call: Call) -> Answer:
    near = [f"{rule.title}: {rule.text}" for rule in nearest[:2]]
    return Answer(
        answer=f"The rules of {title[:80]} do not cover that, as far as I can find. "
        "It is the table's call.",
        working="\n".join(["The nearest rules are:", *near]) if near else "",
        covered=False,
        calls=[call],
    )
