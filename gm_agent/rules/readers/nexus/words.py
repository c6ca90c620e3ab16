"""What players call the game's numbers and things."""

from gm_agent.rules.readers.question import Label, Question
from gm_agent.tools.nexus.catalogue import ARMOR, ATTACKS, DAMAGE_TYPES, JUGGERNAUT, SPELLS
from gm_agent.tools.nexus.skills import PATHS, SKILLS

TYPES = {kind: kind for kind in DAMAGE_TYPES} | {
    "slashing": r"slash(ing|es)?|cutting|blade",
    "piercing": r"pierc(ing|e)|arrow|stab(bing)?",
    "bludgeon": r"bludgeon(ing)?|blunt|impact|crushing",
    "ballistic": "ballistic|bullet|gunfire|gunshot|gun",
    "fire": "fire|flame|heat|burn(ing)?",
    "cold": "cold|ice|frost",
    "electrical": r"electric(al|ity)?|lightning|shock",
    "magical": "magical|magic(?= damage)|arcane(?! lance)",
}
WEAPONS = {id: arm.name.lower() for id, arm in ATTACKS.items() if id != "bite"} | {
    "fist": r"fist|punch(es|ed|ing)?|bare.?hand(ed)?|hand.to.hand",
    "dagger": "dagger|knife",
    "sword": "(long)?sword",
    "greatsword": "great ?sword",
    "throwing-knives": "throw(ing|n) (knives|knife)",
    "shortbow": "(short ?)?bow",
    "pistol": "pistol|handgun",
    "shotgun": "shotgun|shott(y|ie)|boomstick",
    "flamethrower": "flame ?thrower",
    **{id: rf"({TYPES[spell.type]}) ?(bolt|spell)" for id, spell in SPELLS.items()},
}
ARMORS = {id: armor.name for id, armor in ARMOR.items()} | {
    "leather-jacket": "leather|jacket",
    "bulletproof-vest": "bullet.?proof|vest|kevlar",
    "chainmail-shirt": "chain( ?mail)?",
    "riot-armor": "riot",
    "plate-armor": "plate( ?mail)?",
    JUGGERNAUT: JUGGERNAUT,
}
SKILL_NAMES = {id: skill.name.lower() for id, skill in SKILLS.items()} | {
    "first-aid": "first.aid(?! kit)",
    "firearms": "firearms|firearm skill",
    "thrown": "thrown(?! kni)",
}
THINGS = {
    "weapon": WEAPONS,
    "soak": ARMORS,
    "skill": SKILL_NAMES,
    "type": TYPES,
    "remedy": {"first-aid-kit": "(first.aid )?kit", "potion": "potion"},
    "path": {path: path for path in PATHS},
    "state": {"critical": "critical"},
}
LABELS = {
    "to_hit": Label(
        r"(?:chance )?to hit(?: chance)?|hit chance|chance|accuracy|target number|base",
        lead=r"needs?|needed|needing|under|against|vs|target",
        trail="%",
    ),
    "roll": Label(
        "roll|(?<!on the )(?:die|dice)|result",
        lead=r"rolled|rolling|rolls|got|came up|shows?|natural|nat|(is|would|does|will) an?",
        trail="on the (die|dice|d100)",
    ),
    "damage": Label(
        rf"(?:(?:{'|'.join(TYPES.values())}) )?damage|{'|'.join(DAMAGE_TYPES)}",
        lead=r"(hits?|hit me|hits me|shot|crits?) for|deals?|dealing|takes?|took",
    ),
    "soak": Label(rf"(?:(?:{'|'.join(DAMAGE_TYPES)}) )?soaks?|armor"),
    "defense": Label("(?:close |ranged )?defense"),
    "bonus": Label("bonus|modifiers?|penalty|skills?", trail="%? (from|for)"),
    "ap": Label("ap"),
    "mp": Label("mp"),
    "hp": Label("hp"),
    "healed": Label("hp back", lead=r"heals?|regain|recover|restores?"),
    "max_hp": Label("max(?: hp)?|total hp|hp max|hp total", lead="out of"),
    "cp": Label("cp"),
    "level": Label("level"),
    "weight": Label("weight"),
    "tier": Label("tier"),
    "round": Label("round|turn"),
    "rounds": Label(trail="(more )?(rounds|turns)"),
    "hours": Label(trail="(unbroken |full |straight )?(hours?|hrs?)"),
    "prerequisites": Label("prerequisites?"),
    "morality": Label("morality"),
    "passes": Label(trail="pass(es)?"),
    "actions": Label(trail="attacks|actions|times|swings|shots"),
}
RESPAWN = r"respawn\w*|(come|coming|came|be|am i|im|get|got) back|return\w*|alive"
DEATH = r"die[ds]?|dying|dead|death|killed|went down|dropped"
_THEM = r"against|vs|versus|enemy|target|foe|guy|someone|somebody|opponent|npc|he|she|they|who"
_WEARING = (
    r"(im|i am|while|when|am i)( \w+)? (in|wearing)( the| my| an?)? juggernaut"
    r"|juggernaut (gives|adds|boosts)"
    r"|(i wear|i have|my|with( the| my)?|from( the| a)?) juggernaut"
)


def split_sides(q: Question) -> tuple[str, str]:
    """The words about the attacker, and those from the first mention of the target."""
    found = q.search(_THEM, q.text)
    start = found.start() if found else len(q.text)
    return q.text[:start], q.text[start:]


def attacker_in_juggernaut(q: Question) -> bool:
    if not q.has(JUGGERNAUT):
        return False
    mine, _ = split_sides(q)
    if q.has(r"(hits?|shoots?|stabs?|at|to|on|attacks?|punch\w*|crits?) me|i (take|took|get|got)"):
        return not q.has(_WEARING) and not q.has(r"me( \w+)? in( the| my| an?)? juggernaut")
    worn = q.search(r"(in|wearing)( the| my| an?)? juggernaut|juggernaut (bonus|on)", mine)
    return bool(worn) or q.has(_WEARING)


def hit_points(q: Question) -> tuple[int | None, int | None]:
    """Current and max HP. One figure alone is the max."""
    if len(both := q.match(r"\d+( hp)?( ?/ ?| of | out of )\d+")) == 2:
        return both[0], both[1]
    hp, most = q.take("hp"), q.take("max_hp")
    if most is None and hp is not None and q.has(r"(at|on|to) \d+ hp|\d+ hp left") and hp < 50:
        return hp, None
    return (hp, most) if most else (None, hp)
