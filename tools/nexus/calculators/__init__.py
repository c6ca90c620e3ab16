"""The Nexus's calculators."""

from gm_agent.tools.nexus.calculators import character, combat, items

CALCULATORS = (*combat.CALCULATORS, *character.CALCULATORS, *items.CALCULATORS)
