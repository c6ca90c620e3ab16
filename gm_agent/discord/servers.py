"""Which Discord servers may use the bot, and which games each may reach."""

import re

from gm_agent.base.errors import BadInput, Forbidden, NotFound
from gm_agent.content.folder import built_in
from gm_agent.rules.service import Answers


class Servers:
    """From GM_DISCORD_SERVERS, such as `123:salt:heist,456`. Empty admits any server.

    A game that is named for some servers is theirs alone, with its books. The built-in games are
    otherwise for all, and the owner's other games for none.
    """

    def __init__(self, setting: str, answers: Answers) -> None:
        self._answers = answers
        self._granted: dict[int, set[str]] = {}
        for entry in filter(str.strip, setting.split(",")):
            server, *games = (part.strip() for part in entry.split(":"))
            if not re.fullmatch("[0-9]{1,20}", server):
                raise BadInput(
                    f"GM_DISCORD_SERVERS has {server[:40]!r} where a server's id should be. "
                    "Write it as ID,ID, or ID:GAME:GAME to give a server games of its own."
                )
            try:
                self._granted.setdefault(int(server), set()).update(map(answers.known, games))
            except NotFound as error:
                raise BadInput(f"GM_DISCORD_SERVERS: {error}") from None

    @property
    def admits_any(self) -> bool:
        return not self._granted

    def admits(self, server: int) -> bool:
        return self.admits_any or server in self._granted

    def require(self, server: int) -> None:
        if not self.admits(server):
            raise Forbidden(
                f"This bot does not play on this server. Its owner can add {server} to "
                "GM_DISCORD_SERVERS."
            )

    def games(self, server: int) -> list[str]:
        """Those that are only a book are among them."""
        for_all = set(built_in()).difference(*self._granted.values())
        allowed = for_all | self._granted.get(server, set())
        return [game for game in self._answers.games() if game in allowed]

    def game(self, server: int, typed: str) -> str:
        """The id of a game. Another server's is refused as if it did not exist."""
        games = self.games(server)
        try:
            if (game := self._answers.known(typed)) in games:
                return game
        except NotFound:
            pass
        raise NotFound(f"There is no game {typed[:60]!r} here. Try: {', '.join(games) or 'none'}.")
