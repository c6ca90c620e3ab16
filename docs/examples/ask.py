"""Ask about a rule, and follow it up."""

from gm_agent.api import GameMaster

with GameMaster() as gm:
    first = "what do I crit on at 50% to hit?"
    print(gm.ask(first, game="nexus-d100").answer)
    found = gm.ask("and at 80%?", game="nexus-d100", earlier=[first])
    print(found.answer)
    for rule in found.citations:
        print(f"{rule.title} ({rule.origin}): {rule.quote}")
