"""A log of this game is held to the 2d6 bands. Its other numbers are seldom written down."""

from gm_agent.tools.pbta.audit import audit

__all__ = ["audit"]
