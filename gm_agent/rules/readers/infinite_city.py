"""Reads questions about Infinite City into calls of its calculators."""

from functools import partial

from gm_agent.rules.readers import city_chains, pbta
from gm_agent.rules.readers.question import IGNORES_ARMOR, Label, Question, Reading
from gm_agent.tools.infinite_city import calculators as calc
from gm_agent.tools.infinite_city import rules
from gm_agent.tools.infinite_city.arms import best_weapon
from gm_agent.tools.pbta import harm, roll
from gm_agent.tools.pbta.game import NPC_HARM

LABELS = pbta.LABELS | {
    "stat": Label(f"stat|modifier|bonus|{'|'.join(rules.CIRCUMSTANCES)}"),
    "damage": Label(
        "damage", lead=r"(hits?|shot|shoots?)( me| us)? for|deals?|dealing|does|takes?"
    ),
    "hold": Label("holds?", lead=r"spend\w*|spent|burn\w*"),
}
_MELEE = "sword|knife|knives|blade|dagger|axe|club|bat|katana|machete|spear|hammer|crowbar|pipe"
_FANCY = r"enchanted|magic(al)?|high.?tech|laser|plasma|energy|vibro|mono|power|cursed|runic"
_ARMS = dict(
    zip(
        calc.ARMS,
        (
            r"punch(es|ed|ing)?(?! up)|kick(ed|ing)?(?! (in|off|down))"
            r"|fist|unarmed|bare.?hand(ed)?|headbutt",
            "stun (gun|weapon|baton)|stunner|taser",
            rf"{_MELEE}|melee weapon|stab(bed)?",
            "handgun|pistol|revolver|sidearm|glock",
            r"(basic|simple|minor) (spell|magic)|hex( bolt)?|cantrip",
            rf"({_FANCY})[ -]?({_MELEE}|melee( weapon)?|weapon)|lightsaber",
            r"(assault |sniper |military )?rifle|(sub)?machine ?gun|smg|carbine|shotgun|ak"
            r"|military([ -]grade)? (firearm|gun|weapon)",
            r"(major|big|powerful) (spell|magic)|stormcall|fireball",
            "explosive|grenade|bomb|dynamite|rocket( launcher)?|c4|missile|bazooka",
            "artillery|(?<!i )(?<!to )tank|cannon|mortar",
            "weapons? of mass destruction|wmd|nuke",
            "ritual war magic|war magic|war ritual",
        ),
        strict=True,
    )
)
_MOVES = {
    "plan": r"plan(ning)?",
    "improv": r"improv\w*",
    "bully": r"bull(y|ying|ied)|threat\w*",
    "network": r"network\w*|promis\w+|brib\w+|persuad\w+|convinc\w+",
    "trick": r"trick\w*|lie|lied|lying|con|bluff\w*|deceiv\w+|fast.talk\w*",
    "risk": r"risk|meddl\w+",
}
_FIGHT = r"combat|battle|fight\w*|objective|attack\w*"
_ROLLED_TO_FIGHT = (
    rf"(in|for|on|to|during) (the |a |my |this )?({_FIGHT})(?! with)|({_FIGHT}) (roll|move)"
)
_GRADES = {"mook": "mook", "tough": "(?<!how )tough", "boss": "boss(es)?"}
_OUTNUMBERED = r"outnumber\w*|surrounded|swarmed"
_FRIENDS = "friend|ally|allie|buddy|buddie|partner|teammate|other"
_FOES = rf"(?!(?:{_FRIENDS}|hold|day|hour|block|cred)s)(?:[a-z]{{3,}}s|men|people)"
_TAKING = (
    r"(i|we|ally|friend|they|he|she) (\w+ )?(take|takes|mark|suffer|get hit)|(hits?|shoots?|at) me"
    r"|how much harm|taken|incoming|gets? through|(shot|hit|stabbed) (by|with)"
)
_OTHER_ITEMS = ("bystanders|crowd", "payback", r"fear\w*")
_ELSEWHERE = rf"^\d( hold)? (on|for|to|into) (\w+ ){{0,2}}({'|'.join(_OTHER_ITEMS)})"
THINGS = {
    "damage": _ARMS,
    "move": _MOVES,
    "grade": _GRADES,
    "state": {"outnumbered": _OUTNUMBERED},
}


def _rolled(q: Question, bare: bool) -> int | None:
    """`Bully 8` gives a roll and not a stat, since no stat is that high."""
    for number in q.all("stat"):
        if number.value > 3 and not number.signed:
            return number.take()
    return pbta.rolled(q, bare)


def _damage(q: Question) -> tuple[int | None, str | None]:
    arms = max(q.named(_ARMS), key=calc.ARMS.__getitem__, default=None)
    damage = q.take("damage")
    return (calc.ARMS[arms], arms) if damage is None and arms else (damage, None)


def _sides(q: Question) -> tuple[int, int] | None:
    """How many foes there are, and how many on the asker's side."""
    if len(both := q.match(r"\d+( of us)? (vs|v|versus|against|on) \d+")) == 2:
        return max(both), min(both)
    friends = q.match(r"\d+ of us|(were|we are|party of|team of|crew of) \d+(?! [a-z]+s)")
    if not friends and q.has(rf"(me and|i have|with|me \+)( my| an?| one| \d+)? ({_FRIENDS})s?"):
        friends = [q.count(_FRIENDS) + 1]
    friends = friends or [2] * q.has(r"(^|(?<=[.,] ))me and \w+")
    friends = friends or [1] * q.has("alone|solo|by myself|on my own|just me")
    if not friends:  # So that a count of foes is left unused, and is owned up to.
        return None
    foes = q.match(r"(vs|against|facing|fighting|by) \d+") or q.match(rf"\d+ (of them|{_FOES})")
    return (foes[0], friends[0]) if foes else None


def _hold_elsewhere(q: Question) -> int:
    """How much hold goes on anything but damage."""
    spent = [n.take() for n in q.all("hold", "") if q.search(_ELSEWHERE, q.text[n.start :])]
    return max(sum(spent), sum(q.has(each) for each in _OTHER_ITEMS))


def _hold_on_harm(q: Question) -> int | None:
    """The hold that a roll gives, less any that goes on something else."""
    total = _rolled(q, bare=False) or pbta.band_total(q)
    if total is None:
        return None
    elsewhere = _hold_elsewhere(q)
    return max(0, rules.HOLD[roll.band(total + sum(pbta.modifiers(q)))] - elsewhere)


def read_harm(q: Question) -> Reading | None:
    if q.has("risk|backlash") or (q.named(_GRADES) and not q.has(_TAKING)):
        return None
    marked = q.match(r"(at|on|have|had|got|already|marked) \d+ (harm|boxes)")
    rest = _hold_on_harm(q) if q.has(r"the (rest|other \d|remaining|remainder)") else None
    damage, arms = _damage(q)
    if damage is None:
        damage = q.take("harm")
    if damage is None and q.has("armor|hold|more|another"):
        damage = q.take("") if q.all("armor") or marked else None
    armor, hold = q.take("armor"), q.take("hold") if rest is None else rest
    outnumbered = q.has(_OUTNUMBERED)
    if sides := _sides(q):
        outnumbered = rules.outnumbered(*sides)
    if who := q.me:
        if damage is None and q.foes() and q.has(_TAKING):
            damage = max(rules.WEAPONS[best_weapon(foe)].damage for foe in q.foes())
            outnumbered = rules.outnumbered(len(q.foes()), len(q.state.standing("party", "ally")))
        if armor is None and q.has(_TAKING):
            armor, marked = harm.armor(who), marked or [who.tracks["harm"].value]
    if q.has(IGNORES_ARMOR):
        armor = 0
    if hold is None and q.has(r"least|minimum|(all|every|the|my|both)( of)?( my| the| that)? hold"):
        hold = _hold_on_harm(q)
    reduced = armor is not None or hold is not None or marked or outnumbered
    if damage is None or not (reduced or (q.has(_TAKING) and q.has("how (much|bad)|what"))):
        return None
    return partial(
        calc.harm_taken,
        damage=damage,
        armor=armor or 0,
        hold=hold or 0,
        outnumbered=outnumbered,
        marked=marked[0] if marked else 0,
        arms=arms,
    )


def read_take_out(q: Question) -> Reading | None:
    grade, (damage, _) = q.first(_GRADES), _damage(q)
    armor, marked = q.take("armor") or 0, 0
    if damage is None:
        damage = q.take("harm")
    if q.me and q.has(r"kill|drop|take \w+( \w+)? (out|down)|take out|defeat|finish"):
        damage = damage or rules.WEAPONS[best_weapon(q.me)].damage
        if not grade and (foe := q.foe()) and foe.kind in NPC_HARM:
            grade, armor, marked = foe.kind, harm.armor(foe), foe.tracks["harm"].value
    if (
        not grade
        or damage is None
        or q.has(r"(i|we) (\w+ )?(take|mark)(?! \w+ (out|down))|(hits?|shoots?|at) me")
    ):
        return None
    marked = marked or q.take("harm") or 0
    runs = q.has(r"runs?|flee|rout|(drive|driv\w+|scare|chase)( \w+){0,2} (off|away)")
    chain = city_chains.drive_off if runs else city_chains.wear_down
    return partial(chain, damage=damage, grade=grade, armor=armor, marked=marked)


def read_sides(q: Question) -> Reading | None:
    sides = _sides(q) if q.has(_OUTNUMBERED) and not q.asks("harm|take|mark") else None
    return partial(city_chains.head_count, foes=sides[0], friends=sides[1]) if sides else None


def read_team(q: Question) -> Reading | None:
    arms = q.named(_ARMS)
    if len(arms) < 2 or not q.asks("we|our|us|team|total|together|combined") or q.has(_TAKING):
        return None
    return partial(city_chains.team_damage, arms=arms)


def read_xp(q: Question) -> Reading | None:
    if not q.has(r"xp|raise|advance\w*|stat"):
        return None
    misses = q.match(r"\d+ (misses|fails|failed rolls)|(miss|missed|failed) \d+ (rolls|times)")
    xp, stat = q.take("xp"), [n for n in q.all("stat", "") if n.signed]
    if not misses and not (xp and len(stat) == 1):
        return None
    now = stat[0].take() if stat else None
    return partial(city_chains.xp_spent, xp=xp or 0, misses=sum(misses), stat=now)


def read_roll(q: Question) -> Reading | None:
    if q.has(pbta.ODDS):
        return None
    move = q.first(_MOVES)
    # Each move's name is also a stat to fight with. A deed, such as a threat, is only that move.
    is_stat = bool(move and q.has(move))
    fighting = q.has(f"{_FIGHT}|holds?")
    if move:
        fighting = is_stat and q.has(_ROLLED_TO_FIGHT)
    total = _rolled(q, bare=fighting or bool(move))
    if fighting and total is None and q.has(r"(much|many|\d) holds?"):
        total = None if q.has(r"spend\w*|damage") else pbta.band_total(q)
    added = pbta.modifiers(q) + pbta.helped(q)
    if fighting and total is not None and q.asks(r"left|remain\w*"):
        spent = _hold_elsewhere(q) + sum(number.take() for number in q.all("hold"))
        return partial(city_chains.hold_left, rolled=total, spent=spent, modifiers=added)
    if fighting:
        return None if total is None else partial(calc.combat_hold, rolled=total, modifiers=added)
    if move in ("bully", "network", "trick") and q.has(pbta.OTHER_PLAYER):
        move = f"{move}-pc"
    miss = "risk-miss" if move == "risk" else "miss"
    if move and total is not None and q.has("holds?"):
        return partial(calc.hold_from_move, rolled=total, modifiers=added, move=move, miss=miss)
    return pbta.move_result(q, total, added, move, miss)


def read_odds(q: Question) -> Reading | None:
    return pbta.read_odds(q, _MOVES)


def read_weapon(q: Question) -> Reading | None:
    arms = q.named(_ARMS)
    if not arms or not q.has(r"damage|harm|deals?|hard|how much (does|do|is|for)( \w+)+ do|stats"):
        return None
    return None if q.has("costs?|armor|kill") else partial(calc.weapon_damage, arms=arms[:4])


READERS = (
    read_odds,
    read_harm,
    read_take_out,
    read_sides,
    read_team,
    read_xp,
    read_roll,
    pbta.read_forward,
    pbta.read_healing,
    pbta.read_advances,
    read_weapon,
)
