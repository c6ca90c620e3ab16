"""What the interpreter is told of a line's scene. What changes least comes first."""

from gm_agent.base.phrases import clip
from gm_agent.gm.examples import card
from gm_agent.gm.interpreter.draft import Draft
from gm_agent.gm.interpreter.step import brief
from gm_agent.gm.interpreter.trimming import meant
from gm_agent.gm.notes import gist
from gm_agent.tools.state import Character

_MOST_LISTED = 12


def scene(draft: Draft) -> str:
    state, actor = draft.table.state, draft.actor
    lists = {
        "Place": [state.scene.title],
        "People": [
            who.name if draft.guessing else _listed(who)
            for who in state.present
            if who.id != actor.id
        ],
        "Things": [thing.name for thing in state.scene.things],
        "Ways": [way.name for way in state.scene.exits],
        "Carrying": [item.name for item in actor.items],
    }
    return card({title: ", ".join(names[:_MOST_LISTED]) for title, names in lists.items()})


def before_the_line(draft: Draft) -> str:
    """All that can be read while the player is still typing."""
    listener = draft.listener
    exchange = {
        "Just now": clip(draft.lately, 110),
        "Talking to": listener.name if listener else "",
    }
    return f"{scene(draft)}\n{card(exchange)}".strip()


def short(draft: Draft) -> str:
    rules = " ".join(map(gist, draft.rules))
    return f"{before_the_line(draft)}\n{card({'Rule': rules, 'Player': brief(meant(draft))})}"


def full(draft: Draft) -> str:
    """For a model that reads quickly."""
    state, listener = draft.table.state, draft.listener
    more = {
        "Description": " ".join((state.scene.text, *(who.description for who in state.present))),
        "Just now": clip(draft.lately, 1000),
        "Talking to": listener.name if listener else "",
        "Rules": " ".join(f"{rule.title}: {clip(rule.text, 500)}" for rule in draft.rules),
        f"Player, as {draft.actor.name}": " ".join(draft.said.split()),
    }
    return f"{scene(draft)}\n{card(more)}"


def _listed(who: Character) -> str:
    stance = {"foe": "hostile", "party": "a player", "ally": "ally"}.get(who.side, "")
    name = who.name.lower()
    role = next((alias for alias in who.aliases if alias.lower() not in name), "")
    notes = ", ".join(filter(None, (role, stance if who.status == "up" else who.status)))
    return f"{who.name} ({notes})" if notes else who.name
