"""Making a character: a class, six scores, a weapon and armor."""

from gm_agent.tools.dungeon_melee import gear, rules, spells
from gm_agent.tools.game import Build
from gm_agent.tools.state import Character, Choice, Option, Track

# For each class: the weapons to choose from, the armor to choose from, and what it shoots with.
_KITS = {
    "fighter": (
        ("sword", "axe", "hammer", "greatsword"),
        ("chain+shield", "scale+shield", "plate"),
        "bow",
    ),
    "paladin": (("sword", "hammer", "spear"), ("scale+shield", "chain+shield", "plate"), None),
    "ranger": (("sword", "spear", "axe"), ("leather",), "bow"),
    "cleric": (("mace", "hammer", "staff"), ("chain+shield", "scale+shield"), "sling"),
    "thief": (("rapier", "dagger"), ("leather",), "throwing-knives"),
    "bard": (("rapier", "sword"), ("leather",), "bow"),
    "druid": (("staff", "club", "spear"), ("leather+shield", "leather"), "sling"),
    "wizard": (("staff", "dagger"), ("leather",), None),
}
_SUPPLIES = {"ration": 3, "potion": 1, "bandage": 2, "coin": 10, "rope": 1, "torch": 1}
_AMMO = 3


def next_question(build: Build) -> Choice | None:
    if "class" not in build:
        return _question("class", "Choose a class.", [_class(id) for id in rules.CLASSES])
    placed: list[str] = []
    # The lowest score goes on the one stat that is left.
    for score in rules.SCORES[:-1]:
        if (kind := f"score-{score}") not in build:
            left = [
                Option(id=stat, label=stat.upper(), words=[name])
                for stat, name in rules.STAT_NAMES.items()
                if stat not in placed
            ]
            prompt = f"Which stat gets the {score} ({rules.modifier(score):+})?"
            return _question(kind, prompt, left)
        placed += build[kind]
    weapons, suits, _ = _KITS[build["class"][0]]
    if "weapon" not in build:
        return _question("weapon", "Choose a weapon.", [_weapon(id) for id in weapons])
    if "armor" not in build and len(suits) > 1:
        return _question("armor", "Choose your armor.", [_suit(id) for id in suits])
    return None


def create(id: str, name: str, build: Build) -> Character:
    kind = build["class"][0]
    order = [build[f"score-{score}"][0] for score in rules.SCORES[:-1]]
    order += [stat for stat in rules.STATS if stat not in order]
    scores = dict(zip(order, rules.SCORES, strict=True))
    _, suits, ranged = _KITS[kind]
    weapon, worn = build["weapon"][0], build.get("armor", suits)[0].split("+")
    hands_full = gear.WEAPONS[weapon].two_handed
    items = [
        gear.item(weapon, equipped=True),
        *(gear.item(piece, equipped=not (piece == "shield" and hands_full)) for piece in worn),
        *((gear.item(ranged), gear.item("ammo", _AMMO)) if ranged else ()),
        *(gear.item(supply, count) for supply, count in _SUPPLIES.items()),
    ]
    hp = rules.max_hp(kind, scores["con"])
    return Character(
        id=id,
        name=name,
        kind=kind,
        stats={stat: scores[stat] for stat in rules.STATS},
        tracks={
            "hp": Track(value=hp, max=hp),
            "xp": Track(value=0),
            "level": Track(value=1),
            "guard": Track(value=0, max=rules.DEFEND_HOLD["strong"]),
        },
        items=[item for item in items if item],
        skills=[spell_id for spell_id, spell in spells.SPELLS.items() if kind in spell.classes],
    )


def _question(kind: str, prompt: str, options: list[Option]) -> Choice:
    return Choice(kind=kind, who="", prompt=prompt, options=options)


def _class(id: str) -> Option:
    kind = rules.CLASSES[id]
    magic = f", casts with {kind.casts_with.upper()}" if kind.casts_with else ""
    label = f"{id.title()} ({kind.base_hp} + CON score HP, d{kind.die} damage{magic})"
    return Option(id=id, label=label, words=[id])


def _weapon(id: str) -> Option:
    return Option(id=id, label=gear.describe(id).capitalize(), words=[id])


def _suit(id: str) -> Option:
    pieces = id.split("+")
    points = rules.armor(pieces)
    clumsy = ", clumsy: -1 ongoing" if pieces[0] in rules.CLUMSY else ""
    label = f"{' and '.join(pieces).capitalize()} ({points} armor{clumsy})"
    return Option(id=id, label=label, words=pieces[:1])
