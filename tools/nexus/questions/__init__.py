"""Reads questions about the Nexus into calls of its calculators."""

from gm_agent.tools.nexus.questions import character, combat, items
from gm_agent.tools.nexus.questions.words import LABELS

__all__ = ["LABELS", "READERS"]

READERS = (*combat.READERS, *character.READERS, *items.READERS)
