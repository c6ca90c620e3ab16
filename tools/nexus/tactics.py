"""Simulated players fight as NPCs do: heal when low, else use whatever hurts most."""

from gm_agent.tools import events as ev
from gm_agent.tools.nexus import death, fight, figures, npcs, rules, strike
from gm_agent.tools.state import Character
from gm_agent.tools.table import Table
from gm_agent.tools.tactics import Tactics
from gm_agent.tools.tool import Call


class NexusTactics(Tactics):
    wound = "brought to half HP or less"

    def whose_turn(self, table: Table, turn: int) -> Character:
        acting = fight.acting(table.state)
        return acting if acting and table.state.standing("party") else death.awaited(table.state)[0]

    def act(self, table: Table, who: Character) -> Call:
        if who.status == "dead":
            return Call(tool="respawn", actor=who.id)
        if npcs.needs_healing(who):
            return Call(tool="heal", actor=who.id)
        foe = self.target(table)
        weapon = strike.best_weapon(table.state, who, foe)
        return Call(tool="attack", actor=who.id, args={"target": foe.id, "weapon": weapon.id})

    def target(self, table: Table) -> Character:
        return min(table.state.standing("foe"), key=figures.hp)

    def health(self, who: Character) -> float:
        return figures.hp(who) / figures.max_hp(who)

    def is_wound(self, who: Character, blow: ev.Damaged) -> bool:
        return blow.value * 2 <= figures.max_hp(who)

    def beaten(self, table: Table) -> bool:
        """The dead always come back."""
        return False

    def tallies(self, table: Table) -> dict[str, float]:
        events, party = table.events, table.state.party
        rounds = [e for e in events if isinstance(e, ev.Noted) and e.key == "round" and e.value]
        returns = [e.actor for e in events if isinstance(e, ev.Resolved) and e.move == "respawn"]
        in_cp = table.state.switches["respawn_currency"] == "cp"
        return {
            "rounds": len(rounds),
            "AP left": sum(map(figures.ap, party)) / len(party),
            "CP lost": in_cp * sum(rules.respawn_cost(figures.level(table[id])) for id in returns),
        }
