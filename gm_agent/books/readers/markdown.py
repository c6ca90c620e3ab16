"""Markdown, by way of HTML, since it may hold any."""

import re
from html import escape

from lxml.html import defs
from markdown_it import MarkdownIt
from markdown_it.token import Token

from gm_agent.books import barred
from gm_agent.books.blocks import Block
from gm_agent.books.readers import html

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(?=[\w-]+:).{0,5000}?\n---[ \t]*\n", re.DOTALL)
_TIMES = re.compile(r"(?<=[0-9A-Za-z)])\*(?=[0-9(])|(?<=[0-9])\*(?=[A-Za-z])")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^\W\d])|^(#{1,6})\xa0", re.MULTILINE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]")
_TAG = re.compile(r"</?([A-Za-z][\w-]*)")
_TAGS = defs.tags | {"details", "summary", "main", "figure", "figcaption", "mark"}
# Stands in for a multiplication sign, which the parser would take for emphasis.
_STAR = "\ue000"


def read(text: str) -> list[Block]:
    text = _FRONT_MATTER.sub("", text)
    # The parser would take the rule in such a table for a heading's underline.
    text = barred.as_rows(text)
    text = _TIGHT_HEADING.sub(r"\1\2 ", text)
    text = _TIMES.sub(_STAR, _WIKI_LINK.sub(r"\1", text))
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    # An indented line in a rulebook is a pasted paragraph or cell, not code.
    parser.disable("code")
    tokens = parser.parse(text)
    for token in tokens:
        for each in (token, *(token.children or ())):
            _keep_meaning(each)
    page = parser.renderer.render(tokens, parser.options, {})
    return html.read(page.replace(_STAR, "*"), keep_spacing=True)


def _keep_meaning(token: Token) -> None:
    if token.type == "list_item_open" and token.info:
        token.attrSet("value", token.info)  # A list of die results skips numbers.
    elif token.type == "text":
        token.content = token.content.replace("**", "")  # Bold marks that failed to pair up.
    elif token.type in ("html_inline", "html_block"):
        tag = _TAG.match(token.content.lstrip())
        if tag and tag[1].lower() not in _TAGS:
            token.content = escape(token.content)  # A placeholder, as in "deal <level> damage".
