"""Any number of steps in a few written sentences: the busiest pairs, and every fall."""

from collections import Counter
from dataclasses import replace

from gm_agent.logs import drama
from gm_agent.logs.beats import Beat, Step
from gm_agent.logs.events import LANDED, MISSED, Event, summarize
from gm_agent.logs.prose import SOMEONE, Lead, Prose, fill, times

SINGLY = 3
"""The most steps that are told one by one."""
_PAIRS = 3
_A_GULF = 6


def summed_up(prose: Prose, beat: Beat) -> tuple[list[str], list[Step]]:
    """The sentences, and the few falls and returns that are left to be told one by one."""
    fates = [step for step in beat.before if step[-1].kind in ("down", "up", "respawn")]
    fates = fates if len(fates) <= SINGLY else []
    # Healing that follows a fall is told after it.
    since = {step[-1].target: step[0].id for step in reversed(fates)}
    apart = {step[0].id for step in fates}
    heals = [step[0] for step in beat.before if step[0].kind == "heal"]
    apart.update([e.id for e in heals if e.id > since.get(e.target, e.id)][:SINGLY])
    fates = [step for step in beat.before if step[0].id in apart]
    events = [event for step in beat.before if step[0].id not in apart for event in step]
    # A story says how the stretch went, and leaves the sums to the scoreboard.
    gist = (_gist(prose, events) or _rolls(prose, events)) if prose.style.brief else []
    early, late = _healing(prose, events)
    sentences = early + (gist or _blows(prose, events)) + late + _fates(prose, events)
    if not (sentences or fates):
        sentences = [f"{prose.say(prose.lead(step))}." for step in beat.before[:SINGLY]]
    if beat.kind != "recap":
        return sentences if gist else [prose.once("meanwhile"), *sentences], fates
    fights = len({event.fight for event in beat.events})
    smaller = "is a smaller fight" if fights == 1 else f"are {fights} smaller fights"
    return [f"There {smaller}.", *sentences], fates


def _gist(prose: Prose, events: list[Event]) -> list[str]:
    """Who suffered most and at whose hands, what was paid back, and who could not land a blow."""
    wounds: dict[str, list[Event]] = {}
    for event in events:
        if event.damage and event.target:
            wounds.setdefault(event.target, []).append(event)
    if not wounds:
        return []
    worst, *others = sorted(wounds.values(), key=lambda es: -sum(e.damage for e in es))
    if len(worst) == 1:
        heaviest = sorted([*worst, *(others[0][-1:] if others else ())], key=lambda e: e.id)
        return [f"{prose.say(prose.lead([event], brief=True))}." for event in heaviest]
    struck = {event.actor for event in worst}
    answer = next((es for es in others if es[0].target in struck), others[0] if others else None)
    sentences = [_wounds(prose, "worst", worst)]
    if answer:
        sentences.append(_wounds(prose, "answer" if answer[0].target in struck else "also", answer))
    tries: dict[str | None, list[Event]] = {}
    for event in events:
        if event.kind == "attack" and event.actor:
            tries.setdefault(event.actor, []).append(event)
    for name, attacks in tries.items():
        if len(attacks) > 1 and all(event.outcome in MISSED for event in attacks):
            often = times(sum(event.count for event in attacks))
            return [*sentences, fill(prose.pick("cold"), prose.person(name), SOMEONE, m=often)]
    return sentences


def _rolls(prose: Prose, events: list[Event]) -> list[str]:
    """A stretch in which the log has only the dice: its best and worst, or its busiest."""
    rolls = sorted(drama.bare_rolls(events), key=lambda pair: pair[0])
    attacks = [event for event in events if event.kind == "attack"]
    tries = str(sum(event.count for event in attacks))
    if len(rolls) >= SINGLY:
        (low, worst), *_, (high, best) = rolls
        if worst.actor != best.actor and high - low >= _A_GULF:
            who = prose.person(best.actor), prose.person(worst.actor)
            return [fill(prose.pick("rolls"), *who, k=tries, n=str(high), m=str(low))]
    if len(attacks) < SINGLY or any(event.outcome for event in attacks):
        return []
    busiest, _ = Counter(event.actor for event in attacks).most_common(1)[0]
    return [fill(prose.pick("flurry"), prose.person(busiest), SOMEONE, k=tries)]


def _wounds(prose: Prose, key: str, wounds: list[Event]) -> str:
    if len(wounds) == 1 and key != "answer":
        return f"{prose.say(prose.lead(wounds, brief=True))}."
    who, total = prose.person(wounds[0].target), sum(event.damage for event in wounds)
    foes = list(dict.fromkeys(event.actor or "" for event in wounds))
    by = f" from {prose.group(foes).object}" if all(foes) and len(foes) <= _PAIRS else ""
    return fill(prose.pick(key), SOMEONE, who, n=str(total), f=by)


def _blows(prose: Prose, events: list[Event]) -> list[str]:
    pairs: dict[tuple[str | None, str | None], list[Event]] = {}
    for event in events:
        if event.kind in ("attack", "damage"):
            pairs.setdefault((event.actor, event.target), []).append(event)
    busiest = sorted(pairs.values(), key=lambda es: -sum(e.count + e.damage for e in es))
    most = _PAIRS + (len(busiest) == _PAIRS + 1)
    shown = sorted(busiest[:most], key=lambda es: es[0].id)
    sentences = [f"{prose.say(_pair(prose, group))}." for group in shown]
    rest = [event for group in busiest[most:] for event in group]
    if attacks := sum(event.count for event in rest if event.kind == "attack"):
        damage = sum(event.damage for event in rest)
        more = f"are {attacks} other attacks" if attacks > 1 else "is another attack"
        sentences.append(f"There {more}{f', and {damage} more damage' if damage else ''}.")
    return sentences


def _healing(prose: Prose, events: list[Event]) -> tuple[list[str], list[str]]:
    """The two most healed, in order: what came before the wounds that are told, and after."""
    blows = [event for event in events if event.kind in ("attack", "damage")]
    worst = Counter(summarize(blows).damage_taken).most_common(2)
    wounded: dict[str | None, int] = {
        e.target: e.id for e in reversed(blows) if e.damage and e.target in dict(worst)
    }
    healed: Counter[tuple[str | None, bool]] = Counter()
    for event in events:
        if event.kind == "heal" and event.amount:
            is_late = event.id > wounded.get(event.target, blows[0].id if blows else 0)
            healed[event.target, is_late] += event.amount * event.count
    most = dict(healed.most_common(2))
    told: tuple[list[str], list[str]] = [], []
    for (name, is_late), amount in healed.items():
        if (name, is_late) in most:
            heal = Event("heal", 0, "", target=name, amount=amount)
            told[is_late].append(f"{prose.say(prose.lead([heal]))}.")
    return told


def _fates(prose: Prose, events: list[Event]) -> list[str]:
    sentences: list[str] = []
    for kinds, verb in ((("down",), "<go> down"), (("up", "respawn"), "<come> back")):
        counts = Counter(e.target for e in events if e.kind in kinds and e.target)
        for count in sorted(set(counts.values())):
            who = prose.group([name for name, n in counts.items() if n == count])
            often = f" {times(count)}{' each' * (' and ' in who.subject)}" * (count > 1)
            lead_in = "" if sentences else "Along the way, "
            sentences.append(fill(f"{lead_in}{{A}} {verb}{often}.", who, SOMEONE))
    return sentences


def _pair(prose: Prose, events: list[Event]) -> Lead:
    """All that one fighter did to another."""
    first = events[0]
    if len(events) == 1:
        return prose.lead(events, brief=True)
    attacks = [event for event in events if event.kind == "attack"]
    hits = sum(event.count for event in attacks if event.outcome in LANDED)
    misses = sum(event.count for event in attacks if event.outcome in MISSED)
    tries = sum(event.count for event in attacks)
    total = replace(first, amount=sum(event.damage for event in events), count=1, weapon=None)
    if not tries and not total.amount:
        return Lead(f"{{A}} <roll> for damage {times(len(events))}", total)
    if not tries:
        return prose.lead([replace(total, kind="damage")])
    whom, in_all = " {t}" * bool(first.target), "{d} in all" * bool(total.amount)
    if hits == tries:
        return Lead(f"{{A}} <hit>{whom} {times(hits)}{in_all}", total)
    if misses == tries and not total.amount:
        return Lead(f"{{A}} <miss>{whom} {times(misses)}", total)
    landing = f" and <hit> {times(hits)}{'{d}' if hits == 1 else in_all}" * bool(hits)
    return Lead(f"{{A}} <attack>{whom} {times(tries)}{landing}", total)
