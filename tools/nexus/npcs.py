"""NPCs: their templates, and what they do with a pass."""

from pydantic import Field

from gm_agent.tools.nexus import checks, costs, death, fight, figures, gear, recovery, rules, strike
from gm_agent.tools.state import Character, Pronoun, Record, State, Track
from gm_agent.tools.table import Table

_TRAITS = ("heedless", "hunts", "protected")


class Template(Record):
    level: int = Field(ge=1, le=rules.MAX_LEVEL)
    hp: int = Field(ge=1)
    ap: int = Field(ge=1)
    wounds: int = Field(default=0, ge=0)
    """HP already lost."""
    skills: list[str] = Field(default_factory=list)
    gear: list[str] = Field(default_factory=list)
    aliases: list[str] = Field(default_factory=list)
    pronoun: Pronoun = "they"
    heedless: bool = False
    """Cannot be talked down."""
    hunts: bool = False
    """Follows a party that runs."""
    protected: bool = False
    """Cannot be attacked, unless a foe."""

    def make(self, kind: str, id: str, name: str) -> Character:
        pools = {"hp": self.hp, "ap": self.ap, "mp": rules.max_mp(self.level)}
        tracks = {track: Track(value=most, max=most) for track, most in pools.items()}
        tracks["hp"].value = max(1, self.hp - self.wounds)
        return Character(
            id=id,
            name=name,
            side="foe",
            kind=kind,
            pronoun=self.pronoun,
            aliases=list(self.aliases),
            stats={"level": self.level},
            tracks=tracks,
            items=gear.outfit(self.gear),
            skills=list(self.skills),
            notes={trait: True for trait in _TRAITS if getattr(self, trait)},
        )


def pick_target(state: State, who: Character) -> Character | None:
    """Whoever last hurt them, or else the enemy in sight who is nearest to falling. An NPC
    companion comes last, or a frail one would die in every first round."""
    seen = [enemy for enemy in fight.enemies(state, who) if figures.HIDDEN not in enemy.conditions]
    grudge = who.notes.get("grudge")
    return min(seen, key=lambda e: (e.id != grudge, e.side == "ally", figures.hp(e)), default=None)


def needs_healing(who: Character) -> bool:
    """True when someone is down to a third, and has a remedy that is worth a pass."""
    if figures.hp(who) * 3 > figures.max_hp(who):
        return False
    remedy = recovery.best_remedy(who, who)
    return remedy is not None and recovery.potency(who, remedy) * 5 >= figures.max_hp(who)


def act(table: Table, who: Character) -> None:
    state = table.state
    if needs_healing(who) and (remedy := recovery.best_remedy(who, who)):
        recovery.heal(table, who, {"target": who.id, "remedy": remedy.id})
    elif target := pick_target(state, who):
        strike.strike(table, who, target, strike.best_weapon(state, who, target))
    elif hidden := fight.enemies(state, who):
        costs.pay(table, who)
        if checks.roll_check(table, who, "Search", "hard", rule="hiding") == "failure":
            table.tell(f"{who.name} searches, and finds nobody.")
        else:
            death.unhide(table, hidden[0], f"{who.name} finds {hidden[0].name}.")
    else:
        fight.end_pass(table, who)
