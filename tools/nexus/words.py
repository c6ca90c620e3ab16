"""What players call the things in the catalogue."""

from gm_agent.tools.nexus.catalogue import SPELLS

NAMES: dict[str, list[str]] = {
    "fist": ["fists", "bare hands", "barehanded", "unarmed", "knuckles"],
    "dagger": ["knife", "dirk", "stiletto"],
    "crowbar": ["pry bar", "prybar", "iron bar"],
    "rapier": ["foil"],
    "sword": ["longsword", "sabre", "saber"],
    "greatsword": ["great sword", "claymore", "two-hander", "two-handed sword"],
    "throwing-knives": ["throwing knife", "knives", "throw a knife"],
    "shortbow": ["bow", "short bow", "arrow", "arrows"],
    "pistol": ["handgun", "revolver", "sidearm"],
    "shotgun": ["buckshot", "scattergun", "both barrels", "boomstick"],
    "flamethrower": ["flame thrower", "flamer"],
    "bludgeon-bolt": ["force bolt", "bludgeon spell", "bludgeoning bolt"],
    "slashing-bolt": ["slashing spell", "cutting bolt"],
    "piercing-bolt": ["piercing spell"],
    "fire-bolt": ["firebolt", "fireball", "fire spell", "bolt of fire", "flame bolt"],
    "cold-bolt": ["ice bolt", "frost bolt", "frostbolt", "cold spell", "bolt of ice", "frost"],
    "electrical-bolt": ["lightning", "electric bolt", "shock bolt", "electrical spell"],
    "acid-bolt": ["acid"],
    "holy-bolt": ["holy spell", "holy light", "bolt of light"],
    "unholy-bolt": ["unholy spell", "dark bolt", "shadow bolt"],
    "judgment": ["judgement"],
    "blood-claws": ["claws", "claw", "talons"],
    "whip-of-suffering": ["whip", "lash"],
    "death-touch": ["touch of death"],
    "arcane-lance": ["lance"],
    "nexal-rift": ["rift"],
    "leather-jacket": ["jacket", "leathers", "leather", "coat"],
    "bulletproof-vest": ["vest", "kevlar"],
    "chainmail-shirt": ["chainmail", "chain mail", "mail shirt"],
    "riot-armor": ["riot armour", "riot gear"],
    "plate-armor": ["plate", "plate armour"],
    "juggernaut": ["juggernaut", "jugg", "power armor", "power armour", "suit", "hardsuit"],
    "first-aid-kit": ["first aid", "kit", "medkit", "bandage", "bandages", "patch", "stitch"],
    "potion": ["potion", "potions", "drink", "quaff", "vial", "elixir"],
    "self-healing": ["healing spell", "heal spell", "self heal", "cast", "magic"],
}

_CASTS = ["arcane-lance", *SPELLS, "judgment", "nexal-rift"]

KINDS: list[tuple[list[str], list[str]]] = [
    (["gun", "firearm", "bullet", "bullets", "trigger"], ["pistol", "shotgun", "flamethrower"]),
    (["shoot", "shooting", "shot"], ["pistol", "shotgun", "shortbow", "flamethrower", *_CASTS]),
    (["stab", "stabbing"], ["dagger", "rapier", "sword", "greatsword", "throwing-knives"]),
    (["blade", "slash"], ["sword", "greatsword", "rapier", "blood-claws", "dagger"]),
    (["punch", "punching", "kick", "headbutt", "uppercut", "elbow", "tackle"], ["fist"]),
    (["spell", "cast", "magic"], _CASTS),
]
"""Words that fit several attacks, and the attacks that they fit, the likeliest first."""
