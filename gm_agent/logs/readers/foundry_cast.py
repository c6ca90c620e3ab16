"""One name for each of Foundry's tokens, whatever aliases it spoke under."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from gm_agent.logs.readers.base import dig, number_at, text_at

_TOGETHER = 3_600_000
"""Milliseconds. A token that is placed again at the next session is still the same fighter."""


@dataclass
class _Token:
    scene: str
    first: int
    last: int = 0
    aliases: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        return self.aliases.most_common(1)[0][0]


class Cast:
    def __init__(self, messages: list[Any]) -> None:
        tokens: dict[str, _Token] = {}
        actors: dict[str, Counter[str]] = defaultdict(Counter)
        owned: dict[str, set[str]] = defaultdict(set)
        for message in messages:
            actor, token, alias = _speaker(message)
            # pf2e signs damage with the token's label, which is often left as "Blank Sheet".
            weight = 0 if dig(message, "flags", "pf2e", "damageRoll") else 1
            if token and alias:
                time = number_at(message, "timestamp") or 0
                seen = tokens.setdefault(token, _Token(text_at(message, "speaker", "scene"), time))
                seen.last = time
                seen.aliases[alias] += weight
                owned[actor].add(token)
            elif actor and alias:
                actors[actor][alias] += weight
        self._names = {id: token.name for id, token in tokens.items()}
        self._names |= {id: aliases.most_common(1)[0][0] for id, aliases in actors.items()}
        for actor, own in owned.items():
            if actor and len(names := {tokens[id].name for id in own}) == 1:
                self._names[actor] = names.pop()
        self._several = {actor for actor, own in owned.items() if len(own) > 1}
        self._aliases: dict[str, set[str]] = defaultdict(set)
        for id, aliases in (*((id, t.aliases) for id, t in tokens.items()), *actors.items()):
            for alias in aliases:
                self._aliases[alias].add(self._names[id])
        self.twins = self._number_twins(tokens)
        """Names that several tokens had at one time."""

    def _number_twins(self, tokens: dict[str, _Token]) -> list[str]:
        groups: dict[tuple[str, str], list[str]] = defaultdict(list)
        for id, token in tokens.items():
            groups[token.scene, token.name].append(id)
        taken, twins = set(self._aliases), []
        numbers: Counter[str] = Counter()
        for (_, name), ids in groups.items():
            gaps = (tokens[b].first - tokens[a].last for a, b in pairwise(ids))
            if all(gap > _TOGETHER for gap in gaps):
                continue
            twins.append(name)
            for id in ids:
                numbers[name] += 1
                while f"{name} {numbers[name]}" in taken:
                    numbers[name] += 1
                self._names[id] = f"{name} {numbers[name]}"
        return list(dict.fromkeys(twins))

    def speaker(self, message: Any) -> str:
        actor, token, alias = _speaker(message)
        return self._names.get(token) or self._names.get(actor) or self.called(alias)

    def is_player(self, message: Any) -> bool:
        """Whether it is signed by a person at the table, and by no character."""
        actor, token, alias = _speaker(message)
        return bool(self._names) and not (actor or token or alias in self._aliases)

    def called(self, alias: str) -> str:
        names = self._aliases.get(alias, ())
        return next(iter(names)) if len(names) == 1 else alias

    def known_as(self, alias: str) -> str | None:
        """The one character who has spoken under this alias."""
        return self.called(alias) if len(self._aliases.get(alias, ())) == 1 else None

    def at(self, uuid: str) -> str | None:
        """The fighter at an address such as `Scene.a.Token.b.Actor.c`."""
        ids = (part for part in uuid.split(".") if part not in self._several)
        return next((self._names[id] for id in ids if id in self._names), None)


def _speaker(message: Any) -> tuple[str, ...]:
    return tuple(text_at(message, "speaker", key) for key in ("actor", "token", "alias"))
