"""Notes in Markdown. Each heading is a subject, and those under "People" can be met."""

import re

from gm_agent.books.blocks import Heading, Paragraph
from gm_agent.books.lore.lorebook import Figure
from gm_agent.books.lore.prose import Sieve, as_name
from gm_agent.books.readers import markdown
from gm_agent.tools.world.past import Subject

_PEOPLE = re.compile(r"(?i)(?:\w+ )?(?:people|npcs?|characters|cast)")
_DEFINED = re.compile(
    r"\W{0,4}([A-Z][\w'’.-]*(?: (?:[A-Z][\w'’.-]*|of|the)){0,4}) ?(?::|[—–]| -) +\S.*"
)


def read(text: str, sieve: Sieve) -> list[Subject]:
    found: list[Subject] = []
    for path, lines in _sections(text):
        name = as_name(path[-1]) if path else ""
        if _PEOPLE.fullmatch(name):  # A list of them, as "- Maud Tarrow: keeps the ferry".
            for person in filter(None, map(_DEFINED.fullmatch, lines)):
                if passages := sieve.passages(person[0].lstrip("-•* ")):
                    found.append(Figure(name=as_name(person[1]), passages=passages))
            lines = [line for line in lines if not _DEFINED.fullmatch(line)]
        if passages := sieve.passages("\n".join(lines)):
            if path[1:] and _PEOPLE.fullmatch(path[-2]):
                found.append(Figure(name=name, passages=passages))
            else:
                own = "" if _PEOPLE.fullmatch(name) else name
                found.append(Subject(name=own, passages=passages))
    return found


def _sections(text: str) -> list[tuple[list[str], list[str]]]:
    """The headings over each, and its lines."""
    above: list[Heading] = []
    sections: list[tuple[list[str], list[str]]] = [([], [])]
    for block in markdown.read(text):
        if isinstance(block, Heading):
            above = [*(each for each in above if each.level < block.level), block]
            sections.append(([each.text for each in above], []))
        elif isinstance(block, Paragraph):
            # A line that was only wrapped goes on in lower case, or after a comma or a small word.
            joined = re.sub(r"\n(?=[a-z])|(?:(?<=,)|(?<= the)|(?<= of))\n", " ", block.text)
            sections[-1][1].extend(joined.splitlines())
        else:
            sections[-1][1].extend(": ".join(row.cells) for row in block.rows[1:])
    return sections
