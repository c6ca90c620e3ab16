"""Plain text. Its headings and tables are found afterwards, by their looks."""

import re

from gm_agent.books.blocks import Block, Heading, Paragraph

_UNDERLINED = re.compile(r"^ *([^\W_][^\n\t|]{0,80})\n *(={3,}|-{3,}) *$", re.MULTILINE)


def read(text: str) -> list[Block]:
    pages = text.rstrip().split("\f")
    blocks: list[Block] = []
    for number, content in enumerate(pages, start=1):
        page = str(number) if len(pages) > 1 else ""
        for part in re.split(r"\n(?:[^\S\n]*\n)+", content):
            title = _UNDERLINED.match(part.lstrip("\n"))
            if title and "  " not in title[1].strip():
                blocks.append(Heading(1 if "=" in title[2] else 2, title[1].strip(), page))
                part = part.lstrip("\n")[title.end() :]
            if part.strip():
                blocks.append(Paragraph(part.strip("\n"), page))
    return blocks
