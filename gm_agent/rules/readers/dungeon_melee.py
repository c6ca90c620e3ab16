"""Reads questions about Dungeon Melee into calls of its calculators."""

import re
from functools import partial

from gm_agent.rules.readers import melee_chains, pbta
from gm_agent.rules.readers.question import IGNORES_ARMOR, Label, Question, Reading
from gm_agent.tools.dungeon_melee import calculators as calc
from gm_agent.tools.dungeon_melee import control, gear, rolls, rules
from gm_agent.tools.pbta import roll
from gm_agent.tools.pbta.calculators import roll_odds

_STAT = "|".join(rules.STATS)
LABELS = {
    "roll": pbta.ROLL,
    "stat": Label(rf"(?:{_STAT})(?: score| modifier| bonus)?|score|stat"),
    "modifier": Label("modifier|bonus"),
    "forward": Label("forwards?|ongoing"),
    "damage": Label("damage", lead=r"for|deals?|dealt|does|did|takes?|took|taking", trail="hit"),
    "armor": Label("armor"),
    "piercing": Label("piercing"),
    "hp": Label("hp", lead="currently at|down to|im at|im on", trail="left"),
    "max_hp": Label(r"max(?: hp)?|total hp|hp max|hp total", lead="out of"),
    "level": Label("level"),
    "xp": Label("xp"),
    "debilities": Label("debilit(?:y|ies)"),
    "picks": Label("picks?|options?"),
    "hold": Label("holds?|questions?"),
}
_CLASSES = {id: id for id in rules.CLASSES} | {"thief": "thief|thieve"}
_MONSTERS = {id: id for id in rules.MONSTERS}
_WORN = {id: id for id in (*rules.ARMOR, "shield")} | {"chain": "chain ?(mail)?"}
_FORCE = "force your way"
# Each move's rule, the words for it, and its stat.
_MOVES = {
    "force-your-way": (_FORCE, None),
    "assault": (r"assault\w*", "str"),
    "volley": (r"volley|shoot\w*|bow|(?<=i )(shot|fired)", "dex"),
    "last-breath": ("last breath", None),
    "avoid-move": (r"avoid\w* (the|its|their|his|her) (\w+ )?move", "dex"),
    "defy-danger": (r"defy\w*( danger)?", "dex"),
    "defend": (r"defend\w*", "con"),
    "spout-lore": (r"spout\w*( lore)?", "int"),
    "discern-realities": (r"discern\w*( realities)?", "wis"),
    "parley": (r"parley\w*", "cha"),
    "aid-or-interfere": (r"aid\w*|interfer\w+", None),
    "cast-a-spell": (r"cast\w*|spell", "int"),
}
_NAMES = {rule: pattern for rule, (pattern, _) in _MOVES.items()}
_MISSES = {"assault": "assault-miss", "last-breath": "last-breath", "avoid-move": "avoid-move"}
_ATTACKERS = rf"{'|'.join(rules.MONSTERS)}|attacker|enem(?:y|ie)|foe|monster|guy|of them|wolve"
_I_HIT = (
    r"(i|we) (\w+ )?(hit|deal|dealt|do|did|stab|shoot|attack)"
    rf"|(to|kill|on|at) (an?|the) ({_ATTACKERS})|({_ATTACKERS}) (lose|take)"
)
_AT_ME = r"me|i (take|took|get hit|got hit|wear)|im (in|wearing)|my armor"
_WEAPONS = {id: id for id in gear.WEAPONS} | {"greatsword": "great ?sword", "sword": "(long)?sword"}
_ALLIES = r"ally|allie|hireling|henchm[ae]n|follower|npc|companion|mercenar(?:y|ie)"
_ON_THE_DIE = (
    r"(die|dice|d\d+) (shows?|showed|came up|comes up|is|was|rolls?|rolled) (an? )?\d+"
    r"|\d+ on (the|my|its|his|her|their|an?) (\w+ )?(die|d\d+)"
)
_PIERCERS = {id: id for id, arm in gear.WEAPONS.items() if arm.piercing}
THINGS = {
    "move": _NAMES,
    "monster": _MONSTERS,
    "class": _CLASSES,
    "armor": _WORN,
    "weapon": {id: words for id, words in _WEAPONS.items() if id != "bow"},
    "remedy": {"camp": r"camp\w*", "potion": "potion", "bandage": "bandage"},
    "state": {id: id for id in rules.DEBILITIES},
}


def _hp(q: Question) -> tuple[int | None, int | None]:
    """Current and max HP."""
    if len(both := q.match(r"\d+( hp)?( ?/ ?| of | out of )\d+")) == 2:
        return both[0], both[1]
    return q.take("hp"), q.take("max_hp")


def _stat(q: Question, stat: str | None) -> int | None:
    """The number given for one stat, among several, or else for a stat that is not named."""
    own = [n for n in q.all("stat") if stat and n.word.startswith(stat)]
    found = own or [n for n in q.all("stat") if not re.match(_STAT, n.word)]
    return found[0].take() if found else None


def _armor(q: Question) -> tuple[int | None, list[str]]:
    """A number given for armor counts the suit already, and the shield unless that is added."""
    armor = q.take("armor")
    worn = q.named(_WORN)
    if q.has(IGNORES_ARMOR):
        return 0, []
    if armor is not None:
        worn = ["shield"] if q.has(r"(plus|and|\+) (an? |my )?shield") else []
    elif not worn and q.me:
        armor = gear.armor(q.me)
    return armor, worn


def read_odds(q: Question) -> Reading | None:
    if not q.has(pbta.ODDS):
        return None
    move, of = q.first(_NAMES), pbta.odds_of(q)
    scores = [n for n in q.all("stat") if n.value > 3]
    parts = {"stat": rules.modifier(scores[0].take())} if scores else {}
    if given := q.all("modifier"):
        parts["modifier"] = sum(number.take() for number in given)
    flat = move in ("force-your-way", "last-breath")
    if flat:
        parts = {"no stat": 0 * (q.take("stat") or 0)}
    parts |= pbta.given_modifiers(q)
    if (who := q.me) and not q.numbers:
        if not move and (foe := q.foe()):
            move = "assault" if control.holder(who, foe) == "player" else "force-your-way"
        stat = q.first({id: id for id in rules.STATS}) or (_MOVES[move][1] if move else None)
        if move == "cast-a-spell":
            stat = rules.CLASSES[who.kind].casts_with
        stat = None if move == "force-your-way" else stat
        if move != "last-breath":
            parts = {each.source: each.amount for each in rolls.modifiers(who, stat)}
            parts |= pbta.forward_on(who, stat)
        if move == "force-your-way" and rules.CLASSES[who.kind].martial:
            parts["martial bonus"] = int(q.state.switches.get("martial_bonus", 0))
    if q.has(r"wound\w*") or not (parts or move or q.has(r"2d6|hit|miss|roll\w*|10\+|7-9")):
        return None
    return partial(roll_odds, modifiers=parts, of=of, move=move)


def read_picks(q: Question) -> Reading | None:
    move = q.first(_NAMES)
    asks = q.has(r"picks?|options?|choices|choose|how many")
    forcing = move == "force-your-way" or (asks and not move and q.has("str"))
    own = q.me and q.has("how many (picks|options)") and not move
    if (q.has(pbta.ODDS) or not forcing) and not own:
        return None
    strength = _stat(q, "str")
    strength = q.take("modifier") if strength is None else strength
    total = pbta.rolled(q, bare=True)
    if strength is None and (signed := [n for n in q.all("", "roll") if n.signed]):
        strength = signed[0].take()
    if total is not None:
        total += q.take("forward") or 0
    elif asks or strength is not None:
        total = pbta.band_total(q)
    score = strength if strength is not None and strength > 3 else None
    if score and q.has("weak(?! hit)"):
        strength, score = rules.modifier(min(score, rules.MAX_SCORE)) + rules.DEBILITY_PENALTY, None
    if strength is None and q.me and (total is not None or q.has("how many")):
        strength = rolls.stat_modifier(q.me, "str")
    given = any(number.used for number in q.numbers)
    if (strength is None and not given) or (total is None and not asks):
        return None
    return partial(calc.force_picks, strength=None if score else strength, total=total, score=score)


def _added(q: Question, move: str | None) -> list[int]:
    """What is added to a move's dice: its stat, bonuses, a debility and clumsy armor."""
    named = [n for n in q.all("stat") if re.match(_STAT, n.word)]
    stat = named[0].word[:3] if len(named) == 1 else _MOVES[move][1] if move else None
    for number in named:
        if number.word[:3] != stat:
            number.label = "another stat"
    added = [rules.modifier(each) if each > 3 else each for each in pbta.modifiers(q)]
    if not q.has(pbta.TOTALLED) and (added or q.has("dice")):
        ailments = [id for id in q.named(THINGS["state"]) if rules.DEBILITIES[id] == stat]
        added += [rules.DEBILITY_PENALTY] * len(ailments)
        added += [rules.CLUMSY_PENALTY] * q.has("|".join(rules.CLUMSY))
    return added


def read_roll(q: Question) -> Reading | None:
    move = q.first(_NAMES)
    if move == "force-your-way" or q.has(pbta.ODDS):
        return None
    if not move and q.has(r"damage|armor|wound\w*|score|modifier|hp|level|xp|" + _ATTACKERS):
        return None
    total = pbta.rolled(q, bare=bool(move))
    added = _added(q, move)
    if move == "aid-or-interfere" and len(q.named(_NAMES)) > 1:
        move = q.named(_NAMES)[1]
    if move != "aid-or-interfere":
        added += pbta.helped(q) + [rules.INTERFERE] * (q.has(r"interfer\w+") and -2 not in added)
    added = [] if move == "last-breath" else added
    return pbta.move_result(q, total, added, move, _MISSES.get(move or "", "miss"))


def read_damage(q: Question) -> Reading | None:
    if read_own_blow(q.copy()) or read_monster_blow(q.copy()):
        return None
    monster = q.first(_MONSTERS)
    hp, _ = _hp(q)
    piercing = q.take("piercing") or 0
    about = monster or q.named(_WORN) or q.has(r"damage|armor|wound\w*|hits? me|hit for|injury")
    blows = q.blows()
    damage = blows[0] if blows else None
    # What the asker rolls is a move, unless it is said to be damage.
    own_roll = q.has(r"(i|and) (rolled|got) (an? )?\d+") and not q.has(f"damage|{_AT_ME}")
    if damage is None and about and not q.first(_NAMES) and not own_roll:
        damage = q.take("roll", "")
    if damage is None or not (about or q.has("take|took|hit")) or q.asks(r"heal\w*|level|xp"):
        return None
    if monster and q.has(_I_HIT) and not q.has(_AT_ME):
        if not piercing and (weapon := q.first(_PIERCERS)):
            piercing = gear.WEAPONS[weapon].piercing
        if q.has(IGNORES_ARMOR):
            piercing = rules.MONSTERS[monster].armor
        return partial(
            calc.damage_dealt, damage=damage, then=blows[1:], target=monster, piercing=piercing
        )
    armor, worn = _armor(q)
    if q.has(r"\d+ (damage )?(after|through|past) (my )?armor"):
        armor, worn = 0, []
    if hp is None and q.me:
        hp = q.me.tracks["hp"].value
    return partial(
        calc.suffer_harm,
        damage=damage,
        then=blows[1:],
        armor=armor or 0,
        worn=worn,
        piercing=piercing,
        attacker=monster,
        hp=hp,
    )


def read_own_blow(q: Question) -> Reading | None:
    weapon, target = q.first(_WEAPONS), q.first(_MONSTERS)
    allies = q.count(_ALLIES) if q.has(rf"({_ALLIES})s?") else 0
    if not (weapon or allies) or q.has(r"(hits?|stabs?|shoots?|at) me|i (take|took)"):
        return None
    die = q.match(_ON_THE_DIE) or q.match(r"roll(ed|s)? (an? )?\d+")
    if not die or (q.first(_NAMES) and not q.has(r"damage|d\d+")):
        return None
    return partial(melee_chains.own_blow, die=die[0], weapon=weapon, allies=allies, target=target)


def read_monster_blow(q: Question) -> Reading | None:
    if q.has(_I_HIT) or (q.first(_WEAPONS) and not q.has(_AT_ME)):
        return None
    die, half = q.match(_ON_THE_DIE), q.has(r"half|halve\w*")
    fled = q.has(r"fle[ed]\w*|run\w*|ran|retreat\w*|escap\w+|break\w* away")
    rolled = die[0] if die else q.take("damage")
    if fled and not half:
        total = pbta.rolled(q) or pbta.band_total(q)
        half = total is not None and roll.band(total) == "weak"
    if rolled is None or not (half or (die and q.first(_MONSTERS))):
        return None
    armor, worn = _armor(q)
    return partial(
        melee_chains.monster_blow,
        rolled=rolled,
        attacker=q.first(_MONSTERS),
        bare_die=bool(die),
        attackers=q.count(_ATTACKERS) if die else 1,
        half=half,
        armor=armor or 0,
        worn=worn,
        hp=_hp(q)[0],
    )


def read_gang(q: Question) -> Reading | None:
    counted = list(re.finditer(rf"\b(\d+|an?|one|the) (?:d\d+ |\w+ )??({_ATTACKERS})s?\b", q.text))
    kinds = q.named(_MONSTERS)
    attackers = sum(int(found[1]) if found[1].isdigit() else 1 for found in counted)
    together = r"attack\w*|gang\w*|together|at once|damage|hits?|roll\w*|swarm\w*|surround\w*"
    several = any(found[1].isdigit() for found in counted) or q.has("together|at once|both")
    if attackers < 2 or not several or not q.has(together) or (q.first(_NAMES) and q.all("roll")):
        return None
    for found in counted:
        q.match(re.escape(found[0]))
    die = max((int(sides) for sides in re.findall(r"d(\d+)\b", q.text)), default=None)
    return partial(calc.gang_damage, attackers=attackers, kinds=kinds, die=die)


def read_healing(q: Question) -> Reading | None:
    remedies = THINGS["remedy"]
    source = next((id for id in remedies if q.asks(f"{remedies[id]}s?")), None) or q.first(remedies)
    (hp, most), kind, con = _hp(q), q.first(_CLASSES), _stat(q, "con")
    built = bool(kind and con and con > 3)
    if not source or q.has(r"debility|(heals?|restores?) \d+"):
        return None
    if source == "camp" and most is None and not built:
        hp, most = (None, hp or q.take("")) if not q.all("") or hp is None else (hp, q.take(""))
    if hp is None and (most or built):
        hp = q.take("")
    if hp is None and most is None and not built:
        if not (q.me and q.has("how (much|many)")):
            return None
        hp, most = q.me.tracks["hp"].value, q.me.tracks["hp"].max
    owned = q.has(rf"(have|got|own|carry\w*) \d+ {source}s")
    return partial(
        melee_chains.recover,
        source=source,
        times=1 if owned else q.count(source),
        hp=hp,
        max_hp=most,
        class_id=kind if built else None,
        con_score=con if built else None,
    )


def read_ailment(q: Question) -> Reading | None:
    if q.has(r"bleed\w*") and (moves := q.match(r"\d+ (more )?(moves|rolls|times)")):
        hp = _hp(q)[0]
        return partial(melee_chains.bleed, hp=hp, moves=moves[0]) if hp else None
    many = q.take("debilities") or len(q.named(THINGS["state"]))
    if many > 1 and q.asks("how (long|many days)"):
        return partial(melee_chains.days_to_clear, debilities=many)
    return None


def read_level(q: Question) -> Reading | None:
    if not q.has(r"xp|level\w* up|next level") or q.asks("damage|wound"):
        return None
    xp = next(iter(q.match(r"(have|got|with|at|on) \d+ xp")), None)
    if len(span := q.match(r"\d+\w* (level )?(up )?(to|->) (level )?\d+\w*")) == 2:
        return partial(calc.level_cost, level=span[0], to=span[1], xp=xp)
    goal = q.match(r"(reach|to|for|hit|become|until) (level \d+|\d+\w+ level)")
    level = q.take("level")
    if level is None and goal and goal[0] > 1:
        level = goal[0] - 1
    if level is None and q.me and q.has("need|enough|can i|until|next"):
        level, xp = q.me.tracks["level"].value, q.me.tracks["xp"].value
    if level is None:
        return None
    to = goal[0] if goal else None
    if xp is None:
        return partial(calc.level_cost, level=level, to=to)
    return partial(melee_chains.level_and_change, level=level, to=to, xp=xp)


def read_class(q: Question) -> Reading | None:
    classes = q.named(_CLASSES)
    # A class is often named only as who the story is about.
    wanted = q.asks(r"hp|damage|dice|die|d\d+") or (q.asks("stats") and q.asks("|".join(classes)))
    if not classes or not (wanted or q.all("stat")) or q.first(_NAMES):
        return None
    con = (_stat(q, "con") or q.take("")) if q.has("con") and not q.has(r"[-+]\d") else None
    return partial(calc.class_numbers, classes=classes[:4], con_score=con)


def read_modifier(q: Question) -> Reading | None:
    if not q.has(r"modifiers?|bonus|score|gives?|penalty|plus") or q.has(f"hp|{_FORCE}|rolled"):
        return None
    found = [n for n in q.all("stat", "modifier", "", "roll", "damage") if not n.signed]
    if not found or not q.has(rf"modifiers?|score|{_STAT}"):
        return None
    scores = [n.take() for n in found[:6]]
    debility = q.has("|".join([*rules.DEBILITIES, "debility"]))
    return partial(calc.score_modifier, scores=scores, debility=debility)


def read_monster(q: Question) -> Reading | None:
    kinds = q.named(_MONSTERS)
    if not kinds and q.asker and q.has("he|she|it|his|her|its|they") and (foe := q.foe()):
        kinds = [foe.kind] if foe.kind in rules.MONSTERS else []
    if not kinds or q.first(_NAMES) or q.has("control|xp|i (deal|do|hit|roll)"):
        return None
    protected = q.all("armor") or q.named(_WORN)
    if (q.has(r"wound\w*|injur\w+") and q.has(r"me|us|i|can|worst")) or (
        protected and q.has(f"{_AT_ME}|through|against|vs")
    ):
        armor, worn = _armor(q)
        return partial(calc.worst_wound, attacker=kinds[0], armor=armor or 0, worn=worn)
    if q.has(r"hp|armor|damage|stats?|piercing|die|dice|tough\w*|hard|strong\w*|deals?|about"):
        return None if q.has(r"wound\w*") else partial(calc.monster_stats, kinds=kinds[:3])
    return None


def read_armor(q: Question) -> Reading | None:
    if not q.named(_WORN) or not q.has(
        r"(much|total|whats|what|my|\+?\d) armor|armor (value|total)"
    ):
        return None
    if q.has("piercing|penalty|clumsy"):
        return None
    return partial(calc.armor_total, worn=q.named(_WORN))


READERS = (
    *(read_odds, read_picks, read_gang, read_healing, read_level, read_roll, read_class),
    *(read_modifier, read_monster, read_armor, read_own_blow, read_monster_blow, read_damage),
    read_ailment,
)
