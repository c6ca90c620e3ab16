"""Reads questions about the Nexus into calls of its calculators."""

from gm_agent.rules.readers.nexus import character, combat, items
from gm_agent.rules.readers.nexus.chains import CHAINS
from gm_agent.rules.readers.nexus.words import LABELS, THINGS

__all__ = ["CHAINS", "LABELS", "READERS", "THINGS"]

READERS = (*combat.READERS, *character.READERS, *items.READERS)
