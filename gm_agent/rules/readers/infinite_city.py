"""Reads questions about Infinite City into calls of its calculators."""

from functools import partial

from gm_agent.rules.readers import pbta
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
            r"punch(es|ed|ing)?|kick(ed|ing)?|fist|unarmed|bare.?hand(ed)?|headbutt",
            "stun (gun|weapon|baton)|stunner",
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
_TAKING = (
    r"(i|we|ally|friend|they|he|she) (\w+ )?(take|takes|mark|suffer|get hit)|(hits?|shoots?|at) me"
    r"|how much harm|taken|incoming|gets? through|(shot|hit|stabbed) (by|with)"
)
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


def read_harm(q: Question) -> Reading | None:
    if q.has("risk|backlash") or (q.named(_GRADES) and not q.has(_TAKING)):
        return None
    marked = q.match(r"(at|on|have|had|got|already|marked) \d+ (harm|boxes)")
    damage, arms = _damage(q)
    if damage is None:
        damage = q.take("harm")
    if damage is None and q.has("armor|hold|more|another"):
        damage = q.take("") if q.all("armor") or marked else None
    armor, hold = q.take("armor"), q.take("hold")
    outnumbered = q.has(_OUTNUMBERED)
    if who := q.me:
        if damage is None and q.foes() and q.has(_TAKING):
            damage = max(rules.WEAPONS[best_weapon(foe)].damage for foe in q.foes())
            outnumbered = rules.outnumbered(len(q.foes()), len(q.state.standing("party", "ally")))
        if armor is None and q.has(_TAKING):
            armor, marked = harm.armor(who), marked or [who.tracks["harm"].value]
    if q.has(IGNORES_ARMOR):
        armor = 0
    if hold is None and q.has(r"least|minimum|(all|every|the|my|both)( of)?( my| the| that)? hold"):
        total = _rolled(q, bare=False) or pbta.band_total(q)
        hold = None if total is None else rules.HOLD[roll.band(total + sum(pbta.modifiers(q)))]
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
    if not grade or damage is None or q.has(_TAKING):
        return None
    marked = marked or q.take("harm") or 0
    return partial(calc.take_out, damage=damage, grade=grade, armor=armor, marked=marked)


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
    read_roll,
    pbta.read_forward,
    pbta.read_healing,
    pbta.read_advances,
    read_weapon,
)
