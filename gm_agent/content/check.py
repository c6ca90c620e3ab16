"""Checks a game's folder from end to end."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from gm_agent.content.adventures import check_adventure, load_adventure
from gm_agent.content.files import read_as, read_text
from gm_agent.content.folder import TWO_D6, Folder, anyone, collecting
from gm_agent.content.mistakes import Found, Mistake, Mistakes, unknown
from gm_agent.content.moves import check_moves
from gm_agent.tools.adventure import Adventure
from gm_agent.tools.creation import make_character, next_question
from gm_agent.tools.game import Game, Phrasing, ReadyMade, Slang
from gm_agent.tools.pbta.game import SheetSpec
from gm_agent.tools.refusal import Refused

_STEMS = ("game", "moves", "characters", "phrasings", "slang")


def checked(folder: Folder) -> Game:
    """The folder's game. Raises `Mistakes` with all that can be found."""
    found = _shapes(folder)
    # Names can only be checked against a game that builds, which needs every file at the top.
    if not any(mistake.file in folder.top for mistake in found):
        with collecting(found):
            _names(folder, found)
    if found:
        raise Mistakes(found)
    return folder.game()


def best_fit(path: Path, games: Sequence[Game]) -> Game:
    """The game that an adventure is for: the one in which it has the fewest mistakes."""
    adventure = read_as(Adventure, path)
    return min(games, key=lambda game: len(list(check_adventure(adventure, game))))


def _shapes(folder: Folder) -> list[Mistake]:
    found: list[Mistake] = []
    with collecting(found):
        found += _layout(folder)
    with collecting(found):
        _ = folder.moves
    for stem, kind in (
        ("sheet", SheetSpec),
        ("characters", list[ReadyMade]),
        ("phrasings", dict[str, Phrasing]),
        ("slang", Slang),
    ):
        with collecting(found):
            if stem in folder.stems and (stem == "sheet" or folder.part(stem, object, None)):
                folder.document(folder.stems[stem]).parse(kind)
    for path in folder.adventure_files:
        with collecting(found):
            folder.document(path).parse(Adventure)
    for path in folder.rule_files:
        with collecting(found):
            folder.rules_in(path)
    for path in folder.markdown:
        with collecting(found):
            read_text(path)
    return found


def _layout(folder: Folder) -> list[Mistake]:
    new = folder.engine == TWO_D6
    known = [f"{stem}.yaml" for stem in (*_STEMS, *(["sheet"] if new else []))]
    found = []
    for path in folder.top:
        stem = path.stem.lower()
        if folder.stems[stem] != path:
            found.append(Mistake(path, 1, f"{folder.stems[stem].name} is here too. Keep one."))
        elif folder.base and stem == "sheet":
            found.append(Mistake(path, 1, "A game keeps the stats of the one that it extends."))
        elif (new or folder.base) and f"{stem}.yaml" not in known:
            advice = unknown("use for a file named", path.name, known)
            found.append(Mistake(path, 1, f"{advice} Adventures go in adventures/."))
    if new and "sheet" not in folder.stems:
        advice = "A new game needs a sheet.yaml with its stats. To add to a game, use `extends`."
        found.append(Mistake(folder.stems["game"], 1, advice))
    return found


def _names(folder: Folder, found: list[Mistake]) -> None:
    try:
        bare, game = folder.game(moves=False, adventures=False), folder.game(adventures=False)
    except ValidationError as error:
        advice = f"The {folder.engine} engine cannot read this folder's {error.title}."
        raise Mistakes([Mistake(folder.stems["game"], 1, advice)]) from None
    replaceable = {move.id for move in (folder.base.moves if folder.base else ())}
    for stem, check in (
        ("moves", check_moves(folder.moves, game, _stats(game), bare.tools.keys() - replaceable)),
        ("characters", _characters(folder, game)),
        ("phrasings", _phrasings(folder, game)),
    ):
        if stem in folder.stems:
            found += folder.document(folder.stems[stem]).locate(check)
    taken = set()
    for path in folder.adventure_files:
        with collecting(found):
            if (id := load_adventure(path, game).id) in taken:
                found += folder.document(path).locate([(("id",), f"The id {id!r} is taken.")])
            taken.add(id)
    _rules(folder, found)


def _stats(game: Game) -> list[str]:
    return list(make_character(game, anyone(game)).stats)


def _characters(folder: Folder, game: Game) -> Found:
    recipes = folder.part("characters", list[ReadyMade], [])
    for number, recipe in enumerate(recipes):
        if any(recipe.id == earlier.id for earlier in recipes[:number]):
            yield (number, "id"), f"The id {recipe.id!r} is taken. Choose another."
        try:
            asked = next_question(game, recipe.build)
            if asked:
                yield (number, "build"), f"Add `{asked.kind}` to the build. {asked.prompt}"
            else:
                make_character(game, recipe)
        except Refused as refusal:
            yield (number, "name" if "A name" in str(refusal) else "build"), str(refusal)


def _phrasings(folder: Folder, game: Game) -> Found:
    for name in folder.part("phrasings", dict[str, Phrasing], {}):
        if name not in (*game.tools, "question"):
            yield (name,), unknown("move", name, game.tools)


def _rules(folder: Folder, found: list[Mistake]) -> None:
    known = {rule.id.partition("/")[2] for rule in folder.rules()}
    taken = set()
    for path in folder.rule_files:
        locate = folder.document(path).locate
        for number, rule in enumerate(folder.rules_in(path)):
            if rule.id in taken:
                found += locate([((number, "id"), f"The id {rule.id!r} is taken. Rename it.")])
            taken.add(rule.id)
            missing = [name for name in rule.see if name not in known]
            found += locate(((number, "see"), unknown("rule", name, known)) for name in missing)
