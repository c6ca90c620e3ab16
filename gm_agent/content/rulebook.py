"""A homebrew game's citable rules: its Markdown, and its moves put into words."""

import re
from collections.abc import Iterator

from gm_agent.content.rules import Origin, Rule
from gm_agent.tools.names import free_id
from gm_agent.tools.pbta.roll import STRONG, WEAK
from gm_agent.tools.pbta.spec import Bands, Consequence, Effect, MoveSpec, Outcome

MAX_PASSAGE = 900
_ROLES = {"actor": "the character", "target": "the target", "subject": "the thing"}


def from_markdown(text: str, title: str, origin: Origin) -> Iterator[Rule]:
    """A rule for each heading. `title` heads whatever comes before the first."""
    from markdown_it import MarkdownIt

    lines, tokens = text.split("\n"), MarkdownIt().parse(text)
    passages: list[tuple[str, str]] = []
    for number, token in enumerate(tokens):
        if token.type == "heading_open":
            title = tokens[number + 1].content or title
        elif token.level == 0 and token.map and token.type != "hr":
            block = "\n".join(lines[slice(*token.map)]).strip()
            block = " ".join(block.split()) if token.type == "paragraph_open" else block
            if passages and passages[-1][0] == title and len(passages[-1][1] + block) < MAX_PASSAGE:
                block = f"{passages.pop()[1]}\n{block}"
            if block:  # A line of no-break spaces is a paragraph to Markdown.
                passages.append((title, block))
    for heading, passage in passages:
        yield Rule(id=free_id(heading, ()), title=heading, text=passage, origin=origin)


def from_move(move: MoveSpec, origin: Origin) -> Iterator[Rule]:
    """Written from the data that the engine runs, so the two cannot disagree."""
    cost = f"spend {move.spends_hold} hold and " if move.spends_hold else ""
    stat = f"+{move.stat.title()}" if move.stat else " with no stat"
    how = f"roll 2d6{stat}" if isinstance(move.bands, Bands) else "make no roll"
    text = f"When you {move.trigger.rstrip('.')}, {cost}{how}. {_bands(move.bands)}"
    asks = (f"How does {move.title} work?", f"What do I roll to {move.trigger}?")
    against = f" Against another player's character: {_bands(move.against_pc)}"
    if move.against_pc and move.against_pc_rule:
        title = f"{move.title} against a player's character"
        yield Rule(id=move.against_pc_rule, title=title, text=against.strip(), origin=origin)
    elif move.against_pc:
        text += against
    yield Rule(id=move.rule_name, title=move.title, text=text, origin=origin, asks=asks)


def _bands(bands: Bands | Outcome | None) -> str:
    if not isinstance(bands, Bands):
        return _outcome(bands) if bands else ""
    return (
        f"On {STRONG}+: {_outcome(bands.strong)} "
        f"On {WEAK}-{STRONG - 1}: {_outcome(bands.weak)} "
        f"On {WEAK - 1} or less: {_outcome(bands.miss)}"
    )


def _outcome(outcome: Outcome) -> str:
    text = _plain(outcome.say).rstrip(".") + _effects(outcome)
    if pick := outcome.pick:
        options = "; ".join(
            _plain(option.label)
            + _effects(option)
            + _effects(option.otherwise).replace("(", "(otherwise ", 1)
            for option in pick.options
        )
        picker = "the target picks" if pick.by == "target" else "pick"
        text += f", and {picker} {pick.count}{', repeats allowed' * pick.repeat}: {options}"
    return f"{text}."


def _effects(consequence: Consequence) -> str:
    said = ", ".join(filter(None, map(_effect, consequence.effects)))
    return f" ({said})" if said else ""


def _effect(effect: Effect) -> str:
    purpose = f" to {effect.forward_to.title()}" if effect.forward_to else ""
    piercing = ", ignoring armor" if effect.ignores_armor else ""
    mine = effect.who == "actor"
    whose, s = ("you", "") if mine else ("the target", "s")
    parts = {
        f"{whose} take{s} {effect.forward:+} forward{purpose}": effect.forward,
        f"{whose} gain{s} {effect.hold} hold": effect.hold,
        f"{whose} take{s} {effect.harm} harm{piercing}": effect.harm,
        f"{whose} heal{s} {effect.heal}": effect.heal,
        f"{whose} mark{s} {effect.xp} XP": effect.xp,
        f"the target becomes {effect.attitude or effect.side}": effect.attitude or effect.side,
        "it comes back later": effect.thread,
        "you can repeat it with no roll": effect.understands,
        "you can get past any foes": effect.opening,
        "there is a snag": effect.snag,
        "the GM makes a move": effect.gm_move,
    }
    return ", ".join(text for text, applies in parts.items() if applies)


def _plain(text: str) -> str:
    return re.sub(r"\{(actor|target|subject)\}", lambda match: _ROLES[match[1]], text)
