"""Tell a combat log as a story."""

from gm_agent.api import GameMaster

LOG = """Juno hits Bruiser for 5
Bruiser misses Juno
Juno hits Bruiser for 7
Bruiser dies"""

with GameMaster() as gm:
    story = gm.narrate(LOG, style="noir", length="short")
    print(story.narration)
    print(story.summary.damage_taken)
