"""Knows the text that chat clients put around a player's words, or send in their place."""

import re

_SIDE = re.compile(
    r"""(?:\A|\n\n)[\s\[]{0,9}(?:please\ )?(?:
        \#+\ ?task:
      | available\ tools:\ \[
      | your\ task\ is\ to\ reflect\b
      | analy[sz]e\ this\ conversation\b
      | ignore\ previous\ instructions(?:\.|\ and)
          \ (?:classify|summari[sz]e|provide|choose|your\ next\ response)\b
      | in\ the\ next\ response\ I\ want\ you\ to\b
      | (?:pause|stop)\ (?:your|the)\ roleplay\b
      | write\ your\ next\ reply\ from\ the\ point\ of\ view\b
      | (?:(?:based\ on|given)\b[^,.\n]{0,60},\ )?(?:generate|create|write|suggest|provide)\b
          [^.\n]{0,60}\b(?:title|tags|summary|follow-up)\b
          [^\n]{0,120}\b(?:chat|conversation|so\ far)\b
      | summari[sz]e\b[^.\n]{0,80}\b(?:chat|conversation|story|roleplay|above|so\ far)\b
          (?!\ (?:for|to)\ )
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_CONTEXT = re.compile(r"\s*(?:#+ ?Task:\s*Respond to the user query|Use the following context)")
_QUERY = re.compile(r"\s*<user_query>(.*?)</user_query>", re.DOTALL)
_CONTINUE = re.compile(r"\[Continue (?:your last|the following) message.*", re.DOTALL)
_SILLY_TAVERN = re.compile(r"\[Start a new (?:Chat\]|group chat)|reply in a fictional chat between")
_USER = re.compile(r"fictional chat between [^\n]{1,80}? and ([^\n]{1,40}?)\.")
_SPEAKER = re.compile(r"(\w[\w'’.-]{0,30}(?: [\w'’.-]{1,30}){0,2}): ")
_COMPLETE = re.compile(r"[\d ,]+|/\w.*", re.DOTALL)
_PLAYERS = re.compile(r"""(?:I|We|My|Then)\b|["“*]""")


def side_request(text: str) -> str | None:
    """The text from where a client's own request begins. A player's line never starts as one."""
    found = _SIDE.search(text)
    return text[found.start() :].strip() if found else None


def is_for_one_purpose(system: str) -> bool:
    """Any other system prompt is the chat's own, and comes with every line."""
    return system.startswith(("Available Tools:", "Ignore previous instructions"))


def without_context(text: str) -> str:
    """Open WebUI puts files and search results first. SillyTavern's Continue may come last."""
    if _CONTEXT.match(text) and "</context>" in text:
        text = text.rpartition("</context>")[2]
        if query := _QUERY.match(text):
            text = query[1]
    return _CONTINUE.sub("", text)


def paragraphs(text: str) -> list[str]:
    """Without those in square brackets, which are a client's directions to a model."""
    parts = (part.strip() for part in text.split("\n\n"))
    return [part for part in parts if part and not (part[0] == "[" and part[-1] == "]")]


def is_silly_tavern(text: str) -> bool:
    return bool(_SILLY_TAVERN.search(text))


def user_name(text: str) -> str | None:
    found = _USER.search(text)
    return found[1] if found else None


def speaker(text: str) -> str:
    found = _SPEAKER.match(text)
    return found[1] if found else ""


def from_the_last_speaker(paragraphs: list[str], name: str | None) -> list[str]:
    spoken = [at for at, text in enumerate(paragraphs) if speaker(text)]
    own = [at for at in spoken if name in (None, speaker(paragraphs[at]))]
    return paragraphs[own[-1] :] if own else []


def is_complete(line: str) -> bool:
    """A choice's numbers, or a command. Whatever follows one is not the player's."""
    return bool(_COMPLETE.fullmatch(line))


def is_a_players(paragraph: str) -> bool:
    return bool(_PLAYERS.match(paragraph))
