"""Cast a Spell, and the first-level spells of wizards and clerics."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from gm_agent.tools import events as ev
from gm_agent.tools import options
from gm_agent.tools.dungeon_melee import (
    bestiary,
    conditions,
    control,
    damage,
    melee,
    parley,
    rolls,
    rules,
)
from gm_agent.tools.pbta.roll import Band
from gm_agent.tools.refusal import Refused
from gm_agent.tools.state import Character, Choice, Option
from gm_agent.tools.table import CANCEL, Table
from gm_agent.tools.tool import Args, Slot, Tool
from gm_agent.tools.world import gm, scenes

NAME = "cast_a_spell"
MAGIC_MISSILE = "2d4"
CURE = "1d8"


@dataclass(frozen=True)
class Spell:
    title: str
    classes: tuple[str, ...]
    aim: Literal["npc", "patient", "companion"]
    effect: Callable[[Table, Character, Character], None]


def _magic_missile(table: Table, caster: Character, foe: Character) -> None:
    melee.open_hostilities(table, caster, foe)
    rolled = table.roll(caster, "damage", MAGIC_MISSILE, against=foe, rule="wizard-spells")
    amount = rules.damage_taken(rolled.total, foe.stats["armor"])
    text = f"The missiles hit {foe.name} for {amount} damage."
    damage.lose_hp(table, foe, amount, caster, text if amount else f"{foe.name} shrugs them off.")
    damage.fell(table, foe)


def _charm(table: Table, caster: Character, who: Character) -> None:
    table.tell(f"{who.name} now takes {caster.name} for a friend.", "wizard-spells")
    if who.side != "ally":
        parley.stand_down(table, who, "charmed")
    table.open_thread(
        f"{who.name} is under {caster.name}'s charm, which will wear off.",
        f"The charm has worn off, and {who.name} has come to settle the matter.",
        who,
    )


def _vanish(table: Table, caster: Character, who: Character) -> None:
    text = f"{who.name} fades from sight."
    conditions.add(table, who, conditions.INVISIBLE, text, "wizard-spells")
    if table.state.standing("foe"):
        scenes.make_opening(table)


def _light(table: Table, caster: Character, who: Character) -> None:
    table.tell(f"A steady, heatless light springs up around {who.name}.")


def _cure(table: Table, caster: Character, who: Character) -> None:
    rolled = table.roll(caster, "healing", CURE, against=who, rule="cleric-spells")
    damage.heal(table, who, rolled.total, "cleric-spells")


def _bless(table: Table, caster: Character, who: Character) -> None:
    text = f"{who.name} is blessed, at +1 ongoing."
    conditions.add(table, who, conditions.BLESSED, text, "cleric-spells")


def _enchant(table: Table, caster: Character, who: Character) -> None:
    text = f"{who.name}'s weapon burns with holy light."
    conditions.add(table, who, conditions.ENCHANTED, text, "cleric-spells")


def _frighten(table: Table, caster: Character, who: Character) -> None:
    table.tell(f"{who.name} shrinks back in terror.", "cleric-spells")
    scenes.make_opening(table)
    for member in table.state.standing("party"):
        control.gain(table, member, who)


_WIZARD, _CLERIC = ("wizard",), ("cleric",)
SPELLS = {
    "magic-missile": Spell("Magic Missile", _WIZARD, "npc", _magic_missile),
    "charm-person": Spell("Charm Person", _WIZARD, "npc", _charm),
    "invisibility": Spell("Invisibility", _WIZARD, "companion", _vanish),
    "cure-light-wounds": Spell("Cure Light Wounds", _CLERIC, "patient", _cure),
    "bless": Spell("Bless", _CLERIC, "companion", _bless),
    "magic-weapon": Spell("Magic Weapon", _CLERIC, "companion", _enchant),
    "cause-fear": Spell("Cause Fear", _CLERIC, "npc", _frighten),
    "light": Spell("Light", _WIZARD + _CLERIC, "companion", _light),
}
_COSTS = (
    Option(id="attention", label="Draw unwelcome attention"),
    Option(id="strain", label="Take -1 ongoing to cast, until you rest"),
    Option(id="forget", label="Lose the spell until you rest"),
)


def cast(table: Table, actor: Character, args: Args) -> None:
    if not (stat := rules.CLASSES[actor.kind].casts_with):
        raise Refused(f"{actor.name} is a {actor.kind}, and only wizards and clerics cast spells.")
    if "spell" not in args:
        ready = [option for option in _spells(table, actor) if not option.refusal]
        if not ready:
            raise Refused(f"{actor.name} has no spells left, and must rest to prepare them again.")
        table.ask(actor, NAME, args, "spell", "Which spell?", [*ready, CANCEL])
        return
    spell = SPELLS[args["spell"]]
    target = _aim(table, actor, args)
    if not rolls.can_act(table, actor, NAME):
        return
    strain = [ev.Modifier(source="strain", amount=-table.count("strain", actor))]
    foe = target if target.side == "foe" else None
    band = rolls.roll(
        table, actor, "Cast a Spell", stat, rule="cast-a-spell", extra=strain, against=foe
    )
    if band == "miss":
        rolls.resolved(table, actor, NAME, band, f"{actor.name}'s {spell.title} fails.", target.id)
        gm.make_move(table, actor)
    elif band == "strong":
        _take_effect(table, actor, args["spell"], target, band)
    else:
        table.tell(f"{actor.name}'s {spell.title} gathers, but strains to get loose.")
        choice = Choice(
            kind="spell",
            who=actor.id,
            prompt="The spell will work, at a cost. Pick one.",
            options=list(_COSTS),
            data={"spell": args["spell"], "target": target.id},
        )
        table.offer(choice, "cast-a-spell")


def answer(table: Table, choice: Choice, picks: list[str]) -> None:
    actor, spell = table[choice.who], str(choice.data["spell"])
    _take_effect(table, actor, spell, table[str(choice.data["target"])], "weak")
    if picks == ["strain"]:
        table.note("strain", table.count("strain", actor) + 1, actor)
        table.tell(f"{actor.name} takes -1 ongoing to cast, until the next rest.")
    elif picks == ["forget"]:
        table.note(f"lost:{spell}", True, actor)
        table.tell(f"{actor.name} loses {SPELLS[spell].title} until the next rest.")
    elif foes := table.state.standing("foe"):
        table.tell(f"The magic draws {foes[0].name}'s attention.")
        damage.strike(table, foes[0], actor)
    else:
        gm.snag(table, actor)


def prepare(table: Table, who: Character) -> None:
    """A rest brings back lost spells, and ends the ones still working."""
    for key in ("strain", *(f"lost:{id}" for id in SPELLS)):
        table.note(key, None, who)
    for condition in conditions.SPELLS:
        conditions.clear(table, who, condition)


def _take_effect(table: Table, actor: Character, id: str, target: Character, band: Band) -> None:
    text = f"{actor.name} casts {SPELLS[id].title}."
    rolls.resolved(table, actor, NAME, band, text, target.id, attack=id == "magic-missile")
    SPELLS[id].effect(table, actor, target)
    table.flag(f"cast:{table.state.scene.id}:{id}")


def _aim(table: Table, actor: Character, args: Args) -> Character:
    spell = SPELLS[args["spell"]]
    named = table.state.characters.get(args.get("target", ""))
    if spell.aim != "npc":
        # "I turn invisible to slip past the ogre" names the ogre, but is not cast on it.
        fits = named and (named.is_player or (spell.aim == "patient" and named.side != "foe"))
        return named if named and fits else actor
    who = named or table.state.characters.get(options.likely_foe(table, actor, args) or "")
    if not who or who.is_player:
        raise Refused(f"{spell.title} needs a target outside the party. Name one.")
    if spell.effect is _charm and who.kind not in bestiary.PEOPLE:
        raise Refused(f"{who.name} is a monster, and Charm Person works only on people.")
    if spell.effect is _frighten and who.kind in bestiary.MINDLESS:
        raise Refused(f"{who.name} has no mind to frighten.")
    return who


def _spells(table: Table, actor: Character) -> list[Option]:
    return [
        Option(id=id, label=spell.title, refusal=_unready(actor, id))
        for id, spell in SPELLS.items()
    ]


def _unready(actor: Character, id: str) -> str | None:
    if id not in actor.skills:
        return f"{actor.name} is a {actor.kind}, and does not know {SPELLS[id].title}."
    if actor.notes.get(f"lost:{id}"):
        return f"{actor.name} has lost {SPELLS[id].title} until the next rest."
    return None


TOOL = Tool(
    NAME,
    "Cast a Spell",
    "cast a wizard's or a cleric's spell",
    cast,
    (
        Slot("spell", "Which spell?", _spells, required=False),
        Slot("target", "On whom?", options.patients, required=False),
    ),
    rule="cast-a-spell",
)
